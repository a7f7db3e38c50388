//! The alerts, memos and status of air data and inertial reference.

use crate::ecam::table::AlertTable;

pub(super) fn define(_table: &mut AlertTable) {}
