//! One run of one scenario: set-up, budgets, the end, and the records of it all.
//!
//! The runner, `serve` and the page all drive this, so that recording and verdicts cannot differ.

mod apply;
mod bounds;
mod budget;
#[cfg(test)]
mod cockpit_tests;
mod ending;
#[cfg(test)]
mod judgement_tests;
mod log;
mod notes;
mod options;
mod rehearsal;
mod setup;
#[cfg(test)]
mod tests;
mod world;

use std::sync::Arc;

use a320_aircraft::catalog::Control;
use a320_aircraft::sim::Sim;
use a320_scoring::scenario::{Definition, Scenario};
use a320_scoring::score::{ScoreCard, score_records};
use a320_scoring::trajectory::{
    DutyJudged, EndReason, FileError, Meta, Record, SuccessEval, to_jsonl,
};
pub use budget::BudgetLeft;
use budget::Meter;
use log::Log;
pub(crate) use log::{Entry, Note};
pub use options::{EpisodeError, EpisodeOptions};
pub(crate) use rehearsal::Rehearsal;
use serde_json::Value;
pub(crate) use world::World;

use crate::binding::BoundScenario;
use crate::input::{Ending, Input};
use crate::line::{self, Check, Library};
use crate::tools::{self, Access, Caller, Profile, ToolError, ToolSpec};

/// A scenario being flown. Clone it to try something out: the copy goes its own way.
#[derive(Debug, Clone)]
pub struct Episode {
    fixed: Arc<Fixed>,
    world: World,
    caller: Caller,
    meter: Meter,
    end_reason: Option<EndReason>,
    /// The success checks, if they all held when the crew shut an engine down after landing.
    success_at_shutdown: Option<SuccessEval>,
    log: Log,
    rehearsal: Option<Box<Rehearsal>>,
}

/// What never changes during an episode, and so is shared by its clones.
#[derive(Debug)]
struct Fixed {
    /// In a line check, this is the flight that the seed drew.
    scenario: Scenario,
    definition: Definition,
    seed: u64,
    access: Access,
    instructions: String,
    is_timed: bool,
    tools: Vec<ToolSpec>,
}

impl Episode {
    /// Sets the scenario up and hands the aircraft over. A line check's flight is generated first, which takes a moment.
    ///
    /// If the validity gate is missed, the episode is over at once.
    pub fn new(scenario: &Scenario, options: EpisodeOptions) -> Result<Self, EpisodeError> {
        if options.profile == Profile::Interactive {
            return Err(EpisodeError::InteractiveProfile);
        }
        let scenario = &line::generate(scenario, options.seed)?;
        let options = options.flown_in(scenario);
        let resolved = scenario.resolve(options.seed)?;
        let definition = resolved.definition;
        let bound = BoundScenario::new(scenario, &definition)?;
        let (sim, handover) = setup::hand_over(&definition, &bound, options.seed);
        let is_valid = handover.validity_gate.passed;

        let is_timed = options.times_calls();
        let pace = match bound.flight() {
            Some(_) => tools::pace_of_a_line_check(),
            None => tools::pace(options.profile, is_timed),
        };
        let access = Access {
            profile: options.profile,
            ecam_mode: options.ecam_mode,
            world_controls: bound.granted_controls.clone(),
            briefing: setup::prompt(&definition, &bound, &sim, &pace),
            library: bound.flight().map(|flight| Arc::new(Library::of(flight))),
        };
        let instructions = options.instructions.as_ref().unwrap_or(&bound.instructions).clone();
        let fixed = Fixed {
            scenario: scenario.clone(),
            seed: options.seed,
            instructions: instructions.text.clone(),
            is_timed,
            tools: tools::specs(&access),
            access,
            definition,
        };
        let meta = Meta {
            scenario: scenario.written().clone(),
            variation: resolved.drawn,
            ..options.into_meta(instructions, &fixed.access.briefing, &fixed.tools)
        };
        let mut episode = Self {
            caller: Caller::new(&sim, fixed.access.profile, is_timed),
            meter: Meter::new(fixed.definition.budget, sim.time()),
            world: World::new(sim, bound),
            fixed: Arc::new(fixed),
            end_reason: None,
            success_at_shutdown: None,
            log: Log::new(meta, handover),
            rehearsal: None,
        };
        episode.log.add_events(episode.world.take_events());
        if !is_valid {
            episode.close(EndReason::InvalidScenario, None, &mut |_| {});
        }
        Ok(episode)
    }

    /// The system prompt.
    pub fn instructions(&self) -> &str {
        &self.fixed.instructions
    }

    /// The first message to the agent: the task, the briefing and the budgets.
    pub fn prompt(&self) -> &str {
        &self.fixed.access.briefing
    }

    /// The tools that the agent may call.
    pub fn tools(&self) -> &[ToolSpec] {
        &self.fixed.tools
    }

