//! How fires are detected and fought.

use crate::catalog::Position::{Disch, Idle, Off, On, Push, Start};
use crate::catalog::{Alert, Control, Failure};
use crate::sim::StartState::{ApuRunning, Cruise};
use crate::sim::test_bed::TestBed;
use crate::systems::electrical::Bus;
use crate::systems::flight::Accident;
use crate::systems::parts::Side;

fn burning(fire: Failure) -> TestBed {
    let mut bed = TestBed::at(Cruise);
    bed.fail(fire).run(5.0);
    bed
}

#[test]
fn the_drill_puts_the_fire_out_and_the_other_generator_carries_the_network() {
    let mut bed = burning(Failure::FIRE_ENG_1);
    bed.set(Control::THRUST_LEVER_1, Idle)
        .set(Control::ENG_MASTER_1, Off)
        .set(Control::ENG_1_FIRE_PB, Push);
    assert!(bed.run(10.0).shows(Alert::ENG_1_FIRE), "starving it is not enough");
    bed.set(Control::ENG_1_AGENT_1, Disch).run(10.0);
    assert!(!bed.shows(Alert::ENG_1_FIRE) && bed.shows(Alert::ENG_1_SHUT_DOWN));
    let electrical = &bed.aircraft().electrical;
    assert!([Bus::Ac1, Bus::Ac2, Bus::AcEss].into_iter().all(|bus| electrical.is_powered(bus)));
}

#[test]
fn the_pushbutton_alone_isolates_its_engine() {
    let mut bed = TestBed::at(Cruise);
    bed.set(Control::ENG_2_FIRE_PB, Push).run(6.0);
    assert!(bed.is("ENGINE_FF:2"), "it burns what lies beyond the LP valve");
    assert!(!bed.aircraft().electrical.is_generator_excited(Side::Right));
    assert!(!bed.aircraft().bleed.is_engine_supplying(Side::Right));
    assert!(
        !bed.is("FUEL_ENG_2_LP_VALVE_POSITION") && !bed.is("HYD_YELLOW_PUMP_1_FIRE_VALVE_OPENED")
    );
    assert!(bed.is("FIRE_ENG2_AGENT1_SQUIB") && bed.is("FIRE_ENG2_AGENT2_SQUIB"));
    assert!(!bed.run(30.0).is("ENGINE_FF:2"));
}

#[test]
fn an_agent_button_does_nothing_until_it_is_armed() {
    let mut bed = burning(Failure::FIRE_ENG_1);
    bed.set(Control::ENG_1_AGENT_1, Disch).run(10.0);
    assert!(!bed.is("FIRE_ENG1_AGENT1_Discharge") && bed.shows(Alert::ENG_1_FIRE));
}

#[test]
fn a_fire_that_is_still_fed_outlasts_its_bottle() {
    let mut bed = burning(Failure::FIRE_ENG_1);
    bed.fail(Failure::FUEL_LP_VALVE_1).set(Control::ENG_1_FIRE_PB, Push).run(10.0);
    assert!(bed.set(Control::ENG_1_AGENT_1, Disch).run(30.0).shows(Alert::ENG_1_FIRE));
}

#[test]
fn a_fire_left_burning_wrecks_a_running_engine() {
    let lasted_s =
        burning(Failure::FIRE_ENG_2).run_until(300.0, |bed| bed.shows(Alert::ENG_2_FAIL));
    assert!(lasted_s > 90.0, "{lasted_s}");
}

#[test]
fn one_loop_is_enough() {
    assert!(
        TestBed::at(Cruise)
            .fail(Failure::FIRE_LOOP_A_ENG_1)
            .fail(Failure::FIRE_ENG_1)
            .run(5.0)
            .shows(Alert::ENG_1_FIRE)
    );
    assert!(
        TestBed::at(Cruise)
            .fail(Failure::BUS_DC_2)
            .fail(Failure::FIRE_ENG_2)
            .run(5.0)
            .shows(Alert::ENG_2_FIRE)
    );
}

#[test]
fn two_loops_breaking_together_mean_fire_and_apart_mean_a_fault() {
    let after_gap = |gap_s| {
        let mut bed = TestBed::at(Cruise);
        bed.fail(Failure::FIRE_LOOP_A_ENG_1).run(gap_s).fail(Failure::FIRE_LOOP_B_ENG_1).run(2.0);
        [Alert::ENG_1_FIRE, Alert::ENG_1_FIRE_DET_FAULT].map(|alert| bed.shows(alert))
    };
    assert_eq!(after_gap(4.0), [true, false]);
    assert_eq!(after_gap(6.0), [false, true]);
}

#[test]
fn an_apu_fire_is_fought_automatically_only_on_the_ground() {
    let mut bed = TestBed::at(ApuRunning);
    bed.fail(Failure::FIRE_APU).run(15.0);
    assert!(!bed.aircraft().apu.is_available() && !bed.is("TRUE_FIRE_APU"));

    let mut bed = TestBed::at(Cruise);
    bed.set(Control::APU_MASTER, On).run(3.0).set(Control::APU_START, Start);
    bed.run_until(120.0, |bed| bed.aircraft().apu.is_available());
    bed.fail(Failure::FIRE_APU).run(30.0);
    assert!(bed.aircraft().apu.is_available() && bed.shows(Alert::APU_FIRE));
    bed.set(Control::APU_FIRE_PB, Push).run(10.0).set(Control::APU_AGENT, Disch).run(10.0);
    assert!(!bed.aircraft().apu.is_available() && !bed.shows(Alert::APU_FIRE));
}

#[test]
fn a_fire_that_burns_for_25_minutes_ends_the_flight_and_one_that_is_put_out_does_not() {
    let after_the_drill = |fire| {
        let mut bed = burning(fire);
        bed.set(Control::APU_FIRE_PB, Push).run(10.0).set(Control::APU_AGENT, Disch).run(1470.0);
        assert_eq!(bed.sim.accident(), None);
        bed.run(30.0).sim.accident()
    };
    assert_eq!(after_the_drill(Failure::FIRE_APU), None);
    for fire in [
        Failure::FIRE_UNQUENCHABLE_APU,
        Failure::FIRE_UNQUENCHABLE_ENG_1,
        Failure::LAVATORY_HIDDEN_FIRE,
    ] {
        assert_eq!(after_the_drill(fire), Some(Accident::Fire), "{fire:?}");
    }
}

#[test]
fn an_automatic_shutdown_for_fire_shuts_the_fuel_valve_of_the_apu() {
    let mut bed = TestBed::at(ApuRunning);
    bed.fail(Failure::FIRE_APU).run(5.0);
    assert!(bed.is("APU_IS_EMERGENCY_SHUTDOWN") && !bed.is("FUEL_APU_LP_VALVE_POSITION"));
    assert!(!bed.run(10.0).set(Control::APU_MASTER, Off).run(2.0).is("FUEL_APU_LP_VALVE_POSITION"));
}
