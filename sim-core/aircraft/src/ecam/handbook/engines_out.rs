//! Paper procedures for a flight with no engine running.

use super::PaperProcedure;

pub(super) const PROCEDURES: &[PaperProcedure] = &[
    PaperProcedure {
        title: "ALL ENGINES FAILURE",
        symptoms: &[
            "dual engine failure",
            "both engines out",
            "glide",
            "volcanic ash",
            "no thrust",
        ],
        purpose: "The aircraft glides 2 NM for each 1,000 ft at the relight speed, and 2.5 NM at green dot. Height is \
                  the time in which to relight.",
        steps: &[
            "emer_elec_man_on MAN ON, eng_mode IGN/START, and both thrust levers IDLE. The igniters need the \
             emergency generator.",
            "fcu_speed 300, for a windmilling relight. Declare MAYDAY (atc_call MAYDAY), alert the cabin (cabin_call \
             ALERT) and turn for the nearest runway (flight_decision LAND AT ONCE).",
            "No pack runs, so the cabin climbs. Put the masks on (crew_oxygen_masks ON) if the PRESS page shows it \
             near 10,000 ft.",
            "At or below FL270, if neither has lit: both masters OFF for 30 s to clear the engines, then both ON. \
             Repeat as long as height allows.",
            "Below FL250 start the APU. Below FL200 its bleed can start one engine at a time, and then green dot is \
             the best speed.",
            "As soon as an engine runs, advance its lever: at idle the glide goes on. Divert even if both come back.",
            "With no fuel left, or both engines damaged, do not dive for a relight: fly green dot, which the PFD \
             shows.",
            "With the APU generator on line: hyd_ptu OFF and hyd_epump_yellow ON. That gives back the stabilizer, the \
             flaps and the brakes.",
            "If no engine runs by about 5,000 ft, go to FORCED LANDING or DITCHING.",
        ],
    },
    PaperProcedure {
        title: "FORCED LANDING",
        symptoms: &["landing without engines", "glide approach", "dead stick", "emergency landing"],
        purpose: "For a landing on a runway or on land, with no engine. There is one attempt, and too fast is better \
                  than too short.",
        steps: &[
            "seat_belts ON, cabin_call ALERT and gpws_sys OFF. Select the runway (fcu_altitude 0).",
            "Below FL100, with under 1 psi of differential on the PRESS page: ram_air ON.",
            "Set flaps_lever 2, below 200 kt. Fly the approach speed on STATUS, and never less than 150 kt: the RAT \
             stalls soon below 140.",
            "Once steady at that speed, lower the gear: gear_gravity_extension TURN, then gear_lever DOWN. The trim \
             stays as it is at that moment.",
            "ground_spoilers ARM. Without anti-skid, brake with 1,000 psi at most (brake_pedals 40).",
            "At touchdown, both engine masters OFF and apu_master OFF. Once stopped, see EMERGENCY EVACUATION.",
            "If the engines do run, use all the flap there is, and the normal approach speed.",
        ],
    },
    PaperProcedure {
        title: "DITCHING",
        symptoms: &["landing on water", "sea", "river", "no runway in reach"],
        purpose: "For when no land can be reached. It differs from FORCED LANDING in that the gear stays up and the \
                  hull is sealed. The aircraft is lost, so take any runway that is in reach.",
        steps: &[
            "seat_belts ON, cabin_call ALERT and gpws_sys OFF.",
            "Below FL100, with under 1 psi of differential on the PRESS page: ram_air ON. If the engines run, switch \
             every bleed OFF instead.",
            "Leave gear_lever UP. Set flaps_lever 2, and fly no less than 150 kt. If the engines run, use all the \
             flap there is.",
            "At 2,000 ft: cabin_press_mode AUTO, then ditching ON, which shuts every opening below the waterline.",
            "Land along the swell, or into a strong wind. Touch down with the nose 11 degrees up, sinking as slowly \
             as you can.",
            "At touchdown, both engine masters OFF and apu_master OFF. Then push all three fire pushbuttons, and \
             evacuate.",
        ],
    },
];
