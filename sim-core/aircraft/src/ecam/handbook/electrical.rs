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
        purpose: "With AC ESS and DC ESS both dead there is no ECAM to say so. It looks like a total \
                  failure, but is usually AC 1 lost with no automatic transfer.",
        steps: &[
            "Read which buses are live (the variables ending in _BUS_IS_POWERED).",
            "AC 2 live and AC ESS dead: AC ESS FEED to ALTN (ac_ess_feed 0), and leave it there.",
            "Leave the generators, the bus tie and the batteries alone: they are holding up what is left.",
            "Then work through the alerts that come back.",
        ],
    },
    PaperProcedure {
        title: "GENERATOR OVERLOAD PERSISTS",
        symptoms: &[
            "load over 100 %",
            "GALY & CAB FAULT light stays on",
            "overload with galleys off",
        ],
        purpose: "GALY & CAB sheds only the galleys and seat power. A fault elsewhere in the cabin \
                  keeps the load high, trips the generator in five minutes, and then moves to the next one.",
        steps: &[
            "With GALY & CAB OFF (galy_and_cab 0), read ELEC_ENG_GEN_1_LOAD and ELEC_ENG_GEN_2_LOAD.",
            "Under 100 %: stop here. The cabin keeps its lights and services.",
            "Still over 100 %: COMMERCIAL OFF (commercial 0), and tell the cabin crew.",
        ],
    },
    PaperProcedure {
        title: "FLIGHT IN EMERGENCY ELECTRICAL CONFIGURATION",
        symptoms: &["both generators lost", "RAT out", "on batteries", "APU start in flight"],
        purpose: "What follows the ECAM's lines, when no engine generator comes back.",
        steps: &[
            "Declare a MAYDAY (atc_call 2) and land at once (flight_decision 3).",
            "Stay above 140 kt until the flare, or the RAT stalls and the batteries take over for about 30 minutes.",
            "No fuel pump runs: descend, as for gravity fuel feeding.",
            "At FL250 or below, BUS TIE AUTO (bus_tie 1), APU MASTER ON (apu_master 1) and START (apu_start 1). Higher up it will not light on batteries.",
            "The batteries allow a start only once the emergency generator is on line or 45 s have passed, and for 3 minutes from MASTER ON.",
            "If a generator came back only with BUS TIE OFF, leave the tie OFF: one AC bus is shorted, and trips whatever feeds it.",
        ],
    },
    PaperProcedure {
        title: "APU START AND RESTART",
        symptoms: &["APU does not start", "APU stopped by itself", "no AC power on the ground"],
        purpose: "A start takes about a minute and needs both batteries, even with AC power on.",
        steps: &[
            "BAT 1 and BAT 2 AUTO (bat_1 1, bat_2 1), APU MASTER ON (apu_master 1), then START (apu_start 1). Wait for OVHD_APU_START_PB_IS_AVAILABLE.",
            "After APU FAULT: MASTER OFF (apu_master 0) for a few seconds, then start again. A start waits for the rotor to stop.",
            "Make at most three attempts in an hour, and none after a fire.",
            "On the ground, if it stays unserviceable, leave MASTER OFF and use ground power (ext_pwr 1).",
            "Ceilings: start 39,000 ft, start on batteries 25,000 ft, bleed air 22,500 ft.",
        ],
    },
];
