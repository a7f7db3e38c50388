//! The alerts, memos and status of the fuel system.

use super::engine::ignition_on;
use super::for_each_side;
use crate::catalog::Position::{Auto, Man, Off, On};
use crate::catalog::{Alert, Control};
use crate::ecam::inhibitions::{
    ALL_BUT_EN_ROUTE, ALL_BUT_TAXI_OUT_AND_EN_ROUTE, TAKEOFF_AND_LANDING,
    TAKEOFF_LANDING_AND_ENGINES_OFF,
};
use crate::ecam::lines::Line;
use crate::ecam::phase::FlightPhase::{
    self, ClimbOut, FastLandingRoll, FastTakeoffRoll, ShortFinal, SlowTakeoffRoll, TaxiIn,
};
use crate::ecam::table::{Rule, Table};
use crate::ecam::{Colour, SdPage};
use crate::systems::Aircraft;
use crate::systems::fuel::PumpId;
use crate::systems::parts::Side;

const LOW_LEVEL_INHIBITED: &[FlightPhase] =
    &[SlowTakeoffRoll, FastTakeoffRoll, ClimbOut, ShortFinal, FastLandingRoll, TaxiIn];
const CENTRE_PUMPS: [PumpId; 2] = [PumpId::Centre(Side::Left), PumpId::Centre(Side::Right)];
/// Below this altitude, fuel can always feed an engine by gravity.
const ALWAYS_GRAVITY_FEEDS_FT: f64 = 15_000.0;
/// How much fuel must be unaccounted for to raise the caution. No source gives a figure. With this one, a wing's leak
/// shows first as an imbalance, as it has in service.
const MISSING_FUEL_KG: f64 = 2000.0;

pub(super) fn define(table: &mut impl Table) {
    both_wings_low(table);
    for_each_side(table, wing_low);
    for_each_side(table, wing_pumps);
    for_each_side(table, valves);
    centre_pumps(table);
    centre_feed(table);
    quantities(table);
    notes(table);
}

fn both_wings_low(table: &mut impl Table) {
    let is_pumped = |aircraft: &Aircraft| is_any_delivering(aircraft, &PumpId::ALL);
    let wing_pumps = || Side::BOTH.into_iter().flat_map(PumpId::of_wing).map(pump_on);
    let with_centre_fuel =
        || [Line::set(Control::FUEL_MODE_SEL, Man)].into_iter().chain(CENTRE_PUMPS.map(pump_on));
    table
        .caution(Alert::FUEL_L_AND_R_WING_TK_LO_LVL, |aircraft| Side::BOTH.into_iter().all(|side| aircraft.fuel.tanks.is_inner_low(side)))
        .confirmed_for(30.0)
        .inhibited_in(LOW_LEVEL_INHIBITED)
        .calls(SdPage::Fuel)
        .land_asap(Colour::Amber)
        .lines(|| wing_pumps().chain([
            Line::sensing("the centre tank holds fuel", has_centre_fuel, with_centre_fuel()),
            Line::sensing("a pump is running", is_pumped, [crossfeed_unless_leaking()]),
            Line::sensing("no pump is running", move |aircraft| !is_pumped(aircraft), [Line::set(Control::FUEL_XFEED, Off)]),
        ]))
        .means(
            "Each inner tank holds less than 750 kg: about half an hour of flight. Every pump and the \
             crossfeed make all that is left available to both engines, unless fuel is leaking.",
        );
}

