//! What each failure of cabin pressure and oxygen does, and what the ECAM says.

use super::Case;
use crate::catalog::Position::{Arm, Auto, Down, Full, Man, Med, Off, On, Start};
use crate::catalog::{Alert, Control, Failure};
use crate::sim::StartState::{Approach, Cruise};
use crate::systems::parts::Side;

const VALVE: &str = "PRESS_OUTFLOW_VALVE_OPEN_PERCENTAGE";

pub(super) fn cases() -> Vec<Case> {
    [holes(), controllers(Side::Left), controllers(Side::Right), valves(), oxygen()].concat()
}

fn cruise() -> Case {
    Case::at(Cruise)
}

fn holes() -> Vec<Case> {
    vec![
        cruise()
            .fail(Failure::EXPLOSIVE_DECOMPRESSION)
            .run(30.0)
            .effect("CABIN_ALTITUDE_FT", 33_000.0..=35_000.0)
            .raises(Alert::EXCESS_CABIN_ALTITUDE),
        cruise()
            .fail(Failure::RAPID_DECOMPRESSION)
            .run(25.0)
            .effect("CABIN_ALTITUDE_FT", 9550.0..=14_000.0)
            .effect_is(VALVE, 0.0)
            .raises(Alert::EXCESS_CABIN_ALTITUDE),
        cruise()
            .fail(Failure::SLOW_DECOMPRESSION)
            .run(20.0)
            .effect("CABIN_VERTICAL_SPEED_FPM", 1750.0..=3500.0)
            .raises(Alert::CABIN_RATE_ADVISORY),
        cruise()
            .set(Control::PACK_1, Off)
            .set(Control::PACK_2, Off)
            .run(520.0)
            .raises(Alert::CABIN_ALTITUDE_ADVISORY),
        cruise()
            .set(Control::PACK_1, Off)
            .set(Control::PACK_2, Off)
            .set_value(Control::FCU_ALTITUDE, 3000.0)
            .set(Control::SPEED_BRAKE, Full)
            .run(420.0)
            .raises(Alert::LOW_DIFFERENTIAL_PRESSURE),
    ]
}

fn controllers(side: Side) -> Vec<Case> {
    let (own, other) =
        side.pick((Failure::CPC_1, Failure::CPC_2), (Failure::CPC_2, Failure::CPC_1));
    let in_command = match side {
        Side::Left => cruise(),
        Side::Right => cruise()
            .set(Control::CABIN_PRESS_MODE, Man)
            .run(11.0)
            .set(Control::CABIN_PRESS_MODE, Auto)
            .run(1.0),
    };
    vec![
        in_command
            .clone()
            .fail(own)
            .run(5.0)
            .effect_is("PRESS_ACTIVE_CPC_SYS", side.other().number().into())
            .raises(side.pick(Alert::CPC_1_FAULT, Alert::CPC_2_FAULT)),
        cruise()
            .fail(other)
            .fail(own)
            .run(5.0)
            .effect_is("OVHD_PRESS_MODE_SEL_PB_HAS_FAULT", 1.0)
            .raises(Alert::CPC_1_AND_2_FAULT),
        in_command
            .fail(side.pick(Failure::CPC_1_FROZEN, Failure::CPC_2_FROZEN))
            .run(200.0)
            .effect("TRUE_CABIN_ALTITUDE_FT", 9550.0..=14_000.0)
            .effect("CABIN_ALTITUDE_FT", 6400.0..=6800.0)
            .raises(Alert::EXCESS_CABIN_ALTITUDE),
    ]
}

fn valves() -> Vec<Case> {
    let opens = |failure| {
        cruise()
            .fail(failure)
            .run(90.0)
            .effect(VALVE, 25.0..=35.0)
            .raises(Alert::EXCESS_CABIN_ALTITUDE)
    };
    vec![
        opens(Failure::OUTFLOW_VALVE_RUNS_OPEN),
        opens(Failure::OUTFLOW_VALVE_BROKEN_OPEN),
        cruise()
            .fail(Failure::OUTFLOW_VALVE_RUNS_SHUT)
            .run(40.0)
            .effect("CABIN_DELTA_PRESSURE_PSI", 8.6..=8.9)
            .raises(Alert::SAFETY_VALVE_OPEN),
        cruise()
            .fail(Failure::SAFETY_VALVE_STUCK_OPEN)
            .run(10.0)
            .effect("CABIN_VERTICAL_SPEED_FPM", 5000.0..=15_000.0)
            .raises(Alert::SAFETY_VALVE_OPEN),
        Case::at(Approach)
            .fail(Failure::OUTFLOW_VALVE_JAM)
            .set_value(Control::FCU_SPEED, 150.0)
            .set(Control::GEAR_LEVER, Down)
            .run(90.0)
            .set(Control::FLAPS_LEVER, Full)
            .set(Control::AUTOBRAKE, Med)
            .set(Control::GROUND_SPOILERS, Arm)
            .set_value(Control::FCU_ALTITUDE, 0.0)
            .set(Control::APU_MASTER, On)
            .set(Control::APU_START, Start)
            .set(Control::APU_BLEED, On)
            .run(600.0)
            .effect("CABIN_DELTA_PRESSURE_PSI", 0.5..=3.0)
            .raises(Alert::OUTFLOW_VALVE_NOT_OPEN)
            .set(Control::ENG_MASTER_1, Off)
            .set(Control::ENG_MASTER_2, Off)
            .run(30.0)
            .raises(Alert::EXCESS_RESIDUAL_PRESSURE),
    ]
}

fn oxygen() -> Vec<Case> {
    vec![
        cruise()
            .fail(Failure::CREW_OXYGEN_LEAK)
            .run(180.0)
            .effect("OXYGEN_CREW_BOTTLE_PRESSURE_PSI", 0.0..=600.0)
            .raises(Alert::CREW_OXYGEN_ADVISORY),
        cruise()
            .fail(Failure::EXPLOSIVE_DECOMPRESSION)
            .fail(Failure::PASSENGER_MASK_SWITCH)
            .run(20.0)
            .effect_is("OXYGEN_MASKS_DEPLOYED", 0.0)
            .raises(Alert::EXCESS_CABIN_ALTITUDE),
    ]
}
