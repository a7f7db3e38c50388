//! How the hydraulic circuits behave in a whole aircraft.

use super::Circuit::{self, Blue, Green, Yellow};
use crate::catalog::Position::{Auto, Down, ManOn, Off, On, PluggedIn, Push, Up};
use crate::catalog::{Alert, Control, Failure, Group};
use crate::sim::StartState::{Approach, ApuRunning, ColdDark, Cruise, EnginesRunning};
use crate::sim::test_bed::TestBed;
use crate::systems::parts::Micros;

fn psi(bed: &TestBed, circuit: Circuit) -> f64 {
    bed.aircraft().hydraulic.pressure_psi(circuit)
}

fn pressurized(bed: &TestBed) -> [bool; 3] {
    Circuit::ALL.map(|circuit| bed.aircraft().hydraulic.is_pressurized(circuit))
}

/// Green has just run low, and the crew has done nothing.
fn green_leaking() -> TestBed {
    let mut bed = TestBed::at(Cruise);
    bed.fail(Failure::HYD_RESERVOIR_LEAK_GREEN);
    bed.run_until(30.0, |bed| bed.shows(Alert::HYD_G_RSVR_LO_LVL));
    bed
}

#[test]
fn the_yellow_electric_pump_drives_green_through_the_ptu() {
    let mut bed = TestBed::at(ApuRunning);
    assert_eq!(pressurized(&bed), [false; 3]);
    bed.set(Control::HYD_EPUMP_YELLOW, On).run(15.0);
    assert_eq!(pressurized(&bed), [true, false, true]);
    assert!(psi(&bed, Green) > 2600.0 && psi(&bed, Green) < psi(&bed, Yellow));
    assert_eq!(bed.alerts(), []);

    bed.set(Control::HYD_PTU, Off).run(10.0);
    assert_eq!(pressurized(&bed), [false, false, true]);
}

#[test]
fn electric_pumps_need_alternating_current() {
    let mut bed = TestBed::at(ColdDark);
    bed.set(Control::BAT_1, Auto).set(Control::BAT_2, Auto);
    bed.set(Control::HYD_EPUMP_YELLOW, On).set(Control::HYD_EPUMP_BLUE_OVRD, On).run(10.0);
    assert_eq!(pressurized(&bed), [false; 3]);
    bed.set(Control::EXT_PWR_AVAIL, PluggedIn).set(Control::EXT_PWR, On).run(10.0);
    assert_eq!(pressurized(&bed), [true; 3]);
}

#[test]
fn the_accumulator_holds_a_circuit_for_a_few_seconds() {
    let mut bed = TestBed::at(Cruise);
    bed.set(Control::HYD_EPUMP_BLUE, Off);
    let held_s = bed.run_until(10.0, |bed| !pressurized(bed)[1]);
    assert!((3.0..6.0).contains(&held_s), "{held_s}");
    bed.run(60.0);
    assert_eq!(psi(&bed, Blue), 0.0);
}

#[test]
fn the_ptu_is_held_off_with_one_master_on_and_the_parking_brake_set() {
    let mut bed = TestBed::at(EnginesRunning);
    bed.set(Control::ENG_MASTER_1, Off).run(90.0);
    assert_eq!(pressurized(&bed), [false, true, true]);
    assert!(bed.alerts().iter().all(|alert| alert.group() != Group::Hydraulic));
    bed.set_value(Control::BRAKE_PEDALS, 40.0).set(Control::PARK_BRAKE, Off).run(3.0);
    assert_eq!(pressurized(&bed), [true; 3]);
}

#[test]
fn the_ptu_stops_when_the_circuits_own_pump_returns() {
    let mut bed = TestBed::at(Cruise);
    bed.set(Control::HYD_ENG_2_PUMP, Off).run(10.0);
    assert!(bed.is("HYD_PTU_GREEN_DRIVES_YELLOW"));
    bed.set(Control::HYD_ENG_2_PUMP, Auto).run(2.0);
    assert_eq!(bed.read("HYD_PTU_SHAFT_RPM"), 0.0);
    assert!(!bed.is("HYD_PTU_ON_ECAM_MEMO"));
}

#[test]
fn the_fire_pushbutton_shuts_the_fire_valve_and_the_ptu_takes_over() {
    let mut bed = TestBed::at(Cruise);
    bed.set(Control::ENG_1_FIRE_PB, Push).run(10.0);
    assert!(!bed.is("HYD_GREEN_PUMP_1_FIRE_VALVE_OPENED"));
    assert!(bed.is("HYD_PTU_YELLOW_DRIVES_GREEN"));
    assert_eq!(pressurized(&bed), [true; 3]);
}

