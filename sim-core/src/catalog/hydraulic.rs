//! The controls, failures and alerts of the hydraulic circuits.

use super::ControlKind::{Momentary, Pushbutton};
use super::alert::{derived, flagged};
use super::control::{OFF_AUTO, OFF_ON};
use super::failure::failure;

catalog! {
    group: Hydraulic;

    controls {
        HYD_ENG_1_PUMP = Pushbutton.named("hyd_eng_1_pump", "ENG 1 PUMP", OFF_AUTO)
            .does("Engine 1 pump, on the green circuit.")
            .lvar("OVHD_HYD_ENG_1_PUMP_PB_IS_AUTO").parked(1.0)
            .lights(&[("FAULT", "OVHD_HYD_ENG_1_PUMP_PB_HAS_FAULT")]);
        HYD_ENG_2_PUMP = Pushbutton.named("hyd_eng_2_pump", "ENG 2 PUMP", OFF_AUTO)
            .does("Engine 2 pump, on the yellow circuit.")
            .lvar("OVHD_HYD_ENG_2_PUMP_PB_IS_AUTO").parked(1.0)
            .lights(&[("FAULT", "OVHD_HYD_ENG_2_PUMP_PB_HAS_FAULT")]);
        HYD_EPUMP_BLUE = Pushbutton.named("hyd_epump_blue", "BLUE ELEC PUMP", OFF_AUTO)
            .does("Blue pump. Runs in flight or with an engine running.")
            .lvar("OVHD_HYD_EPUMPB_PB_IS_AUTO").parked(1.0).guarded()
            .lights(&[("FAULT", "OVHD_HYD_EPUMPB_PB_HAS_FAULT")]);
        HYD_EPUMP_YELLOW = Pushbutton.named("hyd_epump_yellow", "YELLOW ELEC PUMP", &[(0.0, "ON"), (1.0, "OFF")])
            .does("Yellow electric pump. 0 runs it, 1 stops it.")
            .lvar("OVHD_HYD_EPUMPY_PB_IS_AUTO").parked(1.0)
            .lights(&[("FAULT", "OVHD_HYD_EPUMPY_PB_HAS_FAULT")]);
        HYD_EPUMP_BLUE_OVRD = Pushbutton.named("hyd_epump_blue_ovrd", "BLUE PUMP OVRD", OFF_ON)
            .does("Runs the blue pump on the ground with the engines stopped.")
            .lvar("OVHD_HYD_EPUMPY_OVRD_IS_ON").guarded();
        HYD_PTU = Pushbutton.named("hyd_ptu", "PTU", OFF_AUTO)
            .does("Lets green drive yellow, or yellow green. No fluid passes.")
            .lvar("OVHD_HYD_PTU_PB_IS_AUTO").parked(1.0)
            .lights(&[("FAULT", "OVHD_HYD_PTU_PB_HAS_FAULT")]);
        HYD_RAT_MAN_ON = Momentary.named("hyd_rat_man_on", "RAT", &[(0.0, "RELEASED"), (1.0, "MAN ON")])
            .does("Extends the ram air turbine for blue pressure, for good.")
            .lvar("OVHD_HYD_RAT_MAN_ON_IS_PRESSED").guarded();
        HYD_LEAK_MEASUREMENT_G = Pushbutton.named("hyd_leak_measurement_g", "LEAK MEASUREMENT G", OFF_AUTO)
            .does("Maintenance only: OFF cuts green from the flight controls.")
            .lvar("OVHD_HYD_LEAK_MEASUREMENT_G_PB_IS_AUTO").parked(1.0).guarded();
        HYD_LEAK_MEASUREMENT_B = Pushbutton.named("hyd_leak_measurement_b", "LEAK MEASUREMENT B", OFF_AUTO)
            .does("Maintenance only: OFF cuts blue from the flight controls.")
            .lvar("OVHD_HYD_LEAK_MEASUREMENT_B_PB_IS_AUTO").parked(1.0).guarded();
        HYD_LEAK_MEASUREMENT_Y = Pushbutton.named("hyd_leak_measurement_y", "LEAK MEASUREMENT Y", OFF_AUTO)
            .does("Maintenance only: OFF cuts yellow from the flight controls.")
            .lvar("OVHD_HYD_LEAK_MEASUREMENT_Y_PB_IS_AUTO").parked(1.0).guarded();
    }

    failures {
    }

    alerts {
    }
}
