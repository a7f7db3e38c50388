//! The wheel brakes in their normal, alternate, accumulator and parking modes, and nose wheel steering.

mod autobrake;
#[cfg(test)]
mod tests;
mod wheels;

pub(crate) use autobrake::Autobrake;
pub(crate) use wheels::Wheels;

use super::Aircraft;
use super::electrical::{Bus, PoweredBuses};
use super::flight_controls::Computer::{Sec1, Sec2, Sec3};
use super::hydraulic::Circuit;
use super::parts::Tick;
use crate::catalog::{Control, Failure};

#[derive(Debug, Clone)]
pub(crate) struct Brakes {
    mode: BrakingMode,
    draw: BrakeDraw,
    has_anti_skid: bool,
    has_steering: bool,
    deceleration_m_s2: f64,
    pub faults: BrakeFaults,
    pub autobrake: Autobrake,
    pub wheels: Wheels,
}

/// The supply from which the pedals brake.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum BrakingMode {
    Normal,
    Alternate,
    Accumulator,
    None,
}

/// What the brakes ask of the hydraulic circuits.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct BrakeDraw {
    pub normal_psi: f64,
    /// This includes the parking brake's pressure, since both act on the same pistons.
    pub alternate_psi: f64,
    /// Taken from the brake accumulator in the last tick.
    pub alternate_gal: f64,
}

/// What the braking and steering computer has detected.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct BrakeFaults {
    pub computer: bool,
    pub normal: bool,
    pub alternate: bool,
    pub autobrake: bool,
    pub steering: bool,
}

/// FlyByWire has 2,538 psi. It is rounded so that 40 % of pedal gives the crew's limit of 1,000 psi.
const FULL_PEDAL_PSI: f64 = 2500.0;
/// FlyByWire has 2,103 psi.
const PARKING_PSI: f64 = 2100.0;
/// Below this the parking brake gives way to the pedals, after FlyByWire.
const WEAK_PARKING_PSI: f64 = 507.0;
/// Our own fit to the landing distance without anti-skid, which is flown at 1,000 psi.
const DECELERATION_M_S2_PER_PSI: f64 = 0.0018;
/// The greatest deceleration that the tyres allow. Our own fit to the landing distance on a dry runway.
const GRIP_M_S2: f64 = 4.2;
/// The same once the tyres have burst. Our estimate.
const BURST_TYRE_GRIP_M_S2: f64 = 1.5;
/// Our estimate.
const PRESSURE_RATE_PSI_S: f64 = 5000.0;
/// The pistons have travelled fully at this pressure.
const FULL_STROKE_PSI: f64 = 1000.0;
/// The fluid that one full stroke takes, chosen so that the accumulator gives seven applications.
const STROKE_GAL: f64 = 0.09;

pub(crate) struct Inputs {
    buses: PoweredBuses,
    is_airborne: bool,
    ground_speed_kt: f64,
    ambient_c: f64,
    is_an_engine_running: bool,
    is_gear_down: bool,
    are_ground_spoilers_out: bool,
    /// Two of the three SECs must tell the autobrake that the spoilers are out.
    has_two_secs: bool,
    has_green: bool,
    has_yellow: bool,
    accumulator_psi: f64,
}

impl Inputs {
    pub(crate) fn sense(aircraft: &Aircraft) -> Self {
        let Aircraft { flight, hydraulic, engines, .. } = aircraft;
        Self {
            buses: aircraft.electrical.buses(),
            is_airborne: flight.is_airborne(),
            ground_speed_kt: flight.ground_speed_kt(),
            ambient_c: flight.ambient_temperature_c(),
            is_an_engine_running: engines.running().either(),
            is_gear_down: aircraft.gear.is_down_and_locked(),
            are_ground_spoilers_out: aircraft.flight_controls.spoilers.are_ground_spoilers_out(),
            has_two_secs: [Sec1, Sec2, Sec3]
                .into_iter()
                .filter(|sec| aircraft.flight_controls.computers.is_working(*sec))
                .count()
                >= 2,
            has_green: hydraulic.is_pressurized(Circuit::Green),
            has_yellow: hydraulic.is_pressurized(Circuit::Yellow),
            accumulator_psi: hydraulic.brake_accumulator_psi(),
        }
    }
}

impl Brakes {
    pub(crate) fn new() -> Self {
        Self {
            mode: BrakingMode::Accumulator,
            draw: BrakeDraw { alternate_psi: PARKING_PSI, ..BrakeDraw::default() },
            has_anti_skid: false,
            has_steering: false,
            deceleration_m_s2: GRIP_M_S2,
            faults: BrakeFaults::default(),
            autobrake: Autobrake::default(),
            wheels: Wheels::cold(),
        }
    }

