//! The plan of a batch, against which a report finds missing and repeated runs.

use serde::{Deserialize, Serialize};

/// The runs that a batch means to make. The reader knows it by `"type": "manifest"`, under any name.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename = "manifest")]
pub struct Manifest {
    pub runs: Vec<PlannedRun>,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlannedRun {
    pub scenario: String,
    pub model: String,
    pub seed: u64,
    /// The `run_id` of every attempt at this run starts with it, and no other does.
    pub run_id_prefix: String,
}
