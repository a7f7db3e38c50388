//! How a built-in crew keeps a standing order.

use super::agenda::Job;
use super::{Crew, figure, to_go_nm};
use crate::line::instruction::{Occasion, Routine, Trigger};

/// An occasion that is nearer than this has just been dealt with.
const MIN_NM: f64 = 3.0;
const MIN_S: f64 = 20.0;

impl Crew<'_> {
    pub(super) fn take_routine(&mut self, routine: Routine) {
        self.routines.push(routine.clone());
        self.soon(Job::Plan(routine), 15.0);
    }

    /// Puts the next occasion on the agenda, if the displays can tell when it is.
    pub(super) fn plan_occasion(&mut self, routine: Routine) {
        let trigger = match routine.occasion {
            Occasion::Fix => self.map().and_then(|map| {
                let (_, fix, _) =
                    map.fixes.into_iter().find(|(_, _, far)| figure(*far) > MIN_NM)?;
                Some(Trigger::BeforeFix { fix, distance_nm: 0.0 })
            }),
            Occasion::Miles(step_nm) => self.map().and_then(|map| {
                let distance_nm = ((to_go_nm(&map) - MIN_NM) / step_nm).floor() * step_nm;
                (distance_nm > 0.0).then_some(Trigger::ToGo { distance_nm })
            }),
            Occasion::Seconds(step_s) => Some(Trigger::At {
                time_s: ((self.seat.time_s() + MIN_S) / step_s).ceil() * step_s,
            }),
            Occasion::Levelling | Occasion::Descending | Occasion::NewFrequency => None,
        };
        if let Some(trigger) = trigger {
            self.keep(routine, trigger);
        }
    }

    pub(super) fn keep(&mut self, routine: Routine, trigger: Trigger) {
        match self.time_until_s(&trigger) {
            Some(wait_s) => self.later(Job::Keep(routine, trigger), wait_s, 6.0),
            None => {
                self.fall_due(routine.act.clone(), true);
                self.later(Job::Plan(routine), 30.0, 30.0);
            }
        }
    }

    /// The crew has just done something that is an occasion.
    pub(super) fn mark_occasion(&mut self, occasion: Occasion) {
        for routine in self.routines_on(|its| its == occasion) {
            if occasion == Occasion::Levelling {
                self.agenda.drop_all(|job| matches!(job, Job::Keep(kept, _) if *kept == routine));
                self.later(
                    Job::Keep(routine, Trigger::Level { altitude_ft: self.flying.cleared_ft }),
                    8.0,
                    10.0,
                );
            } else {
                self.fall_due(routine.act, false);
            }
        }
    }

    /// The fixes and the distances are no longer those that were planned for.
    pub(super) fn plan_along_new_route(&mut self) {
        for routine in
            self.routines_on(|occasion| matches!(occasion, Occasion::Fix | Occasion::Miles(_)))
        {
            self.agenda.drop_all(|job| matches!(job, Job::Keep(kept, _) if *kept == routine));
            self.soon(Job::Plan(routine), 15.0);
        }
    }

    pub(super) fn end_routines(&mut self) {
        self.routines.clear();
        self.agenda.drop_all(|job| matches!(job, Job::Keep(..) | Job::Plan(_)));
    }

    fn routines_on(&self, is_wanted: impl Fn(Occasion) -> bool) -> Vec<Routine> {
        self.routines.iter().filter(|routine| is_wanted(routine.occasion)).cloned().collect()
    }
}
