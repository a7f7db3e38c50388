//! The emergency generator, a hydraulic motor on the blue circuit.

use super::Inputs;
use super::generator::{NOMINAL_AC_V, NOMINAL_HZ};
use crate::catalog::{Control, Failure};
use crate::systems::parts::{Hysteresis, Tick, Timer};

const GOVERNED_RPM: f64 = 12_000.0;
const OUTPUT_FROM_RPM: f64 = 10_000.0;
/// With the run-up, this makes the 8 s usually quoted from the loss of AC to coupling.
const RAT_TRAVEL_S: f64 = 2.5;
const RUN_UP_RPM_PER_S: f64 = OUTPUT_FROM_RPM / 5.5;
/// Blue pressure at which the motor stalls, and at which it starts.
const MOTOR_PSI: (f64, f64) = (1000.0, 1450.0);

#[derive(Debug, Clone, Default)]
pub(crate) struct EmergencyGenerator {
    is_selected_by_hand: bool,
    is_commanded: bool,
    commanded: Timer,
    has_pressure: Hysteresis,
    speed_rpm: f64,
    has_output: bool,
}

impl EmergencyGenerator {
    pub(super) fn update(
        &mut self,
        tick: &Tick,
        inputs: &Inputs,
        is_emergency: bool,
        has_solenoid_power: bool,
    ) {
        let is_pressed = tick.is_pressed(Control::EMER_ELEC_MAN_ON) && has_solenoid_power;
        self.is_selected_by_hand =
            is_pressed || (self.is_selected_by_hand && inputs.is_above_100_kt());
        self.is_commanded = self.is_selected_by_hand
            || (is_emergency && !tick.has_failed(Failure::EMER_GEN_AUTO_START));

        let is_valve_open =
            self.commanded.update(tick, self.is_commanded).has_reached(RAT_TRAVEL_S);
        let has_pressure =
            self.has_pressure.update(inputs.blue_pressure_psi, MOTOR_PSI.0, MOTOR_PSI.1);
        let is_driven = is_valve_open && has_pressure && inputs.is_above_100_kt();
        self.speed_rpm =
            tick.ramp(self.speed_rpm, if is_driven { GOVERNED_RPM } else { 0.0 }, RUN_UP_RPM_PER_S);
        self.has_output =
            is_driven && self.speed_rpm >= OUTPUT_FROM_RPM && !tick.has_failed(Failure::EMER_GEN);
    }

    pub(super) fn is_selected_by_hand(&self) -> bool {
        self.is_selected_by_hand
    }

    pub(super) fn is_commanded(&self) -> bool {
        self.is_commanded
    }

    pub(crate) fn has_output(&self) -> bool {
        self.has_output
    }

    pub(crate) fn potential_v(&self) -> f64 {
        NOMINAL_AC_V * f64::from(self.has_output)
    }

    pub(crate) fn frequency_hz(&self) -> f64 {
        NOMINAL_HZ * f64::from(self.has_output)
    }
}
