//! Engine and APU bleed, the crossbleed, and duct leaks.

use super::wing_anti_ice_off;
use crate::catalog::Position::{Auto, Off, Open, Push, Shut};
use crate::catalog::{Alert, Control};
use crate::ecam::alerts::pressurization::descent_to_breathable_air;
use crate::ecam::inhibitions::{TAKEOFF_AND_LANDING, TAKEOFF_LANDING_AND_ENGINES_OFF};
use crate::ecam::lines::Line;
use crate::ecam::table::Table;
use crate::ecam::{Colour, SdPage};
use crate::systems::Aircraft;
use crate::systems::bleed::LeakZone;
use crate::systems::electrical::Bus;
use crate::systems::parts::Side;

pub(super) fn define(table: &mut impl Table) {
    for side in Side::BOTH {
        leaks(table, side);
    }
    both_bleeds(table);
    for side in Side::BOTH {
        lost_bleed(table, side);
        misbehaving_bleed(table, side);
    }
    apu_bleed(table);
    crossbleed(table);
    monitoring(table);
}

fn button(side: Side) -> Control {
    side.pick(Control::ENG_1_BLEED, Control::ENG_2_BLEED)
}

fn leaks(table: &mut impl Table, side: Side) {
    let zones = [
        (LeakZone::Wing(side), side.pick(Alert::LEFT_WING_LEAK, Alert::RIGHT_WING_LEAK)),
        (LeakZone::Pylon(side), side.pick(Alert::ENG_1_BLEED_LEAK, Alert::ENG_2_BLEED_LEAK)),
    ];
    for (zone, alert) in zones {
        let apu = || (side == Side::Left).then(|| Line::set(Control::APU_BLEED, Off));
        let lines =
            || [Some(Line::set(button(side), Off)), apu(), Some(Line::set(Control::XBLEED, Shut))];
        table
            .caution(alert, move |a| a.bleed.leaks.is_detected(zone))
            .inhibited_in(TAKEOFF_AND_LANDING)
            .calls(SdPage::Bleed)
            .lines(|| lines().into_iter().flatten().chain(wing_anti_ice_off()))
            .means(
                "Hot air is escaping into the structure. Every source that can reach that duct is \
                 shut off and stays off, which also stops the pack on that side. The caution stays.",
            );
    }
}

fn both_bleeds(table: &mut impl Table) {
    let have_tripped = |a: &Aircraft| a.bleed.engines.0.iter().all(|bleed| bleed.has_tripped());
    let give_up = || {
        [
            Line::set(Control::ENG_1_BLEED, Off),
            Line::set(Control::ENG_2_BLEED, Off),
            descent_to_breathable_air(),
        ]
    };
    table
        .caution(Alert::ENG_1_AND_2_BLEED_FAULT, have_tripped)
        .inhibited_in(TAKEOFF_LANDING_AND_ENGINES_OFF)
        .calls(SdPage::Bleed)
        .lines(|| [
            Line::sensing("no leak is shown", |a| !a.bleed.has_leak(), [Line::set(Control::XBLEED, Auto)]),
            Line::set(Control::WING_ANTI_ICE, Off),
            Line::cycle(Control::ENG_1_BLEED),
            Line::cycle(Control::ENG_2_BLEED),
            Line::provided("IF UNSUCCESSFUL", give_up()),
        ])
        .means(
            "Both bleeds have shut themselves off, so no air reaches the cabin. With the ducts apart, \
             each is reset to carry one pack only. See DUAL BLEED LOSS.",
        );
}

/// The other engine may take over only if that feeds no leak or fire, and its bleed is on and has never tripped.
fn may_crossfeed(aircraft: &Aircraft, side: Side) -> bool {
    let fire_buttons = [Control::ENG_1_FIRE_PB, Control::ENG_2_FIRE_PB];
    !aircraft.bleed.has_leak()
        && aircraft.controls.is_on(button(side.other()))
        && !aircraft.bleed.engines[side.other()].has_ever_tripped()
        && !fire_buttons.into_iter().any(|button| aircraft.controls.is_at(button, Push))
}

fn crossfeed_lines(side: Side) -> [Line; 2] {
    let pack_off = Line::set(side.pick(Control::PACK_1, Control::PACK_2), Off);
    let crossfeed = [
        Line::sensing(
            "wing anti-ice is on",
            |a| a.controls.is_on(Control::WING_ANTI_ICE),
            [pack_off],
        ),
        Line::set(Control::XBLEED, Open),
    ];
    let words = "the other bleed is sound, with no leak or fire";
    [Line::set(button(side), Off), Line::sensing(words, move |a| may_crossfeed(a, side), crossfeed)]
}

