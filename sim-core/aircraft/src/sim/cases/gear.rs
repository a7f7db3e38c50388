//! What each failure of the gear and brakes does, and what the ECAM says.

use super::Case;
use crate::catalog::Position::{self, Down, Max, Off, On, Turn, Up};
use crate::catalog::{Alert, Control, Failure};
use crate::sim::StartState::{Approach, Cruise, EnginesRunning};

pub(super) fn cases() -> Vec<Case> {
    [extension(), retraction(), computers(), braking(), brake_fluid()].concat()
}

fn lever(case: Case, position: Position) -> Case {
    case.set(Control::GEAR_LEVER, position).run(35.0)
}

fn extension() -> Vec<Case> {
    let hangs = |failure| {
        let down = lever(Case::at(Approach).fail(failure), Down);
        let hung =
            down.effect_is("GEAR_IS_DOWN_AND_LOCKED", 0.0).raises(Alert::GEAR_NOT_DOWNLOCKED);
        lever(lever(hung, Up), Down)
    };
    let by_gravity = |case: Case| case.set(Control::GEAR_GRAVITY_EXTENSION, Turn).run(30.0);
    let mut cases = vec![
        by_gravity(hangs(Failure::GEAR_EXTENSION).raises(Alert::GEAR_NOT_DOWNLOCKED))
            .effect_is("GEAR_IS_DOWN_AND_LOCKED", 1.0),
        hangs(Failure::GEAR_EXTENSION_TRANSIENT).silent("recycling the lever cured it"),
        Case::at(Approach)
            .set_value(Control::MINIMUM_SAFE_ALTITUDE, 0.0)
            .set_value(Control::FCU_ALTITUDE, 500.0)
            .run(400.0)
            .raises(Alert::GEAR_NOT_DOWN),
    ];
    for (jam, position) in [
        (Failure::GEAR_LEG_JAM_NOSE, "GEAR_CENTER_POSITION"),
        (Failure::GEAR_LEG_JAM_LEFT, "GEAR_LEFT_POSITION"),
        (Failure::GEAR_LEG_JAM_RIGHT, "GEAR_RIGHT_POSITION"),
    ] {
        cases.push(
            by_gravity(hangs(jam)).effect(position, 69.0..=71.0).raises(Alert::GEAR_NOT_DOWNLOCKED),
        );
    }
    cases
}

fn retraction() -> Vec<Case> {
    let sags = |failure| {
        let sagged = Case::at(Approach).fail(failure).run(31.0);
        let seen = sagged.effect_is("GEAR_IS_UP_AND_LOCKED", 0.0).raises(Alert::GEAR_NOT_UPLOCKED);
        lever(lever(seen, Down), Up)
    };
    let doors_open = Case::at(Approach)
        .fail(Failure::GEAR_DOORS_TRANSIENT)
        .run(35.0)
        .effect_is("GEAR_DOOR_LEFT_POSITION", 100.0)
        .raises(Alert::GEAR_DOORS_NOT_CLOSED);
    vec![
        sags(Failure::GEAR_UPLOCK).raises(Alert::GEAR_NOT_UPLOCKED),
        sags(Failure::GEAR_UPLOCK_TRANSIENT).silent("recycling the lever cured it"),
        sags(Failure::GEAR_RETRACTION)
            .effect_is("GEAR_DOOR_LEFT_POSITION", 100.0)
            .raises(Alert::GEAR_NOT_UPLOCKED),
        sags(Failure::GEAR_RETRACTION_TRANSIENT).silent("recycling the lever cured it"),
        lever(lever(doors_open, Down), Up).silent("recycling the lever cured it"),
        Case::at(Approach)
            .fail(Failure::GEAR_DOORS)
            .run(35.0)
            .effect_is("GEAR_DOOR_LEFT_POSITION", 100.0)
            .raises(Alert::GEAR_DOORS_NOT_CLOSED),
    ]
}

