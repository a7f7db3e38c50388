//! The variables of the APU.

use super::VariableTable;

pub(super) fn define(_table: &mut VariableTable) {}
