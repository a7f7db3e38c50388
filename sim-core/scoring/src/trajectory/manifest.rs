//! The plan of a batch, against which a report finds missing and repeated runs.

use serde::{Deserialize, Serialize};

/// The hidden folder in which batches keep their locks. It never holds a run, so reports do not list it as passed over.
pub const CLAIMS_FOLDER: &str = ".claims";

/// The runs that a batch means to make. The reader knows it by `"type": "manifest"`, under any name.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename = "manifest")]
pub struct Manifest {
    /// Every run that is planned.
    pub runs: Vec<PlannedRun>,
}

/// One run that a batch means to make.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlannedRun {
    /// The scenario's id.
    pub scenario: String,
    /// The name of the model or agent.
    pub model: String,
    /// The seed of the run.
    pub seed: u64,
    /// The `run_id` of every attempt at this run starts with it, and no other does.
    pub run_id_prefix: String,
}