fn lost_bleed(table: &mut impl Table, side: Side) {
    table
        .caution(side.pick(Alert::ENG_1_BLEED_FAULT, Alert::ENG_2_BLEED_FAULT), move |a| {
            a.bleed.engines[side].has_tripped()
        })
        .inhibited_in(TAKEOFF_LANDING_AND_ENGINES_OFF)
        .superseded_by([Alert::ENG_1_AND_2_BLEED_FAULT])
        .calls(SdPage::Bleed)
        .lines(|| crossfeed_lines(side))
        .means(
            "This bleed ran too hot or too high, and its valve has shut. The crossbleed does not open \
             by itself. One bleed can feed two packs, or one pack and wing anti-ice. The caution \
             stays until a reset, which holds only if the fault has passed. If the other bleed is off or \
             lost as well, go to DUAL BLEED LOSS.",
        );
    let abnormal =
        side.pick(Alert::ENG_1_BLEED_ABNORMAL_PRESSURE, Alert::ENG_2_BLEED_ABNORMAL_PRESSURE);
    table
        .caution(abnormal, move |a| a.bleed.engines[side].fails_to_open())
        .inhibited_in(TAKEOFF_LANDING_AND_ENGINES_OFF)
        .calls(SdPage::Bleed)
        .lines(|| crossfeed_lines(side).into_iter().skip(1))
        .means("The engine runs, but its bleed gives no pressure. The other engine can feed this duct.");

    table.inoperative(format_args!("ENG {} BLEED", side.number()), move |a| {
        let bleed = &a.bleed.engines[side];
        let is_lost = !a.controls.is_on(button(side)) || !a.engines.is_running(side);
        bleed.has_fault() || bleed.fails_to_open() || (a.flight.is_airborne() && is_lost)
    });
}

fn misbehaving_bleed(table: &mut impl Table, side: Side) {
    table
        .caution(
            side.pick(Alert::ENG_1_BLEED_NOT_CLOSED, Alert::ENG_2_BLEED_NOT_CLOSED),
            move |a| a.bleed.engines[side].fails_to_close(),
        )
        .inhibited_in(TAKEOFF_AND_LANDING)
        .calls(SdPage::Bleed)
        .lines(|| [Line::set(button(side), Off)])
        .means(
            "The valve stayed open against APU air or an engine start. The pushbutton shuts it.",
        );
    let cold = side.pick(Alert::ENG_1_BLEED_LOW_TEMPERATURE, Alert::ENG_2_BLEED_LOW_TEMPERATURE);
    table
        .caution(cold, move |a| {
            a.bleed.engines[side].is_too_cold()
                && a.flight.is_airborne()
                && a.controls.is_on(Control::WING_ANTI_ICE)
        })
        .confirmed_for(10.0)
        .inhibited_in(TAKEOFF_AND_LANDING)
        .calls(SdPage::Bleed)
        .lines(|| [Line::advice("THRUST", "INCREASE"), Line::advice("AVOID ICING CONDITIONS", "")])
        .means("The air is below 150 C, too cool to keep that wing free of ice.");
}

fn apu_bleed(table: &mut impl Table) {
    let leaks = |a: &Aircraft| a.bleed.leaks.is_detected(LeakZone::Apu);
    table
        .caution(Alert::APU_BLEED_LEAK, leaks)
        .inhibited_in(TAKEOFF_AND_LANDING)
        .calls(SdPage::Bleed)
        .lines(|| [Line::set(Control::APU_BLEED, Off)])
        .means(
            "Hot air is escaping from the APU duct. Its bleed stays off; its generator is sound.",
        );
    table
        .caution(Alert::APU_BLEED_FAULT, |a| a.bleed.ducts.has_apu_valve_fault())
        .inhibited_in(TAKEOFF_AND_LANDING)
        .calls(SdPage::Bleed)
        .means("The APU bleed valve does not open. A running engine can start the other one.");
    table.inoperative("APU BLEED", move |a| leaks(a) || a.bleed.ducts.has_apu_valve_fault());
    table.right_memo("APU BLEED", Colour::Green, |a| a.bleed.is_apu_valve_open());
}

fn crossbleed(table: &mut impl Table) {
    let is_automatic = |a: &Aircraft| a.controls.is_at(Control::XBLEED, Auto);
    let should_open = |a: &Aircraft| a.bleed.is_apu_valve_open() && !a.bleed.has_leak();
    let stays_shut = |a: &Aircraft| {
        a.controls.is_at(Control::XBLEED, Open) && a.bleed.ducts.has_crossbleed_fault()
    };
    table
        .caution(Alert::CROSSBLEED_FAULT, |a| a.bleed.ducts.has_crossbleed_fault())
        .inhibited_in(TAKEOFF_AND_LANDING)
        .calls(SdPage::Bleed)
        .lines(|| {
            [
                Line::sensing(
                    "AUTO does not open it for APU air",
                    move |a| is_automatic(a) && should_open(a),
                    [Line::set(Control::XBLEED, Open)],
                ),
                Line::sensing(
                    "AUTO does not shut it",
                    move |a| is_automatic(a) && !should_open(a),
                    [Line::set(Control::XBLEED, Shut)],
                ),
                Line::sensing("it does not open by hand", stays_shut, wing_anti_ice_off()),
            ]
        })
        .means("The valve is not where it should be. OPEN and SHUT use a second motor.");
    table.inoperative("X BLEED", |a| a.bleed.ducts.has_crossbleed_fault());
}

fn monitoring(table: &mut impl Table) {
    let is_lost = |a: &Aircraft, side| !a.bleed.is_monitor_working(side);
    table
        .caution(Alert::BLEED_MONITORING_FAULT, move |a| {
            is_lost(a, Side::Left)
                && is_lost(a, Side::Right)
                && (a.electrical.is_powered(Bus::DcEssShed) || a.electrical.is_powered(Bus::Dc2))
        })
        .confirmed_for(5.0)
        .inhibited_in(TAKEOFF_AND_LANDING)
        .calls(SdPage::Bleed)
        .means("Neither computer watches the bleeds: no leak is detected, and no overheat shuts a valve.");
    for side in Side::BOTH {
        table.inoperative(format_args!("BMC {}", side.number()), move |a| {
            is_lost(a, side) && (a.flight.is_airborne() || a.electrical.has_main_ac())
        });
    }
}
