//! The variables of cabin pressure and oxygen.

use super::VariableTable;
use crate::catalog::Control;
use crate::catalog::Position::Auto;
use crate::systems::Aircraft;
use crate::systems::parts::Side;
use crate::systems::pressurization::Readings;

pub(super) fn define(table: &mut VariableTable) {
    page(table);
    channel(table, "PRESS_MAN", |a| a.pressurization.controllers.backup_readings());
    for side in Side::BOTH {
        let prefix = format!("PRESS_CPC_{}", side.number());
        channel(table, &prefix, move |a| a.pressurization.controllers.readings(side));
        table.flag(format!("{prefix}_IS_WORKING"), move |a| {
            a.pressurization.controllers.is_working(side)
        });
    }
    table.flag("OVHD_PRESS_MODE_SEL_PB_HAS_FAULT", |a| {
        a.controls.is_at(Control::CABIN_PRESS_MODE, Auto) && a.are_both_pressure_controllers_lost()
    });

    table.flag("OXYGEN_MASKS_DEPLOYED", |a| a.pressurization.oxygen.are_passenger_masks_down());
    table.number("OXYGEN_CREW_BOTTLE_PRESSURE_PSI", |a| a.pressurization.oxygen.bottle_psi());

    table.truth("TRUE_CABIN_ALTITUDE_FT", |a| a.pressurization.cabin_altitude_ft());
    table.truth("TRUE_CABIN_DELTA_PRESSURE_PSI", |a| a.pressurization.cabin.differential_psi());
    table.truth("TRUE_CREW_HYPOXIC_S", |a| a.pressurization.oxygen.crew_hypoxic_s());
    table.truth("TRUE_PASSENGERS_HYPOXIC_S", |a| a.pressurization.oxygen.passengers_hypoxic_s());
}

/// The PRESS page, which shows the channel in command.
fn page(table: &mut VariableTable) {
    let shown = |a: &Aircraft| a.pressurization.controllers.shown();
    table.number("CABIN_ALTITUDE_FT", move |a| shown(a).altitude_ft);
    table.number("CABIN_VERTICAL_SPEED_FPM", move |a| shown(a).vertical_speed_fpm);
    table.number("CABIN_DELTA_PRESSURE_PSI", move |a| shown(a).differential_psi);
    table.number("PRESS_OUTFLOW_VALVE_OPEN_PERCENTAGE", move |a| shown(a).outflow_valve_percent);
    table.number("PRESS_SAFETY_VALVE_OPEN_PERCENTAGE", |a| {
        a.pressurization.cabin.safety_valve_opening() * 100.0
    });
    table.number("PRESS_ACTIVE_CPC_SYS", |a| {
        a.pressurization.controllers.in_command().map_or(0, Side::number).into()
    });
    table.number("PRESS_LANDING_ELEVATION_FT", |a| a.flight.field_elevation_ft());
}

fn channel(
    table: &mut VariableTable,
    prefix: &str,
    read: impl Fn(&Aircraft) -> Readings + Copy + Send + Sync + 'static,
) {
    table.number(format!("{prefix}_CABIN_ALTITUDE"), move |a| read(a).altitude_ft);
    table.number(format!("{prefix}_CABIN_VS"), move |a| read(a).vertical_speed_fpm);
    table.number(format!("{prefix}_CABIN_DELTA_PRESSURE"), move |a| read(a).differential_psi);
    table.number(format!("{prefix}_OUTFLOW_VALVE_OPEN_PERCENTAGE"), move |a| {
        read(a).outflow_valve_percent
    });
}
