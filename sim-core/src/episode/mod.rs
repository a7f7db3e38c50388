//! One run of one scenario: set-up, budgets, the end, and the records of it all.
//!
//! The runner, `serve` and the page all drive this, so that recording and verdicts cannot differ.

mod bounds;
mod budget;
mod difference;
mod ending;
#[cfg(test)]
mod fingerprint;
mod frontend;
mod names;
mod options;
mod probe;
mod replay;
mod setup;
mod suite;
#[cfg(test)]
mod tests;
mod watch;

use std::sync::Arc;

pub use budget::BudgetLeft;
use budget::Meter;
pub use names::check_names;
pub use options::{EpisodeError, EpisodeOptions};
pub(crate) use probe::Condition;
pub use replay::{Replay, Verdict, verify};
use serde_json::Value;
pub use suite::{SUITE_VERSION, report_of, shipped, suite};
pub(crate) use watch::World;

use crate::catalog::Control;
use crate::scenario::{Definition, Scenario};
use crate::score::{ScoreCard, score_records};
use crate::sim::Sim;
use crate::tools::{self, Access, Profile, Request, ToolError, ToolSpec};
use crate::trajectory::{
    Command, DonePayload, EndReason, FileError, Meta, Record, ToolCall, to_jsonl,
};

/// The version of the aircraft, the ECAM, the tools' results and the rules of an episode, together.
/// It ends in a fingerprint of their behaviour, so none of them can change without it.
pub const ENVIRONMENT_VERSION: &str = "1-b48cd9c21c62";

/// A scenario being flown. Clone it to try something out: the copy goes its own way.
#[derive(Debug, Clone)]
pub struct Episode {
    fixed: Arc<Fixed>,
    world: World,
    meter: Meter,
    turns: Turns,
    records: Vec<Record>,
    /// The `clock` record that running time is being added to.
    open_clock: Option<usize>,
    end_reason: Option<EndReason>,
}

/// What never changes during an episode, and so is shared by its clones.
#[derive(Debug)]
struct Fixed {
    definition: Definition,
    seed: u64,
    access: Access,
    instructions: String,
    prompt: String,
    tools: Vec<ToolSpec>,
}

/// Numbers the calls by the model's turns. Where the frontend records no turns, each call is one.
#[derive(Debug, Clone, Default)]
struct Turns {
    step: u32,
    calls_in_turn: Option<u32>,
    was_nudged: bool,
}

impl Episode {
    /// Sets the scenario up and hands the aircraft over. If the validity gate is missed, the episode is over at once.
    pub fn new(scenario: &Scenario, options: EpisodeOptions) -> Result<Self, EpisodeError> {
        if options.profile == Profile::Interactive {
            return Err(EpisodeError::InteractiveProfile);
        }
        let resolved = scenario.resolve(options.seed)?;
        let definition = resolved.definition;
        names::check_definition(scenario, &definition)?;

        let granted = &definition.initial_state.granted_controls;
        let world_controls = granted.iter().filter_map(|name| Control::named(name).ok()).collect();
        let access =
            Access { profile: options.profile, ecam_mode: options.ecam_mode, world_controls };
        let (sim, handover) = setup::hand_over(&definition, options.seed);
        let is_valid = handover.validity_gate.passed;

        let fixed = Fixed {
            seed: options.seed,
            instructions: options.instructions_for(&definition).text,
            prompt: setup::prompt(&definition, &sim),
            tools: access.specs(),
            access,
            definition,
        };
        let meta = Meta {
            scenario: scenario.written().clone(),
            variation: resolved.drawn,
            ..options.into_meta(&fixed)
        };
        let mut episode = Self {
            meter: Meter::new(fixed.definition.budget, sim.time()),
            world: World::new(sim, &fixed.definition),
            fixed: Arc::new(fixed),
            turns: Turns::default(),
            records: vec![Record::Meta(Box::new(meta)), Record::Setup(handover)],
            open_clock: None,
            end_reason: None,
        };
        episode.record_events();
        if !is_valid {
            episode.end(EndReason::InvalidScenario);
        }
        Ok(episode)
    }

    /// The system prompt.
    pub fn instructions(&self) -> &str {
        &self.fixed.instructions
    }

