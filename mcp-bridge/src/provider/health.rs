//! What is known of a model's server so far, across all the episodes that use it.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

#[derive(Default)]
pub struct Health {
    /// The model itself has written something. A filter's refusal does not count.
    pub has_answered: Fact,
    /// The server has taken back a turn of the model's.
    pub accepts_history: Fact,
    /// The tools are known to reach the model.
    pub sees_tools: Fact,
    /// The server's requests share one cache, which has been full.
    pub is_crowded: Fact,
    episodes_lost_in_a_row: AtomicU32,
}

/// False until it is seen to be true.
#[derive(Default)]
pub struct Fact(AtomicBool);

impl Fact {
    pub fn get(&self) -> bool {
        self.0.load(Relaxed)
    }

    pub fn set(&self) {
        self.set_if(true);
    }

    pub fn set_if(&self, is_seen: bool) {
        self.0.fetch_or(is_seen, Relaxed);
    }
}

impl Health {
    pub fn count_finished_episode(&self) {
        self.episodes_lost_in_a_row.store(0, Relaxed);
    }

    /// Gives the number lost in a row, this one included.
    pub fn count_lost_episode(&self) -> u32 {
        self.episodes_lost_in_a_row.fetch_add(1, Relaxed) + 1
    }
}
