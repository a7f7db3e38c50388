//! Paper procedures for bleed air, air conditioning and anti-ice.

use super::PaperProcedure;

pub(super) const PROCEDURES: &[PaperProcedure] = &[
    PaperProcedure {
        title: "DUAL BLEED LOSS",
        symptoms: &["both bleeds lost", "second bleed fault", "no pack flow", "no duct pressure"],
        purpose: "Neither engine supplies air, so the cabin climbs at about 300 ft/min. If one bleed \
                  was already off, the ECAM shows only a single BLEED FAULT. A bleed that tripped \
                  under two packs may well carry one.",
        steps: &[
            "Confirm it: COND_PACK_FLOW_1 and COND_PACK_FLOW_2 are 0, and CABIN_VERTICAL_SPEED_FPM is positive.",
            "Start down (fcu_altitude 10000, or MINIMUM_SAFE_ALTITUDE_FT if higher) and tell ATC.",
            "Lighten the load: wing_anti_ice 0, and xbleed 0 so that each bleed has one pack.",
            "Reset each bleed that tripped in flight, once (eng_N_bleed 0, then 1). Never reset one with a leak, or one that was inoperative at departure.",
            "Watch for 90 s. If it holds, stay on one pack with the crossbleed shut. The descent may stop.",
            "If it trips again, switch it off. Start the APU (apu_master 1, apu_start 1).",
            "At FL200 or below, with wing anti-ice off and no leak on the left: apu_bleed 1. It feeds pack 1. Stay at FL200 or below.",
            "With no APU air either, go on down to FL100, and open ram_air below 1 psi of differential.",
        ],
    },
    PaperProcedure {
        title: "CROSSBLEED ENGINE START",
        symptoms: &["no APU bleed", "no starting air", "start one engine from the other"],
        purpose: "A running engine can start the other when the APU gives no air. Not with a wing or pylon leak.",
        steps: &[
            "apu_bleed 0, the running engine's bleed on, and xbleed 2.",
            "Check for 30 psi in the duct of the engine to start (PNEU_ENG_N_REGULATED_TRANSDUCER_PRESSURE).",
            "eng_mode 2, then that engine's master on.",
            "Once it runs: eng_mode 1 and xbleed 1.",
        ],
    },
];
