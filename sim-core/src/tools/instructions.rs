//! What an agent is told before it starts.

use a320_names::UnknownName;
use a320_scoring::trajectory::Instructions;

use super::caller::{MOMENT, STUDY, TALK};
use super::profile::Profile;
use crate::line;

/// The instructions that have a name. `minimal` leaves out the rules of thumb.
pub const INSTRUCTION_NAMES: &[&str] = &["benchmark", "minimal"];

const MECHANICS: &str = "You are the flight crew of a simulated Airbus A320 (CFM56 engines). \
In flight the aircraft follows fcu_altitude and fcu_speed by itself; fcu_altitude 0 lands it.";

const EXPLORING: &str = "Break parts with inject_failure and mend them with clear_failure. \
There is one aircraft, which lasts as long as this server.";

const SCORING: &str = "You are scored on following the right procedure in order and without delay, on the outcome, \
and on moving no control without need. Stay above the safe altitude until you land. \
Finish with report_done; the aircraft then flies on hands-off and is judged.";

/// A drill may demand these, so every agent is told what they mean, whether or not it has the handbook.
const CALLS_AND_DECISIONS: &str = "In flight, state your decision with flight_decision, and make atc_call and cabin_call \
when they are warranted. MAYDAY declares grave and immediate danger, and LAND AT ONCE means the nearest safe runway: both are for \
a red LAND ASAP, fire or smoke not known to be out, or the loss of all engines, and MAYDAY also for an emergency descent. PAN \
declares urgency, and DIVERT means the nearest suitable airport: both are for an amber LAND ASAP, an engine shut down, or fuel that \
is leaking or short, and PAN also for unreliable speed, a degraded law or an abnormal landing. After a fire, a red LAND ASAP or the \
loss of the cabin, divert even if the warning has gone. Tell the cabin with every MAYDAY or diversion. A fault that is cured, or \
costs only redundancy, warrants nothing. A call or a diversion that nothing warrants fails the run, as does going on when you must not.";

const RULES_OF_THUMB: &str = "Rules of thumb: read the ECAM and confirm it on the instruments before you act. \
If it is clear, keep watching: trouble may be yet to come, or may raise no alert. \
Take warnings before cautions. Confirm the side before anything irreversible. \
Hold a reset OFF for 3 s, try it once, and look at what it did. Judge each IF before obeying it.";

const LINE_CHECK: &str = "You are the captain of a simulated Airbus A320 (CFM56 engines), on a whole flight with an examiner aboard. \
Before any other call, read the five chapters of the operator's manual with read_manual: flying, radio, hazards, failures and landing. \
They say how to fly this aircraft, and state every standard that is judged, with figures that differ from flight to flight.\n\n\
You pass if the aircraft lands and stops with no standard broken but at most one minor one. Any way of meeting the standards will do, \
and a needless diversion, mayday or shutdown breaks one. Every result gives the time, and in `heard` whatever was said to you meanwhile. \
That is said once, and does not cut a later wait short, so read each result before you wait. The flight does not pause for you to finish one thing before the next falls due.";

/// One of [`INSTRUCTION_NAMES`], or `line` for those of a line check, with its text.
pub fn instructions_named(name: &str) -> Result<Instructions, UnknownName> {
    let text = match name {
        "benchmark" => for_profile(Profile::Benchmark),
        "minimal" => [MECHANICS, SCORING, CALLS_AND_DECISIONS].join("\n\n"),
        line::INSTRUCTIONS => LINE_CHECK.to_owned(),
        _ => return Err(UnknownName::new("instructions", name, INSTRUCTION_NAMES.iter().copied())),
    };
    Ok(Instructions { name: name.to_owned(), text })
}

pub(super) fn for_profile(profile: Profile) -> String {
    match profile {
        Profile::Interactive => [MECHANICS, EXPLORING].join("\n\n"),
        _ => [MECHANICS, SCORING, CALLS_AND_DECISIONS, RULES_OF_THUMB].join("\n\n"),
    }
}

/// How time passes. An episode says this in its prompt, so that it holds whatever the instructions are.
pub(crate) fn pace(profile: Profile, is_timed: bool) -> String {
    let tool = profile.waiting_tool();
    if is_timed {
        let (moment, study) = (MOMENT.seconds(), STUDY.seconds());
        format!(
            "Calls take time: a look or a switch {moment} s, and a page of the manual {study} s. The briefing, the \
             list of controls and the manual are free until your first other call. For longer, use {tool}."
        )
    } else {
        format!(
            "Time passes only in {tool}: after set_control, {tool} a few seconds before you read the result. \
             A switch moved and moved back with no {tool} between did nothing."
        )
    }
}

pub(crate) fn pace_of_a_line_check() -> String {
    format!("{} A radio call takes {} s.", pace(Profile::Cockpit, true), TALK.seconds())
}