fn computers() -> Vec<Case> {
    let fails = |failure| {
        lever(Case::at(Approach).fail(failure), Down).effect_is("GEAR_IS_DOWN_AND_LOCKED", 1.0)
    };
    vec![
        fails(Failure::GEAR_LGCIU_1)
            .effect_is("LGCIU_1_NOSE_GEAR_DOWNLOCKED", 0.0)
            .raises(Alert::GEAR_LGCIU_1_FAULT),
        fails(Failure::GEAR_LGCIU_2)
            .effect_is("LGCIU_2_NOSE_GEAR_DOWNLOCKED", 0.0)
            .raises(Alert::GEAR_LGCIU_2_FAULT),
        lever(Case::at(Approach).fail(Failure::GEAR_LGCIU_1).fail(Failure::GEAR_LGCIU_2), Down)
            .effect_is("GEAR_IS_UP_AND_LOCKED", 1.0)
            .raises(Alert::GEAR_LGCIU_1_2_FAULT),
    ]
}

fn on_the_pedals() -> Case {
    Case::at(EnginesRunning).set_value(Control::BRAKE_PEDALS, 40.0).set(Control::PARK_BRAKE, Off)
}

fn braking() -> Vec<Case> {
    let fails = |failure| on_the_pedals().fail(failure).run(2.0);
    let alternate = "HYD_BRAKE_ALTN_LEFT_PRESS";
    vec![
        fails(Failure::BRAKES_BSCU)
            .effect_is("BRAKE_ANTI_SKID_IS_AVAILABLE", 0.0)
            .effect_is(alternate, 1000.0)
            .raises(Alert::BRAKES_ANTI_SKID_FAULT),
        fails(Failure::BRAKES_NORMAL)
            .effect_is("BRAKE_ANTI_SKID_IS_AVAILABLE", 1.0)
            .effect_is(alternate, 1000.0)
            .raises(Alert::BRAKES_NORM_BRK_FAULT),
        fails(Failure::BRAKES_SILENT_LOSS)
            .effect_is("HYD_BRAKE_NORM_LEFT_PRESS", 0.0)
            .silent("the computer believes that it is braking")
            .set(Control::ANTI_SKID, Off)
            .run(2.0)
            .effect_is(alternate, 1000.0)
            .raises(Alert::BRAKES_ANTI_SKID_OFF),
        fails(Failure::BRAKES_ALTERNATE)
            .set(Control::ANTI_SKID, Off)
            .run(2.0)
            .effect_is(alternate, 0.0)
            .raises(Alert::BRAKES_ALTN_BRK_FAULT),
        fails(Failure::BRAKES_AUTOBRAKE)
            .set(Control::AUTOBRAKE, Max)
            .run(1.0)
            .effect_is("AUTOBRAKES_ARMED_MODE", 0.0)
            .raises(Alert::BRAKES_AUTO_BRK_FAULT),
        fails(Failure::GEAR_STEERING)
            .effect_is("NOSE_WHEEL_STEERING_IS_AVAILABLE", 0.0)
            .raises(Alert::WHEEL_STEERING_FAULT),
        fails(Failure::BRAKES_OVERHEAT)
            .run(30.0)
            .effect("BRAKE_TEMPERATURE_3", 400.0..=450.0)
            .raises(Alert::BRAKES_HOT),
        Case::at(Cruise).set(Control::PARK_BRAKE, On).run(3.0).raises(Alert::BRAKES_PARK_BRK_ON),
    ]
}

fn brake_fluid() -> Vec<Case> {
    vec![
        on_the_pedals()
            .fail(Failure::BRAKES_LEAK_GREEN)
            .run(60.0)
            .effect("TRUE_HYD_GREEN_FLUID_LOST_GAL", 2.9..=3.1)
            .raises(Alert::HYD_G_RSVR_LO_LVL),
        Case::at(EnginesRunning)
            .fail(Failure::BRAKES_LEAK_YELLOW)
            .run(60.0)
            .effect_is("HYD_BRAKE_ALTN_LEFT_PRESS", 0.0)
            .effect("HYD_BRAKE_ALTN_ACC_PRESS", 0.0..=507.0)
            .raises(Alert::HYD_Y_RSVR_LO_LVL),
        Case::at(EnginesRunning)
            .fail(Failure::BRAKES_ACCUMULATOR_GAS_LEAK)
            .run(60.0)
            .silent("yellow keeps the gauge at 3,000 psi")
            .set(Control::HYD_PTU, Off)
            .set(Control::HYD_ENG_2_PUMP, Off)
            .set(Control::PARK_BRAKE, Off)
            .run(10.0)
            .set(Control::PARK_BRAKE, On)
            .run(15.0)
            .effect("HYD_BRAKE_ALTN_ACC_PRESS", 0.0..=500.0)
            .raises(Alert::BRAKES_ACCU_LO_PR),
    ]
}
