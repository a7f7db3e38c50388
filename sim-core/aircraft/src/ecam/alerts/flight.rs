//! The alerts and memos of the flight path.

use std::ops::RangeInclusive;

use crate::catalog::Position::Ret;
use crate::catalog::markings::MCT_DETENT_DEG;
use crate::catalog::{Alert, Control};
use crate::ecam::Colour;
use crate::ecam::lines::Line;
use crate::ecam::table::AlertTable;
use crate::systems::Aircraft;
use crate::systems::parts::Side;

const OVERSPEED_MARGIN_KT: f64 = 4.0;
/// From configuration 1+F to configuration 3, with a degree to spare.
const TAKEOFF_SLATS_DEG: RangeInclusive<f64> = 17.0..=23.0;
const TAKEOFF_FLAPS_DEG: RangeInclusive<f64> = 9.0..=21.0;

pub(super) fn define(table: &mut AlertTable) {
    table
        .warning(Alert::OVERSPEED, |a| {
            a.flight.is_airborne() && a.flight.airspeed_kt() > a.flight.maximum_speed_kt() + OVERSPEED_MARGIN_KT
        })
        .lines([
            Line::sensing("the slats are out", |a| a.flight_controls.slats_deg() > 0.0, [Line::advice("VFE", "RESPECT")]),
            Line::sensing("the gear is out", |a| a.gear.extension_fraction() > 0.0, [Line::advice("VLE", "280/.67")]),
            Line::advice("VMO/MMO", "350/.82"),
        ])
        .means(
            "The aircraft is faster than its present configuration allows (SPEEDS_VMAX). Slow down, or \
             retract what was extended too early.",
        );

    takeoff_configuration(table);

    table.left_memo("SEAT BELTS", |a| a.controls.is_on(Control::SEAT_BELTS));
    table.right_memo("AP OFF", Colour::Red, |a| {
        a.flight.is_airborne()
            && a.controls.is_on(Control::AUTOPILOT)
            && !a.flight_controls.is_autopilot_available()
    });
}

fn takeoff_configuration(table: &mut AlertTable) {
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
        aircraft.controls.value(side.pick(Control::THRUST_LEVER_1, Control::THRUST_LEVER_2))
            > MCT_DETENT_DEG
            && aircraft.engines.is_running(side)
    };
    !aircraft.flight.is_airborne() && Side::BOTH.into_iter().any(is_at_takeoff_power)
}
