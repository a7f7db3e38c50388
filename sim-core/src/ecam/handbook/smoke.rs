//! Paper procedures for smoke detection and ventilation.

use super::PaperProcedure;

pub(super) const PROCEDURES: &[PaperProcedure] = &[];
