//! The go-around, and the ways in which a flight goes wrong.

use super::tests::{assert_within, configure_for_landing, levers};
use super::{Accident, BackupSpeed};
use crate::catalog::Position::{Cl, Down, Flaps0, Full, Idle, MaxRev, Off, Toga};
use crate::catalog::{Alert, Control, Failure};
use crate::sim::StartState::{Approach, Climb, Cruise};
use crate::sim::test_bed::TestBed;

fn on_final(height_ft: f64) -> TestBed {
    let mut bed = TestBed::at(Approach);
    configure_for_landing(&mut bed);
    bed.set(Control::GEAR_LEVER, Down).set_value(Control::FCU_ALTITUDE, 0.0);
    bed.run_until(600.0, |bed| bed.read("ALTITUDE_FT") < height_ft);
    bed
}

fn accident(bed: &mut TestBed) -> Option<Accident> {
    bed.run_until(1200.0, |bed| bed.read("GROUND_SPEED_KT") == 0.0);
    bed.sim.accident()
}

fn by_hand(bed: &mut TestBed) -> &mut TestBed {
    bed.set(Control::AUTOPILOT, Off).set(Control::AUTOTHRUST, Off)
}

#[test]
fn toga_goes_around_and_a_second_approach_lands() {
    for height_ft in [690.0, 5.0] {
        let mut bed = on_final(height_ft);
        assert!(levers(&mut bed, Toga).run(25.0).is("IS_GOING_AROUND"), "{height_ft}");
        assert!(bed.read("VERTICAL_SPEED_FPM") > 1000.0 && bed.read("ENGINE_N1:1") > 90.0);
        assert_eq!(levers(&mut bed, Cl).run(240.0).read("ALTITUDE_FT"), 3000.0);
        assert_eq!(bed.alerts(), []);
        assert_eq!(accident(bed.set_value(Control::FCU_ALTITUDE, 0.0)), None);
    }
}

#[test]
fn a_thrust_lever_stops_at_idle_in_flight() {
    let mut bed = TestBed::at(Cruise);
    assert_eq!(levers(&mut bed, MaxRev).sim.position(Control::THRUST_LEVER_1), 0.0);
}

#[test]
fn closing_one_lever_after_touchdown_does_not_wake_the_other_engine() {
    let mut bed = on_final(50.0);
    bed.run_until(30.0, |bed| bed.is("IS_ON_GROUND"));
    assert!(bed.set(Control::THRUST_LEVER_1, Idle).run(15.0).read("ENGINE_N1:2") < 30.0);
}

#[test]
fn outside_normal_law_it_warns_and_stalls_and_recovers_with_the_nose_down() {
    let mut bed = TestBed::at(Cruise);
    bed.set(Control::ADR_1, Off).set(Control::ADR_2, Off).set_value(Control::FCU_SPEED, 100.0);
    bed.run_until(600.0, |bed| bed.shows(Alert::STALL));
    assert!(!bed.is("TRUE_IS_STALLED"));
    bed.run_until(120.0, |bed| bed.is("TRUE_IS_STALLED"));
    assert!(bed.run(40.0).read("VERTICAL_SPEED_FPM") < -5000.0);
    assert_eq!(accident(&mut bed.clone()), Some(Accident::Crash));
    bed.set_value(Control::FCU_SPEED, 240.0).run(240.0);
    assert!(!bed.shows(Alert::STALL) && bed.read("VERTICAL_SPEED_FPM") >= 0.0);
}

#[test]
fn terrain_warns_twice_and_then_ends_the_flight_for_good() {
    let mut bed = TestBed::at(Cruise);
    bed.set_value(Control::MINIMUM_SAFE_ALTITUDE, 15_000.0).set(Control::SPEED_BRAKE, Full);
    bed.set_value(Control::FCU_SPEED, 340.0).set_value(Control::FCU_ALTITUDE, 15_000.0);
    bed.run_until(600.0, |bed| {
        assert_eq!(bed.aircraft().terrain_alert(), None);
        bed.read("ALTITUDE_FT") == 15_000.0
    });
    assert!(bed.set_value(Control::FCU_ALTITUDE, 14_500.0).run(60.0).shows(Alert::TERRAIN_AHEAD));
    bed.set_value(Control::FCU_ALTITUDE, 10_000.0).run_until(30.0, |bed| bed.shows(Alert::PULL_UP));

    let mut escaped = bed.clone();
    levers(escaped.run(4.0), Toga).set_value(Control::FCU_ALTITUDE, 16_000.0).run(180.0);
    assert_eq!((escaped.sim.accident(), escaped.aircraft().terrain_alert()), (None, None));

    assert_eq!(accident(&mut bed), Some(Accident::Terrain));
    let altitude_ft = bed.read("ALTITUDE_FT");
    levers(&mut bed, Toga).set_value(Control::FCU_ALTITUDE, 20_000.0).run(60.0);
    assert!(bed.is("TRUE_ACCIDENT") && bed.read("ALTITUDE_FT") == altitude_ft);
}

