//! Simulated time, counted in integers so that it never drifts.

use std::ops::{Add, AddAssign, Sub};

/// A moment or a span, in microseconds.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Micros(pub u64);

impl Micros {
    pub const ZERO: Self = Self(0);

    /// Rounds to the nearest microsecond. Anything negative is zero.
    pub const fn from_seconds(seconds: f64) -> Self {
        Self((seconds * 1e6 + 0.5) as u64)
    }

    pub const fn seconds(self) -> f64 {
        self.0 as f64 / 1e6
    }
}

impl Add for Micros {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Micros {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

/// The difference is never less than zero.
impl Sub for Micros {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}
