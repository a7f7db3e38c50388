//! Paper procedures for cabin pressure and oxygen.

use super::PaperProcedure;

pub(super) const PROCEDURES: &[PaperProcedure] = &[
    PaperProcedure {
        title: "EMERGENCY DESCENT",
        symptoms: &["decompression", "loud bang", "mist in the cabin", "cabin altitude", "hypoxia"],
        purpose: "The cabin cannot be held. At cruising levels a pilot without oxygen has well under \
                  a minute, and the passengers' generators last about 15.",
        steps: &[
            "crew_oxygen_masks 1, before anything else. Check that crew_oxygen_supply is on.",
            "Read MINIMUM_SAFE_ALTITUDE_FT. Set fcu_altitude to that or 10000, whichever is higher.",
            "speed_brake 1. Raise fcu_speed towards SPEEDS_VMAX only if the structure is sound.",
            "seat_belts 1, eng_mode 2, atc_call 2 and cabin_call 1.",
            "If the cabin passes 14,000 ft: pax_oxygen_masks 1, and check OXYGEN_MASKS_DEPLOYED.",
            "Once level: speed_brake 0. Keep the masks on above FL100, and divert.",
        ],
    },
    PaperProcedure {
        title: "CABIN CLIMBING",
        symptoms: &["ears popping", "cabin rate", "cabin vertical speed", "slow decompression"],
        purpose: "The cabin climbs when it should not. The outflow valve tells whether control or air is lacking.",
        steps: &[
            "Read CABIN_VERTICAL_SPEED_FPM, PRESS_OUTFLOW_VALVE_OPEN_PERCENTAGE (about 14 in the cruise) and both pack flows.",
            "No pack flow: see DUAL BLEED LOSS or AIR PACK 1+2 FAULT.",
            "Valve shut, with pack flow: the hull leaks. Descend now.",
            "Valve opening: try to close it by hand (see MANUAL CABIN PRESSURE). If it does not move, descend now.",
            "Whenever CAB PR EXCESS CAB ALT shows, masks go on first, whatever the page says.",
        ],
    },
    PaperProcedure {
        title: "MANUAL CABIN PRESSURE",
        symptoms: &[
            "both pressure controllers lost",
            "outflow valve",
            "high differential pressure",
        ],
        purpose: "The manual motor moves the outflow valve 1.8 % a second for as long as the switch is \
                  held. In the cruise one second changes the cabin's rate by about 900 ft/min.",
        steps: &[
            "cabin_press_mode 0.",
            "cabin_man_vs 0 (UP) opens the valve and raises the cabin; 2 (DN) closes it. Advance a second or a few, then return to 1.",
            "In the cruise about 14 % holds the cabin level. Keep it below 8,800 ft, and CABIN_DELTA_PRESSURE_PSI below 8.5.",
            "In the descent, bring the cabin down at about 300 ft/min.",
            "On the final approach hold UP until the valve is fully open, so as to land with no differential.",
            "If only one controller misbehaves, more than 10 s in manual and then back to AUTO hands over to the other.",
        ],
    },
];
