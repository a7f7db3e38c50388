//! The aircraft within its scenario. After every tick, failures that are due strike, and cues and limits are checked.

use std::sync::Arc;

use a320_aircraft::Micros;
use a320_aircraft::ecam::EcamKey;
use a320_aircraft::sim::{Sim, TICK};
use a320_scoring::scenario::{HANDOVER, condition_age_key};
use a320_scoring::trajectory::{Cue, FailureStruck, LimitBreach, Record, Snapshot};

use super::rehearsal::Leg;
use crate::binding::{BoundScenario, Timing};
use crate::line::{self, Check};
use crate::tools::{Advance, MasterLights, Surroundings};

/// The aircraft with its scenario's future. A clone of it can be flown ahead without a trace.
#[derive(Debug, Clone)]
pub(crate) struct World {
    sim: Sim,
    monitor: Monitor,
}

/// How far each of the scenario's failures, cues and limits has come. The lists are in the scenario's order.
#[derive(Debug, Clone)]
struct Monitor {
    scenario: Arc<BoundScenario>,
    handover: Micros,
    failures: Vec<FailureState>,
    last_failure_time: Micros,
    cue_times: Vec<Option<Micros>>,
    are_limits_breached: Vec<bool>,
    /// Since when each step's `while` has held without a break, since that can make the step fall due.
    conditions_since: Vec<Option<Micros>>,
    /// What has happened and is not yet in the episode's records.
    events: Vec<Record>,
    line_check: Option<Check>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum FailureState {
    Waiting,
    DueAt(Micros),
    Struck,
}

impl World {
    /// `sim` is the aircraft at hand-over.
    pub(super) fn new(mut sim: Sim, scenario: BoundScenario) -> Self {
        let mut monitor = Monitor {
            handover: sim.time(),
            failures: vec![FailureState::Waiting; scenario.failures.len()],
            last_failure_time: Micros::ZERO,
            cue_times: vec![None; scenario.cues.len()],
            are_limits_breached: vec![false; scenario.limits.len()],
            conditions_since: vec![None; scenario.steps().count()],
            events: Vec::new(),
            line_check: scenario.flight().map(|flight| Check::new(Arc::clone(flight), &sim)),
            scenario: Arc::new(scenario),
        };
        monitor.update(&mut sim);
        Self { sim, monitor }
    }

    pub(crate) fn sim(&self) -> &Sim {
        &self.sim
    }

    pub(crate) fn scenario(&self) -> &BoundScenario {
        &self.monitor.scenario
    }

    pub(super) fn shared_scenario(&self) -> Arc<BoundScenario> {
        Arc::clone(&self.monitor.scenario)
    }

    pub(super) fn tick(&mut self) {
        self.sim.tick(TICK);
        self.monitor.update(&mut self.sim);
    }

    /// Lends the aircraft to `fly`, with what must be done after each tick that it runs.
    /// If `fly` takes the rehearsed leg over, that is left `None`.
    pub(super) fn lend<T>(
        &mut self,
        watcher: &mut dyn FnMut(&Sim),
        rehearsed: &mut Option<Leg>,
        fly: impl FnOnce(&mut Sim, &mut dyn Surroundings) -> T,
    ) -> T {
        fly(&mut self.sim, &mut Watched { monitor: &mut self.monitor, watcher, rehearsed })
    }

    pub(super) fn line_check(&self) -> Option<&Check> {
        line::if_built(self.monitor.line_check.as_ref())
    }

    pub(super) fn press(&mut self, key: EcamKey) {
        self.sim.press(key);
    }

    /// When a cue first held. The hand-over counts as one.
    pub(crate) fn cue_time(&self, name: &str) -> Option<Micros> {
        match self.scenario().cues.iter().position(|(cue, _)| cue == name) {
            Some(index) => self.monitor.cue_times[index],
            None => (name == HANDOVER).then_some(self.monitor.handover),
        }
    }

