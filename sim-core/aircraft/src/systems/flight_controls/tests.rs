//! How the flight controls behave in a whole aircraft.

use super::Law::{self, Alternate, AlternateWithoutProtections, Direct, MechanicalBackup, Normal};
use crate::catalog::Position::{Auto, Down, Flaps1, Full, Off, On, PluggedIn};
use crate::catalog::{Alert, Control, Failure, Group};
use crate::sim::StartState::{Approach, ApuRunning, ColdDark, Cruise, EnginesRunning};
use crate::sim::test_bed::TestBed;

const GREEN: &[Control] = &[Control::HYD_PTU, Control::HYD_ENG_1_PUMP];
const BLUE: &[Control] = &[Control::HYD_EPUMP_BLUE];
const YELLOW: &[Control] = &[Control::HYD_PTU, Control::HYD_ENG_2_PUMP];

fn without(controls: &[&[Control]]) -> TestBed {
    let mut bed = TestBed::at(Approach);
    for control in controls.concat() {
        bed.set(control, Off);
    }
    bed.run(10.0);
    bed
}

fn law(bed: &TestBed) -> Law {
    bed.aircraft().flight_controls.law()
}

#[test]
fn each_loss_gives_its_law() {
    use Control as C;
    let expected: [(&[&[Control]], Law); 17] = [
        (&[GREEN], Normal),
        (&[BLUE], Normal),
        (&[YELLOW], Normal),
        (&[BLUE, YELLOW], Normal),
        (&[GREEN, YELLOW], Alternate),
        (&[GREEN, BLUE], AlternateWithoutProtections),
        (&[&[C::ELAC_1], GREEN], Alternate),
        (&[&[C::ELAC_1], BLUE], Normal),
        (&[&[C::ELAC_2], BLUE], Alternate),
        (&[&[C::ELAC_1, C::ELAC_2]], Alternate),
        (&[&[C::SEC_1, C::SEC_2, C::SEC_3]], Alternate),
        (&[&[C::FAC_1, C::FAC_2]], Alternate),
        (&[&[C::ADR_1, C::ADR_2]], Alternate),
        (&[&[C::ADR_1, C::ADR_2, C::ADR_3]], AlternateWithoutProtections),
        (&[&[C::IR_1, C::IR_3]], Alternate),
        (&[&[C::IR_1, C::IR_2, C::IR_3]], Direct),
        (&[&[C::ELAC_1, C::ELAC_2, C::SEC_1, C::SEC_2]], MechanicalBackup),
    ];
    for (controls, expected) in expected {
        assert_eq!(law(&without(controls)), expected, "without {controls:?}");
    }
}

#[test]
fn alternate_law_becomes_direct_with_the_gear_down_and_recovers_with_its_cause() {
    let mut bed = without(&[&[Control::FAC_1, Control::FAC_2]]);
    assert!(!bed.is("FCTL_AUTOPILOT_IS_AVAILABLE"));
    bed.set(Control::GEAR_LEVER, Down).run(20.0);
    assert_eq!(law(&bed), Direct);
    bed.set(Control::FAC_2, On).run(1.0);
    assert!(law(&bed) == Normal && bed.is("FCTL_AUTOPILOT_IS_AVAILABLE"));
}

