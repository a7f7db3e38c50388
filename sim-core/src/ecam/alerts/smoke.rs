//! The alerts, memos and status of smoke detection and ventilation.

use crate::ecam::table::AlertTable;

pub(super) fn define(_table: &mut AlertTable) {}
