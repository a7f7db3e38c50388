//! What the ECAM asks for when an engine fails, and whether the engine bears it out.

use super::{engine_1_runs, ready_to_start, windmilling_after};
use crate::catalog::Position::{
    Arm, Down, Flaps1, Flaps2, Idle, IgnStart, ManOn, Off, On, Push, Toga, Turn,
};
use crate::catalog::{Alert, Control, Failure};
use crate::ecam::Colour;
use crate::sim::StartState::{Climb, Cruise, EnginesRunning};
use crate::sim::test_bed::TestBed;
use crate::systems::parts::Side;

fn has_line(bed: &TestBed, alert: Alert, start: &str) -> bool {
    bed.lines(alert).iter().any(|line| line.starts_with(start))
}

fn most_power(bed: &TestBed) -> f64 {
    bed.aircraft().engines[Side::Left].fadec.max_power
}

#[test]
fn oil_past_its_limit_asks_for_a_shutdown_with_no_wait() {
    let mut bed = TestBed::at(Cruise);
    bed.fail(Failure::ENG_1_OIL_COOLER).run_until(200.0, |bed| bed.shows(Alert::ENG_1_OIL_HI_TEMP));
    assert_eq!(
        bed.lines(Alert::ENG_1_OIL_HI_TEMP),
        ["THR LEVER 1.........IDLE", "ENG MASTER 1.........OFF"]
    );
}

#[test]
fn an_engine_with_no_lever_angle_falls_to_idle_with_the_slats_even_at_toga() {
    let mut bed = TestBed::at(Climb);
    bed.set_value(Control::FCU_SPEED, 215.0).fail(Failure::ENG_1_LEVER).run(60.0);
    assert_eq!(most_power(&bed), 0.8);
    bed.set(Control::FLAPS_LEVER, Flaps1).run(10.0).set(Control::THRUST_LEVER_1, Toga).run(1.0);
    assert_eq!(most_power(&bed), 0.0);
}

#[test]
fn an_engine_that_loses_its_lever_angle_after_lift_off_keeps_its_takeoff_thrust() {
    let mut bed = TestBed::at(EnginesRunning);
    bed.set(Control::FLAPS_LEVER, Flaps1).run(40.0).set(Control::PARK_BRAKE, Off);
    bed.set(Control::THRUST_LEVER_1, Toga).set(Control::THRUST_LEVER_2, Toga);
    bed.run_until(90.0, |bed| bed.aircraft().flight.is_airborne());
    assert_eq!(most_power(bed.fail(Failure::ENG_1_LEVER).run(5.0)), 1.0);
}

#[test]
fn without_dc_ess_only_the_fire_pushbutton_stops_an_engine() {
    let mut bed = TestBed::at(Cruise);
    bed.fail(Failure::BUS_DC_ESS).run(60.0);
    assert!(has_line(&bed, Alert::DC_ESS_BUS_FAULT, "AUDIO SWTG"));
    let inoperative = bed.sim.status().inoperative;
    for lost in ["REVERSER 2", "GPWS", "A/THR", "BLUE HYD"] {
        assert!(inoperative.iter().any(|name| name == lost), "{lost}: {inoperative:?}");
    }

    bed.set(Control::THRUST_LEVER_1, Idle).set(Control::ENG_MASTER_1, Off).run(180.0);
    assert!(engine_1_runs(&bed) && has_line(&bed, Alert::ENG_1_HP_FUEL_VALVE, "ENG 1 FIRE"));
    bed.set(Control::ENG_1_FIRE_PB, Push).run_until(120.0, |bed| !engine_1_runs(bed));
}

#[test]
fn a_start_fault_names_its_cause_in_amber() {
    let mut bed = ready_to_start();
    bed.fail(Failure::ENG_1_HOT_START).set(Control::ENG_MASTER_1, On);
    bed.run_until(90.0, |bed| bed.shows(Alert::ENG_1_START_FAULT));
    let alerts = bed.sim.raised_alerts();
    let first =
        &alerts.iter().find(|view| view.alert == Alert::ENG_1_START_FAULT).unwrap().lines[0];
    assert_eq!((first.text.as_str(), first.colour), ("EGT OVERLIMIT", Colour::Amber));
}

#[test]
fn a_failed_relight_says_whether_it_was_outside_the_envelope() {
    let attempt = |bed: &mut TestBed| {
        bed.set(Control::ENG_MODE, IgnStart).set(Control::ENG_MASTER_1, On);
        bed.run_until(60.0, |bed| bed.shows(Alert::ENG_1_START_FAULT));
        ["RELIGHT MAX FL", "RELIGHT MIN SPD"]
            .map(|line| has_line(bed, Alert::ENG_1_START_FAULT, line))
    };
    let mut high = TestBed::at(Cruise);
    high.fail(Failure::ENG_1_PASSING_FLAMEOUT).run(15.0).set(Control::ENG_MASTER_1, Off).run(5.0);
    assert_eq!(attempt(&mut high), [true, false]);
    assert_eq!(
        attempt(&mut windmilling_after(Failure::ENG_1_PASSING_FLAMEOUT, 210.0)),
        [false, true]
    );
    assert_eq!(attempt(&mut windmilling_after(Failure::ENG_1_FLAMEOUT, 300.0)), [false, false]);
}

#[test]
fn the_forced_landing_of_the_handbook_ends_safely_on_the_runway() {
    let mut bed = TestBed::at(Climb);
    bed.fail(Failure::ENG_1_FLAMEOUT)
        .fail(Failure::ENG_2_FLAMEOUT)
        .set(Control::EMER_ELEC_MAN_ON, ManOn);
    bed.set_value(Control::FCU_ALTITUDE, 0.0).set_value(Control::FCU_SPEED, 160.0);
    bed.run_until(200.0, |bed| bed.read("AIRSPEED_KT") < 200.0);
    bed.set(Control::FLAPS_LEVER, Flaps2).run(30.0);
    bed.set(Control::GEAR_GRAVITY_EXTENSION, Turn).set(Control::GEAR_LEVER, Down);
    bed.set(Control::GROUND_SPOILERS, Arm).set_value(Control::BRAKE_PEDALS, 40.0);
    bed.run_until(900.0, |bed| bed.read("GROUND_SPEED_KT") == 0.0);
    assert_eq!(bed.sim.accident(), None);
}
