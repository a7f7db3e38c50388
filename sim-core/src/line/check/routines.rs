//! Standing orders. Each is turned into one ordinary instruction at a time, for its next occasion, which nobody says aloud.

use super::now::Now;
use super::orders::Order;
use super::scene::Scene;
use crate::line::instruction::{Instruction, Occasion, Routine, Trigger};
use crate::line::radio::Station;

/// An occasion that is nearer than this when it is first known is not owed.
const MIN_NM: f64 = 6.0;
const MIN_S: f64 = 25.0;
const MIN_FT: f64 = 700.0;
/// No more are judged, so that a crew cannot make easy duties for itself.
const MAX_OCCASIONS: u32 = 9;

#[derive(Debug, Clone)]
pub(super) struct RoutineInForce {
    routine: Routine,
    from: Station,
    threat: Option<usize>,
    occasions: u32,
    /// What the occasions depend on, as it stood when the last of them was worked out.
    basis: Basis,
}

#[derive(Debug, Clone, Copy, PartialEq)]
struct Basis {
    cleared_ft: f64,
    frequency_khz: u32,
    next_fix: Option<usize>,
    reroutes: u32,
    /// The last multiple of the distance that has been asked for since the flight was cleared to this runway.
    last_nm: f64,
}

impl RoutineInForce {
    /// `None` if nothing has changed. Otherwise any instruction that has not yet fallen due is dropped, and this gives
    /// the one for the new occasion, if that is owed.
    fn next(&mut self, now: &Now, is_awaiting_one: bool) -> Option<Option<Instruction>> {
        let (before, act) = (self.basis, self.routine.act.clone());
        let is_rerouted = before.reroutes != now.state.reroutes;
        self.basis = Basis {
            last_nm: if is_rerouted { f64::INFINITY } else { before.last_nm },
            ..basis(now)
        };
        if self.basis.frequency_khz != now.state.clearance.frequency_khz {
            self.basis.frequency_khz = before.frequency_khz;
        }
        let cleared_ft = self.basis.cleared_ft;
        Some(match self.routine.occasion {
            Occasion::Fix if self.basis.next_fix != before.next_fix => {
                let ahead = now
                    .navigator
                    .fixes_ahead()
                    .next()
                    .filter(|(_, distance_nm)| *distance_nm > MIN_NM);
                ahead.map(|(id, _)| {
                    act.at(Trigger::BeforeFix {
                        fix: now.navigator.chart.fix(id).name.clone(),
                        distance_nm: 0.0,
                    })
                })
            }
            Occasion::Miles(_) if is_rerouted => None,
            Occasion::Miles(step_nm) if !is_awaiting_one && now.is_on_course() => {
                let distance_nm = (((now.to_go_nm() - MIN_NM) / step_nm).floor() * step_nm)
                    .min(self.basis.last_nm - step_nm);
                (distance_nm > 0.0).then_some(())?;
                self.basis.last_nm = distance_nm;
                Some(act.at(Trigger::ToGo { distance_nm }))
            }
            Occasion::Seconds(step_s) if !is_awaiting_one => Some(
                act.at(Trigger::At { time_s: ((now.time_s() + MIN_S) / step_s).ceil() * step_s }),
            ),
            Occasion::Levelling if cleared_ft != before.cleared_ft => {
                ((now.altitude_ft() - cleared_ft).abs() > MIN_FT)
                    .then(|| act.at(Trigger::Level { altitude_ft: cleared_ft }))
            }
            Occasion::Descending
                if cleared_ft < before.cleared_ft && cleared_ft < now.altitude_ft() - MIN_FT =>
            {
                Some(act.now())
            }
            Occasion::NewFrequency if self.basis.frequency_khz != before.frequency_khz => {
                Some(act.now())
            }
            _ => return None,
        })
    }
}

fn basis(now: &Now) -> Basis {
    Basis {
        cleared_ft: now.state.clearance.altitude_ft,
        frequency_khz: now.navigator.frequency_khz,
        next_fix: now.navigator.fixes_ahead().next().map(|(id, _)| id.0),
        reroutes: now.state.reroutes,
        last_nm: f64::INFINITY,
    }
}

impl Scene<'_> {
    /// Expects a standing order to be kept from now on.
    pub fn expect_always(&mut self, from: Station, routine: Routine) {
        let basis = Basis { next_fix: None, ..basis(&self.now()) };
        self.check.routines.push(RoutineInForce {
            routine,
            from,
            threat: self.threat,
            occasions: 0,
            basis,
        });
    }

    pub(super) fn keep_routines(&mut self) {
        if self.now().navigator.is_on_glide_path() && !self.check.routines.is_empty() {
            self.check.routines.clear();
            self.cancel_orders(|order| order.routine.is_some());
        }
        let mut routines = std::mem::take(&mut self.check.routines);
        for (place, standing) in routines.iter_mut().enumerate() {
            let is_awaited = move |order: &Order| order.routine == Some(place) && !order.is_due();
            let Some(next) =
                standing.next(&self.now(), self.check.state.orders.iter().any(is_awaited))
            else {
                continue;
            };
            self.cancel_orders(is_awaited);
            // A descent may be selected late in its own time, and only then does it begin.
            let extra_s = if standing.routine.occasion == Occasion::Descending {
                self.now().operator().instruction_s
            } else {
                0.0
            };
            if let Some(instruction) = next.filter(|_| standing.occasions < MAX_OCCASIONS) {
                standing.occasions += 1;
                self.on_behalf_of(standing.threat, |scene| {
                    scene.expect_for(Some(place), standing.from, instruction, extra_s)
                });
            }
        }
        self.check.routines = routines;
    }
}
