//! The common parts, each by itself.

use super::{Feet, Knots, Metres, Rig, Timer, Valve};

#[test]
fn a_valve_takes_its_travel_time_and_can_turn_back_half_way() {
    let mut valve = Valve::shut(4.0);
    let mut rig = Rig::new();
    rig.run(2.0, |tick| valve.drive(tick, true));
    assert!((valve.position() - 0.5).abs() < 1e-9);
    rig.run(2.2, |tick| valve.drive(tick, false));
    assert!(valve.is_shut());
}

#[test]
fn a_timer_starts_again_when_its_condition_breaks() {
    let mut timer = Timer::default();
    let mut rig = Rig::new();
    rig.run(3.0, |tick| _ = timer.update(tick, true));
    assert!(timer.has_reached(3.0));
    rig.run(0.2, |tick| _ = timer.update(tick, false));
    rig.run(2.8, |tick| _ = timer.update(tick, true));
    assert!(!timer.has_reached(3.0));
}

#[test]
fn a_knot_is_a_nautical_mile_an_hour_and_a_foot_is_its_defined_length() {
    assert!((Knots(1.0).to_metres_per_second().over(3600.0).0 - 1852.0).abs() < 1e-9);
    assert_eq!(Feet(10_000.0).to_metres(), Metres(3048.0));
}
