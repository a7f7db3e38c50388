//! What each failure of bleed air, air conditioning and anti-ice does, and what the ECAM says.

use super::Case;

pub(super) fn cases() -> Vec<Case> {
    Vec::new()
}
