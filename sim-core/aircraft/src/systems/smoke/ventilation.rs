//! The avionics blower and extract fan, their skin valves, and the cabin fans.

use super::Inputs;
use crate::catalog::Position::Auto;
use crate::catalog::{Control, Failure};
use crate::systems::electrical::Bus;
use crate::systems::parts::{Pair, Side, Tick};

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Ventilation {
    pub blower: Fan,
    pub extract: Fan,
    pub cabin_fans: Pair<Fan>,
    is_open_circuit: bool,
    is_venting_overboard: bool,
    are_avionics_cooled: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Fan {
    is_running: bool,
    has_fault: bool,
    is_available: bool,
}

/// Our estimate of the skin temperature above which, on the ground, outside air cools the bay.
pub(super) const OPEN_CIRCUIT_ABOVE_C: f64 = 12.0;

impl Ventilation {
    pub(super) fn update(&mut self, tick: &Tick, inputs: &Inputs) {
        let fan = |bus, failure, is_wanted: bool| {
            let (is_powered, has_failed) = (inputs.buses.has(bus), tick.has_failed(failure));
            let is_available = is_powered && !has_failed;
            Fan {
                is_running: is_available && is_wanted,
                has_fault: is_powered && has_failed,
                is_available,
            }
        };
        let is_blower_auto = tick.is_at(Control::VENT_BLOWER, Auto);
        let is_extract_auto = tick.is_at(Control::VENT_EXTRACT, Auto);
        self.blower = fan(Bus::Ac1, Failure::AVIONICS_BLOWER, is_blower_auto);
        self.extract = fan(Bus::Ac2, Failure::AVIONICS_EXTRACT_FAN, true);
        self.cabin_fans = Pair::from_fn(|side: Side| {
            let failure = side.pick(Failure::CABIN_FAN_1, Failure::CABIN_FAN_2);
            fan(Bus::main_ac(side), failure, tick.is_on(Control::CABIN_FANS))
        });

        let is_overridden = !(is_blower_auto && is_extract_auto);
        let may_open = !tick.is_on(Control::DITCHING);
        self.is_open_circuit = may_open && inputs.is_warm_on_ground && !is_overridden;
        self.is_venting_overboard = may_open && !is_blower_auto && !is_extract_auto;
        self.are_avionics_cooled = (self.blower.is_running && self.extract.is_running)
            || (is_overridden && inputs.has_conditioned_air);
    }

    pub(crate) fn is_inlet_open(&self) -> bool {
        self.is_open_circuit
    }

    /// With both pushbuttons at OVRD, only a small flap in the valve opens.
    pub(crate) fn extract_valve_opening(&self) -> f64 {
        if self.is_venting_overboard { 0.5 } else { f64::from(self.is_open_circuit) }
    }

    /// Whether the avionics are really cooled. No instrument shows this.
    pub(crate) fn are_avionics_cooled(&self) -> bool {
        self.are_avionics_cooled
    }
}

impl Fan {
    pub(crate) fn is_running(self) -> bool {
        self.is_running
    }

    /// It has power, and does not turn.
    pub(crate) fn has_fault(self) -> bool {
        self.has_fault
    }

    pub(crate) fn is_available(self) -> bool {
        self.is_available
    }
}
