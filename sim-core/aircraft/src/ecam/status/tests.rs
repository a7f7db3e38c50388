//! What STATUS says of the landing and of the fuel.

use crate::catalog::Position::{Down, Flaps1, Full, Off, Turn};
use crate::catalog::{Control, Failure};
use crate::sim::StartState::{self, Approach};
use crate::sim::test_bed::TestBed;

const GREEN: &str = "hyd.reservoir_leak.green";
const BLUE: &str = "hyd.reservoir_leak.blue";
const YELLOW: &str = "hyd.reservoir_leak.yellow";

fn after(ids: &[&str]) -> TestBed {
    let mut bed = TestBed::at(Approach);
    bed.set(Control::HYD_PTU, Off).set_value(Control::FCU_ALTITUDE, 12_000.0).run(90.0);
    for id in ids {
        bed.fail(Failure::named(id).unwrap());
    }
    bed.run(120.0);
    bed
}

/// The values of the lines that begin with these labels.
fn said(bed: &TestBed, labels: &[&str]) -> String {
    let status = bed.sim.status();
    let lines = [status.limits, status.approach, status.information].concat();
    let values =
        lines.iter().filter_map(|line| labels.iter().find_map(|label| line.strip_prefix(label)));
    values.map(|value| value.trim_start_matches(['.', ' '])).collect::<Vec<_>>().join(", ")
}

#[test]
fn a_healthy_aircraft_has_an_empty_status() {
    for start in StartState::ALL {
        assert!(TestBed::at(*start).sim.status().is_empty(), "{start:?}");
    }
}

#[test]
fn each_failure_gives_its_flaps_speed_factor_and_category() {
    let expected: [(&[&str], &str); 17] = [
        (&[BLUE], "3 SINGLE ONLY"),
        (&[GREEN], "X 1.1, 3 SINGLE ONLY"),
        (&[GREEN, YELLOW], "USE FLAP 3, VREF+25, X 2.6, 1 ONLY"),
        (&[GREEN, BLUE], "USE FLAP 3, VREF+25, X 1.6, 1 ONLY"),
        (&[BLUE, YELLOW], "X 1.5, 1 ONLY"),
        (&["elec.gen.1"], "3 SINGLE ONLY"),
        (&["elec.bus.ac.2"], "1 ONLY"),
        (&["elec.bus.dc.2"], "X 1.35, 3 SINGLE ONLY"),
        (&["elec.bus.dc_ess"], "2 ONLY"),
        (&["elec.gen.1", "elec.gen.2"], "USE FLAP 3, VREF+10, X 2.5, 1 ONLY"),
        (&["eng.flameout.1", "eng.flameout.2"], "USE FLAP 2, X 2.6, 1 ONLY"),
        (&["nav.adr.1", "nav.adr.2"], "USE FLAP 3, VREF+10, X 1.2, 1 ONLY"),
        (&["fctl.sec.1", "fctl.sec.2", "fctl.sec.3"], "USE FLAP 3, VREF+10, X 1.6, 1 ONLY"),
        (&["fctl.flaps_locked"], "USE FLAP 3, VREF+25, X 1.3"),
        (&["fctl.flaps_locked", "fctl.slats_locked"], "USE FLAP 1, VREF+60, X 1.8"),
        (&["fctl.flaps_locked", "fctl.stabilizer_jam"], "USE FLAP 3, VREF+25, X 1.3, 1 ONLY"),
        (&["fctl.flaps_locked", "brakes.bscu"], "USE FLAP 3, VREF+25, X 1.95, 3 SINGLE ONLY"),
    ];
    let found = expected
        .map(|(ids, _)| (ids, said(&after(ids), &["FOR LDG", "APPR SPD", "LDG DIST", "CAT"])));
    assert_eq!(found, expected.map(|(ids, text)| (ids, text.to_owned())));
}

#[test]
fn the_approach_speed_is_given_in_knots() {
    assert_eq!(said(&after(&["fctl.flaps_locked"]), &["VAPP"]), "157 KT");
    assert_eq!(said(&after(&["eng.flameout.1", "eng.flameout.2"]), &["VAPP"]), "153 KT");
}

#[test]
fn flaps_locked_fully_out_ask_for_full_and_more_fuel() {
    let mut bed = TestBed::at(Approach);
    bed.set_value(Control::FCU_SPEED, 140.0).set(Control::FLAPS_LEVER, Flaps1).run(120.0);
    bed.set(Control::FLAPS_LEVER, Full).set(Control::GEAR_LEVER, Down).run(60.0);
    assert!(bed.sim.status().is_empty());
    bed.fail(Failure::FCTL_FLAPS_LOCKED).run(1.0);
    assert_eq!(
        said(&bed, &["FOR LDG", "APPR SPD", "FUEL CONSUMPT"]),
        "USE FLAP FULL, VREF+5, X 1.8"
    );
}

#[test]
fn an_unlocked_reverser_changes_the_approach_once_its_engine_is_shut_down() {
    let mut bed = TestBed::at(Approach);
    assert_eq!(
        said(bed.fail(Failure::ENG_1_REVERSER_LATCH).run(5.0), &["FOR LDG", "APPR SPD"]),
        ""
    );
    bed.set(Control::ENG_MASTER_1, Off).run(60.0);
    assert_eq!(said(&bed, &["FOR LDG", "APPR SPD"]), "USE FLAP 3, VREF+10");
}

#[test]
fn the_lowest_speed_limit_is_listed_once_and_the_gear_costs_fuel() {
    let mut bed = after(&[GREEN, YELLOW]);
    assert_eq!(said(&bed, &["MAX SPEED"]), "320/.77");
    bed.set(Control::GEAR_GRAVITY_EXTENSION, Turn).run(30.0);
    assert_eq!(said(&bed, &["MAX SPEED", "FUEL CONSUMPT"]), "280/.67, X 3");
}
