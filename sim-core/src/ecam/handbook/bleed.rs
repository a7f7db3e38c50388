//! Paper procedures for bleed air, air conditioning and anti-ice.

use super::PaperProcedure;

pub(super) const PROCEDURES: &[PaperProcedure] = &[];
