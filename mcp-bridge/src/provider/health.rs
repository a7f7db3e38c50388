//! How a provider has fared so far, across all the episodes that use it.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

#[derive(Default)]
pub struct Health {
    has_answered: AtomicBool,
    episodes_lost_in_a_row: AtomicU32,
}

impl Health {
    pub fn has_answered(&self) -> bool {
        self.has_answered.load(Relaxed)
    }

    pub(super) fn count_answer(&self) {
        self.has_answered.store(true, Relaxed);
    }

    pub fn count_finished_episode(&self) {
        self.episodes_lost_in_a_row.store(0, Relaxed);
    }

    /// Gives the number lost in a row, this one included.
    pub fn count_lost_episode(&self) -> u32 {
        self.episodes_lost_in_a_row.fetch_add(1, Relaxed) + 1
    }
}
