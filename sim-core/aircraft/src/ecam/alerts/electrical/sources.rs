//! The alerts for generators, their drives, converters and batteries.

use super::CONFIRMATION_S;
use crate::catalog::Position::{Off, Press, Push};
use crate::catalog::{Alert, Control};
use crate::ecam::SdPage;
use crate::ecam::alerts::reset_or_leave_off;
use crate::ecam::condition::Condition;
use crate::ecam::inhibitions::{
    ALL_BUT_TAXI_OUT_AND_EN_ROUTE, NEAR_THE_RUNWAY, TAKEOFF_AND_LANDING,
};
use crate::ecam::lines::Line;
use crate::ecam::phase::FlightPhase::{
    self, ClimbOut, FastLandingRoll, FastTakeoffRoll, Parked, ShortFinal, ShutDown,
};
use crate::ecam::table::{Rule, Table};
use crate::systems::Aircraft;
use crate::systems::electrical::Source;
use crate::systems::parts::Side;

const ENGINES_OFF_OR_BUSY: &[FlightPhase] =
    &[Parked, FastTakeoffRoll, ClimbOut, ShortFinal, FastLandingRoll, ShutDown];
/// A sound generator is on line well before its engine reaches this speed.
const SHOULD_GENERATE_N2_PERCENT: f64 = 55.0;
const SLOW_CONFIRMATION_S: f64 = 5.0;

pub(super) fn define(table: &mut impl Table) {
    for side in Side::BOTH {
        drive(table, side);
    }
    for side in Side::BOTH {
        generator_fault(table, side);
    }
    apu_generator_fault(table);
    overloads(table);
    converters(table);
    for side in Side::BOTH {
        battery(table, side);
    }
    switched_off(table);
}

fn drive(table: &mut impl Table, side: Side) {
    let disconnect = || {
        [Line::set(side.pick(Control::IDG_1_DISCONNECT, Control::IDG_2_DISCONNECT), Press)
            .reads("OFF")]
    };
    let low_pressure = side.pick(Alert::IDG_1_OIL_LO_PR, Alert::IDG_2_OIL_LO_PR);
    let overheat = side.pick(Alert::IDG_1_OIL_OVHT, Alert::IDG_2_OIL_OVHT);
    caution(table, low_pressure, move |a| a.electrical.drive(side).has_low_oil_pressure())
        .inhibited_in(ENGINES_OFF_OR_BUSY)
        .lines(disconnect)
        .means(
            "The generator's drive has lost its oil, and will burn out in minutes if it keeps turning. \
             GEN OFF does not stop it; only the IDG button does, and that cannot be undone, so check the side.",
        );
    caution(table, overheat, move |a| a.electrical.drive(side).is_overheated())
        .inhibited_in(ENGINES_OFF_OR_BUSY)
        .superseded_by([low_pressure])
        .lines(disconnect)
        .means(
            "The drive's oil is over 180 degrees, and at 200 the drive is ruined. Disconnect it. That \
             cannot be undone, so check the side.",
        );
    table
        .advisory(side.pick(Alert::IDG_1_OIL_TEMP, Alert::IDG_2_OIL_TEMP), move |a| {
            a.electrical.drive(side).is_running_hot()
        })
        .inhibited_in(TAKEOFF_AND_LANDING)
        .superseded_by([low_pressure, overheat])
        .calls(SdPage::Elec)
        .means(
            "The drive's oil is over 147 degrees. Take load off it (galy_and_cab OFF), and watch its \
             temperature on the ELEC page for five minutes. A drive that levels off below 180 stays \
             connected. One that goes on rising is disconnected at 180, when the caution comes.",
        );
    caution(table, side.pick(Alert::IDG_1_DISCONNECTED, Alert::IDG_2_DISCONNECTED), move |a| {
        !a.flight.is_airborne() && !a.electrical.drive(side).is_connected()
    })
    .inhibited_in(ALL_BUT_TAXI_OUT_AND_EN_ROUTE)
    .means("A reminder before take-off that this drive is uncoupled. Only a mechanic can couple it again.");
}

fn generator_fault(table: &mut impl Table, side: Side) {
    let pushbutton = side.pick(Control::GEN_1, Control::GEN_2);
    let is_coupled = move |a: &Aircraft| a.electrical.drive(side).is_connected();
    caution(table, side.pick(Alert::GEN_1_FAULT, Alert::GEN_2_FAULT), move |a| {
        !a.electrical.is_generator_excited(side) && a.controls.is_on(pushbutton) && should_generate(a, side)
    })
    .inhibited_in(ENGINES_OFF_OR_BUSY)
    .superseded_by([Alert::EMER_CONFIG])
    .even_on_batteries()
    .lines(|| [
        Line::sensing("its drive is connected", is_coupled, reset_or_leave_off(pushbutton)),
        Line::sensing("its drive is disconnected", move |a| !is_coupled(a), [Line::set(pushbutton, Off)]),
    ])
    .means(
        "The generator has dropped off line with its engine running; the bus tie keeps its bus alive. \
         Reset it once. If the caution returns, leave it OFF. The APU can stand in for it.",
    );
}