#[test]
fn each_double_hydraulic_loss_leaves_its_own_surfaces() {
    let left_after = |first, second| {
        let bed = without(&[first, second]);
        let surfaces =
            ["LEFT_AILERON", "RIGHT_AILERON", "LEFT_ELEVATOR", "RIGHT_ELEVATOR", "STABILIZER"];
        let spoilers = (1..=5).map(|pair| format!("SPOILER_{pair}"));
        let all = surfaces.into_iter().map(String::from).chain(spoilers);
        let primary = all.filter(|name| bed.is(&format!("FCTL_{name}_IS_AVAILABLE")));
        let slow =
            ["SLATS", "FLAPS"].into_iter().filter(|name| bed.is(&format!("{name}_ARE_SLOW")));
        primary.chain(slow.map(String::from)).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(left_after(GREEN, BLUE), "RIGHT_ELEVATOR STABILIZER SPOILER_2 SPOILER_4 FLAPS");
    assert_eq!(
        left_after(GREEN, YELLOW),
        "LEFT_AILERON RIGHT_AILERON LEFT_ELEVATOR RIGHT_ELEVATOR SPOILER_3 SLATS"
    );
    assert_eq!(
        left_after(BLUE, YELLOW),
        "LEFT_AILERON RIGHT_AILERON LEFT_ELEVATOR STABILIZER SPOILER_1 SPOILER_5 SLATS FLAPS"
    );
}

#[test]
fn computers_test_themselves_at_power_up_with_no_alert() {
    let mut bed = TestBed::at(ColdDark);
    bed.set(Control::BAT_1, Auto).set(Control::BAT_2, Auto);
    bed.set(Control::EXT_PWR_AVAIL, PluggedIn).set(Control::EXT_PWR, On).run(5.0);
    assert!(bed.is("ELAC_2_FAULT_LIGHT_ON"));
    assert_eq!(bed.alerts(), []);
    bed.run(6.0);
    assert!(bed.is("ELAC_2_HEALTHY") && !bed.is("ELAC_2_FAULT_LIGHT_ON"));
}

#[test]
fn a_parked_aircraft_with_things_switched_off_shows_nothing() {
    let mut bed = TestBed::at(ApuRunning);
    bed.set(Control::ELAC_1, Off).set(Control::FAC_1, Off).set(Control::FAC_2, Off).run(10.0);
    assert_eq!(bed.alerts(), []);

    let mut bed = TestBed::at(EnginesRunning);
    for selector in [Control::IR_1_MODE, Control::IR_2_MODE, Control::IR_3_MODE] {
        bed.set(selector, Off);
    }
    bed.run(30.0);
    assert!(bed.alerts().iter().all(|alert| alert.group() != Group::FlightControls));
}

#[test]
fn elac_2_outlives_its_bus_by_30_s_and_returns_for_the_landing() {
    let mut bed = TestBed::at(Approach);
    bed.fail(Failure::BUS_DC_2).run(25.0);
    assert!(bed.is("ELAC_2_HEALTHY") && !bed.is("SEC_2_HEALTHY"));
    bed.run(10.0);
    assert!(!bed.is("ELAC_2_HEALTHY"));
    assert!(bed.alerts().iter().all(|alert| alert.group() != Group::FlightControls));
    bed.set(Control::GEAR_LEVER, Down).run(10.0);
    assert!(bed.is("ELAC_2_HEALTHY"));
}

#[test]
fn in_the_emergency_configuration_a_fac_1_reset_restores_yaw_damping() {
    let mut bed = TestBed::at(Cruise);
    bed.set(Control::GEN_1, Off).set(Control::GEN_2, Off).run(20.0);
    assert!(law(&bed).is_alternate() && !bed.is("FCTL_YAW_DAMPER_1_IS_AVAILABLE"));
    bed.set(Control::FAC_1, Off).run(1.0).set(Control::FAC_1, On).run(1.0);
    assert!(law(&bed).is_alternate() && bed.is("FCTL_YAW_DAMPER_1_IS_AVAILABLE"));
    assert!(!bed.shows(Alert::AUTO_FLT_FAC_1_FAULT));
}

#[test]
fn the_rudder_limit_freezes_until_the_slats_are_selected() {
    let mut bed = TestBed::at(Approach);
    let limit_deg =
        bed.fail(Failure::FCTL_RUDDER_LIMITER).run(1.0).read("FCTL_RUDDER_TRAVEL_LIMIT_DEG");
    bed.set_value(Control::FCU_SPEED, 205.0).run(60.0);
    assert!(limit_deg < 15.0 && bed.read("FCTL_RUDDER_TRAVEL_LIMIT_DEG") == limit_deg);
    bed.set(Control::FLAPS_LEVER, Flaps1).run(1.0);
    assert_eq!(bed.read("FCTL_RUDDER_TRAVEL_LIMIT_DEG"), 25.0);
}

#[test]
fn position_1_gives_flaps_on_the_ground_and_none_on_an_approach() {
    for (start, flaps_deg) in [(EnginesRunning, 10.0), (Approach, 0.0)] {
        let mut bed = TestBed::at(start);
        bed.set(Control::FLAPS_LEVER, Flaps1).run(15.0);
        assert_eq!((bed.read("LEFT_SLATS_ANGLE"), bed.read("LEFT_FLAPS_ANGLE")), (18.0, flaps_deg));
    }
}

#[test]
fn slats_take_twice_as_long_on_one_circuit() {
    let extension_s = |lost: &[&[Control]]| {
        let mut bed = without(lost);
        bed.set(Control::FLAPS_LEVER, Flaps1)
            .run_until(40.0, |bed| bed.read("LEFT_SLATS_ANGLE") == 18.0)
    };
    assert!((extension_s(&[GREEN]) / extension_s(&[]) - 2.0).abs() < 0.05);
}

#[test]
fn the_speed_brake_loses_drag_with_its_panels_and_is_inhibited_with_an_elevator_lost() {
    let drag = |lost: &[&[Control]]| {
        let mut bed = without(lost);
        bed.set(Control::SPEED_BRAKE, Full).run(3.0).aircraft().flight_controls.spoiler_fraction()
    };
    assert_eq!([drag(&[]), drag(&[YELLOW]), drag(&[GREEN, BLUE])], [1.0, 1.0 / 3.0, 0.0]);
}

#[test]
fn the_autopilot_stays_in_alternate_law_without_the_secs() {
    let bed = without(&[&[Control::SEC_1, Control::SEC_2, Control::SEC_3]]);
    assert!(law(&bed) == Alternate && bed.is("AUTOPILOT_IS_ENGAGED"));
    let bed = without(&[&[Control::ELAC_1, Control::ELAC_2]]);
    assert!(!bed.is("AUTOPILOT_IS_ENGAGED") && bed.shows(Alert::AUTOPILOT_OFF));
}

#[test]
fn the_fault_lights_are_dark_with_no_power() {
    let mut bed = TestBed::at(ColdDark);
    let computers = &bed.run(1.0).aircraft().flight_controls.computers;
    assert_eq!(
        super::Computer::ALL.map(|computer| computers.is_fault_light_on(computer)),
        [false; 7]
    );
}