    pub(crate) fn update(&mut self, tick: &Tick, inputs: &Inputs) {
        self.choose_mode(tick, inputs);
        let is_autobrake_available =
            self.mode == BrakingMode::Normal && !self.faults.autobrake && inputs.has_two_secs;
        self.autobrake.update(tick, inputs, is_autobrake_available);
        let is_parked = self.apply_pressure(tick, inputs);

        let psi = self.draw.normal_psi.max(self.draw.alternate_psi);
        let grip_m_s2 =
            if self.wheels.have_burst_tyres() { BURST_TYRE_GRIP_M_S2 } else { GRIP_M_S2 };
        self.deceleration_m_s2 = (psi * DECELERATION_M_S2_PER_PSI).min(grip_m_s2);
        let unprotected_psi = if self.has_anti_skid && !is_parked { 0.0 } else { psi };
        self.wheels.update(tick, inputs, self.deceleration_m_s2, unprotected_psi);
    }

    fn choose_mode(&mut self, tick: &Tick, inputs: &Inputs) {
        let is_powered = inputs.buses.has(Bus::Dc1) || inputs.buses.has(Bus::Dc2);
        let detects = |failure: Failure| is_powered && tick.has_failed(failure);
        self.faults = BrakeFaults {
            computer: detects(Failure::BRAKES_BSCU),
            normal: detects(Failure::BRAKES_NORMAL),
            alternate: detects(Failure::BRAKES_ALTERNATE),
            autobrake: detects(Failure::BRAKES_AUTOBRAKE),
            steering: detects(Failure::GEAR_STEERING),
        };
        let has_computer = is_powered && !self.faults.computer && tick.is_on(Control::ANTI_SKID);
        self.mode = if has_computer && inputs.has_green && !self.faults.normal {
            BrakingMode::Normal
        } else if tick.has_failed(Failure::BRAKES_ALTERNATE) {
            BrakingMode::None
        } else if inputs.has_yellow {
            BrakingMode::Alternate
        } else if inputs.accumulator_psi > 0.0 {
            BrakingMode::Accumulator
        } else {
            BrakingMode::None
        };
        self.has_anti_skid =
            has_computer && matches!(self.mode, BrakingMode::Normal | BrakingMode::Alternate);
        self.has_steering = has_computer
            && inputs.has_yellow
            && inputs.is_an_engine_running
            && !self.faults.steering;
    }

    /// Returns whether the parking brake is the one applied.
    fn apply_pressure(&mut self, tick: &Tick, inputs: &Inputs) -> bool {
        let pedal_psi = FULL_PEDAL_PSI * tick.value(Control::BRAKE_PEDALS) / 100.0;
        let is_parked = tick.is_on(Control::PARK_BRAKE)
            && (inputs.accumulator_psi > WEAK_PARKING_PSI || self.mode != BrakingMode::Normal);
        let (normal_psi, alternate_psi) = match self.mode {
            _ if is_parked => (0.0, PARKING_PSI),
            BrakingMode::Normal if tick.has_failed(Failure::BRAKES_SILENT_LOSS) => (0.0, 0.0),
            BrakingMode::Normal => {
                let autobrake_psi = self.autobrake.demand_m_s2() / DECELERATION_M_S2_PER_PSI;
                (pedal_psi.max(autobrake_psi.min(FULL_PEDAL_PSI)), 0.0)
            }
            BrakingMode::Alternate | BrakingMode::Accumulator => (0.0, pedal_psi),
            BrakingMode::None => (0.0, 0.0),
        };
        let before = self.draw;
        let alternate_psi = alternate_psi.min(inputs.accumulator_psi);
        let alternate_psi = tick.ramp(before.alternate_psi, alternate_psi, PRESSURE_RATE_PSI_S);
        let stroke = |psi: f64| (psi / FULL_STROKE_PSI).min(1.0);
        self.draw = BrakeDraw {
            normal_psi: tick.ramp(before.normal_psi, normal_psi, PRESSURE_RATE_PSI_S),
            alternate_psi,
            alternate_gal: STROKE_GAL
                * (stroke(alternate_psi) - stroke(before.alternate_psi)).max(0.0),
        };
        is_parked
    }

    /// What the wheel brakes can give on the ground, as now applied.
    pub(crate) fn deceleration_m_s2(&self) -> f64 {
        self.deceleration_m_s2
    }

    pub(crate) fn mode(&self) -> BrakingMode {
        self.mode
    }

    pub(crate) fn draw(&self) -> BrakeDraw {
        self.draw
    }

    pub(crate) fn has_anti_skid(&self) -> bool {
        self.has_anti_skid
    }

    pub(crate) fn has_steering(&self) -> bool {
        self.has_steering
    }
}
