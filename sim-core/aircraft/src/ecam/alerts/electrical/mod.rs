//! The alerts, memos and status of the electrical system, in the order of their rank.

mod buses;
mod emergency;
mod sources;
mod status;

use crate::ecam::table::Table;
use crate::systems::Aircraft;
use crate::systems::electrical::Bus;

/// Long enough to ignore a power transfer or a generator steadying after a reset, yet an alert still shows within 2 s.
const CONFIRMATION_S: f64 = 1.2;

pub(super) fn define(table: &mut impl Table) {
    emergency::define(table);
    buses::define(table);
    sources::define(table);
    status::define(table);
}

fn is_live(aircraft: &Aircraft, bus: Bus) -> bool {
    aircraft.electrical.is_powered(bus)
}
