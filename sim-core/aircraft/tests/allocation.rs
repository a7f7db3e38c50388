//! A tick allocates nothing. This is a program of its own because it replaces the allocator.

use a320_aircraft::catalog::Failure;
use a320_aircraft::sim::{Sim, StartState};

#[test]
fn a_tick_allocates_nothing_whatever_has_failed() {
    let cruise = Sim::new(StartState::Cruise, 0).unwrap();
    for failure in Failure::all() {
        let mut sim = cruise.clone();
        sim.set_failed(failure, true);
        let allocations = allocation_counter::measure(|| sim.advance(60.0).unwrap());
        assert_eq!(allocations.count_total, 0, "{failure:?}");
    }
}
