//! The alerts and memos of the flight path.

use std::ops::RangeInclusive;

use crate::catalog::Position::{Off, Ret};
use crate::catalog::markings::MCT_DETENT_DEG;
use crate::catalog::{Alert, Control};
use crate::ecam::Colour;
use crate::ecam::lines::Line;
use crate::ecam::table::Table;
use crate::systems::Aircraft;
use crate::systems::flight::TerrainAlert;
use crate::systems::parts::Side;

/// From configuration 1+F to configuration 3, with a degree to spare.
const TAKEOFF_SLATS_DEG: RangeInclusive<f64> = 17.0..=23.0;
const TAKEOFF_FLAPS_DEG: RangeInclusive<f64> = 9.0..=21.0;

pub(super) fn define(table: &mut impl Table) {
    table
        .warning(Alert::OVERSPEED, Aircraft::has_overspeed_warning)
        .lines(|| [
            Line::sensing("the slats are out", |a| a.flight_controls.slats_deg() > 0.0, [Line::advice("VFE", "RESPECT")]),
            Line::sensing("the gear is out", |a| a.gear.extension_fraction() > 0.0, [Line::advice("VLE", "280/.67")]),
            Line::advice("VMO/MMO", "350/.82"),
        ])
        .means(
            "The aircraft is faster than its present configuration allows. Slow down, or retract what was \
             extended too early: 25 kt over its limit damages a slat, a flap or a gear door in seconds.",
        );

    stall_and_terrain(table);
    automatics(table);
    takeoff_configuration(table);

    table.left_memo("SEAT BELTS", |a| a.controls.is_on(Control::SEAT_BELTS));
}

fn stall_and_terrain(table: &mut impl Table) {
    table.warning(Alert::STALL, Aircraft::has_stall_warning).means(
        "The wing is at or near the stall. From memory, lower the nose: select a speed well above \
             VLS (fcu_speed), and accept the loss of height. Then add thrust and retract the speed \
             brake. If clean and below 20,000 ft, select flaps 1.",
    );
    table.warning(Alert::PULL_UP, |a| a.terrain_alert() == Some(TerrainAlert::PullUp)).means(
        "The ground is seconds away. From memory: autopilot off, both thrust levers to TOGA, speed \
             brake in, and climb (fcu_altitude) to the safe altitude or above.",
    );
    table
        .caution(Alert::TERRAIN_AHEAD, |a| a.terrain_alert() == Some(TerrainAlert::TerrainAhead))
        .means("The aircraft is below the safe altitude, and not on an approach. Climb back to it (fcu_altitude).");
}

fn automatics(table: &mut impl Table) {
    let lost_autopilot =
        |a: &Aircraft| a.flight.is_airborne() && a.flight.autoflight.autopilot.is_off_announced();
    table
        .warning(Alert::AUTOPILOT_OFF, lost_autopilot)
        .confirmed_for(1.0)
        .lines(|| [Line::set(Control::AUTOPILOT, Off)])
        .means(
            "The autopilot has dropped out, or has just been switched off. The pilot flying follows the \
             FCU by hand. Switching it off silences the warning; then look for the failure behind it.",
        );
    table.right_memo("AP OFF", Colour::Red, lost_autopilot);
    table
        .caution(Alert::AUTOTHRUST_OFF, |a| a.flight.is_airborne() && a.flight.autoflight.autothrust.is_off_announced())
        .confirmed_for(1.0)
        .lines(|| [Line::set(Control::AUTOTHRUST, Off)])
        .means(
            "The autothrust has dropped out, or has just been switched off. The pilot flying sets the \
             thrust, up to the levers. Outside normal law, nothing now keeps the speed above VLS.",
        );
    table.inoperative("A/THR", |a| {
        a.flight.is_airborne() && !a.flight.autoflight.autothrust.is_available()
    });
}

fn takeoff_configuration(table: &mut impl Table) {
    let mut warn = |alert, is_wrong: fn(&Aircraft) -> bool, explanation| {
        table.warning(alert, move |a| is_taking_off(a) && is_wrong(a)).means(explanation);
    };
    warn(
        Alert::CONFIG_SLATS,
        |a| !TAKEOFF_SLATS_DEG.contains(&a.flight_controls.slats_deg()),
        "Take-off power is set with the slats not at 1, 2 or 3. Reject the take-off.",
    );
    warn(
        Alert::CONFIG_FLAPS,
        |a| !TAKEOFF_FLAPS_DEG.contains(&a.flight_controls.flaps_deg()),
        "Take-off power is set with the flaps not at 1+F, 2 or 3. Reject the take-off.",
    );
    warn(
        Alert::CONFIG_SPEED_BRAKE,
        |a| !a.controls.is_at(Control::SPEED_BRAKE, Ret),
        "Take-off power is set with the speed brake out. Reject the take-off.",
    );
    warn(
        Alert::CONFIG_PARK_BRAKE,
        |a| a.controls.is_on(Control::PARK_BRAKE),
        "Take-off power is set with the parking brake on. Reject the take-off.",
    );
}

fn is_taking_off(aircraft: &Aircraft) -> bool {
    let is_at_takeoff_power = |side: Side| {
        aircraft.controls.value(side.thrust_lever()) > MCT_DETENT_DEG
            && aircraft.engines.is_running(side)
    };
    !aircraft.flight.is_airborne() && Side::BOTH.into_iter().any(is_at_takeoff_power)
}
