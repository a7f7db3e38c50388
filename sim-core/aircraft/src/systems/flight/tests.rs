//! How the aircraft flies.

use std::ops::RangeInclusive;

use super::atmosphere::{Air, AirConditions};
use crate::catalog::Control;
use crate::catalog::Position::{
    self, Cl, Down, Flaps1, Flaps2, Flaps3, Full, Idle, Mct, Off, Toga,
};
use crate::ecam::phase::FlightPhase;
use crate::sim::StartState::{Approach, Climb, Cruise, EnginesRunning};
use crate::sim::test_bed::TestBed;

#[track_caller]
pub(super) fn assert_within(value: f64, range: RangeInclusive<f64>) {
    assert!(range.contains(&value), "{value} is outside {range:?}");
}

pub(super) fn levers(bed: &mut TestBed, detent: Position) -> &mut TestBed {
    bed.set(Control::THRUST_LEVER_1, detent).set(Control::THRUST_LEVER_2, detent)
}

pub(super) fn configure_for_landing(bed: &mut TestBed) {
    bed.set_value(Control::FCU_SPEED, 135.0);
    for (flaps, below_kt) in [(Flaps1, 225.0), (Flaps2, 195.0), (Flaps3, 180.0), (Full, 172.0)] {
        bed.run_until(240.0, |bed| bed.read("AIRSPEED_KT") < below_kt);
        bed.set(Control::FLAPS_LEVER, flaps);
    }
}

#[test]
fn the_atmosphere_matches_the_standard_tables() {
    for (altitude_ft, pressure_ratio, kelvin) in
        [(10_000.0, 0.6877, 268.34), (35_000.0, 0.2353, 218.81), (39_000.0, 0.1942, 216.65)]
    {
        let air = Air::at(AirConditions { altitude_ft, ..AirConditions::STANDARD_SEA_LEVEL });
        assert_within(air.pressure_ratio - pressure_ratio, -0.0002..=0.0002);
        assert_within(air.temperature_k - kelvin, -0.02..=0.02);
    }
    let cruise =
        Air::at(AirConditions { altitude_ft: 35_000.0, ..AirConditions::STANDARD_SEA_LEVEL });
    assert_within(cruise.calibrated_airspeed(0.78).0, 263.5..=265.5);
}

#[test]
fn a_climb_ends_level_at_the_selected_altitude_and_speed() {
    let mut bed = TestBed::at(Climb);
    assert_within(bed.read("VERTICAL_SPEED_FPM"), 1500.0..=4000.0);
    assert_within(
        bed.run_until(1800.0, |bed| bed.read("ALTITUDE_FT") == 35_000.0) / 60.0,
        9.0..=25.0,
    );
    assert_eq!(bed.run(120.0).read("ALTITUDE_FT"), 35_000.0);
    assert_within(bed.read("AIRSPEED_KT"), 263.0..=265.0);
}

#[test]
fn an_emergency_descent_reaches_fl100_in_three_to_eight_minutes_without_overspeed() {
    for speed_kt in [264.0, 350.0] {
        let mut bed = TestBed::at(Cruise);
        bed.set_value(Control::FCU_ALTITUDE, 10_000.0)
            .set_value(Control::FCU_SPEED, speed_kt)
            .set(Control::SPEED_BRAKE, Full);
        let seconds = bed.run_until(900.0, |bed| {
            assert_within(bed.read("TRUE_SPEED_ABOVE_MAXIMUM_KT"), -100.0..=2.0);
            bed.read("ALTITUDE_FT") <= 10_000.0
        });
        assert_within(seconds / 60.0, 3.0..=8.0);
        assert_eq!(bed.run(30.0).read("ALTITUDE_FT"), 10_000.0);
    }
}

#[test]
fn on_one_engine_it_slows_to_green_dot_and_drifts_down() {
    let mut bed = TestBed::at(Cruise);
    bed.set(Control::ENG_MASTER_1, Off).set(Control::THRUST_LEVER_2, Mct).run(30.0);
    assert_eq!(bed.read("ALTITUDE_FT"), 35_000.0);
    bed.run(600.0);
    assert_within(bed.read("AIRSPEED_KT") - bed.read("SPEEDS_GD"), -3.0..=3.0);
    assert_within(bed.read("VERTICAL_SPEED_FPM"), -900.0..=-100.0);
    assert_within(bed.run(2400.0).read("ALTITUDE_FT"), 18_000.0..=29_000.0);
}

