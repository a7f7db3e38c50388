//! Paper procedures for the hydraulic circuits.

use super::PaperProcedure;

pub(super) const PROCEDURES: &[PaperProcedure] = &[
    PaperProcedure {
        title: "FLIGHT WITH ONE HYDRAULIC CIRCUIT LOST",
        symptoms: &["single hydraulic failure", "one circuit lost"],
        purpose: "Two circuits fly the aircraft in normal law, but the next loss would be an emergency.",
        steps: &[
            "A PAN and a diversion are your choice. Gravity gear extension, with green lost, warrants the PAN.",
            "A pump that the PTU stands in for is no lost circuit, and warrants neither.",
            "If the circuit still has its fluid, see RESTORING A HYDRAULIC CIRCUIT.",
        ],
    },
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
            "Read the reservoir levels on the HYD page. A circuit that has lost its fluid stays off.",
            "Keep the hot circuit's pumps OFF until OVHT has gone from that page, and the pump's FAULT light on the \
             overhead panel is out. Allow several minutes.",
            "If either green or yellow is empty, leave hyd_ptu OFF for good.",
            "Switch the pump back on: hyd_eng_1_pump AUTO for green, hyd_eng_2_pump AUTO for yellow, hyd_epump_blue \
             AUTO for blue. Check for 3,000 psi. With two circuits lost, do it as soon as one has cooled. With one \
             lost, it can wait for the approach.",
            "If an engine pump gives nothing, switch it OFF again. With fluid in both green and yellow the PTU can \
             carry the circuit (hyd_ptu AUTO). Yellow also has its electric pump (hyd_epump_yellow ON).",
            "Watch for two minutes. If the overheat returns, shut the circuit down and leave it so.",
            "After low reservoir air pressure, restore the circuit below about 15,000 ft.",
            "If two circuits were lost, call ATC and divert (flight_decision DIVERT), even though one has come back.",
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
        purpose: "One circuit is flying the aircraft. Declare an emergency (atc_call MAYDAY), land as \
            soon as you can (flight_decision LAND AT ONCE), and never switch off the last circuit's pump.",
        steps: &[
            "Configure early and one notch at a time, below each limit: flaps_lever 1 under 230 kt, \
             2 under 200 kt, 3 under 185 kt. STATUS gives the flap setting, VAPP and the landing factor.",
            "Blue and yellow lost: normal law stays. Land in the normal configuration, flaps FULL, at the \
             normal speed. With green lost as one of the two, land with the lever at 3, at VREF+25.",
            "Green and yellow lost: the stabilizer is frozen and only the slats move. Lowering the \
             gear brings direct law, which keeps the elevator trim of that moment. So first be \
             steady with the lever at 3 and at the approach speed (fcu_speed).",
            "Green and blue lost: only the flaps move. Set autothrust OFF, and lower the gear at about 200 kt.",
            "In all three cases lower the gear by GRAVITY GEAR EXTENSION.",
            "With green and yellow lost only the accumulator brakes, for about seven applications \
             and without anti-skid. Hold brake_pedals at 40 or less, which is 1,000 psi.",
            "With the RAT out, stay above 140 kt until the runway.",
        ],
    },
];
