//! What the warning system remembers of one alert.

use super::progress::Progress;
use super::table::AlertRule;
use crate::systems::Aircraft;
use crate::systems::parts::Micros;

/// How long an alert that has gone remembers which of its lines were done.
const PROGRESS_KEPT_FOR: Micros = Micros::from_seconds(30.0);

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct AlertState {
    /// How much longer the alert is tracked.
    pub remembered_for: Micros,
    pub present_for: Micros,
    pub is_raised: bool,
    /// Whether only the flight phase keeps the alert from being raised.
    pub is_inhibited: bool,
    pub progress: Progress,
    pub view: AlertViewState,
}

impl AlertState {
    pub(super) fn is_shown(&self) -> bool {
        (self.is_raised || (self.is_inhibited && self.view.is_recalled)) && !self.view.is_cleared
    }

    pub(super) fn track(
        &mut self,
        rule: &AlertRule,
        is_present: bool,
        aircraft: &Aircraft,
        dt: Micros,
    ) {
        self.present_for = if is_present { self.present_for + dt } else { Micros::ZERO };
        // Countdowns run only once the crew can see them.
        self.progress.update(
            &rule.procedure,
            aircraft,
            if self.is_raised { dt } else { Micros::ZERO },
        );
        self.remembered_for = if is_present || self.progress.is_mid_cycle() {
            PROGRESS_KEPT_FOR
        } else {
            self.remembered_for - dt
        };
        if self.remembered_for == Micros::ZERO {
            *self = Self::default();
        }
    }
}

/// What the keys have done to one alert.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct AlertViewState {
    pub wants_attention: bool,
    pub is_cleared: bool,
    pub is_cancelled: bool,
    /// Whether RCL has brought it up, even though the flight phase inhibits it.
    pub is_recalled: bool,
}

impl AlertViewState {
    pub(super) fn newly_raised() -> Self {
        Self { wants_attention: true, ..Self::default() }
    }
}
