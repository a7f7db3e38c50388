//! The variables of the fuel system.

use super::VariableTable;

pub(super) fn define(_table: &mut VariableTable) {}
