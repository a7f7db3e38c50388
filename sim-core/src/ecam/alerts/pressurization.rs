//! The alerts, memos and status of cabin pressure and oxygen.

use crate::ecam::table::AlertTable;

pub(super) fn define(_table: &mut AlertTable) {}
