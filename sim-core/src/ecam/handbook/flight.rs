//! Paper procedures for the flight path.

use super::PaperProcedure;

pub(super) const PROCEDURES: &[PaperProcedure] = &[];
