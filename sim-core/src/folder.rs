//! The names in a results folder, for a program that writes one as `a320-bench run` does.
//!
//! A run is saved as `<scenario id>/<run id>.jsonl`. A batch that finds a scored run under its prefix does not fly it again.
//!
//! ```
//! use sim_core::EpisodeOptions;
//! use sim_core::folder::{Series, manifest_files};
//!
//! let scenario = sim_core::shipped("elec-generator-a").ok_or("no such scenario")?;
//! let series = Series::new(scenario, &EpisodeOptions::new("me/my-agent", 0));
//! let runs = [series.at_seed(0), series.at_seed(1)];
//! assert!(runs[1].run_id_prefix.starts_with("me-my-agent-s1-"));
//! assert_eq!(manifest_files(&runs).count(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use a320_scoring::scenario::Scenario;
use a320_scoring::trajectory::{Manifest, PlannedRun};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::environment::ENVIRONMENT_VERSION;
use crate::episode::EpisodeOptions;
use crate::tools::instructions_named;

/// 48 bits, which only have to tell apart the conditions of one model at one seed in one folder.
const HASH_BYTES_IN_NAMES: usize = 6;
/// Keeps a run's file name within every file system's limit.
const MAX_MODEL_IN_NAME: usize = 48;
/// Keeps each file within what the reader takes as one record.
const MAX_RUNS_IN_A_MANIFEST: usize = 20_000;

/// The runs of one agent on one scenario under one set of conditions, which differ only by their seeds.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Series {
    scenario: String,
    model: String,
    key: String,
}

impl Series {
    /// The seed, the run id, the time and the server's address in `options` are no part of it.
    pub fn new(scenario: &Scenario, options: &EpisodeOptions) -> Self {
        let options = options.clone().flown_in(scenario);
        let adapter = &options.adapter;
        let mut agent = match &adapter.sampling {
            Value::Null => adapter.model.clone(),
            sampling => format!("{} {sampling}", adapter.model),
        };
        agent.extend(adapter.think_rate.map(|rate| format!(" at {rate} tokens/s")));
        let own_instructions = || instructions_named(scenario.instructions_name()).ok();
        let identity = json!([
            scenario.hash(),
            ENVIRONMENT_VERSION,
            agent,
            options.profile.name(),
            options.ecam_mode_shown().name(),
            options.times_calls(),
            options.instructions.clone().or_else(own_instructions),
        ]);
        let key = short_hash(&identity.to_string());
        Self { scenario: scenario.id().to_owned(), model: options.adapter.model, key }
    }

    /// One of its runs. An attempt's id is the prefix and then a suffix with no `-` in it, which should sort by time.
    pub fn at_seed(&self, seed: u64) -> PlannedRun {
        let run_id_prefix = format!("{}{}-", run_id_stem(&self.model, seed), self.key);
        PlannedRun {
            scenario: self.scenario.clone(),
            model: self.model.clone(),
            seed,
            run_id_prefix,
        }
    }
}

/// How the ids of a model's runs at one seed begin. It is safe in a file name on any system.
pub fn run_id_stem(model: &str, seed: u64) -> String {
    let safe = |c: char| if c.is_ascii_alphanumeric() { c } else { '-' };
    let model: String = model.chars().take(MAX_MODEL_IN_NAME).map(safe).collect();
    format!("{}-s{seed}-", model.trim_matches('-'))
}

/// The name and the text of each file that lists a batch. The same runs in the same order give the same files.
pub fn manifest_files(runs: &[PlannedRun]) -> impl Iterator<Item = (String, String)> {
    runs.chunks(MAX_RUNS_IN_A_MANIFEST).map(|part| {
        // Every key is a string, so serializing cannot fail.
        let text =
            serde_json::to_string(&Manifest { runs: part.to_vec() }).unwrap_or_default() + "\n";
        (format!("manifest-{}.json", short_hash(&text)), text)
    })
}

fn short_hash(text: &str) -> String {
    hex::encode(&Sha256::digest(text)[..HASH_BYTES_IN_NAMES])
}
