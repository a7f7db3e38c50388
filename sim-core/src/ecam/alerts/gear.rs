//! The alerts, memos and status of the gear and brakes.

use crate::ecam::table::AlertTable;

pub(super) fn define(_table: &mut AlertTable) {}
