//! The controls, failures and alerts of bleed air, air conditioning and anti-ice.

use super::ControlKind::{Pushbutton, Selector};
use super::alert::{derived, flagged};
use super::control::OFF_ON;
use super::failure::failure;

catalog! {
    group: Bleed;

    controls {
        ENG_1_BLEED = Pushbutton.named("eng_1_bleed", "ENG 1 BLEED", OFF_ON)
            .does("Air from engine 1. OFF resets its protection.")
            .lvar("OVHD_PNEU_ENG_1_BLEED_PB_IS_AUTO").parked(1.0)
            .lights(&[("FAULT", "OVHD_PNEU_ENG_1_BLEED_PB_HAS_FAULT")]);
        ENG_2_BLEED = Pushbutton.named("eng_2_bleed", "ENG 2 BLEED", OFF_ON)
            .does("Air from engine 2. OFF resets its protection.")
            .lvar("OVHD_PNEU_ENG_2_BLEED_PB_IS_AUTO").parked(1.0)
            .lights(&[("FAULT", "OVHD_PNEU_ENG_2_BLEED_PB_HAS_FAULT")]);
        APU_BLEED = Pushbutton.named("apu_bleed", "APU BLEED", OFF_ON)
            .does("Air from the APU, into the left duct.")
            .lvar("OVHD_PNEU_APU_BLEED_PB_IS_ON")
            .lights(&[("FAULT", "OVHD_PNEU_APU_BLEED_PB_HAS_FAULT")]);
        XBLEED = Selector.named("xbleed", "X BLEED", &[(0.0, "SHUT"), (1.0, "AUTO"), (2.0, "OPEN")])
            .does("Joins the two ducts. AUTO opens only with APU bleed.")
            .lvar("KNOB_OVHD_AIRCOND_XBLEED_Position").parked(1.0);
        PACK_1 = Pushbutton.named("pack_1", "PACK 1", OFF_ON)
            .does("Air conditioning pack 1, which also pressurizes the cabin.")
            .lvar("OVHD_COND_PACK_1_PB_IS_ON").parked(1.0)
            .lights(&[("FAULT", "OVHD_COND_PACK_1_PB_HAS_FAULT")]);
        PACK_2 = Pushbutton.named("pack_2", "PACK 2", OFF_ON)
            .does("Air conditioning pack 2, which also pressurizes the cabin.")
            .lvar("OVHD_COND_PACK_2_PB_IS_ON").parked(1.0)
            .lights(&[("FAULT", "OVHD_COND_PACK_2_PB_HAS_FAULT")]);
        PACK_FLOW = Selector.named("pack_flow", "PACK FLOW", &[(0.0, "LO"), (1.0, "NORM"), (2.0, "HI")])
            .does("How much air the packs deliver.")
            .lvar("KNOB_OVHD_AIRCOND_PACKFLOW_Position").parked(1.0).housekeeping();
        HOT_AIR = Pushbutton.named("hot_air", "HOT AIR", OFF_ON)
            .does("Trim air that warms each cabin zone.")
            .lvar("OVHD_COND_HOT_AIR_PB_IS_ON").parked(1.0)
            .lights(&[("FAULT", "OVHD_COND_HOT_AIR_PB_HAS_FAULT")]);
        RAM_AIR = Pushbutton.named("ram_air", "RAM AIR", OFF_ON)
            .does("Outside air for the cabin, below 1 psi of differential.")
            .lvar("OVHD_COND_RAM_AIR_PB_IS_ON").guarded();
        WING_ANTI_ICE = Pushbutton.named("wing_anti_ice", "WING ANTI ICE", OFF_ON)
            .does("Heats the slats with bleed air.")
            .lvar("OVHD_ANTI_ICE_WING_PB_IS_ON")
            .lights(&[("FAULT", "PNEU_WING_ANTI_ICE_HAS_FAULT")]);
        ENG_1_ANTI_ICE = Pushbutton.named("eng_1_anti_ice", "ENG 1 ANTI ICE", OFF_ON)
            .does("Heats the intake of engine 1.")
            .lvar("OVHD_ANTI_ICE_ENG_1_PB_IS_ON")
            .lights(&[("FAULT", "OVHD_ANTI_ICE_ENG_1_PB_HAS_FAULT")]);
        ENG_2_ANTI_ICE = Pushbutton.named("eng_2_anti_ice", "ENG 2 ANTI ICE", OFF_ON)
            .does("Heats the intake of engine 2.")
            .lvar("OVHD_ANTI_ICE_ENG_2_PB_IS_ON")
            .lights(&[("FAULT", "OVHD_ANTI_ICE_ENG_2_PB_HAS_FAULT")]);
    }

    failures {
    }

    alerts {
    }
}