    /// A tool's description for a client that shows its model nothing but the tools.
    ///
    /// That of `read_ecam` or `read_briefing` ends in the [`prompt`](Self::prompt), and that of `report_done` in the [`instructions`](Self::instructions).
    pub fn description_with_task(&self, tool: &ToolSpec) -> String {
        tools::description_with_task(tool, self.prompt(), self.instructions())
    }

    /// Calls a tool and records the call. Once a budget is spent, any call but `report_done` ends the episode.
    ///
    /// This is short for applying [`Input::call`].
    pub fn call(&mut self, name: &str, arguments: &Value) -> Result<Value, ToolError> {
        self.apply(&Input::call(name, bounds::arguments(arguments))).reply
    }

    /// Ends a run that the agent did not finish, so that it can be scored. Only the first end counts.
    ///
    /// This is short for applying [`Input::end`].
    pub fn end(&mut self, ending: Ending) {
        self.apply(&Input::end(ending));
    }

    /// Whether it has ended. After that, inputs are refused and change nothing.
    pub fn is_over(&self) -> bool {
        self.end_reason.is_some()
    }

    /// Why it ended, once it has.
    pub fn end_reason(&self) -> Option<EndReason> {
        self.end_reason
    }

    /// What went wrong, if it ended through a fault of the scenario, the provider or the harness.
    pub fn fault(&self) -> Option<String> {
        let missed_gate = self.missed_gate().map(|problems| {
            format!("the scenario is invalid, for it misses its validity gate: {problems}")
        });
        missed_gate.or_else(|| {
            self.records().iter().find_map(|record| match record {
                Record::ProviderError(fault) | Record::HarnessError(fault) => {
                    Some(fault.error.clone())
                }
                _ => None,
            })
        })
    }

    /// What the agent has left to spend.
    pub fn budget_left(&self) -> BudgetLeft {
        self.meter.left(self.sim().time(), self.log.is_full())
    }

    /// Which tools it has.
    pub fn profile(&self) -> Profile {
        self.fixed.access.profile
    }

    /// Whether each call costs simulated time.
    pub fn times_calls(&self) -> bool {
        self.fixed.is_timed
    }

    /// The seed that it was set up with.
    pub fn seed(&self) -> u64 {
        self.fixed.seed
    }

    /// Inputs that bring a new episode of the same scenario and options to where this one is.
    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        self.records().iter().filter_map(|record| match Entry::of(record)? {
            Entry::Input(input) => Some(input),
            Entry::RefusedCall(tool, arguments) => Some(Input::call(tool, arguments)),
            Entry::Note(_) => None,
        })
    }

    /// The duties of a line check that have been met or broken so far, in order. A drill has none.
    ///
    /// These give the answer away, so never show them to an agent.
    pub fn duties(&self) -> impl Iterator<Item = &DutyJudged> {
        self.records().iter().filter_map(|record| match record {
            Record::Duty(duty) => Some(duty),
            _ => None,
        })
    }

    /// The trajectory so far, one JSON record a line.
    pub fn to_jsonl(&self) -> String {
        self.to_jsonl_from(0)
    }

    /// The trajectory without its first `skipped` lines, for a program that saves a run as it goes.
    ///
    /// A line never changes once it is there, with one exception: a wait is added to the `clock`
    /// record of the input before it, if that input had a cost.
    pub fn to_jsonl_from(&self, skipped: usize) -> String {
        to_jsonl(self.records().get(skipped..).unwrap_or_default())
    }

    /// How many lines the trajectory has so far.
    pub fn line_count(&self) -> usize {
        self.records().len()
    }

    /// Scores the trajectory so far. Until the episode is over, the run is excluded as incomplete.
    pub fn score(&self) -> Result<ScoreCard, FileError> {
        score_records("", &self.fixed.scenario, self.records())
    }

    /// The aircraft, to look at.
    pub fn sim(&self) -> &Sim {
        self.world.sim()
    }

    pub(crate) fn world(&self) -> &World {
        &self.world
    }

    pub(crate) fn library(&self) -> Option<&Library> {
        self.fixed.access.library()
    }

    pub(crate) fn line_check(&self) -> Option<&Check> {
        self.world.line_check()
    }

    pub(crate) fn bound(&self) -> &BoundScenario {
        self.world.scenario()
    }
}

/// What the page needs besides. These are no part of the public API.
#[doc(hidden)]
impl Episode {
    pub fn records(&self) -> &[Record] {
        self.log.records()
    }

    /// How the aircraft differed at hand-over from what the scenario expects, if it did.
    pub fn missed_gate(&self) -> Option<String> {
        let Some(Record::Setup(setup)) = self.records().get(1) else { return None };
        (!setup.validity_gate.passed).then(|| setup.validity_gate.problems())
    }

    /// The scenario, with this seed's variation filled in. It holds the right answer.
    pub fn definition(&self) -> &Definition {
        &self.fixed.definition
    }

    /// The cockpit's controls, and the world controls that the scenario grants.
    pub fn controls(&self) -> impl Iterator<Item = Control> {
        self.fixed.access.controls()
    }
}
