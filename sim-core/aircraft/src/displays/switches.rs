//! The lit words on pushbuttons, the lamps that have no button, and the batteries' voltmeters.

use super::pages::wheels::LegState;
use super::{Cockpit, Modes, Reading, Scale};
use crate::catalog::Position::{Alerted, Off};
use crate::catalog::{Control, ControlKind, Group};
use crate::ecam::Colour;
use crate::sim::Variable;
use crate::systems::Aircraft;
use crate::systems::electrical::Bus;
use crate::systems::gear::Leg;
use crate::systems::parts::Side;

const VOLTMETER: Scale = Scale::new(0.1, "V");

/// A word that can light up. Cyan stands for the panels' blue.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Legend {
    pub word: &'static str,
    pub colour: Colour,
    pub is_lit: bool,
    /// It only repeats the position of its button, as OFF does.
    pub is_selection: bool,
}

/// Legends with no button behind them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lamp {
    LeftGear,
    NoseGear,
    RightGear,
    /// The autobrake is slowing the aircraft.
    Deceleration,
    /// An ADIRU runs on a battery.
    AdirsOnBattery,
}

impl Cockpit<'_> {
    /// Every legend on a control, lit or not: those that a system lights, then the one for its position.
    pub fn legends(self, control: Control) -> Vec<Legend> {
        // The ground power unit feeds its own AVAIL light.
        let has_power = has_lamps(self.aircraft) || control == Control::EXT_PWR;
        let sensed = control.spec().lights.iter().map(|(word, variable)| {
            let is_on = Variable::named(variable).is_ok_and(|on| on.read(self.aircraft) != 0.0);
            legend(word, colour_on(control, word), has_power && is_on)
        });
        let selection = selection_shown(control).and_then(|value| {
            let word = control.position_name(value)?;
            let is_lit = has_lamps(self.aircraft) && self.aircraft.controls.value(control) == value;
            Some(Legend { is_selection: true, ..legend(word, colour_on(control, word), is_lit) })
        });
        sensed.chain(selection).collect()
    }

    /// Whether the green bars of the AP or the A/THR button are lit. They show what is engaged, not what was asked for.
    pub fn is_engaged(self, control: Control) -> Option<bool> {
        let modes = || Modes::sense(self.aircraft);
        match control {
            Control::AUTOPILOT => Some(self.is_fcu_lit() && modes().is_autopilot_engaged),
            Control::AUTOTHRUST => Some(self.is_fcu_lit() && modes().is_autothrust_engaged),
            _ => None,
        }
    }

    pub fn lamp(self, lamp: Lamp) -> Vec<Legend> {
        let aircraft = self.aircraft;
        let light = |word, colour, is_on| legend(word, colour, is_on && has_lamps(aircraft));
        // The gear's lights are wired to LGCIU 1 alone.
        let gear = |leg| {
            let has_data = aircraft.gear.is_lgciu_working(Side::Left);
            let is_unlocked = LegState::sense(aircraft, Side::Left, leg).disagrees(aircraft);
            vec![
                light("UNLK", Colour::Red, is_unlocked),
                light("DOWN", Colour::Green, has_data && aircraft.gear.is_downlocked(leg)),
            ]
        };
        let brakes = &aircraft.brakes;
        match lamp {
            Lamp::LeftGear => gear(Leg::Left),
            Lamp::NoseGear => gear(Leg::Nose),
            Lamp::RightGear => gear(Leg::Right),
            Lamp::Deceleration => {
                let is_slowing = brakes.autobrake.is_braking() && brakes.deceleration_m_s2() > 0.0;
                vec![light("DECEL", Colour::Green, is_slowing)]
            }
            Lamp::AdirsOnBattery => {
                vec![light("ON BAT", Colour::Amber, aircraft.adirs.is_on_battery())]
            }
        }
    }

    /// Each is fed by its own battery, so they work in a dark cockpit.
    pub fn voltmeters(self) -> [Reading; 2] {
        Side::BOTH.map(|side| VOLTMETER.read(self.aircraft.electrical.battery(side).potential_v()))
    }
}

/// Whether the lights on the panels have power.
pub(crate) fn has_lamps(aircraft: &Aircraft) -> bool {
    let electrical = &aircraft.electrical;
    electrical.has_main_ac()
        || electrical.is_powered(Bus::DcEss)
        || electrical.is_powered(Bus::AcEss)
}

fn legend(word: &'static str, colour: Colour, is_lit: bool) -> Legend {
    Legend { word, colour, is_lit, is_selection: false }
}

/// The position in which a pushbutton lights up: the one that it does not have in a normal flight.
fn selection_shown(control: Control) -> Option<f64> {
    let spec = control.spec();
    match control {
        Control::CABIN_CALL => Some(control.value_of(Alerted)),
        Control::BAT_1 | Control::BAT_2 => Some(control.value_of(Off)),
        _ if spec.name.starts_with("fuel_pump") => Some(control.value_of(Off)),
        _ if spec.kind != ControlKind::Pushbutton => None,
        _ if matches!(control.group(), Group::Fire | Group::Flight) => None,
        _ => spec.positions.iter().map(|position| position.0).find(|value| *value != spec.parked),
    }
}

/// Red asks for action at once, amber is a fault, blue is in temporary use, and white is out of its normal position.
fn colour_on(control: Control, word: &str) -> Colour {
    match (control, word) {
        (Control::EMER_ELEC_MAN_ON, "FAULT") => Colour::Red,
        (Control::GEN_1_LINE, "SMOKE") => Colour::Amber,
        (Control::FUEL_XFEED | Control::RAM_AIR | Control::DITCHING, "ON") => Colour::White,
        (_, "FIRE" | "SMOKE") => Colour::Red,
        (_, "FAULT" | "DISCH" | "HOT") => Colour::Amber,
        (_, "AVAIL" | "OPEN") => Colour::Green,
        (_, "ON") => Colour::Cyan,
        _ => Colour::White,
    }
}
