//! Paper procedures for the hydraulic circuits.

use super::PaperProcedure;

pub(super) const PROCEDURES: &[PaperProcedure] = &[
    PaperProcedure {
        title: "RESTORING A HYDRAULIC CIRCUIT",
        symptoms: &[
            "reservoir overheat has cooled",
            "yellow overheated after green was lost",
            "PTU overheat",
            "hydraulic pump switched off",
        ],
        purpose: "A circuit that was shut down for heat or for low air pressure still has its fluid, \
            and the ECAM will not prompt you to bring it back. It matters most when another circuit \
            is lost too, as when the PTU has raced against an empty one and overheated the other.",
        steps: &[
            "Read HYD_<circuit>_RESERVOIR_LEVEL_IS_LOW. A circuit that has lost its fluid stays off.",
            "Keep the hot circuit's pumps off until HYD_<circuit>_RESERVOIR_OVHT reads 0 and the \
             FAULT light is out. Allow several minutes.",
            "If either green or yellow is empty, the PTU stays OFF (hyd_ptu 0) for good.",
            "Switch the pump back on: hyd_eng_1_pump 1 for green, hyd_eng_2_pump 1 for yellow, \
             hyd_epump_blue 1 for blue. Check for 3,000 psi.",
            "If an engine pump gives nothing, switch it off again. With fluid in both green and \
             yellow the PTU can carry the circuit (hyd_ptu 1). Yellow also has its electric pump \
             (hyd_epump_yellow 0 runs it).",
            "If the overheat returns, shut the circuit down and leave it so.",
            "After low reservoir air pressure, restore the circuit below about 15,000 ft.",
            "If two circuits were lost, divert (flight_decision 2) even though one has come back.",
        ],
    },
    PaperProcedure {
        title: "LANDING WITH TWO HYDRAULIC CIRCUITS LOST",
        symptoms: &[
            "double hydraulic failure",
            "dual hydraulic loss",
            "G+Y",
            "G+B",
            "B+Y",
            "stabilizer frozen",
        ],
        purpose: "One circuit is flying the aircraft. Declare an emergency (atc_call 2), land as \
            soon as you can (flight_decision 3), and never switch off the last circuit's pump.",
        steps: &[
            "Configure early and one notch at a time, below each limit: flaps_lever 1 under 230 kt, \
             2 under 200 kt, 3 under 185 kt. STATUS gives the flap setting, VAPP and the landing factor.",
            "Blue and yellow lost: normal law stays. Land in the normal configuration, flaps FULL, at the \
             normal speed. With green lost as one of the two, land with the lever at 3, at VREF+25.",
            "Green and yellow lost: the stabilizer is frozen and only the slats move. Lowering the \
             gear brings direct law, which keeps the elevator trim of that moment. So first be \
             steady with the lever at 3 and at the approach speed (fcu_speed).",
            "Green and blue lost: only the flaps move. Set autothrust 0, and lower the gear at about 200 kt.",
            "In all three cases lower the gear by GRAVITY GEAR EXTENSION.",
            "With green and yellow lost only the accumulator brakes, for about seven applications \
             and without anti-skid. Hold brake_pedals at 40 or less, which is 1,000 psi.",
            "With the RAT out, stay above 140 kt until the runway.",
        ],
    },
];
