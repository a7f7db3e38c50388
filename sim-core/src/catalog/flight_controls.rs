//! The controls, failures and alerts of the flight controls.

use super::ControlKind::{Lever, Pushbutton, Switch};
use super::alert::{derived, flagged};
use super::control::OFF_ON;
use super::failure::failure;

catalog! {
    group: FlightControls;

    controls {
        ELAC_1 = Pushbutton.named("elac_1", "ELAC 1", OFF_ON)
            .does("Elevator and aileron computer 1. OFF then ON resets it.")
            .lvar("ELAC_1_PUSHBUTTON_PRESSED").parked(1.0)
            .lights(&[("FAULT", "ELAC_1_FAULT_LIGHT_ON")]);
        ELAC_2 = Pushbutton.named("elac_2", "ELAC 2", OFF_ON)
            .does("Elevator and aileron computer 2. OFF then ON resets it.")
            .lvar("ELAC_2_PUSHBUTTON_PRESSED").parked(1.0)
            .lights(&[("FAULT", "ELAC_2_FAULT_LIGHT_ON")]);
        SEC_1 = Pushbutton.named("sec_1", "SEC 1", OFF_ON)
            .does("Spoiler and elevator computer 1. OFF then ON resets it.")
            .lvar("SEC_1_PUSHBUTTON_PRESSED").parked(1.0)
            .lights(&[("FAULT", "SEC_1_FAULT_LIGHT_ON")]);
        SEC_2 = Pushbutton.named("sec_2", "SEC 2", OFF_ON)
            .does("Spoiler and elevator computer 2. OFF then ON resets it.")
            .lvar("SEC_2_PUSHBUTTON_PRESSED").parked(1.0)
            .lights(&[("FAULT", "SEC_2_FAULT_LIGHT_ON")]);
        SEC_3 = Pushbutton.named("sec_3", "SEC 3", OFF_ON)
            .does("Spoiler and elevator computer 3. OFF then ON resets it.")
            .lvar("SEC_3_PUSHBUTTON_PRESSED").parked(1.0)
            .lights(&[("FAULT", "SEC_3_FAULT_LIGHT_ON")]);
        FAC_1 = Pushbutton.named("fac_1", "FAC 1", OFF_ON)
            .does("Yaw damper and rudder limit computer 1. OFF then ON resets it.")
            .lvar("FAC_1_PUSHBUTTON_PRESSED").parked(1.0)
            .lights(&[("FAULT", "FAC_1_FAULT_LIGHT_ON")]);
        FAC_2 = Pushbutton.named("fac_2", "FAC 2", OFF_ON)
            .does("Yaw damper and rudder limit computer 2. OFF then ON resets it.")
            .lvar("FAC_2_PUSHBUTTON_PRESSED").parked(1.0)
            .lights(&[("FAULT", "FAC_2_FAULT_LIGHT_ON")]);
        FLAPS_LEVER = Lever.named("flaps_lever", "FLAPS", &[(0.0, "0"), (1.0, "1"), (2.0, "2"), (3.0, "3"), (4.0, "FULL")])
            .does("Slats and flaps. Limits 230, 200, 185 and 177 kt.")
            .lvar("FLAPS_HANDLE_INDEX");
        SPEED_BRAKE = Lever.named("speed_brake", "SPD BRK", &[(0.0, "RET"), (0.5, "HALF"), (1.0, "FULL")])
            .does("Raises spoilers 2 to 4 for drag.")
            .lvar("SPOILERS_HANDLE_POSITION").travel(0.0, 1.0, "of full");
        GROUND_SPOILERS = Switch.named("ground_spoilers", "GND SPLRS", &[(0.0, "DISARM"), (1.0, "ARM")])
            .does("Arms the spoilers for touchdown.")
            .lvar("SPOILERS_ARMED").housekeeping();
    }

    failures {
    }

    alerts {
    }
}
