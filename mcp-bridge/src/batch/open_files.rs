//! Fits the number of episodes at once to the system's limit on open files, before any begins.

use crate::provider::MAX_IDLE_CONNECTIONS;

/// Its trajectory, its connection, and one more while it connects or looks up a name.
const FILES_PER_EPISODE: usize = 3;

/// The standard streams, the runtime, the locks, and whatever the process inherited.
const FILES_BESIDES: usize = 32;

/// Raises the limit as far as `wanted` episodes need, and gives how many it then has room for.
pub fn make_room(wanted: usize, models: usize) -> usize {
    let fixed = FILES_BESIDES + models * MAX_IDLE_CONNECTIONS;
    let needed = (fixed + wanted * FILES_PER_EPISODE) as u64;
    // Asking for more than is needed leaves room for files that we do not know of.
    let limit = rlimit::increase_nofile_limit(needed * 2).map_or(needed, |limit| limit.min(needed));
    ((limit as usize).saturating_sub(fixed) / FILES_PER_EPISODE).max(1)
}
