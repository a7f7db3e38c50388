//! The alerts, memos and status of the engines, in the order of their rank.

mod failure;
mod running;
mod starting;

use super::for_each_side;
use crate::catalog::Control;
use crate::catalog::Position::{Disch, Idle, IgnStart, Mayday, NoCall, Off};
use crate::ecam::Colour;
use crate::ecam::condition::Condition;
use crate::ecam::lines::Line;
use crate::ecam::table::Table;
use crate::systems::Aircraft;
use crate::systems::engine::Turbofan;
use crate::systems::parts::Side;

pub(super) fn define(table: &mut impl Table) {
    failure::all_engines(table);
    for_each_side(table, failure::fail);
    for_each_side(table, running::oil_pressure);
    for_each_side(table, running::reverser);
    for_each_side(table, running::over_limits);
    for_each_side(table, running::stall);
    for_each_side(table, running::oil_temperature);
    for_each_side(table, running::control_faults);
    for_each_side(table, failure::shut_down);
    for_each_side(table, starting::start_fault);
    for_each_side(table, starting::valves);
    for_each_side(table, starting::ignition);
    for_each_side(table, running::filters);
    for_each_side(table, running::vibration);
    table.right_memo("IGNITION", Colour::Green, |aircraft| {
        let engines = Side::BOTH.map(|side| &aircraft.engines[side]);
        engines.iter().any(|engine| engine.is_running && engine.ignition.is_sparking())
    });
}

/// Turns a question about one engine into a condition on the aircraft.
fn engine(side: Side, holds: impl Fn(&Turbofan) -> bool + Send + Sync + 'static) -> impl Condition {
    move |aircraft: &Aircraft| holds(&aircraft.engines[side])
}

pub(super) fn master_off(side: Side) -> Line {
    Line::set(side.engine_master(), Off)
}

pub(super) fn lever_idle(side: Side) -> Line {
    Line::set(side.thrust_lever(), Idle)
}

pub(super) fn ignition_on() -> Line {
    Line::set(Control::ENG_MODE, IgnStart).reads("IGN")
}

/// Fires bottle 1 or 2.
pub(super) fn agent(side: Side, number: usize) -> Line {
    let controls = side.pick(
        [Control::ENG_1_AGENT_1, Control::ENG_1_AGENT_2],
        [Control::ENG_2_AGENT_1, Control::ENG_2_AGENT_2],
    );
    Line::set(controls[number - 1], Disch)
        .labelled(format!("AGENT {number}"))
        .done_when(move |aircraft| aircraft.fire.engines[side].bottles[number - 1].is_discharged)
}

pub(super) fn notify_atc() -> Line {
    Line::set(Control::ATC_CALL, Mayday)
        .reads("NOTIFY")
        .done_when(|aircraft| !aircraft.controls.is_at(Control::ATC_CALL, NoCall))
}
