//! The variables of the electrical network.

use super::VariableTable;

pub(super) fn define(_table: &mut VariableTable) {}
