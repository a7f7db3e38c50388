//! Paper procedures for air data and inertial reference.

use super::PaperProcedure;

pub(super) const PROCEDURES: &[PaperProcedure] = &[
    PaperProcedure {
        title: "UNRELIABLE AIRSPEED",
        symptoms: &["speeds disagree", "airspeed falling", "blocked pitot", "ADR check"],
        purpose: "A blocked probe gives a wrong speed with no FAULT light, and two of the three may be \
                  wrong. Level flight at steady thrust and ground speed means that the speed has not changed.",
        steps: &[
            "Leave the altitude and the thrust as they are, and set probe_window_heat 1.",
            "Compare ADIRS_ADR_1_COMPUTED_AIRSPEED with those of ADR 2 and ADR 3. STANDBY_AIRSPEED_KT shares pitot 3, so it is no fourth opinion.",
            "Find the speed that fits the selected speed, the thrust and GROUND_SPEED_KT.",
            "Switch off each ADR that is wrong (adr_N 0). Keep the good one on, and leave the IR mode selectors alone.",
            "If ADR 3 is good, give it to a pilot who has lost theirs: air_data_switching 0 for the captain, 2 for the first officer.",
            "With two ADRs off the protections are lost. Tell ATC, and consider a diversion.",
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
            "Check that the speed is well above SPEEDS_VLS, so that the protection has no cause.",
            "At once switch off any two ADRs (adr_N 0), and keep one on. This forces alternate law.",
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
            "Set the failed unit's ir_N_mode to 2, and fly level for 30 s.",
            "If ADIRS_IR_N_IS_VALID is still 0, the unit is dead: ir_N 0. Its ADR works on, unless the mode selector goes to OFF.",
        ],
    },
];
