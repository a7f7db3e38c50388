//! The variables of the electrical system.

use std::ops::RangeInclusive;

use super::VariableTable;
use crate::catalog::Control;
use crate::catalog::markings::{
    NORMAL_BATTERY_A, NORMAL_DC_V, NORMAL_LOAD_PERCENT, NORMAL_RECTIFIER_A,
};
use crate::displays::has_lamps;
use crate::systems::Aircraft;
use crate::systems::electrical::{
    Bus, Contactor, Electrical, Generator, NOMINAL_AC_V, NOMINAL_HZ, NORMAL_AC_V, NORMAL_HZ, Source,
};
use crate::systems::parts::Side;

pub(super) fn define(table: &mut VariableTable) {
    network(table);
    for side in Side::BOTH {
        engine_generator(table, side);
        battery(table, side);
    }
    generator(table, "APU_GEN_1", Electrical::apu_generator);
    other_ac_sources(table);
    rectifiers(table);
    lights(table);
}

fn network(table: &mut VariableTable) {
    for bus in Bus::all() {
        table.flag(format!("ELEC_{}_BUS_IS_POWERED", bus.name()), move |a| {
            a.electrical.is_powered(bus)
        });
    }
    for (contactor, number) in Contactor::NUMBERED {
        table.flag(format!("ELEC_CONTACTOR_{number}_IS_CLOSED"), move |a| {
            a.electrical.is_closed(contactor)
        });
    }
    gauge(table, "DC_BAT_BUS_POTENTIAL", NORMAL_DC_V, Electrical::dc_bat_potential_v);
    table.flag("ELEC_GALLEY_IS_SHED", |a| a.electrical.is_galley_shed());
    table.truth("TRUE_ELEC_BUSES_LIVE_WITHOUT_SOURCE", |a| {
        a.electrical.buses_live_without_source() as f64
    });
}

fn engine_generator(table: &mut VariableTable, side: Side) {
    let n = side.number();
    generator(table, &format!("ENG_GEN_{n}"), move |electrical| electrical.generator(side));
    table.number(format!("ELEC_ENG_GEN_{n}_IDG_OIL_OUTLET_TEMPERATURE"), move |a| {
        a.electrical.drive(side).oil_temperature_c()
    });
    table.flag(format!("ELEC_ENG_GEN_{n}_IDG_IS_CONNECTED"), move |a| {
        a.electrical.drive(side).is_connected()
    });
    table.flag(format!("ELEC_ENG_GEN_{n}_IDG_OIL_PRESSURE_IS_LOW"), move |a| {
        a.electrical.drive(side).has_low_oil_pressure()
    });
    table.truth(format!("TRUE_ELEC_IDG_{n}_IS_BURNT_OUT"), move |a| {
        a.electrical.drive(side).is_burnt_out().into()
    });
}

fn generator(
    table: &mut VariableTable,
    name: &str,
    unit: impl Fn(&Electrical) -> &Generator + Copy + Send + Sync + 'static,
) {
    alternating(table, name, move |e| (unit(e).potential_v(), unit(e).frequency_hz()));
    gauge(table, &format!("{name}_LOAD"), NORMAL_LOAD_PERCENT, move |e| unit(e).load_percent());
}

fn other_ac_sources(table: &mut VariableTable) {
    alternating(table, "EXT_PWR", |e| {
        (e.external_power().potential_v(), e.external_power().frequency_hz())
    });
    alternating(table, "EMER_GEN", |e| {
        (e.emergency_generator().potential_v(), e.emergency_generator().frequency_hz())
    });
    alternating(table, "STAT_INV", |e| {
        if e.has_output(Source::StaticInverter) { (NOMINAL_AC_V, NOMINAL_HZ) } else { (0.0, 0.0) }
    });
}

