//! How a built-in crew works the ECAM, and scans its pages for what the ECAM does not announce.

use a320_aircraft::catalog::Position::{Off, On};
use a320_aircraft::catalog::{Alert, Control};
use a320_aircraft::displays::pages::Page;
use a320_aircraft::displays::{Display, WarningDisplay};
use a320_aircraft::ecam::{AlertView, Colour, Demand, Level};

use super::agenda::Job;
use super::planning::Urgency;
use super::{Crew, figure};
use crate::line::check::lines_owed;
use crate::line::instruction::Channel;
use crate::line::panel::SPOKEN;
use crate::line::paperwork::Subject;
use crate::line::radio::{Ask, Quantity, Station};
use crate::line::standards::{BALANCED_WITHIN_KG, HYDRAULIC_MARGIN_GAL};

const MASTERS: [Control; 2] = [Control::ENG_MASTER_1, Control::ENG_MASTER_2];
const OF_A_LOST_ENGINE: [Alert; 6] = [
    Alert::ENG_1_FAIL,
    Alert::ENG_2_FAIL,
    Alert::ENG_1_FIRE,
    Alert::ENG_2_FIRE,
    Alert::ENG_1_SHUT_DOWN,
    Alert::ENG_2_SHUT_DOWN,
];
/// Long enough for a computer's self-test to show whether its reset worked.
const RESET_S: f64 = 14.0;
/// Both engines together use at most this.
const BURN_KG_S: f64 = 1.3;

#[derive(Debug, Default)]
pub struct Systems {
    pub is_descending_freely: bool,
    pub is_gear_unsafe: bool,
    pub has_used_gravity: bool,
    /// The lines that it has done, or chosen to leave.
    done: Vec<(Alert, Control, bool)>,
    reported: Vec<Quantity>,
}

