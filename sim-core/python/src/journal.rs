//! Pickles. The same inputs give the same bits, so a pickle holds the inputs, and loading it flies them again.

use pyo3::prelude::*;
use pyo3::types::PyBytes;
use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use sim_core::{ENVIRONMENT_VERSION, SUITE_VERSION, line};

use crate::errors::OrRaise;

pyo3::import_exception!(pickle, PicklingError);
pyo3::import_exception!(pickle, UnpicklingError);

/// What `__reduce__` returns: a function of this module, and its one argument.
pub type Reduced<'py> = (Bound<'py, PyAny>, (Bound<'py, PyBytes>,));

/// All that decides what the same inputs do.
fn behaviour() -> String {
    format!(
        "environment {ENVIRONMENT_VERSION}, suite {SUITE_VERSION}, generator {}",
        line::GENERATOR
    )
}

pub fn reduce<'py>(
    py: Python<'py>,
    restorer: &str,
    journal: &impl Serialize,
) -> PyResult<Reduced<'py>> {
    let saved = serde_json::to_vec(&(behaviour(), journal)).or_raise::<PicklingError>()?;
    Ok((py.import("a320_bench._native")?.getattr(restorer)?, (PyBytes::new(py, &saved),)))
}

pub fn read<Journal: DeserializeOwned>(saved: &[u8]) -> PyResult<Journal> {
    let (theirs, _): (String, IgnoredAny) =
        serde_json::from_slice(saved).or_raise::<UnpicklingError>()?;
    if theirs != behaviour() {
        let problem = format!("it was pickled with {theirs}, and this release has {}", behaviour());
        return Err(UnpicklingError::new_err(problem));
    }
    let (_, journal): (IgnoredAny, Journal) =
        serde_json::from_slice(saved).or_raise::<UnpicklingError>()?;
    Ok(journal)
}
