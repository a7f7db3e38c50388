//! The variables of the engines.

use super::VariableTable;

pub(super) fn define(_table: &mut VariableTable) {}
