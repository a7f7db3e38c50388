//! The edges of the flight envelope: the marks on the speed scale, the stall, and the speed that breaks the airframe.

use super::{Accident, FlightPath};
use crate::performance::speeds;
use crate::systems::parts::Tick;

/// This and the next are multiples of the stall speed. Our estimates.
const STALL_WARNING_MARGIN: f64 = 1.08;
pub(super) const STALL_RECOVERY_MARGIN: f64 = 1.12;
/// A little beyond the design diving speeds. Our estimates.
const BREAK_UP_KT: f64 = 400.0;
const BREAK_UP_MACH: f64 = 0.92;
const BREAK_UP_AFTER_S: f64 = 5.0;

/// Where the needle of the back-up speed scale stands. It follows the angle of attack, and so needs no pitot.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BackupSpeed {
    Slow,
    Green,
    Fast,
}

impl FlightPath {
    pub(super) fn check_envelope(&mut self, tick: &Tick) {
        let margin = if self.is_stalled { STALL_RECOVERY_MARGIN } else { 1.0 };
        self.is_stalled = self.airspeed_kt() < margin * self.airframe.stall_speed_kt();
        let is_far_too_fast = self.airspeed_kt() > BREAK_UP_KT || self.mach() > BREAK_UP_MACH;
        if self.far_too_fast.update(tick, is_far_too_fast).has_reached(BREAK_UP_AFTER_S) {
            self.end_in(Accident::BreakUp);
        }
    }

    pub(crate) fn is_stalled(&self) -> bool {
        self.is_stalled
    }

    /// The speed at which the angle of attack sets off the stall warning.
    pub(crate) fn stall_warning_kt(&self) -> f64 {
        STALL_WARNING_MARGIN * self.airframe.stall_speed_kt()
    }

    pub(crate) fn lowest_selectable_kt(&self) -> f64 {
        self.airframe.lowest_selectable_kt()
    }

    pub(crate) fn green_dot_kt(&self) -> f64 {
        speeds::green_dot_kt(self.mass_kg(), self.altitude_ft)
    }

    pub(crate) fn s_speed_kt(&self) -> f64 {
        speeds::s_speed_kt(self.mass_kg())
    }

    pub(crate) fn f_speed_kt(&self) -> f64 {
        speeds::f_speed_kt(self.mass_kg())
    }

    /// VMAX: the lowest of VMO, MMO, VLE and VFE.
    pub(crate) fn maximum_speed_kt(&self) -> f64 {
        self.maximum_speed_kt
    }

    pub(super) fn speed_by_angle_of_attack(&self) -> BackupSpeed {
        match self.airspeed_kt() {
            // The knot of slack keeps the needle steady when VLS itself is flown.
            speed_kt if speed_kt < self.lowest_selectable_kt() - 1.0 => BackupSpeed::Slow,
            speed_kt if speed_kt > self.maximum_speed_kt => BackupSpeed::Fast,
            _ => BackupSpeed::Green,
        }
    }
}
