//! What each failure of air data and inertial reference does, and what the ECAM says.

use super::Case;

pub(super) fn cases() -> Vec<Case> {
    Vec::new()
}
