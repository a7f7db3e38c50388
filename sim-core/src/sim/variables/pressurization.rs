//! The variables of cabin pressure and oxygen.

use super::VariableTable;

pub(super) fn define(_table: &mut VariableTable) {}
