//! Scores, verdicts and reports. `a320_bench/results.py` finds the files.

use pyo3::prelude::*;
use sim_core::files::passed_over;
use sim_core::report::{Collector, Format, Report, Scored, compare, summarize};
use sim_core::verify;

use crate::convert::{Text, to_json, to_python};
use crate::errors::{ArgumentError, OrRaise, TrajectoryError};
use crate::shared::Shared;

/// The runs of the files that have been read so far.
#[pyclass(module = "a320_bench._native", frozen)]
pub struct Results {
    verifies: bool,
    read: Shared<(Collector, Scored)>,
}

#[pymethods]
impl Results {
    #[new]
    fn new(verify: bool) -> Self {
        Self { verifies: verify, read: Shared::new(Default::default()) }
    }

    /// Reads a trajectory, a manifest or an archive.
    fn add(&self, py: Python<'_>, name: Text, contents: &[u8]) {
        self.read.work(py, |(collector, scored)| {
            if self.verifies {
                collector.visit_file(&name.0, contents, &mut |run, mut card| {
                    verify(&run).mark(&mut card);
                    scored.scorecards.push(card);
                });
            } else {
                collector.add_file(&name.0, contents);
            }
            scored.merge(collector.take());
        });
    }

    /// Whether `path`, found under `folder`, is hidden or is named as no trajectory is. If so, reports will list it.
    fn passes_over(&self, py: Python<'_>, path: Text, folder: Text) -> bool {
        let Some(why) = passed_over(&path.0, folder.0.len()) else { return false };
        self.read.work(py, |(_, scored)| scored.skipped.push(why));
        true
    }

    /// The card of each run that could be read.
    fn cards<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        to_python(py, &self.read.work(py, |(_, scored)| to_json(&scored.scorecards))?)
    }

    /// What could not be read. A file about something else is a fault only if no run was found.
    fn faults(&self, py: Python<'_>) -> Vec<String> {
        self.read.peek(py, |(_, scored)| {
            let skipped = scored.skipped.iter().filter(|_| scored.scorecards.is_empty());
            scored.errors.iter().chain(skipped).map(ToString::to_string).collect()
        })
    }

    /// What `a320-bench score` prints.
    fn render(&self, py: Python<'_>, format: &str) -> PyResult<String> {
        let format = Format::named(format).or_raise::<ArgumentError>()?;
        let report = self.report(py);
        Ok(py.detach(|| report.render(format)))
    }

    /// The charts of the HTML report.
    fn charts<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let report = self.report(py);
        to_python(py, &py.detach(|| to_json(&report.charts()))?)
    }

    /// What `a320-bench compare` prints.
    fn compare(&self, py: Python<'_>, other: &Self, format: &str) -> PyResult<String> {
        let format = Format::named(format).or_raise::<ArgumentError>()?;
        let (a, b) = (self.report(py), other.report(py));
        py.detach(|| Ok(compare(&a, &b).or_raise::<TrajectoryError>()?.render(format)))
    }
}

impl Results {
    fn report(&self, py: Python<'_>) -> Report {
        self.read.work(py, |(_, scored)| summarize(scored.clone()))
    }
}
