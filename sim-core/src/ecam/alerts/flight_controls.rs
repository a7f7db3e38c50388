//! The alerts, memos and status of the flight controls.

use crate::ecam::table::AlertTable;

pub(super) fn define(_table: &mut AlertTable) {}
