//! The ram air turbine, whose pump feeds the blue circuit.

use super::Inputs;
use crate::catalog::{Control, Failure};
use crate::systems::electrical::Bus;
use crate::systems::parts::{Curve, Tick};

#[derive(Debug, Clone, Default)]
pub(crate) struct RamAirTurbine {
    is_released: bool,
    /// 0 is stowed and 1 is out.
    position: f64,
    rpm: f64,
    capacity_gal_s: f64,
}

/// Between FlyByWire's 1 s and FlightGear's 2.5 s.
const TRAVEL_S: f64 = 2.0;
/// The speed is governed from 125 kt, the limit of the later model of turbine. The turbine has stalled by 100 kt.
const RPM_BY_AIRSPEED_KT: Curve = Curve(&[(100.0, 0.0), (125.0, 4800.0), (320.0, 6250.0)]);
/// FlyByWire's 1.15 cubic inches a turn.
const GAL_S_PER_RPM: f64 = 1.15 / 231.0 / 60.0;

impl RamAirTurbine {
    pub(super) fn update(&mut self, tick: &Tick, inputs: &Inputs) {
        // Each solenoid is on its own battery. Only a mechanic can stow the turbine again.
        self.is_released |= (tick.is_pressed(Control::HYD_RAT_MAN_ON)
            && inputs.buses.has(Bus::DcHot1))
            || (inputs.commands_rat_extension && inputs.buses.has(Bus::DcHot2));
        if self.is_released {
            self.position = tick.ramp(self.position, 1.0, 1.0 / TRAVEL_S);
            self.rpm = RPM_BY_AIRSPEED_KT.at(inputs.airspeed_kt) * f64::from(self.is_extended());
            let is_pumping = !tick.has_failed(Failure::HYD_RAT);
            self.capacity_gal_s = self.rpm * GAL_S_PER_RPM * f64::from(is_pumping);
        }
    }

    pub(super) fn capacity_gal_s(&self) -> f64 {
        self.capacity_gal_s
    }

    pub(crate) fn position(&self) -> f64 {
        self.position
    }

    pub(super) fn is_extended(&self) -> bool {
        self.position >= 1.0
    }

    pub(crate) fn rpm(&self) -> f64 {
        self.rpm
    }

    /// Whether its control box senses that it turns without pumping.
    pub(crate) fn has_fault(&self) -> bool {
        self.rpm > 0.0 && self.capacity_gal_s == 0.0
    }
}
