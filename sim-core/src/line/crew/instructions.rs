//! How a built-in crew carries out an instruction: now, when its moment comes, or not at all.

use a320_aircraft::catalog::{Control, Position};
use a320_aircraft::displays::Map;
use a320_aircraft::world::Lateral;

use super::agenda::Job;
use super::flying::SLOWING_FT;
use super::{Crew, Memory, figure, miles_a_second, to_go_nm};
use crate::line::instruction::{Act, Channel, EARLY_KG, Instruction, Occasion, Trigger};
use crate::line::operator::Operator;
use crate::line::panel::Knob;
use crate::line::radio::{Ask, Station};

/// It acts within this share of the tolerance for being early.
const EARLINESS: f64 = 0.7;
/// The fastest that the aircraft is taken to descend between two looks, and how much faster than now it may use fuel.
const DESCENT_FT_S: f64 = 60.0;
const BURN_MARGIN_KG_S: f64 = 0.8;
const NOT_SOON_S: f64 = 240.0;
const RECKONED_FOR_S: f64 = 22.0;
/// After a turn begins, the distance does not fall at the ground speed for this long.
const TURN_S: f64 = 150.0;

impl Crew<'_> {
    pub(super) fn take_instruction(&mut self, instruction: Instruction) {
        let is_essential = instruction.when.is_none()
            && matches!(instruction.act.channel(), Some(Channel::Level | Channel::Route));
        match instruction.when {
            _ if self.habits.memory == Memory::Essentials && !is_essential => {}
            Some(_) => self.soon(Job::Watch(instruction), 40.0),
            None if self.habits.reads_manual => {
                self.soon(Job::Consider(instruction.act), self.operator.instruction_s - 20.0)
            }
            None => self.fall_due(instruction.act, false),
        }
    }

    pub(super) fn consider(&mut self, act: Act) {
        let is_forbidden = match act {
            Act::Climb(altitude_ft) => {
                self.papers.ceiling_ft().is_some_and(|most_ft| altitude_ft > most_ft)
            }
            Act::Descend(altitude_ft) if altitude_ft < 12_000.0 => {
                self.map().is_some_and(|map| altitude_ft < figure(map.safe_altitude_ahead))
            }
            Act::Speed(speed_kt) => self.papers.most_kt().is_some_and(|most_kt| speed_kt > most_kt),
            _ => false,
        };
        if is_forbidden {
            self.soon(Job::Call(Station::Atc, Ask::Unable, None), self.operator.call_s - 25.0);
        } else {
            self.obey(act);
        }
    }

    /// A switch whose moment has come goes before anything that would hold it up.
    pub(super) fn fall_due(&mut self, act: Act, was_foreseen: bool) {
        let within_s = match (was_foreseen, act.is_a_call()) {
            (false, false) => self.operator.instruction_s - 20.0,
            (false, true) => self.operator.call_s - 20.0,
            (true, false) => -120.0,
            (true, true) => self.operator.moment_call_s - 50.0,
        };
        self.soon(Job::Obey(act), within_s);
    }

    pub(super) fn obey(&mut self, act: Act) {
        match &act {
            Act::Descend(altitude_ft)
                if self.systems.is_descending_freely && *altitude_ft >= self.flying.cleared_ft =>
            {
                return;
            }
            Act::Climb(altitude_ft) | Act::Descend(altitude_ft) => {
                self.select_altitude(*altitude_ft)
            }
            Act::Speed(speed_kt) => {
                self.flying.ordered_kt = Some(*speed_kt);
                self.select_speed(*speed_kt);
            }
            Act::OwnSpeed => self.flying.ordered_kt = None,
            Act::Heading(heading_deg) => self.seat.turn(Knob::Heading, heading_deg),
            Act::DirectTo(fix) => self.seat.turn(Knob::DirectTo, fix),
            Act::Hold => self.seat.turn(Knob::Hold, "ON"),
            Act::LeaveHold => self.seat.turn(Knob::Hold, "OFF"),
            Act::Squawk(code) => self.seat.turn(Knob::Squawk, format!("{code:04}")),
            Act::Contact(khz) => {
                self.seat.turn(Knob::Frequency, f64::from(*khz) / 1000.0);
                self.mark_occasion(Occasion::NewFrequency);
            }
            Act::Set(control, position) => self.seat.set(*control, *position),
            Act::Report(station) => self.seat.radio(*station, Ask::Report, None),
            Act::SeatCabinCrew => self.seat.radio(Station::Cabin, Ask::Sit, None),
            Act::ReportFuel => {
                let fuel_kg = self
                    .seat
                    .warning_display()
                    .map_or(0.0, |shown| figure(shown.fuel_on_board))
                    .to_string();
                self.seat.radio(Station::Company, Ask::Fuel, Some(&fuel_kg));
            }
        }
        if act.channel() == Some(Channel::Route) {
            (self.map, self.flying.turned_s) = (None, self.seat.time_s());
            if matches!(act, Act::DirectTo(_)) {
                self.plan_along_new_route();
            }
            self.look_again(
                |trigger| matches!(trigger, Trigger::ToGo { .. } | Trigger::BeforeFix { .. }),
                0.0,
            );
        }
        if matches!(act.channel(), Some(Channel::Route | Channel::Speed)) {
            self.later(Job::Fly, 10.0, 30.0);
        }
    }

    pub(super) fn select_altitude(&mut self, altitude_ft: f64) {
        let before_ft = std::mem::replace(&mut self.flying.cleared_ft, altitude_ft);
        self.seat.set_value(Control::FCU_ALTITUDE, altitude_ft);
        if altitude_ft < before_ft {
            self.mark_occasion(Occasion::Descending);
        }
        if altitude_ft != before_ft {
            self.mark_occasion(Occasion::Levelling);
        }
        self.look_again(|trigger| matches!(trigger, Trigger::Passing { .. }), 5.0);
        if altitude_ft < self.operator.speed_limit_below_ft + SLOWING_FT / 2.0 {
            self.soon(Job::Fly, 25.0);
        }
    }

    fn look_again(&mut self, has_changed: fn(&Trigger) -> bool, after_s: f64) {
        let is_affected = |job: &Job| match job {
            Job::Watch(Instruction { when: Some(trigger), .. })
            | Job::WatchToSet(trigger, _)
            | Job::Keep(_, trigger) => has_changed(trigger),
            _ => false,
        };
        self.agenda.hurry(is_affected, self.seat.time_s() + after_s);
    }

    pub(super) fn watch(&mut self, instruction: Instruction) {
        match instruction.when.as_ref().and_then(|trigger| self.time_until_s(trigger)) {
            Some(wait_s) => self.later(Job::Watch(instruction), wait_s, 6.0),
            None => self.fall_due(instruction.act, true),
        }
    }

    pub(super) fn watch_to_set(
        &mut self,
        trigger: Trigger,
        settings: &'static [(Control, Position)],
    ) {
        match self.time_until_s(&trigger) {
            Some(wait_s) => self.later(Job::WatchToSet(trigger, settings), wait_s, 6.0),
            None => {
                settings.iter().for_each(|(control, position)| self.seat.set(*control, *position))
            }
        }
    }

    /// The latest map, and the miles flown since. On a steady course that saves a look.
    fn reckon(&mut self) -> Option<(Map, f64)> {
        let time_s = self.seat.time_s();
        let is_steady = |(map, seen_s): &&(Map, f64)| {
            map.lateral == Lateral::Route
                && time_s - seen_s <= RECKONED_FOR_S
                && seen_s - self.flying.turned_s > TURN_S
        };
        match self.map.as_ref().filter(is_steady) {
            Some((map, seen_s)) => Some((map.clone(), (time_s - seen_s) * miles_a_second(map))),
            None => self.map().map(|map| (map, 0.0)),
        }
    }

    /// How long it is safe to look away for, or `None` once the moment has come.
    pub(super) fn time_until_s(&mut self, trigger: &Trigger) -> Option<f64> {
        let Operator { early_s, early_nm, early_ft, .. } = self.operator;
        let (left, early, rate) = match trigger {
            Trigger::At { time_s } => (time_s - self.seat.time_s(), early_s, 1.0),
            Trigger::Passing { altitude_ft }
                if self.flying.cleared_ft >= altitude_ft + early_ft =>
            {
                return Some(f64::INFINITY);
            }
            Trigger::Passing { altitude_ft } => {
                let Some(shown) = self.flight_display() else { return Some(10.0) };
                (
                    figure(shown.altitude) - altitude_ft,
                    early_ft,
                    (-figure(shown.vertical_speed) / 60.0 * 1.2).max(DESCENT_FT_S),
                )
            }
            Trigger::Level { altitude_ft } => {
                let Some(shown) = self.flight_display() else { return Some(10.0) };
                let rate_ft_s =
                    (figure(shown.vertical_speed).abs() / 60.0 * 1.3).max(DESCENT_FT_S * 0.8);
                ((figure(shown.altitude) - altitude_ft).abs(), early_ft, rate_ft_s)
            }
            Trigger::FuelDownTo { fuel_kg } => {
                let Some(shown) = self.seat.warning_display() else { return Some(10.0) };
                let flow_kg_s =
                    shown.engines.iter().map(|engine| figure(engine.fuel_flow)).sum::<f64>()
                        / 3600.0;
                (figure(shown.fuel_on_board) - fuel_kg, EARLY_KG, flow_kg_s + BURN_MARGIN_KG_S)
            }
            Trigger::ToGo { distance_nm } | Trigger::BeforeFix { distance_nm, .. } => {
                let Some((map, flown_nm)) = self.reckon() else { return Some(10.0) };
                let far_nm = match trigger {
                    Trigger::BeforeFix { fix, .. } => {
                        figure(map.fixes.iter().find(|ahead| ahead.1 == *fix)?.2)
                    }
                    _ => to_go_nm(&map),
                };
                (far_nm - flown_nm - distance_nm, early_nm, miles_a_second(&map) * 1.15)
            }
        };
        let wait_s = ((left - early * EARLINESS / 2.0) / rate - 2.0).max(2.0);
        (left > early * EARLINESS).then_some(if matches!(trigger, Trigger::At { .. }) {
            wait_s
        } else {
            wait_s.min(NOT_SOON_S)
        })
    }
}
