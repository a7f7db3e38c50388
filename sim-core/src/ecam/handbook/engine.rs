//! Paper procedures for the engines.

use super::PaperProcedure;

pub(super) const PROCEDURES: &[PaperProcedure] = &[];
