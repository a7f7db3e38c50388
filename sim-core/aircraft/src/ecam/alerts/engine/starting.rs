//! The alerts of the parts that start and stop an engine.

use super::{engine, master_off};
use crate::catalog::Position::{Off, Push, Shut};
use crate::catalog::{Alert, Control};
use crate::ecam::SdPage;
use crate::ecam::inhibitions::TAKEOFF_AND_LANDING;
use crate::ecam::lines::Line;
use crate::ecam::table::Table;
use crate::systems::Aircraft;
use crate::systems::engine::{RELIGHT_CEILING_FT, StartFault};
use crate::systems::parts::Side;

pub(super) fn start_fault(table: &mut impl Table, side: Side) {
    let because = |words, fault, text| {
        let is_cause = engine(side, move |engine| engine.sequence.fault == Some(fault));
        Line::sensing(words, is_cause, [Line::subtitle(text)])
    };
    let is_too_high = move |aircraft: &Aircraft| {
        aircraft.engines[side].sequence.fault == Some(StartFault::NoLightUp)
            && aircraft.flight.altitude_ft() > RELIGHT_CEILING_FT
    };
    let is_too_slow = move |aircraft: &Aircraft| {
        aircraft.engines[side].sequence.fault == Some(StartFault::LowAirPressure)
            && aircraft.flight.is_airborne()
    };
    // The crank lasts until the start valve has shut, which the ENG page shows too.
    let is_dry_cranking = move |aircraft: &Aircraft| {
        let engine = &aircraft.engines[side];
        engine.sequence.is_dry_cranking()
            || (engine.sequence.is_aborted() && !engine.start_valve.is_shut())
    };
    let is_left_to_crew = move |aircraft: &Aircraft| !is_dry_cranking(aircraft);
    table
        .caution(side.pick(Alert::ENG_1_START_FAULT, Alert::ENG_2_START_FAULT), engine(side, |engine| engine.sequence.fault.is_some()))
        .inhibited_in(TAKEOFF_AND_LANDING)
        .superseded_by([start_valve_fault(side)])
        .calls(SdPage::Eng)
        .lines(|| [
            because("the core did not turn fast enough", StartFault::LowAirPressure, "LO START AIR PRESS"),
            because("it did not light", StartFault::NoLightUp, "NO LIGHT UP"),
            because("it overheated", StartFault::Hot, "EGT OVERLIMIT"),
            because("it hung below idle", StartFault::Hung, "HUNG START"),
            Line::sensing("it is too high to light", is_too_high, [Line::advice("RELIGHT MAX FL", "270")]),
            Line::sensing("it windmills too slowly", is_too_slow, [Line::advice("RELIGHT MIN SPD", "260 KT")]),
            Line::sensing("the starter is still blowing it clear", is_dry_cranking, [Line::advice("AUTO CRANK IN PROGRESS", "")]),
            Line::sensing("no dry crank is running", is_left_to_crew, [master_off(side)]),
        ])
        .means(
            "The start has gone wrong. On the ground the FADEC cuts the fuel and cranks for 30 s to \
             blow out what is left; master OFF would stop that, so wait until AUTO CRANK IN PROGRESS \
             has gone. In flight, or when air pressure is too low, nothing is automatic. In flight, a \
             RELIGHT line means that the attempt was outside the envelope, and is worth repeating inside \
             it. NO LIGHT UP with no such line means that the engine will not run.",
        );
}

pub(super) fn valves(table: &mut impl Table, side: Side) {
    let is_open = move |aircraft: &Aircraft| aircraft.engines.is_start_valve_open(side);
    let must_stop = move |aircraft: &Aircraft| !aircraft.flight.is_airborne() || !is_open(aircraft);
    let cut_off_air = || {
        [
            Line::set(Control::XBLEED, Shut),
            Line::set(side.pick(Control::ENG_1_BLEED, Control::ENG_2_BLEED), Off),
            Line::set(Control::WING_ANTI_ICE, Off),
        ]
    };
    let apu_bleed_off = || (side == Side::Left).then(|| Line::set(Control::APU_BLEED, Off));
    table
        .caution(start_valve_fault(side), engine(side, |engine| engine.has_start_valve_fault()))
        .inhibited_in(TAKEOFF_AND_LANDING)
        .calls(SdPage::Eng)
        .lines(|| [
            Line::sensing("the valve is stuck open", is_open, apu_bleed_off().into_iter().chain(cut_off_air())),
            Line::sensing("on the ground, or the valve is stuck shut", must_stop, [master_off(side)]),
        ])
        .means(
            "The start valve is not where the FADEC sent it. Stuck open, it would overspeed the \
             starter, so every source of air to that side is cut. Stuck shut, the start is given up.",
        );

    let needs_fire_button = move |aircraft: &Aircraft| {
        aircraft.engines[side].core.is_lit && !aircraft.fuel.lines[side].lp_valve.is_shut()
    };
    let is_stuck_shut = move |aircraft: &Aircraft| !aircraft.engines[side].core.is_lit;
    table
        .caution(
            side.pick(Alert::ENG_1_HP_FUEL_VALVE, Alert::ENG_2_HP_FUEL_VALVE),
            engine(side, |engine| engine.has_hp_fuel_valve_fault()),
        )
        .inhibited_in(TAKEOFF_AND_LANDING)
        .calls(SdPage::Eng)
        .lines(|| [
            Line::sensing("the engine has not lit", is_stuck_shut, [master_off(side)]),
            Line::sensing("the LP valve has stayed open too", needs_fire_button, [Line::set(side.fire_button(), Push)]),
        ])
        .means(
            "The HP fuel valve is not where it was sent. Shut, the engine cannot start. Open, the engine runs on \
             after master OFF, for up to a minute, until the fuel beyond the LP valve is gone. With \
             DC ESS dead the master shuts neither valve, and only the fire pushbutton stops the engine.",
        );
}

pub(super) fn ignition(table: &mut impl Table, side: Side) {
    let both = side.pick(Alert::ENG_1_IGN_A_AND_B_FAULT, Alert::ENG_2_IGN_A_AND_B_FAULT);
    table
        .caution(both, engine(side, |engine| engine.ignition.b.has_fault))
        .inhibited_in(TAKEOFF_AND_LANDING)
        .lines(|| [Line::advice("AVOID ADVERSE WEATHER", "")])
        .means("Neither igniter works. A running engine runs on, but could not be relit.");
    table
        .quiet_caution(
            side.pick(Alert::ENG_1_IGN_A_FAULT, Alert::ENG_2_IGN_A_FAULT),
            engine(side, |engine| engine.ignition.a.has_fault),
        )
        .inhibited_in(TAKEOFF_AND_LANDING)
        .superseded_by([both])
        .means("Igniter A is dead. B is enough, as long as that side's main AC bus is live.");
    let number = side.number();
    table.inoperative(
        format_args!("ENG {number} IGN A"),
        engine(side, |engine| engine.ignition.a.has_fault),
    );
    table.inoperative(
        format_args!("ENG {number} IGN B"),
        engine(side, |engine| engine.ignition.b.has_fault),
    );
}

fn start_valve_fault(side: Side) -> Alert {
    side.pick(Alert::ENG_1_START_VALVE_FAULT, Alert::ENG_2_START_VALVE_FAULT)
}
