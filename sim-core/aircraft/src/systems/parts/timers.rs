//! Logic with memory: timers, switches with two thresholds, and faults that a reset cures.

use super::{Micros, Tick};

/// How long a condition has held without a break.
#[derive(Debug, Clone, Copy, Default)]
pub struct Timer(Micros);

impl Timer {
    /// Counts while `condition` holds, and starts again when it does not.
    pub fn update(&mut self, tick: &Tick, condition: bool) -> Self {
        self.0 = if condition { self.0 + tick.dt } else { Micros::ZERO };
        *self
    }

    pub fn has_reached(self, seconds: f64) -> bool {
        self.0 > Micros::ZERO && self.0 >= Micros::from_seconds(seconds)
    }

    pub fn seconds(self) -> f64 {
        self.0.seconds()
    }
}

/// A switch that makes at one value and breaks at a lower one.
#[derive(Debug, Clone, Copy, Default)]
pub struct Hysteresis(bool);

impl Hysteresis {
    pub fn update(&mut self, value: f64, breaks_at: f64, makes_at: f64) -> bool {
        self.0 = if self.0 { value > breaks_at } else { value >= makes_at };
        self.0
    }

    pub fn is_made(self) -> bool {
        self.0
    }
}

/// A passing fault: it trips once when it strikes, and stays tripped until a reset.
#[derive(Debug, Clone, Copy, Default)]
pub struct Trip {
    was_reset: bool,
    is_tripped: bool,
}

impl Trip {
    /// Whether the part is tripped. Clearing the failure also ends it, and lets it strike again.
    pub fn update(&mut self, has_struck: bool, is_being_reset: bool) -> bool {
        self.was_reset = has_struck && (self.was_reset || (self.is_tripped && is_being_reset));
        self.is_tripped = has_struck && !self.was_reset;
        self.is_tripped
    }
}
