//! The variables of fire protection.

use super::VariableTable;

pub(super) fn define(_table: &mut VariableTable) {}
