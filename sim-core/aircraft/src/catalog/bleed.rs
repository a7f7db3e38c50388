//! The controls, failures and alerts of bleed air, air conditioning and anti-ice.

use super::ControlKind::{Pushbutton, Selector};
use super::Position;
use super::alert::{derived, flagged};
use super::failure::failure;
use super::position::OFF_ON;

catalog! {
    group: Bleed;

    controls {
        ENG_1_BLEED = Pushbutton.called("eng_1_bleed", "ENG 1 BLEED", OFF_ON)
            .does("Air from engine 1. OFF resets its protection.")
            .lvar("OVHD_PNEU_ENG_1_BLEED_PB_IS_AUTO").parked(Position::On)
            .lights(&[("FAULT", "OVHD_PNEU_ENG_1_BLEED_PB_HAS_FAULT")]);
        ENG_2_BLEED = Pushbutton.called("eng_2_bleed", "ENG 2 BLEED", OFF_ON)
            .does("Air from engine 2. OFF resets its protection.")
            .lvar("OVHD_PNEU_ENG_2_BLEED_PB_IS_AUTO").parked(Position::On)
            .lights(&[("FAULT", "OVHD_PNEU_ENG_2_BLEED_PB_HAS_FAULT")]);
        APU_BLEED = Pushbutton.called("apu_bleed", "APU BLEED", OFF_ON)
            .does("Air from the APU, into the left duct.")
            .lvar("OVHD_PNEU_APU_BLEED_PB_IS_ON")
            .lights(&[("FAULT", "OVHD_PNEU_APU_BLEED_PB_HAS_FAULT")]);
        XBLEED = Selector.called("xbleed", "X BLEED", positions![Shut = 0.0, Auto = 1.0, Open = 2.0])
            .does("Joins the two ducts. AUTO opens only with APU bleed.")
            .lvar("KNOB_OVHD_AIRCOND_XBLEED_Position").parked(Position::Auto);
        PACK_1 = Pushbutton.called("pack_1", "PACK 1", OFF_ON)
            .does("Air conditioning pack 1, which also pressurizes the cabin.")
            .lvar("OVHD_COND_PACK_1_PB_IS_ON").parked(Position::On)
            .lights(&[("FAULT", "OVHD_COND_PACK_1_PB_HAS_FAULT")]);
        PACK_2 = Pushbutton.called("pack_2", "PACK 2", OFF_ON)
            .does("Air conditioning pack 2, which also pressurizes the cabin.")
            .lvar("OVHD_COND_PACK_2_PB_IS_ON").parked(Position::On)
            .lights(&[("FAULT", "OVHD_COND_PACK_2_PB_HAS_FAULT")]);
        PACK_FLOW = Selector.called("pack_flow", "PACK FLOW", positions![Lo = 0.0, Norm = 1.0, Hi = 2.0])
            .does("How much air the packs deliver.")
            .lvar("KNOB_OVHD_AIRCOND_PACKFLOW_Position").parked(Position::Norm).housekeeping();
        HOT_AIR = Pushbutton.called("hot_air", "HOT AIR", OFF_ON)
            .does("Trim air that warms each cabin zone.")
            .lvar("OVHD_COND_HOT_AIR_PB_IS_ON").parked(Position::On)
            .lights(&[("FAULT", "OVHD_COND_HOT_AIR_PB_HAS_FAULT")]);
        RAM_AIR = Pushbutton.called("ram_air", "RAM AIR", OFF_ON)
            .does("Outside air for the cabin, below 1 psi of differential.")
            .lvar("OVHD_COND_RAM_AIR_PB_IS_ON").guarded();
        WING_ANTI_ICE = Pushbutton.called("wing_anti_ice", "WING ANTI ICE", OFF_ON)
            .does("Heats the slats with bleed air.")
            .lvar("OVHD_ANTI_ICE_WING_PB_IS_ON")
            .lights(&[("FAULT", "PNEU_WING_ANTI_ICE_HAS_FAULT")]);
        ENG_1_ANTI_ICE = Pushbutton.called("eng_1_anti_ice", "ENG 1 ANTI ICE", OFF_ON)
            .does("Heats the intake of engine 1.")
            .lvar("OVHD_ANTI_ICE_ENG_1_PB_IS_ON")
            .lights(&[("FAULT", "OVHD_ANTI_ICE_ENG_1_PB_HAS_FAULT")]);
        ENG_2_ANTI_ICE = Pushbutton.called("eng_2_anti_ice", "ENG 2 ANTI ICE", OFF_ON)
            .does("Heats the intake of engine 2.")
            .lvar("OVHD_ANTI_ICE_ENG_2_PB_IS_ON")
            .lights(&[("FAULT", "OVHD_ANTI_ICE_ENG_2_PB_HAS_FAULT")]);
    }

    failures {
        BLEED_1 = failure("air.bleed.1", 36, "The precooler of engine 1 fails, and its bleed overheats.");
        BLEED_2 = failure("air.bleed.2", 36, "The precooler of engine 2 fails, and its bleed overheats.");
        BLEED_1_TRANSIENT = failure("air.bleed_transient.1", 36, "The fan air valve of engine 1 sticks, and its bleed overheats.");
        BLEED_2_TRANSIENT = failure("air.bleed_transient.2", 36, "The fan air valve of engine 2 sticks, and its bleed overheats.");
        BLEED_1_WEAK = failure("air.bleed_weak.1", 36, "The precooler of engine 1 is fouled.");
        BLEED_2_WEAK = failure("air.bleed_weak.2", 36, "The precooler of engine 2 is fouled.");
        BLEED_1_OVERPRESSURE = failure("air.bleed_overpressure.1", 36, "Engine 1 bleed stops regulating its pressure.");
        BLEED_2_OVERPRESSURE = failure("air.bleed_overpressure.2", 36, "Engine 2 bleed stops regulating its pressure.");
        BLEED_1_OVERCOOLED = failure("air.bleed_overcooled.1", 36, "The fan air valve of engine 1 sticks open, so its bleed runs cold.");
        BLEED_2_OVERCOOLED = failure("air.bleed_overcooled.2", 36, "The fan air valve of engine 2 sticks open, so its bleed runs cold.");
        BLEED_1_VALVE_SHUT = failure("air.bleed_valve_shut.1", 36, "The bleed valve of engine 1 fails shut.");
        BLEED_2_VALVE_SHUT = failure("air.bleed_valve_shut.2", 36, "The bleed valve of engine 2 fails shut.");
        BLEED_1_AUTO_CLOSURE = failure("air.bleed_auto_closure.1", 36, "The bleed valve of engine 1 no longer gives way to the APU or a start.");
        BLEED_2_AUTO_CLOSURE = failure("air.bleed_auto_closure.2", 36, "The bleed valve of engine 2 no longer gives way to the APU or a start.");
        BMC_1 = failure("air.bmc.1", 36, "Bleed monitoring computer 1 fails.");
        BMC_2 = failure("air.bmc.2", 36, "Bleed monitoring computer 2 fails.");
        APU_BLEED_VALVE = failure("air.apu_bleed_valve", 36, "The APU bleed valve fails shut.");
        CROSSBLEED_AUTO_MOTOR = failure("air.xbleed_auto_motor", 36, "The automatic motor of the crossbleed valve fails.");
        CROSSBLEED_JAM = failure("air.xbleed_jam", 36, "The crossbleed valve jams where it is.");
        LEFT_WING_DUCT_LEAK = failure("air.leak.wing.left", 36, "The bleed duct in the left wing leaks hot air.");
        RIGHT_WING_DUCT_LEAK = failure("air.leak.wing.right", 36, "The bleed duct in the right wing leaks hot air.");
        PYLON_1_DUCT_LEAK = failure("air.leak.pylon.1", 36, "The bleed duct in the pylon of engine 1 leaks hot air.");
        PYLON_2_DUCT_LEAK = failure("air.leak.pylon.2", 36, "The bleed duct in the pylon of engine 2 leaks hot air.");
        APU_DUCT_LEAK = failure("air.leak.apu", 36, "The APU bleed duct leaks hot air.");
        PACK_1 = failure("air.pack.1", 21, "The flow control valve of pack 1 fails shut.");
        PACK_2 = failure("air.pack.2", 21, "The flow control valve of pack 2 fails shut.");
        PACK_1_OVERHEAT = failure("air.pack_overheat.1", 21, "The air cycle machine of pack 1 is damaged, and overheats.");
        PACK_2_OVERHEAT = failure("air.pack_overheat.2", 21, "The air cycle machine of pack 2 is damaged, and overheats.");
        PACK_1_OVERHEAT_TRANSIENT = failure("air.pack_overheat_transient.1", 21, "The regulation of pack 1 falters, and its compressor overheats.");
        PACK_2_OVERHEAT_TRANSIENT = failure("air.pack_overheat_transient.2", 21, "The regulation of pack 2 falters, and its compressor overheats.");
        COCKPIT_TRIM_VALVE = failure("air.trim_valve.cockpit", 21, "The cockpit trim air valve jams fully open.");
        FORWARD_TRIM_VALVE = failure("air.trim_valve.forward", 21, "The forward cabin trim air valve jams fully open.");
        AFT_TRIM_VALVE = failure("air.trim_valve.aft", 21, "The aft cabin trim air valve jams fully open.");
        COCKPIT_TRIM_VALVE_TRANSIENT = failure("air.trim_valve_transient.cockpit", 21, "Its controller drives the cockpit trim air valve fully open.");
        FORWARD_TRIM_VALVE_TRANSIENT = failure("air.trim_valve_transient.forward", 21, "Its controller drives the forward cabin trim air valve fully open.");
        AFT_TRIM_VALVE_TRANSIENT = failure("air.trim_valve_transient.aft", 21, "Its controller drives the aft cabin trim air valve fully open.");
        HOT_AIR_VALVE = failure("air.hot_air_valve", 21, "The hot air valve jams where it is.");
        LEFT_WING_ANTI_ICE_SHUT = failure("air.wing_anti_ice_shut.left", 30, "The left wing anti-ice valve fails shut.");
        RIGHT_WING_ANTI_ICE_SHUT = failure("air.wing_anti_ice_shut.right", 30, "The right wing anti-ice valve fails shut.");
        LEFT_WING_ANTI_ICE_OPEN = failure("air.wing_anti_ice_open.left", 30, "The left wing anti-ice valve fails open.");
        RIGHT_WING_ANTI_ICE_OPEN = failure("air.wing_anti_ice_open.right", 30, "The right wing anti-ice valve fails open.");
        ENGINE_1_ANTI_ICE_JAM = failure("air.eng_anti_ice_jam.1", 30, "The anti-ice valve of engine 1 jams where it is.");
        ENGINE_2_ANTI_ICE_JAM = failure("air.eng_anti_ice_jam.2", 30, "The anti-ice valve of engine 2 jams where it is.");
    }

    alerts {
        ENG_1_AND_2_BLEED_FAULT = derived("air.eng_1_and_2_bleed_fault", "AIR", "AIR ENG 1+2 BLEED FAULT");
        ENG_1_BLEED_FAULT = flagged("air.eng_1_bleed_fault", "AIR", "AIR ENG 1 BLEED FAULT");
        ENG_2_BLEED_FAULT = flagged("air.eng_2_bleed_fault", "AIR", "AIR ENG 2 BLEED FAULT");
        ENG_1_BLEED_ABNORMAL_PRESSURE = flagged("air.eng_1_bleed_abnormal_pressure", "AIR", "AIR ENG 1 BLEED ABNORM PR");
        ENG_2_BLEED_ABNORMAL_PRESSURE = flagged("air.eng_2_bleed_abnormal_pressure", "AIR", "AIR ENG 2 BLEED ABNORM PR");
        ENG_1_BLEED_LOW_TEMPERATURE = flagged("air.eng_1_bleed_low_temperature", "AIR", "AIR ENG 1 BLEED LO TEMP");
        ENG_2_BLEED_LOW_TEMPERATURE = flagged("air.eng_2_bleed_low_temperature", "AIR", "AIR ENG 2 BLEED LO TEMP");
        ENG_1_BLEED_NOT_CLOSED = flagged("air.eng_1_bleed_not_closed", "AIR", "AIR ENG 1 BLEED NOT CLSD");
        ENG_2_BLEED_NOT_CLOSED = flagged("air.eng_2_bleed_not_closed", "AIR", "AIR ENG 2 BLEED NOT CLSD");
        ENG_1_BLEED_LEAK = flagged("air.eng_1_bleed_leak", "AIR", "AIR ENG 1 BLEED LEAK");
        ENG_2_BLEED_LEAK = flagged("air.eng_2_bleed_leak", "AIR", "AIR ENG 2 BLEED LEAK");
        LEFT_WING_LEAK = flagged("air.left_wing_leak", "AIR", "AIR L WING LEAK");
        RIGHT_WING_LEAK = flagged("air.right_wing_leak", "AIR", "AIR R WING LEAK");
        APU_BLEED_LEAK = flagged("air.apu_bleed_leak", "AIR", "AIR APU BLEED LEAK");
        APU_BLEED_FAULT = derived("air.apu_bleed_fault", "AIR", "AIR APU BLEED FAULT");
        CROSSBLEED_FAULT = derived("air.crossbleed_fault", "AIR", "AIR X BLEED FAULT");
        BLEED_MONITORING_FAULT = derived("air.bleed_monitoring_fault", "AIR", "AIR BLEED MONITORING FAULT");
        PACK_1_AND_2_FAULT = derived("air.pack_1_and_2_fault", "AIR", "AIR PACK 1+2 FAULT");
        PACK_1_OVERHEAT = flagged("air.pack_1_overheat", "AIR", "AIR PACK 1 OVHT");
        PACK_2_OVERHEAT = flagged("air.pack_2_overheat", "AIR", "AIR PACK 2 OVHT");
        PACK_1_FAULT = flagged("air.pack_1_fault", "AIR", "AIR PACK 1 FAULT");
        PACK_2_FAULT = flagged("air.pack_2_fault", "AIR", "AIR PACK 2 FAULT");
        PACK_1_OFF = derived("air.pack_1_off", "AIR", "AIR PACK 1 OFF");
        PACK_2_OFF = derived("air.pack_2_off", "AIR", "AIR PACK 2 OFF");
        COCKPIT_DUCT_OVERHEAT = flagged("air.cockpit_duct_overheat", "COND", "COND CKPT DUCT OVHT");
        FORWARD_DUCT_OVERHEAT = flagged("air.forward_duct_overheat", "COND", "COND FWD CAB DUCT OVHT");
        AFT_DUCT_OVERHEAT = flagged("air.aft_duct_overheat", "COND", "COND AFT CAB DUCT OVHT");
        HOT_AIR_FAULT = derived("air.hot_air_fault", "COND", "COND HOT AIR FAULT");
        WING_ANTI_ICE_FAULT = flagged("air.wing_anti_ice_fault", "WING A.ICE", "WING A.ICE SYS FAULT");
        LEFT_WING_ANTI_ICE_OPEN = derived("air.left_wing_anti_ice_open", "WING A.ICE", "WING A.ICE L VALVE OPEN");
        RIGHT_WING_ANTI_ICE_OPEN = derived("air.right_wing_anti_ice_open", "WING A.ICE", "WING A.ICE R VALVE OPEN");
        ENG_1_ANTI_ICE_CLOSED = derived("air.eng_1_anti_ice_closed", "ANTI ICE", "ANTI ICE ENG 1 VALVE CLSD");
        ENG_2_ANTI_ICE_CLOSED = derived("air.eng_2_anti_ice_closed", "ANTI ICE", "ANTI ICE ENG 2 VALVE CLSD");
        ENG_1_ANTI_ICE_OPEN = derived("air.eng_1_anti_ice_open", "ANTI ICE", "ANTI ICE ENG 1 VALVE OPEN");
        ENG_2_ANTI_ICE_OPEN = derived("air.eng_2_anti_ice_open", "ANTI ICE", "ANTI ICE ENG 2 VALVE OPEN");
    }
}
