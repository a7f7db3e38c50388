//! The alerts, memos and status of fire protection.

use crate::ecam::table::AlertTable;

pub(super) fn define(_table: &mut AlertTable) {}
