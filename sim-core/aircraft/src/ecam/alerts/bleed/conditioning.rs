//! The packs and the hot air.

use crate::catalog::Position::{Off, On};
use crate::catalog::{Alert, Control};
use crate::ecam::alerts::pressurization::{BREATHABLE_FT, descent_to_breathable_air};
use crate::ecam::inhibitions::{ALL_BUT_EN_ROUTE, TAKEOFF_AND_LANDING};
use crate::ecam::lines::Line;
use crate::ecam::table::Table;
use crate::ecam::{Colour, SdPage};
use crate::systems::Aircraft;
use crate::systems::bleed::Zone;
use crate::systems::parts::Side;

pub(super) fn define(table: &mut impl Table) {
    both_packs(table);
    for side in Side::BOTH {
        pack(table, side);
    }
    let alerts =
        [Alert::COCKPIT_DUCT_OVERHEAT, Alert::FORWARD_DUCT_OVERHEAT, Alert::AFT_DUCT_OVERHEAT];
    for (zone, alert) in Zone::ALL.into_iter().zip(alerts) {
        duct_overheat(table, zone, alert);
    }
    hot_air(table);
    table.right_memo("RAM AIR ON", Colour::Green, |a| a.controls.is_on(Control::RAM_AIR));
}

fn button(side: Side) -> Control {
    side.pick(Control::PACK_1, Control::PACK_2)
}

/// After its first overheat, a pack may be switched on again once it has cooled.
fn overheat_lines(side: Side) -> [Line; 2] {
    let overheated = move |a: &Aircraft, again: bool| {
        a.bleed.packs[side].has_overheated() && a.bleed.packs[side].has_overheated_again() == again
    };
    let retry = Line::sensing(
        "its FAULT light is out",
        move |a| a.bleed.packs[side].has_cooled(),
        [Line::set(button(side), On)],
    );
    let off = || Line::set(button(side), Off);
    [
        Line::sensing(
            "it has overheated for the first time",
            move |a| overheated(a, false),
            [off(), retry],
        ),
        Line::sensing("it has overheated again", move |a| overheated(a, true), [off()]),
    ]
}

fn both_packs(table: &mut impl Table) {
    let are_lost = |a: &Aircraft| {
        let has_fault = |side: Side| a.bleed.packs[side].has_fault();
        Side::BOTH.into_iter().any(has_fault)
            && Side::BOTH.into_iter().all(|side| has_fault(side) || !a.controls.is_on(button(side)))
    };
    let switch_off = || {
        Side::BOTH.into_iter().flat_map(|side| {
            let has_valve_fault = move |a: &Aircraft| a.bleed.packs[side].has_valve_fault();
            let off = Line::sensing(
                "its valve has failed",
                has_valve_fault,
                [Line::set(button(side), Off)],
            );
            std::iter::once(off).chain(overheat_lines(side))
        })
    };
    let takes_ram_air = |a: &Aircraft| {
        a.flight.is_airborne()
            && a.flight.altitude_ft() <= BREATHABLE_FT + 500.0
            && a.pressurization.controllers.shown().differential_psi < 1.0
    };
    let ram_air = || [Line::set(Control::RAM_AIR, On)];
    table
        .caution(Alert::PACK_1_AND_2_FAULT, are_lost)
        .inhibited_in(TAKEOFF_AND_LANDING)
        .calls(SdPage::Bleed)
        .lines(|| switch_off().chain([
            descent_to_breathable_air(),
            Line::sensing("at FL100 or below, with under 1 psi of differential", takes_ram_air, ram_air()),
        ]))
        .means(
            "No air reaches the cabin, which leaks away at about 300 ft/min. Descend to where it can \
             be breathed, and ventilate with ram air there.",
        );
}

