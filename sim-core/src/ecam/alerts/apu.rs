//! The alerts, memos and status of the APU.

use crate::ecam::table::AlertTable;

pub(super) fn define(_table: &mut AlertTable) {}
