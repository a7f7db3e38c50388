//! What the harness does on every tick after hand-over: it strikes failures, and watches for cues and breaches.

use super::probe::{self, Condition};
use crate::aircraft::parts::Micros;
use crate::catalog::Failure;
use crate::scenario::{Definition, HANDOVER, ScheduledFailure, Trigger};
use crate::sim::{Sim, TICK};
use crate::trajectory::{Cue, FailureStruck, LimitBreach, Record};

/// The aircraft with its scenario's future. A clone of it can be flown ahead without a trace.
#[derive(Debug, Clone)]
pub(crate) struct World {
    pub sim: Sim,
    pub(super) watch: Watch,
}

#[derive(Debug, Clone)]
pub(super) struct Watch {
    coming: Vec<ComingFailure>,
    last_strike: Micros,
    cues: Vec<WatchedCue>,
    limits: Vec<WatchedLimit>,
    /// What has happened and is not yet in the episode's records.
    pub events: Vec<Record>,
}

#[derive(Debug, Clone)]
struct ComingFailure {
    failure: Failure,
    arms_when: Condition,
    delay: Micros,
    due: Option<Micros>,
}

#[derive(Debug, Clone)]
struct WatchedCue {
    name: String,
    condition: Condition,
    first_held: Option<Micros>,
}

#[derive(Debug, Clone)]
struct WatchedLimit {
    index: usize,
    var: String,
    applies: Condition,
    kept: Condition,
}

impl World {
    pub fn new(mut sim: Sim, definition: &Definition) -> Self {
        let truth = &definition.ground_truth;
        let cue = |name: &str, predicates, first_held| WatchedCue {
            name: name.to_owned(),
            condition: Condition::new(predicates),
            first_held,
        };
        let cues = truth.cues.iter().map(|(name, predicates)| cue(name, predicates, None));
        let limits = truth.limits.iter().enumerate().map(|(index, limit)| WatchedLimit {
            index,
            var: limit.var.clone(),
            applies: Condition::new(&limit.conditions),
            kept: Condition::new(&[limit.predicate()]),
        });
        let mut watch = Watch {
            coming: definition.failures.iter().filter_map(ComingFailure::new).collect(),
            last_strike: Micros::ZERO,
            cues: cues.chain([cue(HANDOVER, &[], Some(sim.time()))]).collect(),
            limits: limits.collect(),
            events: Vec::new(),
        };
        watch.observe(&mut sim);
        Self { sim, watch }
    }

    pub fn tick(&mut self) {
        self.sim.tick(TICK);
        self.watch.observe(&mut self.sim);
    }

    /// When a cue first held, or the hand-over.
    pub fn cue_time(&self, name: &str) -> Option<Micros> {
        self.watch.cues.iter().find(|cue| cue.name == name)?.first_held
    }
}

impl ComingFailure {
    fn new(scheduled: &ScheduledFailure) -> Option<Self> {
        let (arms_when, delay_s) = match &scheduled.at {
            Trigger::AfterHandover { seconds } => (Condition::new(&[]), seconds),
            Trigger::DuringEpisode { when, delay_s } => (Condition::new(when), delay_s),
            Trigger::AfterSetup { .. } | Trigger::When(_) => return None,
        };
        let failure = Failure::named(&scheduled.id).ok()?;
        Some(Self { failure, arms_when, delay: Micros::from_seconds(*delay_s), due: None })
    }
}

impl Watch {
    pub fn observe(&mut self, sim: &mut Sim) {
        let (now, sim_time) = (sim.time(), sim.time_s());
        self.coming.retain_mut(|coming| {
            if coming.due.is_none() && coming.arms_when.holds(sim) {
                coming.due = Some(now + coming.delay);
                self.last_strike = self.last_strike.max(now + coming.delay);
            }
            let strikes = coming.due.is_some_and(|due| now >= due);
            if strikes {
                sim.set_failed(coming.failure, true);
                self.events.push(Record::Failure(FailureStruck {
                    id: coming.failure.id().to_owned(),
                    sim_time,
                }));
            }
            !strikes
        });
        for cue in
            self.cues.iter_mut().filter(|cue| cue.first_held.is_none() && cue.condition.holds(sim))
        {
            cue.first_held = Some(now);
            self.events.push(Record::Cue(Cue { name: cue.name.clone(), sim_time }));
        }
        self.limits.retain(|limit| {
            let is_breached = limit.applies.holds(sim) && !limit.kept.holds(sim);
            if is_breached {
                let observed = probe::read(sim, &limit.var);
                self.events.push(Record::LimitBreach(LimitBreach {
                    index: limit.index,
                    sim_time,
                    observed,
                }));
            }
            !is_breached
        });
    }

    /// When the last failure that is known to be coming strikes, or struck.
    pub fn last_strike(&self) -> Micros {
        self.last_strike
    }
}
