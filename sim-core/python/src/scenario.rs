//! `Scenario`, and the lists of those that are shipped.

use std::path::PathBuf;
use std::sync::Arc;

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyString;
use serde::{Deserialize, Serialize};
use sim_core::card::{Difficulty, Kind, Split};
use sim_core::files::{MAX_SCENARIO_BYTES, decode_text};
use sim_core::{UnknownName, line, shipped, suite, unknown_level};

use crate::errors::{ArgumentError, OrRaise, ScenarioError, raise};
use crate::journal::{self, Reduced};

/// A drill or a line check, before a seed draws its details.
#[pyclass(module = "a320_bench", frozen)]
#[derive(Clone)]
pub struct Scenario {
    pub loaded: sim_core::Scenario,
    pub origin: Origin,
}

/// Enough to load a scenario again on another machine.
#[derive(Clone, Serialize, Deserialize)]
pub enum Origin {
    Shipped { id: String, split: Option<Split> },
    Yaml { name: String, text: Arc<str> },
}

impl Origin {
    pub fn load(self) -> PyResult<Scenario> {
        let loaded = match &self {
            Self::Shipped { id, split } => find(id, *split)?,
            Self::Yaml { name, text } => {
                sim_core::Scenario::from_yaml(name, text).or_raise::<ScenarioError>()?
            }
        };
        Ok(Scenario { loaded, origin: self })
    }
}

fn find(id: &str, split: Option<Split>) -> PyResult<sim_core::Scenario> {
    let unknown =
        || UnknownName::new("scenario", id, suite().map(sim_core::Scenario::id)).to_string();
    let found = shipped(id).ok_or_else(|| unknown_level(id).unwrap_or_else(unknown));
    let found = found.or_raise::<ScenarioError>()?;
    let for_training = found.level().filter(|_| split == Some(Split::Dev));
    Ok(for_training.and_then(|level| line::scenario(level, split)).unwrap_or_else(|| found.clone()))
}

fn split_named(name: Option<&str>) -> PyResult<Option<Split>> {
    name.map(Split::named).transpose().or_raise::<ArgumentError>()
}

/// A line check that draws from every threat is in `test`.
fn split_of(scenario: &sim_core::Scenario) -> Option<Split> {
    scenario.split().or(scenario.level().map(|_| Split::Test))
}

fn names_a_file(name: &str) -> bool {
    name.contains(std::path::is_separator) || std::path::Path::new(name).extension().is_some()
}

/// Python reads the file, so that a fault is the `OSError` that its users expect.
fn read_file(py: Python<'_>, path: PathBuf) -> PyResult<Origin> {
    let name = path.display().to_string();
    let file = py.import("io")?.call_method1("open", (path.as_os_str(), "rb"))?;
    // One byte more than the limit is enough for the parser to refuse it.
    let bytes = file.call_method1("read", (MAX_SCENARIO_BYTES + 1,));
    file.call_method0("close")?;
    let bytes: Vec<u8> = bytes?.extract()?;
    sim_core::Scenario::from_bytes(&name, &bytes).or_raise::<ScenarioError>()?;
    Ok(Origin::Yaml { name, text: String::from_utf8_lossy(&decode_text(&bytes)).into() })
}

#[pymethods]
impl Scenario {
    /// Loads a shipped drill, a line check such as `line-6`, or a YAML file.
    #[new]
    #[pyo3(signature = (scenario, *, split = None))]
    pub fn new(scenario: &Bound<'_, PyAny>, split: Option<&str>) -> PyResult<Self> {
        let (py, split) = (scenario.py(), split_named(split)?);
        let name = scenario.cast::<PyString>().ok().map(|name| name.to_string_lossy());
        let found = if let Ok(given) = scenario.cast::<Self>() {
            given.get().clone()
        } else if let Some(id) = name.filter(|name| !names_a_file(name)) {
            let origin = Origin::Shipped { id: id.into_owned(), split };
            py.detach(|| origin.load())?
        } else if let Ok(path) = scenario.extract() {
            read_file(py, path)?.load()?
        } else {
            let kind = scenario.get_type().name()?;
            return Err(PyTypeError::new_err(format!(
                "scenario must be an id, a path or a Scenario, not {kind}"
            )));
        };
        match split.filter(|split| split_of(&found.loaded) != Some(*split)) {
            Some(split) => {
                Err(raise::<ScenarioError>(format!("{} is not in the {split} split", found.id())))
            }
            None => Ok(found),
        }
    }

    /// Reads a scenario of your own. The error has the line of each mistake in it.
    #[staticmethod]
    #[pyo3(signature = (text, name = "scenario"))]
    fn from_yaml(py: Python<'_>, text: &str, name: &str) -> PyResult<Self> {
        py.detach(|| Origin::Yaml { name: name.to_owned(), text: text.into() }.load())
    }

    /// The stable id, which also names the folder of its runs.
    #[getter]
    fn id(&self) -> &str {
        self.loaded.id()
    }

    /// The title shown in lists. It may give the answer away.
    #[getter]
    fn title(&self) -> &str {
        self.loaded.title()
    }

    /// The system under test.
    #[getter]
    fn system(&self) -> &str {
        self.loaded.system().name()
    }

    /// The family of related scenarios that it belongs to.
    #[getter]
    fn family(&self) -> &str {
        self.loaded.family()
    }

    /// How hard its author judges it.
    #[getter]
    fn difficulty(&self) -> Option<&str> {
        self.loaded.difficulty().map(Difficulty::name)
    }

    /// What sort of problem it poses.
    #[getter]
    fn kind(&self) -> Option<&str> {
        self.loaded.kind().map(Kind::name)
    }

    /// The part of the suite that it belongs to.
    #[getter]
    fn split(&self) -> Option<&str> {
        split_of(&self.loaded).map(Split::name)
    }

    /// The id of the scenario that starts alike and has another right answer.
    #[getter]
    fn twin(&self) -> Option<&str> {
        self.loaded.twin()
    }

    /// The number of threats, if it is a line check.
    #[getter]
    fn level(&self) -> Option<u32> {
        self.loaded.level()
    }

    /// SHA-256 of the scenario as written.
    #[getter]
    fn hash(&self) -> &str {
        self.loaded.hash()
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.hash() == other.hash()
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        PyString::new(py, self.hash()).hash()
    }

    fn __repr__(&self) -> String {
        format!("<Scenario {}>", self.id())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        journal::reduce(py, "restore_scenario", &self.origin)
    }
}

#[pyfunction]
pub fn restore_scenario(py: Python<'_>, saved: &[u8]) -> PyResult<Scenario> {
    py.detach(|| journal::read::<Origin>(saved)?.load())
}

/// The ids of the shipped drills, or of those of one split or kind.
#[pyfunction]
#[pyo3(signature = (*, split = None, kind = None))]
pub fn scenarios(
    py: Python<'_>,
    split: Option<&str>,
    kind: Option<&str>,
) -> PyResult<Vec<&'static str>> {
    let split = split_named(split)?;
    let kind = kind.map(Kind::named).transpose().or_raise::<ArgumentError>()?;
    let is_wanted = |drill: &&sim_core::Scenario| {
        (split.is_none() || drill.split() == split) && (kind.is_none() || drill.kind() == kind)
    };
    Ok(py.detach(|| suite().filter(is_wanted).map(sim_core::Scenario::id).collect()))
}

/// The ids of the standard ladder of line checks, from the easiest.
#[pyfunction]
pub fn line_checks() -> Vec<String> {
    line::LADDER.iter().map(|level| format!("line-{level}")).collect()
}
