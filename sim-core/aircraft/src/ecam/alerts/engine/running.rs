//! The alerts of an engine that is running badly.

use super::{engine, lever_idle, master_off};
use crate::catalog::Alert;
use crate::catalog::Position::Idle;
use crate::catalog::markings::{N1_LIMIT_PERCENT, N2_LIMIT_PERCENT};
use crate::ecam::inhibitions::{FAST_ON_THE_RUNWAY, NEAR_THE_RUNWAY, TAKEOFF, TAKEOFF_AND_LANDING};
use crate::ecam::lines::Line;
use crate::ecam::phase::FlightPhase::{
    ClimbOut, FastLandingRoll, FastTakeoffRoll, Parked, ShutDown,
};
use crate::ecam::table::Table;
use crate::ecam::{Colour, SdPage};
use crate::systems::Aircraft;
use crate::systems::engine::Turbofan;
use crate::systems::parts::Side;

/// How long idle is given to cure a stall or an exceedance before the engine is shut down. A modelling choice.
const SPOOL_DOWN_S: f64 = 15.0;

pub(super) fn oil_pressure(table: &mut impl Table, side: Side) {
    let is_low =
        engine(side, |engine| engine.is_running && engine.oil.is_low_pressure_switch_closed());
    table
        .warning(side.pick(Alert::ENG_1_OIL_LO_PR, Alert::ENG_2_OIL_LO_PR), is_low)
        .confirmed_for(1.0)
        .inhibited_in(&[Parked, ShutDown])
        .calls(SdPage::Eng)
        .lines(|| [Line::provided("IF OIL PR < 13 PSI", [lever_idle(side), master_off(side)])])
        .means(
            "The low pressure switch has made. The oil pressure on the ENG page has its own sensor, so \
             read it. Below 13 psi the bearings last only minutes, even at idle: shut down, do not \
             restart, and divert. With normal pressure on the page the warning is false: the engine is \
             kept, and the flight may go on.",
        );
    let is_draining = engine(side, |engine| engine.is_running && engine.oil.is_quantity_low());
    table
        .advisory(side.pick(Alert::ENG_1_OIL_QTY_LOW, Alert::ENG_2_OIL_QTY_LOW), is_draining)
        .calls(SdPage::Eng)
        .means("Less than 3 qt of oil is left. Watch the pressure, and expect to shut down.");
}

pub(super) fn oil_temperature(table: &mut impl Table, side: Side) {
    let hot = side.pick(Alert::ENG_1_OIL_HI_TEMP, Alert::ENG_2_OIL_HI_TEMP);
    table
        .caution(hot, engine(side, |engine| engine.is_running && engine.oil.is_hot()))
        .inhibited_in(NEAR_THE_RUNWAY)
        .calls(SdPage::Eng)
        .lines(|| [lever_idle(side), master_off(side)])
        .means(
            "The oil is above 155 °C, or has been above 140 °C for 15 minutes. That is past its \
             limit: shut the engine down, and divert. A shutdown is never wrong here. Only if idle \
             alone puts the caution out, and the ENG page then shows the oil staying below 140 °C, may \
             the engine be kept at idle instead.",
        );
    let is_warm = engine(side, |engine| engine.is_running && engine.oil.is_warm());
    table
        .advisory(side.pick(Alert::ENG_1_OIL_TEMP_RISING, Alert::ENG_2_OIL_TEMP_RISING), is_warm)
        .superseded_by([hot])
        .calls(SdPage::Eng)
        .means(
            "The oil is above 140 °C, which is allowed for 15 minutes. Watch it on the ENG page. Fuel \
             cools the oil, so near idle more thrust may help. If it rises with thrust, use less.",
        );
}

