//! The law that both controllers follow: what pressure the cabin should have, and how to get it.

use super::Inputs;
use super::cabin::{Cabin, pressure_at};
use crate::catalog::Control;
use crate::systems::parts::{Curve, Tick, Timer};

#[derive(Debug, Clone)]
pub(super) struct Schedule {
    field_ft: f64,
    field_psi: f64,
    has_flown: bool,
    on_ground: Timer,
}

/// What the controller in command asks of the outflow valve.
#[derive(Debug, Clone, Copy)]
pub(super) enum ValveOrder {
    MoveTo(f64),
    /// In full travels a second. Positive opens.
    MoveAt(f64),
}

/// Cabin pressure by aircraft altitude. From FL310 up it gives FlyByWire's cruise cabin altitudes.
const CABIN_PSI: Curve = Curve(&[
    (0.0, 14.8),
    (10_000.0, 14.15),
    (20_000.0, 13.25),
    (31_000.0, 12.08),
    (35_000.0, 11.51),
    (39_000.0, 10.91),
]);

/// From FlyByWire.
const MAX_DIFFERENTIAL_PSI: f64 = 8.06;
/// From FlyByWire.
const RUNWAY_DIFFERENTIAL_PSI: f64 = 0.1;
/// This is 750 ft/min near sea level. From FlyByWire.
const MAX_DESCENT_PSI_S: f64 = 0.0056;
/// This is 500 ft/min near sea level. From FlyByWire.
const GROUND_RELEASE_PSI_S: f64 = 0.0044;
/// From FlyByWire.
const FULLY_OPEN_AFTER_S: f64 = 55.0;
/// From FlyByWire.
const RAM_AIR_OPENING: f64 = 0.5;

/// The cabin may climb at about 1,000 ft/min. Our tuning.
const MAX_CLIMB_PSI_S: f64 = 0.0075;
/// Our tuning.
const PRESSURE_RESPONSE_S: f64 = 10.0;
/// Our tuning.
const VALVE_RESPONSE_S: f64 = 1.0;
/// Our tuning.
const TAKEOFF_LEVER_DEG: f64 = 30.0;

impl Schedule {
    pub(super) fn new() -> Self {
        Self {
            field_ft: 0.0,
            field_psi: pressure_at(0.0),
            has_flown: false,
            on_ground: Timer::default(),
        }
    }

    pub(super) fn order(
        &mut self,
        tick: &Tick,
        inputs: &Inputs,
        cabin: &Cabin,
        takes_ram_air: bool,
    ) -> ValveOrder {
        self.set_field(inputs.field_elevation_ft);
        let lever_deg =
            tick.value(Control::THRUST_LEVER_1).max(tick.value(Control::THRUST_LEVER_2));
        let pressurizes =
            inputs.is_airborne || (inputs.is_engine_running && lever_deg > TAKEOFF_LEVER_DEG);
        self.has_flown |= pressurizes;
        self.on_ground.update(tick, !pressurizes);

        if tick.is_on(Control::DITCHING) {
            ValveOrder::MoveTo(0.0)
        } else if takes_ram_air {
            ValveOrder::MoveTo(RAM_AIR_OPENING)
        } else if self.is_ground_mode() || cabin.differential_psi() < 0.0 {
            ValveOrder::MoveTo(1.0)
        } else {
            let wanted_psi_s = if pressurizes {
                self.wanted_rate_psi_s(inputs, cabin)
            } else {
                -GROUND_RELEASE_PSI_S
            };
            let excess_psi_s = cabin.rate_psi_s() - wanted_psi_s;
            ValveOrder::MoveAt(excess_psi_s / cabin.valve_authority_psi_s() / VALVE_RESPONSE_S)
        }
    }

    fn set_field(&mut self, elevation_ft: f64) {
        if elevation_ft != self.field_ft {
            (self.field_ft, self.field_psi) = (elevation_ft, pressure_at(elevation_ft));
        }
    }

    fn is_ground_mode(&self) -> bool {
        !self.has_flown || self.on_ground.has_reached(FULLY_OPEN_AFTER_S)
    }

    /// The rate is limited for the passengers' comfort, unless that would exceed the maximum differential.
    fn wanted_rate_psi_s(&self, inputs: &Inputs, cabin: &Cabin) -> f64 {
        let rate_to = |target_psi: f64| (target_psi - cabin.pressure_psi()) / PRESSURE_RESPONSE_S;
        let target_psi =
            self.cabin_psi(inputs.altitude_ft).max(inputs.ambient_psi + RUNWAY_DIFFERENTIAL_PSI);
        rate_to(target_psi)
            .clamp(-MAX_CLIMB_PSI_S, MAX_DESCENT_PSI_S)
            .min(rate_to(inputs.ambient_psi + MAX_DIFFERENTIAL_PSI))
    }

    pub(super) fn cabin_psi(&self, altitude_ft: f64) -> f64 {
        CABIN_PSI.at(altitude_ft).min(self.field_psi + RUNWAY_DIFFERENTIAL_PSI)
    }
}
