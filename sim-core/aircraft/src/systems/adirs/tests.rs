//! Alignment, supplies, switching and voting.

use crate::catalog::Position::{Att, Captain3, FirstOfficer3, Nav, Off};
use crate::catalog::{Alert, Control, Failure};
use crate::sim::StartState::{ApuRunning, Cruise, EnginesRunning};
use crate::sim::test_bed::TestBed;

#[test]
fn attitude_takes_25_s_and_alignment_5_minutes() {
    let mut bed = TestBed::at(ApuRunning);
    let attitude_s =
        bed.set(Control::IR_2_MODE, Nav).run_until(60.0, |bed| bed.is("ADIRS_IR_2_IS_VALID"));
    let rest_s = bed.run_until(400.0, |bed| bed.is("ADIRS_IR_2_IS_ALIGNED"));
    assert_eq!([attitude_s, attitude_s + rest_s].map(f64::round), [25.0, 300.0]);
}

#[test]
fn units_switched_off_on_the_ground_raise_nothing() {
    let mut bed = TestBed::at(EnginesRunning);
    for selector in [Control::IR_1_MODE, Control::IR_2_MODE, Control::IR_3_MODE] {
        bed.set(selector, Off);
    }
    assert_eq!(bed.run(60.0).alerts(), []);
}

#[test]
fn a_unit_that_leaves_nav_in_flight_gives_attitude_at_best() {
    let mut bed = TestBed::at(Cruise);
    bed.set(Control::IR_1_MODE, Off).run(1.0).set(Control::IR_1_MODE, Nav).run(600.0);
    assert!(bed.shows(Alert::IR_1_FAULT));
    bed.set(Control::IR_1_MODE, Att).run(30.0);
    assert!(bed.is("ADIRS_IR_1_IS_VALID") && !bed.is("ADIRS_IR_1_IS_ALIGNED"));
}

#[test]
fn att_mode_recovers_a_lost_alignment_but_not_a_dead_unit() {
    for (failure, recovers) in [(Failure::IR_2_ALIGNMENT, true), (Failure::IR_2, false)] {
        let mut bed = TestBed::at(Cruise);
        bed.fail(failure).run(5.0).set(Control::IR_2_MODE, Att).run(30.0);
        assert_eq!(bed.is("ADIRS_IR_2_IS_VALID"), recovers);
    }
}

#[test]
fn unit_2_lasts_5_minutes_on_the_battery_and_raises_no_caution_of_its_own() {
    let mut bed = TestBed::at(Cruise);
    bed.fail(Failure::BUS_AC_2).run(290.0);
    assert!(bed.is("OVHD_ADIRS_ON_BAT_IS_ILLUMINATED") && bed.is("ADIRS_IR_2_IS_VALID"));
    assert!(!bed.is("ADIRS_ADR_2_IS_VALID"));
    assert!(!bed.run(20.0).is("ADIRS_IR_2_IS_VALID"));
    assert!(!bed.shows(Alert::ADR_2_FAULT) && !bed.shows(Alert::IR_2_FAULT));
}

#[test]
fn switching_gives_the_spare_to_one_pilot() {
    let mut bed = TestBed::at(Cruise);
    bed.fail(Failure::ADR_1).fail(Failure::IR_2).run(1.0);
    assert!(!bed.is("ADIRS_CAPT_HAS_AIR_DATA") && !bed.is("ADIRS_FO_HAS_ATTITUDE"));
    bed.set(Control::AIR_DATA_SWITCHING, Captain3)
        .set(Control::ATT_HDG_SWITCHING, FirstOfficer3)
        .run(1.0);
    assert!(bed.is("ADIRS_CAPT_HAS_AIR_DATA") && bed.is("ADIRS_FO_HAS_ATTITUDE"));
}

#[test]
fn two_frozen_probes_push_the_nose_down_until_two_adrs_are_off() {
    let mut bed = TestBed::at(Cruise);
    bed.fail(Failure::AOA_1_FROZEN).fail(Failure::AOA_2_FROZEN).run(20.0);
    assert!(bed.read("VERTICAL_SPEED_FPM") < -3000.0);
    bed.set(Control::ADR_2, Off).set(Control::ADR_3, Off).run(30.0);
    assert!(bed.read("VERTICAL_SPEED_FPM") >= 0.0);
}
