//! Priorities between sources, resets, leaks and loss of power.

use crate::catalog::Position::{IgnStart, Off, On, Open, Push, Shut, Start};
use crate::catalog::{Alert, Control, Failure};
use crate::sim::StartState::{ApuRunning, Cruise, EnginesRunning};
use crate::sim::test_bed::TestBed;

fn duct_psi(bed: &TestBed) -> [f64; 2] {
    [1, 2].map(|n| bed.read(&format!("PNEU_ENG_{n}_REGULATED_TRANSDUCER_PRESSURE")))
}

fn pack_flows(bed: &TestBed) -> [f64; 2] {
    [1, 2].map(|n| bed.read(&format!("COND_PACK_FLOW_{n}")))
}

fn reset(bed: &mut TestBed, button: Control, off_s: f64) {
    bed.set(button, Off).run(off_s).set(button, On).run(90.0);
}

fn start_apu_with_bleed(bed: &mut TestBed) {
    bed.set(Control::APU_MASTER, On).set(Control::APU_START, Start).set(Control::APU_BLEED, On);
    bed.run(120.0);
}

#[test]
fn apu_air_reaches_the_right_duct_only_through_the_crossbleed() {
    let mut bed = TestBed::at(ApuRunning);
    bed.set(Control::APU_BLEED, On).run(10.0);
    assert_eq!(pack_flows(&bed), [120.0, 120.0]);
    bed.set(Control::XBLEED, Shut).run(10.0);
    assert!(duct_psi(&bed)[0] > 30.0);
    assert_eq!(duct_psi(&bed)[1], 0.0);
}

#[test]
fn apu_air_shuts_both_engine_bleeds() {
    let mut bed = TestBed::at(EnginesRunning);
    start_apu_with_bleed(&mut bed);
    assert!(!bed.is("PNEU_ENG_1_PR_VALVE_OPEN") && !bed.is("PNEU_ENG_2_PR_VALVE_OPEN"));
    assert_eq!(bed.alerts(), []);
}

#[test]
fn apu_air_waits_for_its_ceiling() {
    let mut bed = TestBed::at(Cruise);
    start_apu_with_bleed(&mut bed);
    assert!(!bed.is("APU_BLEED_AIR_VALVE_OPEN"));
    bed.set_value(Control::FCU_ALTITUDE, 20_000.0)
        .run_until(600.0, |bed| bed.is("APU_BLEED_AIR_VALVE_OPEN"));
    assert!((22_000.0..=22_500.0).contains(&bed.read("ALTITUDE_FT")));
}

#[test]
fn the_packs_pause_for_a_start_that_never_comes_for_30_s() {
    let mut bed = TestBed::at(ApuRunning);
    bed.set(Control::APU_BLEED, On).run(10.0).set(Control::ENG_MODE, IgnStart).run(25.0);
    assert_eq!(pack_flows(&bed), [0.0, 0.0]);
    assert_eq!(pack_flows(bed.run(10.0)), [120.0, 120.0]);
}

#[test]
fn the_crossbleed_does_not_open_by_itself_after_a_bleed_fault() {
    let mut bed = TestBed::at(Cruise);
    assert_eq!(pack_flows(bed.fail(Failure::BLEED_1).run(60.0)), [0.0, 120.0]);
    assert_eq!(pack_flows(bed.set(Control::XBLEED, Open).run(10.0)), [100.0, 100.0]);
}

#[test]
fn a_reset_cures_only_the_passing_fault() {
    let twins = [
        (
            Failure::BLEED_1_TRANSIENT,
            Failure::BLEED_1,
            Control::ENG_1_BLEED,
            Alert::ENG_1_BLEED_FAULT,
        ),
        (
            Failure::PACK_2_OVERHEAT_TRANSIENT,
            Failure::PACK_2_OVERHEAT,
            Control::PACK_2,
            Alert::PACK_2_OVERHEAT,
        ),
        (
            Failure::AFT_TRIM_VALVE_TRANSIENT,
            Failure::AFT_TRIM_VALVE,
            Control::HOT_AIR,
            Alert::AFT_DUCT_OVERHEAT,
        ),
    ];
    for (passing, lasting, button, alert) in twins {
        for failure in [passing, lasting] {
            let mut bed = TestBed::at(Cruise);
            assert!(bed.fail(failure).run(30.0).shows(alert), "{failure:?}");
            reset(&mut bed, button, 60.0);
            assert_eq!(bed.shows(alert), failure == lasting, "{failure:?}");
        }
    }
}

#[test]
fn a_hot_pack_stays_shut_until_it_has_cooled() {
    let mut bed = TestBed::at(Cruise);
    bed.fail(Failure::PACK_1_OVERHEAT_TRANSIENT).run(20.0);
    bed.set(Control::PACK_1, Off).run(1.0).set(Control::PACK_1, On);
    let waited_s = bed.run_until(90.0, |bed| bed.is("COND_PACK_FLOW_VALVE_1_IS_OPEN"));
    assert!(waited_s > 30.0, "{waited_s}");
}

#[test]
fn a_weak_bleed_carries_one_pack_but_not_two() {
    let mut bed = TestBed::at(Cruise);
    bed.fail(Failure::BLEED_2_WEAK).set(Control::ENG_1_BLEED, Off).run(600.0);
    assert_eq!(pack_flows(&bed), [0.0, 120.0]);
    assert_eq!(pack_flows(bed.set(Control::XBLEED, Open).run(90.0)), [0.0, 0.0]);
    reset(bed.set(Control::XBLEED, Shut), Control::ENG_2_BLEED, 3.0);
    assert_eq!(pack_flows(&bed), [0.0, 120.0]);
}

#[test]
fn an_open_crossbleed_feeds_a_leak_from_the_good_side() {
    let mut bed = TestBed::at(Cruise);
    assert!(!bed.fail(Failure::RIGHT_WING_DUCT_LEAK).run(20.0).is("TRUE_HOT_AIR_IS_ESCAPING"));
    assert!(bed.set(Control::XBLEED, Open).run(5.0).is("TRUE_HOT_AIR_IS_ESCAPING"));
}

#[test]
fn a_fire_pushbutton_shuts_its_bleed_and_its_pack() {
    let mut bed = TestBed::at(Cruise);
    bed.set(Control::XBLEED, Open).set(Control::ENG_1_FIRE_PB, Push).run(5.0);
    assert!(!bed.is("PNEU_ENG_1_PR_VALVE_OPEN"));
    assert_eq!(pack_flows(&bed), [0.0, 120.0]);
}

#[test]
fn wing_anti_ice_only_tests_itself_on_the_ground() {
    let mut bed = TestBed::at(EnginesRunning);
    assert!(bed.set(Control::WING_ANTI_ICE, On).run(20.0).is("PNEU_WING_ANTI_ICE_SYSTEM_ON"));
    assert!(!bed.run(20.0).is("PNEU_WING_ANTI_ICE_SYSTEM_ON"));
    assert_eq!(bed.alerts(), []);
}

#[test]
fn without_power_engine_anti_ice_opens_and_wing_anti_ice_shuts() {
    let mut bed = TestBed::at(Cruise);
    bed.set(Control::WING_ANTI_ICE, On).run(5.0);
    for bus in [Failure::BUS_DC_1, Failure::BUS_DC_ESS_SHED] {
        bed.fail(bus);
    }
    assert!(bed.run(5.0).is("PNEU_ENG_1_ANTI_ICE_VALVE_OPEN"));
    assert!(!bed.is("PNEU_WING_ANTI_ICE_SYSTEM_ON"));
}
