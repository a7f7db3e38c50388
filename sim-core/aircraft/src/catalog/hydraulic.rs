//! The controls, failures and alerts of the hydraulic circuits.

use super::ControlKind::{Momentary, Pushbutton};
use super::Position;
use super::alert::{derived, flagged};
use super::failure::failure;
use super::position::{OFF_AUTO, OFF_ON};

catalog! {
    group: Hydraulic;

    controls {
        HYD_ENG_1_PUMP = Pushbutton.called("hyd_eng_1_pump", "ENG 1 PUMP", OFF_AUTO)
            .does("Engine 1 pump, on the green circuit.")
            .lvar("OVHD_HYD_ENG_1_PUMP_PB_IS_AUTO").parked(Position::Auto)
            .lights(&[("FAULT", "OVHD_HYD_ENG_1_PUMP_PB_HAS_FAULT")]);
        HYD_ENG_2_PUMP = Pushbutton.called("hyd_eng_2_pump", "ENG 2 PUMP", OFF_AUTO)
            .does("Engine 2 pump, on the yellow circuit.")
            .lvar("OVHD_HYD_ENG_2_PUMP_PB_IS_AUTO").parked(Position::Auto)
            .lights(&[("FAULT", "OVHD_HYD_ENG_2_PUMP_PB_HAS_FAULT")]);
        HYD_EPUMP_BLUE = Pushbutton.called("hyd_epump_blue", "BLUE ELEC PUMP", OFF_AUTO)
            .does("Blue pump. Runs in flight or with an engine running.")
            .lvar("OVHD_HYD_EPUMPB_PB_IS_AUTO").parked(Position::Auto).guarded()
            .lights(&[("FAULT", "OVHD_HYD_EPUMPB_PB_HAS_FAULT")]);
        HYD_EPUMP_YELLOW = Pushbutton.called("hyd_epump_yellow", "YELLOW ELEC PUMP", positions![On = 0.0, Off = 1.0])
            .does("Yellow electric pump. 0 runs it, 1 stops it.")
            .lvar("OVHD_HYD_EPUMPY_PB_IS_AUTO").parked(Position::Off)
            .lights(&[("FAULT", "OVHD_HYD_EPUMPY_PB_HAS_FAULT")]);
        HYD_EPUMP_BLUE_OVRD = Pushbutton.called("hyd_epump_blue_ovrd", "BLUE PUMP OVRD", OFF_ON)
            .does("Runs the blue pump on the ground with the engines stopped.")
            .lvar("OVHD_HYD_EPUMPY_OVRD_IS_ON").guarded();
        HYD_PTU = Pushbutton.called("hyd_ptu", "PTU", OFF_AUTO)
            .does("Lets green drive yellow, or yellow green. No fluid passes.")
            .lvar("OVHD_HYD_PTU_PB_IS_AUTO").parked(Position::Auto)
            .lights(&[("FAULT", "OVHD_HYD_PTU_PB_HAS_FAULT")]);
        HYD_RAT_MAN_ON = Momentary.called("hyd_rat_man_on", "RAT", positions![Released = 0.0, ManOn = 1.0])
            .does("Extends the ram air turbine for blue pressure, for good.")
            .lvar("OVHD_HYD_RAT_MAN_ON_IS_PRESSED").guarded();
        HYD_LEAK_MEASUREMENT_G = Pushbutton.called("hyd_leak_measurement_g", "LEAK MEASUREMENT G", OFF_AUTO)
            .does("Maintenance only: OFF cuts green from the flight controls.")
            .lvar("OVHD_HYD_LEAK_MEASUREMENT_G_PB_IS_AUTO").parked(Position::Auto).guarded();
        HYD_LEAK_MEASUREMENT_B = Pushbutton.called("hyd_leak_measurement_b", "LEAK MEASUREMENT B", OFF_AUTO)
            .does("Maintenance only: OFF cuts blue from the flight controls.")
            .lvar("OVHD_HYD_LEAK_MEASUREMENT_B_PB_IS_AUTO").parked(Position::Auto).guarded();
        HYD_LEAK_MEASUREMENT_Y = Pushbutton.called("hyd_leak_measurement_y", "LEAK MEASUREMENT Y", OFF_AUTO)
            .does("Maintenance only: OFF cuts yellow from the flight controls.")
            .lvar("OVHD_HYD_LEAK_MEASUREMENT_Y_PB_IS_AUTO").parked(Position::Auto).guarded();
    }

    failures {
        HYD_RESERVOIR_LEAK_GREEN = failure("hyd.reservoir_leak.green", 29, "The green reservoir leaks.");
        HYD_RESERVOIR_LEAK_BLUE = failure("hyd.reservoir_leak.blue", 29, "The blue reservoir leaks.");
        HYD_RESERVOIR_LEAK_YELLOW = failure("hyd.reservoir_leak.yellow", 29, "The yellow reservoir leaks.");
        HYD_RESERVOIR_AIR_LEAK_GREEN = failure("hyd.reservoir_air_leak.green", 29, "The green reservoir loses its air pressure.");
        HYD_RESERVOIR_AIR_LEAK_BLUE = failure("hyd.reservoir_air_leak.blue", 29, "The blue reservoir loses its air pressure.");
        HYD_RESERVOIR_AIR_LEAK_YELLOW = failure("hyd.reservoir_air_leak.yellow", 29, "The yellow reservoir loses its air pressure.");
        HYD_RESERVOIR_RETURN_LEAK_GREEN = failure("hyd.reservoir_return_leak.green", 29, "The green return line leaks a tenth of what flows through it.");
        HYD_RESERVOIR_RETURN_LEAK_BLUE = failure("hyd.reservoir_return_leak.blue", 29, "The blue return line leaks a tenth of what flows through it.");
        HYD_RESERVOIR_RETURN_LEAK_YELLOW = failure("hyd.reservoir_return_leak.yellow", 29, "The yellow return line leaks a tenth of what flows through it.");
        HYD_RESERVOIR_OVERHEAT_GREEN = failure("hyd.reservoir_overheat.green", 29, "A fault in the green circuit heats its fluid.");
        HYD_RESERVOIR_OVERHEAT_BLUE = failure("hyd.reservoir_overheat.blue", 29, "A fault in the blue circuit heats its fluid.");
        HYD_RESERVOIR_OVERHEAT_YELLOW = failure("hyd.reservoir_overheat.yellow", 29, "A fault in the yellow circuit heats its fluid.");
        HYD_ENG_PUMP_OVERHEAT_GREEN = failure("hyd.eng_pump_overheat.green", 29, "The green engine pump runs hot, and heats its fluid.");
        HYD_ENG_PUMP_OVERHEAT_YELLOW = failure("hyd.eng_pump_overheat.yellow", 29, "The yellow engine pump runs hot, and heats its fluid.");
        HYD_ELEC_PUMP_OVERHEAT_BLUE = failure("hyd.elec_pump_overheat.blue", 29, "The blue electric pump runs hot.");
        HYD_ELEC_PUMP_OVERHEAT_YELLOW = failure("hyd.elec_pump_overheat.yellow", 29, "The yellow electric pump runs hot.");
        HYD_ENG_PUMP_GREEN = failure("hyd.eng_pump.green", 29, "The green engine pump delivers nothing.");
        HYD_ENG_PUMP_YELLOW = failure("hyd.eng_pump.yellow", 29, "The yellow engine pump delivers nothing.");
        HYD_ELEC_PUMP_BLUE = failure("hyd.elec_pump.blue", 29, "The blue electric pump delivers nothing.");
        HYD_ELEC_PUMP_YELLOW = failure("hyd.elec_pump.yellow", 29, "The yellow electric pump delivers nothing.");
        HYD_PTU = failure("hyd.ptu", 29, "The power transfer unit is seized.");
        HYD_RAT = failure("hyd.rat", 29, "The ram air turbine extends, but its pump delivers nothing.");
    }

    alerts {
        HYD_G_Y_SYS_LO_PR = derived("hyd.g_y_sys_lo_pr", "HYD", "HYD G+Y SYS LO PR");
        HYD_G_B_SYS_LO_PR = derived("hyd.g_b_sys_lo_pr", "HYD", "HYD G+B SYS LO PR");
        HYD_B_Y_SYS_LO_PR = derived("hyd.b_y_sys_lo_pr", "HYD", "HYD B+Y SYS LO PR");
        HYD_G_SYS_LO_PR = derived("hyd.g_sys_lo_pr", "HYD", "HYD G SYS LO PR");
        HYD_B_SYS_LO_PR = derived("hyd.b_sys_lo_pr", "HYD", "HYD B SYS LO PR");
        HYD_Y_SYS_LO_PR = derived("hyd.y_sys_lo_pr", "HYD", "HYD Y SYS LO PR");
        HYD_G_RSVR_LO_LVL = flagged("hyd.g_rsvr_lo_lvl", "HYD", "HYD G RSVR LO LVL");
        HYD_B_RSVR_LO_LVL = flagged("hyd.b_rsvr_lo_lvl", "HYD", "HYD B RSVR LO LVL");
        HYD_Y_RSVR_LO_LVL = flagged("hyd.y_rsvr_lo_lvl", "HYD", "HYD Y RSVR LO LVL");
        HYD_G_RSVR_OVHT = flagged("hyd.g_rsvr_ovht", "HYD", "HYD G RSVR OVHT");
        HYD_B_RSVR_OVHT = flagged("hyd.b_rsvr_ovht", "HYD", "HYD B RSVR OVHT");
        HYD_Y_RSVR_OVHT = flagged("hyd.y_rsvr_ovht", "HYD", "HYD Y RSVR OVHT");
        HYD_G_RSVR_LO_AIR_PR = flagged("hyd.g_rsvr_lo_air_pr", "HYD", "HYD G RSVR LO AIR PR");
        HYD_B_RSVR_LO_AIR_PR = flagged("hyd.b_rsvr_lo_air_pr", "HYD", "HYD B RSVR LO AIR PR");
        HYD_Y_RSVR_LO_AIR_PR = flagged("hyd.y_rsvr_lo_air_pr", "HYD", "HYD Y RSVR LO AIR PR");
        HYD_ENG_1_PUMP_FAULT = flagged("hyd.eng_1_pump_fault", "HYD", "HYD ENG 1 PUMP FAULT");
        HYD_ENG_2_PUMP_FAULT = flagged("hyd.eng_2_pump_fault", "HYD", "HYD ENG 2 PUMP FAULT");
        HYD_B_ELEC_PUMP_FAULT = flagged("hyd.b_elec_pump_fault", "HYD", "HYD B ELEC PUMP FAULT");
        HYD_Y_ELEC_PUMP_FAULT = flagged("hyd.y_elec_pump_fault", "HYD", "HYD Y ELEC PUMP FAULT");
        HYD_PTU_FAULT = derived("hyd.ptu_fault", "HYD", "HYD PTU FAULT");
        HYD_RAT_FAULT = derived("hyd.rat_fault", "HYD", "HYD RAT FAULT");
    }
}
