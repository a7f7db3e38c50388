//! The variables of engine and APU fire protection.

use super::VariableTable;
use crate::systems::Aircraft;
use crate::systems::fire::FireZone;
use crate::systems::parts::Side;

pub(super) fn define(table: &mut VariableTable) {
    define_zone(table, "ENG1", 2, |aircraft| &aircraft.fire.engines[Side::Left]);
    define_zone(table, "ENG2", 2, |aircraft| &aircraft.fire.engines[Side::Right]);
    define_zone(table, "APU", 1, |aircraft| &aircraft.fire.apu);
}

fn define_zone(
    table: &mut VariableTable,
    name: &str,
    bottles: usize,
    zone: fn(&Aircraft) -> &FireZone,
) {
    table.flag(format!("FIRE_DETECTED_{name}"), move |aircraft| {
        zone(aircraft).detection.is_fire_detected()
    });
    table.flag(format!("FIRE_DETECTION_IS_AVAILABLE_{name}"), move |aircraft| {
        zone(aircraft).detection.is_available
    });
    for (index, letter) in ["A", "B"].into_iter().enumerate() {
        table.flag(format!("FIRE_{name}_LOOP_{letter}_HAS_FAULT"), move |aircraft| {
            zone(aircraft).detection.has_loop_fault[index]
        });
    }
    for index in 0..bottles {
        let agent = format!("FIRE_{name}_AGENT{}", index + 1);
        table
            .flag(format!("{agent}_SQUIB"), move |aircraft| zone(aircraft).bottles[index].is_armed);
        table.flag(format!("{agent}_Discharge"), move |aircraft| {
            zone(aircraft).bottles[index].is_discharged
        });
    }
    table.truth(format!("TRUE_FIRE_{name}"), move |aircraft| f64::from(zone(aircraft).is_burning));
}
