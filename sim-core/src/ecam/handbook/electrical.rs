//! Paper procedures for the electrical network.

use super::PaperProcedure;

pub(super) const PROCEDURES: &[PaperProcedure] = &[];
