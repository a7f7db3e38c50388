//! How the engines behave: starts, thrust, relights and abuse.

mod procedures;

use super::EngineState::{self, Running};
use crate::catalog::Position::{
    self, Auto, Cl, Crank, Idle, IgnStart, MaxRev, Off, On, Open, Shut, Start, Toga,
};
use crate::catalog::{Alert, Control, Failure};
use crate::sim::StartState::{ApuRunning, Climb, ColdDark, Cruise, EnginesRunning};
use crate::sim::Variable;
use crate::sim::test_bed::TestBed;
use crate::systems::parts::Side;

/// The shortest sequence from cold and dark to running engines, less the controls that are left out.
fn start_without(left_out: &[Control], crossbleed: Position) -> TestBed {
    let mut bed = TestBed::at(ColdDark);
    let steps = [
        (Control::BAT_1, Auto, 1.0),
        (Control::BAT_2, Auto, 3.0),
        (Control::APU_MASTER, On, 3.0),
        (Control::APU_START, Start, 80.0),
        (Control::XBLEED, crossbleed, 1.0),
        (Control::APU_BLEED, On, 10.0),
        (Control::ENG_MODE, IgnStart, 1.0),
        (Control::ENG_MASTER_2, On, 70.0),
        (Control::ENG_MASTER_1, On, 70.0),
    ];
    for (control, position, wait_s) in steps.into_iter().filter(|step| !left_out.contains(&step.0))
    {
        bed.set(control, position).run(wait_s);
    }
    bed
}

fn states(bed: &TestBed) -> [EngineState; 2] {
    Side::BOTH.map(|side| bed.aircraft().engines[side].state())
}

fn ready_to_start() -> TestBed {
    let mut bed = TestBed::at(ApuRunning);
    bed.set(Control::APU_BLEED, On).run(10.0).set(Control::ENG_MODE, IgnStart);
    bed
}

fn engine_1_runs(bed: &TestBed) -> bool {
    states(bed)[0] == Running
}

/// Engine 1 has flamed out in the climb, and is windmilling with its master off.
fn windmilling_after(failure: Failure, speed_kt: f64) -> TestBed {
    let mut bed = TestBed::at(Climb);
    bed.set_value(Control::FCU_ALTITUDE, 12_000.0)
        .set_value(Control::FCU_SPEED, speed_kt)
        .run(120.0);
    bed.fail(failure)
        .run(30.0)
        .set(Control::ENG_MASTER_1, Off)
        .run(120.0)
        .set(Control::ENG_MODE, IgnStart);
    bed
}

#[track_caller]
fn assert_within(bed: &TestBed, name: &str, low: f64, high: f64) {
    let value = bed.read(name);
    assert!((low..=high).contains(&value), "{name} is {value}");
}

#[test]
fn cold_and_dark_to_engines_running_needs_no_tank_pump() {
    let bed = start_without(&[], Auto);
    assert_eq!(states(&bed), [Running; 2]);
    assert_eq!(bed.alerts(), []);
}

#[test]
fn nothing_turns_without_batteries_or_without_apu_bleed() {
    for left_out in
        [&[Control::BAT_1, Control::BAT_2][..], &[Control::APU_BLEED], &[Control::ENG_MODE]]
    {
        let bed = start_without(left_out, Auto);
        assert_eq!([bed.read("ENGINE_N2:1"), bed.read("ENGINE_N2:2")], [0.0, 0.0], "{left_out:?}");
    }
}

#[test]
fn with_the_crossbleed_shut_only_engine_1_starts() {
    let mut bed = start_without(&[], Shut);
    assert_eq!((states(&bed)[0], bed.read("ENGINE_N2:2")), (Running, 0.0));
    assert!(bed.lines(Alert::ENG_2_START_FAULT).contains(&"LO START AIR PRESS".to_owned()));
    bed.set(Control::XBLEED, Open).run(70.0);
    assert_eq!(states(&bed), [Running; 2]);
}

