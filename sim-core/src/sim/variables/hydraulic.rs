//! The variables of the hydraulic circuits.

use super::VariableTable;

pub(super) fn define(_table: &mut VariableTable) {}
