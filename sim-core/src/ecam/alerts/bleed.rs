//! The alerts, memos and status of bleed air, air conditioning and anti-ice.

use crate::ecam::table::AlertTable;

pub(super) fn define(_table: &mut AlertTable) {}
