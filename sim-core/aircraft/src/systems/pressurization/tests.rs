//! The cabin through a flight, a decompression and manual control.

use crate::catalog::Position::{Arm, Auto, Dn, Down, Full, Lo, Man, Off, On};
use crate::catalog::{Alert, Control, Failure};
use crate::sim::StartState::{Climb, Cruise};
use crate::sim::test_bed::TestBed;
use crate::systems::flight::Accident;

const ALTITUDE: &str = "CABIN_ALTITUDE_FT";
const RATE: &str = "CABIN_VERTICAL_SPEED_FPM";
const DIFFERENTIAL: &str = "CABIN_DELTA_PRESSURE_PSI";
const VALVE: &str = "PRESS_OUTFLOW_VALVE_OPEN_PERCENTAGE";

#[track_caller]
fn assert_near(bed: &TestBed, variable: &str, expected: f64, tolerance: f64) {
    let found = bed.read(variable);
    assert!((found - expected).abs() <= tolerance, "{variable} is {found}, not {expected}");
}

/// Flies to the altitude, checking at every tick that nobody's ears or ECAM would notice.
fn fly_in_comfort(bed: &mut TestBed, altitude_ft: f64, then_s: f64) {
    let is_comfortable = |bed: &TestBed| {
        assert_eq!(bed.alerts(), [], "at {} ft", bed.read("ALTITUDE_FT"));
        assert_near(bed, RATE, 150.0, 1000.0);
        assert_near(bed, DIFFERENTIAL, 4.05, 4.1);
    };
    bed.set_value(Control::FCU_ALTITUDE, altitude_ft).run_until(3000.0, |bed| {
        is_comfortable(bed);
        (bed.read("ALTITUDE_FT") - altitude_ft).abs() < 1.0
    });
    let end_s = bed.sim.time_s() + then_s;
    bed.run_until(then_s + 1.0, |bed| {
        is_comfortable(bed);
        bed.sim.time_s() >= end_s
    });
}

#[test]
fn the_cabin_keeps_its_schedule_from_the_climb_to_the_runway() {
    let mut bed = TestBed::at(Climb);
    fly_in_comfort(&mut bed, 35_000.0, 120.0);
    assert_near(&bed, ALTITUDE, 6600.0, 100.0);
    assert_near(&bed, DIFFERENTIAL, 8.05, 0.02);

    fly_in_comfort(&mut bed, 3000.0, 10.0);
    bed.set_value(Control::FCU_SPEED, 150.0).run(120.0);
    bed.set(Control::GEAR_LEVER, Down).set(Control::FLAPS_LEVER, Full).run(40.0);
    bed.set(Control::GROUND_SPOILERS, Arm).set(Control::AUTOBRAKE, Lo);
    fly_in_comfort(&mut bed, 0.0, 0.0);
    assert_near(&bed, DIFFERENTIAL, 0.1, 0.03);

    bed.run(90.0);
    assert_near(&bed, VALVE, 100.0, 0.0);
    assert_near(&bed, DIFFERENTIAL, 0.0, 0.05);
    assert_near(&bed, "PRESS_ACTIVE_CPC_SYS", 2.0, 0.0);
}

#[test]
fn the_outflow_valve_makes_up_for_a_lost_pack() {
    let mut bed = TestBed::at(Cruise);
    let (altitude_ft, valve_percent) = (bed.read(ALTITUDE), bed.read(VALVE));
    bed.fail(Failure::PACK_1).run(60.0);
    assert_near(&bed, ALTITUDE, altitude_ft, 10.0);
    assert!(bed.read(VALVE) < 0.7 * valve_percent);
}

#[test]
fn a_rapid_decompression_warns_then_drops_the_masks() {
    let mut bed = TestBed::at(Cruise);
    let warned_s = bed
        .fail(Failure::RAPID_DECOMPRESSION)
        .run_until(30.0, |bed| bed.shows(Alert::EXCESS_CABIN_ALTITUDE));
    assert!(warned_s > 10.0, "{warned_s}");
    bed.run_until(60.0, |bed| bed.is("OXYGEN_MASKS_DEPLOYED"));
    assert_near(&bed, ALTITUDE, 14_000.0, 100.0);
}

