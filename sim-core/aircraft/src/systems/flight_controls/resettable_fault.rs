//! Three failures of one part that look alike until it is reset.

use crate::catalog::Failure;
use crate::systems::parts::{Seed, Tick, Timer, Trip};

/// The range from which the time until a fault returns is drawn.
const RECURS_AFTER_S: (f64, f64) = (60.0, 100.0);

/// A reset never cures `lasting`, cures `passing` for good, and cures `recurring` for a minute or two.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct FaultCauses {
    pub lasting: Failure,
    pub passing: Failure,
    pub recurring: Option<Failure>,
}

/// Watches a part's three failures. The two that a reset can cure each have a [`Trip`].
#[derive(Debug, Clone, PartialEq)]
pub(super) struct ResettableFault {
    causes: FaultCauses,
    recurs_after_s: f64,
    passing: Trip,
    recurring: Trip,
    quiet_for: Timer,
}

impl ResettableFault {
    pub(super) fn new(seed: Seed, causes: FaultCauses) -> Self {
        Self {
            causes,
            recurs_after_s: seed.draw(causes.lasting.id(), RECURS_AFTER_S.0, RECURS_AFTER_S.1),
            passing: Trip::default(),
            recurring: Trip::default(),
            quiet_for: Timer::default(),
        }
    }

    /// Whether the part has failed.
    pub(super) fn update(&mut self, tick: &Tick, is_being_reset: bool) -> bool {
        let recurs = self.causes.recurring.is_some_and(|failure| tick.has_failed(failure));
        if recurs && self.quiet_for.has_reached(self.recurs_after_s) {
            self.recurring = Trip::default();
        }
        let has_recurred = self.recurring.update(recurs, is_being_reset);
        self.quiet_for.update(tick, recurs && !has_recurred && !is_being_reset);
        let has_tripped = self.passing.update(tick.has_failed(self.causes.passing), is_being_reset);
        has_recurred || has_tripped || tick.has_failed(self.causes.lasting)
    }
}
