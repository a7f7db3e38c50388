//! `Episode` for Python.

mod state;

use std::time::Duration;

use pyo3::prelude::*;
use pyo3::types::PyDict;
use serde_json::{Map, Value, json};
use sim_core::card::Usage;
use sim_core::{EndReason, Ending, Input, Retry, Turn, UnknownName};
pub use state::{Journal, State};

use crate::convert::{self, Json, Seed, Text, to_json, to_python};
use crate::errors::{ArgumentError, OrRaise, ToolError, TrajectoryError, raise};
use crate::journal::{self, Reduced};
use crate::options::Options;
use crate::scenario::Scenario;
use crate::shared::Shared;
use crate::sim::Sim;

const USAGE_FIELDS: [&str; 5] =
    ["input_tokens", "output_tokens", "cached_tokens", "cache_write_tokens", "reasoning_tokens"];

/// A scenario being flown through the agent's tools, and recorded.
#[pyclass(module = "a320_bench", frozen)]
pub struct Episode {
    state: Shared<State>,
}

#[pymethods]
impl Episode {
    #[new]
    #[pyo3(signature = (scenario, seed = Seed(0), *, split = None, **options))]
    #[pyo3(text_signature = "(scenario, seed=0, *, split=None, **options)")]
    fn new(
        scenario: &Bound<'_, PyAny>,
        seed: Seed,
        split: Option<&str>,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let (py, mut options) = (scenario.py(), Options::new(options)?);
        let scenario = Scenario::new(scenario, split)?;
        py.detach(|| {
            options.stamp(&scenario.loaded, seed.0)?;
            let state = Shared::new(State::begin(&scenario, seed.0, options.into())?);
            Ok(Self { state })
        })
    }

    /// The system prompt.
    #[getter]
    fn instructions(&self, py: Python<'_>) -> String {
        self.peek(py, |episode| episode.instructions().to_owned())
    }

    /// The first message to the agent: the task, the briefing and the budgets.
    #[getter]
    fn prompt(&self, py: Python<'_>) -> String {
        self.peek(py, |episode| episode.prompt().to_owned())
    }

