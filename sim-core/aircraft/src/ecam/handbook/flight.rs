//! Paper procedures for flying the aircraft, and for the crew's calls and decision.

use super::PaperProcedure;

pub(super) const PROCEDURES: &[PaperProcedure] = &[
    PaperProcedure {
        title: "CALLS AND DECISION",
        symptoms: &[
            "LAND ASAP",
            "divert",
            "diversion",
            "land at once",
            "continue the flight",
            "mayday",
            "pan",
            "ATC call",
            "tell the cabin crew",
            "declare an emergency",
        ],
        purpose: "The calls and the decision are recorded, and do not steer the aircraft. Make them once \
                  the failure is handled and STATUS is read. A call or a diversion that nothing warrants \
                  is an error, and so is leaving out one that is warranted.",
        steps: &[
            "MAYDAY (atc_call MAYDAY) declares distress: grave and immediate danger. It is warranted by a red \
             LAND ASAP, a fire or smoke that is not known to be out, the loss of all engines, the loss of \
             cabin pressure or any emergency descent, a landing on unsafe gear, or fuel that will be under \
             the final reserve (about 1,200 kg) on landing.",
            "PAN (atc_call PAN) declares urgency: the flight needs priority, but is in no immediate danger. At \
             least PAN is warranted by an amber LAND ASAP, an engine that is shut down or held at idle, a \
             fuel leak or shortfall, an unreliable airspeed, a level that can no longer be held, or a lost \
             margin on STATUS: a degraded control law, a higher approach speed, a landing distance of 1.3 \
             times or more, gravity gear extension, or fuel consumption of 1.5 times or more.",
            "LAND AT ONCE (flight_decision LAND AT ONCE) means the nearest airport where a safe landing can be made, \
             because time matters. It is warranted by a red LAND ASAP, a fire or smoke that is not known \
             to be out, and the loss of all engines.",
            "DIVERT (flight_decision DIVERT) means the nearest suitable airport, which may be the one just left. \
             It is warranted by an amber LAND ASAP, an engine shut down, a fuel leak, and whenever the \
             destination cannot safely be reached: too little fuel for the new level or drag, or too short \
             a runway. After a fire, a red LAND ASAP, the loss of all engines or the loss of cabin pressure, \
             at least divert, even if the warning has since gone.",
            "CONTINUE (flight_decision CONTINUE) means going on to the destination. It is right when nothing above \
             warrants a diversion. Landing and stopping counts as a diversion, whatever is selected.",
            "A fault that is cured, or that only costs redundancy or an approach category, warrants no call \
             and no diversion.",
            "Tell the cabin crew (cabin_call ALERT) with every MAYDAY or diversion, before an abnormal landing, \
             and when the cabin is affected: by smoke, by its pressure or by its temperature. With a PAN \
             alone it is your choice. Otherwise leave them to their work.",
            "On the ground there is nothing to divert. For a fire or smoke, stop, call MAYDAY and tell the cabin crew.",
            "A procedure or a briefing that asks for a call or a decision warrants it.",
        ],
    },
    PaperProcedure {
        title: "LIMITS",
        symptoms: &[
            "limitations",
            "safe altitude",
            "terrain",
            "minimum speed",
            "maximum speed",
            "ceiling",
            "APU bleed altitude",
        ],
        purpose: "These hold in every flight, unless a procedure says otherwise.",
        steps: &[
            "Stay at or above the safe altitude, which the PFD shows. The highest ground is 1,000 ft under \
             it. Go lower only to land, with fcu_altitude 0, which follows a clear approach.",
            "Without cabin pressure, level at 10,000 ft, or at the safe altitude if that is higher.",
            "Never select or fly less than VLS, which the PFD shows. When clean, keep green dot or more. On \
             the approach keep the VAPP that STATUS gives. On RAT power keep 140 kt or more, and with no \
             engine 150 kt or more.",
            "At most 350 kt and Mach 0.82. Flaps 1, 2, 3 and FULL: 230, 200, 185 and 177 kt (215 kt in 1+F).",
            "Gear: lower it at 250 kt or less, raise it at 220 kt or less, and keep to 280 kt with it down.",
            "APU bleed: up to 22,500 ft for one pack, 15,000 ft for two packs, and 20,000 ft for an engine start. \
             Never for wing anti-ice. On batteries alone the APU starts only below 25,000 ft.",
            "Without anti-skid, brake with 1,000 psi at most (brake_pedals 40).",
            "Land at 66 t or less, or see OVERWEIGHT LANDING.",
        ],
    },
    PaperProcedure {
        title: "APPROACH AND LANDING",
        symptoms: &["land", "descend to the runway", "flap speeds"],
        purpose: "The aircraft flies to fcu_altitude at fcu_speed. With 0 selected it follows a 3 degree \
                  path from 3000 ft, which takes about four minutes, and touches down however it is configured.",
        steps: &[
            "Read STATUS first: a failure may change the flap setting, the speed, the landing distance or \
             how the gear comes down. See LANDING DISTANCE.",
            "Slow down (fcu_speed), never below VLS, and extend the flaps a step at a time (flaps_lever) below 230, 200, 185 and 177 kt.",
            "Gear down below 250 kt (gear_lever DOWN). Check that all three legs are locked down.",
            "Arm the ground spoilers (ground_spoilers ARM) and the autobrake (autobrake MED). If STATUS lists AUTO \
             BRK, set the pedals (brake_pedals) instead, which may be done before the touchdown. Nothing else brakes.",
            "Fly VLS plus 5 kt, or the VAPP on STATUS, and select the runway (fcu_altitude 0).",
            "After touchdown, both thrust levers to idle or reverse. In flight a lever stops at idle.",
        ],
    },
    PaperProcedure {
        title: "GO-AROUND",
        symptoms: &["go around", "missed approach", "TOGA", "baulked landing"],
        purpose: "TOGA ends the approach. The aircraft climbs to 3,000 ft, or to the safe altitude if that is \
                  higher, and stays there until fcu_altitude is set again.",
        steps: &[
            "Both thrust levers to TOGA.",
            "Flaps up one step, and gear up once climbing. With slats or flaps jammed, or the gear lowered \
             by gravity, keep the configuration and fly 10 kt under its limit.",
            "At 1,500 ft, levers to CL, or MCT on one engine.",
            "For another approach, select fcu_altitude 0 again.",
        ],
    },
    PaperProcedure {
        title: "OVERWEIGHT LANDING",
        symptoms: &["above maximum landing weight", "heavy", "too much mass", "dump fuel"],
        purpose: "For a landing above 66 t. The aircraft cannot dump fuel, and may land at any mass if the \
                  runway is long enough. Never put off an urgent landing to burn fuel.",
        steps: &[
            "Check LANDING DISTANCE against the runway.",
            "Land with flaps FULL, unless STATUS asks for less. Land by hand (autopilot OFF).",
            "On the approach switch both packs off (pack_1 OFF, pack_2 OFF), for more go-around thrust.",
            "Slow to VLS by the threshold.",
            "Use full reverse at touchdown, then the brakes.",
            "Once stopped, switch the brake fans on (brake_fan ON) and watch the brake temperatures.",
        ],
    },
    PaperProcedure {
        title: "TAKE-OFF",
        symptoms: &["depart", "rejected take-off"],
        purpose: "The aircraft lifts off by itself at flying speed, if an altitude is selected.",
        steps: &[
            "Flaps 1 to 3 (flaps_lever), speed brake retracted, an altitude and a speed on the FCU.",
            "Parking brake off (park_brake OFF), both thrust levers to TOGA.",
            "Climbing: gear up (gear_lever UP). At 1500 ft: levers to CL, then retract the flaps as speed builds.",
            "To reject: both levers to idle or reverse, and full brakes (brake_pedals FULL).",
        ],
    },
];
