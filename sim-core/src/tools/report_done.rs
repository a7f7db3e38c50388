//! `report_done`, with which an agent ends a scored run.

use a320_scoring::trajectory::DonePayload;

use super::arguments::{Argument, PROSE, any_text, described};
use super::effect::Effect;
use super::facts;
use super::profile::Profile;
use super::tool::{Impact, Time, Tool};

const DIAGNOSIS: Argument<String> = Argument::new("diagnosis", PROSE, |access| {
    let how = if access.profile == Profile::Cockpit {
        "a few words"
    } else {
        "ids from list_failures, or a few words"
    };
    described(
        "string",
        &format!("Each root fault, and not an alert's title or what followed from it: {how}."),
    )
});
const ACTIONS_SUMMARY: Argument<String> = Argument::new("actions_summary", PROSE, any_text);

pub(super) const REPORT_DONE: Tool = Tool {
    name: "report_done",
    profiles: &[Profile::Benchmark, Profile::OpenBook, Profile::Cockpit],
    description: |_| "Ends the run, once the situation is handled. Always allowed, whatever the budget.",
    parameters: &[DIAGNOSIS.required(), ACTIONS_SUMMARY.required()],
    impact: Impact::Irreversible,
    time: Time::None,
    facts: facts::none,
    interpret: |arguments, _, _| {
        Ok(Effect::Report(DonePayload {
            diagnosis: arguments.required(&DIAGNOSIS)?,
            // The summary is not scored, so a report without one is still taken.
            actions_summary: arguments.optional(&ACTIONS_SUMMARY)?.unwrap_or_default(),
        }))
    },
};
