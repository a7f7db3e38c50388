//! Wing and engine anti-ice.

use super::wing_anti_ice_off;
use crate::catalog::Position::{Off, Shut};
use crate::catalog::{Alert, Control};
use crate::ecam::inhibitions::TAKEOFF_AND_LANDING;
use crate::ecam::lines::Line;
use crate::ecam::table::Table;
use crate::ecam::{Colour, SdPage};
use crate::systems::Aircraft;
use crate::systems::electrical::Bus;
use crate::systems::parts::Side;

pub(super) fn define(table: &mut impl Table) {
    let fails_to_open =
        |a: &Aircraft| a.bleed.anti_ice.wings.0.iter().any(|wing| wing.fails_to_open());
    table
        .caution(Alert::WING_ANTI_ICE_FAULT, fails_to_open)
        .inhibited_in(TAKEOFF_AND_LANDING)
        .calls(SdPage::Bleed)
        .lines(wing_anti_ice_off)
        .means("One wing is not heated. Ice on one wing alone would roll the aircraft, so heat neither.");
    for side in Side::BOTH {
        wing_stuck_open(table, side);
        engine(table, side);
    }

    let is_unavailable = move |a: &Aircraft| {
        let lacks_air = Side::BOTH.into_iter().any(|side| a.bleed.duct_pressure_psi(side) == 0.0);
        let lacks_supply = lacks_air || !a.electrical.is_powered(Bus::DcEssShed);
        fails_to_open(a) || (a.flight.is_airborne() && lacks_supply)
    };
    table.inoperative("WING A.ICE", is_unavailable);
    table.limit("AVOID ICING CONDITIONS", "", is_unavailable);
    table.right_memo("WING A.ICE", Colour::Green, |a| a.controls.is_on(Control::WING_ANTI_ICE));
    table.right_memo("ENG A.ICE", Colour::Green, |a| {
        a.bleed.anti_ice.engines.0.iter().any(|valve| valve.is_open())
    });
}

fn wing_stuck_open(table: &mut impl Table, side: Side) {
    let apu = || (side == Side::Left).then(|| Line::set(Control::APU_BLEED, Off));
    let bleed = || Line::set(side.pick(Control::ENG_1_BLEED, Control::ENG_2_BLEED), Off);
    // The bleed is switched off last, because the caution and its lines disappear once the duct has no air.
    let isolate = || [Some(Line::set(Control::XBLEED, Shut)), apu(), Some(bleed())];
    table
        .caution(side.pick(Alert::LEFT_WING_ANTI_ICE_OPEN, Alert::RIGHT_WING_ANTI_ICE_OPEN), move |a| {
            a.bleed.anti_ice.wings[side].fails_to_close()
        })
        .inhibited_in(TAKEOFF_AND_LANDING)
        .calls(SdPage::Bleed)
        .lines(|| [
            Line::sensing("on the ground", |a| !a.flight.is_airborne(), isolate().into_iter().flatten()),
            Line::sensing("in flight", |a| a.flight.is_airborne(), [Line::advice("WAI AVAIL IN FLT", "")]),
        ])
        .means("This wing is heated unasked. The airflow cools it in flight; on the ground it must lose its air.");
}

fn engine(table: &mut impl Table, side: Side) {
    table
        .caution(side.pick(Alert::ENG_1_ANTI_ICE_CLOSED, Alert::ENG_2_ANTI_ICE_CLOSED), move |a| {
            a.bleed.anti_ice.engines[side].fails_to_open()
        })
        .inhibited_in(TAKEOFF_AND_LANDING)
        .lines(|| [Line::advice("AVOID ICING CONDITIONS", "")])
        .means("This engine's intake is not heated, although its pushbutton is on.");
    table
        .caution(side.pick(Alert::ENG_1_ANTI_ICE_OPEN, Alert::ENG_2_ANTI_ICE_OPEN), move |a| {
            a.bleed.anti_ice.engines[side].fails_to_close()
        })
        .inhibited_in(TAKEOFF_AND_LANDING)
        .lines(|| [Line::advice("THRUST LIM PENALTY", "")])
        .means("This engine's intake is heated unasked, which costs a little thrust and fuel.");
    table.inoperative(format_args!("ENG {} A.ICE", side.number()), move |a| {
        a.bleed.anti_ice.engines[side].fails_to_open()
    });
}
