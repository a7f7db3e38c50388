//! The alerts of the flight path, which has no failures of its own.

use super::Case;
use crate::catalog::Position::{Flaps1, Full, Toga};
use crate::catalog::{Alert, Control};
use crate::sim::StartState::{Climb, EnginesRunning};

pub(super) fn cases() -> Vec<Case> {
    vec![
        Case::at(Climb).set(Control::FLAPS_LEVER, Flaps1).run(5.0).raises(Alert::OVERSPEED),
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