fn rectifiers(table: &mut VariableTable) {
    for (n, rectifier) in
        [(1, Source::Rectifier1), (2, Source::Rectifier2), (3, Source::EssentialRectifier)]
    {
        gauge(table, &format!("TR_{n}_POTENTIAL"), NORMAL_DC_V, move |e| {
            e.rectifier_potential_v(rectifier)
        });
        gauge(table, &format!("TR_{n}_CURRENT"), NORMAL_RECTIFIER_A, move |e| {
            e.rectifier_current_a(rectifier)
        });
    }
}

fn battery(table: &mut VariableTable, side: Side) {
    let n = side.number();
    gauge(table, &format!("BAT_{n}_POTENTIAL"), NORMAL_DC_V, move |e| {
        e.battery(side).potential_v()
    });
    gauge(table, &format!("BAT_{n}_CURRENT"), NORMAL_BATTERY_A, move |e| {
        e.battery(side).current_a()
    });
    table.flag(format!("ELEC_CONTACTOR_6PB{n}_SHOW_ARROW_WHEN_CLOSED"), move |a| {
        a.electrical.charge_limiter(side).shows_arrow()
    });
    table.truth(format!("TRUE_ELEC_BAT_{n}_CHARGE_AH"), move |a| {
        a.electrical.battery(side).charge_ah()
    });
}

fn lights(table: &mut VariableTable) {
    for side in Side::BOTH {
        let n = side.number();
        fault_light(table, &format!("ELEC_ENG_GEN_{n}_PB"), move |a| {
            a.is_generator_fault_lit(side)
        });
        fault_light(table, &format!("ELEC_BAT_{n}_PB"), move |a| {
            a.electrical.charge_limiter(side).has_seen_runaway()
        });
        fault_light(table, &format!("ELEC_IDG_{n}_PB"), move |a| {
            a.electrical.drive(side).has_low_oil_pressure()
                || a.electrical.drive(side).is_overheated()
        });
    }
    fault_light(table, "ELEC_APU_GEN_PB", Aircraft::is_apu_generator_fault_lit);
    fault_light(table, "ELEC_AC_ESS_FEED_PB", |a| !a.electrical.is_powered(Bus::AcEss));
    fault_light(table, "ELEC_GALY_AND_CAB_PB", |a| a.electrical.is_any_generator_overloaded());
    fault_light(table, "EMER_ELEC_RAT_AND_EMER_GEN", Aircraft::is_emergency_generator_fault_lit);
    table.flag("OVHD_ELEC_EXT_PWR_PB_IS_AVAILABLE", |a| {
        a.electrical.external_power().is_available() && !a.controls.is_on(Control::EXT_PWR)
    });
}

/// A FAULT light needs a live bus, so a cockpit with no power shows none.
fn fault_light(
    table: &mut VariableTable,
    name: &str,
    is_lit: impl Fn(&Aircraft) -> bool + Send + Sync + 'static,
) {
    table.flag(format!("OVHD_{name}_HAS_FAULT"), move |a| has_lamps(a) && is_lit(a));
}

/// The volts and hertz of an AC source.
fn alternating(
    table: &mut VariableTable,
    name: &str,
    output: impl Fn(&Electrical) -> (f64, f64) + Copy + Send + Sync + 'static,
) {
    gauge(table, &format!("{name}_POTENTIAL"), NORMAL_AC_V, move |e| output(e).0);
    gauge(table, &format!("{name}_FREQUENCY"), NORMAL_HZ, move |e| output(e).1);
}

/// Defines a reading, and a `_NORMAL` flag that says whether it is in its normal range.
fn gauge(
    table: &mut VariableTable,
    name: &str,
    normal: RangeInclusive<f64>,
    read: impl Fn(&Electrical) -> f64 + Copy + Send + Sync + 'static,
) {
    table.number(format!("ELEC_{name}"), move |a| read(&a.electrical));
    table.flag(format!("ELEC_{name}_NORMAL"), move |a| normal.contains(&read(&a.electrical)));
}
