//! The controls, failures and alerts of engine and APU fire protection.

use super::ControlKind::{Momentary, Pushbutton};
use super::alert::{derived, flagged};
use super::failure::failure;

catalog! {
    group: Fire;

    controls {
        ENG_1_FIRE_PB = Pushbutton.named("eng_1_fire_pb", "ENG 1 FIRE P/B", &[(0.0, "NORMAL"), (1.0, "PUSH")])
            .does("Cuts engine 1 off from fuel, hydraulics, air and its generator; arms its bottles.")
            .lvar("FIRE_BUTTON_ENG1").guarded()
            .lights(&[("FIRE", "FIRE_DETECTED_ENG1")]);
        ENG_2_FIRE_PB = Pushbutton.named("eng_2_fire_pb", "ENG 2 FIRE P/B", &[(0.0, "NORMAL"), (1.0, "PUSH")])
            .does("Cuts engine 2 off from fuel, hydraulics, air and its generator; arms its bottles.")
            .lvar("FIRE_BUTTON_ENG2").guarded()
            .lights(&[("FIRE", "FIRE_DETECTED_ENG2")]);
        ENG_1_AGENT_1 = Momentary.named("eng_1_agent_1", "ENG 1 AGENT 1", &[(0.0, "RELEASED"), (1.0, "DISCH")])
            .does("Fires bottle 1 into engine 1, once armed.")
            .lvar("FIRE_ENG1_AGENT1_IS_PRESSED")
            .lights(&[("SQUIB", "FIRE_ENG1_AGENT1_SQUIB"), ("DISCH", "FIRE_ENG1_AGENT1_Discharge")]);
        ENG_1_AGENT_2 = Momentary.named("eng_1_agent_2", "ENG 1 AGENT 2", &[(0.0, "RELEASED"), (1.0, "DISCH")])
            .does("Fires bottle 2 into engine 1, once armed.")
            .lvar("FIRE_ENG1_AGENT2_IS_PRESSED")
            .lights(&[("SQUIB", "FIRE_ENG1_AGENT2_SQUIB"), ("DISCH", "FIRE_ENG1_AGENT2_Discharge")]);
        ENG_2_AGENT_1 = Momentary.named("eng_2_agent_1", "ENG 2 AGENT 1", &[(0.0, "RELEASED"), (1.0, "DISCH")])
            .does("Fires bottle 1 into engine 2, once armed.")
            .lvar("FIRE_ENG2_AGENT1_IS_PRESSED")
            .lights(&[("SQUIB", "FIRE_ENG2_AGENT1_SQUIB"), ("DISCH", "FIRE_ENG2_AGENT1_Discharge")]);
        ENG_2_AGENT_2 = Momentary.named("eng_2_agent_2", "ENG 2 AGENT 2", &[(0.0, "RELEASED"), (1.0, "DISCH")])
            .does("Fires bottle 2 into engine 2, once armed.")
            .lvar("FIRE_ENG2_AGENT2_IS_PRESSED")
            .lights(&[("SQUIB", "FIRE_ENG2_AGENT2_SQUIB"), ("DISCH", "FIRE_ENG2_AGENT2_Discharge")]);
        APU_FIRE_PB = Pushbutton.named("apu_fire_pb", "APU FIRE P/B", &[(0.0, "NORMAL"), (1.0, "PUSH")])
            .does("Stops and isolates the APU; arms its bottle.")
            .lvar("FIRE_BUTTON_APU").guarded()
            .lights(&[("FIRE", "FIRE_DETECTED_APU")]);
        APU_AGENT = Momentary.named("apu_agent", "APU AGENT", &[(0.0, "RELEASED"), (1.0, "DISCH")])
            .does("Fires the APU bottle, once armed.")
            .lvar("FIRE_APU_AGENT1_IS_PRESSED")
            .lights(&[("SQUIB", "FIRE_APU_AGENT1_SQUIB"), ("DISCH", "FIRE_APU_AGENT1_Discharge")]);
    }

    failures {
    }

    alerts {
    }
}
