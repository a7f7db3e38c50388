//! What each failure of the hydraulic circuits does, and what the ECAM says.

use super::Case;

pub(super) fn cases() -> Vec<Case> {
    Vec::new()
}
