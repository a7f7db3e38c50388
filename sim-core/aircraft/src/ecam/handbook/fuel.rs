//! Paper procedures for the fuel system.

use super::PaperProcedure;

pub(super) const PROCEDURES: &[PaperProcedure] = &[
    PaperProcedure {
        title: "FUEL IMBALANCE PROCEDURE",
        symptoms: &["imbalance", "one wing lighter", "wing heavy", "balance fuel"],
        purpose: "An imbalance is harmless beside the leak that it may be hiding. Balancing into a leak empties both wings.",
        steps: &[
            "Add TOTAL_FUEL_QUANTITY to FUEL_USED_TOTAL_KG, and compare with FUEL_DEPARTURE_KG. If the sum is short, or falling, stop here and go to FUEL LEAK.",
            "If it agrees: fuel_xfeed 1, and only then both pumps of the lighter wing off, with the centre pumps if that tank holds fuel.",
            "When the wings are level: those pumps on again, then fuel_xfeed 0.",
        ],
    },
    PaperProcedure {
        title: "FUEL LEAK",
        symptoms: &[
            "fuel missing",
            "fuel spray",
            "smell of fuel",
            "fuel falling too fast",
            "imbalance growing",
            "less fuel than planned",
        ],
        purpose: "Fuel on board plus fuel used is short of the departure figure. The aim is to find the leak without feeding it.",
        steps: &[
            "Divert now (flight_decision 2 or 3), and tell ATC.",
            "Keep fuel_xfeed 0. Switch both centre pumps off, whatever the ECAM then asks. Watch FUEL_LEFT_KG, FUEL_RIGHT_KG and FUEL_CENTER_KG for a few minutes.",
            "If one wing falls faster than the other, or fuel is seen coming from an engine: on that side, thrust lever 0, then master 0. This shuts the LP valve. Watch that wing again.",
            "If it has stopped falling, the leak was at the engine. Leave the engine off; its fire pushbutton may be pushed. Then fuel_xfeed 1, so that the live engine can use both wings.",
            "If it still falls, the leak is in the wing. The crossfeed stays shut, even when the ECAM offers it. The engine may be relit, to use that fuel before it is lost.",
            "If both wings fall alike, the leak is in the centre tank or the APU's line. Shut no engine down. APU off if fuel is smelt. The centre pumps go back on once a wing is below 3000 kg.",
            "Use no reverse thrust on landing.",
        ],
    },
    PaperProcedure {
        title: "GRAVITY FUEL FEEDING",
        symptoms: &[
            "no fuel pumps",
            "suction feed",
            "gravity feed ceiling",
            "both tank pumps lost",
        ],
        purpose: "An engine can suck fuel from its own wing, but only below a ceiling: above it, air coming out of the fuel starves the engine within minutes. The centre tank cannot feed this way.",
        steps: &[
            "eng_mode 2, and avoid negative g.",
            "Read FUEL_TIME_ABOVE_FL300_MIN. Over 30: the ceiling is the present level. Under 30: FL300. Zero: FL150, or 7000 ft above the departure airport if that is higher.",
            "Descend to the ceiling (fcu_altitude).",
            "Once there, fuel_xfeed 0. While it is open, a pump on the other side feeds both engines and this wing's fuel is not used.",
        ],
    },
];