fn apu_generator_fault(table: &mut impl Table) {
    caution(table, Alert::APU_GEN_FAULT, Aircraft::is_apu_generator_fault_lit)
        .inhibited_in(NEAR_THE_RUNWAY)
        .even_on_batteries()
        .lines(|| reset_or_leave_off(Control::APU_GEN))
        .means(
            "The APU runs, but its generator is off line when it is needed. Reset it once. If the \
             caution returns, leave it OFF. On the stand, ask for ground power (ext_pwr_avail PLUGGED IN) \
             and connect it (ext_pwr ON).",
        );
}

fn overloads(table: &mut impl Table) {
    let describe = |rule: Rule<'_, _>| {
        rule
            .confirmed_for(SLOW_CONFIRMATION_S)
            .inhibited_in(TAKEOFF_AND_LANDING)
            .lines(|| [Line::set(Control::GALY_AND_CAB, Off)])
            .means(
                "The generator carries more than its rating, and trips after five minutes of that. Shed \
                 the galleys, then read its load on the ELEC page. If it is still over 100 %, and only \
                 then, set commercial OFF. \
                 Switching the generator off only hands the load to the next one.",
            );
    };
    for side in Side::BOTH {
        let alert = side.pick(Alert::GEN_1_OVERLOAD, Alert::GEN_2_OVERLOAD);
        describe(caution(table, alert, move |a| a.electrical.generator(side).is_overloaded()));
    }
    describe(caution(table, Alert::APU_GEN_OVERLOAD, |a| {
        a.electrical.apu_generator().is_overloaded()
    }));
}

fn converters(table: &mut impl Table) {
    let mut fault = |alert, converter, explanation| {
        caution(table, alert, move |a| a.electrical.is_converter_faulty(converter))
            .inhibited_in(TAKEOFF_AND_LANDING)
            .means(explanation);
    };
    for side in Side::BOTH {
        fault(
            side.pick(Alert::TR_1_FAULT, Alert::TR_2_FAULT),
            Source::rectifier(side),
            "A main rectifier has failed. The other takes its DC bus, and the essential rectifier takes DC ESS. There is nothing to switch.",
        );
    }
    fault(
        Alert::ESS_TR_FAULT,
        Source::EssentialRectifier,
        "The essential rectifier was called on and gives nothing, so DC ESS has no supply.",
    );
    fault(
        Alert::STAT_INV_FAULT,
        Source::StaticInverter,
        "The static inverter was called on and gives nothing, so the batteries can supply no AC.",
    );
}

fn battery(table: &mut impl Table, side: Side) {
    caution(table, side.pick(Alert::BAT_1_FAULT, Alert::BAT_2_FAULT), move |a| {
        a.electrical.charge_limiter(side).has_seen_runaway()
    })
    .inhibited_in(TAKEOFF_AND_LANDING)
    .means(
        "The battery's charge current ran away, and its contactor has opened by itself. The APU \
             needs both batteries to start. Do not put it back on charge.",
    );
    table
        .quiet_caution(side.pick(Alert::BCL_1_FAULT, Alert::BCL_2_FAULT), move |a| a.electrical.charge_limiter(side).has_failed())
        .confirmed_for(CONFIRMATION_S)
        .inhibited_in(TAKEOFF_AND_LANDING)
        .calls(SdPage::Elec)
        .means("The charge limiter has failed, so this battery is neither charged nor able to help start the APU.");
}

/// Reminders of sound equipment that was left off.
fn switched_off(table: &mut impl Table) {
    let remind = |rule: Rule<'_, _>, explanation| {
        rule.confirmed_for(SLOW_CONFIRMATION_S)
            .inhibited_in(ALL_BUT_TAXI_OUT_AND_EN_ROUTE)
            .superseded_by([Alert::EMER_CONFIG])
            .calls(SdPage::Elec)
            .means(explanation);
    };
    for side in Side::BOTH {
        let is_generator_off = move |a: &Aircraft| {
            !a.controls.is_on(side.pick(Control::GEN_1, Control::GEN_2))
                && !a.electrical.generator(side).was_faulty_when_on()
                && a.electrical.drive(side).is_connected()
                && should_generate(a, side)
        };
        remind(
            table.caution(side.pick(Alert::GEN_1_OFF, Alert::GEN_2_OFF), is_generator_off),
            "A generator that showed no fault is switched off, with its engine running.",
        );
        let is_battery_off =
            move |a: &Aircraft| a.controls.is_at(side.pick(Control::BAT_1, Control::BAT_2), Off);
        remind(
            table.quiet_caution(side.pick(Alert::BAT_1_OFF, Alert::BAT_2_OFF), is_battery_off),
            "A battery is switched off, so it is not charged and the APU cannot start.",
        );
    }
    remind(
        table.caution(Alert::GEN_1_LINE_OFF, |a| !a.controls.is_on(Control::GEN_1_LINE)),
        "GEN 1 LINE is OFF, so generator 1 feeds only two fuel pumps. That is right only in the smoke procedure.",
    );
}

fn should_generate(aircraft: &Aircraft, side: Side) -> bool {
    aircraft.engines.is_running(side)
        && aircraft.engines.n2_percent(side) > SHOULD_GENERATE_N2_PERCENT
        && !aircraft.controls.is_at(side.fire_button(), Push)
}

fn caution<T: Table>(table: &mut T, alert: Alert, trigger: impl Condition) -> Rule<'_, T> {
    table.caution(alert, trigger).confirmed_for(CONFIRMATION_S).calls(SdPage::Elec)
}
