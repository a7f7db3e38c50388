//! How the landing gear behaves in a whole aircraft.

use crate::catalog::Position::{Down, Off, Stowed, Turn, Up};
use crate::catalog::{Alert, Control, Failure};
use crate::sim::StartState::{Approach, Climb, EnginesRunning};
use crate::sim::test_bed::TestBed;

fn is_down(bed: &TestBed) -> bool {
    bed.is("GEAR_IS_DOWN_AND_LOCKED")
}

fn are_doors_shut(bed: &TestBed) -> bool {
    bed.read("GEAR_DOOR_LEFT_POSITION") == 0.0
}

#[test]
fn the_gear_takes_16_s_to_come_down_and_about_10_to_go_up() {
    let mut bed = TestBed::at(Approach);
    let down_s = bed
        .set(Control::GEAR_LEVER, Down)
        .run_until(30.0, |bed| is_down(bed) && are_doors_shut(bed));
    let is_stowed = |bed: &TestBed| bed.is("GEAR_IS_UP_AND_LOCKED") && are_doors_shut(bed);
    let up_s = bed.set(Control::GEAR_LEVER, Up).run_until(30.0, is_stowed);
    assert!((15.5..17.0).contains(&down_s) && (9.0..11.5).contains(&up_s), "{down_s}, {up_s}");
    assert_eq!(bed.run(60.0).alerts(), []);
}

#[test]
fn the_gear_stays_down_on_the_ground() {
    let mut bed = TestBed::at(EnginesRunning);
    assert!(is_down(bed.set(Control::GEAR_LEVER, Up).run(60.0)));
}

#[test]
fn the_safety_valve_holds_the_gear_up_above_260_kt() {
    let mut bed = TestBed::at(Climb);
    bed.set_value(Control::FCU_SPEED, 300.0).run(60.0).set(Control::GEAR_LEVER, Down).run(40.0);
    assert!(bed.is("GEAR_IS_UP_AND_LOCKED") && bed.shows(Alert::GEAR_NOT_DOWNLOCKED));
    bed.set_value(Control::FCU_SPEED, 240.0).run_until(180.0, is_down);
}

#[test]
fn without_green_or_airspeed_the_gear_comes_down_only_by_gravity() {
    let losses: [fn(&mut TestBed) -> &mut TestBed; 3] = [
        |bed| bed.fail(Failure::HYD_RESERVOIR_LEAK_GREEN).set(Control::HYD_PTU, Off),
        |bed| bed.fail(Failure::HYD_RESERVOIR_LEAK_GREEN).fail(Failure::HYD_RESERVOIR_LEAK_YELLOW),
        |bed| bed.set(Control::ADR_1, Off).set(Control::ADR_3, Off),
    ];
    for lose in losses {
        let mut bed = TestBed::at(Approach);
        lose(&mut bed).run(60.0).set(Control::GEAR_LEVER, Down).run(60.0);
        assert!(bed.is("GEAR_IS_UP_AND_LOCKED"));
        bed.set(Control::GEAR_GRAVITY_EXTENSION, Turn).run_until(30.0, is_down);
        bed.set(Control::GEAR_LEVER, Up).run(60.0);
        assert!(is_down(&bed) && !are_doors_shut(&bed));
    }
}

#[test]
fn the_ptu_alone_can_lower_the_gear() {
    let mut bed = TestBed::at(Approach);
    bed.fail(Failure::HYD_ENG_PUMP_GREEN).run(10.0);
    bed.set(Control::GEAR_LEVER, Down).run_until(30.0, is_down);
    assert_eq!(bed.alerts(), [Alert::HYD_ENG_1_PUMP_FAULT]);
}

#[test]
fn stowing_the_crank_gives_the_gear_back_to_green() {
    let mut bed = TestBed::at(Approach);
    bed.set(Control::GEAR_GRAVITY_EXTENSION, Turn).run_until(30.0, is_down);
    bed.set(Control::GEAR_LEVER, Down).set(Control::GEAR_GRAVITY_EXTENSION, Stowed);
    bed.run_until(15.0, are_doors_shut);
    bed.set(Control::GEAR_LEVER, Up).run_until(15.0, |bed| bed.is("GEAR_IS_UP_AND_LOCKED"));
}

#[test]
fn a_leg_that_is_not_uplocked_is_recycled_only_if_the_doors_are_open() {
    let lines =
        |failure| TestBed::at(Approach).fail(failure).run(35.0).lines(Alert::GEAR_NOT_UPLOCKED);
    assert_eq!(lines(Failure::GEAR_UPLOCK), ["AVOID EXCESS G FACTOR"]);
    let open = lines(Failure::GEAR_RETRACTION);
    assert!(open[1].ends_with("DOWN") && open[2].ends_with("UP"), "{open:?}");
}

#[test]
fn open_doors_ask_for_one_recycle() {
    let asks = |bed: &TestBed| bed.lines(Alert::GEAR_DOORS_NOT_CLOSED).concat().contains("RECYCLE");
    let mut bed = TestBed::at(Approach);
    assert!(asks(bed.fail(Failure::GEAR_DOORS).run(35.0)));
    bed.set(Control::GEAR_LEVER, Down).run(20.0).set(Control::GEAR_LEVER, Up).run(45.0);
    assert!(bed.shows(Alert::GEAR_DOORS_NOT_CLOSED) && !asks(&bed));
}

#[test]
fn gravity_extension_is_due_120_s_after_the_recycle() {
    let mut bed = TestBed::at(Approach);
    bed.fail(Failure::GEAR_EXTENSION).set(Control::GEAR_LEVER, Down).run(35.0);
    bed.set(Control::GEAR_LEVER, Up).run(15.0).set(Control::GEAR_LEVER, Down);
    let is_due = |bed: &TestBed| {
        bed.lines(Alert::GEAR_NOT_DOWNLOCKED).last().is_some_and(|line| !line.contains("AFTER"))
    };
    assert_eq!(bed.run_until(200.0, is_due).round(), 120.0);
}
