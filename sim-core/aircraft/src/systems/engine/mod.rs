//! The two CFM56-5B engines, and what the other systems may ask of them.

mod cockpit_controls;
mod compressor;
mod fadec;
mod gas_generator;
mod ignition;
mod oil;
mod performance;
mod reverser;
mod start_sequence;
#[cfg(test)]
mod tests;
mod turbofan;
mod wear;

use std::ops::Index;

pub(crate) use gas_generator::RELIGHT_CEILING_FT;
use performance::Performance;
pub(crate) use start_sequence::StartFault;
pub(crate) use turbofan::{EngineState, Turbofan};

use super::Aircraft;
use super::electrical::PoweredBuses;
use super::hydraulic::Circuit;
use super::parts::{Pair, Seed, Side, Tick};

#[derive(Debug, Clone)]
pub(crate) struct Engines(Pair<Turbofan>);

pub(crate) struct Inputs {
    is_airborne: bool,
    altitude_ft: f64,
    are_slats_out: bool,
    thrust_demand: Pair<f64>,
    performance: Performance,
    buses: PoweredBuses,
    duct_pressure_psi: Pair<f64>,
    has_reverser_hydraulics: Pair<bool>,
    has_fuel: Pair<bool>,
    is_fuel_contaminated: bool,
    is_on_fire: Pair<bool>,
}

impl Inputs {
    pub(crate) fn sense(aircraft: &Aircraft) -> Self {
        let flight = &aircraft.flight;
        Self {
            is_airborne: flight.is_airborne(),
            altitude_ft: flight.altitude_ft(),
            are_slats_out: aircraft.flight_controls.slats_deg() > 0.0,
            thrust_demand: flight.thrust_demand(),
            performance: Performance::in_air_of(flight),
            buses: aircraft.electrical.buses(),
            duct_pressure_psi: Pair::from_fn(|side| aircraft.bleed.duct_pressure_psi(side)),
            has_reverser_hydraulics: Pair::from_fn(|side| {
                aircraft.hydraulic.is_pressurized(Circuit::of_engine(side))
            }),
            has_fuel: Pair::from_fn(|side| aircraft.fuel.lines[side].has_fuel()),
            is_fuel_contaminated: aircraft.fuel.is_contaminated,
            is_on_fire: Pair::from_fn(|side| aircraft.fire.engines[side].is_burning),
        }
    }
}

impl Engines {
    pub(crate) fn new(seed: Seed) -> Self {
        Self(Pair::from_fn(|side| Turbofan::new(side, seed)))
    }

    pub(crate) fn update(&mut self, tick: &Tick, inputs: &Inputs) {
        for side in Side::BOTH {
            self.0[side].update(tick, inputs);
        }
    }

    pub(crate) fn n2_percent(&self, side: Side) -> f64 {
        self[side].core.n2_percent
    }

    pub(crate) fn is_running(&self, side: Side) -> bool {
        self[side].is_running
    }

    pub(crate) fn running(&self) -> Pair<bool> {
        Pair::from_fn(|side| self.is_running(side))
    }

    pub(crate) fn is_starting(&self, side: Side) -> bool {
        self[side].is_starting()
    }

    pub(crate) fn is_start_valve_open(&self, side: Side) -> bool {
        !self[side].start_valve.is_shut()
    }

    pub(crate) fn is_oil_pressure_low(&self, side: Side) -> bool {
        self[side].oil.is_pressure_low()
    }

    /// Gauge pressure offered to the bleed valve, from the better of the IP and HP ports.
    pub(crate) fn bleed_port_pressure_psi(&self, side: Side) -> f64 {
        self[side].bleed_port_pressure_psi
    }

    /// Both engines together, now. Negative in reverse.
    pub(crate) fn thrust_n(&self) -> f64 {
        self.total(|engine| engine.thrust.now_n)
    }

    /// What `thrust_n` settles to at a demand of 0.
    pub(crate) fn idle_thrust_n(&self) -> f64 {
        self.total(|engine| engine.thrust.min_n)
    }

    /// What `thrust_n` settles to at a demand of 1, with the levers where they are.
    pub(crate) fn limit_thrust_n(&self) -> f64 {
        self.total(|engine| engine.thrust.max_n)
    }

    fn total(&self, of: impl Fn(&Turbofan) -> f64) -> f64 {
        of(&self[Side::Left]) + of(&self[Side::Right])
    }
}

impl Index<Side> for Engines {
    type Output = Turbofan;

    fn index(&self, side: Side) -> &Turbofan {
        &self.0[side]
    }
}