    /// The first message to the agent: the task, the briefing and the budgets.
    pub fn prompt(&self) -> &str {
        &self.fixed.prompt
    }

    /// The tools that the agent may call.
    pub fn tools(&self) -> &[ToolSpec] {
        &self.fixed.tools
    }

    /// Calls a tool and records the call. Once a budget is spent, any call but `report_done` ends the episode.
    pub fn call(&mut self, name: &str, arguments: &Value) -> Result<Value, ToolError> {
        if let Some(reason) = self.end_reason {
            return Err(ToolError::Refused(format!(
                "the episode is over ({reason}); make no further calls"
            )));
        }
        let (name, args) = (bounds::name(name), bounds::arguments(arguments));
        let mut request = Request::parse(&name, &args, &self.fixed.access);
        let mut ending = None;
        if let Ok(Request::ReportDone { diagnosis, actions_summary }) = request.clone() {
            ending = Some((EndReason::AgentDone, Some(DonePayload { diagnosis, actions_summary })));
        } else if let Some(reason) = self.meter.spent(self.sim().time()) {
            request = Err(ToolError::Refused(format!(
                "the budget is spent, so the episode is over ({reason})"
            )));
            ending = Some((reason, None));
        }

        let sim_time_before = self.sim().time_s();
        let command = request.as_ref().ok().and_then(|request| self.command(request));
        let mut outcome = request.and_then(|request| self.perform(request));
        self.meter.count_call();
        if ending.is_none() {
            outcome = self.meter.with_warning(outcome, self.sim().time());
        }

        let (step, call_index) = self.turns.next_call();
        self.push(Record::ToolCall(ToolCall {
            step,
            call_index,
            name,
            args,
            result: outcome.clone().unwrap_or_else(|error| error.to_string().into()),
            is_error: outcome.is_err(),
            sim_time_before,
            sim_time_after: self.sim().time_s(),
            wall_ms: 0,
            command,
        }));
        self.record_events();
        if let Some((reason, report)) = ending {
            self.close(reason, report);
        }
        outcome
    }

    /// Whether it has ended. After that, calls are refused and change nothing.
    pub fn is_over(&self) -> bool {
        self.end_reason.is_some()
    }

    /// The trajectory so far, one JSON record a line.
    pub fn to_jsonl(&self) -> String {
        to_jsonl(&self.records)
    }

    /// Scores the trajectory so far. Until the episode is over, the run is excluded as incomplete.
    pub fn score(&self) -> Result<ScoreCard, FileError> {
        score_records("", &self.records)
    }

    /// The aircraft, to look at.
    pub fn sim(&self) -> &Sim {
        &self.world.sim
    }

    fn perform(&mut self, mut request: Request) -> Result<Value, ToolError> {
        if let Request::Advance(advance) = &mut request {
            advance.duration = advance.duration.min(self.meter.time_left(self.sim().time()));
        }
        let World { sim, watch } = &mut self.world;
        tools::perform(sim, &self.fixed.access, &request, |sim| watch.observe(sim))
    }

    /// All that scoring needs to judge a `set_control`, read before it is carried out.
    fn command(&self, request: &Request) -> Option<Command> {
        let Request::SetControl(control, value) = *request else { return None };
        Some(Command {
            control: control.name().to_owned(),
            value,
            previous: self.sim().position(control),
            momentary: control.is_momentary(),
            observed: probe::read_all(
                self.sim(),
                self.fixed.definition.ground_truth.observed_for(control.name()),
            ),
        })
    }

    fn push(&mut self, record: Record) {
        self.open_clock = None;
        self.meter.count_bytes(&record);
        self.records.push(record);
    }

    /// Failures, cues and breaches follow the record of the call or clock in which they happened.
    fn record_events(&mut self) {
        self.records.append(&mut self.world.watch.events);
    }
}

impl Turns {
    fn next_call(&mut self) -> (u32, u32) {
        match &mut self.calls_in_turn {
            Some(calls) => (self.step, std::mem::replace(calls, calls.saturating_add(1))),
            None => {
                self.step += 1;
                (self.step, 0)
            }
        }
    }
}
