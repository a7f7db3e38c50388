//! The alerts, memos and status of the hydraulic circuits.

use crate::ecam::table::AlertTable;

pub(super) fn define(_table: &mut AlertTable) {}
