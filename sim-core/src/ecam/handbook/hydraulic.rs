//! Paper procedures for the hydraulic circuits.

use super::PaperProcedure;

pub(super) const PROCEDURES: &[PaperProcedure] = &[];
