//! Paper procedures for air data and inertial reference.

use super::PaperProcedure;

pub(super) const PROCEDURES: &[PaperProcedure] = &[
    PaperProcedure {
        title: "UNRELIABLE AIRSPEED",
        symptoms: &[
            "speeds disagree",
            "airspeed falling",
            "blocked pitot",
            "ADR check",
            "pitch and thrust",
        ],
        purpose: "A blocked probe gives a wrong speed with no FAULT light, and two or all three may be wrong. \
                  The automatics, or a pilot who follows the flight director, chase that speed into an \
                  overspeed. If the safe flight path is in doubt, do the first three steps from memory.",
        steps: &[
            "Autopilot and autothrust off (autopilot OFF, autothrust OFF). With both off, the pilot flies the \
             pitch and thrust that give fcu_speed and fcu_altitude, whatever speed is shown.",
            "Thrust: TOGA just after take-off (15 degrees of pitch), otherwise CL (10 degrees, or 5 above \
             FL100). Climb if you are below the safe altitude, and level off above it.",
            "Keep the flaps as they are, except that FULL goes to 3. Speed brake in, and gear up.",
            "Set probe_window_heat ON.",
            "Compare the three ADRs: the captain's PFD shows ADR 1, the first officer's ADR 2, and the standby \
             instrument shares its pitot with ADR 3. Once steady, a good one shows the selected speed.",
            "Switch off each ADR that is wrong (adr_N OFF). Keep a good one on, and leave the IR mode selectors alone.",
            "If ADR 3 is good, give it to a pilot who has lost theirs: air_data_switching CAPT 3 for the captain, F/O 3 for the first officer.",
            "If all are wrong: above FL250 switch two off, and keep to pitch and thrust. Below FL250 switch \
             all three off, and see ALL ADR OFF.",
            "With two ADRs off the protections are lost. Call PAN, and consider a diversion.",
        ],
    },
    PaperProcedure {
        title: "ALL ADR OFF",
        symptoms: &["back-up speed scale", "BUSS", "fly the green", "ADR 1+2+3", "no airspeed"],
        purpose: "With all three ADRs switched off, the PFDs show a back-up speed scale. It comes from the \
                  angle of attack, so it needs no pitot. The stall warning still works.",
        steps: &[
            "Keep the autopilot and the autothrust off, and the speed brake in.",
            "Fly the green: raise fcu_speed if the scale shows SLOW, and lower it if it shows FAST.",
            "The cabin pressure controllers have no air data: control the pressure by hand.",
            "Call PAN at least, and divert.",
            "Extend the flaps a step at a time, each from the slow end of the green. Land with flaps 3 at the VAPP on STATUS.",
            "The gear comes down only by GRAVITY GEAR EXTENSION.",
        ],
    },
    PaperProcedure {
        title: "ABNORMAL ALPHA PROTECTION",
        symptoms: &[
            "nose drops",
            "uncommanded descent",
            "pitch down against back stick",
            "frozen AOA probes",
        ],
        purpose: "Two frozen angle of attack probes outvote the good one, and normal law lowers the \
                  nose at a safe speed. No alert shows. Only leaving normal law stops it.",
        steps: &[
            "Check that the speed is well above VLS, so that the protection has no cause.",
            "At once switch off any two ADRs (adr_N OFF), and keep one on. This forces alternate law.",
            "Leave them off for the rest of the flight, and keep below 320 kt.",
            "Give the remaining ADR to the pilot flying, and tell ATC.",
        ],
    },
    PaperProcedure {
        title: "IR IN ATT MODE",
        symptoms: &["attitude lost", "IR alignment lost", "IR fault"],
        purpose: "An IR cannot align in flight. One that has only lost its alignment can still give attitude.",
        steps: &[
            "First give IR 3 to the pilot who needs it (att_hdg_switching).",
            "Check the number: a working IR that leaves NAV never navigates again on this flight.",
            "Set the failed unit's ir_N_mode to ATT, and fly level for 30 s.",
            "If its attitude has not come back, the unit is dead: ir_N OFF. Its ADR works on, unless the mode selector goes to OFF.",
        ],
    },
];
