//! The variables of bleed air, air conditioning and anti-ice.

use super::VariableTable;

pub(super) fn define(_table: &mut VariableTable) {}
