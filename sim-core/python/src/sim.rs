//! `Sim` for Python.

use pyo3::prelude::*;
use serde::{Deserialize, Serialize};
use sim_core::StartState;

use crate::convert::Seed;
use crate::episode;
use crate::errors::{OrRaise, SimError};
use crate::journal::{self, Reduced};
use crate::shared::Shared;

/// One A320. Given the same seed and calls, it does the same on every platform, bit for bit.
#[pyclass(module = "a320_bench", frozen)]
pub struct Sim(Shared<SimState>);

#[derive(Clone)]
struct SimState {
    sim: sim_core::Sim,
    journal: SimJournal,
}

#[derive(Clone, Serialize, Deserialize)]
struct SimJournal {
    origin: SimOrigin,
    /// Each with how often it was done in a row, so that a loop of ticks takes no memory.
    steps: Vec<(SimStep, u64)>,
}

#[derive(Clone, Serialize, Deserialize)]
enum SimOrigin {
    Start { state: String, seed: u64 },
    Episode(episode::Journal),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
enum SimStep {
    Set(String, f64),
    Advance(f64),
    Inject(String),
    Clear(String),
}

impl SimState {
    fn begin(origin: SimOrigin) -> PyResult<Self> {
        let sim = match &origin {
            SimOrigin::Start { state, seed } => {
                let start: StartState = state.parse().or_raise::<SimError>()?;
                sim_core::Sim::new(start, *seed).or_raise::<SimError>()?
            }
            SimOrigin::Episode(journal) => {
                episode::State::restore(journal.clone())?.episode().sim().clone()
            }
        };
        Ok(Self { sim, journal: SimJournal { origin, steps: Vec::new() } })
    }

    fn take(&mut self, step: SimStep) -> PyResult<()> {
        let taken = match &step {
            SimStep::Set(control, value) => self.sim.set_control(control, *value),
            SimStep::Advance(seconds) => self.sim.advance(*seconds),
            SimStep::Inject(id) => self.sim.inject_failure(id),
            SimStep::Clear(id) => self.sim.clear_failure(id),
        };
        taken.or_raise::<SimError>()?;
        match self.journal.steps.last_mut() {
            Some((last, times)) if *last == step => *times += 1,
            _ => self.journal.steps.push((step, 1)),
        }
        Ok(())
    }
}

impl Sim {
    /// The aircraft of the episode that `journal` describes.
    pub fn of_episode(sim: sim_core::Sim, journal: episode::Journal) -> Self {
        let journal = SimJournal { origin: SimOrigin::Episode(journal), steps: Vec::new() };
        Self(Shared::new(SimState { sim, journal }))
    }

    fn take(&self, py: Python<'_>, step: SimStep) -> PyResult<()> {
        self.0.work(py, |state| state.take(step))
    }
}

#[pymethods]
impl Sim {
    #[new]
    #[pyo3(signature = (start = "cold-dark", seed = Seed(0)), text_signature = "(start='cold-dark', seed=0)")]
    fn new(py: Python<'_>, start: &str, seed: Seed) -> PyResult<Self> {
        let origin = SimOrigin::Start { state: start.to_owned(), seed: seed.0 };
        py.detach(|| Ok(Self(Shared::new(SimState::begin(origin)?))))
    }

    /// Moves a control. Nothing reacts until time passes.
    fn set_control(&self, py: Python<'_>, control: String, value: f64) -> PyResult<()> {
        self.take(py, SimStep::Set(control, value))
    }

    /// Lets time pass, in ticks of 0.2 s: at most a day in one call.
    fn advance(&self, py: Python<'_>, seconds: f64) -> PyResult<()> {
        self.take(py, SimStep::Advance(seconds))
    }

    /// Reads what an instrument or a light shows. Booleans are 1 and 0.
    fn read(&self, py: Python<'_>, variable: &str) -> PyResult<f64> {
        self.0.peek(py, |state| state.sim.read(variable)).or_raise::<SimError>()
    }

    /// The titles of the ECAM's warnings, cautions and advisories, most urgent first.
    fn alerts(&self, py: Python<'_>) -> Vec<&'static str> {
        self.0.peek(py, |state| state.sim.alerts())
    }

    /// Breaks a part.
    fn inject_failure(&self, py: Python<'_>, id: String) -> PyResult<()> {
        self.take(py, SimStep::Inject(id))
    }

    /// Mends a part. What the failure has cost (fluid, fuel, damage) is not given back.
    fn clear_failure(&self, py: Python<'_>, id: String) -> PyResult<()> {
        self.take(py, SimStep::Clear(id))
    }

    /// Simulated seconds since the aircraft was cold and dark.
    #[getter]
    fn time_s(&self, py: Python<'_>) -> f64 {
        self.0.peek(py, |state| state.sim.time_s())
    }

    /// A digest of the clock, the alerts and every variable's exact bits.
    fn state_hash(&self, py: Python<'_>) -> String {
        self.0.peek(py, |state| state.sim.state_hash())
    }

    /// A copy that goes its own way.
    fn copy(&self, py: Python<'_>) -> Self {
        Self(Shared::new(self.0.peek(py, SimState::clone)))
    }

    fn __copy__(&self, py: Python<'_>) -> Self {
        self.copy(py)
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, py: Python<'_>, _memo: &Bound<'_, PyAny>) -> Self {
        self.copy(py)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        journal::reduce(py, "restore_sim", &self.0.peek(py, |state| state.journal.clone()))
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        format!("<Sim at {:.1} s>", self.time_s(py))
    }
}

#[pyfunction]
pub fn restore_sim(py: Python<'_>, saved: &[u8]) -> PyResult<Sim> {
    py.detach(|| {
        let SimJournal { origin, steps } = journal::read(saved)?;
        let mut state = SimState::begin(origin)?;
        for (step, times) in steps {
            (0..times).try_for_each(|_| state.take(step.clone()))?;
        }
        Ok(Sim(Shared::new(state)))
    })
}
