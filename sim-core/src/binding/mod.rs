//! A scenario bound to the catalog: every name in it looked up once, when the episode begins.
//!
//! A name that does not exist is an error here, so nothing that runs later has a name to look up, or to get wrong.

mod names;
mod probe;

use std::collections::BTreeMap;
use std::sync::Arc;

use a320_aircraft::Micros;
use a320_aircraft::catalog::{Alert, Control, Failure};
use a320_aircraft::sim::{Sim, SimError, StartState};
use a320_scoring::scenario::{
    Definition, GroundTruth, Limit, Scenario, ScenarioError, ScheduledFailure, Step, Trigger,
};
use a320_scoring::trajectory::Instructions;
pub use names::check_names;
pub(crate) use probe::{Condition, Probe, Readings};

use crate::line::{self, Flight};
use crate::tools::instructions_named;

/// What every snapshot holds, besides the variables that the scenario's own checks name.
const ALWAYS_RECORDED: [&str; 12] = [
    "ALTITUDE_FT",
    "AIRSPEED_KT",
    "CABIN_ALTITUDE_FT",
    "FUEL_LEFT_KG",
    "FUEL_RIGHT_KG",
    "ENGINE_STATE:1",
    "ENGINE_STATE:2",
    "ELEC_AC_1_BUS_IS_POWERED",
    "ELEC_AC_2_BUS_IS_POWERED",
    "ELEC_AC_ESS_BUS_IS_POWERED",
    "ELEC_DC_BAT_BUS_IS_POWERED",
    "ELEC_DC_ESS_BUS_IS_POWERED",
];

/// The parts of a [`Definition`] that name something, with catalog entries in place of the names.
#[derive(Debug)]
pub(crate) struct BoundScenario {
    pub instructions: Instructions,
    pub start: StartState,
    flight: Option<Arc<Flight>>,
    pub world_controls: Vec<(Control, f64)>,
    pub set_controls: Vec<(Control, f64)>,
    pub granted_controls: Vec<Control>,
    pub failures: Vec<BoundFailure>,
    pub expected_state: Condition,
    pub cues: Vec<(String, Condition)>,
    pub limits: Vec<BoundLimit>,
    /// The `while` of each forbidden action, in the scenario's order.
    pub forbidden_while: Vec<Condition>,
    /// Blocks to be done in order. The chains of one block may be interleaved.
    pub procedure: Vec<Vec<Vec<BoundStep>>>,
    /// Whether the steps have deadlines.
    pub is_timed: bool,
    pub final_state: Condition,
    pub ecam_clear_of: Vec<Alert>,
    /// What the scorer must know of the aircraft when each control is moved.
    pub observed: BTreeMap<Control, Readings>,
    /// What the records of the set-up and the end hold.
    pub snapshot: Readings,
}

#[derive(Debug)]
pub(crate) struct BoundFailure {
    pub failure: Failure,
    pub timing: Timing,
    /// How long the aircraft runs on after a failure that strikes before hand-over.
    pub settle_s: f64,
}

/// When a failure strikes.
#[derive(Debug)]
pub(crate) enum Timing {
    /// Before hand-over, this long after the set-up.
    AfterSetup(Micros),
    /// Before hand-over, as soon as this holds.
    BeforeHandover(Condition),
    /// During the episode, `delay` after `when` first holds.
    InFlight { when: Condition, delay: Micros },
}

#[derive(Debug)]
pub(crate) struct BoundLimit {
    pub probe: Probe,
    pub applies: Condition,
    pub kept: Condition,
    /// The scorer checks such a limit, on the last snapshot.
    pub at_end: bool,
}

#[derive(Debug)]
pub(crate) struct BoundStep {
    pub step: Step,
    pub control: Control,
    pub condition: Condition,
}

impl BoundScenario {
    /// Binds one variation of `scenario`. A mistake comes with its file, its line and the nearest valid names.
    pub(crate) fn new(scenario: &Scenario, definition: &Definition) -> Result<Self, ScenarioError> {
        names::check_definition(scenario, definition)?;
        Self::bind(definition, Flight::of(scenario, definition)?)
            .map_err(|error| ScenarioError::new([scenario.mistake("", error.to_string())]))
    }

    /// In a line check, what the generator drew.
    pub(crate) fn flight(&self) -> Option<&Arc<Flight>> {
        line::if_built(self.flight.as_ref())
    }

