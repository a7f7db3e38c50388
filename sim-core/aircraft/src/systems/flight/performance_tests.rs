//! The aircraft as flown, against the performance tables.

use super::tests::{assert_within, levers};
use crate::catalog::Position::{self, Down, Flaps1, Flaps3, Full, Mct, Med, Off, Turn};
use crate::catalog::{Control, Failure};
use crate::performance::fuel::Drag;
use crate::performance::landing_distance::{Landing, Technique};
use crate::performance::landing_failures::{ANTI_SKID, GREEN_AND_YELLOW};
use crate::performance::speeds;
use crate::sim::StartState::{Approach, Cruise};
use crate::sim::test_bed::TestBed;

/// Lands, and returns the distance over that of the table.
fn landed(bed: &mut TestBed, flaps: Position, over_vref_kt: f64, technique: Technique) -> f64 {
    let mass_kg = bed.read("GROSS_WEIGHT_KG");
    bed.set_value(Control::FCU_SPEED, 190.0).set(Control::FLAPS_LEVER, Flaps1).run(150.0);
    bed.set_value(Control::FCU_SPEED, speeds::vref_kt(mass_kg) + over_vref_kt).run(60.0);
    bed.set(Control::FLAPS_LEVER, flaps).set(Control::GEAR_LEVER, Down);
    bed.set(Control::GEAR_GRAVITY_EXTENSION, Turn).set_value(Control::FCU_ALTITUDE, 0.0);
    bed.run_until(600.0, |bed| bed.read("GROUND_SPEED_KT") == 0.0);
    assert_eq!(bed.sim.accident(), None);
    bed.read("TRUE_RUNWAY_USED_M")
        / Landing { mass_kg, technique, ..Landing::default() }.distance_m()
}

fn on_the_pedals(percent: f64) -> TestBed {
    let mut bed = TestBed::at(Approach);
    bed.set(Control::AUTOBRAKE, Off).set_value(Control::BRAKE_PEDALS, percent);
    bed
}

#[test]
fn landing_distances_are_within_a_tenth_of_the_tables() {
    let pedals = Technique::FullWithPedals;
    let mut two_lost = on_the_pedals(40.0);
    two_lost.fail(Failure::HYD_RESERVOIR_LEAK_GREEN).fail(Failure::HYD_RESERVOIR_LEAK_YELLOW);
    let ratios = [
        landed(&mut on_the_pedals(100.0), Full, 0.0, pedals),
        landed(
            TestBed::at(Approach).set(Control::AUTOBRAKE, Med),
            Full,
            0.0,
            Technique::FullWithAutobrakeMed,
        ),
        landed(on_the_pedals(40.0).set(Control::ANTI_SKID, Off), Full, 0.0, pedals)
            / ANTI_SKID.factor,
        landed(&mut two_lost, Flaps3, GREEN_AND_YELLOW.over_vref_kt, pedals)
            / GREEN_AND_YELLOW.factor,
    ];
    assert!(ratios.iter().all(|ratio| (0.9..=1.1).contains(ratio)), "{ratios:?}");
}

#[test]
fn a_mile_with_the_gear_down_takes_the_tabled_share_more_fuel_than_one_in_the_cruise() {
    let kg_per_nm = |bed: &mut TestBed| {
        let before_kg = bed.read("GROSS_WEIGHT_KG");
        (before_kg - bed.run(360.0).read("GROSS_WEIGHT_KG")) / (bed.read("GROUND_SPEED_KT") / 10.0)
    };
    let mut low = TestBed::at(Approach);
    low.set_value(Control::FCU_ALTITUDE, 13_000.0).set_value(Control::FCU_SPEED, 230.0);
    low.run(400.0).set(Control::GEAR_LEVER, Down).run(90.0);
    let ratio = kg_per_nm(&mut low) / kg_per_nm(&mut TestBed::at(Cruise));
    assert_within(ratio / Drag::Gear.row().1, 0.9..=1.1);
}

#[test]
fn one_engine_levels_off_at_the_tabled_ceiling() {
    for zero_fuel_kg in [52_000.0, 62_500.0] {
        let mut bed = TestBed::at(Cruise);
        bed.set_value(Control::ZERO_FUEL_WEIGHT, zero_fuel_kg).set(Control::ENG_MASTER_1, Off);
        levers(&mut bed, Mct)
            .run(300.0)
            .run_until(3600.0, |bed| bed.read("VERTICAL_SPEED_FPM") > -1.0);
        let ceiling_ft = speeds::one_engine_ceiling_ft(bed.read("GROSS_WEIGHT_KG"));
        assert_within(bed.read("ALTITUDE_FT") - ceiling_ft, -500.0..=1500.0);
    }
}
