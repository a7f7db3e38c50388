//! The variables of bleed air, air conditioning and anti-ice.

use super::VariableTable;
use crate::catalog::Control;
use crate::systems::bleed::{LeakZone, Zone};
use crate::systems::parts::Side;

pub(super) fn define(table: &mut VariableTable) {
    for side in Side::BOTH {
        engine_bleed(table, side);
        pack(table, side);
        anti_ice(table, side);
    }
    ducts(table);
    zones(table);
    table.flag("PNEU_WING_ANTI_ICE_SYSTEM_ON", |a| {
        a.bleed.anti_ice.wings.0.iter().any(|wing| wing.is_open())
    });
    table.flag("PNEU_WING_ANTI_ICE_HAS_FAULT", |a| a.bleed.anti_ice.has_wing_fault());
}

fn engine_bleed(table: &mut VariableTable, side: Side) {
    let n = side.number();
    let name = |what| format!("PNEU_ENG_{n}_{what}");
    table.flag(name("PR_VALVE_OPEN"), move |a| a.bleed.is_engine_supplying(side));
    table.flag(name("HP_VALVE_OPEN"), move |a| a.bleed.engines[side].is_on_high_stage());
    table.number(name("REGULATED_TRANSDUCER_PRESSURE"), move |a| a.bleed.duct_pressure_psi(side));
    table.number(name("BLEED_TEMPERATURE_SENSOR_TEMPERATURE"), move |a| {
        a.bleed.engines[side].temperature_c()
    });
    table.flag(name("OVERHEAT"), move |a| a.bleed.engines[side].has_overheated());
    table.flag(name("OVERPRESSURE"), move |a| a.bleed.engines[side].has_overpressure());
    table.flag(name("LOW_TEMPERATURE"), move |a| a.bleed.engines[side].is_too_cold());
    table.flag(name("LEAK_DETECTED"), move |a| a.bleed.leaks.is_detected(LeakZone::Pylon(side)));
    table.flag(format!("PNEU_{}_WING_LEAK_DETECTED", side.pick("LEFT", "RIGHT")), move |a| {
        a.bleed.leaks.is_detected(LeakZone::Wing(side))
    });
    table.flag(format!("PNEU_BMC_{n}_IS_WORKING"), move |a| a.bleed.is_monitor_working(side));
    let button = side.pick(Control::ENG_1_BLEED, Control::ENG_2_BLEED);
    table.flag(format!("OVHD_PNEU_ENG_{n}_BLEED_PB_HAS_FAULT"), move |a| {
        a.controls.is_on(button) && a.bleed.engines[side].has_fault()
    });
}

fn ducts(table: &mut VariableTable) {
    table.flag("PNEU_XBLEED_VALVE_FULLY_OPEN", |a| a.bleed.ducts.crossbleed().is_open());
    table.flag("PNEU_XBLEED_VALVE_FULLY_CLOSED", |a| a.bleed.ducts.crossbleed().is_shut());
    table.flag("APU_BLEED_AIR_VALVE_OPEN", |a| a.bleed.is_apu_valve_open());
    table.flag("OVHD_PNEU_APU_BLEED_PB_HAS_FAULT", |a| {
        a.controls.is_on(Control::APU_BLEED) && a.bleed.leaks.is_detected(LeakZone::Apu)
    });
    table.truth("TRUE_HOT_AIR_IS_ESCAPING", |a| f64::from(a.bleed.leaks.is_hot_air_escaping()));
}

fn pack(table: &mut VariableTable, side: Side) {
    let n = side.number();
    table.flag(format!("COND_PACK_FLOW_VALVE_{n}_IS_OPEN"), move |a| {
        a.bleed.packs[side].is_running()
    });
    table.number(format!("COND_PACK_FLOW_{n}"), move |a| a.bleed.packs[side].flow_ratio() * 100.0);
    table.number(format!("COND_PACK_{n}_COMPRESSOR_TEMPERATURE"), move |a| {
        a.bleed.packs[side].compressor_c()
    });
    table.number(format!("COND_PACK_{n}_OUTLET_TEMPERATURE"), move |a| {
        a.bleed.packs[side].outlet_c()
    });
    table.flag(format!("OVHD_COND_PACK_{n}_PB_HAS_FAULT"), move |a| {
        a.bleed.packs[side].is_fault_lit()
    });
}

fn zones(table: &mut VariableTable) {
    for (zone, name) in Zone::ALL.into_iter().zip(["CKPT", "FWD", "AFT"]) {
        table.number(format!("COND_{name}_TEMP"), move |a| a.bleed.zones.air_c(zone));
        table.number(format!("COND_{name}_DUCT_TEMP"), move |a| a.bleed.zones.duct_c(zone));
        table.number(format!("COND_{name}_TRIM_AIR_VALVE_POSITION"), move |a| {
            a.bleed.zones.trim_opening(zone) * 100.0
        });
    }
    table.flag("COND_HOT_AIR_VALVE_IS_OPEN", |a| !a.bleed.zones.hot_air_valve().is_shut());
    table.flag("OVHD_COND_HOT_AIR_PB_HAS_FAULT", |a| a.bleed.zones.is_fault_lit());
    table.flag("COND_RAM_AIR_VALVE_IS_OPEN", |a| a.pressurization.is_ram_air_inlet_open());
}

fn anti_ice(table: &mut VariableTable, side: Side) {
    let n = side.number();
    table.flag(format!("PNEU_WING_ANTI_ICE_{n}_VALVE_OPEN"), move |a| {
        a.bleed.anti_ice.wings[side].is_open()
    });
    table.flag(format!("PNEU_ENG_{n}_ANTI_ICE_VALVE_OPEN"), move |a| {
        a.bleed.anti_ice.engines[side].is_open()
    });
    table.flag(format!("OVHD_ANTI_ICE_ENG_{n}_PB_HAS_FAULT"), move |a| {
        a.bleed.anti_ice.engines[side].has_fault()
    });
}
