//! What ATC does in every flight: the climb and the descent, a hold to lose height, and the clearances to approach and land.

use a320_aircraft::world::{JOINING_NM, Lateral};

use super::now::Now;
use super::orders::Order;
use super::scene::Scene;
use crate::line::flight::Papers;
use crate::line::instruction::{Act, Channel};
use crate::line::radio::Station::Atc;
use crate::line::speech::Message;
use crate::line::standards::LANDING_CLEARANCE_FT;

const APPROACH_CLEARANCE_NM: f64 = 30.0;
/// The steepest descent that is asked for on the way to level flight, which must begin this far out.
const MAX_DESCENT_FT_PER_NM: f64 = 300.0;
const LEVEL_BY_NM: f64 = 12.0;
/// A descent from higher up stops once on the way, at this height.
const STEP_HEIGHT_FT: f64 = 10_000.0;
const MIN_STEP_FT: f64 = 4000.0;
/// A fix that is closer than this, or behind, is left out when a flight rejoins its route.
const REJOIN_BEYOND_NM: f64 = 8.0;

impl Now<'_> {
    /// The lowest altitude that clears all the ground between here and the approach.
    pub fn lowest_ft(&self) -> f64 {
        let safe_ft = self.navigator.safe_altitude_ahead_ft(f64::INFINITY);
        let platform_ft = self.airport().platform_ft();
        if safe_ft > platform_ft { (safe_ft / 1000.0).ceil() * 1000.0 } else { platform_ft }
    }

    /// The next altitude of the descent, unless the flight is as low as it can go for now.
    pub fn next_step_ft(&self) -> Option<f64> {
        let (cleared_ft, lowest_ft) = (self.state.clearance.altitude_ft, self.lowest_ft());
        let step_ft = ((self.airport().platform_ft() + STEP_HEIGHT_FT) / 1000.0).round() * 1000.0;
        let next_ft =
            if cleared_ft >= step_ft + MIN_STEP_FT { step_ft.max(lowest_ft) } else { lowest_ft };
        (next_ft < cleared_ft).then_some(next_ft)
    }

    /// Whether the flight has still to be cleared up to its cruise.
    pub fn is_departing(&self) -> bool {
        let Papers { cleared_ft, cruise_ft, .. } = *self.flight.papers;
        let is_as_planned = self.state.reroutes == 0 && !self.state.is_free_to_descend;
        is_as_planned
            && self.state.clearance.altitude_ft == cleared_ft
            && cleared_ft < cruise_ft
            && self.to_descent_nm(cruise_ft) > 40.0
    }

    /// The fix to send a flight to that has been on a heading for this much longer.
    pub fn fix_to_rejoin(&self, after_nm: f64) -> String {
        let navigator = self.navigator;
        let mut fixes = navigator.route.iter().map(|id| navigator.chart.fix(*id));
        let ahead = fixes.find(|fix| {
            navigator.position.ahead_and_right_nm(navigator.heading_deg, fix.at).0
                > REJOIN_BEYOND_NM + after_nm
        });
        ahead
            .filter(|fix| fix.approach.is_none())
            .map_or(&self.runway().fix, |fix| &fix.name)
            .clone()
    }

    fn is_too_high(&self) -> bool {
        let room_ft = (self.to_go_nm() - LEVEL_BY_NM).max(0.0) * MAX_DESCENT_FT_PER_NM;
        self.altitude_ft() - self.airport().platform_ft() > room_ft + 200.0
    }
}

