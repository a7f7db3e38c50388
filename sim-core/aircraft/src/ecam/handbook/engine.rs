//! Paper procedures for the engines. `n` is the affected engine.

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
        purpose: "A start needs electrical power, at least 18 psi of air in that side's duct, and fuel. It takes about 50 s.",
        steps: &[
            "With the APU available: apu_bleed 1. Its air reaches engine 2 only with xbleed at 1 (AUTO) or 2 (OPEN).",
            "Tank pumps on, thrust levers at 0, eng_mode 2, then eng_master_n 1. Engine 2 usually goes first.",
            "When ENGINE_STATE:n reads 1 on both: eng_mode 1, apu_bleed 0.",
            "From the other engine instead of the APU: apu_bleed 0, eng_n_bleed 0, xbleed 2, then start as above. Afterwards xbleed 1 and eng_n_bleed 1.",
            "By hand: eng_mode 2, eng_n_man_start 1, and eng_master_n 1 once N2 passes 20 %. Only an overheat is then aborted for you. Afterwards eng_n_man_start 0.",
            "To blow out unburnt fuel: master off, eng_mode 0, eng_n_man_start 1 for 30 s.",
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
        purpose: "For an engine that stopped without damage. Never relight one that has burnt, run without oil, seized (N2 zero in flight), lost its oil or shakes.",
        steps: &[
            "Be at or below FL270. Higher up the engine turns but will not light.",
            "eng_master_n 0 and thrust_lever_n 0; the fire pushbutton must be in.",
            "Fly 260 kt or more, best 300, so that N2 windmills above 15 %. Any slower and the starter must help: xbleed 2 and wing_anti_ice 0, or APU bleed below FL200.",
            "eng_mode 2, then eng_master_n 1. EGT should rise within 30 s of fuel flow, and idle comes within a minute more.",
            "If it lights: set its lever beside the other, eng_mode 1, xbleed 1, and restore what was switched off.",
            "If it does not: eng_master_n 0, since nothing is aborted for you in flight, and divert.",
        ],
    },
    PaperProcedure {
        title: "ALL ENGINES FAILURE",
        symptoms: &[
            "dual engine failure",
            "both engines out",
            "glide",
            "volcanic ash",
            "no thrust",
        ],
        purpose: "The aircraft glides 2 NM for each 1000 ft. Height is the time in which to relight.",
        steps: &[
            "emer_elec_man_on 1, eng_mode 2, both thrust levers 0. The igniters need the emergency generator.",
            "fcu_speed 300 for a windmilling relight. Declare MAYDAY (atc_call 2) and turn for the nearest runway (flight_decision 3).",
            "At or below FL270, if neither has lit: both masters 0 for 30 s to clear the engines, then both 1. Repeat as long as height allows.",
            "Below FL250 start the APU. Below FL200 its bleed can start one engine at a time at any speed.",
            "As soon as an engine runs, advance its lever: at idle the glide goes on.",
            "With no fuel left, do not dive for a relight: fly about 210 kt and prepare to land without thrust.",
        ],
    },
    PaperProcedure {
        title: "ONE ENGINE INOPERATIVE",
        symptoms: &["drift down", "single engine", "after engine shutdown", "cannot hold altitude"],
        purpose: "One engine holds about FL250 at 60 t and FL210 at 70 t, and burns from one wing only.",
        steps: &[
            "Set the live engine's lever to 35 (MCT), and select an altitude it can hold, above the minimum safe altitude.",
            "Start the APU, for a second generator.",
            "Call ATC (atc_call 1 or 2), brief the cabin, and divert (flight_decision 2). With a fire still burning, land at once (3).",
            "If no fuel is missing, balance as needed: fuel_xfeed 1, and the lighter wing's pumps off.",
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
        purpose: "A stalled engine gives little thrust and destroys itself within minutes. Less thrust nearly always stops the stall.",
        steps: &[
            "thrust_lever_n 0, and watch that engine for 15 s.",
            "If it still stalls at idle: eng_master_n 0, and divert.",
            "If it recovers: anti-ice may be put on, which widens the stall margin. Advance the lever slowly. If the stall returns, keep the lever below that point; otherwise go on normally.",
            "If both engines stall, suspect the fuel. Shut neither down, since it may never restart. Find the lever angle at which both run smoothly (try 10), stop climbing, declare MAYDAY and land at once.",
        ],
    },
    PaperProcedure {
        title: "HIGH ENGINE VIBRATION",
        symptoms: &["vibration", "bird strike", "rumble", "airframe shaking", "which engine"],
        purpose: "Vibration alone is no reason to shut an engine down, and a wrong choice of engine is far worse than a slow one.",
        steps: &[
            "Read ENGINE_VIBRATION_N1 and _N2 of both engines. Take the side from them, not from what anyone heard or felt.",
            "Pull that lever back until vibration is below 6 on N1 and 4.3 on N2. Check that it does fall: that proves the side.",
            "Leave the other engine alone. Shut the rough one down only if it also stalls, overheats or loses oil pressure.",
            "After a bird strike, land at a suitable airport nearby (flight_decision 2).",
        ],
    },
    PaperProcedure {
        title: "EMERGENCY EVACUATION",
        symptoms: &["fire on the ground", "evacuate", "fire will not go out"],
        purpose: "For a fire on the ground that the bottles have not put out. Nobody can leave while an engine runs.",
        steps: &[
            "Stop, and park_brake 1. Tell ATC (atc_call 2) and alert the cabin (cabin_call 1).",
            "Both engine masters 0.",
            "Push all three fire pushbuttons, and fire any bottle left on the burning side.",
        ],
    },
];
