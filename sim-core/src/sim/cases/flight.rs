//! The alerts of the flight path, which has no failures of its own.

use super::Case;
use crate::catalog::{Alert, Control};
use crate::sim::StartState::Climb;

pub(super) fn cases() -> Vec<Case> {
    vec![Case::at(Climb).set(Control::FLAPS_LEVER, 1.0).run(5.0).raises(Alert::OVERSPEED)]
}