fn pack(table: &mut impl Table, side: Side) {
    table
        .caution(side.pick(Alert::PACK_1_OVERHEAT, Alert::PACK_2_OVERHEAT), move |a| {
            a.bleed.packs[side].has_overheated()
        })
        .inhibited_in(TAKEOFF_AND_LANDING)
        .superseded_by([Alert::PACK_1_AND_2_FAULT])
        .calls(SdPage::Bleed)
        .lines(|| overheat_lines(side))
        .means(
            "The compressor passed 260 C and the pack has shut down. It cools in about a minute, and \
             is then tried once, when the BLEED page shows it below 230 C. Watch it for a minute: if it \
             overheats again, it stays OFF. The other pack can hold the cabin alone.",
        );
    table
        .caution(side.pick(Alert::PACK_1_FAULT, Alert::PACK_2_FAULT), move |a| {
            a.bleed.packs[side].has_valve_fault()
        })
        .inhibited_in(TAKEOFF_AND_LANDING)
        .superseded_by([Alert::PACK_1_AND_2_FAULT])
        .calls(SdPage::Bleed)
        .lines(|| [Line::set(button(side), Off)])
        .means(
            "The pack's valve does not open. The other pack goes to high flow and holds the cabin.",
        );
    table
        .caution(side.pick(Alert::PACK_1_OFF, Alert::PACK_2_OFF), move |a| {
            !a.controls.is_on(button(side))
                && !a.bleed.packs[side].has_fault()
                && a.flight.is_airborne()
                && Side::BOTH.into_iter().all(|side| a.bleed.is_engine_supplying(side))
        })
        .confirmed_for(60.0)
        .inhibited_in(ALL_BUT_EN_ROUTE)
        .superseded_by([Alert::PACK_1_AND_2_FAULT, Alert::HOT_AIR_FAULT])
        .calls(SdPage::Bleed)
        .means("A reminder that a pack with no fault, and with air to run on, is switched off.");

    let n = side.number();
    table.inoperative(format_args!("PACK {n}"), move |a| {
        a.bleed.packs[side].has_fault()
            || (a.flight.is_airborne() && !a.bleed.packs[side].is_running())
    });
    table.inoperative(format_args!("PACK {n} REGUL"), move |a| {
        a.bleed.packs[side].is_running() && !a.bleed.packs[side].is_regulated()
    });
}

fn duct_overheat(table: &mut impl Table, zone: Zone, alert: Alert) {
    let is_repeat = move |a: &Aircraft| a.bleed.zones.has_overheated_again(zone);
    let off = || Line::set(Control::HOT_AIR, Off);
    let retry = || {
        Line::sensing(
            "the duct is below 70 C",
            move |a| a.bleed.zones.has_cooled(zone),
            [Line::set(Control::HOT_AIR, On)],
        )
    };
    table
        .caution(alert, move |a| a.bleed.zones.has_overheated(zone))
        .inhibited_in(TAKEOFF_AND_LANDING)
        .calls(SdPage::Cond)
        .lines(|| [
            Line::sensing("it is the first overheat", move |a| !is_repeat(a), [off(), retry()]),
            Line::sensing("it has overheated again", is_repeat, [off()]),
        ])
        .means(
            "This zone's supply passed 88 C, and the hot air valve has shut. Reset it once, \
             when the COND page shows that the duct has cooled, and watch for a minute. If it overheats \
                 again, hot_air stays OFF. Without it the packs alone set the temperature.",
        );
}

fn hot_air(table: &mut impl Table) {
    let keeps_heating = |a: &Aircraft| {
        !a.controls.is_on(Control::HOT_AIR)
            && !a.bleed.zones.hot_air_valve().is_shut()
            && Zone::ALL.into_iter().any(|zone| !a.bleed.zones.has_cooled(zone))
    };
    let packs_off = || {
        [
            Line::set(Control::PACK_1, Off),
            Line::set(Control::PACK_2, Off),
            descent_to_breathable_air(),
        ]
    };
    table
        .caution(Alert::HOT_AIR_FAULT, |a| a.bleed.zones.has_hot_air_fault())
        .inhibited_in(TAKEOFF_AND_LANDING)
        .calls(SdPage::Cond)
        .lines(|| [
            Line::set(Control::HOT_AIR, Off),
            Line::sensing("it stays open onto an overheated duct", keeps_heating, packs_off()),
        ])
        .means("The hot air valve does not follow its order. Only stopping the packs then cuts its air.");
    table.inoperative("HOT AIR", |a| {
        a.bleed.zones.has_hot_air_fault() || a.bleed.zones.has_any_overheat()
    });
}
