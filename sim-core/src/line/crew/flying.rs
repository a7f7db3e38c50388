//! Normal flying: the take-off, the speed, the approach and the go-around. Every built-in crew does these alike.

use a320_aircraft::catalog::Control;
use a320_aircraft::catalog::Position::{
    Arm, Cl, Down, Mct, Med, Off, On, Ret, Start, Toga, Turn, Up,
};
use a320_aircraft::displays::{FlightDisplay, Map};
use a320_aircraft::world::Lateral;

use super::agenda::Job;
use super::{Crew, figure, miles_a_second, to_go_nm};
use crate::line::flight::Papers;
use crate::line::instruction::Trigger;
use crate::line::paperwork::Defect;
use crate::line::radio::{Ask, Station};

const LEVERS: [Control; 2] = [Control::THRUST_LEVER_1, Control::THRUST_LEVER_2];
/// The speed under which the flaps lever may go to 1, 2, 3 and FULL.
const FLAP_LIMITS_KT: [f64; 4] = [224.0, 195.0, 181.0, 173.0];
const FIRST_FLAPS_NM: f64 = 21.0;
const LANDING_FLAPS_NM: f64 = 11.5;
const PREPARE_CABIN_NM: f64 = 85.0;
/// It begins to slow this far above a speed limit's altitude, and this far before a notice's distance.
pub const SLOWING_FT: f64 = 4000.0;
const SLOWING_NM: f64 = 17.0;
const DESCENT_FT_S: f64 = 55.0;
const MAX_UNWATCHED_S: f64 = 280.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    OnTheRunway,
    /// From the take-off or a go-around until the aircraft is clean.
    ClimbingAway,
    EnRoute,
    Landed,
}

#[derive(Debug)]
pub struct Flying {
    pub phase: Phase,
    pub cleared_ft: f64,
    pub ordered_kt: Option<f64>,
    /// When it last began a turn.
    pub turned_s: f64,
    pub is_cleared_to_approach: bool,
    pub is_cleared_to_land: bool,
    pub is_in_turbulence: bool,
    pub is_speed_brake_out: bool,
    /// The side of an engine that has been shut down.
    pub dead_engine: Option<usize>,
    selected_kt: f64,
    flaps: usize,
    is_gear_down: bool,
    is_gear_stuck_down: bool,
    has_full_thrust: bool,
    is_cabin_prepared: bool,
    has_engaged_autopilot: bool,
}

impl Flying {
    pub fn new(papers: &Papers) -> Self {
        Self {
            phase: Phase::EnRoute,
            cleared_ft: papers.cleared_ft,
            ordered_kt: None,
            turned_s: 0.0,
            is_cleared_to_approach: false,
            is_cleared_to_land: false,
            is_in_turbulence: false,
            is_speed_brake_out: false,
            dead_engine: None,
            selected_kt: 0.0,
            flaps: 0,
            is_gear_down: false,
            is_gear_stuck_down: false,
            has_full_thrust: false,
            is_cabin_prepared: false,
            has_engaged_autopilot: true,
        }
    }
}

