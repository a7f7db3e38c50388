//! Paper procedures for the fuel system.

use super::PaperProcedure;

pub(super) const PROCEDURES: &[PaperProcedure] = &[
    PaperProcedure {
        title: "FUEL IMBALANCE PROCEDURE",
        symptoms: &["imbalance", "one wing lighter", "wing heavy", "balance fuel", "fuel check"],
        purpose: "An imbalance is harmless beside the leak that it may be hiding. Balancing into a leak empties both \
                  wings.",
        steps: &[
            "On the FUEL page, add the fuel on board to the fuel used, and compare the sum with the departure \
             fuel in the flight log. If it is short by more than 100 kg, or falling, stop here and go to FUEL LEAK.",
            "If it agrees: fuel_xfeed ON, and only then both pumps of the lighter wing OFF, with the centre pumps if \
             that tank holds fuel.",
            "When the wings are level: those pumps ON again, then fuel_xfeed OFF.",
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
        purpose: "On the FUEL page, the fuel on board plus the fuel used is short of the departure fuel. The \
                  aim is to find the leak without feeding it. The crossfeed is opened only once the leak is proved to \
                  be at an engine.",
        steps: &[
            "Divert now (flight_decision DIVERT), and tell ATC (atc_call PAN, or MAYDAY if fuel is low).",
            "Keep fuel_xfeed OFF. Set fuel_pump_center_1 OFF and fuel_pump_center_2 OFF, whatever the ECAM then asks. \
             Note each tank on the FUEL page, and again two or three minutes later.",
            "If one wing falls faster than the other, or fuel is seen coming from an engine: on that side, thrust \
             lever IDLE, then master OFF. This shuts the LP valve. Watch that wing again.",
            "If it has stopped falling, the leak was at the engine. Leave the engine off; its fire pushbutton may be \
             pushed. Then fuel_xfeed ON, so that the live engine can use both wings.",
            "If it still falls, the leak is in the wing. The crossfeed stays shut, even when the ECAM offers it and \
             that engine will stop. The engine may be relit, to use that fuel before it is lost.",
            "If both wings fall alike, the leak is in the centre tank or the APU's line. Shut no engine down, and \
             keep the crossfeed shut. Switch the APU off if fuel is smelt. The centre pumps go back ON once an inner \
             tank is below 3,000 kg.",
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
        purpose: "An engine can suck fuel from its own wing, but only below a ceiling: above it, air coming out of \
                  the fuel starves the engine within minutes. The centre tank cannot feed this way. Use this whenever \
                  the FUEL page shows an engine with no pump and no open crossfeed.",
        steps: &[
            "eng_mode IGN/START, and avoid negative g.",
            "In the flight log on the FUEL page, read the time above FL300. Over 30 minutes: the ceiling is the \
             present level. Less: FL300. None: FL150, or 7,000 ft above the departure airport if that \
             is higher.",
            "Descend to the ceiling (fcu_altitude), but not under the safe altitude on the PFD.",
            "Once there, fuel_xfeed OFF. While it is open, a pump on the other side feeds both engines and this \
             wing's fuel is not used.",
        ],
    },
];
