//! The alerts and memos of the flight path.

use crate::catalog::{Alert, Control};
use crate::ecam::Colour;
use crate::ecam::lines::Line;
use crate::ecam::table::AlertTable;

const OVERSPEED_MARGIN_KT: f64 = 4.0;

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

    table.left_memo("SEAT BELTS", |a| a.controls.is_on(Control::SEAT_BELTS));
    table.right_memo("AP OFF", Colour::Red, |a| {
        a.flight.is_airborne()
            && a.controls.is_on(Control::AUTOPILOT)
            && !a.flight_controls.is_autopilot_available()
    });
}
