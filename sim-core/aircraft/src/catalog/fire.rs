//! The controls, failures and alerts of engine and APU fire protection.

use super::ControlKind::{Momentary, Pushbutton};
use super::alert::flagged;
use super::failure::failure;

catalog! {
    group: Fire;

    controls {
        ENG_1_FIRE_PB = Pushbutton.called("eng_1_fire_pb", "ENG 1 FIRE P/B", positions![Normal = 0.0, Push = 1.0])
            .does("Cuts engine 1 off from fuel, hydraulics, air and its generator; arms its bottles.")
            .lvar("FIRE_BUTTON_ENG1").guarded()
            .lights(&[("FIRE", "FIRE_DETECTED_ENG1")]);
        ENG_2_FIRE_PB = Pushbutton.called("eng_2_fire_pb", "ENG 2 FIRE P/B", positions![Normal = 0.0, Push = 1.0])
            .does("Cuts engine 2 off from fuel, hydraulics, air and its generator; arms its bottles.")
            .lvar("FIRE_BUTTON_ENG2").guarded()
            .lights(&[("FIRE", "FIRE_DETECTED_ENG2")]);
        ENG_1_AGENT_1 = Momentary.called("eng_1_agent_1", "ENG 1 AGENT 1", positions![Released = 0.0, Disch = 1.0])
            .does("Fires bottle 1 into engine 1, once armed.")
            .lvar("FIRE_ENG1_AGENT1_IS_PRESSED")
            .lights(&[("SQUIB", "FIRE_ENG1_AGENT1_SQUIB"), ("DISCH", "FIRE_ENG1_AGENT1_Discharge")]);
        ENG_1_AGENT_2 = Momentary.called("eng_1_agent_2", "ENG 1 AGENT 2", positions![Released = 0.0, Disch = 1.0])
            .does("Fires bottle 2 into engine 1, once armed.")
            .lvar("FIRE_ENG1_AGENT2_IS_PRESSED")
            .lights(&[("SQUIB", "FIRE_ENG1_AGENT2_SQUIB"), ("DISCH", "FIRE_ENG1_AGENT2_Discharge")]);
        ENG_2_AGENT_1 = Momentary.called("eng_2_agent_1", "ENG 2 AGENT 1", positions![Released = 0.0, Disch = 1.0])
            .does("Fires bottle 1 into engine 2, once armed.")
            .lvar("FIRE_ENG2_AGENT1_IS_PRESSED")
            .lights(&[("SQUIB", "FIRE_ENG2_AGENT1_SQUIB"), ("DISCH", "FIRE_ENG2_AGENT1_Discharge")]);
        ENG_2_AGENT_2 = Momentary.called("eng_2_agent_2", "ENG 2 AGENT 2", positions![Released = 0.0, Disch = 1.0])
            .does("Fires bottle 2 into engine 2, once armed.")
            .lvar("FIRE_ENG2_AGENT2_IS_PRESSED")
            .lights(&[("SQUIB", "FIRE_ENG2_AGENT2_SQUIB"), ("DISCH", "FIRE_ENG2_AGENT2_Discharge")]);
        APU_FIRE_PB = Pushbutton.called("apu_fire_pb", "APU FIRE P/B", positions![Normal = 0.0, Push = 1.0])
            .does("Stops and isolates the APU; arms its bottle.")
            .lvar("FIRE_BUTTON_APU").guarded()
            .lights(&[("FIRE", "FIRE_DETECTED_APU")]);
        APU_AGENT = Momentary.called("apu_agent", "APU AGENT", positions![Released = 0.0, Disch = 1.0])
            .does("Fires the APU bottle, once armed.")
            .lvar("FIRE_APU_AGENT1_IS_PRESSED")
            .lights(&[("SQUIB", "FIRE_APU_AGENT1_SQUIB"), ("DISCH", "FIRE_APU_AGENT1_Discharge")]);
    }

    failures {
        FIRE_ENG_1 = failure("fire.eng.1", 26, "A fire in the nacelle of engine 1.");
        FIRE_ENG_2 = failure("fire.eng.2", 26, "A fire in the nacelle of engine 2.");
        FIRE_APU = failure("fire.apu", 26, "A fire in the APU compartment.");
        FIRE_STUBBORN_ENG_1 = failure("fire.stubborn.eng.1", 26, "A fire among the accessories of engine 1.");
        FIRE_STUBBORN_ENG_2 = failure("fire.stubborn.eng.2", 26, "A fire among the accessories of engine 2.");
        FIRE_UNQUENCHABLE_ENG_1 = failure("fire.unquenchable.eng.1", 26, "A fire in the casing of engine 1.");
        FIRE_UNQUENCHABLE_ENG_2 = failure("fire.unquenchable.eng.2", 26, "A fire in the casing of engine 2.");
        FIRE_UNQUENCHABLE_APU = failure("fire.unquenchable.apu", 26, "A fire in the casing of the APU.");
        FIRE_LOOP_A_ENG_1 = failure("fire.loop_a.eng.1", 26, "Fire loop A of engine 1 breaks.");
        FIRE_LOOP_B_ENG_1 = failure("fire.loop_b.eng.1", 26, "Fire loop B of engine 1 breaks.");
        FIRE_LOOP_A_ENG_2 = failure("fire.loop_a.eng.2", 26, "Fire loop A of engine 2 breaks.");
        FIRE_LOOP_B_ENG_2 = failure("fire.loop_b.eng.2", 26, "Fire loop B of engine 2 breaks.");
        FIRE_LOOP_A_APU = failure("fire.loop_a.apu", 26, "Fire loop A of the APU breaks.");
        FIRE_LOOP_B_APU = failure("fire.loop_b.apu", 26, "Fire loop B of the APU breaks.");
        FIRE_DETECTION_ENG_1 = failure("fire.detection.eng.1", 26, "The fire detection unit of engine 1 fails.");
        FIRE_DETECTION_ENG_2 = failure("fire.detection.eng.2", 26, "The fire detection unit of engine 2 fails.");
        FIRE_DETECTION_APU = failure("fire.detection.apu", 26, "The fire detection unit of the APU fails.");
        FIRE_SQUIB_ENG_1 = failure("fire.squib.eng.1", 26, "Bottle 1 of engine 1 will not fire.");
        FIRE_SQUIB_ENG_2 = failure("fire.squib.eng.2", 26, "Bottle 1 of engine 2 will not fire.");
    }

    alerts {
        ENG_1_FIRE = flagged("fire.eng_1_fire", "ENG", "ENG 1 FIRE");
        ENG_2_FIRE = flagged("fire.eng_2_fire", "ENG", "ENG 2 FIRE");
        APU_FIRE = flagged("fire.apu_fire", "APU", "APU FIRE");
        ENG_1_FIRE_DET_FAULT = flagged("fire.eng_1_fire_det_fault", "ENG", "ENG 1 FIRE DET FAULT");
        ENG_2_FIRE_DET_FAULT = flagged("fire.eng_2_fire_det_fault", "ENG", "ENG 2 FIRE DET FAULT");
        APU_FIRE_DET_FAULT = flagged("fire.apu_fire_det_fault", "APU", "APU FIRE DET FAULT");
        ENG_1_FIRE_LOOP_A_FAULT = flagged("fire.eng_1_fire_loop_a_fault", "ENG", "ENG 1 FIRE LOOP A FAULT");
        ENG_2_FIRE_LOOP_A_FAULT = flagged("fire.eng_2_fire_loop_a_fault", "ENG", "ENG 2 FIRE LOOP A FAULT");
        APU_FIRE_LOOP_A_FAULT = flagged("fire.apu_fire_loop_a_fault", "APU", "APU FIRE LOOP A FAULT");
        ENG_1_FIRE_LOOP_B_FAULT = flagged("fire.eng_1_fire_loop_b_fault", "ENG", "ENG 1 FIRE LOOP B FAULT");
        ENG_2_FIRE_LOOP_B_FAULT = flagged("fire.eng_2_fire_loop_b_fault", "ENG", "ENG 2 FIRE LOOP B FAULT");
        APU_FIRE_LOOP_B_FAULT = flagged("fire.apu_fire_loop_b_fault", "APU", "APU FIRE LOOP B FAULT");
    }
}
