//! Logic with memory: timers, switches with two thresholds, and faults that a reset cures.

use super::{Micros, Tick};

/// How long a condition has held without a break.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Timer(Micros);

impl Timer {
    /// Counts while `condition` holds, and starts again when it does not.
    pub(crate) fn update(&mut self, tick: &Tick, condition: bool) -> Self {
        // No flight is long enough to overflow this, and a tick has too many timers to check each.
        self.0 = if condition { Micros(self.0.0.wrapping_add(tick.dt.0)) } else { Micros::ZERO };
        *self
    }

    pub(crate) fn has_reached(self, seconds: f64) -> bool {
        self.0 > Micros::ZERO && self.0 >= Micros::from_seconds(seconds)
    }

    pub(crate) fn seconds(self) -> f64 {
        self.0.seconds()
    }
}

/// A switch that closes at one value and opens again at a lower one.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Hysteresis(bool);

impl Hysteresis {
    pub(crate) fn update(&mut self, value: f64, opens_at: f64, closes_at: f64) -> bool {
        self.0 = if self.0 { value > opens_at } else { value >= closes_at };
        self.0
    }

    pub(crate) fn is_closed(self) -> bool {
        self.0
    }
}

/// A passing fault. It trips the part once when it is injected, and the part stays tripped until it is reset.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Trip {
    was_reset: bool,
    is_tripped: bool,
}

impl Trip {
    /// Returns whether the part is tripped. Clearing the failure also ends the trip, and injecting it again starts a
    /// new one.
    pub(crate) fn update(&mut self, is_fault_present: bool, is_being_reset: bool) -> bool {
        self.was_reset =
            is_fault_present && (self.was_reset || (self.is_tripped && is_being_reset));
        self.is_tripped = is_fault_present && !self.was_reset;
        self.is_tripped
    }
}
