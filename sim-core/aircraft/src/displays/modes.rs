//! The flight mode annunciator (FMA), along the top of each PFD.

use crate::catalog::Control;
use crate::systems::Aircraft;

/// This close to the selected altitude, the mode is ALT.
const ALTITUDE_HELD_WITHIN_FT: f64 = 250.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Modes {
    /// Blank without the autothrust.
    pub thrust: Option<&'static str>,
    /// Blank once the autopilot is lost, since the flight directors go with it.
    pub vertical: Option<&'static str>,
    pub is_autopilot_engaged: bool,
    pub is_autothrust_engaged: bool,
}

impl Modes {
    pub(super) fn sense(aircraft: &Aircraft) -> Self {
        let (flight, autoflight) = (&aircraft.flight, &aircraft.flight.autoflight);
        let (thrust, vertical) = match target_altitude_ft(aircraft) - flight.altitude_ft() {
            _ if flight.is_landing() => ("SPEED", "G/S"),
            _ if flight.is_going_around() => ("GO AROUND", "SRS"),
            gap_ft if gap_ft > ALTITUDE_HELD_WITHIN_FT => ("THR CLB", "OP CLB"),
            gap_ft if gap_ft < -ALTITUDE_HELD_WITHIN_FT => ("THR IDLE", "OP DES"),
            _ => ("SPEED", "ALT"),
        };
        let is_autothrust_engaged = autoflight.autothrust.is_engaged();
        Self {
            thrust: (flight.is_airborne() && is_autothrust_engaged).then_some(thrust),
            vertical: (flight.is_airborne() && autoflight.autopilot.is_available())
                .then_some(vertical),
            is_autopilot_engaged: autoflight.autopilot.is_engaged(),
            is_autothrust_engaged,
        }
    }
}

/// The FCU's altitude, unless a go-around has put its own in that one's place.
pub(super) fn target_altitude_ft(aircraft: &Aircraft) -> f64 {
    let selected_ft = aircraft.controls.value(Control::FCU_ALTITUDE);
    aircraft.flight.autoflight.go_around_ft.unwrap_or(selected_ft)
}
