//! The variables of smoke detection and ventilation.

use super::VariableTable;
use crate::systems::parts::Side;
use crate::systems::smoke::Hold;

pub(super) fn define(table: &mut VariableTable) {
    for hold in Hold::BOTH {
        let name = hold.pick("FWD", "AFT");
        table.flag(format!("SMOKE_CARGO_{name}_DETECTED"), move |a| {
            a.smoke.cargo.is_smoke_detected(hold)
        });
        table.flag(format!("VENT_CARGO_{name}_ISOLATION_VALVE_OPEN"), move |a| {
            a.smoke.cargo.is_ventilated(hold)
        });
        table.truth(format!("TRUE_CARGO_{name}_IS_BURNING"), move |a| {
            f64::from(a.smoke.cargo.is_burning(hold))
        });
    }
    table.flag("SMOKE_CARGO_BOTTLE_IS_DISCHARGED", |a| a.smoke.cargo.is_bottle_discharged());
    table.flag("SMOKE_LAVATORY_DETECTED", |a| a.smoke.is_lavatory_smoke_detected());
    table.flag("SMOKE_AVIONICS_DETECTED", |a| a.smoke.is_avionics_smoke_detected());
    table.flag("SMOKE_DETECTION_IS_WORKING", |a| a.smoke.is_detection_working());
    table.truth("TRUE_LAVATORY_IS_BURNING", |a| f64::from(a.smoke.is_lavatory_burning()));
    table.truth("TRUE_AVIONICS_ARE_SMOKING", |a| f64::from(a.smoke.is_avionics_smoking()));
    table.truth("TRUE_SMOKE_IS_ENTERING_CABIN", |a| f64::from(a.smoke.is_smoke_entering_cabin()));
    ventilation(table);
}

fn ventilation(table: &mut VariableTable) {
    // Avionics smoke lights both FAULT legends.
    table.flag("OVHD_VENT_BLOWER_PB_HAS_FAULT", |a| {
        a.smoke.ventilation.blower.has_fault() || a.smoke.is_avionics_smoke_detected()
    });
    table.flag("OVHD_VENT_EXTRACT_PB_HAS_FAULT", |a| {
        a.smoke.ventilation.extract.has_fault() || a.smoke.is_avionics_smoke_detected()
    });
    table.flag("VENT_BLOWER_IS_RUNNING", |a| a.smoke.ventilation.blower.is_running());
    table.flag("VENT_EXTRACT_IS_RUNNING", |a| a.smoke.ventilation.extract.is_running());
    table.flag("VENT_INLET_VALVE_OPEN", |a| a.smoke.ventilation.is_inlet_open());
    table.number("VENT_EXTRACT_VALVE_OPEN_PERCENTAGE", |a| {
        a.smoke.ventilation.extract_valve_opening() * 100.0
    });
    for side in Side::BOTH {
        table.flag(format!("VENT_CABIN_FAN_{}_IS_RUNNING", side.number()), move |a| {
            a.smoke.ventilation.cabin_fans[side].is_running()
        });
    }
    table.truth("TRUE_AVIONICS_ARE_COOLED", |a| {
        f64::from(a.smoke.ventilation.are_avionics_cooled())
    });
}
