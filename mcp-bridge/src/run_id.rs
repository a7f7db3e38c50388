//! Run ids, which also name the runs' files, and the chance that goes into them.

use std::hash::{BuildHasher, RandomState};

use jiff::Timestamp;

pub fn safe_in_a_file_name(text: &str) -> String {
    text.replace(|c: char| !c.is_ascii_alphanumeric(), "-")
}

/// The end of a run id, with no `-` in it. It sorts by time, and no other process will repeat it.
pub fn unique_suffix(now: Timestamp) -> String {
    format!("{}{:06x}", now.strftime("%Y%m%dT%H%M%S%3fZ"), random_number() >> 40)
}

pub fn random_number() -> u64 {
    // A worker that Python forks inherits its parent's random keys.
    RandomState::new().hash_one(std::process::id())
}
