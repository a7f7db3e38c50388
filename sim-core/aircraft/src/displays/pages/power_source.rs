//! A generator, rectifier or battery, as the ELEC and APU pages show it: a box with a name and readings.

use std::fmt;

use crate::catalog::Control;
use crate::catalog::Position::Off;
use crate::catalog::markings::{
    NORMAL_BATTERY_A, NORMAL_DC_V, NORMAL_LOAD_PERCENT, NORMAL_RECTIFIER_A,
};
use crate::displays::entries::joined;
use crate::displays::{Limits, Reading, Scale};
use crate::systems::Aircraft;
use crate::systems::electrical::{Generator, NORMAL_AC_V, NORMAL_HZ, Source};
use crate::systems::parts::Side;

const LOAD: Scale = gauge("%", NORMAL_LOAD_PERCENT);
const AC_VOLTS: Scale = gauge("V", NORMAL_AC_V);
const HERTZ: Scale = gauge("HZ", NORMAL_HZ);
const DC_VOLTS: Scale = gauge("V", NORMAL_DC_V);
const RECTIFIER_CURRENT: Scale = gauge("A", NORMAL_RECTIFIER_A);
const BATTERY_CURRENT: Scale = gauge("A", NORMAL_BATTERY_A);

const fn gauge(unit: &'static str, normal: std::ops::RangeInclusive<f64>) -> Scale {
    Scale::new(1.0, unit).amber_unless(Limits::between(*normal.start(), *normal.end()))
}

#[derive(Debug, Clone, PartialEq)]
pub struct PowerSource {
    pub name: &'static str,
    pub state: SourceState,
}

#[derive(Debug, Clone, PartialEq)]
pub enum SourceState {
    /// Not called for, so only its name shows.
    Idle,
    SwitchedOff,
    /// Some of load, volts, hertz and amperes, in that order.
    Measured(Vec<Reading>),
}

impl PowerSource {
    pub(super) fn engine_generator(aircraft: &Aircraft, side: Side) -> Self {
        let is_on = aircraft.controls.is_on(side.pick(Control::GEN_1, Control::GEN_2));
        Self::generator(side.pick("GEN 1", "GEN 2"), aircraft.electrical.generator(side))
            .unless(!is_on, SourceState::SwitchedOff)
    }

    pub(super) fn apu_generator(aircraft: &Aircraft) -> Self {
        Self::generator("APU GEN", aircraft.electrical.apu_generator())
            .unless(!aircraft.controls.is_on(Control::APU_GEN), SourceState::SwitchedOff)
            .unless(!aircraft.controls.is_on(Control::APU_MASTER), SourceState::Idle)
    }

    pub(super) fn alternating(name: &'static str, volts: f64, hertz: f64) -> Self {
        Self::measured(name, vec![AC_VOLTS.read(volts), HERTZ.read(hertz)])
    }

    pub(super) fn rectifier(aircraft: &Aircraft, name: &'static str, rectifier: Source) -> Self {
        let volts = DC_VOLTS.read(aircraft.electrical.rectifier_potential_v(rectifier));
        let amperes = RECTIFIER_CURRENT.read(aircraft.electrical.rectifier_current_a(rectifier));
        Self::measured(name, vec![volts, amperes])
    }

    /// The current has no sign: an arrow beside the box tells which way it flows.
    pub(super) fn battery(aircraft: &Aircraft, side: Side) -> Self {
        let battery = aircraft.electrical.battery(side);
        let current = BATTERY_CURRENT.read(battery.current_a());
        let current = Reading { value: current.value.map(f64::abs), ..current };
        let is_off = aircraft.controls.is_at(side.pick(Control::BAT_1, Control::BAT_2), Off);
        Self::measured(
            side.pick("BAT 1", "BAT 2"),
            vec![DC_VOLTS.read(battery.potential_v()), current],
        )
        .unless(is_off, SourceState::SwitchedOff)
    }

    fn generator(name: &'static str, generator: &Generator) -> Self {
        let readings = vec![
            LOAD.read(generator.load_percent()),
            AC_VOLTS.read(generator.potential_v()),
            HERTZ.read(generator.frequency_hz()),
        ];
        Self::measured(name, readings)
    }

    fn measured(name: &'static str, readings: Vec<Reading>) -> Self {
        Self { name, state: SourceState::Measured(readings) }
    }

    pub(super) fn unless(self, applies: bool, state: SourceState) -> Self {
        if applies { Self { state, ..self } } else { self }
    }

    /// Whether its name is white, and not amber.
    pub fn is_normal(&self) -> bool {
        match &self.state {
            SourceState::Idle => true,
            SourceState::SwitchedOff => false,
            SourceState::Measured(readings) => readings.iter().all(|reading| reading.is_normal()),
        }
    }
}

impl fmt::Display for PowerSource {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.state {
            SourceState::Idle => formatter.write_str("not in use"),
            SourceState::SwitchedOff => formatter.write_str("OFF"),
            SourceState::Measured(readings) => {
                let has_load = readings.iter().any(|reading| reading.scale == LOAD);
                write!(
                    formatter,
                    "{}{}",
                    if has_load { "load " } else { "" },
                    joined(readings, ", ")
                )
            }
        }
    }
}