fn wing_low(table: &mut impl Table, side: Side) {
    let balance = || {
        [Line::set(Control::FUEL_XFEED, On)].into_iter().chain(PumpId::of_wing(side).map(pump_off))
    };
    table
        .caution(side.pick(Alert::FUEL_L_WING_TK_LO_LVL, Alert::FUEL_R_WING_TK_LO_LVL), move |aircraft| aircraft.fuel.tanks.is_inner_low(side))
        .confirmed_for(30.0)
        .inhibited_in(LOW_LEVEL_INHIBITED)
        .superseded_by([Alert::FUEL_L_AND_R_WING_TK_LO_LVL])
        .calls(SdPage::Fuel)
        .lines(|| [
            Line::sensing("the centre tank holds fuel", has_centre_fuel, [Line::set(Control::FUEL_MODE_SEL, Man)]),
            Line::provided("IF NO FUEL LEAK", [Line::provided("IF FUEL IMBALANCE", balance())]),
        ])
        .means(
            "One inner tank holds less than 750 kg. Ask why before balancing: if fuel on board plus \
             fuel used is short of the departure figure, go to the paper procedure FUEL LEAK.",
        );
}

fn wing_pumps(table: &mut impl Table, side: Side) {
    let pumps = PumpId::of_wing(side);
    let both = side.pick(Alert::FUEL_L_TK_PUMP_1_AND_2_LO_PR, Alert::FUEL_R_TK_PUMP_1_AND_2_LO_PR);
    let are_both_lost = move |aircraft: &Aircraft| {
        has_any_low_pressure(aircraft, &pumps) && !is_any_delivering(aircraft, &pumps)
    };
    let needs_crossfeed = move |aircraft: &Aircraft| {
        aircraft.flight.altitude_ft() > ALWAYS_GRAVITY_FEEDS_FT
            && is_any_delivering(aircraft, &PumpId::of_wing(side.other()))
    };
    table
        .caution(both, are_both_lost)
        .confirmed_for(2.0)
        .inhibited_in(TAKEOFF_LANDING_AND_ENGINES_OFF)
        .calls(SdPage::Fuel)
        .lines(|| {
            [
                Line::sensing(
                    "above FL150, with a pump running opposite",
                    needs_crossfeed,
                    [crossfeed_unless_leaking()],
                ),
                ignition_on(),
                pump_off(pumps[0]),
                pump_off(pumps[1]),
                Line::provided("WHEN TK FUEL RQRD", [Line::advice("GRVTY FEED PROC", "APPLY")]),
            ]
        })
        .means(
            "Nothing pumps from this wing, and at height its engine will not run long on suction. \
             The crossfeed lets the other wing feed both. This wing's fuel can then be used only \
             by the paper procedure GRAVITY FUEL FEEDING.",
        );

    let singles = side.pick(
        [Alert::FUEL_L_TK_PUMP_1_LO_PR, Alert::FUEL_L_TK_PUMP_2_LO_PR],
        [Alert::FUEL_R_TK_PUMP_1_LO_PR, Alert::FUEL_R_TK_PUMP_2_LO_PR],
    );
    for (alert, id) in singles.into_iter().zip(pumps) {
        table
            .quiet_caution(alert, move |aircraft| aircraft.fuel.pump(id).has_low_pressure)
            .confirmed_for(2.0)
            .inhibited_in(TAKEOFF_LANDING_AND_ENGINES_OFF)
            .superseded_by([both])
            .calls(SdPage::Fuel)
            .lines(|| [pump_off(id)])
            .means(
                "One pump gives no pressure. The other in that tank is enough for both engines.",
            );
    }
}

fn centre_pumps(table: &mut impl Table) {
    table
        .caution(Alert::FUEL_CTR_TK_PUMPS_LO_PR, |aircraft| {
            has_any_low_pressure(aircraft, &CENTRE_PUMPS) && have_both_centre_pumps_failed(aircraft)
        })
        .confirmed_for(2.0)
        .inhibited_in(TAKEOFF_AND_LANDING)
        .calls(SdPage::Fuel)
        .lines(|| CENTRE_PUMPS.map(pump_off))
        .means(
            "Neither centre pump gives pressure. That tank cannot feed by gravity, so count only \
             the fuel in the wings, and divert if it is not enough.",
        );
    let singles = [Alert::FUEL_CTR_TK_PUMP_1_LO_PR, Alert::FUEL_CTR_TK_PUMP_2_LO_PR];
    for (alert, id) in singles.into_iter().zip(CENTRE_PUMPS) {
        table
            .caution(alert, move |aircraft| aircraft.fuel.pump(id).has_low_pressure)
            .confirmed_for(2.0)
            .inhibited_in(TAKEOFF_AND_LANDING)
            .superseded_by([Alert::FUEL_CTR_TK_PUMPS_LO_PR])
            .calls(SdPage::Fuel)
            .lines(|| [crossfeed_unless_leaking(), pump_off(id)])
            .means("One centre pump is lost. Through the crossfeed the other feeds both engines, which keeps the wings level.");
    }
}