#[test]
fn without_control_power_the_engine_pump_and_the_ptu_ignore_their_pushbuttons() {
    let mut bed = TestBed::at(Cruise);
    bed.set(Control::HYD_PTU, Off).set(Control::HYD_ENG_1_PUMP, Off).run(10.0);
    assert!(!pressurized(&bed)[0]);
    for bus in [Failure::BUS_DC_ESS, Failure::BUS_DC_2] {
        let mut bed = bed.clone();
        bed.fail(bus).run(5.0);
        assert!(pressurized(&bed)[0], "{bus:?}");
    }
}

#[test]
fn losing_ac_bus_1_loses_blue_with_no_hydraulic_caution() {
    let mut bed = TestBed::at(Cruise);
    bed.fail(Failure::BUS_AC_1).run(20.0);
    assert_eq!(pressurized(&bed), [true, false, true]);
    assert!(
        bed.alerts().iter().all(|alert| alert.group() != Group::Hydraulic),
        "{:?}",
        bed.alerts()
    );
}

#[test]
fn the_rat_restores_blue_only_while_it_has_fluid_and_airspeed() {
    let mut bed = TestBed::at(Cruise);
    bed.fail(Failure::HYD_ELEC_PUMP_BLUE).run(10.0).set(Control::HYD_RAT_MAN_ON, ManOn).run(4.0);
    assert!((2450.0..2600.0).contains(&psi(&bed, Blue)));
    bed.fail(Failure::HYD_RESERVOIR_LEAK_BLUE).run(30.0);
    assert!(!pressurized(&bed)[1]);

    let mut parked = TestBed::at(ApuRunning);
    parked.set(Control::HYD_RAT_MAN_ON, ManOn).run(10.0);
    assert_eq!((parked.read("RAT_STOW_POSITION"), psi(&parked, Blue)), (1.0, 0.0));
}

#[test]
fn a_ptu_left_running_overheats_the_good_circuit_in_about_two_minutes_and_then_ruins_its_pump() {
    let mut bed = green_leaking();
    let took_s = bed.run_until(200.0, |bed| bed.shows(Alert::HYD_Y_RSVR_OVHT));
    assert!((120.0..160.0).contains(&took_s), "{took_s}");
    bed.run_until(300.0, |bed| bed.shows(Alert::HYD_G_Y_SYS_LO_PR));
    assert!(bed.is("TRUE_HYD_YELLOW_PUMP_1_IS_BURNT_OUT"));
}

#[test]
fn a_ptu_switched_off_within_two_minutes_spares_the_good_circuit() {
    let mut bed = green_leaking();
    bed.run(119.0).set(Control::HYD_PTU, Off).run(1.0);
    assert!(!bed.is("HYD_YELLOW_RESERVOIR_OVHT"));
    bed.run(600.0);
    assert_eq!(pressurized(&bed), [false, true, true]);
}

#[test]
fn an_overheated_circuit_can_be_restored_once_it_has_cooled() {
    let mut bed = green_leaking();
    bed.run(160.0).set(Control::HYD_PTU, Off).set(Control::HYD_ENG_2_PUMP, Off).run(10.0);
    assert!(bed.shows(Alert::HYD_G_Y_SYS_LO_PR) && bed.is("OVHD_HYD_ENG_2_PUMP_PB_HAS_FAULT"));
    bed.run_until(400.0, |bed| !bed.is("OVHD_HYD_ENG_2_PUMP_PB_HAS_FAULT"));
    bed.set(Control::HYD_ENG_2_PUMP, Auto).run(600.0);
    assert!(psi(&bed, Yellow) > 2950.0 && !bed.shows(Alert::HYD_Y_RSVR_OVHT));
}

#[test]
fn a_hot_electric_pump_is_saved_only_by_stopping_it() {
    let mut left_on = TestBed::at(Cruise);
    left_on.fail(Failure::HYD_ELEC_PUMP_OVERHEAT_BLUE).run(40.0);
    let mut stopped = left_on.clone();
    stopped
        .set(Control::HYD_EPUMP_BLUE, Off)
        .run(300.0)
        .set(Control::HYD_EPUMP_BLUE, Auto)
        .run(3.0);
    assert!(pressurized(&stopped)[1]);
    left_on.run(300.0);
    assert!(!pressurized(&left_on)[1]);
}

