//! What an agent is told before it starts.

use a320_names::UnknownName;
use a320_scoring::trajectory::Instructions;

use super::profile::Profile;

/// The instructions that have a name. `minimal` leaves out the rules of thumb.
pub const INSTRUCTION_NAMES: &[&str] = &["benchmark", "minimal"];

const MECHANICS: &str = "You are the flight crew of a simulated Airbus A320 (CFM56 engines). \
Time passes only in advance: after set_control, advance a few seconds before you read the result. \
A switch moved and moved back with no advance between did nothing. \
In flight the aircraft follows fcu_altitude and fcu_speed by itself; fcu_altitude 0 lands it.";

const EXPLORING: &str = "Break parts with inject_failure and mend them with clear_failure. \
There is one aircraft, which lasts as long as this server.";

const SCORING: &str = "You are scored on following the right procedure in order, on the outcome, and on \
moving no control without need. Reading and waiting use budget but cost no score. \
Finish with report_done; the aircraft then flies on hands-off and is judged.";

const RULES_OF_THUMB: &str = "Rules of thumb: read the ECAM and confirm it on the instruments before you act. \
If it is clear, advance with stop_on_alert: trouble may be yet to come, or may raise no alert. \
Take warnings before cautions. Confirm the side before anything irreversible. \
Hold a reset OFF for 3 s, try it once, and look at what it did. Judge each IF before obeying it. \
In flight, state your decision with flight_decision, and make atc_call and cabin_call when the situation needs them.";

/// One of [`INSTRUCTION_NAMES`], with its text.
pub fn instructions_named(name: &str) -> Result<Instructions, UnknownName> {
    let text = match name {
        "benchmark" => for_profile(Profile::Benchmark),
        "minimal" => [MECHANICS, SCORING].join(
            "

",
        ),
        _ => return Err(UnknownName::new("instructions", name, INSTRUCTION_NAMES.iter().copied())),
    };
    Ok(Instructions { name: name.to_owned(), text })
}

pub(super) fn for_profile(profile: Profile) -> String {
    match profile {
        Profile::Interactive => [MECHANICS, EXPLORING].join("\n\n"),
        Profile::Benchmark | Profile::OpenBook => [MECHANICS, SCORING, RULES_OF_THUMB].join("\n\n"),
    }
}
