//! The variables of the flight path.

use super::VariableTable;
use crate::catalog::Control;
use crate::systems::flight::{Accident, Touchdown};

pub(super) fn define(table: &mut VariableTable) {
    table.number("ALTITUDE_FT", |a| a.flight.altitude_ft());
    table.number("RADIO_HEIGHT_FT", |a| a.flight.radio_height_ft());
    table.number("VERTICAL_SPEED_FPM", |a| a.flight.vertical_speed_fpm());
    table.number("AIRSPEED_KT", |a| a.flight.airspeed_kt());
    table.number("GROUND_SPEED_KT", |a| a.flight.ground_speed_kt());
    table.number("MACH", |a| a.flight.mach());
    table.flag("IS_ON_GROUND", |a| !a.flight.is_airborne());
    table.number("SPEEDS_VLS", |a| a.flight.lowest_selectable_kt());
    table.number("SPEEDS_GD", |a| a.flight.green_dot_kt());
    table.number("SPEEDS_VMAX", |a| a.flight.maximum_speed_kt());
    table.number("SPEEDS_S", |a| a.flight.s_speed_kt());
    table.number("SPEEDS_F", |a| a.flight.f_speed_kt());
    table.flag("AUTOPILOT_IS_ENGAGED", |a| a.flight.autoflight.autopilot.is_engaged());
    table.flag("AUTOTHRUST_IS_ENGAGED", |a| a.flight.autoflight.autothrust.is_engaged());
    table.flag("IS_GOING_AROUND", |a| a.flight.is_going_around());
    table.flag("BACKUP_SPEED_SCALE_IS_SHOWN", |a| a.backup_speed().is_some());
    table.number("SAT_C", |a| a.flight.ambient_temperature_c());
    table.number("TAT_C", |a| a.flight.total_temperature_c());
    table.number("GROSS_WEIGHT_KG", |a| {
        a.controls.value(Control::ZERO_FUEL_WEIGHT) + a.fuel.on_board_kg()
    });

    table.truth("TRUE_HEIGHT_ABOVE_SAFE_ALTITUDE_FT", |a| {
        a.flight.altitude_ft() - a.controls.value(Control::MINIMUM_SAFE_ALTITUDE)
    });
    table.truth("TRUE_SPEED_ABOVE_MAXIMUM_KT", |a| {
        a.flight.airspeed_kt() - a.flight.maximum_speed_kt()
    });
    table.truth("TRUE_RUNWAY_USED_M", |a| a.flight.runway_used_m());
    table.truth("TRUE_RUNWAY_LEFT_M", |a| {
        a.controls.value(Control::RUNWAY_LENGTH) - a.flight.runway_used_m()
    });
    touchdown(table, "TRUE_HAS_TOUCHED_DOWN", |_| 1.0);
    touchdown(table, "TRUE_TOUCHDOWN_SPEED_KT", |touchdown| touchdown.airspeed_kt);
    touchdown(table, "TRUE_TOUCHDOWN_FLAPS_DEG", |touchdown| touchdown.flaps_deg);
    touchdown(table, "TRUE_TOUCHDOWN_GEAR_WAS_DOWN", |touchdown| touchdown.was_gear_down.into());
    table.truth("TRUE_HAS_CRASH_LANDED", |a| {
        let has_crashed = a.flight.accident().is_some_and(|accident| accident != Accident::Overrun);
        (has_crashed || a.flight.touchdown().is_some_and(|touchdown| !touchdown.was_gear_down))
            .into()
    });
    table.truth("TRUE_ACCIDENT", |a| a.flight.accident().is_some().into());
    table.truth("TRUE_IS_STALLED", |a| a.flight.is_stalled().into());
    table.truth("TRUE_SPEED_ABOVE_VLS_KT", |a| {
        a.flight.airspeed_kt() - a.flight.lowest_selectable_kt()
    });
}

/// Reads 0 until the aircraft has landed.
fn touchdown(table: &mut VariableTable, name: &str, read: fn(Touchdown) -> f64) {
    table.truth(name, move |a| a.flight.touchdown().map_or(0.0, read));
}