    /// The tools that the agent may call.
    fn tools<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        to_python(py, &self.peek(py, |episode| to_json(&episode.tools()))?)
    }

    /// Calls a tool, and records the call. A refusal is recorded too, and raised as a `ToolError` with words for the model.
    #[pyo3(signature = (name, args = None))]
    fn call<'py>(
        &self,
        py: Python<'py>,
        name: Text,
        args: Option<Json>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let reply = self.state.work(py, |state| state.apply(call_of(name, args)));
        to_python(py, &reply.or_raise::<ToolError>()?)
    }

    /// As `call`, but returns the text that `a320-bench run` sends a model, and whether it is a refusal.
    #[pyo3(signature = (name, args = None))]
    fn answer(&self, py: Python<'_>, name: Text, args: Option<Json>) -> (String, bool) {
        self.state.work(py, |state| match state.apply(call_of(name, args)) {
            Ok(result) => (result.to_string(), false),
            Err(refusal) => (refusal.to_string(), true),
        })
    }

    /// Lets simulated time pass, as it does while a model thinks. It spends no call.
    fn wait(&self, py: Python<'_>, seconds: f64) -> PyResult<()> {
        let wait = Input::wait(duration("seconds", seconds)?);
        self.state.work(py, |state| state.apply(wait)).map(drop).or_raise::<ToolError>()
    }

    /// Has a built-in agent fly to the end.
    fn fly(&self, py: Python<'_>, agent: &str) -> PyResult<()> {
        self.state.work(py, |state| state.fly(agent))
    }

    /// Ends a run that the agent did not finish, so that it can be scored. Only the first end counts.
    #[pyo3(signature = (reason = "abandoned", message = Text::default()))]
    #[pyo3(text_signature = "($self, reason='abandoned', message='')")]
    fn end(&self, py: Python<'_>, reason: &str, message: Text) -> PyResult<()> {
        let end = Input::end(ending(reason, message.0)?);
        _ = self.state.work(py, |state| state.apply(end));
        Ok(())
    }

    /// Notes a turn of the model, before its calls are made. Returns the reminder to send after a turn with no call.
    #[pyo3(signature = (text = Text::default(), *, has_calls, reasoning = Text::default(), stop_reason = Text::default(), usage = None, raw = None))]
    #[pyo3(
        text_signature = "($self, text='', *, has_calls, reasoning='', stop_reason='', usage=None, raw=None)"
    )]
    #[allow(clippy::too_many_arguments, reason = "Python gives them by name")]
    fn record_turn(
        &self,
        py: Python<'_>,
        text: Text,
        has_calls: bool,
        reasoning: Text,
        stop_reason: Text,
        usage: Option<Json>,
        raw: Option<Json>,
    ) -> PyResult<Option<&'static str>> {
        let mut turn = Turn::default();
        (turn.text, turn.reasoning, turn.stop_reason) = (text.0, reasoning.0, stop_reason.0);
        turn.usage = usage.map(usage_of).transpose()?.filter(|usage| *usage != Usage::default());
        turn.provider_raw = raw.map(|raw| raw.value).unwrap_or_default();
        Ok(self.state.work(py, |state| state.record_turn(turn, has_calls)))
    }

    /// Notes a request to the model's server that failed and is being sent again.
    #[pyo3(signature = (attempt, error, wait_s = 0.0))]
    fn record_retry(&self, py: Python<'_>, attempt: u32, error: Text, wait_s: f64) -> PyResult<()> {
        let wait_ms = u64::try_from(duration("wait_s", wait_s)?.as_millis()).unwrap_or(u64::MAX);
        self.state.work(py, |state| state.record_retry(Retry::new(attempt, error.0, wait_ms)));
        Ok(())
    }

    /// Whether it has ended. After that, calls are refused and change nothing.
    #[getter]
    fn is_over(&self, py: Python<'_>) -> bool {
        self.peek(py, sim_core::Episode::is_over)
    }

    /// Why it ended, once it has.
    #[getter]
    fn end_reason(&self, py: Python<'_>) -> Option<&'static str> {
        self.peek(py, sim_core::Episode::end_reason).map(EndReason::name)
    }

    /// What went wrong, if it ended through a fault of the scenario, the provider or the harness.
    #[getter]
    fn fault(&self, py: Python<'_>) -> Option<String> {
        self.peek(py, sim_core::Episode::fault)
    }

    /// The calls and the simulated seconds that the agent has left to spend.
    #[getter]
    fn budget_left<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let left = self.peek(py, sim_core::Episode::budget_left);
        to_python(py, &json!({ "tool_calls": left.tool_calls, "sim_time_s": left.sim_time_s }))
    }

    /// The aircraft's clock, in simulated seconds.
    #[getter]
    fn time_s(&self, py: Python<'_>) -> f64 {
        self.peek(py, |episode| episode.sim().time_s())
    }

    /// The drill or line check that is being flown.
    #[getter]
    fn scenario(&self, py: Python<'_>) -> Scenario {
        self.state.peek(py, |state| state.scenario().clone())
    }

    /// The seed that it was set up with.
    #[getter]
    fn seed(&self, py: Python<'_>) -> u64 {
        self.peek(py, sim_core::Episode::seed)
    }

    /// Which tools it has.
    #[getter]
    fn profile(&self, py: Python<'_>) -> &'static str {
        self.peek(py, sim_core::Episode::profile).name()
    }

    /// Whether each call costs simulated time.
    #[getter]
    fn timed_calls(&self, py: Python<'_>) -> bool {
        self.peek(py, sim_core::Episode::times_calls)
    }

    /// Tells this run from others, and names its file.
    #[getter]
    fn run_id(&self, py: Python<'_>) -> String {
        self.state.peek(py, |state| state.journal().options().run_id().to_owned())
    }

    /// The duties of a line check that have been met or broken so far, but the first `start`. Never show them to the agent.
    #[pyo3(signature = (start = 0))]
    fn duties<'py>(&self, py: Python<'py>, start: usize) -> PyResult<Bound<'py, PyAny>> {
        let duties =
            self.peek(py, |episode| to_json(&episode.duties().skip(start).collect::<Vec<_>>()));
        to_python(py, &duties?)
    }

    /// Scores the trajectory so far. Until the episode is over, the run is excluded as incomplete.
    fn score<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let card = self
            .state
            .work(py, |state| to_json(&state.episode().score().or_raise::<TrajectoryError>()?));
        to_python(py, &card?)
    }

    /// The trajectory so far, one JSON record a line.
    fn to_jsonl(&self, py: Python<'_>) -> String {
        self.state.work(py, |state| state.episode().to_jsonl())
    }

    /// A copy of the aircraft. What is done to it is no part of the episode.
    fn sim(&self, py: Python<'_>) -> Sim {
        self.state.peek(py, |state| {
            Sim::of_episode(state.episode().sim().clone(), state.journal().clone())
        })
    }

    /// A copy that goes its own way. It has the same run id.
    fn copy(&self, py: Python<'_>) -> Self {
        Self { state: Shared::new(self.state.work(py, |state| state.clone())) }
    }

    fn __copy__(&self, py: Python<'_>) -> Self {
        self.copy(py)
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, py: Python<'_>, _memo: &Bound<'_, PyAny>) -> Self {
        self.copy(py)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        journal::reduce(
            py,
            "restore_episode",
            &self.state.peek(py, |state| state.journal().clone()),
        )
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        let state = self.end_reason(py).unwrap_or("under way");
        format!("<Episode {}, seed {}: {state}>", self.scenario(py).loaded.id(), self.seed(py))
    }
}

