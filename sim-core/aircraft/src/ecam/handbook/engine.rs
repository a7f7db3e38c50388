//! Paper procedures for the engines. In the name of a control, `N` is the affected engine.

use super::PaperProcedure;

pub(super) const PROCEDURES: &[PaperProcedure] = &[
    PaperProcedure {
        title: "ENGINE START",
        symptoms: &[
            "cold and dark",
            "start the engines",
            "crossbleed start",
            "manual start",
            "dry crank",
        ],
        purpose: "A start needs electrical power, fuel, and at least 18 psi of air in that side's duct on the BLEED \
                  page. It takes about 50 s. N stands for the engine's number.",
        steps: &[
            "With the APU available: apu_bleed ON. Its air reaches engine 2 only with xbleed AUTO or OPEN.",
            "Tank pumps ON, thrust levers at IDLE, eng_mode IGN/START, then eng_master_N ON. Engine 2 usually goes \
             first.",
            "When the E/WD shows N2 steady near 59 % on both: eng_mode NORM and apu_bleed OFF.",
            "Without APU air, see CROSSBLEED ENGINE START.",
            "By hand: eng_mode IGN/START, eng_N_man_start ON, and eng_master_N ON once N2 passes 20 %. Only an \
             overheat is then aborted for you. Afterwards eng_N_man_start OFF.",
            "To blow out unburnt fuel: eng_master_N OFF, eng_mode CRANK, and eng_N_man_start ON for 30 s.",
            "After a hot start, leave the master OFF and the engine to the engineer.",
        ],
    },
    PaperProcedure {
        title: "ENGINE RELIGHT IN FLIGHT",
        symptoms: &[
            "flameout",
            "engine failure without damage",
            "restart",
            "windmill",
            "relight envelope",
        ],
        purpose: "For an engine that stopped without damage. With the other engine running, a relight is a choice, \
                  and must not delay the diversion. N stands for the engine's number.",
        steps: &[
            "Read N2 on the E/WD, and the oil quantity and vibration on the ENG page. Never relight an engine that \
             has burnt, run without oil pressure, seized (N2 at zero), lost its oil, or shakes.",
            "Be at or below FL270. Higher up the engine turns but will not light.",
            "eng_master_N OFF and thrust_lever_N IDLE. The fire pushbutton must be at NORMAL.",
            "Fly 260 kt or more, best 300, so that N2 windmills above 15 %. Any slower and the starter must help: \
             xbleed OPEN and wing_anti_ice OFF, or APU bleed below FL200.",
            "eng_mode IGN/START, then eng_master_N ON. EGT should rise within 30 s, and idle comes within a minute \
             more.",
            "If it lights: set its lever beside the other, eng_mode NORM, xbleed AUTO, and restore what was switched \
             off.",
            "If it does not, read the lines under START FAULT. RELIGHT MAX FL or RELIGHT MIN SPD means that you were \
             outside the envelope: get inside it, and try again after 30 s with the master OFF.",
            "With no such line the engine is dead: eng_master_N OFF, since nothing is aborted for you in flight, and \
             divert.",
        ],
    },
    PaperProcedure {
        title: "ONE ENGINE INOPERATIVE",
        symptoms: &["drift down", "single engine", "after engine shutdown", "cannot hold altitude"],
        purpose: "One engine holds about FL250 at 60 t and FL210 at 70 t, and burns from one wing only.",
        steps: &[
            "Set the live engine's lever to MCT, and select a level that it can hold. FL200 will do, but stay above \
             the safe altitude on the PFD. Over high ground fly green dot, which sinks least.",
            "Start the APU, for a second generator.",
            "Call ATC (atc_call PAN or MAYDAY), brief the cabin (cabin_call ALERT), and divert (flight_decision \
             DIVERT). With a fire still burning, it is MAYDAY and LAND AT ONCE.",
            "Look at the BLEED page. A fire pushbutton also shuts its side's pack. If no pack is left, nothing holds \
             the cabin: go on down to FL100, or to the safe altitude if that is higher.",
            "If no fuel is missing, balance as needed: see FUEL IMBALANCE PROCEDURE.",
        ],
    },
    PaperProcedure {
        title: "ENGINE STALL",
        symptoms: &[
            "bangs",
            "surge",
            "N1 fluctuating",
            "EGT rising",
            "both engines surging",
            "contaminated fuel",
        ],
        purpose: "A stalled engine gives little thrust and destroys itself within minutes. Less thrust nearly always \
                  stops the stall. N stands for the engine's number.",
        steps: &[
            "thrust_lever_N IDLE, and watch that engine's N1 and EGT on the E/WD for 15 s.",
            "If it still stalls at idle: eng_master_N OFF, and divert.",
            "If it recovers, keep it. Anti-ice may be put on, which widens the stall margin. Advance the lever \
             slowly. If the stall returns, keep the lever below that point; otherwise go on normally.",
            "If both engines stall, suspect the fuel. Shut neither down, since it may never restart. Idle cannot hold \
             height, so find the most thrust at which both run smoothly: try both levers at 10 degrees. Stop \
             climbing, declare MAYDAY and land at once.",
        ],
    },
    PaperProcedure {
        title: "HIGH ENGINE VIBRATION",
        symptoms: &["vibration", "bird strike", "rumble", "airframe shaking", "which engine"],
        purpose: "Vibration alone is no reason to shut an engine down, and a wrong choice of engine is far worse than \
                  a slow one.",
        steps: &[
            "Read the N1 and N2 vibration of both engines on the ENG page. Take the side from there, not from what \
             anyone heard or felt.",
            "Pull that lever back, to IDLE if need be, until vibration is below 6 on N1 and 4.3 on N2. Check that it \
             does fall: that proves the side.",
            "Leave the other engine alone. Shut the rough one down only if it also stalls, overheats or loses oil \
             pressure.",
            "After a bird strike, land at a suitable airport nearby (flight_decision DIVERT).",
        ],
    },
    PaperProcedure {
        title: "LANDING WITH A REVERSER UNLOCKED",
        symptoms: &["reverse unlocked", "reverser door", "reverser deployed in flight", "buffet"],
        purpose: "The engine is at idle or shut down, and an open door spoils the lift behind it.",
        steps: &[
            "With no buffet the warning is probably false. Keep the engine at idle and the speed below 300 kt, and \
             make the approach as on one engine.",
            "With buffet the engine is shut down. Keep below 240 kt (fcu_speed), and land as follows.",
            "With one door unlatched, land with flaps 3 at VREF plus 10 kt. STATUS gives the speed.",
            "If the whole reverser has deployed, land with flaps 1. Fly VREF plus 55 kt, and VREF plus 40 kt below \
             800 ft. Lower the gear only when the landing is certain.",
            "Use no reverse thrust on that engine.",
        ],
    },
    PaperProcedure {
        title: "EMERGENCY EVACUATION",
        symptoms: &["fire on the ground", "evacuate", "fire will not go out"],
        purpose: "For a fire on the ground that the bottles have not put out. Nobody can leave while an engine runs.",
        steps: &[
            "Stop, and park_brake ON. Tell ATC (atc_call MAYDAY) and alert the cabin (cabin_call ALERT).",
            "If the cabin pressure was in manual, check on the PRESS page that no differential is left.",
            "Both engine masters OFF.",
            "Push all three fire pushbuttons, and fire any bottle left on the burning side.",
        ],
    },
];
