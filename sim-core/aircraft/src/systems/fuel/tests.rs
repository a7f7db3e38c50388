//! How the fuel system behaves: order of use, crossfeed, leaks, gravity feed and power loss.

use super::PumpId;
use crate::catalog::Position::{ManOn, Off, On, Start};
use crate::catalog::{Alert, Control, Failure};
use crate::sim::StartState::{ColdDark, Cruise};
use crate::sim::test_bed::TestBed;
use crate::systems::parts::Side;

/// What the left wing, the centre tank and the right wing each lose in five minutes.
fn losses_kg(bed: &mut TestBed) -> [f64; 3] {
    let read = |bed: &TestBed| {
        ["FUEL_LEFT_KG", "FUEL_CENTER_KG", "FUEL_RIGHT_KG"].map(|name| bed.read(name))
    };
    let before = read(bed.run(5.0));
    let after = read(bed.run(300.0));
    [0, 1, 2].map(|tank| before[tank] - after[tank])
}

fn left_pumps_off(bed: &mut TestBed) -> &mut TestBed {
    bed.set(Control::FUEL_PUMP_LEFT_1, Off).set(Control::FUEL_PUMP_LEFT_2, Off)
}

fn with_inners(gallons: f64) -> TestBed {
    let mut bed = TestBed::at(Cruise);
    bed.set_value(Control::FUEL_TANK_LEFT_MAIN, gallons)
        .set_value(Control::FUEL_TANK_RIGHT_MAIN, gallons);
    bed
}

#[test]
fn a_parked_aircraft_holds_about_6400_kg() {
    assert!((TestBed::at(ColdDark).read("TOTAL_FUEL_QUANTITY") - 6400.0).abs() < 10.0);
}

#[test]
fn the_centre_tank_goes_first_but_waits_for_room_in_the_wings() {
    let [left, centre, right] =
        losses_kg(with_inners(1600.0).set_value(Control::FUEL_TANK_CENTER, 1000.0));
    assert!(left == 0.0 && right == 0.0 && centre > 150.0);
    let [left, centre, _] =
        losses_kg(with_inners(1816.0).set_value(Control::FUEL_TANK_CENTER, 1000.0).run(1.0));
    assert!(left > 75.0 && centre == 0.0);
}

#[test]
fn the_centre_tank_runs_dry_without_a_caution() {
    let mut bed = with_inners(1600.0);
    bed.set_value(Control::FUEL_TANK_CENTER, 60.0).run_until(500.0, |bed| {
        assert_eq!(bed.alerts(), []);
        bed.read("FUEL_LEFT_INNER_KG") > 4000.0 && bed.read("FUEL_LEFT_INNER_KG") < 4840.0
    });
    assert!(bed.read("FUEL_CENTER_KG") < 5.0);
}

#[test]
fn one_low_inner_tank_drains_both_outer_tanks() {
    let mut bed = TestBed::at(Cruise);
    bed.set_value(Control::FUEL_TANK_LEFT_MAIN, 250.0).run(300.0);
    assert_eq!([bed.read("FUEL_LEFT_OUTER_KG"), bed.read("FUEL_RIGHT_OUTER_KG")], [0.0, 0.0]);
    assert!(!bed.shows(Alert::FUEL_L_WING_TK_LO_LVL));
}

#[test]
fn balancing_feeds_both_engines_from_the_heavy_wing() {
    let mut bed = TestBed::at(Cruise);
    let [left, _, right] = losses_kg(left_pumps_off(bed.set(Control::FUEL_XFEED, On)));
    assert!(left == 0.0 && right > 150.0);
}

#[test]
fn the_crossfeed_gives_the_good_wing_to_an_engine_leak() {
    let mut bed = TestBed::at(Cruise);
    let [left, _, good_alone] = losses_kg(bed.fail(Failure::FUEL_LEAK_ENG_1));
    assert!((left - good_alone - 300.0).abs() < 1.0);
    let [.., good_shared] = losses_kg(bed.set(Control::FUEL_XFEED, On));
    assert!(good_shared > good_alone + 140.0);
    let [.., good_balancing] = losses_kg(left_pumps_off(&mut bed));
    assert!(good_balancing > 2.0 * good_alone + 280.0);
}