#[test]
fn with_no_engine_it_glides_two_miles_for_each_thousand_feet() {
    let mut bed = TestBed::at(Cruise);
    bed.set_value(Control::FCU_SPEED, 290.0)
        .set(Control::ENG_MASTER_1, Off)
        .set(Control::ENG_MASTER_2, Off)
        .run(300.0);
    let miles_a_minute = bed.read("GROUND_SPEED_KT") / 60.0;
    assert_within(miles_a_minute / (-bed.read("VERTICAL_SPEED_FPM") / 1000.0), 1.8..=2.4);
    bed.run_until(1200.0, |bed| bed.is("IS_ON_GROUND"));
    assert!(bed.is("TRUE_HAS_CRASH_LANDED"));
}

#[test]
fn it_will_not_fly_slower_than_vls() {
    let mut bed = TestBed::at(Approach);
    bed.set_value(Control::FCU_SPEED, 100.0).run(400.0);
    assert_within(bed.read("AIRSPEED_KT") - bed.read("SPEEDS_VLS"), -1.0..=1.0);
    assert_eq!(bed.read("ALTITUDE_FT"), 3000.0);
}

#[test]
fn an_approach_flown_by_the_book_stops_on_the_runway_with_a_clear_ecam() {
    let mut bed = TestBed::at(Approach);
    configure_for_landing(&mut bed);
    bed.set(Control::GEAR_LEVER, Down).set_value(Control::FCU_ALTITUDE, 0.0);
    bed.run_until(400.0, |bed| bed.read("ALTITUDE_FT") < 1000.0);
    assert_within(bed.read("VERTICAL_SPEED_FPM"), -800.0..=-650.0);
    bed.run_until(200.0, |bed| {
        assert_eq!(bed.alerts(), []);
        bed.read("GROUND_SPEED_KT") == 0.0
    });
    assert!(bed.is("TRUE_TOUCHDOWN_GEAR_WAS_DOWN") && !bed.is("TRUE_HAS_CRASH_LANDED"));
    assert_within(bed.read("TRUE_TOUCHDOWN_SPEED_KT"), 130.0..=140.0);
    assert_within(bed.read("TRUE_RUNWAY_USED_M"), 1000.0..=1700.0);
}

#[test]
fn a_circuit_passes_through_all_ten_warning_phases() {
    let phases = std::cell::RefCell::new(vec![FlightPhase::Parked]);
    let fly_until = |bed: &mut TestBed, is_reached: &dyn Fn(&TestBed) -> bool| {
        bed.run_until(600.0, |bed| {
            phases.borrow_mut().push(bed.ecam().phase());
            is_reached(bed)
        });
    };
    let mut bed = TestBed::at(EnginesRunning);
    bed.set(Control::FLAPS_LEVER, Flaps2)
        .set_value(Control::FCU_SPEED, 150.0)
        .set_value(Control::FCU_ALTITUDE, 3000.0)
        .run(30.0);
    fly_until(levers(bed.set(Control::PARK_BRAKE, Off), Toga), &|bed| !bed.is("IS_ON_GROUND"));
    assert_within(bed.read("TRUE_RUNWAY_USED_M"), 800.0..=1800.0);
    fly_until(&mut bed, &|bed| bed.read("ALTITUDE_FT") > 2000.0);
    configure_for_landing(levers(&mut bed, Cl));
    fly_until(bed.set_value(Control::FCU_ALTITUDE, 0.0), &|bed| bed.is("IS_ON_GROUND"));
    fly_until(levers(&mut bed, Idle).set_value(Control::BRAKE_PEDALS, 60.0), &|bed| {
        bed.read("GROUND_SPEED_KT") == 0.0
    });
    bed.set(Control::ENG_MASTER_1, Off).set(Control::ENG_MASTER_2, Off);
    fly_until(&mut bed, &|bed| bed.ecam().phase() == FlightPhase::ShutDown);
    let mut phases = phases.into_inner();
    phases.dedup();
    assert_eq!(
        phases.iter().map(|phase| *phase as u8).collect::<Vec<_>>(),
        [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
    );
}

#[test]
fn the_path_does_not_depend_on_the_length_of_a_tick() {
    let descend = |tick_s: f64| {
        let mut bed = TestBed::at(Cruise);
        bed.set_value(Control::FCU_ALTITUDE, 20_000.0);
        for _ in 0..(120.0 / tick_s).round() as u32 {
            bed.run(tick_s);
        }
        bed.read("ALTITUDE_FT")
    };
    assert_within(descend(0.2) - descend(0.02), -30.0..=30.0);
}