    /// How long the `while` of each step has held, by the control that does the step. Deadlines run from then.
    pub(super) fn condition_ages(&self) -> Vec<(String, Snapshot)> {
        let steps = self.scenario().steps().zip(&self.monitor.conditions_since).enumerate();
        let mut ages = Vec::new();
        for (index, (bound, since)) in steps {
            let Some(since) = *since else { continue };
            let age = (condition_age_key(index), (self.sim.time() - since).seconds());
            ages.extend(bound.step.targets().map(|t| (t.control.into(), [age.clone()].into())));
        }
        ages
    }

    /// When the last failure that is known to be coming strikes, or struck.
    pub(super) fn last_failure_time(&self) -> Micros {
        self.monitor.last_failure_time
    }

    pub(super) fn take_events(&mut self) -> Vec<Record> {
        let mut events = std::mem::take(&mut self.monitor.events);
        events.extend(self.monitor.line_check.iter_mut().flat_map(Check::take_records));
        events
    }
}

struct Watched<'a> {
    monitor: &'a mut Monitor,
    watcher: &'a mut dyn FnMut(&Sim),
    rehearsed: &'a mut Option<Leg>,
}

impl Surroundings for Watched<'_> {
    fn after_tick(&mut self, sim: &mut Sim) {
        self.monitor.update(sim);
        (self.watcher)(sim);
    }

    fn take_over(&mut self, sim: &mut Sim, advance: Advance) -> Option<MasterLights> {
        let leg = self.rehearsed.take_if(|leg| leg.is_same_as(advance))?;
        World { sim: *sim, monitor: *self.monitor } = leg.world;
        Some(leg.lights)
    }

    fn line_check(&mut self) -> Option<&mut Check> {
        self.monitor.line_check.as_mut()
    }
}

impl Monitor {
    fn update(&mut self, sim: &mut Sim) {
        self.strike_failures(sim);
        self.check_cues(sim);
        self.check_limits(sim);
        self.check_conditions(sim);
        if let Some(check) = line::if_built(self.line_check.as_mut()) {
            check.after_tick(sim);
        }
    }

    fn check_conditions(&mut self, sim: &Sim) {
        if !self.scenario.is_timed {
            return;
        }
        // `for_each` walks the nested lists faster than `for` does.
        self.scenario.steps().enumerate().for_each(|(index, bound)| {
            if !bound.step.conditions.is_empty() {
                let since = &mut self.conditions_since[index];
                *since = bound.condition.holds(sim).then(|| since.unwrap_or(sim.time()));
            }
        });
    }

    fn strike_failures(&mut self, sim: &mut Sim) {
        let now = sim.time();
        for (scheduled, state) in self.scenario.failures.iter().zip(&mut self.failures) {
            let Timing::InFlight { when, delay } = &scheduled.timing else { continue };
            if *state == FailureState::Waiting && when.holds(sim) {
                *state = FailureState::DueAt(now + *delay);
                self.last_failure_time = self.last_failure_time.max(now + *delay);
            }
            if matches!(*state, FailureState::DueAt(due) if now >= due) {
                *state = FailureState::Struck;
                sim.set_failed(scheduled.failure, true);
                let id = scheduled.failure.id().to_owned();
                self.events.push(Record::Failure(FailureStruck { id, sim_time: sim.time_s() }));
            }
        }
    }

    fn check_cues(&mut self, sim: &Sim) {
        for ((name, condition), time) in self.scenario.cues.iter().zip(&mut self.cue_times) {
            if time.is_none() && condition.holds(sim) {
                *time = Some(sim.time());
                self.events.push(Record::Cue(Cue { name: name.clone(), sim_time: sim.time_s() }));
            }
        }
    }

    fn check_limits(&mut self, sim: &Sim) {
        let limits = self.scenario.limits.iter().zip(&mut self.are_limits_breached);
        for (index, (limit, is_breached)) in limits.enumerate() {
            if !*is_breached && !limit.at_end && limit.applies.holds(sim) && !limit.kept.holds(sim)
            {
                *is_breached = true;
                let (sim_time, observed) = (sim.time_s(), limit.probe.read(sim));
                self.events.push(Record::LimitBreach(LimitBreach { index, sim_time, observed }));
            }
        }
    }
}
