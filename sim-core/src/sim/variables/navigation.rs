//! The variables of air data and inertial reference.

use super::VariableTable;

pub(super) fn define(_table: &mut VariableTable) {}
