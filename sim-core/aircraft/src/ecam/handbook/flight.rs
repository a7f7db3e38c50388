//! Paper procedures for flying the aircraft, and for the crew's calls and decision.

use super::PaperProcedure;

pub(super) const PROCEDURES: &[PaperProcedure] = &[
    PaperProcedure {
        title: "CALLS AND DECISION",
        symptoms: &["LAND ASAP", "divert", "mayday", "pan", "continue the flight"],
        purpose: "The decision and the calls are recorded. They do not steer the aircraft.",
        steps: &[
            "Red LAND ASAP: MAYDAY (atc_call 2) and land at once (flight_decision 3).",
            "Amber LAND ASAP, or the loss of something that the route needs: PAN (atc_call 1) and divert (flight_decision 2).",
            "A fault that leaves a working back-up: continue (flight_decision 1).",
            "Brief the cabin crew (cabin_call 1) whenever the plan changes or the cabin is affected.",
        ],
    },
    PaperProcedure {
        title: "APPROACH AND LANDING",
        symptoms: &["land", "descend to the runway", "flap speeds", "go around"],
        purpose: "The aircraft flies to fcu_altitude at fcu_speed. With 0 selected it follows a 3 degree \
                  path from 3000 ft, which takes about four minutes, and touches down however it is configured.",
        steps: &[
            "Read STATUS first: a failure may change the flap setting, the speed or how the gear comes down.",
            "Slow down (fcu_speed), and extend the flaps a step at a time (flaps_lever) below 230, 200, 185 and 177 kt.",
            "Gear down below 250 kt (gear_lever 1). Check GEAR_IS_DOWN_AND_LOCKED.",
            "Arm the ground spoilers (ground_spoilers 1) and the autobrake (autobrake 2), or be ready on the pedals (brake_pedals).",
            "Fly SPEEDS_VLS plus 5 kt, and select the runway (fcu_altitude 0).",
            "After touchdown, both thrust levers to idle or reverse.",
            "To go around: both levers to TOGA (45), and select an altitude.",
        ],
    },
    PaperProcedure {
        title: "TAKE-OFF",
        symptoms: &["depart", "rejected take-off"],
        purpose: "The aircraft lifts off by itself at flying speed, if an altitude is selected.",
        steps: &[
            "Flaps 1 to 3 (flaps_lever), speed brake retracted, an altitude and a speed on the FCU.",
            "Parking brake off (park_brake 0), both thrust levers to TOGA (45).",
            "Climbing: gear up (gear_lever 0). At 1500 ft: levers to CL (25), then retract the flaps as speed builds.",
            "To reject: both levers to idle or reverse, and full brakes (brake_pedals 100).",
        ],
    },
];