    /// Whether the aircraft is as the scenario wants it at the end.
    pub(crate) fn is_at_goal(&self, sim: &Sim) -> bool {
        self.final_state.holds(sim) && self.ecam_clear_of.iter().all(|it| sim.is_clear_of(*it))
    }

    /// Every required step, in the order written.
    pub(crate) fn steps(&self) -> impl Iterator<Item = &BoundStep> {
        self.procedure.iter().flatten().flatten()
    }

    fn bind(definition: &Definition, flight: Option<Arc<Flight>>) -> Result<Self, SimError> {
        let Definition { initial_state: state, ground_truth: truth, success, .. } = definition;
        let settings = |settings: &[(String, f64)]| {
            each(settings, |(name, value)| Ok((Control::named(name)?, *value)))
        };
        let checks = definition.expected_state.iter().chain(&success.final_state);
        let recorded = checks.map(|check| check.var.as_str()).chain(truth.observed_at_end());
        Ok(Self {
            instructions: instructions_named(&definition.instructions_profile)?,
            start: state.start.parse()?,
            flight,
            world_controls: settings(&state.world_controls)?,
            set_controls: settings(&state.set_controls)?,
            granted_controls: each(&state.granted_controls, |name| Ok(Control::named(name)?))?,
            failures: each(&definition.failures, bind_failure)?,
            expected_state: Condition::new(&definition.expected_state)?,
            cues: each(&truth.cues, |(name, cue)| Ok((name.clone(), Condition::new(cue)?)))?,
            limits: each(&truth.limits, bind_limit)?,
            forbidden_while: each(&truth.forbidden_actions, |it| {
                Ok(Condition::new(&it.conditions)?)
            })?,
            procedure: each(&truth.procedure, |block| {
                each(block.as_chains(), |chain| each(chain, bind_step))
            })?,
            is_timed: truth.deadlines.is_some(),
            final_state: Condition::new(&success.final_state)?,
            ecam_clear_of: each(&success.ecam_clear_of, |title| Ok(Alert::named(title)?))?,
            observed: bind_observed(truth)?,
            snapshot: Readings::new(recorded.chain(ALWAYS_RECORDED))?,
        })
    }
}

fn bind_failure(scheduled: &ScheduledFailure) -> Result<BoundFailure, SimError> {
    let in_flight = |when, delay_s| {
        Condition::new(when)
            .map(|when| Timing::InFlight { when, delay: Micros::from_seconds(delay_s) })
    };
    let timing = match &scheduled.at {
        Trigger::AfterSetup { seconds } => Timing::AfterSetup(Micros::from_seconds(*seconds)),
        Trigger::When(when) => Timing::BeforeHandover(Condition::new(std::slice::from_ref(when))?),
        Trigger::AfterHandover { seconds } => in_flight(&[], *seconds)?,
        Trigger::DuringEpisode { when, delay_s } => in_flight(when, *delay_s)?,
    };
    Ok(BoundFailure {
        failure: Failure::named(&scheduled.id)?,
        timing,
        settle_s: scheduled.settle_s,
    })
}

fn bind_limit(limit: &Limit) -> Result<BoundLimit, SimError> {
    Ok(BoundLimit {
        probe: Probe::named(&limit.var)?,
        applies: Condition::new(&limit.conditions)?,
        kept: Condition::new(&[limit.predicate()])?,
        at_end: limit.at_end,
    })
}

fn bind_step(step: &Step) -> Result<BoundStep, SimError> {
    Ok(BoundStep {
        step: step.clone(),
        control: Control::named(&step.control)?,
        condition: Condition::new(&step.conditions)?,
    })
}

fn bind_observed(truth: &GroundTruth) -> Result<BTreeMap<Control, Readings>, SimError> {
    let required = truth.steps().flat_map(Step::targets).map(|target| target.control);
    let forbidden = truth.forbidden_actions.iter().map(|action| action.control.as_str());
    let bind = |name| Ok((Control::named(name)?, Readings::new(truth.observed_for(name))?));
    required.chain(forbidden).map(bind).collect()
}

fn each<T, Bound>(
    items: impl IntoIterator<Item = T>,
    bind: impl Fn(T) -> Result<Bound, SimError>,
) -> Result<Vec<Bound>, SimError> {
    items.into_iter().map(bind).collect()
}
