//! The variables of the hydraulic circuits.

use super::VariableTable;
use crate::catalog::Control;
use crate::catalog::Position::Auto;
use crate::systems::Aircraft;
use crate::systems::hydraulic::{Circuit, Pump};
use crate::systems::parts::Side;

/// From FlyByWire.
const ELECTRIC_PUMP_RPM: f64 = 7600.0;

pub(super) fn define(table: &mut VariableTable) {
    for circuit in Circuit::ALL {
        define_circuit(table, circuit);
        define_reservoir(table, circuit);
    }
    for side in Side::BOTH {
        define_engine_pump(table, side);
    }
    for circuit in [Circuit::Blue, Circuit::Yellow] {
        define_electric_pump(table, circuit);
    }
    define_ptu(table);
    table.number("RAT_STOW_POSITION", |a| a.hydraulic.rat.position());
    table.number("RAT_RPM", |a| a.hydraulic.rat.rpm());
}

fn define_circuit(table: &mut VariableTable, circuit: Circuit) {
    let c = circuit.name();
    table.number(format!("HYD_{c}_SYSTEM_1_SECTION_PRESSURE"), move |a| {
        a.hydraulic.pressure_psi(circuit)
    });
    table.flag(format!("HYD_{c}_SYSTEM_1_SECTION_PRESSURE_SWITCH"), move |a| {
        a.hydraulic.is_pressurized(circuit)
    });
    table.number(format!("HYD_{c}_PUMP_1_SECTION_PRESSURE"), move |a| {
        main_pump(a, circuit).map_or(0.0, Pump::outlet_psi)
    });
    table.flag(format!("HYD_{c}_PUMP_1_SECTION_PRESSURE_SWITCH"), move |a| {
        main_pump(a, circuit).is_some_and(Pump::is_outlet_pressurized)
    });
    table.truth(format!("TRUE_HYD_{c}_PUMP_1_IS_BURNT_OUT"), move |a| {
        f64::from(main_pump(a, circuit).is_some_and(Pump::is_burnt_out))
    });
    table.truth(format!("TRUE_HYD_{c}_FLUID_GAL"), move |a| a.hydraulic.fluid_gal(circuit));
    table.truth(format!("TRUE_HYD_{c}_FLUID_LOST_GAL"), move |a| {
        a.hydraulic.reservoir(circuit).lost_gal()
    });
    table.truth(format!("TRUE_HYD_{c}_FLUID_TEMPERATURE_C"), move |a| {
        a.hydraulic.reservoir(circuit).temperature_c()
    });
}

/// The pump that feeds a circuit in normal flight.
fn main_pump(aircraft: &Aircraft, circuit: Circuit) -> Option<&Pump> {
    let engine_pump = circuit.engine().map(|side| aircraft.hydraulic.engine_pump(side));
    engine_pump.or(aircraft.hydraulic.electric_pump(circuit))
}

fn define_reservoir(table: &mut VariableTable, circuit: Circuit) {
    let name = |suffix: &str| format!("HYD_{}_RESERVOIR_{suffix}", circuit.name());
    table.number(name("LEVEL"), move |a| a.hydraulic.reservoir(circuit).level_gal());
    table.flag(name("LEVEL_IS_LOW"), move |a| a.hydraulic.reservoir(circuit).is_level_low());
    table.number(name("AIR_PRESSURE"), move |a| a.hydraulic.reservoir(circuit).air_psi());
    table.flag(name("AIR_PRESSURE_IS_LOW"), move |a| {
        a.hydraulic.reservoir(circuit).is_air_pressure_low()
    });
    table.flag(name("OVHT"), move |a| a.hydraulic.reservoir(circuit).is_overheated());
}

fn define_engine_pump(table: &mut VariableTable, side: Side) {
    let (c, n) = (Circuit::of_engine(side).name(), side.number());
    table.flag(format!("HYD_{c}_EDPUMP_ACTIVE"), move |a| {
        a.hydraulic.engine_pump(side).is_commanded()
    });
    table.flag(format!("HYD_{c}_EDPUMP_LOW_PRESS"), move |a| {
        let pump = a.hydraulic.engine_pump(side);
        pump.is_commanded() && !pump.is_outlet_pressurized()
    });
    table.flag(format!("HYD_{c}_PUMP_1_FIRE_VALVE_OPENED"), move |a| {
        a.hydraulic.is_fire_valve_open(side)
    });
    table.flag(format!("OVHD_HYD_ENG_{n}_PUMP_PB_HAS_FAULT"), move |a| {
        a.hydraulic.engine_pump(side).has_fault()
    });
}

fn define_electric_pump(table: &mut VariableTable, circuit: Circuit) {
    let name = |suffix: &str| format!("HYD_{}_EPUMP_{suffix}", circuit.name());
    let pump = move |asks: fn(&Pump) -> bool| {
        move |a: &Aircraft| a.hydraulic.electric_pump(circuit).is_some_and(asks)
    };
    table.flag(name("ACTIVE"), pump(Pump::is_commanded));
    table.flag(name("LOW_PRESS"), pump(Pump::has_low_pressure));
    table.flag(name("OVHT"), pump(Pump::is_overheated));
    table.number(name("RPM"), move |a| ELECTRIC_PUMP_RPM * f64::from(pump(Pump::is_turning)(a)));
    table.number(name("CAVITATION"), move |a| a.hydraulic.reservoir(circuit).cavitation_factor());
    table.flag(format!("OVHD_HYD_EPUMP{}_PB_HAS_FAULT", circuit.letter()), pump(Pump::has_fault));
}

fn define_ptu(table: &mut VariableTable) {
    table.flag("HYD_PTU_VALVE_OPENED", |a| a.hydraulic.ptu.is_valve_open());
    table.number("HYD_PTU_SHAFT_RPM", |a| a.hydraulic.ptu.shaft_rpm());
    table.flag("HYD_PTU_ON_ECAM_MEMO", |a| a.hydraulic.is_ptu_carrying_a_circuit());
    table.flag("HYD_PTU_GREEN_DRIVES_YELLOW", |a| a.hydraulic.ptu.driver() == Some(Circuit::Green));
    table
        .flag("HYD_PTU_YELLOW_DRIVES_GREEN", |a| a.hydraulic.ptu.driver() == Some(Circuit::Yellow));
    table.flag("OVHD_HYD_PTU_PB_HAS_FAULT", |a| {
        let is_selected = a.controls.is_at(Control::HYD_PTU, Auto);
        let lights = |circuit| a.hydraulic.reservoir(circuit).lights_fault(is_selected);
        lights(Circuit::Green) || lights(Circuit::Yellow)
    });
}
