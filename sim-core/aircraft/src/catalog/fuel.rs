//! The controls, failures and alerts of the fuel system.

use super::ControlKind::{Pushbutton, Switch, Value};
use super::Position;
use super::alert::{derived, flagged};
use super::failure::failure;
use super::position::{OFF_AUTO, OFF_ON};

catalog! {
    group: Fuel;

    controls {
        FUEL_PUMP_LEFT_1 = Pushbutton.called("fuel_pump_left_1", "L TK PUMP 1", OFF_ON)
            .does("Pump 1 of the left inner tank.")
            .lvar("OVHD_FUEL_LEFT_PUMP_1_PB_IS_ON")
            .lights(&[("FAULT", "OVHD_FUEL_LEFT_PUMP_1_PB_HAS_FAULT")]);
        FUEL_PUMP_LEFT_2 = Pushbutton.called("fuel_pump_left_2", "L TK PUMP 2", OFF_ON)
            .does("Pump 2 of the left inner tank.")
            .lvar("OVHD_FUEL_LEFT_PUMP_2_PB_IS_ON")
            .lights(&[("FAULT", "OVHD_FUEL_LEFT_PUMP_2_PB_HAS_FAULT")]);
        FUEL_PUMP_RIGHT_1 = Pushbutton.called("fuel_pump_right_1", "R TK PUMP 1", OFF_ON)
            .does("Pump 1 of the right inner tank.")
            .lvar("OVHD_FUEL_RIGHT_PUMP_1_PB_IS_ON")
            .lights(&[("FAULT", "OVHD_FUEL_RIGHT_PUMP_1_PB_HAS_FAULT")]);
        FUEL_PUMP_RIGHT_2 = Pushbutton.called("fuel_pump_right_2", "R TK PUMP 2", OFF_ON)
            .does("Pump 2 of the right inner tank.")
            .lvar("OVHD_FUEL_RIGHT_PUMP_2_PB_IS_ON")
            .lights(&[("FAULT", "OVHD_FUEL_RIGHT_PUMP_2_PB_HAS_FAULT")]);
        FUEL_PUMP_CENTER_1 = Pushbutton.called("fuel_pump_center_1", "CTR TK PUMP 1", OFF_ON)
            .does("Centre tank pump for engine 1.")
            .lvar("OVHD_FUEL_CENTER_PUMP_1_PB_IS_ON")
            .lights(&[("FAULT", "OVHD_FUEL_CENTER_PUMP_1_PB_HAS_FAULT")]);
        FUEL_PUMP_CENTER_2 = Pushbutton.called("fuel_pump_center_2", "CTR TK PUMP 2", OFF_ON)
            .does("Centre tank pump for engine 2.")
            .lvar("OVHD_FUEL_CENTER_PUMP_2_PB_IS_ON")
            .lights(&[("FAULT", "OVHD_FUEL_CENTER_PUMP_2_PB_HAS_FAULT")]);
        FUEL_MODE_SEL = Pushbutton.called("fuel_mode_sel", "FUEL MODE SEL", positions![Man = 0.0, Auto = 1.0])
            .does("In MAN the centre pumps run whenever they are ON.")
            .lvar("OVHD_FUEL_MODE_SEL_PB_IS_AUTO").parked(Position::Auto)
            .lights(&[("FAULT", "OVHD_FUEL_MODE_SEL_PB_HAS_FAULT")]);
        FUEL_XFEED = Pushbutton.called("fuel_xfeed", "FUEL X FEED", OFF_ON)
            .does("Joins the feed lines, so either wing can feed both engines.")
            .lvar("OVHD_FUEL_XFEED_PB_IS_ON")
            .lights(&[("OPEN", "FUEL_XFEED_VALVE_IS_OPEN")]);
        FUEL_TANK_CENTER = Value.called("fuel_tank_center", "CENTRE TANK", positions![])
            .does("Sets the fuel in the centre tank.")
            .lvar("FUEL_LOAD_CENTER").travel(0.0, 2179.0, "US gal").world();
        FUEL_TANK_LEFT_MAIN = Value.called("fuel_tank_left_main", "LEFT INNER TANK", positions![])
            .does("Sets the fuel in the left inner tank.")
            .lvar("FUEL_LOAD_LEFT_MAIN").travel(0.0, 1816.0, "US gal").parked_value(825.0).world();
        FUEL_TANK_RIGHT_MAIN = Value.called("fuel_tank_right_main", "RIGHT INNER TANK", positions![])
            .does("Sets the fuel in the right inner tank.")
            .lvar("FUEL_LOAD_RIGHT_MAIN").travel(0.0, 1816.0, "US gal").parked_value(825.0).world();
        FUEL_TANK_LEFT_AUX = Value.called("fuel_tank_left_aux", "LEFT OUTER TANK", positions![])
            .does("Sets the fuel in the left outer tank.")
            .lvar("FUEL_LOAD_LEFT_AUX").travel(0.0, 228.0, "US gal").parked_value(228.0).world();
        FUEL_TANK_RIGHT_AUX = Value.called("fuel_tank_right_aux", "RIGHT OUTER TANK", positions![])
            .does("Sets the fuel in the right outer tank.")
            .lvar("FUEL_LOAD_RIGHT_AUX").travel(0.0, 228.0, "US gal").parked_value(228.0).world();
        UNLIMITED_FUEL = Switch.called("unlimited_fuel", "UNLIMITED FUEL", OFF_ON)
            .does("Keeps the tanks from running down.")
            .lvar("UNLIMITED_FUEL").world();
        FUEL_PUMP_APU = Switch.called("fuel_pump_apu", "APU FUEL PUMP", OFF_AUTO)
            .does("Lets the APU pump run when no tank pump does.")
            .lvar("FUEL_APU_PUMP_IS_AUTO").parked(Position::Auto).world();
    }

    failures {
        FUEL_LEAK_LEFT = failure("fuel.leak.left", 28, "The left inner tank leaks.");
        FUEL_LEAK_RIGHT = failure("fuel.leak.right", 28, "The right inner tank leaks.");
        FUEL_LEAK_CENTER = failure("fuel.leak.center", 28, "The centre tank leaks.");
        FUEL_LEAK_ENG_1 = failure("fuel.leak.eng.1", 28, "A fuel line on engine 1 leaks.");
        FUEL_LEAK_ENG_2 = failure("fuel.leak.eng.2", 28, "A fuel line on engine 2 leaks.");
        FUEL_PUMP_LEFT_1 = failure("fuel.pump.left.1", 28, "Pump 1 of the left tank fails.");
        FUEL_PUMP_LEFT_2 = failure("fuel.pump.left.2", 28, "Pump 2 of the left tank fails.");
        FUEL_PUMP_RIGHT_1 = failure("fuel.pump.right.1", 28, "Pump 1 of the right tank fails.");
        FUEL_PUMP_RIGHT_2 = failure("fuel.pump.right.2", 28, "Pump 2 of the right tank fails.");
        FUEL_PUMP_CENTER_1 = failure("fuel.pump.center.1", 28, "Pump 1 of the centre tank fails.");
        FUEL_PUMP_CENTER_2 = failure("fuel.pump.center.2", 28, "Pump 2 of the centre tank fails.");
        FUEL_PUMP_APU = failure("fuel.pump.apu", 28, "The APU's own fuel pump fails.");
        FUEL_AUTO_FEED = failure("fuel.auto_feed", 28, "The automatic control of the centre pumps fails.");
        FUEL_XFEED_VALVE = failure("fuel.xfeed_valve", 28, "The crossfeed valve jams where it is.");
        FUEL_XFEED_SEEP_LEFT = failure("fuel.xfeed_seep.left", 28, "Fuel from the left wing seeps through the shut crossfeed to the other engine.");
        FUEL_XFEED_SEEP_RIGHT = failure("fuel.xfeed_seep.right", 28, "Fuel from the right wing seeps through the shut crossfeed to the other engine.");
        FUEL_TRANSFER_SHUT_LEFT = failure("fuel.transfer_valve_shut.left", 28, "The left outer tank's transfer valves will not open.");
        FUEL_TRANSFER_SHUT_RIGHT = failure("fuel.transfer_valve_shut.right", 28, "The right outer tank's transfer valves will not open.");
        FUEL_TRANSFER_OPEN_LEFT = failure("fuel.transfer_valve_open.left", 28, "The left outer tank's transfer valves open too early.");
        FUEL_TRANSFER_OPEN_RIGHT = failure("fuel.transfer_valve_open.right", 28, "The right outer tank's transfer valves open too early.");
        FUEL_LP_VALVE_1 = failure("fuel.lp_valve.1", 28, "The LP fuel valve of engine 1 will not close.");
        FUEL_LP_VALVE_2 = failure("fuel.lp_valve.2", 28, "The LP fuel valve of engine 2 will not close.");
        FUEL_CONTAMINATION = failure("fuel.contamination", 28, "The fuel is contaminated, and both engines stall.");
    }

    alerts {
        FUEL_L_AND_R_WING_TK_LO_LVL = derived("fuel.l_and_r_wing_tk_lo_lvl", "FUEL", "FUEL L+R WING TK LO LVL");
        FUEL_L_WING_TK_LO_LVL = derived("fuel.l_wing_tk_lo_lvl", "FUEL", "FUEL L WING TK LO LVL");
        FUEL_R_WING_TK_LO_LVL = derived("fuel.r_wing_tk_lo_lvl", "FUEL", "FUEL R WING TK LO LVL");
        FUEL_L_TK_PUMP_1_AND_2_LO_PR = flagged("fuel.l_tk_pump_1_and_2_lo_pr", "FUEL", "FUEL L TK PUMP 1+2 LO PR");
        FUEL_R_TK_PUMP_1_AND_2_LO_PR = flagged("fuel.r_tk_pump_1_and_2_lo_pr", "FUEL", "FUEL R TK PUMP 1+2 LO PR");
        FUEL_L_TK_PUMP_1_LO_PR = flagged("fuel.l_tk_pump_1_lo_pr", "FUEL", "FUEL L TK PUMP 1 LO PR");
        FUEL_R_TK_PUMP_1_LO_PR = flagged("fuel.r_tk_pump_1_lo_pr", "FUEL", "FUEL R TK PUMP 1 LO PR");
        FUEL_L_TK_PUMP_2_LO_PR = flagged("fuel.l_tk_pump_2_lo_pr", "FUEL", "FUEL L TK PUMP 2 LO PR");
        FUEL_R_TK_PUMP_2_LO_PR = flagged("fuel.r_tk_pump_2_lo_pr", "FUEL", "FUEL R TK PUMP 2 LO PR");
        FUEL_L_XFR_VALVE_CLOSED = derived("fuel.l_xfr_valve_closed", "FUEL", "FUEL L XFR VALVE CLOSED");
        FUEL_R_XFR_VALVE_CLOSED = derived("fuel.r_xfr_valve_closed", "FUEL", "FUEL R XFR VALVE CLOSED");
        FUEL_L_XFR_VALVE_OPEN = derived("fuel.l_xfr_valve_open", "FUEL", "FUEL L XFR VALVE OPEN");
        FUEL_R_XFR_VALVE_OPEN = derived("fuel.r_xfr_valve_open", "FUEL", "FUEL R XFR VALVE OPEN");
        FUEL_CTR_TK_PUMPS_LO_PR = flagged("fuel.ctr_tk_pumps_lo_pr", "FUEL", "FUEL CTR TK PUMPS LO PR");
        FUEL_CTR_TK_PUMP_1_LO_PR = flagged("fuel.ctr_tk_pump_1_lo_pr", "FUEL", "FUEL CTR TK PUMP 1 LO PR");
        FUEL_CTR_TK_PUMP_2_LO_PR = flagged("fuel.ctr_tk_pump_2_lo_pr", "FUEL", "FUEL CTR TK PUMP 2 LO PR");
        FUEL_CTR_TK_PUMPS_OFF = derived("fuel.ctr_tk_pumps_off", "FUEL", "FUEL CTR TK PUMPS OFF");
        FUEL_AUTO_FEED_FAULT = flagged("fuel.auto_feed_fault", "FUEL", "FUEL AUTO FEED FAULT");
        FUEL_F_USED_FOB_DISAGREE = derived("fuel.f_used_fob_disagree", "FUEL", "FUEL F.USED/FOB DISAGREE");
        FUEL_X_FEED_VALVE_FAULT = derived("fuel.x_feed_valve_fault", "FUEL", "FUEL X FEED VALVE FAULT");
        FUEL_ENG_1_LP_VALVE_OPEN = derived("fuel.eng_1_lp_valve_open", "FUEL", "FUEL ENG 1 LP VALVE OPEN");
        FUEL_ENG_2_LP_VALVE_OPEN = derived("fuel.eng_2_lp_valve_open", "FUEL", "FUEL ENG 2 LP VALVE OPEN");
        FUEL_IMBALANCE = derived("fuel.imbalance", "FUEL", "FUEL IMBALANCE");
    }
}
