//! What each failure of the flight controls does, and what the ECAM says.

use super::Case;
use crate::catalog::Position::{Flaps1, Flaps2, Full, Off, On, Turn};
use crate::catalog::{Alert, Control, Failure};
use crate::sim::StartState::{Cruise, EnginesRunning};
use crate::systems::flight_controls::Computer;
use crate::systems::parts::Side;

pub(super) fn cases() -> Vec<Case> {
    let computers = Computer::ALL.into_iter().flat_map(computer);
    let sides = Side::BOTH.into_iter().flat_map(one_side);
    let high_lift = ["slats", "flaps"].into_iter().flat_map(high_lift);
    computers.chain(sides).chain(high_lift).chain(rudder_limiter()).chain(combinations()).collect()
}

fn failure(id: &str) -> Failure {
    Failure::named(&format!("fctl.{id}")).unwrap()
}

fn alert(title: &str) -> Alert {
    Alert::named(title).unwrap()
}

fn reset(case: Case, pushbutton: Control) -> Case {
    case.set(pushbutton, Off).run(2.0).set(pushbutton, On).run(2.0)
}

fn computer(computer: Computer) -> Vec<Case> {
    let (kind, n) = computer.name().split_once(' ').unwrap();
    let system = if kind == "FAC" { "AUTO FLT" } else { "F/CTL" };
    let fault = alert(&format!("{system} {kind} {n} FAULT"));
    let healthy = format!("{kind}_{n}_HEALTHY");
    let fails_and_is_reset = |variety: &str| {
        let failure = failure(&format!("{}{variety}.{n}", kind.to_lowercase()));
        let failed = Case::at(Cruise).fail(failure).run(2.0).effect_is(&healthy, 0.0).raises(fault);
        reset(failed.effect_is("FCTL_LAW", 0.0), computer.pushbutton())
    };
    let mut cases = vec![
        fails_and_is_reset("").effect_is(&healthy, 0.0).raises(fault),
        fails_and_is_reset("_transient").run(120.0).silent("the reset cured it"),
    ];
    if kind == "ELAC" {
        cases.push(
            fails_and_is_reset("_recurring")
                .run(50.0)
                .silent("it has yet to recur")
                .run(55.0)
                .raises(fault),
        );
    }
    cases
}

fn one_side(side: Side) -> [Case; 4] {
    let (n, wing, letter) = (side.number(), side.pick("left", "right"), side.pick('L', 'R'));
    let fails = |id: String| Case::at(Cruise).fail(failure(&id)).run(2.0);
    let available = |part: &str| format!("FCTL_{}_{part}_IS_AVAILABLE", wing.to_uppercase());
    [
        fails(format!("aileron.{wing}"))
            .effect_is(available("AILERON"), 0.0)
            .raises(alert(&format!("F/CTL {letter} AIL FAULT"))),
        fails(format!("elevator.{wing}"))
            .effect_is(available("ELEVATOR"), 0.0)
            .raises(alert(&format!("F/CTL {letter} ELEV FAULT")))
            .raises(Alert::FCTL_ALTN_LAW),
        fails(format!("yaw_damper.{n}"))
            .effect_is(format!("FCTL_YAW_DAMPER_{n}_IS_AVAILABLE"), 0.0)
            .raises(alert(&format!("AUTO FLT YAW DAMPER {n}"))),
        Case::at(EnginesRunning)
            .fail(failure(&format!("sfcc.{n}")))
            .set(Control::FLAPS_LEVER, Flaps2)
            .run(10.0)
            .effect("LEFT_SLATS_ANGLE", 6.7..=6.8)
            .effect("LEFT_FLAPS_ANGLE", 5.8..=5.9)
            .raises(alert(&format!("F/CTL SLAT SYS {n} FAULT")))
            .raises(alert(&format!("F/CTL FLAP SYS {n} FAULT"))),
    ]
}

