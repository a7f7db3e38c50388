//! What each failure of the engines does, and what the ECAM says.

use super::Case;
use crate::catalog::Position::{Idle, IgnStart, Off, On};
use crate::catalog::{Alert, Control, Failure};
use crate::sim::StartState::{ApuRunning, Climb, Cruise, EnginesRunning};
use crate::systems::parts::Side;

pub(super) fn cases() -> Vec<Case> {
    let both_out = Case::at(Cruise)
        .fail(Failure::ENG_1_FLAMEOUT)
        .fail(Failure::ENG_2_FLAMEOUT)
        .run(30.0)
        .raises(Alert::ENG_ALL_ENGINES_FAILURE);
    let each_side = [stoppages, stalls, exceedances, oil, starts, valves_and_igniters, controls];
    each_side
        .into_iter()
        .flat_map(|cases| Side::BOTH.into_iter().flat_map(cases))
        .chain([both_out])
        .collect()
}

/// The variable `ENGINE_<what>:<side>`.
fn gauge(what: &str, side: Side) -> String {
    format!("ENGINE_{what}:{}", side.number())
}

fn starting_with(failure: Failure, side: Side) -> Case {
    Case::at(ApuRunning)
        .set(Control::APU_BLEED, On)
        .run(10.0)
        .fail(failure)
        .set(Control::ENG_MODE, IgnStart)
        .set(side.engine_master(), On)
}

fn stoppages(side: Side) -> Vec<Case> {
    vec![
        Case::at(Cruise)
            .fail(side.pick(Failure::ENG_1_FLAMEOUT, Failure::ENG_2_FLAMEOUT))
            .run(90.0)
            .effect(gauge("N2", side), 12.0..=20.0)
            .raises(side.pick(Alert::ENG_1_FAIL, Alert::ENG_2_FAIL))
            .set(side.engine_master(), Off)
            .run(1.0)
            .raises(side.pick(Alert::ENG_1_SHUT_DOWN, Alert::ENG_2_SHUT_DOWN)),
        Case::at(Cruise)
            .fail(side.pick(Failure::ENG_1_PASSING_FLAMEOUT, Failure::ENG_2_PASSING_FLAMEOUT))
            .run(90.0)
            .effect(gauge("N2", side), 12.0..=20.0)
            .raises(side.pick(Alert::ENG_1_FAIL, Alert::ENG_2_FAIL)),
        Case::at(Cruise)
            .fail(side.pick(Failure::ENG_1_DAMAGE, Failure::ENG_2_DAMAGE))
            .run(30.0)
            .effect(gauge("N2", side), 0.0..=0.1)
            .effect_is(gauge("OIL_QTY", side), 0.0)
            .raises(side.pick(Alert::ENG_1_FAIL, Alert::ENG_2_FAIL)),
    ]
}

fn stalls(side: Side) -> Vec<Case> {
    vec![
        Case::at(Cruise)
            .fail(side.pick(Failure::ENG_1_STALL, Failure::ENG_2_STALL))
            .set(side.thrust_lever(), Idle)
            .run(20.0)
            .effect(gauge("VIBRATION_N2", side), 1.2..=4.0)
            .raises(side.pick(Alert::ENG_1_STALL, Alert::ENG_2_STALL)),
        Case::at(Cruise)
            .fail(side.pick(Failure::ENG_1_PASSING_STALL, Failure::ENG_2_PASSING_STALL))
            .run(10.0)
            .effect(gauge("EGT", side), 720.0..=915.0)
            .raises(side.pick(Alert::ENG_1_STALL, Alert::ENG_2_STALL)),
        Case::at(Cruise)
            .fail(side.pick(Failure::ENG_1_STALL_AT_POWER, Failure::ENG_2_STALL_AT_POWER))
            .run(10.0)
            .effect(gauge("EGT", side), 720.0..=915.0)
            .raises(side.pick(Alert::ENG_1_STALL, Alert::ENG_2_STALL)),
    ]
}

