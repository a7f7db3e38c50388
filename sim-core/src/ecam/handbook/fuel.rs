//! Paper procedures for the fuel system.

use super::PaperProcedure;

pub(super) const PROCEDURES: &[PaperProcedure] = &[];
