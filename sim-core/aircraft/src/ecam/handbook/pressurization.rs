//! Paper procedures for cabin pressure and oxygen.

use super::PaperProcedure;

pub(super) const PROCEDURES: &[PaperProcedure] = &[
    PaperProcedure {
        title: "EMERGENCY DESCENT",
        symptoms: &["decompression", "loud bang", "mist in the cabin", "cabin altitude", "hypoxia"],
        purpose: "The cabin cannot be held. At cruising levels pilots without oxygen pass out in about a minute, and \
                  the passengers' generators last about 15.",
        steps: &[
            "crew_oxygen_masks ON, before anything else, and seat_belts ON. The masks need crew_oxygen_supply ON.",
            "Read the safe altitude on the PFD. Set fcu_altitude to that or to 10000, whichever is higher, and never \
             lower.",
            "speed_brake FULL. If the autothrust is not working, both thrust levers IDLE.",
            "Raise fcu_speed towards the maximum on the PFD only if the structure is sound. After a bang, keep the \
             present speed.",
            "eng_mode IGN/START, atc_call MAYDAY and cabin_call ALERT. The MAYDAY also sets the transponder to 7700.",
            "If the cabin is above 14,000 ft, or will be: pax_oxygen_masks MAN ON, since they may not drop by \
             themselves. Do so too if the PRESS page denies the warning, because you cannot then know.",
            "Once descending, look at the outflow valve on the PRESS page. If it is not shut, shut it by hand: see \
             MANUAL CABIN PRESSURE.",
            "Once level: speed_brake RET, and the levers back to CL. Keep the masks on above FL100, and divert.",
        ],
    },
    PaperProcedure {
        title: "CABIN CLIMBING",
        symptoms: &[
            "ears popping",
            "cabin rate",
            "cabin vertical speed",
            "slow decompression",
            "whistle",
        ],
        purpose: "The cabin climbs when it should not. The outflow valve tells whether control or air is lacking.",
        steps: &[
            "On the PRESS page read the cabin rate and the outflow valve, which is about 14 % open in the \
             cruise. On the BLEED page read the flow of both packs.",
            "No pack flow: see DUAL BLEED LOSS or AIR PACK 1+2 FAULT.",
            "Valve shut, with pack flow: the hull leaks. Do not wait for the warning: masks on, descend now and tell \
             ATC, as in EMERGENCY DESCENT.",
            "Valve opening: close it by hand (see MANUAL CABIN PRESSURE). If it does not move, descend now.",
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
        purpose: "The manual motor moves the outflow valve 1.8 % a second, until the switch is put back to NEUTRAL. \
                  In the cruise one second changes the cabin's rate by about 900 ft/min.",
        steps: &[
            "cabin_press_mode MAN. Read the outflow valve on the PRESS page, and work out how many seconds it needs. \
             In the cruise about 14 % holds the cabin level, which is 8 s from shut.",
            "cabin_man_vs UP opens the valve and raises the cabin. cabin_man_vs DN closes it. When the time is up, \
             cabin_man_vs NEUTRAL. The valve goes on moving while you look at a page or work another switch.",
            "Read the page again, and correct until the cabin rate is small. Keep the cabin below 8,800 \
             ft, and the differential below 8.5 psi.",
            "In the descent, bring the cabin down at about 300 ft/min.",
            "On the final approach leave the switch at UP until the valve is fully open, so as to land with no \
             differential.",
            "If only one controller misbehaves, more than 10 s in MAN and then back to AUTO hands over to the other.",
        ],
    },
];
