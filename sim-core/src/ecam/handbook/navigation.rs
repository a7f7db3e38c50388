//! Paper procedures for air data and inertial reference.

use super::PaperProcedure;

pub(super) const PROCEDURES: &[PaperProcedure] = &[];
