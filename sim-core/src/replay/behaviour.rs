//! The part of a record that is behaviour. Replay compares only this, and the environment's fingerprint digests it.
//!
//! The rest may differ between releases of one environment: wording, the wall clock, and the program's own version.

use a320_scoring::scenario::Definition;
use a320_scoring::trajectory::Record;
use serde_json::{Value, json};

use crate::episode::Episode;
use crate::tools::{facts_of, figures};

pub(crate) fn behaviour(record: &Record, episode: &Episode) -> Value {
    let scenario = episode.definition();
    let mut value = json!(record);
    match record {
        Record::Meta(meta) => {
            for field in ["versions", "suite_version", "tools"] {
                value[field] = Value::Null;
            }
            value["prompt"] = meta.prompt.as_deref().map(|text| prompt(text, scenario)).into();
        }
        Record::Setup(setup) => {
            value["validity_gate"]["error"] = setup.validity_gate.error.is_some().into();
        }
        Record::ToolCall(call) => {
            value["wall_ms"] = Value::Null;
            value["result"] = facts_of(&call.name, episode.profile(), &call.result);
        }
        Record::Final(last) => value["accident"] = last.accident.is_some().into(),
        Record::Duty(_) => value["evidence"] = Value::Null,
        _ => {}
    }
    value
}

/// The scenario's own words must be there, with the clock and the budgets.
fn prompt(text: &str, scenario: &Definition) -> Value {
    json!({
        "has_the_task": text.contains(scenario.task_prompt.trim()),
        "has_the_briefing": scenario.briefing.iter().all(|briefing| text.contains(briefing.trim())),
        "figures": figures(text),
    })
}