#[test]
fn an_automatic_start_keeps_the_published_schedule() {
    let mut bed = ready_to_start();
    bed.set(Control::ENG_MASTER_1, On);
    let mut took_s = bed.run_until(30.0, |bed| bed.is("FADEC_IGNITER_A_ACTIVE_ENG1"));
    assert_within(&bed, "ENGINE_N2:1", 16.0, 17.0);
    took_s += bed.run_until(30.0, |bed| bed.is("ENGINE_FF:1"));
    assert_within(&bed, "ENGINE_N2:1", 22.0, 25.0);
    took_s += bed.run_until(40.0, |bed| !bed.is("PNEU_ENG_1_STARTER_VALVE_OPEN"));
    assert_within(&bed, "ENGINE_N2:1", 50.0, 52.0);
    took_s += bed.run_until(20.0, engine_1_runs);
    assert!((40.0..60.0).contains(&took_s), "{took_s}");

    bed.run(30.0);
    assert_within(&bed, "ENGINE_N1:1", 19.0, 21.0);
    assert_within(&bed, "ENGINE_N2:1", 59.0, 60.0);
    assert_within(&bed, "ENGINE_EGT:1", 380.0, 420.0);
    assert_within(&bed, "ENGINE_FF:1", 290.0, 310.0);
}

#[test]
fn one_engine_starts_the_other_through_the_crossbleed() {
    let mut bed = TestBed::at(EnginesRunning);
    bed.set(Control::ENG_MASTER_1, Off).run(120.0).set(Control::XBLEED, Open).run(10.0);
    bed.set(Control::ENG_MODE, IgnStart)
        .set(Control::ENG_MASTER_1, On)
        .run_until(80.0, engine_1_runs);
}

#[test]
fn a_crank_has_no_fuel_and_a_manual_start_waits_for_the_master() {
    let mut bed = ready_to_start();
    bed.set(Control::ENG_MODE, Crank).set(Control::ENG_1_MAN_START, On).run(40.0);
    assert_within(&bed, "ENGINE_N2:1", 22.0, 31.0);
    assert!(!bed.is("ENGINE_FF:1") && !bed.is("FADEC_IGNITER_A_ACTIVE_ENG1"));
    bed.set(Control::ENG_MODE, IgnStart).set(Control::ENG_MASTER_1, On).run(2.0);
    assert!(bed.is("FADEC_IGNITER_A_ACTIVE_ENG1") && bed.is("FADEC_IGNITER_B_ACTIVE_ENG1"));
    bed.run_until(60.0, engine_1_runs);
}

#[test]
fn an_aborted_start_cranks_dry_before_it_asks_for_the_master() {
    let mut bed = ready_to_start();
    bed.fail(Failure::ENG_1_HOT_START).set(Control::ENG_MASTER_1, On);
    bed.run_until(60.0, |bed| bed.shows(Alert::ENG_1_START_FAULT));
    assert_eq!(
        bed.run(5.0).lines(Alert::ENG_1_START_FAULT),
        ["EGT OVERLIMIT", "AUTO CRANK IN PROGRESS"]
    );
    assert!(bed.is("ENG_1_MASTER_HAS_FAULT") && bed.is("PNEU_ENG_1_STARTER_VALVE_OPEN"));
    assert!(bed.run(30.0).lines(Alert::ENG_1_START_FAULT)[1].starts_with("ENG MASTER 1"));
    assert!(!bed.set(Control::ENG_MASTER_1, Off).run(1.0).shows(Alert::ENG_1_START_FAULT));
}

#[test]
fn thrust_and_fuel_flow_match_the_published_points() {
    let mut bed = TestBed::at(EnginesRunning);
    bed.set(Control::THRUST_LEVER_1, Toga).run(10.0);
    assert_within(&bed, "TRUE_ENGINE_THRUST_N:1", 105_000.0, 121_000.0);

    let bed = TestBed::at(Cruise);
    assert_within(&bed, "TRUE_ENGINE_THRUST_N:1", 16_000.0, 22_000.0);
    assert_within(&bed, "ENGINE_FF:1", 1050.0, 1350.0);
    let limit_n = bed.aircraft().engines.limit_thrust_n();
    assert!((46_000.0..50_000.0).contains(&limit_n), "{limit_n}");
}

#[test]
fn reverse_works_on_the_ground_only() {
    let mut bed = TestBed::at(EnginesRunning);
    bed.set(Control::THRUST_LEVER_1, MaxRev).run(10.0);
    assert_within(&bed, "TRUE_ENGINE_THRUST_N:1", -30_000.0, -20_000.0);

    let mut bed = TestBed::at(Cruise);
    bed.set(Control::THRUST_LEVER_1, MaxRev).run(20.0);
    assert!(!bed.is("ENGINE_REVERSER_POSITION:1"));
    assert_within(&bed, "TRUE_ENGINE_THRUST_N:1", 0.0, 100.0);
}