#[test]
fn the_master_switch_stops_an_engine_leak_but_not_a_wing_leak() {
    let left_loss_kg =
        |leak| losses_kg(TestBed::at(Cruise).fail(leak).set(Control::ENG_MASTER_1, Off))[0];
    assert_eq!(left_loss_kg(Failure::FUEL_LEAK_ENG_1), 0.0);
    assert!(left_loss_kg(Failure::FUEL_LEAK_LEFT) > 299.0);
}

#[test]
fn the_crews_sum_is_short_by_what_has_leaked_and_nothing_else() {
    let mut bed = with_inners(1000.0);
    bed.fail(Failure::FUEL_LEAK_ENG_2)
        .fail(Failure::FUEL_LEAK_LEFT)
        .set(Control::APU_MASTER, On)
        .run(100.0);
    bed.set(Control::UNLIMITED_FUEL, On).set(Control::APU_START, Start).run(200.0);
    let leaked_kg = bed.read("TRUE_FUEL_LEAKED_KG");
    let accounted_kg = bed.read("TOTAL_FUEL_QUANTITY") + bed.read("FUEL_USED_TOTAL_KG");
    assert!((bed.read("FUEL_DEPARTURE_KG") - accounted_kg - leaked_kg).abs() < 0.01);
    let spent_kg = bed.read("TRUE_FUEL_BURNT_KG") + leaked_kg;
    assert!(
        (bed.read("TRUE_FUEL_LOADED_KG") - bed.read("TRUE_FUEL_ON_BOARD_KG") - spent_kg).abs()
            < 1e-6
    );
}

#[test]
fn gravity_feed_works_only_below_its_ceiling() {
    let survives = |mut bed: TestBed, altitude_ft| {
        left_pumps_off(&mut bed)
            .set_value(Control::FCU_ALTITUDE, altitude_ft)
            .run(600.0)
            .aircraft()
            .engines
            .is_running(Side::Left)
    };
    assert!(!survives(TestBed::at(Cruise), 35_000.0));
    assert!(survives(TestBed::at(Cruise), 30_000.0));

    let mut long_at_height = TestBed::at(Cruise);
    long_at_height.run(600.0).run(600.0).run(600.0);
    assert!(survives(long_at_height, 35_000.0));
}

#[test]
fn an_empty_wing_stops_its_engine() {
    let mut bed = TestBed::at(Cruise);
    bed.set_value(Control::FUEL_TANK_LEFT_MAIN, 0.0).set_value(Control::FUEL_TANK_LEFT_AUX, 0.0);
    let lasted_s = bed.run_until(30.0, |bed| bed.shows(Alert::ENG_1_FAIL));
    assert!(lasted_s > 10.0, "the line beyond the LP valve holds some seconds of fuel");
}

#[test]
fn a_lost_main_bus_leaves_one_pump_a_wing_and_no_fuel_caution() {
    let mut bed = TestBed::at(Cruise);
    bed.fail(Failure::BUS_AC_2).run(10.0);
    for side in Side::BOTH {
        let delivering = PumpId::of_wing(side).map(|id| bed.aircraft().fuel.pump(id).is_delivering);
        assert_eq!(delivering, [true, false]);
    }
    assert!(bed.alerts().iter().all(|alert| alert.spec().system != "FUEL"));
}

#[test]
fn the_smoke_configuration_keeps_one_pump_a_wing() {
    let mut bed = TestBed::at(Cruise);
    bed.set(Control::GEN_1_LINE, Off).set(Control::EMER_ELEC_MAN_ON, ManOn).run(20.0);
    bed.set(Control::GEN_2, Off).run(20.0);
    assert!(!bed.aircraft().electrical.has_main_ac());
    assert!(bed.is("FUEL_LEFT_PUMP_1_IS_RUNNING") && bed.is("FUEL_RIGHT_PUMP_1_IS_RUNNING"));
}