fn centre_feed(table: &mut impl Table) {
    let are_left_off = |aircraft: &Aircraft| {
        has_centre_fuel(aircraft)
            && CENTRE_PUMPS.into_iter().all(|id| {
                !aircraft.controls.is_on(id.control())
                    && !aircraft.fuel.pump(id).failed_when_last_run
            })
    };
    table
        .caution(Alert::FUEL_CTR_TK_PUMPS_OFF, are_left_off)
        .confirmed_for(10.0)
        .inhibited_in(ALL_BUT_TAXI_OUT_AND_EN_ROUTE)
        .calls(SdPage::Fuel)
        .lines(|| CENTRE_PUMPS.map(pump_on))
        .means("The centre tank holds fuel and both its pumps are off. That is right only while a leak is being located.");

    let is_out_of_sequence = |aircraft: &Aircraft| {
        aircraft.fuel.tanks.is_feed_out_of_sequence()
            && aircraft.controls.is_at(Control::FUEL_MODE_SEL, Auto)
            && CENTRE_PUMPS
                .into_iter()
                .map(|id| aircraft.fuel.pump(id))
                .any(|pump| pump.is_powered && !pump.failed_when_last_run)
    };
    table
        .caution(Alert::FUEL_AUTO_FEED_FAULT, is_out_of_sequence)
        .confirmed_for(5.0)
        .inhibited_in(TAKEOFF_LANDING_AND_ENGINES_OFF)
        .calls(SdPage::Fuel)
        .lines(|| [Line::set(Control::FUEL_MODE_SEL, Man)].into_iter().chain(CENTRE_PUMPS.map(pump_on)))
        .means(
            "A wing is below 5000 kg while the centre tank, which should empty first, holds over \
             250 kg. In MAN its pumps obey their pushbuttons. A leaking wing gives the same caution.",
        );
}

fn valves(table: &mut impl Table, side: Side) {
    let is_due = |aircraft: &Aircraft| aircraft.fuel.tanks.is_transfer_commanded;
    let has_fault = move |aircraft: &Aircraft| aircraft.fuel.tanks.has_transfer_valve_fault(side);
    let describe = |rule: Rule<'_, _>, explanation| {
        rule.inhibited_in(TAKEOFF_AND_LANDING).calls(SdPage::Fuel).means(explanation);
    };
    let alert = side.pick(Alert::FUEL_ENG_1_LP_VALVE_OPEN, Alert::FUEL_ENG_2_LP_VALVE_OPEN);
    describe(
        table.caution(alert, move |aircraft| aircraft.fuel.lines[side].has_lp_valve_fault()),
        "The LP valve has not closed, so a leak or a fire at that engine is still being fed.",
    );
    let alert = side.pick(Alert::FUEL_L_XFR_VALVE_CLOSED, Alert::FUEL_R_XFR_VALVE_CLOSED);
    describe(
        table.caution(alert, move |aircraft| has_fault(aircraft) && is_due(aircraft)),
        "The outer tank has not drained into the inner. Its 690 kg cannot be used.",
    );
    let alert = side.pick(Alert::FUEL_L_XFR_VALVE_OPEN, Alert::FUEL_R_XFR_VALVE_OPEN);
    describe(
        table.caution(alert, move |aircraft| has_fault(aircraft) && !is_due(aircraft)),
        "The outer tank has drained into the inner early. All of that fuel can still be used.",
    );
}

