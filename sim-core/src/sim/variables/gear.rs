//! The variables of the gear and brakes.

use super::VariableTable;

pub(super) fn define(_table: &mut VariableTable) {}
