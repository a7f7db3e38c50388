//! Cabin pressure: the air in the hull, the valves that let it out, their controllers, and oxygen.

mod cabin;
mod controllers;
mod outflow_valve;
mod oxygen;
mod schedule;
#[cfg(test)]
mod tests;

pub(crate) use cabin::Cabin;
pub(crate) use controllers::{Controllers, Readings};
pub(crate) use oxygen::Oxygen;

use super::Aircraft;
use super::adirs::Adiru;
use super::electrical::{Bus, PoweredBuses};
use super::parts::{Seed, Side, Tick, Valve};
use crate::catalog::Control;
use outflow_valve::OutflowValve;
use schedule::Schedule;

#[derive(Debug, Clone)]
pub(crate) struct Pressurization {
    pub cabin: Cabin,
    pub controllers: Controllers,
    pub oxygen: Oxygen,
    schedule: Schedule,
    outflow_valve: OutflowValve,
    ram_air_inlet: Valve,
}

pub(crate) struct Inputs {
    buses: PoweredBuses,
    is_airborne: bool,
    is_engine_running: bool,
    has_air_data: bool,
    altitude_ft: f64,
    field_elevation_ft: f64,
    ambient_psi: f64,
    pack_inflow_kg_s: f64,
}

/// From FlightGear.
const RAM_AIR_TRAVEL_S: f64 = 2.0;
/// The ram air inlet's check valve stays shut against a higher differential than this.
const RAM_AIR_BELOW_PSI: f64 = 1.0;
/// Our estimate.
const RAM_AIR_KG_S: f64 = 0.4;

impl Inputs {
    pub(crate) fn sense(aircraft: &Aircraft) -> Self {
        let flight = &aircraft.flight;
        Self {
            buses: aircraft.electrical.buses(),
            is_airborne: flight.is_airborne(),
            is_engine_running: aircraft.engines.running().either(),
            has_air_data: Adiru::ALL.into_iter().any(|unit| aircraft.adirs.is_air_data_valid(unit)),
            altitude_ft: flight.altitude_ft(),
            field_elevation_ft: flight.field_elevation_ft(),
            ambient_psi: flight.ambient_pressure_psi(),
            pack_inflow_kg_s: aircraft.bleed.cabin_inflow_kg_s(),
        }
    }
}

impl Pressurization {
    pub(crate) fn new(seed: Seed) -> Self {
        Self {
            cabin: Cabin::new(seed),
            controllers: Controllers::new(),
            oxygen: Oxygen::new(seed),
            schedule: Schedule::new(),
            outflow_valve: OutflowValve::open(),
            ram_air_inlet: Valve::shut(RAM_AIR_TRAVEL_S),
        }
    }

    pub(crate) fn update(&mut self, tick: &Tick, inputs: &Inputs) {
        if inputs.buses.has(Bus::DcEssShed) {
            let is_wanted = tick.is_on(Control::RAM_AIR) && !tick.is_on(Control::DITCHING);
            self.ram_air_inlet.drive(tick, is_wanted);
        }
        let takes_ram_air =
            self.is_ram_air_inlet_open() && self.cabin.differential_psi() < RAM_AIR_BELOW_PSI;

        let order = self.schedule.order(tick, inputs, &self.cabin, takes_ram_air);
        self.outflow_valve.update(tick, inputs, &self.controllers, order);

        let ram_air_kg_s = RAM_AIR_KG_S * f64::from(takes_ram_air && inputs.is_airborne);
        let opening = self.outflow_valve.opening();
        self.cabin.update(
            tick,
            inputs.ambient_psi,
            inputs.pack_inflow_kg_s + ram_air_kg_s,
            opening,
        );
        self.controllers.update(tick, inputs, Readings::of(&self.cabin, opening));
        self.oxygen.update(tick, inputs.buses, self.cabin.altitude_ft());
    }

    /// The true value. What the crew is shown is in `controllers`.
    pub(crate) fn cabin_altitude_ft(&self) -> f64 {
        self.cabin.altitude_ft()
    }

    pub(crate) fn is_ram_air_inlet_open(&self) -> bool {
        !self.ram_air_inlet.is_shut()
    }

    /// For start states that are placed in the air.
    pub(crate) fn place(&mut self, altitude_ft: f64) {
        self.cabin.place(self.schedule.cabin_psi(altitude_ft));
        self.outflow_valve = OutflowValve::regulating();
    }
}

impl Aircraft {
    /// On the ground, controllers that merely lack power are no fault.
    pub(crate) fn are_both_pressure_controllers_lost(&self) -> bool {
        let controllers = &self.pressurization.controllers;
        controllers.are_both_lost()
            && (self.flight.is_airborne()
                || Side::BOTH.into_iter().any(|side| controllers.has_fault(side)))
    }
}
