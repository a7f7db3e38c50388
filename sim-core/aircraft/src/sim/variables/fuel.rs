//! The variables of the fuel system.

use super::VariableTable;
use crate::catalog::Control;
use crate::catalog::Position::Auto;
use crate::systems::fuel::{KG_PER_US_GALLON, PumpId, Tank};
use crate::systems::parts::Side;

pub(super) fn define(table: &mut VariableTable) {
    define_quantities(table);
    define_truths(table);
    for side in Side::BOTH {
        define_wing(table, side);
    }
    for id in PumpId::ALL {
        let tank = match id.tank() {
            Tank::Inner(side) | Tank::Outer(side) => side.pick("LEFT", "RIGHT"),
            Tank::Centre => "CENTER",
        };
        let pump = format!("FUEL_{tank}_PUMP_{}", id.number());
        table.flag(format!("{pump}_IS_RUNNING"), move |a| a.fuel.pump(id).is_delivering);
        table.flag(format!("OVHD_{pump}_PB_HAS_FAULT"), move |a| a.fuel.pump(id).has_low_pressure);
    }
    table.flag("OVHD_FUEL_MODE_SEL_PB_HAS_FAULT", |a| {
        a.controls.is_at(Control::FUEL_MODE_SEL, Auto) && a.fuel.tanks.is_feed_out_of_sequence()
    });
    table.flag("FUEL_XFEED_VALVE_IS_OPEN", |a| a.fuel.crossfeed.is_open());
    table.number("FUEL_XFEED_VALVE_POSITION", |a| a.fuel.crossfeed.position());
    table.number("FUEL_APU_LP_VALVE_POSITION", |a| a.fuel.apu_feed.valve.position());
    table.flag("FUEL_APU_PUMP_IS_RUNNING", |a| a.fuel.apu_feed.is_pump_running);
    table.number("FUEL_TIME_ABOVE_FL300_MIN", |a| a.fuel.aeration.above_fl300.seconds() / 60.0);
}

fn define_quantities(table: &mut VariableTable) {
    table.number("TOTAL_FUEL_QUANTITY", |a| a.fuel.on_board_kg());
    table.number("TOTAL_FUEL_VOLUME", |a| a.fuel.on_board_kg() / KG_PER_US_GALLON);
    table.number("FUEL_CENTER_KG", |a| a.fuel.tanks.kg(Tank::Centre));
    table.number("FUEL_IMBALANCE_KG", |a| a.fuel.tanks.imbalance_kg());
    table.number("FUEL_DEPARTURE_KG", |a| a.fuel.ledger.departure_kg);
    table.number("FUEL_USED_APU_KG", |a| a.fuel.ledger.used_by_apu_kg);
    table.number("FUEL_USED_TOTAL_KG", |a| a.fuel.ledger.used_kg());
}

fn define_wing(table: &mut VariableTable, side: Side) {
    let (wing, number) = (side.pick("FUEL_LEFT", "FUEL_RIGHT"), side.number());
    table.number(format!("{wing}_KG"), move |a| a.fuel.tanks.wing_kg(side));
    table.number(format!("{wing}_INNER_KG"), move |a| a.fuel.tanks.kg(Tank::Inner(side)));
    table.number(format!("{wing}_OUTER_KG"), move |a| a.fuel.tanks.kg(Tank::Outer(side)));
    table.number(format!("{wing}_INNER_TEMPERATURE"), |a| a.fuel.tanks.inner_temperature_c);
    table.number(format!("{wing}_OUTER_TEMPERATURE"), |a| a.fuel.tanks.outer_temperature_c);
    table.number(format!("{wing}_TRANSFER_VALVE_POSITION"), move |a| {
        a.fuel.tanks.transfer_valves[side].position()
    });
    table.number(format!("FUEL_USED:{number}"), move |a| a.fuel.ledger.used_by_engine_kg[side]);
    table.number(format!("FUEL_ENG_{number}_LP_VALVE_POSITION"), move |a| {
        a.fuel.lines[side].lp_valve.position()
    });
    table.truth(format!("TRUE_FUEL_IS_ABOVE_GRAVITY_CEILING:{number}"), move |a| {
        f64::from(a.fuel.lines[side].suction.is_above_ceiling())
    });
}

/// Loaded always equals on board plus burnt plus leaked.
fn define_truths(table: &mut VariableTable) {
    table.truth("TRUE_FUEL_LOADED_KG", |a| a.fuel.ledger.loaded_kg);
    table.truth("TRUE_FUEL_BURNT_KG", |a| a.fuel.ledger.burnt_kg);
    table.truth("TRUE_FUEL_LEAKED_KG", |a| a.fuel.ledger.leaked_kg);
    table.truth("TRUE_FUEL_ON_BOARD_KG", |a| {
        a.fuel.on_board_kg() + a.fuel.lines[Side::Left].held_kg + a.fuel.lines[Side::Right].held_kg
    });
}
