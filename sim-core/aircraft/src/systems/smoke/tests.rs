//! What puts each fire out, and what the detectors then say.

use crate::catalog::Position::{Alerted, Disch, ManOn, Off, On, Ovrd};
use crate::catalog::{Alert, Control, Failure};
use crate::sim::StartState::Cruise;
use crate::sim::test_bed::TestBed;

fn after(failure: Failure) -> TestBed {
    let mut bed = TestBed::at(Cruise);
    bed.fail(failure).run(10.0);
    bed
}

#[test]
fn the_cargo_warning_outlasts_the_fire() {
    let mut bed = after(Failure::AFT_CARGO_FIRE);
    bed.set(Control::CARGO_AFT_AGENT, Disch).run(600.0);
    assert!(!bed.is("TRUE_CARGO_AFT_IS_BURNING"));
    assert!(bed.shows(Alert::AFT_CARGO_SMOKE));
}

#[test]
fn a_bottle_fired_into_the_wrong_hold_is_gone() {
    let mut bed = after(Failure::AFT_CARGO_FIRE);
    bed.set(Control::CARGO_FWD_AGENT, Disch)
        .run(2.0)
        .set(Control::CARGO_AFT_AGENT, Disch)
        .run(10.0);
    assert!(bed.is("TRUE_CARGO_AFT_IS_BURNING"));
}

#[test]
fn the_cabin_crew_puts_out_a_bin_fire_once_called_but_not_a_hidden_one() {
    for (failure, stays) in
        [(Failure::LAVATORY_BIN_FIRE, false), (Failure::LAVATORY_HIDDEN_FIRE, true)]
    {
        let mut bed = after(failure);
        assert!(bed.run(300.0).shows(Alert::LAVATORY_SMOKE));
        assert_eq!(
            bed.set(Control::CABIN_CALL, Alerted).run(90.0).shows(Alert::LAVATORY_SMOKE),
            stays
        );
    }
}

#[test]
fn each_avionics_source_stops_with_its_own_power() {
    let sources = [
        (Failure::AVIONICS_BLOWER_SMOKE, [false, false]),
        (Failure::AVIONICS_SMOKE, [true, false]),
        (Failure::AVIONICS_SMOKE_DETECTOR, [true, true]),
    ];
    for (failure, expected) in sources {
        let mut bed = after(failure);
        let without_blower =
            bed.set(Control::VENT_BLOWER, Ovrd).run(60.0).shows(Alert::AVIONICS_SMOKE);
        bed.set(Control::GEN_1_LINE, Off).set(Control::EMER_ELEC_MAN_ON, ManOn).run(10.0);
        let without_main_buses =
            bed.set(Control::GEN_2, Off).run(60.0).shows(Alert::AVIONICS_SMOKE);
        assert_eq!([without_blower, without_main_buses], expected, "{failure:?}");
    }
}

#[test]
fn override_cools_the_avionics_with_pack_air() {
    let mut bed = after(Failure::AVIONICS_EXTRACT_FAN);
    assert!(bed.set(Control::VENT_EXTRACT, Ovrd).run(1.0).is("TRUE_AVIONICS_ARE_COOLED"));
    bed.set(Control::PACK_1, Off).set(Control::PACK_2, Off).run(5.0);
    assert!(!bed.is("TRUE_AVIONICS_ARE_COOLED"));
}

#[test]
fn smoke_from_a_pack_reaches_two_detectors_and_stops_with_that_pack_alone() {
    let mut bed = after(Failure::PACK_2_SMOKE);
    let shown = |bed: &TestBed| {
        [Alert::AVIONICS_SMOKE, Alert::LAVATORY_SMOKE].map(|alert| bed.shows(alert))
    };
    assert_eq!(shown(bed.set(Control::PACK_1, Off).run(60.0)), [true, true]);
    assert_eq!(
        shown(bed.set(Control::PACK_1, On).set(Control::PACK_2, Off).run(60.0)),
        [false, false]
    );
}

#[test]
fn smoke_from_cabin_equipment_stops_with_commercial_off_and_not_with_the_galleys() {
    let mut bed = after(Failure::CABIN_EQUIPMENT_SMOKE);
    assert!(bed.set(Control::GALY_AND_CAB, Off).run(60.0).shows(Alert::LAVATORY_SMOKE));
    assert!(!bed.set(Control::COMMERCIAL, Off).run(60.0).shows(Alert::LAVATORY_SMOKE));
}

#[test]
fn perceptible_avionics_smoke_asks_for_a_descent() {
    let lines = after(Failure::AVIONICS_SMOKE).lines(Alert::AVIONICS_SMOKE);
    assert!(lines.iter().any(|line| line.ends_with("FL100/MEA")), "{lines:?}");
}