#[test]
fn only_a_passing_flameout_relights_and_nothing_shows_which_it_is() {
    let [mut passing, mut lasting] = [Failure::ENG_1_PASSING_FLAMEOUT, Failure::ENG_1_FLAMEOUT]
        .map(|failure| windmilling_after(failure, 300.0));
    for variable in Variable::all() {
        assert_eq!(
            passing.read(variable.name()),
            lasting.read(variable.name()),
            "{}",
            variable.name()
        );
    }
    assert!(!passing.aircraft().electrical.is_generator_excited(Side::Left));
    passing.set(Control::ENG_MASTER_1, On).run_until(60.0, engine_1_runs);
    assert!(lasting.set(Control::ENG_MASTER_1, On).run(60.0).shows(Alert::ENG_1_START_FAULT));
}

#[test]
fn a_slow_relight_needs_the_starter() {
    let mut bed = windmilling_after(Failure::ENG_1_PASSING_FLAMEOUT, 210.0);
    assert!(!engine_1_runs(bed.set(Control::ENG_MASTER_1, On).run(90.0)));
    bed.set(Control::XBLEED, Open).run_until(90.0, engine_1_runs);
}

#[test]
fn a_relight_fails_above_the_envelope_unless_the_core_is_still_fast() {
    let after_off_for = |seconds| {
        let mut bed = TestBed::at(Cruise);
        bed.set(Control::ENG_MODE, IgnStart).set(Control::ENG_MASTER_1, Off).run(seconds);
        engine_1_runs(bed.set(Control::ENG_MASTER_1, On).run(70.0))
    };
    assert!(after_off_for(1.0));
    assert!(!after_off_for(30.0));
}

#[test]
fn an_engine_run_without_oil_seizes_even_at_idle() {
    let lasts_s = |lever| {
        let mut bed = TestBed::at(Cruise);
        bed.fail(Failure::ENG_1_OIL_PUMP).set(Control::THRUST_LEVER_1, lever);
        let lasted_s = bed.run_until(600.0, |bed| bed.shows(Alert::ENG_1_FAIL));
        assert_within(bed.run(30.0), "ENGINE_N2:1", 0.0, 0.1);
        lasted_s
    };
    assert!((120.0..200.0).contains(&lasts_s(Cl)));
    assert!((380.0..440.0).contains(&lasts_s(Idle)));
}

#[test]
fn a_false_oil_warning_does_no_harm() {
    let mut bed = TestBed::at(Cruise);
    assert_eq!(bed.fail(Failure::ENG_1_OIL_SWITCH).run(600.0).read("TRUE_ENGINE_DAMAGE:1"), 0.0);
}

#[test]
fn the_three_stalls_differ_only_in_what_the_lever_does() {
    let stalls_at_idle_and_after = |failure| {
        let mut bed = TestBed::at(Cruise);
        assert!(bed.fail(failure).run(5.0).shows(Alert::ENG_1_STALL));
        [Idle, Cl].map(|lever| {
            bed.set(Control::THRUST_LEVER_1, lever).run(15.0).shows(Alert::ENG_1_STALL)
        })
    };
    assert_eq!(stalls_at_idle_and_after(Failure::ENG_1_PASSING_STALL), [false, false]);
    assert_eq!(stalls_at_idle_and_after(Failure::ENG_1_STALL_AT_POWER), [false, true]);
    assert_eq!(stalls_at_idle_and_after(Failure::ENG_1_STALL), [true, true]);
}

#[test]
fn each_igniter_needs_its_own_bus() {
    let mut bed = TestBed::at(Cruise);
    bed.set(Control::ENG_MODE, IgnStart).fail(Failure::BUS_AC_2).run(5.0);
    assert!(bed.is("FADEC_IGNITER_A_ACTIVE_ENG2") && bed.is("FADEC_IGNITER_B_ACTIVE_ENG1"));
    assert!(!bed.is("FADEC_IGNITER_B_ACTIVE_ENG2"));
}
