//! Paper procedures for the flight controls.

use super::PaperProcedure;

pub(super) const PROCEDURES: &[PaperProcedure] = &[
    PaperProcedure {
        title: "A FAULT THAT COMES BACK",
        symptoms: &[
            "recurring fault",
            "computer reset",
            "rudder travel limiter again",
            "caution returns after a reset",
        ],
        purpose: "A reset that holds for a minute or two has cured nothing. Each further try takes a \
            working computer away, and the cause can only be found on the ground.",
        steps: &[
            "Reset only by the pushbutton that the ECAM names: OFF, a few seconds, ON.",
            "Reset one computer at a time, and see it working again before you touch the next. Both \
             FACs or both ELACs off together lose normal law and the autopilot.",
            "After a reset, watch for three minutes before you call it cured.",
            "An ELAC or SEC that fails again is switched off and left off.",
            "If the rudder travel limiter fails again, live with it. Leave both FACs on, since they \
             still damp yaw, and use the rudder gently. It warrants no call to ATC and no diversion.",
        ],
    },
    PaperProcedure {
        title: "LANDING WITH SLATS OR FLAPS JAMMED",
        symptoms: &[
            "flaps locked",
            "slats locked",
            "flaps do not move",
            "wing tip brake",
            "no flaps landing",
        ],
        purpose: "The surfaces that still move give what lift there is. The approach is faster and \
            the landing longer, so take the time to prepare it.",
        steps: &[
            "Read where the slats and flaps stand. The limits follow the surfaces, not the lever: keep \
             between VLS and the maximum speed on the PFD.",
            "For a FAULT, move flaps_lever one notch and back, once. For LOCKED this does nothing.",
            "Land with the lever at 3, with two exceptions: FULL if the flaps are jammed beyond 3, and 1 if \
             both slats and flaps are jammed at zero.",
            "STATUS gives the lever position, VAPP and the landing factor, from LANDING WITH A FAILURE. VAPP is \
             VREF plus 5 to 60 kt: with the flaps jammed at zero it is VREF+25. Never select less.",
            "Slow with fcu_speed, and select one notch at a time: 1 under 230 kt, 2 under 200 kt, 3 under \
             185 kt. If VLS is above the next limit, fly VLS and slow down as the surfaces move.",
            "With no slats and no flaps, slow from VREF+60 to VREF+50 at the threshold.",
            "Surfaces that are jammed out burn 1.6 to 2 times the fuel. Divert if fuel or runway is short.",
            "In a go-around keep the configuration, and fly 10 kt under its limit.",
        ],
    },
];
