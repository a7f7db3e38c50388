//! How the brakes behave in a whole aircraft.

use super::BrakingMode::{Accumulator, Alternate, Normal};
use crate::catalog::Position::{Arm, Disarm, Down, Full, Lo, MaxRev, Med, Off, On, Released};
use crate::catalog::{Control, Failure};
use crate::sim::StartState::{Approach, ColdDark, EnginesRunning};
use crate::sim::test_bed::TestBed;

/// At the moment of touchdown, with the spoilers armed.
fn landed(prepare: impl Fn(&mut TestBed) -> &mut TestBed) -> TestBed {
    let mut bed = TestBed::at(Approach);
    bed.set(Control::GROUND_SPOILERS, Arm).set(Control::AUTOBRAKE, Off);
    bed.set(Control::GEAR_LEVER, Down).set_value(Control::FCU_SPEED, 140.0).run(60.0);
    prepare(bed.set(Control::FLAPS_LEVER, Full).set_value(Control::FCU_ALTITUDE, 0.0));
    bed.run_until(900.0, |bed| bed.is("IS_ON_GROUND"));
    bed
}

fn stop(bed: &mut TestBed) -> f64 {
    bed.run_until(90.0, |bed| bed.read("GROUND_SPEED_KT") == 0.0);
    bed.read("TRUE_RUNWAY_USED_M")
}

#[test]
fn braking_steps_down_from_normal_to_alternate_to_the_accumulator() {
    let state = |bed: &mut TestBed| {
        let brakes = &bed.run(10.0).aircraft().brakes;
        (brakes.mode(), brakes.has_anti_skid(), brakes.has_steering())
    };
    let mut bed = TestBed::at(EnginesRunning);
    assert_eq!(state(bed.set(Control::HYD_PTU, Off)), (Normal, true, true));
    assert_eq!(state(bed.clone().set(Control::ANTI_SKID, Off)), (Alternate, false, false));
    assert_eq!(state(bed.set(Control::HYD_ENG_1_PUMP, Off)), (Alternate, true, true));
    assert_eq!(state(bed.set(Control::HYD_ENG_2_PUMP, Off)), (Accumulator, false, false));
}

#[test]
fn the_accumulator_gives_about_seven_applications() {
    let mut bed = TestBed::at(ColdDark);
    bed.set(Control::PARK_BRAKE, Off);
    let mut applications = 0;
    for _ in 0..12 {
        bed.run(1.0).set_value(Control::BRAKE_PEDALS, 40.0).run(1.0);
        applications += u32::from(bed.read("HYD_BRAKE_ALTN_LEFT_PRESS") > 900.0);
        bed.set(Control::BRAKE_PEDALS, Released);
    }
    assert_eq!(applications, 7);
}

#[test]
fn the_autobrake_stops_the_aircraft_sooner_at_med_and_heats_the_brakes() {
    let mut medium = landed(|bed| bed.set(Control::AUTOBRAKE, Med));
    let (medium_m, low_m) =
        (stop(&mut medium), stop(&mut landed(|bed| bed.set(Control::AUTOBRAKE, Lo))));
    assert!(
        medium_m > 1000.0 && medium_m < 1600.0 && low_m > medium_m + 400.0,
        "{medium_m}, {low_m}"
    );
    assert!((150.0..300.0).contains(&medium.read("BRAKE_TEMPERATURE_1")));
    assert_eq!(medium.alerts(), []);
}

#[test]
fn the_autobrake_waits_for_the_ground_spoilers() {
    let mut bed =
        landed(|bed| bed.set(Control::AUTOBRAKE, Med).set(Control::GROUND_SPOILERS, Disarm));
    assert!(!bed.run(5.0).is("AUTOBRAKES_ACTIVE"));
    assert!(
        bed.set(Control::THRUST_LEVER_1, MaxRev)
            .set(Control::THRUST_LEVER_2, MaxRev)
            .run(3.0)
            .is("AUTOBRAKES_ACTIVE")
    );
}

#[test]
fn without_anti_skid_more_than_1000_psi_bursts_the_tyres() {
    for (anti_skid, pedals, bursts) in [(On, 100.0, false), (Off, 40.0, false), (Off, 100.0, true)]
    {
        let mut bed = landed(|bed| bed.set(Control::ANTI_SKID, anti_skid));
        stop(bed.set_value(Control::BRAKE_PEDALS, pedals));
        assert_eq!(bed.is("TRUE_TYRES_HAVE_BURST"), bursts, "{anti_skid}, {pedals}");
    }
}

#[test]
fn fans_cool_a_hot_brake_several_times_faster() {
    let cooling_s = |fan| {
        let mut bed = TestBed::at(EnginesRunning);
        bed.fail(Failure::BRAKES_OVERHEAT).run(30.0).set(Control::BRAKE_FAN, fan);
        bed.run_until(3000.0, |bed| !bed.is("BRAKES_HOT"))
    };
    assert!(cooling_s(Off) > 4.0 * cooling_s(On));
}

#[test]
fn the_autobrake_is_lost_with_dc_bus_2() {
    let mut bed = TestBed::at(Approach);
    assert!(bed.is("AUTOBRAKES_ARMED_MODE"));
    assert!(!bed.fail(Failure::BUS_DC_2).run(5.0).is("AUTOBRAKES_ARMED_MODE"));
}
