//! The alerts, memos and status of air data, inertial reference and surveillance.

use crate::catalog::Position::{self, Captain3, FirstOfficer3, Norm, Off, On, Sys1, Sys2};
use crate::catalog::{Alert, Control};
use crate::ecam::inhibitions::{TAKEOFF_AND_LANDING, TAKEOFF_LANDING_AND_ENGINES_OFF};
use crate::ecam::lines::Line;
use crate::ecam::phase::FlightPhase::{
    self, ClimbOut, FastLandingRoll, FastTakeoffRoll, Parked, ShutDown, SlowTakeoffRoll,
};
use crate::ecam::table::Table;
use crate::systems::Aircraft;
use crate::systems::adirs::{Adiru, Radio};
use crate::systems::parts::Side;

const ON_THE_RUNWAY_OR_PARKED: &[FlightPhase] =
    &[Parked, FastTakeoffRoll, FastLandingRoll, ShutDown];
const CONFIRMATION_S: f64 = 1.0;

/// Each pair of units, where the selector goes without them, and their ADR and IR alerts.
const PAIRS: [([Adiru; 2], Position, Alert, Alert); 3] = [
    ([Adiru::One, Adiru::Two], Captain3, Alert::ADR_1_AND_2_FAULT, Alert::IR_1_AND_2_FAULT),
    ([Adiru::One, Adiru::Three], Norm, Alert::ADR_1_AND_3_FAULT, Alert::IR_1_AND_3_FAULT),
    ([Adiru::Two, Adiru::Three], Norm, Alert::ADR_2_AND_3_FAULT, Alert::IR_2_AND_3_FAULT),
];

pub(super) fn define(table: &mut impl Table) {
    all_air_data(table);
    disagreement(table);
    pairs(table);
    for unit in Adiru::ALL {
        air_data(table, unit);
        inertial(table, unit);
        pitot_heat(table, unit);
    }
    for side in Side::BOTH {
        radio_altimeter(table, side);
        transponder(table, side);
    }
    surveillance(table);
    table.left_memo("IR IN ALIGN", |a| {
        Adiru::ALL.into_iter().any(|unit| a.adirs.inertial(unit).alignment_left_s() > 0.0)
    });
}

/// Whether the ADR has a fault, or is switched off in flight. One that has only lost its bus is just listed on STATUS.
fn is_air_data_out(aircraft: &Aircraft, unit: Adiru) -> bool {
    let reference = aircraft.adirs.air_data(unit);
    reference.has_fault() || (reference.is_switched_off() && aircraft.flight.is_airborne())
}

fn is_inertial_out(aircraft: &Aircraft, unit: Adiru) -> bool {
    let reference = aircraft.adirs.inertial(unit);
    reference.has_fault()
        || reference.is_levelling()
        || (reference.is_switched_off() && aircraft.flight.is_airborne())
}

/// Where a switching selector goes once this unit is lost.
fn position_without(unit: Adiru) -> Position {
    unit.pick(Captain3, FirstOfficer3, Norm)
}

fn inhibition(unit: Adiru) -> &'static [FlightPhase] {
    if unit == Adiru::Three { TAKEOFF_LANDING_AND_ENGINES_OFF } else { ON_THE_RUNWAY_OR_PARKED }
}

fn air_data_off(unit: Adiru) -> Line {
    Line::set(unit.air_data_button(), Off)
}

fn all_air_data(table: &mut impl Table) {
    let by_hand =
        || [Control::AUTOPILOT, Control::AUTOTHRUST].map(|control| Line::set(control, Off));
    let lines = || {
        by_hand()
            .into_iter()
            .chain([Line::set(Control::PROBE_WINDOW_HEAT, On).labelled("PROBE HEAT")])
            .chain(Adiru::ALL.map(air_data_off))
            .chain([
                Line::advice("SPD", "FLY THE GREEN"),
                Line::advice("STBY INST", "USE WITH CARE"),
            ])
    };
    table
        .warning(Alert::ALL_ADR_FAULT, |a| {
            Adiru::ALL.into_iter().all(|unit| is_air_data_out(a, unit))
        })
        .confirmed_for(CONFIRMATION_S)
        .inhibited_in(ON_THE_RUNWAY_OR_PARKED)
        .lines(lines)
        .means(
            "No air data is left, for the displays, the flight controls or the cabin pressure \
             controllers. With all three switched off, the PFDs show the back-up speed scale. See ALL ADR OFF.",
        );
}