impl Episode {
    fn peek<R>(&self, py: Python<'_>, read: impl FnOnce(&sim_core::Episode) -> R) -> R {
        self.state.peek(py, |state| read(state.episode()))
    }
}

#[pyfunction]
pub fn restore_episode(py: Python<'_>, saved: &[u8]) -> PyResult<Episode> {
    py.detach(|| {
        let state = State::restore(journal::read(saved)?)?;
        Ok(Episode { state: Shared::new(state) })
    })
}

fn call_of(name: Text, args: Option<Json>) -> Input {
    Input::call(name.0, args.map_or_else(|| json!({}), |args| args.value))
}

fn duration(what: &str, seconds: f64) -> PyResult<Duration> {
    let problem = |_| format!("{what} must be a finite number from 0 up, not {seconds}");
    Duration::try_from_secs_f64(seconds).map_err(problem).or_raise::<ArgumentError>()
}

fn ending(reason: &str, message: String) -> PyResult<Ending> {
    let endings = [
        ("abandoned", Ending::Abandoned),
        ("no_attempt", Ending::NoAttempt),
        ("silence", Ending::Silence),
        ("context_limit", Ending::ContextLimit),
        ("provider_error", Ending::ProviderError(message.clone())),
        ("harness_error", Ending::HarnessError(message)),
    ];
    let found = endings.iter().find(|(name, _)| *name == reason).map(|(_, ending)| ending.clone());
    let unknown = || UnknownName::new("reason", reason, endings.iter().map(|(name, _)| *name));
    found.ok_or_else(unknown).or_raise::<ArgumentError>()
}

/// A misspelt count would otherwise be taken for none. Client libraries give `None` for what was not counted.
fn usage_of(given: Json) -> PyResult<Usage> {
    let mut counts: Map<String, Value> = given.parse("usage")?;
    counts.retain(|_, count| !count.is_null());
    if let Some(name) = counts.keys().find(|name| !USAGE_FIELDS.contains(&name.as_str())) {
        return Err(raise::<ArgumentError>(UnknownName::new("count in usage", name, USAGE_FIELDS)));
    }
    convert::parse("usage", &counts.into())
}
