//! What each failure of smoke detection and ventilation does, and what the ECAM says.

use super::Case;

pub(super) fn cases() -> Vec<Case> {
    Vec::new()
}
