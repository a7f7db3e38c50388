//! How quickly a value follows its target.

use std::sync::OnceLock;

use super::Micros;
use crate::sim::TICK;

/// The time constant of a first-order lag. Make it a `static`, and its exponential is worked out only once.
#[derive(Debug)]
pub(crate) struct Lag {
    time_constant_s: f64,
    left_after_a_tick: OnceLock<f64>,
}

impl Lag {
    pub(crate) const fn of_seconds(time_constant_s: f64) -> Self {
        Self { time_constant_s, left_after_a_tick: OnceLock::new() }
    }

    pub(crate) fn seconds(&self) -> f64 {
        self.time_constant_s
    }

    /// The share of a gap that is left after `dt`.
    #[inline]
    pub(super) fn share_left_after(&self, dt: Micros) -> f64 {
        match self.left_after_a_tick.get() {
            Some(share) if dt == TICK => *share,
            _ => self.work_out(dt),
        }
    }

    #[cold]
    fn work_out(&self, dt: Micros) -> f64 {
        let share = libm::exp(-dt.seconds() / self.time_constant_s);
        if dt == TICK {
            _ = self.left_after_a_tick.set(share);
        }
        share
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_the_exponential_whatever_was_asked_before() {
        let lag = Lag::of_seconds(3.0);
        for dt in [Micros(50_000), TICK, Micros(50_000), TICK, Micros::ZERO] {
            assert_eq!(lag.share_left_after(dt), libm::exp(-dt.seconds() / 3.0));
        }
    }
}