fn high_lift(surfaces: &str) -> [Case; 3] {
    let name = surfaces.to_uppercase();
    let angle = format!("LEFT_{name}_ANGLE");
    let sticks = |variety: &str, says: &str| {
        Case::at(EnginesRunning)
            .set(Control::FLAPS_LEVER, Flaps2)
            .run(2.0)
            .fail(failure(&format!("{surfaces}{variety}")))
            .run(20.0)
            .effect(&angle, 2.0..=3.0)
            .raises(alert(&format!("F/CTL {name} {says}")))
            .set(Control::FLAPS_LEVER, Flaps1)
            .run(2.0)
            .set(Control::FLAPS_LEVER, Flaps2)
            .run(20.0)
    };
    [
        sticks("", "FAULT").effect(&angle, 2.0..=3.0),
        sticks("_locked", "LOCKED").effect(&angle, 2.0..=3.0),
        sticks("_transient", "FAULT")
            .effect(&angle, 15.0..=22.0)
            .silent("recycling the lever cured it"),
    ]
}

fn rudder_limiter() -> [Case; 4] {
    let fails = |failure| {
        Case::at(Cruise)
            .fail(failure)
            .run(2.0)
            .effect_is("FCTL_RUDDER_LIMITER_1_IS_AVAILABLE", 0.0)
            .raises(Alert::AUTO_FLT_RUD_TRV_LIM_SYS)
    };
    let reset_both = |case| reset(reset(case, Control::FAC_1), Control::FAC_2);
    let passing = || fails(Failure::FCTL_RUDDER_LIMITER_TRANSIENT);
    [
        reset_both(fails(Failure::FCTL_RUDDER_LIMITER)).raises(Alert::AUTO_FLT_RUD_TRV_LIM_SYS),
        reset(passing(), Control::FAC_1).raises(Alert::AUTO_FLT_RUD_TRV_LIM_2),
        reset(passing(), Control::FAC_2).raises(Alert::AUTO_FLT_RUD_TRV_LIM_1),
        reset_both(fails(Failure::FCTL_RUDDER_LIMITER_RECURRING))
            .silent("it has yet to recur")
            .run(105.0)
            .raises(Alert::AUTO_FLT_RUD_TRV_LIM_SYS),
    ]
}

fn combinations() -> [Case; 6] {
    let both = |first, second| Case::at(Cruise).fail(first).fail(second).run(2.0);
    [
        Case::at(Cruise)
            .set(Control::SPEED_BRAKE, Full)
            .fail(Failure::FCTL_SPOILER_3)
            .run(3.0)
            .effect_is("FCTL_SPOILER_3_DEFLECTION", 0.0)
            .effect_is("FCTL_SPOILER_4_DEFLECTION", 1.0)
            .raises(Alert::FCTL_SPLR_FAULT),
        Case::at(Cruise)
            .fail(Failure::FCTL_STABILIZER_JAM)
            .run(2.0)
            .effect_is("FCTL_STABILIZER_IS_AVAILABLE", 0.0)
            .raises(Alert::FCTL_STABILIZER_JAM),
        both(Failure::FCTL_FAC_1, Failure::FCTL_FAC_2).raises(Alert::AUTO_FLT_FAC_1_2_FAULT),
        both(Failure::FCTL_YAW_DAMPER_1, Failure::FCTL_YAW_DAMPER_2)
            .raises(Alert::AUTO_FLT_YAW_DAMPER_SYS),
        both(Failure::FCTL_ELEVATOR_LEFT, Failure::FCTL_ELEVATOR_RIGHT)
            .raises(Alert::FCTL_L_R_ELEV_FAULT),
        both(Failure::FCTL_ELAC_1, Failure::FCTL_ELAC_2)
            .set(Control::GEAR_GRAVITY_EXTENSION, Turn)
            .run(30.0)
            .raises(Alert::FCTL_DIRECT_LAW),
    ]
}
