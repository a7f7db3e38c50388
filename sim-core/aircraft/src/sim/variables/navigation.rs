//! The variables of air data, inertial reference and surveillance. A unit with no output reads 0.

use super::VariableTable;
use crate::catalog::Control;
use crate::systems::adirs::Adiru;
use crate::systems::parts::Side;

pub(super) fn define(table: &mut VariableTable) {
    for unit in Adiru::ALL {
        air_data(table, unit);
        inertial(table, unit);
    }
    for side in Side::BOTH {
        let pilot = side.pick("CAPT", "FO");
        table.number(format!("ADIRS_{pilot}_AIRSPEED_KT"), move |a| {
            a.adirs.displayed_air_data(side).airspeed_kt()
        });
        table.flag(format!("ADIRS_{pilot}_HAS_AIR_DATA"), move |a| {
            a.adirs.displayed_air_data(side).is_valid()
        });
        table.flag(format!("ADIRS_{pilot}_HAS_ATTITUDE"), move |a| a.adirs.has_attitude(side));
    }
    table.number("STANDBY_AIRSPEED_KT", |a| a.adirs.standby_airspeed_kt());
    table.flag("OVHD_ADIRS_ON_BAT_IS_ILLUMINATED", |a| a.adirs.is_on_battery());
    table.truth("TRUE_STALL_PROTECTION_IS_TRIGGERED", |a| {
        f64::from(a.adirs.is_stall_protection_triggered())
    });
    radios(table);
}

fn air_data(table: &mut VariableTable, unit: Adiru) {
    let n = unit.number();
    let name = |what| format!("ADIRS_ADR_{n}_{what}");
    table.flag(name("IS_VALID"), move |a| a.adirs.is_air_data_valid(unit));
    table.number(name("COMPUTED_AIRSPEED"), move |a| a.adirs.air_data(unit).airspeed_kt());
    table.number(name("ALTITUDE"), move |a| a.adirs.air_data(unit).altitude_ft());
    table.number(name("ANGLE_OF_ATTACK"), move |a| a.adirs.air_data(unit).angle_of_attack_deg());
    table.flag(name("PITOT_IS_HEATED"), move |a| a.adirs.air_data(unit).is_pitot_heated());
    table.flag(format!("OVHD_ADIRS_ADR_{n}_PB_HAS_FAULT"), move |a| {
        a.controls.is_on(unit.air_data_button()) && a.adirs.air_data(unit).has_fault()
    });
}

fn inertial(table: &mut VariableTable, unit: Adiru) {
    let n = unit.number();
    let name = |what| format!("ADIRS_IR_{n}_{what}");
    table.flag(name("IS_VALID"), move |a| a.adirs.is_inertial_valid(unit));
    table.flag(name("IS_ALIGNED"), move |a| a.adirs.inertial(unit).is_aligned());
    table.number(name("ALIGNMENT_LEFT_S"), move |a| a.adirs.inertial(unit).alignment_left_s());
    table.flag(format!("OVHD_ADIRS_IR_{n}_PB_HAS_FAULT"), move |a| {
        a.controls.is_on(unit.inertial_button()) && a.adirs.inertial(unit).has_fault()
    });
}

fn radios(table: &mut VariableTable) {
    for side in Side::BOTH {
        table.flag(format!("NAV_RADIO_ALTIMETER_{}_IS_WORKING", side.number()), move |a| {
            a.adirs.radios.altimeters[side].is_working()
        });
    }
    table.flag("NAV_TRANSPONDER_IS_REPLYING", |a| a.adirs.radios.is_replying());
    table.flag("NAV_TCAS_IS_AVAILABLE", |a| a.adirs.radios.tcas.is_working());
    table.flag("NAV_GPWS_IS_AVAILABLE", |a| a.adirs.radios.gpws.is_working());
    table.flag("OVHD_GPWS_SYS_PB_HAS_FAULT", |a| {
        a.controls.is_on(Control::GPWS_SYS) && a.adirs.radios.gpws.has_fault()
    });
}