impl Scene<'_> {
    pub(super) fn control_traffic(&mut self) {
        let now = self.now();
        if !now.is_airborne() || now.state.has_touched_down {
            return;
        }
        if now.state.is_free_to_descend && now.state.is_free(Channel::Level) {
            let selected_ft = now.selected_ft();
            let clearance = &mut self.state().clearance;
            clearance.altitude_ft = clearance.altitude_ft.min(selected_ft);
        }
        self.control_altitude();
        self.control_approach();
    }

    fn control_altitude(&mut self) {
        let now = self.now();
        let clearance = &now.state.clearance;
        let is_making_for_it = now.making_for() == (clearance.airport, clearance.runway);
        if !now.state.is_free(Channel::Level) || !is_making_for_it || clearance.may_approach {
            return;
        }
        let (cleared_ft, cruise_ft) = (clearance.altitude_ft, now.flight.papers.cruise_ft);
        let is_nearly_level = (now.altitude_ft() - cleared_ft).abs() < 3000.0;
        let act = if cleared_ft < now.lowest_ft()
            && cleared_ft < now.safe_ahead_ft().max(now.airport().platform_ft())
        {
            Act::Climb(now.lowest_ft())
        } else if now.is_departing() && is_nearly_level {
            Act::Climb(cruise_ft)
        } else {
            let is_time = now.to_descent_nm(now.altitude_ft().min(cleared_ft)) <= 0.0;
            let has_arrived = now.altitude_ft() < cleared_ft + 3000.0;
            match now.next_step_ft() {
                Some(next_ft) if is_time && has_arrived => Act::Descend(next_ft),
                _ => return,
            }
        };
        self.instruct(Atc, [act.now()]);
    }

    fn control_approach(&mut self) {
        let now = self.now();
        let (clearance, report) = (&now.state.clearance, now.report().clone());
        if clearance.may_approach {
            let is_time =
                now.navigator.is_on_glide_path() && now.height_ft() < LANDING_CLEARANCE_FT;
            if is_time && !clearance.may_land && !now.state.is_landing_clearance_forgotten {
                self.clear_to_land();
            }
            return;
        }
        if !now.is_on_course() || !now.state.is_free(Channel::Route) || now.height_ft() < 1500.0 {
            return;
        }
        let is_at_platform = clearance.altitude_ft <= now.airport().platform_ft();
        if now.to_go_nm() <= APPROACH_CLEARANCE_NM && is_at_platform && !now.is_too_high() {
            self.cancel_speed();
            self.state().clearance.may_approach = true;
            self.say(Atc, Message::ClearedToApproach(report));
        } else if now.to_go_nm() <= JOINING_NM + 5.0 {
            // A descent that waits for a distance would never come in the hold.
            let is_to_come = |order: &Order| {
                !order.is_due() && order.instruction.act.channel() == Some(Channel::Level)
            };
            if let Some(order) = now.state.orders.iter().find(|order| is_to_come(order)) {
                self.say(Atc, Message::Cancelled(order.instruction.clone()));
                self.state().orders.retain(|order| !is_to_come(order));
            }
            self.instruct(Atc, [Act::Hold.now()]);
            let reroutes = self.state().reroutes;
            let is_low = |now: &Now| now.altitude_ft() < now.airport().platform_ft() + 1500.0;
            self.when(
                move |now| {
                    now.state.reroutes != reroutes || (is_low(now) && now.next_step_ft().is_none())
                },
                move |scene| {
                    if scene.state().reroutes == reroutes
                        && scene.state().clearance.lateral == Lateral::Hold
                    {
                        scene.instruct(Atc, [Act::LeaveHold.now()]);
                    }
                },
            );
        }
    }

    /// A closed airport clears nobody to land.
    pub(super) fn clear_to_land(&mut self) {
        let report = self.now().report().clone();
        if !report.is_closed {
            self.state().clearance.may_land = true;
            self.say(Atc, Message::ClearedToLand(report));
        }
    }

    /// Clears the flight to another airport or runway. `extra_s` is added to the time for turning towards it.
    pub fn reroute(&mut self, airport: usize, runway: usize, extra_s: f64) {
        self.cancel_orders(|order| {
            (!order.is_due() && order.routine.is_none())
                || matches!(order.instruction.act.channel(), Some(Channel::Route | Channel::Speed))
        });
        let flight = self.flight();
        let end = &flight.papers.airports[airport].runways[runway];
        self.check.state.rerouted_s = self.time_s();
        let state = self.state();
        state.reroutes += 1;
        state.reports[airport].in_use = end.number;
        let clearance = &mut state.clearance;
        (clearance.airport, clearance.runway, clearance.speed_kt) = (airport, runway, None);
        (clearance.may_approach, clearance.may_land) = (false, false);
        let report = state.reports[airport].clone();
        self.say(Atc, Message::Rerouted(end.fix.clone(), report));
        self.expect(Atc, Act::DirectTo(end.fix.clone()).now(), extra_s);
    }

    /// The loss of an engine or of cabin pressure leaves the altitude to the crew.
    pub fn allow_descent(&mut self) {
        self.cancel_speed();
        self.cancel_orders(|order| order.instruction.act.channel() == Some(Channel::Level));
        self.state().is_free_to_descend = true;
    }

    fn cancel_speed(&mut self) {
        self.cancel_orders(|order| order.instruction.act.channel() == Some(Channel::Speed));
        self.state().clearance.speed_kt = None;
    }
}