fn quantities(table: &mut impl Table) {
    table
        .caution(Alert::FUEL_X_FEED_VALVE_FAULT, |aircraft| aircraft.fuel.has_crossfeed_fault())
        .inhibited_in(TAKEOFF_AND_LANDING)
        .calls(SdPage::Fuel)
        .means(
            "The crossfeed valve has not followed its pushbutton. Plan on it staying where it is.",
        );
    table
        .caution(Alert::FUEL_F_USED_FOB_DISAGREE, |aircraft| aircraft.fuel.missing_kg() > MISSING_FUEL_KG)
        .inhibited_in(ALL_BUT_EN_ROUTE)
        .calls(SdPage::Fuel)
        .lines(|| [Line::advice("FUEL LEAK PROC", "APPLY")])
        .means("Fuel on board plus fuel used is 2000 kg short of the departure figure. Go to the paper procedure FUEL LEAK.");
    table
        .advisory(Alert::FUEL_IMBALANCE, |aircraft| aircraft.fuel.tanks.is_imbalanced())
        .calls(SdPage::Fuel)
        .means(
            "The wings differ by 1500 kg. That is not dangerous in itself, but a leak looks the \
             same: see the paper procedure FUEL IMBALANCE PROCEDURE before opening the crossfeed.",
        );
}

fn notes(table: &mut impl Table) {
    table.left_memo("OUTR TK FUEL XFRD", |aircraft| {
        Side::BOTH.into_iter().any(|side| aircraft.fuel.tanks.transfer_valves[side].is_open())
    });
    table.right_memo("CTR TK FEEDG", Colour::Green, |aircraft| {
        is_any_delivering(aircraft, &CENTRE_PUMPS)
    });
    table.right_memo("FUEL X FEED", Colour::Green, |aircraft| !aircraft.fuel.crossfeed.is_shut());
    table.information("CTR TK FUEL UNUSABLE", |aircraft| {
        has_centre_fuel(aircraft) && have_both_centre_pumps_failed(aircraft)
    });
    table.inoperative("FUEL X FEED", |aircraft| aircraft.fuel.has_crossfeed_fault());
    for id in PumpId::ALL {
        table.inoperative(id.control().spec().caption, move |aircraft| {
            let pump = aircraft.fuel.pump(id);
            pump.failed_when_last_run || (!pump.is_powered && aircraft.flight.is_airborne())
        });
    }
    for side in Side::BOTH {
        table.limit(side.pick("L TK FEED", "R TK FEED"), "GRVTY ONLY", move |aircraft| {
            let is_lost = |id| {
                aircraft.fuel.pump(id).failed_when_last_run || !aircraft.fuel.pump(id).is_powered
            };
            aircraft.flight.is_airborne() && PumpId::of_wing(side).into_iter().all(is_lost)
        });
    }
}

fn pump_off(id: PumpId) -> Line {
    Line::set(id.control(), Off)
}

/// A pump known to be bad is never asked for again.
fn pump_on(id: PumpId) -> Line {
    let is_sound = move |aircraft: &Aircraft| !aircraft.fuel.pump(id).failed_when_last_run;
    Line::sensing("that pump has not failed", is_sound, [Line::set(id.control(), On)])
}

fn crossfeed_unless_leaking() -> Line {
    Line::provided("IF NO FUEL LEAK", [Line::set(Control::FUEL_XFEED, On)])
}

fn has_centre_fuel(aircraft: &Aircraft) -> bool {
    !aircraft.fuel.tanks.is_centre_low()
}

fn is_any_delivering(aircraft: &Aircraft, pumps: &[PumpId]) -> bool {
    pumps.iter().any(|id| aircraft.fuel.pump(*id).is_delivering)
}

fn has_any_low_pressure(aircraft: &Aircraft, pumps: &[PumpId]) -> bool {
    pumps.iter().any(|id| aircraft.fuel.pump(*id).has_low_pressure)
}

fn have_both_centre_pumps_failed(aircraft: &Aircraft) -> bool {
    CENTRE_PUMPS.into_iter().all(|id| aircraft.fuel.pump(id).failed_when_last_run)
}