pub(super) fn stall(table: &mut impl Table, side: Side) {
    let is_airborne = |aircraft: &Aircraft| aircraft.flight.is_airborne();
    table
        .caution(side.pick(Alert::ENG_1_STALL, Alert::ENG_2_STALL), engine(side, |engine| engine.compressor.is_stalled()))
        .confirmed_for(1.0)
        .inhibited_in(TAKEOFF_AND_LANDING)
        .calls(SdPage::Eng)
        .lines(|| [
            lever_idle(side),
            Line::sensing(
                "in flight",
                is_airborne,
                [
                    Line::advice("ENG PARAMETERS", "CHECK"),
                    Line::provided("IF ABNORMAL", [master_off(side).after(SPOOL_DOWN_S)]),
                    Line::advice("ENG STALL PROC", "APPLY"),
                ],
            ),
            Line::sensing("on the ground", move |aircraft| !is_airborne(aircraft), [master_off(side)]),
        ])
        .means(
            "Airflow through the compressor has broken down: N1 swings, EGT rises and thrust falls. \
             Idle usually restores it. An engine still stalling at idle is shut down. See the paper \
             procedure ENGINE STALL, above all if both engines are affected.",
        );
}

pub(super) fn over_limits(table: &mut impl Table, side: Side) {
    let n1 = side.pick(Alert::ENG_1_N1_OVER_LIMIT, Alert::ENG_2_N1_OVER_LIMIT);
    let n2 = side.pick(Alert::ENG_1_N2_OVER_LIMIT, Alert::ENG_2_N2_OVER_LIMIT);
    let egt = side.pick(Alert::ENG_1_EGT_OVER_LIMIT, Alert::ENG_2_EGT_OVER_LIMIT);
    let start_fault = side.pick(Alert::ENG_1_START_FAULT, Alert::ENG_2_START_FAULT);
    let mut over_limit = |alert, is_over: fn(&Turbofan) -> bool, says_more: &[Alert]| {
        let is_at_idle =
            move |aircraft: &Aircraft| aircraft.controls.is_at(side.thrust_lever(), Idle);
        table
            .caution(alert, engine(side, is_over))
            .confirmed_for(1.0)
            .inhibited_in(FAST_ON_THE_RUNWAY)
            .superseded_by(says_more.iter().copied())
            .calls(SdPage::Eng)
            .lines(|| [
                lever_idle(side).reads("BELOW LIMIT"),
                Line::sensing("it stays over the limit at idle", is_at_idle, [master_off(side).after(SPOOL_DOWN_S)]),
            ])
            .means(
                "The engine is past a red line: N1 104 %, N2 105 %, or EGT 915 °C (950 at take-off). \
                 Pull its lever back until it is within limits, and leave it there. An engine that \
                 does not answer its lever is shut down before it breaks up.",
            );
    };
    over_limit(n1, |engine| engine.core.n1_percent > N1_LIMIT_PERCENT, &[]);
    over_limit(n2, |engine| engine.core.n2_percent > N2_LIMIT_PERCENT, &[n1]);
    over_limit(
        egt,
        |engine| engine.core.is_lit && engine.core.egt_c > engine.fadec.egt_limit_c,
        &[n1, n2, start_fault],
    );
}

pub(super) fn reverser(table: &mut impl Table, side: Side) {
    let is_unlatched =
        engine(side, |engine| engine.reverser.is_unlatched && engine.fadec.is_powered);
    table
        .caution(
            side.pick(Alert::ENG_1_REVERSE_UNLOCKED, Alert::ENG_2_REVERSE_UNLOCKED),
            is_unlatched,
        )
        .inhibited_in(&[FastTakeoffRoll, ClimbOut, FastLandingRoll])
        .land_asap(Colour::Amber)
        .lines(|| [
            lever_idle(side),
            Line::advice("MAX SPEED", "300/.78"),
            Line::provided("IF BUFFET", [Line::advice("MAX SPEED", "240 KT"), master_off(side)]),
        ])
        .means(
            "A reverser door is not latched, and the FADEC holds the engine at idle. Buffet means \
             that the door is really out in the airflow: slow down and shut down. Without buffet \
             the engine is kept, for its generator, pump and bleed. No display shows buffet: the crew \
             feels it. Either way divert, and see LANDING WITH A REVERSER UNLOCKED.",
        );
    table.limit("MAX SPEED", "300/.78", engine(side, |engine| engine.reverser.is_unlatched));

    let has_fault = engine(side, |engine| engine.reverser.has_fault && engine.is_running);
    table
        .caution(side.pick(Alert::ENG_1_REVERSER_FAULT, Alert::ENG_2_REVERSER_FAULT), has_fault)
        .inhibited_in(TAKEOFF)
        .means("The reverser is stowed and will not deploy. Allow for a longer landing roll.");
    table.inoperative(format_args!("REVERSER {}", side.number()), move |aircraft| {
        let engine = &aircraft.engines[side];
        !engine.reverser.is_available && (engine.is_running || aircraft.flight.is_airborne())
    });
}

