//! A rig in which a test runs one part by itself, with no aircraft around it.

use super::{Micros, Tick};
use crate::catalog::{Control, Failure, FailureSet, Position};
use crate::sim::TICK;
use crate::systems::Controls;

/// All that a [`Tick`] needs. The controls start as on a parked aircraft, and nothing has failed.
pub(crate) struct Rig {
    controls: Controls,
    failures: FailureSet,
}

impl Rig {
    pub(crate) fn new() -> Self {
        Self { controls: Controls::parked(), failures: FailureSet::default() }
    }

    #[track_caller]
    pub(crate) fn set(&mut self, control: Control, position: Position) -> &mut Self {
        self.controls.set(control, position);
        self
    }

    pub(crate) fn fail(&mut self, failure: Failure) -> &mut Self {
        self.failures.add(failure);
        self
    }

    /// Calls `update` once for each tick of this time.
    pub(crate) fn run(&mut self, seconds: f64, mut update: impl FnMut(&Tick)) -> &mut Self {
        for _ in 0..Micros::from_seconds(seconds).0.div_ceil(TICK.0) {
            update(&Tick::new(TICK, &self.controls, &self.failures, false));
            self.controls.release();
        }
        self
    }
}