#[test]
fn the_automatics_chase_a_wrong_speed_and_pitch_and_thrust_does_not() {
    let mut bed = TestBed::at(Cruise);
    bed.fail(Failure::PITOTS_ICED).run(180.0);
    assert!(bed.is("AUTOPILOT_IS_ENGAGED") && !bed.shows(Alert::OVERSPEED));
    assert!(bed.read("AIRSPEED_KT") > 280.0, "{}", bed.read("AIRSPEED_KT"));
    assert_within(by_hand(&mut bed).run(600.0).read("AIRSPEED_KT"), 263.0..=265.0);
    assert_eq!(bed.read("ALTITUDE_FT"), 35_000.0);
}

#[test]
fn one_blocked_pitot_is_outvoted_and_two_drop_the_automatics() {
    let mut bed = TestBed::at(Cruise);
    assert_within(bed.fail(Failure::PITOT_1_BLOCKED).run(120.0).read("AIRSPEED_KT"), 263.0..=265.0);
    bed.fail(Failure::PITOT_2_BLOCKED).run(60.0);
    assert!(bed.shows(Alert::AUTOPILOT_OFF) && bed.shows(Alert::AUTOTHRUST_OFF));
    assert_within(bed.read("TRUE_SPEED_ABOVE_MAXIMUM_KT"), -12.0..=0.0);
    assert_within(bed.run_until(300.0, |bed| bed.shows(Alert::OVERSPEED)), 20.0..=120.0);
}

#[test]
fn the_backup_scale_shows_once_all_three_adrs_are_off() {
    let mut bed = TestBed::at(Approach);
    bed.set(Control::ADR_1, Off).set(Control::ADR_2, Off).run(1.0);
    assert_eq!(bed.aircraft().backup_speed(), None);
    assert_eq!(
        bed.set(Control::ADR_3, Off).run(1.0).aircraft().backup_speed(),
        Some(BackupSpeed::Green)
    );
    bed.set_value(Control::FCU_SPEED, 170.0).run(200.0);
    assert_eq!(bed.aircraft().backup_speed(), Some(BackupSpeed::Slow));
}

#[test]
fn flaps_far_over_their_limit_lock_for_good() {
    let mut bed = TestBed::at(Climb);
    bed.set_value(Control::FCU_SPEED, 340.0).run(120.0).set(Control::FLAPS_LEVER, Full).run(20.0);
    bed.set(Control::FLAPS_LEVER, Flaps0).run(120.0);
    assert!(bed.shows(Alert::FCTL_FLAPS_LOCKED) && bed.shows(Alert::FCTL_SLATS_LOCKED));
    assert!(bed.read("LEFT_FLAPS_ANGLE") > 0.0);
}

#[test]
fn a_short_runway_ends_in_an_overrun() {
    let mut bed = on_final(50.0);
    assert_eq!(accident(bed.set_value(Control::RUNWAY_LENGTH, 1000.0)), Some(Accident::Overrun));
    assert!(bed.read("TRUE_RUNWAY_LEFT_M") < 0.0);
}

#[test]
fn a_belly_landing_is_an_accident_and_a_landing_on_two_legs_is_not() {
    let land = |prepare: fn(&mut TestBed) -> &mut TestBed| {
        let mut bed = TestBed::at(Approach);
        configure_for_landing(&mut bed);
        let outcome = accident(prepare(&mut bed).set_value(Control::FCU_ALTITUDE, 0.0));
        bed.sim.set_failed(Failure::GEAR_LEG_JAM_LEFT, false);
        assert!(!bed.set(Control::GEAR_LEVER, Down).run(60.0).is("GEAR_IS_DOWN_AND_LOCKED"));
        assert!(bed.read("BRAKE_TEMPERATURE_1") < 30.0 && bed.shows(Alert::GEAR_NOT_DOWNLOCKED));
        outcome
    };
    assert_eq!(land(|bed| bed), Some(Accident::GearUpLanding));
    assert_eq!(
        land(|bed| bed.fail(Failure::GEAR_LEG_JAM_LEFT).set(Control::GEAR_LEVER, Down)),
        None
    );
}
