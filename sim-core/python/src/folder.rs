//! The names in a results folder. `a320_bench/batch.py` does the reading and writing.

use std::hash::{BuildHasher, RandomState};

use jiff::Timestamp;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use sim_core::folder::{self, Series};
use sim_core::report::PlannedRun;

use crate::convert::Seed;
use crate::options::Options;
use crate::scenario::Scenario;

/// The end of a run id. It sorts by time, and no other process will repeat it.
pub fn unique_suffix(now: Timestamp) -> String {
    // A forked worker inherits its parent's random keys.
    let chance = RandomState::new().hash_one((std::process::id(), now.as_nanosecond()));
    format!("{}{:06x}", now.strftime("%Y%m%dT%H%M%S%3fZ"), chance >> 40)
}

/// For each seed, how the id of every attempt at that run begins.
#[pyfunction]
pub fn run_id_prefixes(
    scenario: &Scenario,
    seeds: Vec<Seed>,
    options: &Bound<'_, PyDict>,
) -> PyResult<Vec<String>> {
    let series =
        Series::new(&scenario.loaded, &Options::new(Some(options))?.read(&scenario.loaded, 0)?);
    Ok(seeds.iter().map(|seed| series.at_seed(seed.0).run_id_prefix).collect())
}

/// The name and the text of each manifest, for runs given as (scenario id, seed, prefix).
#[pyfunction]
pub fn manifest_files(
    runs: Vec<(String, u64, String)>,
    options: &Bound<'_, PyDict>,
) -> PyResult<Vec<(String, String)>> {
    let model = Options::new(Some(options))?.model()?;
    let planned = |(scenario, seed, run_id_prefix)| PlannedRun {
        scenario,
        model: model.clone(),
        seed,
        run_id_prefix,
    };
    Ok(folder::manifest_files(&runs.into_iter().map(planned).collect::<Vec<_>>()).collect())
}
