//! How the APU behaves in a whole aircraft.

use crate::catalog::Position::{Auto, Off, On, Start};
use crate::catalog::{Alert, Control, Failure};
use crate::sim::StartState::{ApuRunning, ColdDark, Cruise, EnginesRunning};
use crate::sim::test_bed::TestBed;

fn start(bed: &mut TestBed) -> &mut TestBed {
    bed.set(Control::APU_MASTER, On).set(Control::APU_START, Start)
}

fn is_available(bed: &TestBed) -> bool {
    bed.is("OVHD_APU_START_PB_IS_AVAILABLE")
}

#[test]
fn a_battery_start_takes_about_a_minute_peaks_near_717_degrees_and_costs_little_charge() {
    let mut bed = TestBed::at(ColdDark);
    start(bed.set(Control::BAT_1, Auto).set(Control::BAT_2, Auto));
    let mut peak_c: f64 = 0.0;
    while !is_available(&bed) && bed.sim.time_s() < 90.0 {
        peak_c = peak_c.max(bed.run(0.2).read("APU_EGT"));
    }
    assert!((52.0..62.0).contains(&bed.sim.time_s()), "{}", bed.sim.time_s());
    assert!((710.0..720.0).contains(&peak_c), "{peak_c}");
    assert!((21.5..22.6).contains(&bed.read("TRUE_ELEC_BAT_1_CHARGE_AH")));
    assert!(!bed.run(1.0).is("OVHD_APU_START_PB_IS_ON"));
}

#[test]
fn start_does_nothing_without_the_master_or_without_power() {
    let mut bed = TestBed::at(EnginesRunning);
    bed.set(Control::APU_START, Start).run(10.0).set(Control::APU_MASTER, On).run(70.0);
    assert_eq!(bed.read("APU_N"), 0.0);
    assert_eq!(start(&mut TestBed::at(ColdDark)).run(70.0).read("APU_N"), 0.0);
}

#[test]
fn the_starter_needs_both_batteries_even_with_ac_power() {
    let mut bed = TestBed::at(EnginesRunning);
    start(bed.set(Control::BAT_2, Off)).run(20.0);
    assert!(bed.shows(Alert::APU_FAULT));
    assert_eq!(bed.read("APU_N"), 0.0);
}

#[test]
fn it_cools_down_for_two_minutes_only_after_giving_air() {
    let mut bed = TestBed::at(ApuRunning);
    assert!(!is_available(bed.clone().set(Control::APU_MASTER, Off).run(1.0)));

    let unloaded_c = bed.run(60.0).read("APU_EGT");
    let loaded_c = bed.set(Control::APU_BLEED, On).run(60.0).read("APU_EGT");
    assert!((85.0..95.0).contains(&(loaded_c - unloaded_c)));
    bed.set(Control::APU_MASTER, Off).run(60.0);
    assert!(is_available(bed.clone().set(Control::APU_MASTER, On).run(120.0)));
    let left_s = bed.run_until(90.0, |bed| !is_available(bed));
    assert!((59.0..66.0).contains(&left_s), "{left_s}");
    assert_eq!([bed.run(60.0).read("APU_N"), bed.read("APU_FLAP_OPEN_PERCENTAGE")], [0.0, 0.0]);
}

#[test]
fn on_batteries_it_lights_only_at_fl250_or_below() {
    let mut bed = TestBed::at(Cruise);
    bed.fail(Failure::GEN_1).fail(Failure::GEN_2).run(15.0);
    assert!(start(&mut bed).run(40.0).shows(Alert::APU_FAULT));
    bed.set(Control::APU_MASTER, Off).set_value(Control::FCU_ALTITUDE, 25_000.0);
    bed.run_until(600.0, |bed| bed.read("ALTITUDE_FT") <= 25_000.0);
    assert!(start(&mut bed).run(65.0).is("ELEC_AC_1_BUS_IS_POWERED"));
}

#[test]
fn at_cruise_height_it_gives_power_but_no_air() {
    let mut bed = TestBed::at(Cruise);
    assert!(start(&mut bed).run(65.0).is("ELEC_APU_GEN_1_FREQUENCY_NORMAL"));
    assert_eq!(bed.aircraft().apu.bleed_pressure_psi(), 0.0);
}

#[test]
fn it_stops_with_no_fuel_or_with_the_batteries_off_and_no_other_dc() {
    let mut dry = TestBed::at(ApuRunning);
    dry.set_value(Control::FUEL_TANK_LEFT_MAIN, 0.0)
        .set_value(Control::FUEL_TANK_LEFT_AUX, 0.0)
        .run(30.0);
    assert!(dry.is("APU_LOW_FUEL_PRESSURE_FAULT"));

    let mut bed = TestBed::at(ApuRunning);
    assert!(is_available(bed.set(Control::BAT_1, Off).set(Control::BAT_2, Off).run(10.0)));
    assert!(!is_available(bed.set(Control::APU_GEN, Off).run(2.0)));
}

#[test]
fn a_fire_stops_it_on_the_ground_but_not_in_flight() {
    assert!(
        TestBed::at(ApuRunning).fail(Failure::FIRE_APU).run(8.0).is("APU_IS_EMERGENCY_SHUTDOWN")
    );
    let mut bed = TestBed::at(Cruise);
    assert!(is_available(start(&mut bed).run(65.0).fail(Failure::FIRE_APU).run(8.0)));
}
