//! The alerts of an engine that has stopped, or been stopped.

use super::{agent, engine, ignition_on, lever_idle, master_off, notify_atc};
use crate::catalog::Position::{ManOn, Off, On, Open, Push, Shut, Start, Ta};
use crate::catalog::{Alert, Control};
use crate::ecam::lines::Line;
use crate::ecam::table::Table;
use crate::ecam::{Colour, SdPage};
use crate::systems::Aircraft;
use crate::systems::apu;
use crate::systems::parts::Side;

const LOST_WITH_AN_ENGINE: &[SdPage] = &[SdPage::Elec, SdPage::Hyd, SdPage::Bleed];

pub(super) fn all_engines(table: &mut impl Table) {
    let are_both_out =
        |aircraft: &Aircraft| aircraft.flight.is_airborne() && !aircraft.engines.running().either();
    table
        .warning(Alert::ENG_ALL_ENGINES_FAILURE, are_both_out)
        .confirmed_for(2.0)
        .calls(SdPage::Eng)
        .land_asap(Colour::Red)
        .lines(|| {
            [
                Line::set(Control::EMER_ELEC_MAN_ON, ManOn),
                ignition_on(),
                Line::advice("OPT RELIGHT SPD", "300/.77"),
                Line::sensing(
                    "below FL250",
                    |aircraft| aircraft.flight.altitude_ft() < apu::BATTERY_START_LIMIT_FT,
                    [
                        Line::set(Control::APU_MASTER, On),
                        Line::sensing(
                            "the APU is not yet running",
                            |aircraft| !aircraft.apu.is_available(),
                            [Line::set(Control::APU_START, Start)],
                        ),
                    ],
                ),
                lever_idle(Side::Left),
                lever_idle(Side::Right),
                Line::cycle(Control::FAC_1),
                notify_atc(),
                Line::advice("GLDG DIST", "2NM/1000FT"),
                Line::advice("DIVERSION", "INITIATE"),
                Line::advice("ALL ENG FAIL PROC", "APPLY"),
            ]
        })
        .means(
            "Neither engine is running. The lines secure emergency power and set up a relight; \
             the relight itself is in the paper procedure ALL ENGINES FAILURE. If none lights, see \
             FORCED LANDING or DITCHING.",
        );
}

pub(super) fn fail(table: &mut impl Table, side: Side) {
    let has_failed = move |aircraft: &Aircraft| {
        let engine = &aircraft.engines[side];
        let is_left_out = !engine.is_running
            && !engine.is_starting()
            && aircraft.flight.is_airborne()
            && !is_shut_down(aircraft, side);
        engine.sequence.has_engine_failed() || is_left_out
    };
    table
        .caution(side.pick(Alert::ENG_1_FAIL, Alert::ENG_2_FAIL), has_failed)
        .superseded_by([Alert::ENG_ALL_ENGINES_FAILURE])
        .calls(SdPage::Eng)
        .land_asap(Colour::Amber)
        .lines(|| {
            let give_up = Line::provided("IF NO ENG RELIGHT", [master_off(side).after(30.0)]);
            [ignition_on(), lever_idle(side), give_up].into_iter().chain(damage_check(side))
        })
        .means(
            "The core has fallen below idle with the master on. Ignition gets 30 s to relight it. \
             Then judge damage, from N2 on the E/WD and from the oil quantity and vibration on the ENG \
             page: N2 at zero in flight, lost oil or heavy vibration mean secure it and never restart \
             it. A sound engine windmills at 10 to 20 % N2. It may be relit (see ENGINE RELIGHT IN \
             FLIGHT), but that must not delay the diversion.",
        );
}

pub(super) fn shut_down(table: &mut impl Table, side: Side) {
    let is_isolated = move |aircraft: &Aircraft| aircraft.controls.is_at(side.fire_button(), Push);
    let needs_crossbleed = |aircraft: &Aircraft| {
        aircraft.controls.is_on(Control::WING_ANTI_ICE)
            && !aircraft.bleed.has_leak()
            && !Side::BOTH.into_iter().any(|side| aircraft.controls.is_at(side.fire_button(), Push))
    };
    table
        .caution(side.pick(Alert::ENG_1_SHUT_DOWN, Alert::ENG_2_SHUT_DOWN), move |aircraft| {
            is_shut_down(aircraft, side)
        })
        .superseded_by([Alert::ENG_ALL_ENGINES_FAILURE])
        .calls(SdPage::Eng)
        .primary(LOST_WITH_AN_ENGINE)
        .land_asap(Colour::Amber)
        .lines(|| {
            [
                Line::sensing(
                    "it had failed before it was shut down",
                    engine(side, |engine| engine.sequence.has_failed_since_running),
                    damage_check(side),
                ),
                Line::sensing(
                    "wing anti-ice is on and no fire pushbutton is pushed",
                    needs_crossbleed,
                    [
                        Line::set(side.pick(Control::PACK_1, Control::PACK_2), Off),
                        Line::set(Control::XBLEED, Open),
                    ],
                ),
                Line::sensing(
                    "in flight",
                    |aircraft| aircraft.flight.is_airborne(),
                    [
                        ignition_on(),
                        Line::provided("IF NO FUEL LEAK", [Line::advice("IMBALANCE", "MONITOR")]),
                        Line::set(Control::TCAS_MODE, Ta),
                    ],
                ),
                Line::sensing(
                    "its fire pushbutton is pushed",
                    is_isolated,
                    [
                        Line::set(Control::XBLEED, Shut),
                        Line::set(Control::WING_ANTI_ICE, Off),
                        Line::advice("AVOID ICING CONDITIONS", ""),
                    ],
                ),
            ]
        })
        .means(
            "The master is off in flight, or the fire pushbutton is pushed. Ignition protects the \
             other engine, and the crossbleed is shut to keep air away from a damaged pylon. See \
             the paper procedure ONE ENGINE INOPERATIVE for thrust, height and fuel.",
        );
}

fn is_shut_down(aircraft: &Aircraft, side: Side) -> bool {
    aircraft.controls.is_at(side.fire_button(), Push)
        || (aircraft.flight.is_airborne() && !aircraft.controls.is_on(side.engine_master()))
}

fn damage_check(side: Side) -> [Line; 2] {
    [
        Line::provided(
            "IF DAMAGE",
            [Line::set(side.fire_button(), Push), agent(side, 1).after(10.0)],
        ),
        Line::provided(
            "IF NO DAMAGE",
            [Line::advice(&format!("ENG {} RELIGHT", side.number()), "CONSIDER")],
        ),
    ]
}