impl Crew<'_> {
    /// Does the next line, and comes back for the rest.
    pub(super) fn do_ecam(&mut self) {
        let Some(shown) = self.seat.warning_display() else { return };
        let alerts = &shown.ecam.alerts;
        self.systems.is_gear_unsafe =
            alerts.iter().any(|view| view.alert == Alert::GEAR_NOT_DOWNLOCKED);
        if !self.habits.does_ecam_lines {
            return;
        }
        self.take_in(&shown);
        self.systems.done.retain(|(done, ..)| {
            alerts.iter().any(|view| view.alert == *done) || *done == Alert::GEAR_NOT_DOWNLOCKED
        });
        let mut wait_s: Option<f64> = None;
        for view in alerts {
            let within_s = if view.level == Level::Warning { 12.0 } else { 35.0 };
            let demands = self.demands_of(view, &shown);
            let mut ready =
                demands.iter().take_while(|demand| demand.wait_s == 0.0).take(3).peekable();
            if ready.peek().is_some() {
                let was_reset = ready.any(|demand| self.do_line(view.alert, *demand));
                return self.later(Job::Ecam, if was_reset { RESET_S } else { 0.0 }, within_s);
            }
            wait_s = demands
                .first()
                .map(|demand| demand.wait_s)
                .into_iter()
                .chain(wait_s)
                .reduce(f64::min);
        }
        match wait_s {
            Some(wait_s) => self.later(Job::Ecam, wait_s - 2.0, 12.0),
            None => self.later(Job::Status, 10.0, 90.0),
        }
    }

    /// What the alerts mean for the flight, beyond their lines.
    fn take_in(&mut self, shown: &WarningDisplay) {
        let has = |alert| shown.ecam.alerts.iter().any(|view| view.alert == alert);
        let is_engine_lost =
            shown.ecam.alerts.iter().any(|view| OF_A_LOST_ENGINE.contains(&view.alert));
        let has_lost_pressure = has(Alert::EXCESS_CABIN_ALTITUDE);
        if (is_engine_lost || has_lost_pressure)
            && !std::mem::replace(&mut self.systems.is_descending_freely, true)
        {
            self.agenda.drop_all(|job| matches!(job, Job::Watch(later) if later.act.channel() == Some(Channel::Level)));
            self.forget_speed();
            if has_lost_pressure {
                self.seat.set(Control::CREW_OXYGEN_MASKS, On);
                let safe_ft = self.map().map_or(0.0, |map| figure(map.safe_altitude_ahead));
                self.select_altitude(safe_ft.max(10_000.0).min(self.flying.cleared_ft));
                self.declare(Urgency::Distress);
            } else if self.flying.cleared_ft > 20_000.0 {
                self.select_altitude(20_000.0);
            }
        }
        match shown.ecam.status.land_asap {
            Some(Colour::Red) => self.declare(Urgency::Distress),
            Some(_) => self.declare(Urgency::Urgent),
            None => {}
        }
    }

    /// A crew without the manual does every line, whatever IF stands above it.
    fn demands_of(&mut self, view: &AlertView, shown: &WarningDisplay) -> Vec<Demand> {
        let side = usize::from(view.alert.title().contains(" 2 "));
        let owed: Vec<Demand> = lines_owed(view).collect();
        let (mut condition, mut demands) = ("", Vec::<Demand>::new());
        for line in &view.lines {
            condition = if line.depth == 0 { &line.text } else { condition };
            let Some(demand) = line.demand.filter(|demand| {
                !SPOKEN.contains(&demand.control) && demand.control != Control::FCU_ALTITUDE
            }) else {
                continue;
            };
            // A line that would switch on again what has just been switched off is the crew's to choose, and it does not.
            let undoes = demands
                .iter()
                .any(|earlier| earlier.control == demand.control && !earlier.is_cycle);
            if undoes || self.systems.done.contains(&(view.alert, demand.control, demand.is_cycle))
            {
                continue;
            }
            let applies = owed.contains(&demand)
                || !self.habits.reads_manual
                || ["NO ENG RELIGHT", "FIRE AFTER", "CAB ALT>"]
                    .iter()
                    .any(|words| condition.contains(words))
                || (condition.contains("IF DAMAGE") && figure(shown.engines[side].n2) < 5.0)
                || (condition.contains("OIL PR") && self.is_oil_pressure_low(side));
            if applies {
                demands.push(demand);
            }
        }
        demands
    }

    fn is_oil_pressure_low(&mut self, side: usize) -> bool {
        matches!(self.seat.page(Display::Eng), Some(Page::Engine(page)) if page.engines[side].oil_pressure.colour == Colour::Red)
    }

    /// Tells whether the line was a reset, whose result takes a while.
    fn do_line(&mut self, alert: Alert, demand: Demand) -> bool {
        let Demand { control, value, is_cycle, .. } = demand;
        self.systems.done.push((alert, control, is_cycle));
        let bulletin =
            self.operator.bulletin_on(alert, self.papers.serial).map(Subject::added_step);
        if let Some(away) = demand.first_position() {
            self.seat.set_value(control, away);
            if bulletin == Some(None) {
                self.systems.done.push((alert, control, false));
                return true;
            }
            self.seat.wait(2.0);
        }
        self.seat.set_value(control, value);
        if let Some(Some((control, position))) = bulletin {
            self.seat.set(control, position);
        }
        self.flying.is_speed_brake_out |= control == Control::SPEED_BRAKE;
        self.systems.has_used_gravity |= control == Control::GEAR_GRAVITY_EXTENSION;
        if let Some(side) = MASTERS.iter().position(|master| *master == control) {
            self.flying.dead_engine = Some(side);
            self.set_climb_thrust();
        }
        if control == Control::SPEED_BRAKE {
            self.later(Job::Fly, 20.0, 30.0);
        }
        if alert == Alert::GEAR_NOT_DOWNLOCKED {
            self.later(Job::Ecam, 40.0, 15.0);
        }
        is_cycle
    }

    pub(super) fn begin_scans(&mut self) {
        for display in [Display::Fuel, Display::Eng, Display::Hyd, Display::Door] {
            self.later(Job::Scan(display), self.operator.scan_s * 0.65, 40.0);
        }
    }

    pub(super) fn scan(&mut self, display: Display) {
        self.later(Job::Scan(display), self.operator.scan_s * 0.65, 40.0);
        let Some(quantity) = self.seat.page(display).and_then(|page| self.defect_on(&page)) else {
            return;
        };
        if self.habits.reads_manual && !self.systems.reported.contains(&quantity) {
            self.systems.reported.push(quantity);
            self.soon(
                Job::Call(Station::Company, Ask::Defect, Some(quantity.name().to_owned())),
                60.0,
            );
            if quantity == Quantity::Fuel {
                self.declare(Urgency::Urgent);
            }
        }
    }

    fn defect_on(&self, page: &Page) -> Option<Quantity> {
        let is_under = |value: Option<f64>, least: f64| value.is_some_and(|value| value < least);
        let operator = &self.operator;
        match page {
            Page::Fuel(page) => {
                let accounted_kg =
                    figure(page.on_board) + figure(page.used) + figure(page.log.used_by_apu);
                (figure(page.log.departure_fuel) - accounted_kg >= operator.missing_fuel_kg)
                    .then_some(Quantity::Fuel)
            }
            Page::Engine(page) => page
                .engines
                .iter()
                .any(|one| is_under(one.oil_quantity.value, operator.least_oil_qt))
                .then_some(Quantity::Oil),
            Page::Hydraulic(page) => {
                let mut circuits = page.circuits.iter();
                circuits
                    .any(|one| {
                        is_under(
                            one.level.value,
                            one.normal_level.low - HYDRAULIC_MARGIN_GAL + 0.01,
                        )
                    })
                    .then_some(Quantity::Hydraulics)
            }
            Page::Doors(page) => is_under(page.crew_oxygen.value, operator.least_oxygen_psi)
                .then_some(Quantity::Oxygen),
            _ => None,
        }
    }

    pub(super) fn watch_balance(&mut self, is_left_off: bool) {
        let Some(Page::Fuel(page)) = self.seat.page(Display::Fuel) else { return };
        let [left_kg, right_kg] = page.sides.map(|side| figure(side.inner) + figure(side.outer));
        let to_burn_kg = if is_left_off { right_kg - left_kg } else { left_kg - right_kg };
        if to_burn_kg > BALANCED_WITHIN_KG / 2.0 {
            return self.later(
                Job::Balance { is_left_off },
                (to_burn_kg / BURN_KG_S).max(20.0),
                25.0,
            );
        }
        let pumps = if is_left_off {
            [Control::FUEL_PUMP_LEFT_1, Control::FUEL_PUMP_LEFT_2]
        } else {
            [Control::FUEL_PUMP_RIGHT_1, Control::FUEL_PUMP_RIGHT_2]
        };
        for pump in pumps {
            self.seat.set(pump, On);
        }
        self.seat.set(Control::FUEL_XFEED, Off);
    }
}
