//! The flight controls, at the level of what is available: computers, surfaces and the law that results.

mod computer;
mod high_lift;
mod law;
mod resettable_fault;
mod rudder;
pub(crate) mod rudder_travel;
mod spoilers;
mod surfaces;
#[cfg(test)]
mod tests;

pub(crate) use computer::{Computer, Computers};
pub(crate) use high_lift::{HighLift, HighLiftDrive};
pub(crate) use law::Law;
pub(crate) use rudder::Rudder;
pub(crate) use spoilers::Spoilers;
pub(crate) use surfaces::Surfaces;

use super::Aircraft;
use super::adirs::Adiru;
use super::electrical::PoweredBuses;
use super::hydraulic::Circuit;
use super::parts::{Seed, Settles, Tick};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct FlightControls {
    pub computers: Computers,
    pub surfaces: Surfaces,
    pub spoilers: Spoilers,
    pub rudder: Rudder,
    pub high_lift: HighLift,
    law: Law,
    is_autopilot_available: bool,
}

/// After landing, the control law of the flight stays in force down to this speed.
const TAXI_KT: f64 = 30.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Inputs {
    buses: PoweredBuses,
    is_emergency_configuration: bool,
    is_airborne: bool,
    is_at_taxi_speed: bool,
    is_rolling_fast: bool,
    is_above_elac_2_battery_speed: bool,
    high_lift_speeds: high_lift::Speeds,
    /// This and the next field have one entry for each hydraulic circuit.
    has_pressure: [bool; 3],
    priority_supply: [f64; 3],
    /// This and the next field have one entry for each ADIRU.
    has_air_data: [bool; 3],
    has_inertial_data: [bool; 3],
    does_air_data_disagree: bool,
    has_radio_altimeter: bool,
    is_gear_down: bool,
    is_gear_up: bool,
}

impl Inputs {
    pub(crate) fn sense(aircraft: &Aircraft) -> Self {
        let Aircraft { flight, hydraulic, adirs, .. } = aircraft;
        let (airspeed_kt, ground_speed_kt) = (flight.airspeed_kt(), flight.ground_speed_kt());
        Self {
            buses: aircraft.electrical.buses(),
            is_emergency_configuration: aircraft.electrical.is_emergency_configuration(),
            is_airborne: flight.is_airborne(),
            is_at_taxi_speed: ground_speed_kt < TAXI_KT,
            is_rolling_fast: ground_speed_kt > spoilers::REJECTED_TAKEOFF_KT,
            is_above_elac_2_battery_speed: airspeed_kt > computer::ELAC_2_KEEPS_BATTERY_KT,
            high_lift_speeds: aircraft.flight_controls.high_lift.classify_speed(airspeed_kt),
            has_pressure: Circuit::ALL.map(|circuit| hydraulic.powers_flight_controls(circuit)),
            priority_supply: Circuit::ALL.map(|circuit| hydraulic.priority_valve_opening(circuit)),
            has_air_data: Adiru::ALL.map(|unit| adirs.is_air_data_valid(unit)),
            has_inertial_data: Adiru::ALL.map(|unit| adirs.is_inertial_valid(unit)),
            does_air_data_disagree: adirs.does_air_data_disagree(),
            has_radio_altimeter: adirs.has_radio_altimeter(),
            is_gear_down: aircraft.gear.is_down_and_locked(),
            is_gear_up: aircraft.gear.is_up_and_locked(),
        }
    }

    fn has(&self, circuit: Circuit) -> bool {
        self.has_pressure[circuit as usize]
    }
}

impl Settles for FlightControls {
    type Inputs = Inputs;

    fn update(&mut self, tick: &Tick, inputs: &Inputs) {
        self.computers.update(tick, inputs);
        self.high_lift.update(tick, inputs);
        self.surfaces.update(tick, inputs, &self.computers);
        self.spoilers.update(tick, inputs, &self.computers, &self.surfaces);
        self.rudder.update(tick, inputs, &self.computers);
        if inputs.is_airborne {
            self.law = Law::in_flight(self, inputs);
        } else if inputs.is_at_taxi_speed {
            self.law = Law::Normal;
        }
        self.is_autopilot_available = law::keeps_autopilot(self, inputs);
    }
}

impl FlightControls {
    pub(crate) fn new(seed: Seed) -> Self {
        Self {
            computers: Computers::new(seed),
            surfaces: Surfaces::default(),
            spoilers: Spoilers::default(),
            rudder: Rudder::new(seed),
            high_lift: HighLift::default(),
            law: Law::Normal,
            is_autopilot_available: false,
        }
    }

    pub(crate) fn law(&self) -> Law {
        self.law
    }

    pub(crate) fn is_normal_law(&self) -> bool {
        self.law == Law::Normal
    }

    pub(crate) fn slats_deg(&self) -> f64 {
        self.high_lift.slats.angle_deg()
    }

    pub(crate) fn flaps_deg(&self) -> f64 {
        self.high_lift.flaps.angle_deg()
    }

    /// The drag of the raised spoilers: 1 is full speed brake with every panel working.
    pub(crate) fn spoiler_fraction(&self) -> f64 {
        self.spoilers.drag_fraction()
    }

    pub(crate) fn is_autopilot_available(&self) -> bool {
        self.is_autopilot_available
    }

    /// How many slat and flap motors are drawing on a circuit.
    pub(crate) fn motors_running_on(&self, circuit: Circuit) -> u8 {
        u8::from(self.high_lift.slats.draws_on(circuit))
            + u8::from(self.high_lift.flaps.draws_on(circuit))
    }
}

fn count(flags: [bool; 3]) -> u8 {
    flags.into_iter().map(u8::from).sum()
}