impl Crew<'_> {
    pub(super) fn begin(&mut self) {
        self.seat.set(Control::SEAT_BELTS, On);
        if self.flight_display().is_some_and(|shown| figure(shown.speed) < 60.0) {
            (self.flying.phase, self.flying.flaps, self.flying.is_gear_down) =
                (Phase::OnTheRunway, 1, true);
            self.flying.has_engaged_autopilot = false;
            self.seat.set(Control::PARK_BRAKE, Off);
            self.set_toga();
        }
        self.soon(Job::Fly, 10.0);
        if self.habits.scans {
            self.begin_scans();
        }
        if self.habits.reads_manual {
            self.take_in_technical_log();
        }
    }

    fn take_in_technical_log(&mut self) {
        let papers = self.papers.clone();
        for defect in &papers.technical_log {
            self.routines.extend(defect.routines());
            let job = match *defect {
                Defect::ApuForLanding { from_ft } => Job::WatchToSet(
                    Trigger::Passing { altitude_ft: from_ft },
                    &[(Control::APU_MASTER, On), (Control::APU_START, Start)],
                ),
                Defect::HandFlown { to_go_nm } => Job::WatchToSet(
                    Trigger::ToGo { distance_nm: to_go_nm },
                    &[(Control::AUTOPILOT, Off)],
                ),
                _ => continue,
            };
            self.later(job, 60.0, 30.0);
        }
    }

    pub(super) fn fly(&mut self) {
        let next_s = match self.flying.phase {
            Phase::OnTheRunway | Phase::Landed => return,
            Phase::ClimbingAway => self.flight_display().map(|shown| self.climb_away(&shown)),
            Phase::EnRoute => self
                .map()
                .zip(self.flight_display())
                .map(|(map, shown)| self.fly_en_route(&map, &shown)),
        };
        self.later(Job::Fly, next_s.unwrap_or(20.0), 15.0);
    }

    pub(super) fn go_around(&mut self) {
        self.set_toga();
        self.leave_approach();
    }

    /// The approach is over, and the aircraft is to be cleaned up.
    pub(super) fn leave_approach(&mut self) {
        (self.flying.is_cleared_to_approach, self.flying.is_cleared_to_land) = (false, false);
        if self.flying.flaps > 0 && self.flying.phase == Phase::EnRoute {
            self.flying.phase = Phase::ClimbingAway;
        }
        self.soon(Job::Fly, 5.0);
    }

    /// The first officer has called the gate.
    pub(super) fn check_gate(&mut self) {
        if self.systems.is_gear_unsafe {
            self.do_ecam();
        }
        if self.systems.is_gear_unsafe {
            return self.go_around();
        }
        if self.habits.reads_manual && !self.flying.is_cleared_to_land {
            self.soon(Job::Call(Station::Atc, Ask::Landing, None), 10.0);
        }
    }

    pub(super) fn select_speed(&mut self, speed_kt: f64) {
        if self.flying.selected_kt != speed_kt {
            self.flying.selected_kt = speed_kt;
            self.seat.set_value(Control::FCU_SPEED, speed_kt);
        }
    }

    pub(super) fn set_climb_thrust(&mut self) {
        let position = if self.flying.dead_engine.is_some() { Mct } else { Cl };
        for lever in self.live_levers() {
            self.seat.set(lever, position);
        }
    }

    fn live_levers(&self) -> Vec<Control> {
        (0..2)
            .filter(|side| Some(*side) != self.flying.dead_engine)
            .map(|side| LEVERS[side])
            .collect()
    }

    fn set_toga(&mut self) {
        for lever in self.live_levers() {
            self.seat.set(lever, Toga);
        }
        self.flying.has_full_thrust = true;
    }

    fn set_flaps(&mut self, flaps: usize) {
        self.flying.flaps = flaps;
        self.seat.set_value(Control::FLAPS_LEVER, flaps as f64);
    }

    /// These return how long the flying can then be left alone.
    fn climb_away(&mut self, shown: &FlightDisplay) -> f64 {
        let (speed_kt, height_ft) =
            (figure(shown.speed), shown.radio_height.map_or(f64::INFINITY, figure));
        if self.flying.flaps == 4 {
            self.set_flaps(3);
        }
        let is_stuck = self.flying.is_gear_stuck_down
            || self.systems.is_gear_unsafe
            || self.systems.has_used_gravity;
        if self.flying.is_gear_down && !is_stuck && figure(shown.vertical_speed) >= 0.0 {
            self.flying.is_gear_down = false;
            self.seat.set(Control::GEAR_LEVER, Up);
        }
        if height_ft < 1500.0 {
            return ((1500.0 - height_ft) / 50.0).max(6.0);
        }
        if std::mem::take(&mut self.flying.has_full_thrust) {
            self.set_climb_thrust();
            if !std::mem::replace(&mut self.flying.has_engaged_autopilot, true) {
                self.seat.set(Control::AUTOPILOT, On);
            }
        }
        self.select_speed(200.0);
        match self.flying.flaps {
            2.. if speed_kt > 155.0 => self.set_flaps(1),
            1 if speed_kt > 188.0 => self.set_flaps(0),
            0 => self.flying.phase = Phase::EnRoute,
            _ => {}
        }
        if self.flying.flaps == 0 { 8.0 } else { 14.0 }
    }

    fn fly_en_route(&mut self, map: &Map, shown: &FlightDisplay) -> f64 {
        let (to_go_nm, altitude_ft) = (to_go_nm(map), figure(shown.altitude));
        if !self.flying.is_cabin_prepared && to_go_nm < PREPARE_CABIN_NM {
            self.flying.is_cabin_prepared = true;
            self.soon(Job::Call(Station::Cabin, Ask::Prepare, None), 200.0);
        }
        if self.flying.is_speed_brake_out && altitude_ft < 15_500.0 {
            self.flying.is_speed_brake_out = false;
            self.seat.set(Control::SPEED_BRAKE, Ret);
        }
        if self.flying.is_cleared_to_approach
            && map.lateral == Lateral::Route
            && to_go_nm <= FIRST_FLAPS_NM
        {
            return self.fly_approach(map, figure(shown.speed));
        }

        let limit_ft = self.operator.speed_limit_below_ft;
        let is_going_low = self.flying.cleared_ft < limit_ft + SLOWING_FT / 2.0;
        let is_low = altitude_ft < limit_ft + if is_going_low { SLOWING_FT } else { 0.0 };
        let notice = self.papers.airports[self.plan.airport]
            .arrival_speed()
            .filter(|_| self.habits.reads_manual);
        let limits = [
            Some(self.flying.ordered_kt.unwrap_or(self.habits.cruise_kt)),
            self.papers.most_kt().filter(|_| self.habits.reads_manual),
            self.flying.is_in_turbulence.then_some(self.operator.turbulence_kt),
            is_low.then_some(self.operator.speed_limit_kt),
            notice
                .filter(|(_, from_nm)| to_go_nm < from_nm + SLOWING_NM)
                .map(|(most_kt, _)| most_kt),
            (self.flying.is_gear_down || self.flying.flaps > 0).then_some(200.0),
        ];
        self.select_speed(limits.into_iter().flatten().fold(f64::INFINITY, f64::min));

        let marks_nm = [
            Some(PREPARE_CABIN_NM),
            notice.map(|(_, from_nm)| from_nm + SLOWING_NM),
            Some(FIRST_FLAPS_NM),
        ];
        let to_marks_s = marks_nm
            .into_iter()
            .flatten()
            .filter(|mark_nm| *mark_nm < to_go_nm)
            .map(|mark_nm| (to_go_nm - mark_nm) / miles_a_second(map));
        let to_low_s =
            (is_going_low && !is_low).then(|| (altitude_ft - limit_ft - SLOWING_FT) / DESCENT_FT_S);
        let to_high_s = (is_low && !is_going_low).then_some(60.0);
        let to_level_s = self.flying.is_speed_brake_out.then(|| (altitude_ft - 15_000.0) / 110.0);
        let next_s = to_marks_s
            .chain(to_low_s)
            .chain(to_high_s)
            .chain(to_level_s)
            .fold(MAX_UNWATCHED_S, f64::min);
        next_s.max(if map.lateral == Lateral::Route { 10.0 } else { 40.0 }) + 2.0
    }

    fn fly_approach(&mut self, map: &Map, speed_kt: f64) -> f64 {
        let is_final = to_go_nm(map) <= LANDING_FLAPS_NM || map.is_on_glide_path;
        self.select_speed(if is_final { self.plan.approach_kt } else { 180.0 });
        if is_final && !self.flying.is_gear_down {
            self.lower_gear();
        }
        let wanted = if is_final { self.plan.landing_flaps } else { 1 };
        while self.flying.flaps < wanted && speed_kt < FLAP_LIMITS_KT[self.flying.flaps] {
            self.set_flaps(self.flying.flaps + 1);
        }
        match (self.flying.flaps < wanted, is_final) {
            (true, _) => 12.0,
            (false, true) => MAX_UNWATCHED_S,
            (false, false) => (to_go_nm(map) - LANDING_FLAPS_NM) / miles_a_second(map) + 4.0,
        }
    }

    fn lower_gear(&mut self) {
        self.flying.is_gear_down = true;
        if self.plan.needs_gravity_extension {
            self.flying.is_gear_stuck_down = true;
            self.seat.set(Control::GEAR_GRAVITY_EXTENSION, Turn);
        }
        self.seat.set(Control::GEAR_LEVER, Down);
        self.seat.set(Control::GROUND_SPOILERS, Arm);
        let is_forbidden =
            self.habits.reads_manual && self.papers.technical_log.contains(&Defect::NoAutobrake);
        if is_forbidden || self.plan.has_lost_autobrake {
            self.seat.set_value(
                Control::BRAKE_PEDALS,
                if self.plan.has_lost_anti_skid { 40.0 } else { 100.0 },
            );
        } else {
            self.seat.set(Control::AUTOBRAKE, Med);
        }
    }
}
