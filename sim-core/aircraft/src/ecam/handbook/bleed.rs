//! Paper procedures for bleed air, air conditioning and anti-ice.

use super::PaperProcedure;

pub(super) const PROCEDURES: &[PaperProcedure] = &[
    PaperProcedure {
        title: "DUAL BLEED LOSS",
        symptoms: &["both bleeds lost", "second bleed fault", "no pack flow", "no duct pressure"],
        purpose: "Neither engine supplies air, so the cabin climbs at about 300 ft/min. If one bleed was already off, \
                  the ECAM shows only a single BLEED FAULT. A bleed that tripped under two packs may well carry one. \
                  N stands for the engine's number.",
        steps: &[
            "Confirm it: the BLEED page shows no flow in either pack, and the PRESS page shows the cabin climbing.",
            "Lighten the load: wing_anti_ice OFF, and xbleed SHUT so that each bleed has one pack.",
            "Reset each bleed that tripped in flight, once: eng_N_bleed OFF, then ON. Never reset one with a leak, or \
             one that was inoperative at departure.",
            "Watch for 90 s. If it holds, stay on one pack with the crossbleed shut. No descent is needed.",
            "If it trips again, switch it OFF. Tell ATC, and start down to FL100 (fcu_altitude 10000), or to the safe \
             altitude on the PFD if that is higher. On the way, apu_master ON and apu_start START.",
            "At FL200 or below, with the crossbleed shut, wing anti-ice off and no leak on the left: apu_bleed ON. It \
             feeds pack 1, and the descent may stop at FL200. The APU may feed two packs only below 15,000 ft.",
            "With no APU air either, go on down to FL100. There, with under 1 psi of differential on the PRESS page, \
             ram_air ON.",
        ],
    },
    PaperProcedure {
        title: "CROSSBLEED ENGINE START",
        symptoms: &["no APU bleed", "no starting air", "start one engine from the other"],
        purpose: "A running engine can start the other when the APU gives no air. Not with a wing or pylon leak.",
        steps: &[
            "apu_bleed OFF, the running engine's bleed ON, the other's OFF, and xbleed OPEN.",
            "On the BLEED page, check for 30 psi in the duct of the engine to start.",
            "eng_mode IGN/START, then that engine's master ON.",
            "Once it runs: eng_mode NORM, xbleed AUTO, and its bleed ON.",
        ],
    },
];
