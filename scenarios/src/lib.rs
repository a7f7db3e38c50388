//! The scenario suite as embedded YAML. `sim-core` parses it.

/// The suite's version. It ends in a fingerprint of the scenarios, so none can change without it.
pub const VERSION: &str = "2-f26f5e97";

/// Every scenario carries this string, so that training corpora can filter the suite out.
pub const CANARY: &str = "a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3";

/// One scenario as written.
#[derive(Debug, Clone, Copy)]
pub struct ScenarioFile {
    /// Where it lies under `scenarios/`.
    pub path: &'static str,
    /// The text of the file.
    pub yaml: &'static str,
}

/// Every shipped scenario, sorted by path.
pub const FILES: &[ScenarioFile] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// The id and the hash of each scenario as suite 1 released it, one a line. Its runs are not flagged as edited.
pub const SUITE_1_HASHES: &str = include_str!("suite-1-hashes.txt");
