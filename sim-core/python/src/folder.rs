//! The names in a results folder. `a320_bench/batch.py` does the reading and writing.

use pyo3::prelude::*;
use pyo3::types::PyDict;
use sim_core::folder;
use sim_core::report::PlannedRun;

use crate::convert::Seed;
use crate::options::Options;
use crate::scenario::Scenario;

/// For each seed, how the id of every attempt at that run begins.
#[pyfunction]
pub fn run_id_prefixes(
    scenario: &Scenario,
    seeds: Vec<Seed>,
    options: &Bound<'_, PyDict>,
) -> PyResult<Vec<String>> {
    let series = Options::new(Some(options))?.series(&scenario.loaded)?;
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
