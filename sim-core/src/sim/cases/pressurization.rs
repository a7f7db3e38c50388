//! What each failure of cabin pressure and oxygen does, and what the ECAM says.

use super::Case;

pub(super) fn cases() -> Vec<Case> {
    Vec::new()
}
