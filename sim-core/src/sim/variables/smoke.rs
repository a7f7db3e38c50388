//! The variables of smoke detection and ventilation.

use super::VariableTable;

pub(super) fn define(_table: &mut VariableTable) {}
