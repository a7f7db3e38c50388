//! Paper procedures for cabin pressure and oxygen.

use super::PaperProcedure;

pub(super) const PROCEDURES: &[PaperProcedure] = &[];
