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
             still damp yaw, and use the rudder gently.",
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
            "Read LEFT_SLATS_ANGLE and LEFT_FLAPS_ANGLE. The speed limit follows where the surfaces \
             are, not the lever: keep below SPEEDS_VMAX and above SPEEDS_VLS.",
            "For a FAULT, move flaps_lever one notch and back, once. For LOCKED this does nothing.",
            "Slow with fcu_speed, and select one notch at a time: 1 under 230 kt, 2 under 200 kt, 3 under 185 kt.",
            "Land with flaps_lever at 3, never FULL, and the gear down as usual.",
        ],
    },
];
