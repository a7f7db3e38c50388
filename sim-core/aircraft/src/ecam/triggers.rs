//! Tests every alert's trigger, on every tick.
//!
//! It runs through the alert tables and ignores all but the triggers. So the compiler sees them together, as plain code,
//! and drops the rest. That is several times faster than calling each through a pointer.

use std::fmt::Display;

use super::alerts;
use super::condition::Condition;
use super::table::{AlertRule, NoteArea, Table};
use super::types::{Colour, Level};
use crate::catalog::{Alert, AlertSet};
use crate::systems::Aircraft;

/// The alerts whose trigger holds.
pub(super) fn present(aircraft: &Aircraft) -> AlertSet {
    let mut triggers = Triggers { aircraft, present: AlertSet::default() };
    alerts::define(&mut triggers);
    triggers.present
}

struct Triggers<'a> {
    aircraft: &'a Aircraft,
    present: AlertSet,
}

impl Table for Triggers<'_> {
    #[inline(always)]
    fn alert(&mut self, alert: Alert, _: Level, trigger: impl Condition) {
        if trigger(self.aircraft) {
            std::hint::cold_path();
            self.present.add(alert);
        }
    }

    #[inline(always)]
    fn amend(&mut self, _: impl FnOnce(&mut AlertRule)) {}

    #[inline(always)]
    fn note(&mut self, _: NoteArea, _: impl Display, _: Colour, _: impl Condition) {}
}
