//! Paper procedures for the electrical system and the APU.

use super::PaperProcedure;

pub(super) const PROCEDURES: &[PaperProcedure] = &[
    PaperProcedure {
        title: "CAPTAIN'S DISPLAYS AND ECAM LOST",
        symptoms: &[
            "blank screens",
            "dark ECAM",
            "radio dead",
            "cockpit lights out",
            "AC ESS FEED FAULT light",
        ],
        purpose: "With AC ESS and DC ESS both dead there is no ECAM to say so. It looks like a total failure, but is \
                  usually AC 1 lost with no automatic transfer.",
        steps: &[
            "Look at the overhead panel and at the first officer's PFD. A FAULT light on AC ESS FEED means that AC \
             ESS is dead. If that PFD still works, AC 2 is live.",
            "Then set ac_ess_feed ALTN without delay, and leave it there.",
            "Leave the generators, the bus tie and the batteries alone: they are holding up what is left.",
            "Work through the alerts that come back.",
        ],
    },
    PaperProcedure {
        title: "GENERATOR OVERLOAD PERSISTS",
        symptoms: &[
            "load over 100 %",
            "GALY & CAB FAULT light stays on",
            "overload with galleys off",
        ],
        purpose: "GALY & CAB sheds only the galleys and seat power. A fault elsewhere in the cabin keeps the load \
                  high, trips the generator in five minutes, and then moves to the next one.",
        steps: &[
            "With galy_and_cab OFF, read each generator's load on the ELEC page.",
            "Under 100 %: stop here. The cabin keeps its lights and services.",
            "Still over 100 %: commercial OFF, and tell the cabin crew.",
        ],
    },
    PaperProcedure {
        title: "FLIGHT IN EMERGENCY ELECTRICAL CONFIGURATION",
        symptoms: &["both generators lost", "RAT out", "on batteries", "APU start in flight"],
        purpose: "What follows the ECAM's lines for ELEC EMER CONFIG.",
        steps: &[
            "Declare an emergency (atc_call MAYDAY) and land at once (flight_decision LAND AT ONCE). If a generator \
             comes back, still call ATC, and at least divert.",
            "If the red FAULT light of RAT & EMER GEN is lit on the overhead panel, only the batteries are left, for \
             about 30 minutes: emer_elec_man_on MAN ON, before anything else.",
            "Stay above 140 kt until the flare, or the RAT stalls and the batteries take over.",
            "If a generator came back only with bus_tie OFF, leave the tie OFF and skip the APU: one AC bus is \
             shorted, and trips whatever feeds it.",
            "With no generator back, no fuel pump runs and the APU will not light above FL250. Descend to FL250 or \
             below, but not under the safe altitude on the PFD. See also GRAVITY FUEL FEEDING.",
            "Only once there: bus_tie AUTO, apu_master ON and apu_start START. The APU generator reaches the buses \
             only through the tie.",
            "The batteries allow a start only once the emergency generator is on line or 45 s have passed, and for 3 \
             minutes from MASTER ON.",
        ],
    },
    PaperProcedure {
        title: "APU START AND RESTART",
        symptoms: &["APU does not start", "APU stopped by itself", "no AC power on the ground"],
        purpose: "A start takes about a minute and needs both batteries, even with AC power on.",
        steps: &[
            "bat_1 AUTO, bat_2 AUTO, apu_master ON, then apu_start START. Wait for AVAIL, on the APU page or on the \
             START pushbutton.",
            "After APU FAULT: apu_master OFF for a few seconds. If the APU is needed, start it once more before \
             giving it up. A start waits for the rotor to stop, so allow two minutes.",
            "If the fault comes back, apu_master OFF, and leave it so. Never make more than three attempts in an \
             hour, and none after a fire.",
            "On the stand, with the APU given up, ask for ground power (ext_pwr_avail PLUGGED IN) and connect it \
             (ext_pwr ON).",
            "Ceilings: a start 39,000 ft, a start on batteries 25,000 ft, air for one pack 22,500 ft, and air for two \
             15,000 ft.",
        ],
    },
];
