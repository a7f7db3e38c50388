//! Paper procedures for the gear and brakes.

use super::PaperProcedure;

pub(super) const PROCEDURES: &[PaperProcedure] = &[
    PaperProcedure {
        title: "GRAVITY GEAR EXTENSION",
        symptoms: &["gear will not come down", "GRVTY EXTN", "green hydraulics lost", "free fall"],
        purpose: "For when green, both LGCIUs, or ADR 1 and 3 are lost, or the gear is not down 120 s \
            after recycling the lever. The doors stay open and the gear cannot be raised, so wait until you mean to land.",
        steps: &[
            "Be below 250 kt, and high enough to have a minute in hand.",
            "Turn the crank: gear_gravity_extension TURN, and leave it there.",
            "Put the lever down too: gear_lever DOWN.",
            "Allow 30 s, and check that all three legs are locked down.",
            "If they are not, stay up (fcu_altitude) and see LANDING WITH A GEAR LEG UNSAFE.",
        ],
    },
    PaperProcedure {
        title: "LANDING WITH A GEAR LEG UNSAFE",
        symptoms: &[
            "gear jammed",
            "gear still not locked after gravity extension",
            "abnormal gear",
        ],
        purpose: "Landing on the legs that are down is better than landing on none.",
        steps: &[
            "Leave the lever down and the crank turned.",
            "Declare an emergency (atc_call MAYDAY) and have the cabin prepared (cabin_call ALERT).",
            "Do not use the autobrake (autobrake OFF).",
            "With a main leg unsafe, disarm the ground spoilers (ground_spoilers DISARM), to keep roll control.",
        ],
    },
    PaperProcedure {
        title: "LOSS OF BRAKING",
        symptoms: &[
            "no deceleration",
            "brakes do not work",
            "aircraft does not slow on the runway",
        ],
        purpose: "From memory, as soon as braking is not felt. There may be no alert, and each \
            second costs 70 m of runway.",
        steps: &[
            "Full reverse: thrust_lever_1 and thrust_lever_2 to -20.",
            "Release the pedals (brake_pedals RELEASED), since anti-skid is about to go.",
            "Switch anti_skid OFF, which moves braking to the yellow circuit. Leave it there.",
            "Press the pedals to 40 at most, which is 1,000 psi. More bursts the tyres.",
            "Only if there is still no braking, use park_brake in short applications.",
        ],
    },
];
