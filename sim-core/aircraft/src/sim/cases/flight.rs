//! The alerts of the flight path, which has no failures of its own.

use super::Case;
use crate::catalog::Position::{Flaps1, Full, Off, Toga};
use crate::catalog::{Alert, Control};
use crate::sim::StartState::{Approach, Climb, EnginesRunning};

pub(super) fn cases() -> Vec<Case> {
    vec![
        Case::at(Climb).set(Control::FLAPS_LEVER, Flaps1).run(5.0).raises(Alert::OVERSPEED),
        Case::at(Approach)
            .set(Control::AUTOPILOT, Off)
            .set(Control::AUTOTHRUST, Off)
            .run(2.0)
            .raises(Alert::AUTOPILOT_OFF)
            .raises(Alert::AUTOTHRUST_OFF)
            .run(3.0)
            .silent("the crew meant it"),
        Case::at(Climb)
            .set(Control::ADR_1, Off)
            .set(Control::ADR_2, Off)
            .set_value(Control::FCU_SPEED, 157.0)
            .run(400.0)
            .raises(Alert::STALL),
        Case::at(Approach)
            .run(1.0)
            .set_value(Control::MINIMUM_SAFE_ALTITUDE, 15_000.0)
            .run(1.0)
            .raises(Alert::PULL_UP),
        Case::at(Approach)
            .set_value(Control::FCU_ALTITUDE, 2000.0)
            .run(300.0)
            .raises(Alert::TERRAIN_AHEAD),
        Case::at(EnginesRunning)
            .set(Control::SPEED_BRAKE, Full)
            .set(Control::THRUST_LEVER_1, Toga)
            .run(1.0)
            .raises(Alert::CONFIG_SLATS)
            .raises(Alert::CONFIG_FLAPS)
            .raises(Alert::CONFIG_SPEED_BRAKE)
            .raises(Alert::CONFIG_PARK_BRAKE),
    ]
}