fn disagreement(table: &mut impl Table) {
    table
        .caution(Alert::ADR_DISAGREE, |a| a.adirs.does_air_data_disagree())
        .confirmed_for(3.0)
        .inhibited_in(ON_THE_RUNWAY_OR_PARKED)
        .lines(|| [
            Line::advice("AIR SPD", "X CHECK"),
            Line::provided("IF NO SPD DISAGREE", [Line::advice("AOA DISCREPANCY", "")]),
            Line::provided("IF SPD DISAGREE", [Line::advice("ADR CHECK PROC", "APPLY")]),
        ])
        .means("No two ADRs agree, and the computers cannot tell which is right. See UNRELIABLE AIRSPEED.");
    table
        .caution(Alert::AIRSPEED_DISCREPANCY, |a| a.adirs.has_airspeed_discrepancy())
        .confirmed_for(3.0)
        .inhibited_in(ON_THE_RUNWAY_OR_PARKED)
        .superseded_by([Alert::ADR_DISAGREE])
        .lines(|| [Line::advice("AIR SPD", "X CHECK"), Line::advice("AIR DATA SWTG", "AS RQRD")])
        .means(
            "The two pilots see different speeds. ADR 3 shows whose is wrong, and then takes its \
             place. See UNRELIABLE AIRSPEED.",
        );
}

fn pairs(table: &mut impl Table) {
    for (units, position, air_data_alert, inertial_alert) in PAIRS {
        let switching = || Line::set(Control::AIR_DATA_SWITCHING, position);
        table
            .caution(air_data_alert, move |a| units.into_iter().all(|unit| is_air_data_out(a, unit)))
            .confirmed_for(CONFIRMATION_S)
            .inhibited_in(ON_THE_RUNWAY_OR_PARKED)
            .superseded_by([Alert::ALL_ADR_FAULT])
            .lines(|| std::iter::once(switching()).chain(units.map(air_data_off)))
            .means("One ADR is left, and one pilot has it. Nothing can check it, so the protections are lost.");
        let third = Adiru::ALL.into_iter().find(|unit| !units.contains(unit));
        let is_third_left = move |a: &Aircraft| third.is_some_and(|unit| !is_inertial_out(a, unit));
        let switching = || Line::set(Control::ATT_HDG_SWITCHING, position);
        table
            .caution(inertial_alert, move |a| units.into_iter().all(|unit| is_inertial_out(a, unit)))
            .confirmed_for(CONFIRMATION_S)
            .inhibited_in(ON_THE_RUNWAY_OR_PARKED)
            .lines(|| [Line::sensing("the third IR works", is_third_left, [switching()])])
            .means("One IR is left, and the protections are lost. IR IN ATT MODE may bring another back.");
    }
}

fn air_data(table: &mut impl Table, unit: Adiru) {
    table
        .caution(unit.pick(Alert::ADR_1_FAULT, Alert::ADR_2_FAULT, Alert::ADR_3_FAULT), move |a| {
            is_air_data_out(a, unit)
        })
        .confirmed_for(CONFIRMATION_S)
        .inhibited_in(inhibition(unit))
        .superseded_by(PAIRS.map(|(_, _, alert, _)| alert))
        .lines(|| {
            [Line::set(Control::AIR_DATA_SWITCHING, position_without(unit)), air_data_off(unit)]
        })
        .means(
            "This ADR sends no speed or altitude. ADR 3 is the spare for either pilot. Use the ADR \
             pushbutton, never the mode selector, which would also stop the IR for good.",
        );
    table.inoperative(format_args!("ADR {}", unit.number()), move |a| {
        is_air_data_out(a, unit) || (a.flight.is_airborne() && !a.adirs.is_air_data_valid(unit))
    });
}

fn inertial(table: &mut impl Table, unit: Adiru) {
    table
        .caution(unit.pick(Alert::IR_1_FAULT, Alert::IR_2_FAULT, Alert::IR_3_FAULT), move |a| {
            is_inertial_out(a, unit)
        })
        .confirmed_for(CONFIRMATION_S)
        .inhibited_in(inhibition(unit))
        .superseded_by(PAIRS.map(|(.., alert)| alert))
        .lines(|| {
            [
                Line::set(Control::ATT_HDG_SWITCHING, position_without(unit)),
                Line::advice("IR MAY BE AVAIL IN ATT", ""),
            ]
        })
        .means(
            "This IR sends no attitude. IR 3 is the spare for either pilot. See IR IN ATT MODE.",
        );
    table.inoperative(format_args!("IR {}", unit.number()), move |a| {
        is_inertial_out(a, unit) || (a.flight.is_airborne() && !a.adirs.is_inertial_valid(unit))
    });
}

