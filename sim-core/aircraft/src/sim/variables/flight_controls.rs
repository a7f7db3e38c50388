//! The variables of the flight controls.

use super::VariableTable;
use crate::systems::Aircraft;
use crate::systems::flight_controls::{Computer, HighLiftDrive};
use crate::systems::parts::Side;

pub(super) fn define(table: &mut VariableTable) {
    for computer in Computer::ALL {
        let name = computer.name().replace(' ', "_");
        table.flag(format!("{name}_HEALTHY"), move |a| {
            a.flight_controls.computers.is_working(computer)
        });
        table.flag(format!("{name}_FAULT_LIGHT_ON"), move |a| {
            a.flight_controls.computers.is_fault_light_on(computer)
        });
    }
    for (n, elac) in [(1, Computer::Elac1), (2, Computer::Elac2)] {
        table.flag(format!("ELAC_{n}_DIGITAL_OP_VALIDATED"), move |a| {
            a.flight_controls.computers.is_working(elac)
        });
    }
    table.number("FCTL_LAW", |a| f64::from(a.flight_controls.law() as u8));
    table.flag("FCTL_AUTOPILOT_IS_AVAILABLE", |a| a.flight_controls.is_autopilot_available());
    define_surfaces(table);
    define_spoilers(table);
    table.number("FLAPS_CONF_INDEX", |a| {
        f64::from(a.flight_controls.high_lift.configuration() as u8)
    });
    define_drive(table, "SLATS", |a| &a.flight_controls.high_lift.slats);
    define_drive(table, "FLAPS", |a| &a.flight_controls.high_lift.flaps);
}

fn define_surfaces(table: &mut VariableTable) {
    for side in Side::BOTH {
        let (wing, n) = (side.pick("LEFT", "RIGHT"), side.number());
        table.flag(format!("FCTL_{wing}_AILERON_IS_AVAILABLE"), move |a| {
            a.flight_controls.surfaces.ailerons[side]
        });
        table.flag(format!("FCTL_{wing}_ELEVATOR_IS_AVAILABLE"), move |a| {
            a.flight_controls.surfaces.elevators[side]
        });
        table.flag(format!("FCTL_YAW_DAMPER_{n}_IS_AVAILABLE"), move |a| {
            a.flight_controls.rudder.yaw_dampers[side]
        });
        table.flag(format!("FCTL_RUDDER_LIMITER_{n}_IS_AVAILABLE"), move |a| {
            a.flight_controls.rudder.limiters[side]
        });
    }
    table.flag("FCTL_STABILIZER_IS_AVAILABLE", |a| a.flight_controls.surfaces.stabilizer);
    table.flag("FCTL_RUDDER_IS_AVAILABLE", |a| a.flight_controls.rudder.is_available);
    table.number("FCTL_RUDDER_TRAVEL_LIMIT_DEG", |a| a.rudder_travel.limit_deg);
}

fn define_spoilers(table: &mut VariableTable) {
    for pair in 0..5 {
        let n = pair + 1;
        table.flag(format!("FCTL_SPOILER_{n}_IS_AVAILABLE"), move |a| {
            a.flight_controls.spoilers.available()[pair]
        });
        table.number(format!("FCTL_SPOILER_{n}_DEFLECTION"), move |a| {
            a.flight_controls.spoilers.deflections()[pair]
        });
    }
    table.flag("FCTL_SPEED_BRAKE_IS_AVAILABLE", |a| {
        a.flight_controls.spoilers.is_speed_brake_available()
    });
    table.flag("FCTL_GROUND_SPOILERS_ARE_OUT", |a| {
        a.flight_controls.spoilers.are_ground_spoilers_out()
    });
}

fn define_drive(table: &mut VariableTable, name: &str, drive: fn(&Aircraft) -> &HighLiftDrive) {
    for wing in ["LEFT", "RIGHT"] {
        table.number(format!("{wing}_{name}_ANGLE"), move |a| drive(a).angle_deg());
    }
    table.flag(format!("{name}_ARE_AVAILABLE"), move |a| drive(a).is_available());
    table.flag(format!("{name}_ARE_MOVING"), move |a| drive(a).is_moving());
    table.flag(format!("{name}_ARE_SLOW"), move |a| drive(a).is_slow());
    table.flag(format!("{name}_ARE_LOCKED"), move |a| drive(a).is_locked());
}
