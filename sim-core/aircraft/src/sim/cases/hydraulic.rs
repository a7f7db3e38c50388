//! What each hydraulic failure does, and what the ECAM says.

use super::Case;
use crate::catalog::Position::{ManOn, Off, On};
use crate::catalog::{Alert, Control, Failure};
use crate::sim::StartState::{Cruise, EnginesRunning};
use crate::systems::hydraulic::Circuit;
use crate::systems::parts::Side;

pub(super) fn cases() -> Vec<Case> {
    let reservoirs = Circuit::ALL.into_iter().flat_map(reservoir);
    let engine_pumps = Side::BOTH.into_iter().flat_map(engine_pump);
    reservoirs
        .chain(engine_pumps)
        .chain(electric_pumps())
        .chain(backups())
        .chain(double_losses())
        .collect()
}

fn failure(kind: &str, circuit: Circuit) -> Failure {
    Failure::named(&format!("hyd.{kind}.{}", circuit.name().to_lowercase())).unwrap()
}

fn alert(circuit: Circuit, rest: &str) -> Alert {
    Alert::named(&format!("HYD {} {rest}", circuit.letter())).unwrap()
}

fn pressure(circuit: Circuit) -> String {
    format!("HYD_{}_SYSTEM_1_SECTION_PRESSURE", circuit.name())
}

fn reservoir(circuit: Circuit) -> [Case; 4] {
    let reservoir = |suffix: &str| format!("HYD_{}_RESERVOIR_{suffix}", circuit.name());
    let fails = |kind: &str| Case::at(Cruise).fail(failure(kind, circuit));
    [
        fails("reservoir_leak")
            .run(50.0)
            .effect_is(reservoir("LEVEL"), 0.0)
            .effect(pressure(circuit), 0.0..=10.0)
            .raises(alert(circuit, "RSVR LO LVL"))
            .raises(alert(circuit, "SYS LO PR")),
        fails("reservoir_return_leak")
            .run(circuit.pick(480.0, 300.0, 720.0))
            .effect(reservoir("LEVEL"), 0.3..=0.92)
            .raises(alert(circuit, "RSVR LO LVL")),
        fails("reservoir_air_leak")
            .run(30.0)
            .effect_is(reservoir("AIR_PRESSURE"), 0.0)
            .raises(alert(circuit, "RSVR LO AIR PR")),
        fails("reservoir_overheat")
            .run(70.0)
            .effect(format!("TRUE_HYD_{}_FLUID_TEMPERATURE_C", circuit.name()), 93.0..=110.0)
            .raises(alert(circuit, "RSVR OVHT")),
    ]
}

fn engine_pump(side: Side) -> [Case; 2] {
    let circuit = Circuit::of_engine(side);
    let fault = side.pick(Alert::HYD_ENG_1_PUMP_FAULT, Alert::HYD_ENG_2_PUMP_FAULT);
    [
        Case::at(Cruise)
            .fail(failure("eng_pump", circuit))
            .run(2.0)
            .raises(fault)
            .run(10.0)
            .effect(pressure(circuit), 2800.0..=2910.0)
            .effect_is("HYD_PTU_ON_ECAM_MEMO", 1.0),
        Case::at(EnginesRunning)
            .fail(failure("eng_pump_overheat", circuit))
            .run(60.0)
            .silent("an engine pump has no overheat switch, and its reservoir is not yet hot")
            .run(30.0)
            .effect_is(format!("HYD_{}_RESERVOIR_OVHT", circuit.name()), 1.0)
            .raises(fault),
    ]
}

fn electric_pumps() -> [Case; 4] {
    let with_yellow_on = || Case::at(EnginesRunning).set(Control::HYD_EPUMP_YELLOW, On);
    [
        Case::at(Cruise)
            .fail(Failure::HYD_ELEC_PUMP_BLUE)
            .run(10.0)
            .effect(pressure(Circuit::Blue), 0.0..=100.0)
            .raises(Alert::HYD_B_ELEC_PUMP_FAULT)
            .raises(Alert::HYD_B_SYS_LO_PR),
        Case::at(EnginesRunning)
            .fail(Failure::HYD_ELEC_PUMP_OVERHEAT_BLUE)
            .run(25.0)
            .effect_is("HYD_BLUE_EPUMP_OVHT", 1.0)
            .raises(Alert::HYD_B_ELEC_PUMP_FAULT),
        with_yellow_on()
            .fail(Failure::HYD_ELEC_PUMP_YELLOW)
            .run(2.0)
            .effect_is("HYD_YELLOW_EPUMP_LOW_PRESS", 1.0)
            .raises(Alert::HYD_Y_ELEC_PUMP_FAULT),
        with_yellow_on()
            .fail(Failure::HYD_ELEC_PUMP_OVERHEAT_YELLOW)
            .run(25.0)
            .effect_is("HYD_YELLOW_EPUMP_OVHT", 1.0)
            .raises(Alert::HYD_Y_ELEC_PUMP_FAULT),
    ]
}

fn backups() -> [Case; 2] {
    [
        Case::at(Cruise)
            .set(Control::HYD_ENG_1_PUMP, Off)
            .fail(Failure::HYD_PTU)
            .run(15.0)
            .effect(pressure(Circuit::Green), 0.0..=100.0)
            .raises(Alert::HYD_PTU_FAULT),
        Case::at(Cruise)
            .set(Control::HYD_EPUMP_BLUE, Off)
            .set(Control::HYD_RAT_MAN_ON, ManOn)
            .fail(Failure::HYD_RAT)
            .run(15.0)
            .effect(pressure(Circuit::Blue), 0.0..=100.0)
            .raises(Alert::HYD_RAT_FAULT),
    ]
}

fn double_losses() -> [Case; 3] {
    use Circuit::{Blue, Green, Yellow};
    [
        (Green, Yellow, Alert::HYD_G_Y_SYS_LO_PR),
        (Green, Blue, Alert::HYD_G_B_SYS_LO_PR),
        (Blue, Yellow, Alert::HYD_B_Y_SYS_LO_PR),
    ]
    .map(|(first, second, alert)| {
        Case::at(Cruise)
            .fail(failure("reservoir_leak", first))
            .fail(failure("reservoir_leak", second))
            .run(50.0)
            .effect_is("FCTL_AUTOPILOT_IS_AVAILABLE", 0.0)
            .raises(alert)
    })
}