#[test]
fn without_reservoir_air_the_pressure_fluctuates_only_at_altitude() {
    let swing_psi = |start| {
        let mut bed = TestBed::at(start);
        bed.fail(Failure::HYD_RESERVOIR_AIR_LEAK_BLUE).run(60.0);
        let samples: Vec<f64> = (0..70).map(|_| psi(bed.run(0.2), Blue)).collect();
        let lowest = samples.iter().copied().fold(f64::MAX, f64::min);
        assert!(lowest > 1750.0, "{lowest}");
        samples.into_iter().fold(0.0, f64::max) - lowest
    };
    assert!(swing_psi(Cruise) > 300.0);
    assert!(swing_psi(Approach) < 10.0);
}

#[test]
fn leak_measurement_valves_cut_off_the_flight_controls_only_below_100_kt() {
    for (start, is_driven) in [(EnginesRunning, false), (Cruise, true)] {
        let mut bed = TestBed::at(start);
        bed.set(Control::HYD_LEAK_MEASUREMENT_B, Off).run(2.0);
        assert_eq!(bed.is("FCTL_SPOILER_3_IS_AVAILABLE"), is_driven);
        assert!(pressurized(&bed)[1]);
    }
}

#[test]
fn every_failure_conserves_each_circuits_fluid() {
    let totals = |bed: &TestBed| {
        let hydraulic = &bed.aircraft().hydraulic;
        Circuit::ALL
            .map(|circuit| hydraulic.fluid_gal(circuit) + hydraulic.reservoir(circuit).lost_gal())
    };
    let filled = totals(&TestBed::at(ColdDark));
    for failure in
        Failure::all().filter(|failure| matches!(failure.group(), Group::Hydraulic | Group::Gear))
    {
        let mut bed = TestBed::at(Approach);
        bed.fail(failure)
            .set(Control::GEAR_LEVER, Down)
            .set_value(Control::BRAKE_PEDALS, 60.0)
            .run(40.0);
        bed.set(Control::ANTI_SKID, Off).set(Control::GEAR_LEVER, Up).run(60.0);
        for (now, then) in totals(&bed).into_iter().zip(filled) {
            assert!((now - then).abs() < 1e-9, "{failure:?}: {now} from {then}");
        }
    }
}

#[test]
fn settled_pressures_do_not_depend_on_the_tick() {
    let settled = |tick_s: f64| {
        let mut bed = TestBed::at(ApuRunning);
        bed.set(Control::HYD_EPUMP_YELLOW, On).set(Control::HYD_EPUMP_BLUE_OVRD, On);
        for _ in 0..(30.0 / tick_s) as usize {
            bed.sim.tick(Micros::from_seconds(tick_s));
        }
        Circuit::ALL.map(|circuit| psi(&bed, circuit))
    };
    for (slow, fast) in settled(0.2).into_iter().zip(settled(0.005)) {
        assert!((slow - fast).abs() < 0.01, "{slow} and {fast}");
    }
}

#[test]
fn a_circuit_with_a_fault_of_its_own_gives_more_than_a_minute_before_it_overheats_again() {
    let mut bed = TestBed::at(Cruise);
    bed.fail(Failure::HYD_RESERVOIR_OVERHEAT_BLUE)
        .run_until(120.0, |bed| bed.shows(Alert::HYD_B_RSVR_OVHT));
    bed.set(Control::HYD_EPUMP_BLUE, Off)
        .run_until(400.0, |bed| !bed.shows(Alert::HYD_B_RSVR_OVHT));
    let took_s = bed
        .set(Control::HYD_EPUMP_BLUE, Auto)
        .run_until(120.0, |bed| bed.shows(Alert::HYD_B_RSVR_OVHT));
    assert!(took_s > 60.0, "{took_s}");
}

#[test]
fn man_on_drops_the_rat_from_the_first_tick() {
    for pushbutton in [Control::EMER_ELEC_MAN_ON, Control::HYD_RAT_MAN_ON] {
        assert_eq!(
            TestBed::at(ColdDark).set(pushbutton, ManOn).run(5.0).read("RAT_STOW_POSITION"),
            1.0
        );
    }
}

#[test]
fn a_rat_that_is_out_is_a_fault_before_a_flight_and_not_during_one() {
    let is_fault = |start| {
        TestBed::at(start).set(Control::HYD_RAT_MAN_ON, ManOn).run(10.0).shows(Alert::HYD_RAT_FAULT)
    };
    assert_eq!([EnginesRunning, Cruise].map(is_fault), [true, false]);
}
