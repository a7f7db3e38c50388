//! What every system is given on each tick.

use super::{Lag, Micros, Side};
use crate::catalog::{Control, Failure, FailureSet, Position};
use crate::systems::Controls;

pub(crate) struct Tick<'a> {
    pub dt: Micros,
    /// `dt` in seconds: at most 0.2.
    pub dt_s: f64,
    pub controls: &'a Controls,
    failures: &'a FailureSet,
    /// Whether its length, the controls and the failures are all those of the tick before.
    pub is_like_the_last: bool,
}

/// A lag this close to its target jumps to it, so that a steady part comes to rest.
const SETTLED: f64 = 1e-6;

impl<'a> Tick<'a> {
    pub(crate) fn new(
        dt: Micros,
        controls: &'a Controls,
        failures: &'a FailureSet,
        is_like_the_last: bool,
    ) -> Self {
        Self { dt, dt_s: dt.seconds(), controls, failures, is_like_the_last }
    }

    pub(crate) fn is_on(&self, control: Control) -> bool {
        self.controls.is_on(control)
    }

    pub(crate) fn is_at(&self, control: Control, position: Position) -> bool {
        self.controls.is_at(control, position)
    }

    pub(crate) fn is_pressed(&self, button: Control) -> bool {
        self.controls.is_pressed(button)
    }

    #[inline]
    pub(crate) fn is_fire_button_pushed(&self, engine: Side) -> bool {
        self.is_at(engine.fire_button(), Position::Push)
    }

    pub(crate) fn position(&self, control: Control) -> Option<Position> {
        self.controls.position(control)
    }

    pub(crate) fn value(&self, control: Control) -> f64 {
        self.controls.value(control)
    }

    pub(crate) fn has_failed(&self, failure: Failure) -> bool {
        self.failures.has(failure)
    }

    /// `value` after this tick of an exact first-order lag towards `target`.
    pub(crate) fn lag(&self, value: f64, target: f64, lag: &Lag) -> f64 {
        let gap = value - target;
        if gap.abs() < SETTLED { target } else { target + gap * lag.share_left_after(self.dt) }
    }

    /// `value` after this tick of moving towards `target` at a steady rate.
    pub(crate) fn ramp(&self, value: f64, target: f64, rate_per_s: f64) -> f64 {
        let reach = rate_per_s * self.dt_s;
        target.max(value - reach).min(value + reach)
    }
}