#[test]
fn the_crew_is_hypoxic_unless_masks_and_supply_are_both_on() {
    for (masks, supply, hypoxic_s) in [(Off, On, 60.0), (On, Off, 60.0), (On, On, 0.0)] {
        let mut bed = TestBed::at(Cruise);
        bed.set(Control::CREW_OXYGEN_MASKS, masks).set(Control::CREW_OXYGEN_SUPPLY, supply);
        bed.fail(Failure::EXPLOSIVE_DECOMPRESSION).run(62.0);
        assert_near(&bed, "TRUE_CREW_HYPOXIC_S", hypoxic_s, 1.0);
    }
}

#[test]
fn the_passengers_oxygen_runs_out_after_15_minutes() {
    let mut bed = TestBed::at(Cruise);
    bed.fail(Failure::EXPLOSIVE_DECOMPRESSION).run(450.0).run(450.0);
    assert_near(&bed, "TRUE_PASSENGERS_HYPOXIC_S", 0.0, 0.0);
    assert_near(bed.run(62.0), "TRUE_PASSENGERS_HYPOXIC_S", 60.0, 1.0);
}

#[test]
fn the_manual_motor_closes_a_runaway_valve_but_not_a_broken_one() {
    for (failure, percent) in
        [(Failure::OUTFLOW_VALVE_RUNS_OPEN, 0.0), (Failure::OUTFLOW_VALVE_BROKEN_OPEN, 24.0)]
    {
        let mut bed = TestBed::at(Cruise);
        bed.fail(failure).run(30.0);
        bed.set(Control::CABIN_PRESS_MODE, Man).set(Control::CABIN_MAN_VS, Dn).run(30.0);
        assert_near(&bed, VALVE, percent, 1.5);
    }
}

#[test]
fn a_short_stay_in_manual_swaps_no_controller() {
    let mut bed = TestBed::at(Cruise);
    for (seconds, controller) in [(5.0, 1.0), (11.0, 2.0)] {
        bed.set(Control::CABIN_PRESS_MODE, Man)
            .run(seconds)
            .set(Control::CABIN_PRESS_MODE, Auto)
            .run(1.0);
        assert_near(&bed, "PRESS_ACTIVE_CPC_SYS", controller, 0.0);
    }
}

#[test]
fn ram_air_half_opens_the_outflow_valve_only_below_1_psi() {
    let mut bed = TestBed::at(Cruise);
    bed.set(Control::PACK_1, Off).set(Control::PACK_2, Off).set(Control::RAM_AIR, On).run(30.0);
    assert_near(&bed, VALVE, 0.0, 0.0);
    bed.set_value(Control::FCU_ALTITUDE, 10_000.0)
        .run_until(1200.0, |bed| bed.read(DIFFERENTIAL) < 1.0);
    assert_near(bed.run(5.0), VALVE, 50.0, 0.0);
}

#[test]
fn ditching_shuts_the_packs_and_the_outflow_valve() {
    let mut bed = TestBed::at(Cruise);
    bed.set(Control::DITCHING, On).run(10.0);
    for variable in [VALVE, "COND_PACK_FLOW_1", "COND_PACK_FLOW_2"] {
        assert_near(&bed, variable, 0.0, 0.0);
    }
}

#[test]
fn pilots_without_masks_pass_out_in_under_two_minutes_at_cruising_level() {
    let mut bed = TestBed::at(Cruise);
    bed.fail(Failure::EXPLOSIVE_DECOMPRESSION).run(60.0);
    let mut masked = bed.clone();
    assert_eq!(masked.set(Control::CREW_OXYGEN_MASKS, On).run(600.0).sim.accident(), None);
    assert_eq!(bed.run(60.0).sim.accident(), Some(Accident::Hypoxia));
}

#[test]
fn the_warning_offers_the_passenger_masks_whatever_the_page_shows_and_idle_only_without_autothrust()
{
    let mut bed = TestBed::at(Cruise);
    bed.fail(Failure::CPC_1_FROZEN);
    bed.run_until(900.0, |bed| bed.shows(Alert::EXCESS_CABIN_ALTITUDE));
    let has_line = |bed: &TestBed, words: &str| {
        bed.lines(Alert::EXCESS_CABIN_ALTITUDE).iter().any(|line| line.contains(words))
    };
    assert!(bed.read("CABIN_ALTITUDE_FT") < 9000.0);
    assert!(["IF CAB ALT>14000 FT", "MAN ON", "7700"].iter().all(|words| has_line(&bed, words)));
    assert!(!has_line(&bed, "IDLE"));
    assert!(has_line(bed.set(Control::AUTOTHRUST, Off).run(1.0), "IDLE"));
}
