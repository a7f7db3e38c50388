//! The variables of the flight path.

use super::VariableTable;

pub(super) fn define(_table: &mut VariableTable) {}
