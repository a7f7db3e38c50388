//! The APU's branch of the left feed line, with its valve and its own small pump.

use super::Inputs;
use crate::catalog::Position::{Auto, Push};
use crate::catalog::{Control, Failure};
use crate::systems::electrical::Bus;
use crate::systems::parts::{Tick, Timer, Valve};

const VALVE_TRAVEL_S: f64 = 1.0;
/// Below this altitude the APU can draw its fuel with no pump. A modelling choice.
const SUCTION_CEILING_FT: f64 = 15_000.0;
/// Higher up it runs for this long with no pump, which covers a power transfer. A modelling choice.
const PRESSURE_LASTS_S: f64 = 15.0;

#[derive(Debug, Clone)]
pub(crate) struct ApuFeed {
    pub valve: Valve,
    pub is_pump_running: bool,
    pub(super) has_fuel: bool,
    without_pressure: Timer,
}

impl ApuFeed {
    pub(super) fn new() -> Self {
        Self {
            valve: Valve::shut(VALVE_TRAVEL_S),
            is_pump_running: false,
            has_fuel: false,
            without_pressure: Timer::default(),
        }
    }

    pub(super) fn update(
        &mut self,
        tick: &Tick,
        inputs: &Inputs,
        is_line_pumped: bool,
        has_own_tank: bool,
    ) {
        let buses = inputs.buses;
        let is_running_down = inputs.is_apu_turning && !self.valve.is_shut();
        let is_wanted = (tick.is_on(Control::APU_MASTER) || is_running_down)
            && !inputs.is_apu_stopped_for_fire
            && !tick.is_at(Control::APU_FIRE_PB, Push);
        if buses.has(Bus::DcBat) || buses.has(Bus::DcHot1) {
            self.valve.drive(tick, is_wanted);
        }
        self.is_pump_running = is_wanted
            && !is_line_pumped
            && tick.is_at(Control::FUEL_PUMP_APU, Auto)
            && (buses.has(Bus::AcEssShed) || buses.has(Bus::AcStatInv))
            && !tick.has_failed(Failure::FUEL_PUMP_APU);

        let has_pressure =
            is_line_pumped || self.is_pump_running || inputs.altitude_ft < SUCTION_CEILING_FT;
        let is_starved =
            self.without_pressure.update(tick, !has_pressure).has_reached(PRESSURE_LASTS_S);
        self.has_fuel = !self.valve.is_shut() && (is_line_pumped || has_own_tank) && !is_starved;
    }
}
