//! `a320_bench._native`: the public API of `sim-core`, for Python. `a320_bench/_native.pyi` has its types.
//!
//! Whatever flies or scores does so with the interpreter's lock released.

mod convert;
mod episode;
mod errors;
mod folder;
mod journal;
mod options;
mod programs;
mod results;
mod scenario;
mod shared;
mod sim;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use super::episode::{Episode, restore_episode};
    #[pymodule_export]
    use super::folder::{manifest_files, run_id_prefixes};
    #[pymodule_export]
    use super::programs::run_program;
    #[pymodule_export]
    use super::results::Results;
    #[pymodule_export]
    use super::scenario::{Scenario, line_checks, restore_scenario, scenarios};
    #[pymodule_export]
    use super::sim::{Sim, restore_sim};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const ENVIRONMENT_VERSION: &str = sim_core::ENVIRONMENT_VERSION;
    #[pymodule_export]
    const SUITE_VERSION: &str = sim_core::SUITE_VERSION;
    #[pymodule_export]
    const MAX_FILE_BYTES: u64 = sim_core::files::MAX_FILE_BYTES;
}
