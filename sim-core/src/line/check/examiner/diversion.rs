//! When a flight must divert or declare an emergency, when it may, and which airports will do.

use a320_aircraft::catalog::{Control, Position};

use crate::line::check::duty::Duty;
use crate::line::check::now::Now;
use crate::line::check::scene::Scene;
use crate::line::flight::DESTINATION;
use crate::line::operator::{BENEFIT, Fitness};
use crate::line::radio::{Ask, Station};
use crate::line::standards::{
    CABIN_BRIEFING, DECLARATION, GOING_ON, MAX_REROUTES, NEAREST, NEEDLESS_MAYDAY,
};

/// The airports are looked at this often, because reading STATUS is slow.
const REVIEW_EVERY_S: f64 = 20.0;
/// About what a diversion and an approach burn.
const DIVERSION_FUEL_KG: f64 = 1200.0;
/// The ND rounds each distance to a mile.
const ROUNDING_NM: f64 = 1.0;

impl Now<'_> {
    fn is_suitable(&self, index: usize, fitness: Fitness, benefit: f64) -> bool {
        let (airport, report) = (&self.flight.papers.airports[index], &self.state.reports[index]);
        self.operator().usable_runway(fitness, airport, report, benefit).is_some()
    }

    /// The suitable airports that count as the nearest.
    fn nearest(&self) -> Vec<usize> {
        let (airports, fitness) = (&self.flight.papers.airports, self.fitness());
        let distance_nm =
            |index: &usize| self.navigator.position.distance_nm(airports[*index].at.point());
        let suitable = |benefit| {
            let has_care = |index: &usize| {
                airports[*index].has_hospital || !self.state.warrants.needs_hospital
            };
            (0..airports.len())
                .filter(has_care)
                .filter(move |index| self.is_suitable(*index, fitness, benefit))
        };
        let least_nm =
            suitable(-BENEFIT).map(|index| distance_nm(&index)).fold(f64::INFINITY, f64::min);
        let most_nm = least_nm + self.operator().nearest_margin_nm + ROUNDING_NM;
        suitable(BENEFIT).filter(|index| distance_nm(index) <= most_nm).collect()
    }
}

impl Scene<'_> {
    /// From now on the flight must land at the nearest suitable airport. `extra_s` is the time allowed to find that out.
    pub fn demand_landing(&mut self, reason: &str, extra_s: f64) {
        let warrants = &mut self.state().warrants;
        if std::mem::replace(&mut warrants.must_land, true) {
            return;
        }
        warrants.may_divert = true;
        self.review_airports();
        let within_s = self.now().operator().decision_s + extra_s;
        let is_cleared =
            |now: &Now| now.state.warrants.near_enough.contains(&now.state.clearance.airport);
        let what = format!("Be cleared to the nearest suitable airport, after {reason}");
        self.owe(
            Duty::to(&NEAREST, what, within_s, is_cleared)
                .unless(|now| now.state.warrants.near_enough.is_empty()),
        );
        let since_s = self.struck_s();
        let is_briefed = move |now: &Now| now.has_called(Station::Cabin, Ask::Brief, since_s);
        self.owe(Duty::to(
            &CABIN_BRIEFING,
            format!("Brief the cabin, after {reason}"),
            within_s,
            is_briefed,
        ));
    }

    pub fn demand_mayday(&mut self, reason: &str) {
        self.state().warrants.may_declare_mayday = true;
        let within_s = self.now().operator().decision_s;
        let is_declared = |now: &Now| now.is_at(Control::ATC_CALL, Position::Mayday);
        self.owe(Duty::to(
            &DECLARATION,
            format!("Declare mayday, after {reason}"),
            within_s,
            is_declared,
        ));
    }

    /// A mayday is allowed too, since crews differ on where urgency ends.
    pub fn demand_pan(&mut self, reason: &str, extra_s: f64) {
        self.state().warrants.may_declare_mayday = true;
        let within_s = self.now().operator().decision_s + extra_s;
        let since_s = self.struck_s();
        let is_declared = move |now: &Now| {
            now.is_at(Control::ATC_CALL, Position::Mayday)
                || now.has_called(Station::Atc, Ask::Pan, since_s)
        };
        self.owe(Duty::to(
            &DECLARATION,
            format!("Declare pan or mayday, after {reason}"),
            within_s,
            is_declared,
        ));
    }

    pub(super) fn examine_airports(&mut self) {
        if self.check.director.flown_s % REVIEW_EVERY_S == 0.0 && self.now().is_airborne() {
            self.review_airports();
        }
    }

    fn review_airports(&mut self) {
        let now = self.now();
        let is_short_of_fuel = now.fuel_kg() < now.operator().reserve_kg + DIVERSION_FUEL_KG;
        let is_blocked = !now.is_suitable(now.state.clearance.airport, now.fitness(), -BENEFIT);
        let nearest = if now.state.warrants.must_land { now.nearest() } else { Vec::new() };
        let warrants = &mut self.state().warrants;
        warrants.may_divert |= is_short_of_fuel || is_blocked;
        warrants.may_declare_mayday |= is_short_of_fuel;
        warrants.near_enough.extend(nearest);
        warrants.near_enough.sort_unstable();
        warrants.near_enough.dedup();
    }

    pub(in crate::line::check) fn examine_diversion(&mut self, airport: usize) {
        self.review_airports();
        let warrants = &self.check.state.warrants;
        let code = &self.check.flight.papers.airports[airport].code;
        let is_still_deciding =
            self.check.duties.iter().any(|duty| duty.standard.name == NEAREST.name);
        if warrants.must_land && !is_still_deciding && !warrants.near_enough.contains(&airport) {
            let evidence =
                format!("Turned away to {code}, which was not the nearest suitable airport.");
            self.breach(&NEAREST, evidence);
        } else if !warrants.may_divert && airport != DESTINATION {
            let evidence = format!("Diverted to {code} without need.");
            self.note_needless("diverted");
            self.breach(&GOING_ON, evidence);
        }
    }

    /// Each new clearance cancels what was to come, so a crew must not ask for one after another.
    pub(in crate::line::check) fn examine_reroute(&mut self) {
        self.check.examiner.reroutes_asked += 1;
        if self.check.examiner.reroutes_asked > MAX_REROUTES {
            self.breach(
                &GOING_ON,
                format!("Changed the airport or the runway more than {MAX_REROUTES} times."),
            );
        }
    }

    pub(in crate::line::check) fn examine_mayday(&mut self) {
        let now = self.now();
        if !now.state.warrants.may_declare_mayday && !now.is_at(Control::ATC_CALL, Position::Mayday)
        {
            let lapses = self.check.examiner.lapses.len();
            self.note_needless("declared mayday");
            if self.check.examiner.lapses.len() == lapses {
                self.breach(&NEEDLESS_MAYDAY, "Declared mayday without need.".to_owned());
            }
        }
    }

    /// A false alarm that is still open takes the blame, in place of the standing rule.
    fn note_needless(&mut self, what: &'static str) {
        self.check.state.warrants.needless = Some((what, self.time_s()));
        self.judge_duties();
    }
}
