//! The variables of the flight controls.

use super::VariableTable;

pub(super) fn define(_table: &mut VariableTable) {}
