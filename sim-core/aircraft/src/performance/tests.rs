//! The tables against their published figures.

use super::fuel::{Drag, fuel_factor};
use super::landing_distance::{Landing, RunwayState, Technique};
use super::landing_failures::LandingFlaps::{Full, One, Three};
use super::landing_failures::{
    ALTERNATE_LAW, ANTI_SKID, FLAPS_0_SLATS_OUT, LandingPlan, NO_SLATS_OR_FLAPS, jammed,
};
use super::speeds;

#[test]
fn the_speeds_are_within_a_knot_of_the_published_ones() {
    for (tonnes, published) in [
        (52.0, [121.0, 125.0, 135.0, 176.0, 189.0]),
        (64.0, [134.0, 139.0, 150.0, 194.0, 213.0]),
        (76.0, [146.0, 151.0, 164.0, 212.0, 237.0]),
    ] {
        let kg = tonnes * 1000.0;
        let ours = [
            speeds::lowest_selectable_kt(kg, 27.0, 35.0),
            speeds::lowest_selectable_kt(kg, 22.0, 20.0),
            speeds::f_speed_kt(kg),
            speeds::s_speed_kt(kg),
            speeds::green_dot_kt(kg, 0.0),
        ];
        let is_close =
            ours.iter().zip(published).all(|(kt, wanted)| (kt.round() - wanted).abs() <= 1.0);
        assert!(is_close, "{tonnes} t: {ours:?}");
    }
}

#[test]
fn a_landing_distance_takes_each_correction_and_no_credit_for_a_headwind() {
    let dry = Landing { mass_kg: 62_000.0, tailwind_kt: -20.0, ..Landing::default() };
    assert_eq!(dry.distance_m(), 1000.0);
    assert_eq!(Landing { technique: Technique::FullWithAutobrakeMed, ..dry }.distance_m(), 1270.0);
    let wet = Landing {
        mass_kg: 70_000.0,
        runway: RunwayState::Good,
        tailwind_kt: 10.0,
        elevation_ft: 2000.0,
        reversers: 2,
        ..dry
    };
    assert_eq!(wet.distance_m(), 1320.0 + 100.0 + 400.0 + 140.0 - 40.0);
}

#[test]
fn jammed_surfaces_choose_their_row() {
    for (slats_deg, flaps_deg, lever, over_kt) in [
        (Some(0.0), Some(0.0), One, 60.0),
        (Some(8.0), Some(0.0), Three, 45.0),
        (None, Some(0.0), Three, 25.0),
        (None, Some(10.0), Three, 15.0),
        (Some(0.0), None, Three, 25.0),
        (Some(18.0), None, Three, 10.0),
        (Some(22.0), Some(35.0), Full, 10.0),
        (None, Some(35.0), Full, 5.0),
    ] {
        let row = jammed(slats_deg, flaps_deg).unwrap();
        assert_eq!((row.flaps, row.over_vref_kt), (Some(lever), over_kt), "{}", row.name);
    }
    assert_eq!(jammed(None, None), None);
}

#[test]
fn factors_multiply_unless_all_are_starred() {
    let starred = LandingPlan::with(&[ALTERNATE_LAW, NO_SLATS_OR_FLAPS]);
    assert_eq!((starred.flaps, starred.over_vref_kt, starred.factor), (Some(One), 60.0, 1.8));
    assert_eq!(LandingPlan::with(&[FLAPS_0_SLATS_OUT, ANTI_SKID]).factor, 1.3 * 1.5);
    assert_eq!(LandingPlan::with(&[]).factor, 1.0);
}

#[test]
fn fuel_penalties_add_up() {
    assert_eq!(fuel_factor([Drag::GearWithTwoCircuitsLost, Drag::SlatsAndFlaps]), 4.0);
}
