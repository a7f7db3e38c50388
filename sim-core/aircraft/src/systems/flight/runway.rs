//! The take-off and landing rolls, and the record of a touchdown.

use super::{FlightPath, GRAVITY_M_S2, Inputs};
use crate::catalog::Control;
use crate::systems::parts::Tick;

const ROLLING_FRICTION: f64 = 0.02;
const BELLY_FRICTION: f64 = 0.35;
/// The lift-off speed over the stall speed.
const LIFT_OFF_MARGIN: f64 = 1.2;
/// How far past the threshold the wheels meet the runway.
const TOUCHDOWN_POINT_M: f64 = 400.0;

/// The record of the last touchdown.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Touchdown {
    pub airspeed_kt: f64,
    pub flaps_deg: f64,
    pub was_gear_down: bool,
    /// The crew had selected a landing, rather than run out of height.
    pub was_intended: bool,
}

impl FlightPath {
    pub(super) fn roll(&mut self, tick: &Tick, inputs: &Inputs, drag_n: f64) {
        // The pilot flying closes the thrust in the flare. It stays so until a lever is moved.
        if [Control::THRUST_LEVER_1, Control::THRUST_LEVER_2]
            .iter()
            .any(|lever| tick.controls.was_touched(*lever))
        {
            self.thrust_demand = 1.0;
        }
        let is_on_wheels = self.touchdown.is_none_or(|touchdown| touchdown.was_gear_down);
        let friction_m_s2 = if is_on_wheels {
            ROLLING_FRICTION * GRAVITY_M_S2 + inputs.braking_m_s2
        } else {
            BELLY_FRICTION * GRAVITY_M_S2
        };
        let acceleration_m_s2 =
            (inputs.thrust_n - drag_n) / inputs.airframe.mass_kg - friction_m_s2;
        self.true_m_s = (self.true_m_s + acceleration_m_s2 * tick.dt_s).max(0.0);
        self.runway_used_m += self.true_m_s * tick.dt_s;

        self.is_airborne = acceleration_m_s2 > 0.0
            && is_on_wheels
            && tick.value(Control::FCU_ALTITUDE) > self.field_elevation_ft()
            && self.airspeed_kt() >= LIFT_OFF_MARGIN * inputs.airframe.stall_speed_kt();
    }

    pub(super) fn touch_down(&mut self, tick: &Tick, inputs: &Inputs) {
        self.touchdown = Some(Touchdown {
            airspeed_kt: self.airspeed_kt(),
            flaps_deg: inputs.airframe.flaps_deg,
            was_gear_down: inputs.is_gear_down,
            was_intended: tick.value(Control::FCU_ALTITUDE) <= self.field_elevation_ft(),
        });
        self.is_airborne = false;
        self.altitude_ft = self.field_elevation_ft();
        self.vertical_m_s = 0.0;
        self.thrust_demand = 0.0;
        self.runway_used_m = TOUCHDOWN_POINT_M;
    }

    pub(crate) fn touchdown(&self) -> Option<Touchdown> {
        self.touchdown
    }

    /// The distance rolled. It counts from the threshold after a landing, and from the parking stand before the first
    /// landing.
    pub(crate) fn runway_used_m(&self) -> f64 {
        self.runway_used_m
    }
}