fn pitot_heat(table: &mut impl Table, unit: Adiru) {
    let has_fault = move |a: &Aircraft| a.adirs.air_data(unit).has_heater_fault();
    let has_spare = move |a: &Aircraft| {
        let mut others = Adiru::ALL.into_iter().filter(|other| *other != unit);
        others.all(|other| {
            a.adirs.is_air_data_valid(other) && a.adirs.air_data(other).is_pitot_heated()
        })
    };
    let switching = || Line::set(Control::AIR_DATA_SWITCHING, position_without(unit));
    let alert = unit.pick(
        Alert::CAPTAIN_PITOT_HEAT,
        Alert::FIRST_OFFICER_PITOT_HEAT,
        Alert::STANDBY_PITOT_HEAT,
    );
    table
        .caution(alert, has_fault)
        .confirmed_for(2.0)
        .inhibited_in(TAKEOFF_AND_LANDING)
        .lines(|| [Line::sensing("the other two ADRs are sound", has_spare, [switching()])])
        .means("This probe is unheated and may ice up, so no pilot should fly by its speed.");
    table.inoperative(unit.pick("CAPT PITOT", "F/O PITOT", "STBY PITOT"), has_fault);
}

fn is_lost(aircraft: &Aircraft, radio: Radio) -> bool {
    radio.has_fault() || (aircraft.flight.is_airborne() && !radio.is_working())
}

fn radio_altimeter(table: &mut impl Table, side: Side) {
    table
        .caution(side.pick(Alert::RADIO_ALTIMETER_1_FAULT, Alert::RADIO_ALTIMETER_2_FAULT), move |a| {
            a.adirs.radios.altimeters[side].has_fault()
        })
        .confirmed_for(CONFIRMATION_S)
        .inhibited_in(&[SlowTakeoffRoll, FastTakeoffRoll, ClimbOut, FastLandingRoll])
        .means("This radio altimeter has failed. Without both, direct law begins when the gear is down.");
    table.inoperative(format_args!("RA {}", side.number()), move |a| {
        is_lost(a, a.adirs.radios.altimeters[side])
    });
}

fn transponder(table: &mut impl Table, side: Side) {
    let other = || Line::set(Control::ATC_SYSTEM, side.other().pick(Sys1, Sys2));
    table
        .caution(side.pick(Alert::TRANSPONDER_1_FAULT, Alert::TRANSPONDER_2_FAULT), move |a| {
            a.adirs.radios.transponders[side].has_fault() && a.adirs.radios.selected_transponder() == side
        })
        .confirmed_for(2.0)
        .inhibited_in(TAKEOFF_AND_LANDING)
        .lines(|| [Line::sensing(
            "the other one works",
            move |a| a.adirs.radios.transponders[side.other()].is_working(),
            [other()],
        )])
        .means("The selected transponder does not reply, so neither radar nor other aircraft see this one.");
    table.inoperative(format_args!("ATC/XPDR {}", side.number()), move |a| {
        is_lost(a, a.adirs.radios.transponders[side])
    });
}

fn surveillance(table: &mut impl Table) {
    table
        .caution(Alert::TCAS_FAULT, |a| a.adirs.radios.tcas.has_fault())
        .confirmed_for(2.0)
        .inhibited_in(TAKEOFF_AND_LANDING)
        .means("There will be no traffic alerts or avoidance orders.");
    table
        .caution(Alert::GPWS_FAULT, |a| {
            a.adirs.radios.gpws.has_fault() && a.controls.is_on(Control::GPWS_SYS)
        })
        .confirmed_for(2.0)
        .inhibited_in(TAKEOFF_AND_LANDING)
        .lines(|| [Line::set(Control::GPWS_SYS, Off)])
        .means("There will be no ground proximity warnings. OFF prevents false ones.");
    table.inoperative("TCAS", |a| is_lost(a, a.adirs.radios.tcas));
    table.inoperative("GPWS", |a| is_lost(a, a.adirs.radios.gpws));
}
