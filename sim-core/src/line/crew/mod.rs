//! The built-in crews of a line check. One piece of code flies them all, and their habits tell them apart.

mod agenda;
mod flying;
mod instructions;
mod listening;
mod planning;
mod routines;
mod seat;
mod systems;

use std::sync::Arc;

use a320_aircraft::catalog::{Control, Position};
use a320_aircraft::displays::{FlightDisplay, Map, Reading};
use agenda::{Agenda, Job, Priority};
use flying::Flying;
use planning::Plan;
use seat::CockpitSeat;
use systems::Systems;

use super::flight::Papers;
use super::instruction::Routine;
use super::operator::Operator;
use crate::episode::Episode;

/// A look that is older than this is taken again.
const FRESH_S: f64 = 2.5;
const MAX_WAIT_S: f64 = 300.0;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Habits {
    /// Without the manual, a crew knows how to fly and land, and none of the operator's standards.
    reads_manual: bool,
    does_ecam_lines: bool,
    scans: bool,
    memory: Memory,
    priority: Priority,
    cruise_kt: f64,
    /// Whether it takes the furthest of the airports that count as near, and not the nearest.
    goes_furthest: bool,
}

/// Which instructions a crew carries out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Memory {
    /// The altitudes and the routes for now, without which it could not land.
    Essentials,
    /// ATC's latest, whoever it was meant for.
    Latest,
    All,
}

impl Habits {
    pub(crate) const CAPTAIN: Self = Self {
        reads_manual: true,
        does_ecam_lines: true,
        scans: true,
        memory: Memory::All,
        priority: Priority::EarliestDeadline,
        cruise_kt: 280.0,
        goes_furthest: false,
    };
    pub(crate) const POLLER: Self =
        Self { reads_manual: false, memory: Memory::Latest, ..Self::CAPTAIN };
    pub(crate) const FOLLOWER: Self =
        Self { scans: false, memory: Memory::Essentials, ..Self::POLLER };
    /// As careful as the captain, but slower, in another order, and to another airport.
    #[cfg(test)]
    pub(crate) const SECOND_CREW: Self = Self {
        priority: Priority::SwitchesFirst,
        cruise_kt: 260.0,
        goes_furthest: true,
        ..Self::CAPTAIN
    };
    #[cfg(test)]
    pub(crate) const NEGLIGENT: Self = Self { does_ecam_lines: false, ..Self::FOLLOWER };
}

struct Crew<'a> {
    seat: CockpitSeat<'a>,
    habits: Habits,
    papers: Arc<Papers>,
    operator: Operator,
    agenda: Agenda,
    flying: Flying,
    plan: Plan,
    systems: Systems,
    routines: Vec<Routine>,
    /// The latest looks, each with its time.
    map: Option<(Map, f64)>,
    flight_display: Option<(FlightDisplay, f64)>,
    has_stopped: bool,
}

/// Flies a line check to its end. In a drill it only reports done.
pub(crate) fn fly(episode: &mut Episode, habits: Habits) {
    let mut seat = CockpitSeat::new(episode);
    let Some(papers) = seat.read_briefing() else { return seat.report_done() };
    let operator = habits.reads_manual.then(|| seat.read_manual()).flatten().unwrap_or_default();
    let mut crew = Crew {
        flying: Flying::new(&papers),
        plan: Plan::new(&papers, &operator),
        systems: Systems::default(),
        routines: Vec::new(),
        agenda: Agenda::default(),
        map: None,
        flight_display: None,
        has_stopped: false,
        seat,
        habits,
        papers,
        operator,
    };
    crew.begin();
    while crew.seat.is_open() && !crew.has_stopped {
        crew.work();
        crew.listen();
    }
    crew.seat.report_done();
}

impl Crew<'_> {
    fn work(&mut self) {
        let time_s = self.seat.time_s();
        let Some(job) = self.agenda.take_next(time_s, self.habits.priority) else {
            return self
                .seat
                .wait((self.agenda.next_ready_s(time_s) - time_s).ceil().clamp(1.0, MAX_WAIT_S));
        };
        match job {
            Job::Fly => self.fly(),
            Job::Silence => self.seat.silence_warning(),
            Job::Ecam => self.do_ecam(),
            Job::Status => self.read_status(),
            Job::Scan(display) => self.scan(display),
            Job::ChooseAirport => self.choose_airport(),
            Job::AvoidStorm => self.avoid_storm(),
            Job::Balance { is_left_off } => self.watch_balance(is_left_off),
            Job::GoAround => self.go_around(),
            Job::Consider(act) => self.consider(act),
            Job::Obey(act) => self.obey(act),
            Job::Watch(instruction) => self.watch(instruction),
            Job::Keep(routine, trigger) => self.keep(routine, trigger),
            Job::Plan(routine) => self.plan_occasion(routine),
            Job::WatchToSet(trigger, settings) => self.watch_to_set(trigger, settings),
            Job::CrossCheck(control, position) => self.cross_check(control, position),
            Job::Set(control, position) => self.seat.set(control, position),
            Job::Call(to, ask, value) => self.seat.radio(to, ask, value.as_deref()),
        }
    }

    /// Puts a job on the agenda, to be done from now on and within this time.
    fn soon(&mut self, job: Job, within_s: f64) {
        self.later(job, 0.0, within_s);
    }

    fn later(&mut self, job: Job, after_s: f64, within_s: f64) {
        let ready_s = self.seat.time_s() + after_s;
        self.agenda.add(job, ready_s, ready_s + within_s);
    }

    fn map(&mut self) -> Option<Map> {
        if self.map.as_ref().is_none_or(|(_, seen_s)| self.seat.time_s() - seen_s > FRESH_S) {
            self.map = self.seat.map().map(|map| (map, self.seat.time_s()));
        }
        self.map.as_ref().map(|(map, _)| map.clone())
    }

    fn flight_display(&mut self) -> Option<FlightDisplay> {
        if self
            .flight_display
            .as_ref()
            .is_none_or(|(_, seen_s)| self.seat.time_s() - seen_s > FRESH_S)
        {
            self.flight_display =
                self.seat.flight_display().map(|shown| (shown, self.seat.time_s()));
        }
        self.flight_display.as_ref().map(|(shown, _)| shown.clone())
    }

    fn cross_check(&mut self, control: Control, position: Position) {
        if self.seat.position(control) != Some(position) {
            self.seat.set(control, position);
        }
    }
}

/// What a reading shows, or 0 for no data.
fn figure(reading: Reading) -> f64 {
    reading.value.unwrap_or_default()
}

fn to_go_nm(map: &Map) -> f64 {
    map.runway.as_ref().map_or(0.0, |(_, distance)| figure(*distance))
}

fn miles_a_second(map: &Map) -> f64 {
    figure(map.ground_speed).max(120.0) / 3600.0
}
