//! Approaches, holds, wind and high ground, flown by a whole aircraft.

use std::sync::Arc;

use super::*;
use crate::catalog::Control;
use crate::catalog::Position::{Cl, Down, Flaps1, Flaps2, Flaps3, Full, Toga};
use crate::displays::Display;
use crate::performance::landing_distance::{Landing, RunwayState};
use crate::sim::test_bed::TestBed;
use crate::sim::{Accident, StartState};

const ELEVATION_FT: f64 = 900.0;
const JOIN: FixId = FixId(0);

/// The runway is at the origin and points north. The aircraft is 25 NM from its approach fix, at 3,900 ft.
fn arriving_from(bearing_deg: f64, high_ground: Vec<HighGround>) -> TestBed {
    let threshold = Point::default();
    let join = threshold.moved(180.0, JOINING_NM);
    let approach =
        Approach { name: "TEST 36".into(), threshold, course_deg: 0.0, elevation_ft: ELEVATION_FT };
    let chart = Chart {
        airfields: vec![Airfield {
            code: "TEST".into(),
            at: threshold,
            elevation_ft: ELEVATION_FT,
        }],
        fixes: vec![Fix { name: "JOINA".into(), at: join, approach: Some(approach) }],
        high_ground,
    };
    let position = join.moved(bearing_deg, 25.0);
    let mut bed = TestBed::at(StartState::Approach);
    bed.sim.enter(Navigator::new(Arc::new(chart), position, bearing_deg + 180.0, vec![JOIN]));
    bed.set_value(Control::FCU_ALTITUDE, ELEVATION_FT + 3000.0);
    bed
}

fn navigator(bed: &TestBed) -> &Navigator {
    bed.sim.navigator().unwrap()
}

fn configure(bed: &mut TestBed) {
    bed.set_value(Control::FCU_SPEED, 140.0).set(Control::GEAR_LEVER, Down);
    for (lever, below_kt) in [(Flaps1, 225.0), (Flaps2, 195.0), (Flaps3, 180.0), (Full, 172.0)] {
        bed.run_until(200.0, |bed| bed.read("AIRSPEED_KT") < below_kt);
        bed.set(Control::FLAPS_LEVER, lever).run(5.0);
    }
}

fn land(bed: &mut TestBed) -> f64 {
    bed.sim.select(Setting::ArmApproach(true));
    configure(bed);
    bed.run_until(1800.0, |bed| bed.read("GROUND_SPEED_KT") < 1.0);
    assert_eq!(bed.sim.accident(), None);
    bed.read("TRUE_RUNWAY_USED_M")
}

#[test]
fn an_armed_approach_lands_from_any_side() {
    for bearing_deg in [0.0, 100.0, 180.0, 250.0] {
        let mut bed = arriving_from(bearing_deg, Vec::new());
        land(&mut bed);
        assert_eq!(bed.read("ALTITUDE_FT"), ELEVATION_FT);
        assert_eq!(navigator(&bed).missed_approaches, 0, "from {bearing_deg}");
    }
}

#[test]
fn an_approach_that_is_not_armed_or_is_joined_too_high_or_too_fast_is_missed() {
    for (is_armed, altitude_ft, speed_kt) in
        [(false, 3900.0, 220.0), (true, 8000.0, 220.0), (true, 3900.0, 250.0)]
    {
        let mut bed = arriving_from(180.0, Vec::new());
        bed.sim.select(Setting::ArmApproach(is_armed));
        bed.set_value(Control::FCU_ALTITUDE, altitude_ft).set_value(Control::FCU_SPEED, speed_kt);
        bed.run_until(900.0, |bed| navigator(bed).missed_approaches == 1);
        assert!((bed.read("ALTITUDE_FT") - altitude_ft).abs() < 10.0);
    }
}

#[test]
fn a_go_around_returns_to_the_approach_fix_and_can_land() {
    let mut bed = arriving_from(180.0, Vec::new());
    bed.sim.select(Setting::ArmApproach(true));
    configure(&mut bed);
    bed.run_until(1200.0, |bed| bed.read("RADIO_HEIGHT_FT") < 200.0);
    for position in [Toga, Cl] {
        bed.set(Control::THRUST_LEVER_1, position).set(Control::THRUST_LEVER_2, position).run(40.0);
    }
    assert!(!navigator(&bed).is_approach_armed && bed.read("RADIO_HEIGHT_FT") > 1000.0);
    land(&mut bed);
    assert_eq!(navigator(&bed).missed_approaches, 1);
}

#[test]
fn descending_with_no_approach_ends_in_the_ground() {
    let mut bed = arriving_from(0.0, Vec::new());
    bed.set_value(Control::FCU_ALTITUDE, 0.0);
    bed.run_until(900.0, |bed| bed.sim.accident().is_some());
    assert!(matches!(bed.sim.accident(), Some(Accident::Terrain | Accident::Crash)));
}

#[test]
fn high_ground_shows_ahead_warns_and_is_then_hit() {
    let centre = Point::default().moved(180.0, 15.0);
    let mut bed =
        arriving_from(180.0, vec![HighGround { centre, radius_nm: 5.0, safe_ft: 9000.0 }]);
    let entries = bed.sim.look(Display::Nd);
    assert!(entries.iter().any(|(label, text)| label.starts_with("Safe") && text == "9000 FT"));
    bed.run_until(600.0, |bed| bed.sim.alerts().contains(&"GPWS TERRAIN AHEAD"));
    bed.run_until(120.0, |bed| bed.sim.accident() == Some(Accident::Terrain));
}

#[test]
fn a_hold_stays_in_one_place_and_a_headwind_slows_the_aircraft() {
    let mut bed = arriving_from(180.0, Vec::new());
    let still_kt = bed.run(120.0).read("GROUND_SPEED_KT");
    let wind = Wind { from_deg: 0.0, speed_kt: 30.0 };
    bed.sim.set_weather(Weather { aloft: wind, surface: wind, ..Weather::default() });
    assert!((still_kt - bed.run(1.0).read("GROUND_SPEED_KT") - 30.0).abs() < 1.0);
    let entry = navigator(&bed).position;
    bed.sim.select(Setting::Hold(true));
    assert!(navigator(bed.run(300.0)).position.distance_nm(entry) < 7.0);
}

#[test]
fn the_landing_roll_follows_the_table_for_each_state_of_the_runway() {
    use RunwayState::*;
    for runway in [Dry, Good, GoodToMedium, Medium, MediumToPoor, Poor] {
        let mut bed = arriving_from(180.0, Vec::new());
        bed.sim.set_weather(Weather { runway, ..Weather::default() });
        bed.set_value(Control::RUNWAY_LENGTH, 5000.0).set_value(Control::BRAKE_PEDALS, 100.0);
        let (used_m, mass_kg) = (land(&mut bed), bed.read("GROSS_WEIGHT_KG"));
        let (extra_speed_kt, elevation_ft) = (8.0, ELEVATION_FT);
        let table_m =
            Landing { mass_kg, runway, extra_speed_kt, elevation_ft, ..Landing::default() }
                .distance_m();
        assert!(
            (used_m / table_m - 1.0).abs() < 0.15,
            "{runway:?}: {used_m} m against {table_m} m"
        );
    }
}
