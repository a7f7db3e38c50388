//! The pipe from a wing to its engine: the LP valve, and the little fuel that lies beyond it.

use super::gravity::{Aeration, Suction};
use super::{Inputs, LEAK_KG_PER_S, SECONDS_PER_HOUR, VALVE_DISAGREE_S};
use crate::catalog::Failure;
use crate::systems::electrical::Bus;
use crate::systems::parts::{Side, Tick, Timer, Valve};

/// From FlightGear.
const LP_VALVE_TRAVEL_S: f64 = 1.0;
/// From FlightGear.
const CAPACITY_KG: f64 = 4.5;

#[derive(Debug, Clone)]
pub(crate) struct FeedLine {
    side: Side,
    pub lp_valve: Valve,
    lp_valve_disagrees: Timer,
    pub suction: Suction,
    /// The fuel between the LP valve and the flow meter. No gauge counts it.
    pub held_kg: f64,
}

/// Where the fuel that left the line this tick went.
pub(super) struct Spent {
    pub burnt_kg: f64,
    pub leaked_kg: f64,
}

impl FeedLine {
    pub(super) fn full(side: Side) -> Self {
        Self {
            side,
            lp_valve: Valve::shut(LP_VALVE_TRAVEL_S),
            lp_valve_disagrees: Timer::default(),
            suction: Suction::default(),
            held_kg: CAPACITY_KG,
        }
    }

    pub(crate) fn has_fuel(&self) -> bool {
        self.held_kg > 0.0
    }

    pub(crate) fn has_lp_valve_fault(&self) -> bool {
        self.lp_valve_disagrees.has_reached(VALVE_DISAGREE_S)
    }

    pub(super) fn update(
        &mut self,
        tick: &Tick,
        inputs: &Inputs,
        is_unpumped: bool,
        aeration: &Aeration,
    ) {
        let side = self.side;
        // Without DC ESS the master switch cannot shut the valve, though the fire pushbutton still can.
        let is_master_unheard = !inputs.buses.has(Bus::DcEss) && !self.lp_valve.is_shut();
        let is_master_on = tick.is_on(side.engine_master());
        let is_wanted_open =
            (is_master_on || is_master_unheard) && !tick.is_fire_button_pushed(side);
        let has_power = inputs.buses.has(Bus::DcEss) || inputs.buses.has(Bus::Dc2);
        let is_stuck_open = self.lp_valve.is_open()
            && tick.has_failed(side.pick(Failure::FUEL_LP_VALVE_1, Failure::FUEL_LP_VALVE_2));
        if has_power && !is_stuck_open {
            self.lp_valve.drive(tick, is_wanted_open);
        }
        let is_left_open = has_power && !is_wanted_open && !self.lp_valve.is_shut();
        self.lp_valve_disagrees.update(tick, is_left_open);
        self.suction.update(tick, inputs, is_unpumped, aeration);
    }

    pub(super) fn spend(&mut self, tick: &Tick, inputs: &Inputs) -> Spent {
        let burnt_kg = self.take(inputs.engine_flow_kg_h[self.side] / SECONDS_PER_HOUR * tick.dt_s);
        let leak = self.side.pick(Failure::FUEL_LEAK_ENG_1, Failure::FUEL_LEAK_ENG_2);
        let leaked_kg =
            if tick.has_failed(leak) { self.take(LEAK_KG_PER_S * tick.dt_s) } else { 0.0 };
        Spent { burnt_kg, leaked_kg }
    }

    /// What it would take from the tanks to be full again.
    pub(super) fn wanted_kg(&self) -> f64 {
        if self.lp_valve.is_shut() || self.suction.is_vapour_locked() {
            0.0
        } else {
            CAPACITY_KG - self.held_kg
        }
    }

    fn take(&mut self, wanted_kg: f64) -> f64 {
        let taken_kg = wanted_kg.min(self.held_kg);
        self.held_kg -= taken_kg;
        taken_kg
    }
}
