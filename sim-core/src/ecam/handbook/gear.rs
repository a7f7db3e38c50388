//! Paper procedures for the gear and brakes.

use super::PaperProcedure;

pub(super) const PROCEDURES: &[PaperProcedure] = &[];
