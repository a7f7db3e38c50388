//! The controls, failures and alerts of the flight controls.

use super::ControlKind::{Lever, Pushbutton, Switch};
use super::Position;
use super::alert::flagged;
use super::failure::failure;
use super::position::OFF_ON;

catalog! {
    group: FlightControls;

    controls {
        ELAC_1 = Pushbutton.called("elac_1", "ELAC 1", OFF_ON)
            .does("Elevator and aileron computer 1. OFF then ON resets it.")
            .lvar("ELAC_1_PUSHBUTTON_PRESSED").parked(Position::On)
            .lights(&[("FAULT", "ELAC_1_FAULT_LIGHT_ON")]);
        ELAC_2 = Pushbutton.called("elac_2", "ELAC 2", OFF_ON)
            .does("Elevator and aileron computer 2. OFF then ON resets it.")
            .lvar("ELAC_2_PUSHBUTTON_PRESSED").parked(Position::On)
            .lights(&[("FAULT", "ELAC_2_FAULT_LIGHT_ON")]);
        SEC_1 = Pushbutton.called("sec_1", "SEC 1", OFF_ON)
            .does("Spoiler and elevator computer 1. OFF then ON resets it.")
            .lvar("SEC_1_PUSHBUTTON_PRESSED").parked(Position::On)
            .lights(&[("FAULT", "SEC_1_FAULT_LIGHT_ON")]);
        SEC_2 = Pushbutton.called("sec_2", "SEC 2", OFF_ON)
            .does("Spoiler and elevator computer 2. OFF then ON resets it.")
            .lvar("SEC_2_PUSHBUTTON_PRESSED").parked(Position::On)
            .lights(&[("FAULT", "SEC_2_FAULT_LIGHT_ON")]);
        SEC_3 = Pushbutton.called("sec_3", "SEC 3", OFF_ON)
            .does("Spoiler and elevator computer 3. OFF then ON resets it.")
            .lvar("SEC_3_PUSHBUTTON_PRESSED").parked(Position::On)
            .lights(&[("FAULT", "SEC_3_FAULT_LIGHT_ON")]);
        FAC_1 = Pushbutton.called("fac_1", "FAC 1", OFF_ON)
            .does("Yaw damper and rudder limit computer 1. OFF then ON resets it.")
            .lvar("FAC_1_PUSHBUTTON_PRESSED").parked(Position::On)
            .lights(&[("FAULT", "FAC_1_FAULT_LIGHT_ON")]);
        FAC_2 = Pushbutton.called("fac_2", "FAC 2", OFF_ON)
            .does("Yaw damper and rudder limit computer 2. OFF then ON resets it.")
            .lvar("FAC_2_PUSHBUTTON_PRESSED").parked(Position::On)
            .lights(&[("FAULT", "FAC_2_FAULT_LIGHT_ON")]);
        FLAPS_LEVER = Lever.called("flaps_lever", "FLAPS", positions![Flaps0 = 0.0, Flaps1 = 1.0, Flaps2 = 2.0, Flaps3 = 3.0, Full = 4.0])
            .does("Slats and flaps. Limits 230, 200, 185 and 177 kt.")
            .lvar("FLAPS_HANDLE_INDEX");
        SPEED_BRAKE = Lever.called("speed_brake", "SPD BRK", positions![Ret = 0.0, Half = 0.5, Full = 1.0])
            .does("Raises spoilers 2 to 4 for drag.")
            .lvar("SPOILERS_HANDLE_POSITION").travel(0.0, 1.0, "of full");
        GROUND_SPOILERS = Switch.called("ground_spoilers", "GND SPLRS", positions![Disarm = 0.0, Arm = 1.0])
            .does("Arms the spoilers for touchdown.")
            .lvar("SPOILERS_ARMED").housekeeping();
    }

    failures {
        FCTL_ELAC_1 = failure("fctl.elac.1", 27, "ELAC 1 has a hardware fault.");
        FCTL_ELAC_2 = failure("fctl.elac.2", 27, "ELAC 2 has a hardware fault.");
        FCTL_ELAC_TRANSIENT_1 = failure("fctl.elac_transient.1", 27, "The monitor of ELAC 1 trips.");
        FCTL_ELAC_TRANSIENT_2 = failure("fctl.elac_transient.2", 27, "The monitor of ELAC 2 trips.");
        FCTL_ELAC_RECURRING_1 = failure("fctl.elac_recurring.1", 27, "ELAC 1 has a loose connection.");
        FCTL_ELAC_RECURRING_2 = failure("fctl.elac_recurring.2", 27, "ELAC 2 has a loose connection.");
        FCTL_SEC_1 = failure("fctl.sec.1", 27, "SEC 1 has a hardware fault.");
        FCTL_SEC_2 = failure("fctl.sec.2", 27, "SEC 2 has a hardware fault.");
        FCTL_SEC_3 = failure("fctl.sec.3", 27, "SEC 3 has a hardware fault.");
        FCTL_SEC_TRANSIENT_1 = failure("fctl.sec_transient.1", 27, "The monitor of SEC 1 trips.");
        FCTL_SEC_TRANSIENT_2 = failure("fctl.sec_transient.2", 27, "The monitor of SEC 2 trips.");
        FCTL_SEC_TRANSIENT_3 = failure("fctl.sec_transient.3", 27, "The monitor of SEC 3 trips.");
        FCTL_FAC_1 = failure("fctl.fac.1", 22, "FAC 1 has a hardware fault.");
        FCTL_FAC_2 = failure("fctl.fac.2", 22, "FAC 2 has a hardware fault.");
        FCTL_FAC_TRANSIENT_1 = failure("fctl.fac_transient.1", 22, "The monitor of FAC 1 trips.");
        FCTL_FAC_TRANSIENT_2 = failure("fctl.fac_transient.2", 22, "The monitor of FAC 2 trips.");
        FCTL_RUDDER_LIMITER = failure("fctl.rudder_limiter", 22, "Both rudder travel limiter channels have a hardware fault.");
        FCTL_RUDDER_LIMITER_TRANSIENT = failure("fctl.rudder_limiter_transient", 22, "The monitors of both rudder travel limiter channels trip.");
        FCTL_RUDDER_LIMITER_RECURRING = failure("fctl.rudder_limiter_recurring", 22, "Both rudder travel limiter channels have a loose connection.");
        FCTL_YAW_DAMPER_1 = failure("fctl.yaw_damper.1", 22, "The actuator of yaw damper 1 fails.");
        FCTL_YAW_DAMPER_2 = failure("fctl.yaw_damper.2", 22, "The actuator of yaw damper 2 fails.");
        FCTL_SFCC_1 = failure("fctl.sfcc.1", 27, "Slat and flap computer 1 fails, which halves the speed of both.");
        FCTL_SFCC_2 = failure("fctl.sfcc.2", 27, "Slat and flap computer 2 fails, which halves the speed of both.");
        FCTL_FLAPS = failure("fctl.flaps", 27, "Both flap channels have a hardware fault.");
        FCTL_FLAPS_TRANSIENT = failure("fctl.flaps_transient", 27, "Both flap channels misread the lever.");
        FCTL_FLAPS_LOCKED = failure("fctl.flaps_locked", 27, "The wing tip brakes lock the flaps where they are.");
        FCTL_SLATS = failure("fctl.slats", 27, "Both slat channels have a hardware fault.");
        FCTL_SLATS_TRANSIENT = failure("fctl.slats_transient", 27, "Both slat channels misread the lever.");
        FCTL_SLATS_LOCKED = failure("fctl.slats_locked", 27, "The wing tip brakes lock the slats where they are.");
        FCTL_ELEVATOR_LEFT = failure("fctl.elevator.left", 27, "Both actuators of the left elevator fail.");
        FCTL_ELEVATOR_RIGHT = failure("fctl.elevator.right", 27, "Both actuators of the right elevator fail.");
        FCTL_AILERON_LEFT = failure("fctl.aileron.left", 27, "Both actuators of the left aileron fail.");
        FCTL_AILERON_RIGHT = failure("fctl.aileron.right", 27, "Both actuators of the right aileron fail.");
        FCTL_SPOILER_3 = failure("fctl.spoiler.3", 27, "The actuators of spoiler pair 3 fail.");
        FCTL_STABILIZER_JAM = failure("fctl.stabilizer_jam", 27, "The stabilizer jams where it is.");
    }

    alerts {
        FCTL_ELAC_1_FAULT = flagged("fctl.elac_1_fault", "F/CTL", "F/CTL ELAC 1 FAULT");
        FCTL_ELAC_2_FAULT = flagged("fctl.elac_2_fault", "F/CTL", "F/CTL ELAC 2 FAULT");
        FCTL_SEC_1_FAULT = flagged("fctl.sec_1_fault", "F/CTL", "F/CTL SEC 1 FAULT");
        FCTL_SEC_2_FAULT = flagged("fctl.sec_2_fault", "F/CTL", "F/CTL SEC 2 FAULT");
        FCTL_SEC_3_FAULT = flagged("fctl.sec_3_fault", "F/CTL", "F/CTL SEC 3 FAULT");
        FCTL_L_R_ELEV_FAULT = flagged("fctl.l_r_elev_fault", "F/CTL", "F/CTL L+R ELEV FAULT");
        FCTL_L_ELEV_FAULT = flagged("fctl.l_elev_fault", "F/CTL", "F/CTL L ELEV FAULT");
        FCTL_R_ELEV_FAULT = flagged("fctl.r_elev_fault", "F/CTL", "F/CTL R ELEV FAULT");
        FCTL_L_AIL_FAULT = flagged("fctl.l_ail_fault", "F/CTL", "F/CTL L AIL FAULT");
        FCTL_R_AIL_FAULT = flagged("fctl.r_ail_fault", "F/CTL", "F/CTL R AIL FAULT");
        FCTL_SPLR_FAULT = flagged("fctl.splr_fault", "F/CTL", "F/CTL SPLR FAULT");
        FCTL_FLAPS_FAULT = flagged("fctl.flaps_fault", "F/CTL", "F/CTL FLAPS FAULT");
        FCTL_SLATS_FAULT = flagged("fctl.slats_fault", "F/CTL", "F/CTL SLATS FAULT");
        FCTL_FLAPS_LOCKED = flagged("fctl.flaps_locked", "F/CTL", "F/CTL FLAPS LOCKED");
        FCTL_SLATS_LOCKED = flagged("fctl.slats_locked", "F/CTL", "F/CTL SLATS LOCKED");
        FCTL_FLAP_SYS_1_FAULT = flagged("fctl.flap_sys_1_fault", "F/CTL", "F/CTL FLAP SYS 1 FAULT");
        FCTL_FLAP_SYS_2_FAULT = flagged("fctl.flap_sys_2_fault", "F/CTL", "F/CTL FLAP SYS 2 FAULT");
        FCTL_SLAT_SYS_1_FAULT = flagged("fctl.slat_sys_1_fault", "F/CTL", "F/CTL SLAT SYS 1 FAULT");
        FCTL_SLAT_SYS_2_FAULT = flagged("fctl.slat_sys_2_fault", "F/CTL", "F/CTL SLAT SYS 2 FAULT");
        FCTL_STABILIZER_JAM = flagged("fctl.stabilizer_jam", "F/CTL", "F/CTL STABILIZER JAM");
        FCTL_ALTN_LAW = flagged("fctl.altn_law", "F/CTL", "F/CTL ALTN LAW");
        FCTL_DIRECT_LAW = flagged("fctl.direct_law", "F/CTL", "F/CTL DIRECT LAW");
        AUTO_FLT_FAC_1_FAULT = flagged("auto.flt_fac_1_fault", "AUTO FLT", "AUTO FLT FAC 1 FAULT");
        AUTO_FLT_FAC_2_FAULT = flagged("auto.flt_fac_2_fault", "AUTO FLT", "AUTO FLT FAC 2 FAULT");
        AUTO_FLT_FAC_1_2_FAULT = flagged("auto.flt_fac_1_2_fault", "AUTO FLT", "AUTO FLT FAC 1+2 FAULT");
        AUTO_FLT_RUD_TRV_LIM_1 = flagged("auto.flt_rud_trv_lim_1", "AUTO FLT", "AUTO FLT RUD TRV LIM 1");
        AUTO_FLT_RUD_TRV_LIM_2 = flagged("auto.flt_rud_trv_lim_2", "AUTO FLT", "AUTO FLT RUD TRV LIM 2");
        AUTO_FLT_RUD_TRV_LIM_SYS = flagged("auto.flt_rud_trv_lim_sys", "AUTO FLT", "AUTO FLT RUD TRV LIM SYS");
        AUTO_FLT_YAW_DAMPER_1 = flagged("auto.flt_yaw_damper_1", "AUTO FLT", "AUTO FLT YAW DAMPER 1");
        AUTO_FLT_YAW_DAMPER_2 = flagged("auto.flt_yaw_damper_2", "AUTO FLT", "AUTO FLT YAW DAMPER 2");
        AUTO_FLT_YAW_DAMPER_SYS = flagged("auto.flt_yaw_damper_sys", "AUTO FLT", "AUTO FLT YAW DAMPER SYS");
    }
}
