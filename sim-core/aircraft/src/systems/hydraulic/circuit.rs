//! One circuit: its name, and the fluid in its reservoir, accumulator and actuators.

use super::Inputs;
use super::flow::{Flows, OperatingPoint, PRESSURE_PSI, PRIORITY_VALVE, STORED_GAL};
use super::reservoir::Reservoir;
use crate::catalog::{Control, Failure};
use crate::systems::parts::{Hysteresis, Side, Tick, Timer};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Circuit {
    Green,
    Blue,
    Yellow,
}

impl Circuit {
    pub(crate) const ALL: [Self; 3] = [Self::Green, Self::Blue, Self::Yellow];

    pub(crate) fn pick<T>(self, green: T, blue: T, yellow: T) -> T {
        match self {
            Self::Green => green,
            Self::Blue => blue,
            Self::Yellow => yellow,
        }
    }

    pub(crate) fn of_engine(side: Side) -> Self {
        side.pick(Self::Green, Self::Yellow)
    }

    /// The engine whose pump feeds it.
    pub(crate) fn engine(self) -> Option<Side> {
        self.pick(Some(Side::Left), None, Some(Side::Right))
    }

    pub(crate) fn name(self) -> &'static str {
        self.pick("GREEN", "BLUE", "YELLOW")
    }

    pub(crate) fn letter(self) -> char {
        self.pick('G', 'B', 'Y')
    }

    pub(super) fn leak_measurement_pushbutton(self) -> Control {
        self.pick(
            Control::HYD_LEAK_MEASUREMENT_G,
            Control::HYD_LEAK_MEASUREMENT_B,
            Control::HYD_LEAK_MEASUREMENT_Y,
        )
    }
}

/// The pressure switch opens at the first figure and closes at the second. FlyByWire and FlightGear agree on both.
pub(super) const PRESSURE_SWITCH_PSI: (f64, f64) = (1450.0, 1750.0);
/// The share of the return flow that a leaking return line loses. From FlyByWire.
const RETURN_LEAK_SHARE: f64 = 0.1;
const ACTUATOR_FILL_GAL_S: f64 = 0.3;
/// Brings a reservoir to its overheat switch in about a minute.
const FAULTY_HEATING_C_S: f64 = 0.8;
/// The faulty part cools while its circuit is shut down, and needs this long under pressure before it heats the fluid
/// again. Our estimate.
const FAULTY_PART_WARMS_S: f64 = 60.0;

#[derive(Debug, Clone)]
pub(super) struct Pipework {
    circuit: Circuit,
    pub reservoir: Reservoir,
    pub is_leak_measurement_valve_open: bool,
    pressurized: Timer,
    point: OperatingPoint,
    pressure_psi: f64,
    stored_gal: f64,
    in_actuators_gal: f64,
    used_gal_s: f64,
    pressure_switch: Hysteresis,
}

impl Pipework {
    pub(super) fn new(circuit: Circuit) -> Self {
        Self {
            circuit,
            reservoir: Reservoir::filled(circuit),
            pressurized: Timer::default(),
            is_leak_measurement_valve_open: true,
            point: OperatingPoint::default(),
            pressure_psi: 0.0,
            stored_gal: 0.0,
            in_actuators_gal: 0.0,
            used_gal_s: 0.0,
            pressure_switch: Hysteresis::default(),
        }
    }

    /// Moves fluid between reservoir and accumulator for one tick.
    pub(super) fn settle(&mut self, tick: &Tick, flows: &Flows) -> OperatingPoint {
        self.point = flows.balance(self.stored_gal, tick.dt_s);
        self.stored_gal += self.reservoir.draw(STORED_GAL.at(self.point) - self.stored_gal);
        self.pressure_psi = PRESSURE_PSI.at(self.point);
        self.used_gal_s = flows.used_gal_s(self.point);
        self.pressure_switch.update(
            self.pressure_psi,
            PRESSURE_SWITCH_PSI.0,
            PRESSURE_SWITCH_PSI.1,
        );
        self.point
    }

    /// Actuators take fluid, and give it back, only under pressure.
    pub(super) fn fill_actuators(&mut self, tick: &Tick, wanted_gal: f64) {
        if self.is_pressurized() && wanted_gal != self.in_actuators_gal {
            let next_gal = tick.ramp(self.in_actuators_gal, wanted_gal, ACTUATOR_FILL_GAL_S);
            self.in_actuators_gal += self.reservoir.draw(next_gal - self.in_actuators_gal);
        }
    }

    pub(super) fn update_reservoir(&mut self, tick: &Tick, inputs: &Inputs, heating_c_s: f64) {
        let return_leak = self.circuit.pick(
            Failure::HYD_RESERVOIR_RETURN_LEAK_GREEN,
            Failure::HYD_RESERVOIR_RETURN_LEAK_BLUE,
            Failure::HYD_RESERVOIR_RETURN_LEAK_YELLOW,
        );
        if tick.has_failed(return_leak) {
            self.reservoir.spill(RETURN_LEAK_SHARE * self.used_gal_s * tick.dt_s);
        }
        let overheat = self.circuit.pick(
            Failure::HYD_RESERVOIR_OVERHEAT_GREEN,
            Failure::HYD_RESERVOIR_OVERHEAT_BLUE,
            Failure::HYD_RESERVOIR_OVERHEAT_YELLOW,
        );
        let is_pressurized = self.is_pressurized();
        let is_warm =
            self.pressurized.update(tick, is_pressurized).has_reached(FAULTY_PART_WARMS_S);
        let runs_hot = tick.has_failed(overheat) && is_warm;
        self.reservoir.update(tick, inputs, heating_c_s + FAULTY_HEATING_C_S * f64::from(runs_hot));
    }

    pub(super) fn pressure_psi(&self) -> f64 {
        self.pressure_psi
    }

    pub(super) fn is_pressurized(&self) -> bool {
        self.pressure_switch.is_closed()
    }

    pub(super) fn priority_valve_opening(&self) -> f64 {
        PRIORITY_VALVE.at(self.point)
    }

    pub(super) fn used_gal_s(&self) -> f64 {
        self.used_gal_s
    }

    pub(super) fn fluid_gal(&self) -> f64 {
        self.reservoir.level_gal() + self.stored_gal + self.in_actuators_gal
    }
}
