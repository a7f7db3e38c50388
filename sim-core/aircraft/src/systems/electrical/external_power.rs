//! The ground power unit, and the aircraft's monitor of it.

use super::generator::{NOMINAL_AC_V, NOMINAL_HZ, NORMAL_AC_V};
use crate::catalog::Position::Unplugged;
use crate::catalog::{Control, Failure};
use crate::systems::parts::Tick;

const SAGGING_V: f64 = 98.0;

#[derive(Debug, Clone, Default)]
pub(crate) struct ExternalPower {
    potential_v: f64,
    is_tripped: bool,
}

impl ExternalPower {
    /// The cable reaches only a parked aircraft. A short circuit trips the supply until EXT PWR goes OFF.
    pub(super) fn update(&mut self, tick: &Tick, is_parked: bool, was_shorted: bool) {
        self.is_tripped = (self.is_tripped || was_shorted) && tick.is_on(Control::EXT_PWR);
        self.potential_v =
            if !is_parked || tick.is_at(Control::EXT_PWR_AVAIL, Unplugged) || self.is_tripped {
                0.0
            } else if tick.has_failed(Failure::EXT_PWR_SUPPLY) {
                SAGGING_V
            } else {
                NOMINAL_AC_V
            };
    }

    pub(crate) fn is_available(&self) -> bool {
        NORMAL_AC_V.contains(&self.potential_v)
    }

    pub(crate) fn potential_v(&self) -> f64 {
        self.potential_v
    }

    pub(crate) fn frequency_hz(&self) -> f64 {
        if self.potential_v > 0.0 { NOMINAL_HZ } else { 0.0 }
    }
}
