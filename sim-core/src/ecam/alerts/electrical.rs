//! The alerts, memos and status of the electrical network.

use crate::ecam::table::AlertTable;

pub(super) fn define(_table: &mut AlertTable) {}