pub(super) fn control_faults(table: &mut impl Table, side: Side) {
    let number = side.number();
    let both = side.pick(Alert::ENG_1_FADEC_FAULT, Alert::ENG_2_FADEC_FAULT);
    table
        .caution(both, engine(side, |engine| engine.fadec.has_lost_both_channels))
        .inhibited_in(NEAR_THE_RUNWAY)
        .calls(SdPage::Eng)
        .lines(|| {
            [
                lever_idle(side),
                Line::advice("ENG PARAMETERS", "CHECK"),
                Line::provided("IF ABNORMAL", [master_off(side)]),
            ]
        })
        .means(
            "Both control channels are lost. The engine stays at idle, where it still gives power, \
             pressure and air. Once shut down it cannot be started again.",
        );
    table
        .quiet_caution(
            side.pick(Alert::ENG_1_FADEC_A_FAULT, Alert::ENG_2_FADEC_A_FAULT),
            engine(side, |engine| engine.fadec.has_lost_channel_a),
        )
        .inhibited_in(TAKEOFF_AND_LANDING)
        .superseded_by([both])
        .means(
            "One control channel is lost. The other does everything, so there is nothing to do.",
        );
    table
        .caution(
            side.pick(Alert::ENG_1_THR_LEVER_FAULT, Alert::ENG_2_THR_LEVER_FAULT),
            engine(side, |engine| engine.fadec.has_lost_thrust_lever),
        )
        .inhibited_in(&[FastTakeoffRoll, ClimbOut, FastLandingRoll])
        .lines(|| [
            Line::advice("A/THR", "KEEP ON"),
            Line::provided("WHEN SLATS OUT", [Line::advice(&format!("ENG {number} AT IDLE"), "")]),
        ])
        .means(
            "The FADEC cannot read the lever. With the slats in, it gives what is asked of it, up to \
             climb thrust. A take-off keeps its thrust until the slats are in. Once they come out again, \
             and on the ground, the engine stays at idle, even in a go-around: plan the approach as \
             on one engine. The master switch still stops it.",
        );
    table.approach(
        format_args!("ENG {number} AT IDLE"),
        "",
        engine(side, |engine| engine.fadec.has_lost_thrust_lever),
    );
    table.inoperative(
        format_args!("ENG {number} THR"),
        engine(side, |engine| {
            engine.fadec.has_lost_both_channels || engine.fadec.has_lost_thrust_lever
        }),
    );
}

pub(super) fn filters(table: &mut impl Table, side: Side) {
    let mut clog = |alert, is_clogged: fn(&Turbofan) -> bool| {
        table
            .caution(alert, engine(side, is_clogged))
            .confirmed_for(5.0)
            .inhibited_in(TAKEOFF_AND_LANDING)
            .calls(SdPage::Eng)
            .means("The filter is being bypassed. The engine runs on; watch its parameters.");
    };
    clog(side.pick(Alert::ENG_1_OIL_FILTER_CLOG, Alert::ENG_2_OIL_FILTER_CLOG), |engine| {
        engine.oil.is_filter_clogged
    });
    clog(side.pick(Alert::ENG_1_FUEL_FILTER_CLOG, Alert::ENG_2_FUEL_FILTER_CLOG), |engine| {
        engine.is_fuel_filter_clogged
    });
}

pub(super) fn vibration(table: &mut impl Table, side: Side) {
    let is_high = engine(side, |engine| engine.is_running && engine.wear.is_vibration_high());
    table
        .advisory(side.pick(Alert::ENG_1_HIGH_VIBRATION, Alert::ENG_2_HIGH_VIBRATION), is_high)
        .confirmed_for(3.0)
        .calls(SdPage::Eng)
        .means(
            "Vibration has reached 6 units on N1 or 4.3 on N2. See the paper procedure HIGH ENGINE \
             VIBRATION: it asks for less thrust, not for a shutdown.",
        );
}
