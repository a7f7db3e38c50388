//! An episode with the journal of all that was done to it, from which a pickle brings it back.

use std::sync::Arc;

use pyo3::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sim_core::agents::BuiltinAgent;
use sim_core::{Episode, Input, Retry, ToolError, Turn};

use crate::errors::{ArgumentError, OrRaise, ScenarioError};
use crate::options::Options;
use crate::scenario::{Origin, Scenario};

#[derive(Clone)]
pub struct State {
    scenario: Scenario,
    episode: Episode,
    journal: Journal,
}

/// Copies share their steps.
#[derive(Clone, Serialize, Deserialize)]
pub struct Journal {
    scenario: Origin,
    seed: u64,
    options: Arc<Options>,
    steps: Vec<Arc<Step>>,
}

#[derive(Serialize, Deserialize)]
enum Step {
    Input(Input),
    Turn { turn: Turn, has_calls: bool },
    Retry(Retry),
    Builtin(String),
}

impl State {
    /// `options` must have been stamped, or a replay would get another id.
    pub fn begin(scenario: &Scenario, seed: u64, options: Arc<Options>) -> PyResult<Self> {
        let mut flown = options.read(&scenario.loaded, seed)?;
        if let Origin::Yaml { name, .. } = &scenario.origin {
            flown.scenario_path = Some(name.clone());
        }
        let episode = Episode::new(&scenario.loaded, flown).or_raise::<ScenarioError>()?;
        let journal =
            Journal { scenario: scenario.origin.clone(), seed, options, steps: Vec::new() };
        Ok(Self { scenario: scenario.clone(), episode, journal })
    }

    pub fn restore(journal: Journal) -> PyResult<Self> {
        let mut state = Self::begin(&journal.scenario.load()?, journal.seed, journal.options)?;
        for step in journal.steps {
            match &*step {
                Step::Input(input) => _ = state.apply(input.clone()),
                Step::Turn { turn, has_calls } => _ = state.record_turn(turn.clone(), *has_calls),
                Step::Retry(retry) => state.record_retry(retry.clone()),
                Step::Builtin(agent) => state.fly(agent)?,
            }
        }
        Ok(state)
    }

    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    pub fn episode(&self) -> &Episode {
        &self.episode
    }

    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    pub fn apply(&mut self, input: Input) -> Result<Value, ToolError> {
        let was_over = self.episode.is_over();
        let reply = self.episode.apply(&input).reply;
        if !was_over {
            self.note(Step::Input(input));
        }
        reply
    }

    pub fn record_turn(&mut self, turn: Turn, has_calls: bool) -> Option<&'static str> {
        self.note(Step::Turn { turn: turn.clone(), has_calls });
        self.episode.record_turn(turn, has_calls)
    }

    pub fn record_retry(&mut self, retry: Retry) {
        self.note(Step::Retry(retry.clone()));
        self.episode.record_retry(retry);
    }

    pub fn fly(&mut self, agent: &str) -> PyResult<()> {
        let name =
            agent.strip_prefix(BuiltinAgent::PROVIDER).and_then(|rest| rest.strip_prefix('/'));
        let builtin = BuiltinAgent::named(name.unwrap_or(agent)).or_raise::<ArgumentError>()?;
        if !self.episode.is_over() {
            self.note(Step::Builtin(agent.to_owned()));
            builtin.fly(&mut self.episode);
        }
        Ok(())
    }

    fn note(&mut self, step: Step) {
        self.journal.steps.push(Arc::new(step));
    }
}

impl Journal {
    pub fn options(&self) -> &Options {
        &self.options
    }
}
