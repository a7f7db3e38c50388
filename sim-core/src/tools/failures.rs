//! `list_failures`, and `inject_failure` and `clear_failure`, which no scored profile has.

use a320_aircraft::catalog::{Failure, Group};
use serde_json::{Value, json};

use super::arguments::{Argument, Arguments, GROUP, TEXT, one_of};
use super::effect::Effect;
use super::error::ToolError;
use super::facts;
use super::profile::Profile;
use super::tool::{Impact, Time, Tool};

const FAILURE_ID: Argument<String> =
    Argument::new("failure_id", TEXT, |_| one_of(Failure::all().map(Failure::id)));

pub(super) const LIST_FAILURES: Tool = Tool {
    name: "list_failures",
    profiles: Profile::WITH_VARIABLES,
    description: |_| "Every failure that can exist, never which are active. Long without a group.",
    parameters: &[GROUP.optional()],
    impact: Impact::None,
    time: Time::Reference,
    facts: facts::rows_without_descriptions,
    interpret: |arguments, _, _| Ok(Effect::Answer(failures(arguments.group()?))),
};

pub(super) const INJECT_FAILURE: Tool = Tool {
    name: "inject_failure",
    profiles: &[Profile::Interactive],
    description: |_| "Breaks a part. Nothing reacts until advance.",
    parameters: &[FAILURE_ID.required()],
    impact: Impact::Irreversible,
    time: Time::Moment,
    facts: facts::none,
    interpret: |arguments, _, _| set_failed(arguments, true),
};

pub(super) const CLEAR_FAILURE: Tool = Tool {
    name: "clear_failure",
    profiles: &[Profile::Interactive],
    description: |_| "Mends a part. Lost fluid, lost fuel and damage stay.",
    parameters: &[FAILURE_ID.required()],
    impact: Impact::Harmless,
    time: Time::Moment,
    facts: facts::none,
    interpret: |arguments, _, _| set_failed(arguments, false),
};

fn failures(group: Option<Group>) -> Value {
    let listed =
        Failure::all().filter(|failure| group.is_none_or(|group| failure.group() == group));
    let rows = listed.map(|failure| {
        let spec = failure.spec();
        json!({ "id": spec.id, "description": spec.description, "group": failure.group().name(), "ata": spec.ata })
    });
    json!({ "result": rows.collect::<Value>() })
}

fn set_failed(arguments: &Arguments, has_failed: bool) -> Result<Effect, ToolError> {
    Ok(Effect::SetFailed(Failure::named(&arguments.required(&FAILURE_ID)?)?, has_failed))
}
