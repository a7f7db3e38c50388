//! Paper procedures for smoke and fumes.

use super::PaperProcedure;

pub(super) const PROCEDURES: &[PaperProcedure] = &[
    PaperProcedure {
        title: "SMOKE OR FUMES",
        symptoms: &[
            "smoke in the cockpit",
            "smoke in the cabin",
            "burning smell",
            "acrid smell",
            "haze",
            "avionics smoke",
        ],
        purpose: "Protect the crew, head for a runway, and then look for the source. No display shows whether smoke \
                  is real: go by what the crew and the cabin see or smell.",
        steps: &[
            "If nobody sees or smells anything, shed no power. Ask the cabin (cabin_call ALERT), call PAN and divert \
             as a precaution.",
            "Otherwise, first crew_oxygen_masks ON.",
            "Send the smoke overboard: vent_blower OVRD, vent_extract OVRD and cabin_fans OFF. Then galy_and_cab OFF \
             and seat_belts ON.",
            "atc_call MAYDAY, cabin_call ALERT and flight_decision LAND AT ONCE. Descend to FL100, or to the safe \
             altitude on the PFD if that is higher.",
            "Wait a minute or two. If the smoke alerts leave the E/WD, the source has stopped: switch off nothing \
             more.",
            "If smoke comes from the air outlets, or several smoke alerts show together, suspect the air \
             conditioning: apu_bleed OFF and pack_1 OFF. If it still comes after a minute, pack_1 ON and pack_2 OFF. \
             If that fails too, pack_2 ON.",
            "If smoke comes from equipment in the cabin: commercial OFF, and have the cabin crew look for it.",
            "If AVIONICS SMOKE is the only smoke alert, or nothing else has stopped the smoke, go to ELECTRICAL \
             SMOKE.",
            "Whenever the smoke itself becomes the greater danger, break off and do SMOKE REMOVAL.",
        ],
    },
    PaperProcedure {
        title: "ELECTRICAL SMOKE",
        symptoms: &["avionics smoke persists", "smoke of unknown source", "shed the generators"],
        purpose: "The last resort of SMOKE OR FUMES, for smoke that people can see or smell and that has outlasted \
                  its first steps. It costs most displays, the protections, anti-skid and steering.",
        steps: &[
            "gen_1_line OFF, then emer_elec_man_on MAN ON.",
            "Allow 10 s for the emergency generator. Then apu_gen OFF and gen_2 OFF.",
            "Do the lines of ELEC EMER CONFIG, but reset no generator. Keep 140 kt or more.",
            "Three minutes before landing, or at 2,000 ft: gen_2 ON and gen_1_line ON, for the brakes and the \
             steering. Land with flaps 3.",
        ],
    },
    PaperProcedure {
        title: "SMOKE REMOVAL",
        symptoms: &[
            "dense smoke",
            "clear the smoke",
            "fuel vapour",
            "toxic fumes",
            "ventilate the cabin",
        ],
        purpose: "Flushes the cabin by letting its pressure go, which can be done only low down. Keep the masks on.",
        steps: &[
            "With no smell of fuel: cabin_fans OFF and pack_flow HI. With fuel vapour: cabin_fans ON, and both packs \
             OFF.",
            "Descend to FL100, or to the safe altitude on the PFD if that is higher, and tell ATC.",
            "Once there: pack_1 OFF, pack_2 OFF, cabin_press_mode MAN and cabin_man_vs UP, until the PRESS page shows \
             the outflow valve fully open.",
            "With under 1 psi of differential: ram_air ON.",
            "In the emergency electrical configuration the valve moves only on the batteries. apu_master ON connects \
             them for 3 minutes.",
            "Then go back to SMOKE OR FUMES, and go on looking for the source.",
        ],
    },
];
