//! Where a built-in crew lands, and how: STATUS, the weather, and the choice of an airport.

use a320_aircraft::displays::Display;
use a320_aircraft::displays::pages::Page;
use a320_aircraft::ecam::Status;

use super::agenda::Job;
use super::{Crew, figure};
use crate::line::airport::AirportReport;
use crate::line::flight::{DESTINATION, Papers};
use crate::line::operator::{Fitness, Operator, figure_on, landing_flaps, needs_gravity_extension};
use crate::line::radio::Station::{Atc, Cabin};
use crate::line::radio::{Ask, MAX_REPORTS};

/// A report that is older than this is asked for again before a diversion.
const STALE_S: f64 = 150.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    None,
    /// It must land at the nearest suitable airport.
    Urgent,
    Distress,
}

#[derive(Debug)]
pub struct Plan {
    pub airport: usize,
    pub approach_kt: f64,
    pub landing_flaps: usize,
    pub needs_gravity_extension: bool,
    pub has_lost_autobrake: bool,
    pub has_lost_anti_skid: bool,
    pub needs_hospital: bool,
    pub is_avoiding_storm: bool,
    urgency: Urgency,
    fitness: Fitness,
    /// The latest report of each airport, with when it was heard.
    reports: Vec<Option<(AirportReport, f64)>>,
}

impl Plan {
    pub fn new(papers: &Papers, operator: &Operator) -> Self {
        Self {
            airport: DESTINATION,
            approach_kt: 140.0,
            landing_flaps: 4,
            needs_gravity_extension: false,
            has_lost_autobrake: false,
            has_lost_anti_skid: false,
            needs_hospital: false,
            is_avoiding_storm: false,
            urgency: Urgency::None,
            fitness: Fitness::of(&Status::default(), &papers.technical_log, operator),
            reports: vec![None; papers.airports.len()],
        }
    }
}

impl Crew<'_> {
    pub(super) fn read_status(&mut self) {
        let Some(Page::Status(status)) = self.seat.page(Display::Status) else { return };
        let has_lost = |name: &str| status.inoperative.iter().any(|line| line.contains(name));
        let plan = &mut self.plan;
        plan.approach_kt = figure_on(&status, "VAPP").unwrap_or(140.0);
        plan.landing_flaps = landing_flaps(&status).map_or(4, |lever| lever as usize);
        plan.needs_gravity_extension = needs_gravity_extension(&status);
        (plan.has_lost_autobrake, plan.has_lost_anti_skid) =
            (has_lost("AUTO BRK") || has_lost("NORM BRK"), has_lost("ANTI SKID"));
        plan.fitness = Fitness::of(&status, &self.papers.technical_log, &self.operator);
        if let Some((report, _)) = self.plan.reports[self.plan.airport].clone() {
            self.check_airport(&report);
        }
    }

    pub(super) fn declare(&mut self, urgency: Urgency) {
        let (before, within_s) = (self.plan.urgency, self.operator.decision_s);
        if urgency <= before || !self.habits.reads_manual {
            return;
        }
        self.plan.urgency = urgency;
        let ask = if urgency == Urgency::Distress { Ask::Mayday } else { Ask::Pan };
        self.soon(Job::Call(Atc, ask, None), within_s * 0.4);
        if before == Urgency::None {
            self.later(Job::ChooseAirport, 45.0, within_s * 0.25);
            self.soon(Job::Call(Cabin, Ask::Brief, None), within_s * 0.6);
        }
    }

    pub(super) fn learn(&mut self, report: AirportReport) {
        let Some(index) = self.papers.airport_coded(&report.code) else { return };
        if index == self.plan.airport {
            self.check_airport(&report);
        }
        self.plan.reports[index] = Some((report, self.seat.time_s()));
    }

    pub(super) fn is_usable(&self, number: u8, report: &AirportReport) -> bool {
        let airport = &self.papers.airports[self.plan.airport];
        let place =
            airport.runway_numbered(number).map(|runway| (airport, &airport.runways[runway]));
        place.is_some_and(|place| {
            self.operator.objection(self.plan.fitness, place, report, 0.0).is_none()
        })
    }

    fn check_airport(&mut self, report: &AirportReport) {
        if !self.habits.reads_manual || self.is_usable(report.in_use, report) {
            return;
        }
        let airport = &self.papers.airports[self.plan.airport];
        match self.operator.usable_runway(self.plan.fitness, airport, report, 0.0) {
            Some(runway) => self.soon(
                Job::Call(Atc, Ask::Runway, Some(airport.runways[runway].number.to_string())),
                60.0,
            ),
            None => self.soon(Job::ChooseAirport, 90.0),
        }
    }

    /// Takes one step, which is one call, and puts the next on the agenda.
    pub(super) fn choose_airport(&mut self) {
        self.read_status();
        self.agenda.drop_all(|job| *job == Job::ChooseAirport);
        let Some(map) = self.map() else { return };
        let (papers, time_s) = (self.papers.clone(), self.seat.time_s());
        let places = map
            .airfields
            .iter()
            .filter_map(|(code, far)| Some((papers.airport_coded(code)?, figure(*far))));
        let candidates: Vec<_> = places
            .filter(|(index, _)| papers.airports[*index].has_hospital || !self.plan.needs_hospital)
            .collect();
        let report_of = |index: usize| {
            self.plan.reports[index].as_ref().filter(|(_, heard_s)| time_s - heard_s < STALE_S)
        };
        let is_suitable = |index: usize| {
            report_of(index).is_some_and(|(report, _)| {
                self.operator
                    .usable_runway(self.plan.fitness, &papers.airports[index], report, 0.0)
                    .is_some()
            })
        };
        let Some(&(nearest, least_nm)) =
            candidates.iter().find(|(index, _)| is_suitable(*index) || report_of(*index).is_none())
        else {
            return;
        };
        if report_of(nearest).is_none() {
            let unknown = candidates
                .iter()
                .filter(|(index, _)| report_of(*index).is_none())
                .take(MAX_REPORTS);
            let codes: Vec<&str> =
                unknown.map(|(index, _)| papers.airports[*index].code.as_str()).collect();
            self.seat.radio(Atc, Ask::Weather, Some(&codes.join(" ")));
            return self.soon(Job::ChooseAirport, 40.0);
        }
        let most_nm = least_nm + self.operator.nearest_margin_nm - 3.0;
        let near: Vec<usize> = candidates
            .iter()
            .filter(|(index, far_nm)| *far_nm <= most_nm && is_suitable(*index))
            .map(|place| place.0)
            .collect();
        let can_stay = if self.plan.urgency == Urgency::None {
            is_suitable(self.plan.airport)
        } else {
            near.contains(&self.plan.airport)
        };
        let chosen = near.last().copied().filter(|_| self.habits.goes_furthest).unwrap_or(nearest);
        if !can_stay {
            self.seat.radio(Atc, Ask::Divert, Some(&papers.airports[chosen].code));
        }
    }
}
