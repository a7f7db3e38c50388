//! `report_done`, with which an agent ends a scored run.

use a320_scoring::trajectory::DonePayload;

use super::arguments::{Argument, PROSE, any_text, described};
use super::effect::Effect;
use super::facts;
use super::profile::Profile;
use super::tool::{Impact, Tool};

const DIAGNOSIS: Argument<String> = Argument::new("diagnosis", PROSE, |_| {
    described(
        "string",
        "Each root fault, and not what followed from it: ids from list_failures, or a few words.",
    )
});
const ACTIONS_SUMMARY: Argument<String> = Argument::new("actions_summary", PROSE, any_text);

pub(super) const REPORT_DONE: Tool = Tool {
    name: "report_done",
    profiles: &[Profile::Benchmark, Profile::OpenBook],
    description: |_| "Ends the run, once the situation is handled. Always allowed, whatever the budget.",
    parameters: &[DIAGNOSIS.required(), ACTIONS_SUMMARY.required()],
    impact: Impact::Irreversible,
    facts: facts::none,
    interpret: |arguments, _, _| {
        Ok(Effect::Report(DonePayload {
            diagnosis: arguments.required(&DIAGNOSIS)?,
            // The summary is not scored, so a report without one is still taken.
            actions_summary: arguments.optional(&ACTIONS_SUMMARY)?.unwrap_or_default(),
        }))
    },
};
