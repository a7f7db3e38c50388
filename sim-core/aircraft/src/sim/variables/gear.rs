//! The variables of the gear and brakes.

use super::VariableTable;
use crate::catalog::Control;
use crate::systems::brakes::BrakingMode;
use crate::systems::gear::Leg;
use crate::systems::parts::Side;

pub(super) fn define(table: &mut VariableTable) {
    for (leg, place, name) in
        [(Leg::Nose, "CENTER", "NOSE"), (Leg::Left, "LEFT", "LEFT"), (Leg::Right, "RIGHT", "RIGHT")]
    {
        table.number(format!("GEAR_{place}_POSITION"), move |a| 100.0 * a.gear.position(leg));
        table.number(format!("GEAR_DOOR_{place}_POSITION"), |a| 100.0 * a.gear.door_position());
        for side in Side::BOTH {
            define_lgciu_signals(table, side, leg, name);
        }
    }
    for side in Side::BOTH {
        table.flag(format!("LGCIU_{}_HEALTHY", side.number()), move |a| {
            a.gear.is_lgciu_working(side)
        });
    }
    table.flag("GEAR_IS_DOWN_AND_LOCKED", |a| a.gear.is_down_and_locked());
    table.flag("GEAR_IS_UP_AND_LOCKED", |a| a.gear.is_up_and_locked());
    table.number("GRAVITYGEAR_ROTATE_PCT", |a| 100.0 * a.gear.crank_turns());
    table.truth("TRUE_GEAR_SAFETY_VALVE_IS_OPEN", |a| f64::from(a.gear.is_safety_valve_open()));
    define_braking(table);
    define_wheels(table);
}

/// A computer that is not working reports nothing.
fn define_lgciu_signals(table: &mut VariableTable, side: Side, leg: Leg, leg_name: &str) {
    let name = |signal: &str| format!("LGCIU_{}_{leg_name}_GEAR_{signal}", side.number());
    table.flag(name("DOWNLOCKED"), move |a| {
        a.gear.is_lgciu_working(side) && a.gear.is_downlocked(leg)
    });
    table.flag(name("UNLOCKED"), move |a| {
        let is_as_selected = if a.gear.is_selected_down() {
            a.gear.is_downlocked(leg)
        } else {
            a.gear.is_uplocked(leg)
        };
        a.gear.is_lgciu_working(side) && !is_as_selected
    });
    table.flag(name("COMPRESSED"), move |a| {
        a.gear.is_lgciu_working(side) && a.gear.is_downlocked(leg) && !a.flight.is_airborne()
    });
}

fn define_braking(table: &mut VariableTable) {
    for wheel in ["LEFT", "RIGHT"] {
        table.number(format!("HYD_BRAKE_NORM_{wheel}_PRESS"), |a| a.brakes.draw().normal_psi);
        table.number(format!("HYD_BRAKE_ALTN_{wheel}_PRESS"), |a| a.brakes.draw().alternate_psi);
    }
    table.number("HYD_BRAKE_ALTN_ACC_PRESS", |a| a.hydraulic.brake_accumulator_psi());
    for (name, mode) in [
        ("BRAKE_MODE_IS_NORMAL", BrakingMode::Normal),
        ("BRAKE_MODE_IS_ALTERNATE", BrakingMode::Alternate),
        ("BRAKE_MODE_IS_ACCUMULATOR", BrakingMode::Accumulator),
    ] {
        table.flag(name, move |a| a.brakes.mode() == mode);
    }
    table.flag("BRAKE_ANTI_SKID_IS_AVAILABLE", |a| a.brakes.has_anti_skid());
    table.flag("NOSE_WHEEL_STEERING_IS_AVAILABLE", |a| a.brakes.has_steering());
    table.number("AUTOBRAKES_ARMED_MODE", |a| {
        Control::AUTOBRAKE.value_of(a.brakes.autobrake.armed_mode())
    });
    table.flag("AUTOBRAKES_ARE_AVAILABLE", |a| a.brakes.autobrake.is_available());
    table.flag("AUTOBRAKES_ACTIVE", |a| a.brakes.autobrake.is_braking());
    table.flag("AUTOBRAKES_DECEL_LIGHT", |a| {
        a.brakes.autobrake.is_braking() && a.brakes.deceleration_m_s2() > 0.0
    });
}

fn define_wheels(table: &mut VariableTable) {
    for wheel in 0..4 {
        table.number(format!("BRAKE_TEMPERATURE_{}", wheel + 1), move |a| {
            a.brakes.wheels.temperatures_c()[wheel]
        });
    }
    table.flag("BRAKES_HOT", |a| a.brakes.wheels.are_hot());
    table.flag("BRAKE_FAN_RUNNING", |a| a.brakes.wheels.are_fans_running());
    table.truth("TRUE_TYRES_HAVE_BURST", |a| f64::from(a.brakes.wheels.have_burst_tyres()));
}