fn exceedances(side: Side) -> Vec<Case> {
    vec![
        Case::at(Climb)
            .fail(side.pick(Failure::ENG_1_FAN, Failure::ENG_2_FAN))
            .run(10.0)
            .effect(gauge("VIBRATION_N1", side), 6.0..=9.0)
            .raises(side.pick(Alert::ENG_1_HIGH_VIBRATION, Alert::ENG_2_HIGH_VIBRATION)),
        Case::at(Climb)
            .fail(side.pick(Failure::ENG_1_TURBINE, Failure::ENG_2_TURBINE))
            .run(15.0)
            .effect(gauge("EGT", side), 915.0..=1200.0)
            .raises(side.pick(Alert::ENG_1_EGT_OVER_LIMIT, Alert::ENG_2_EGT_OVER_LIMIT)),
        Case::at(Climb)
            .fail(side.pick(Failure::ENG_1_STATOR_VANES, Failure::ENG_2_STATOR_VANES))
            .run(10.0)
            .effect(gauge("N2", side), 105.0..=115.0)
            .raises(side.pick(Alert::ENG_1_N2_OVER_LIMIT, Alert::ENG_2_N2_OVER_LIMIT)),
        Case::at(Cruise)
            .fail(side.pick(Failure::ENG_1_RUNAWAY, Failure::ENG_2_RUNAWAY))
            .set(side.thrust_lever(), Idle)
            .run(15.0)
            .effect(gauge("N1", side), 104.0..=120.0)
            .raises(side.pick(Alert::ENG_1_N1_OVER_LIMIT, Alert::ENG_2_N1_OVER_LIMIT)),
    ]
}

fn oil(side: Side) -> Vec<Case> {
    vec![
        Case::at(Cruise)
            .fail(side.pick(Failure::ENG_1_OIL_LEAK, Failure::ENG_2_OIL_LEAK))
            .run(262.0)
            .effect(gauge("OIL_QTY", side), 0.5..=3.0)
            .raises(side.pick(Alert::ENG_1_OIL_QTY_LOW, Alert::ENG_2_OIL_QTY_LOW))
            .run(50.0)
            .raises(side.pick(Alert::ENG_1_OIL_LO_PR, Alert::ENG_2_OIL_LO_PR)),
        Case::at(Cruise)
            .fail(side.pick(Failure::ENG_1_OIL_PUMP, Failure::ENG_2_OIL_PUMP))
            .run(3.0)
            .effect_is(gauge("OIL_PRESSURE", side), 0.0)
            .raises(side.pick(Alert::ENG_1_OIL_LO_PR, Alert::ENG_2_OIL_LO_PR)),
        Case::at(Cruise)
            .fail(side.pick(Failure::ENG_1_OIL_SWITCH, Failure::ENG_2_OIL_SWITCH))
            .run(3.0)
            .effect(gauge("OIL_PRESSURE", side), 45.0..=90.0)
            .effect_is(format!("TRUE_ENGINE_OIL_SWITCH_IS_MADE:{}", side.number()), 1.0)
            .raises(side.pick(Alert::ENG_1_OIL_LO_PR, Alert::ENG_2_OIL_LO_PR)),
        Case::at(Cruise)
            .fail(side.pick(Failure::ENG_1_OIL_COOLER, Failure::ENG_2_OIL_COOLER))
            .run(45.0)
            .raises(side.pick(Alert::ENG_1_OIL_TEMP_RISING, Alert::ENG_2_OIL_TEMP_RISING))
            .run(60.0)
            .effect(gauge("OIL_TEMPERATURE", side), 155.0..=200.0)
            .raises(side.pick(Alert::ENG_1_OIL_HI_TEMP, Alert::ENG_2_OIL_HI_TEMP)),
        Case::at(Cruise)
            .fail(side.pick(Failure::ENG_1_BEARING, Failure::ENG_2_BEARING))
            .set(side.thrust_lever(), Idle)
            .run(150.0)
            .effect(gauge("OIL_TEMPERATURE", side), 155.0..=200.0)
            .raises(side.pick(Alert::ENG_1_OIL_HI_TEMP, Alert::ENG_2_OIL_HI_TEMP)),
        Case::at(Cruise)
            .fail(side.pick(Failure::ENG_1_OIL_FILTER, Failure::ENG_2_OIL_FILTER))
            .run(10.0)
            .effect_is(gauge("OIL_FILTER_IS_CLOGGED", side), 1.0)
            .raises(side.pick(Alert::ENG_1_OIL_FILTER_CLOG, Alert::ENG_2_OIL_FILTER_CLOG)),
    ]
}

fn starts(side: Side) -> Vec<Case> {
    vec![
        starting_with(side.pick(Failure::ENG_1_HOT_START, Failure::ENG_2_HOT_START), side)
            .run(60.0)
            .effect_is(gauge("FF", side), 0.0)
            .raises(side.pick(Alert::ENG_1_START_FAULT, Alert::ENG_2_START_FAULT)),
        starting_with(side.pick(Failure::ENG_1_HUNG_START, Failure::ENG_2_HUNG_START), side)
            .run(70.0)
            .effect(gauge("N2", side), 35.0..=40.0)
            .run(40.0)
            .raises(side.pick(Alert::ENG_1_START_FAULT, Alert::ENG_2_START_FAULT)),
        starting_with(side.pick(Failure::ENG_1_IGNITION, Failure::ENG_2_IGNITION), side)
            .run(60.0)
            .effect(gauge("EGT", side), 0.0..=50.0)
            .raises(side.pick(Alert::ENG_1_START_FAULT, Alert::ENG_2_START_FAULT))
            .raises(side.pick(Alert::ENG_1_IGN_A_AND_B_FAULT, Alert::ENG_2_IGN_A_AND_B_FAULT)),
    ]
}

