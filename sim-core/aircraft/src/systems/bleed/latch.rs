//! The memory of a protection that has acted.

/// Set by a fault, and released only once its pushbutton has been OFF and is ON again.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Latch {
    is_set: bool,
    was_switched_off: bool,
    times_set: u8,
}

impl Latch {
    /// The latch is not released until `has_recovered`, as when a hot part has cooled.
    pub(super) fn update(&mut self, is_triggered: bool, is_switched_on: bool, has_recovered: bool) {
        if self.is_set {
            self.was_switched_off |= !is_switched_on;
            if self.was_switched_off && is_switched_on && has_recovered {
                (self.is_set, self.was_switched_off) = (false, false);
            }
        } else if is_triggered {
            self.is_set = true;
            self.times_set = self.times_set.saturating_add(1);
        }
    }

    pub(super) fn is_set(self) -> bool {
        self.is_set
    }

    /// Whether the latch is set and the crew has not yet switched the part off.
    pub(super) fn is_awaiting_switch_off(self) -> bool {
        self.is_set && !self.was_switched_off
    }

    pub(super) fn times_set(self) -> u8 {
        self.times_set
    }
}