fn valves_and_igniters(side: Side) -> Vec<Case> {
    vec![
        Case::at(Cruise)
            .fail(side.pick(Failure::ENG_1_IGNITER_A, Failure::ENG_2_IGNITER_A))
            .set(Control::ENG_MODE, IgnStart)
            .run(2.0)
            .effect_is(format!("FADEC_IGNITER_A_ACTIVE_ENG{}", side.number()), 0.0)
            .raises(side.pick(Alert::ENG_1_IGN_A_FAULT, Alert::ENG_2_IGN_A_FAULT)),
        starting_with(
            side.pick(Failure::ENG_1_START_VALVE_SHUT, Failure::ENG_2_START_VALVE_SHUT),
            side,
        )
        .run(20.0)
        .effect_is(gauge("N2", side), 0.0)
        .raises(side.pick(Alert::ENG_1_START_VALVE_FAULT, Alert::ENG_2_START_VALVE_FAULT)),
        Case::at(Cruise)
            .fail(side.pick(Failure::ENG_1_START_VALVE_OPEN, Failure::ENG_2_START_VALVE_OPEN))
            .run(10.0)
            .effect_is(format!("PNEU_ENG_{}_STARTER_VALVE_OPEN", side.number()), 1.0)
            .raises(side.pick(Alert::ENG_1_START_VALVE_FAULT, Alert::ENG_2_START_VALVE_FAULT)),
        Case::at(EnginesRunning)
            .fail(side.pick(Failure::ENG_1_HP_VALVE, Failure::ENG_2_HP_VALVE))
            .set(side.engine_master(), Off)
            .run(20.0)
            .effect(gauge("N2", side), 58.0..=62.0)
            .raises(side.pick(Alert::ENG_1_HP_FUEL_VALVE, Alert::ENG_2_HP_FUEL_VALVE)),
        Case::at(Cruise)
            .fail(side.pick(Failure::ENG_1_FUEL_FILTER, Failure::ENG_2_FUEL_FILTER))
            .run(10.0)
            .effect_is(gauge("FUEL_FILTER_IS_CLOGGED", side), 1.0)
            .raises(side.pick(Alert::ENG_1_FUEL_FILTER_CLOG, Alert::ENG_2_FUEL_FILTER_CLOG)),
    ]
}

fn controls(side: Side) -> Vec<Case> {
    vec![
        Case::at(Cruise)
            .fail(side.pick(Failure::ENG_1_FADEC, Failure::ENG_2_FADEC))
            .run(20.0)
            .effect(gauge("N1", side), 30.0..=50.0)
            .raises(side.pick(Alert::ENG_1_FADEC_FAULT, Alert::ENG_2_FADEC_FAULT)),
        Case::at(Cruise)
            .fail(side.pick(Failure::ENG_1_FADEC_A, Failure::ENG_2_FADEC_A))
            .run(2.0)
            .effect_is(format!("FADEC_CHANNEL_A_HAS_FAULT_ENG{}", side.number()), 1.0)
            .raises(side.pick(Alert::ENG_1_FADEC_A_FAULT, Alert::ENG_2_FADEC_A_FAULT)),
        Case::at(Cruise)
            .fail(side.pick(Failure::ENG_1_LEVER, Failure::ENG_2_LEVER))
            .set(side.thrust_lever(), Idle)
            .run(20.0)
            .effect(gauge("N1", side), 75.0..=95.0)
            .raises(side.pick(Alert::ENG_1_THR_LEVER_FAULT, Alert::ENG_2_THR_LEVER_FAULT)),
        Case::at(EnginesRunning)
            .fail(side.pick(Failure::ENG_1_REVERSER, Failure::ENG_2_REVERSER))
            .set_value(side.thrust_lever(), -6.0)
            .run(5.0)
            .effect_is(gauge("REVERSER_POSITION", side), 0.0)
            .raises(side.pick(Alert::ENG_1_REVERSER_FAULT, Alert::ENG_2_REVERSER_FAULT)),
        Case::at(Cruise)
            .fail(side.pick(Failure::ENG_1_REVERSER_LATCH, Failure::ENG_2_REVERSER_LATCH))
            .run(20.0)
            .effect(gauge("N1", side), 30.0..=50.0)
            .raises(side.pick(Alert::ENG_1_REVERSE_UNLOCKED, Alert::ENG_2_REVERSE_UNLOCKED)),
    ]
}
