//! What the timeline says of each record.

use serde_json::Value;
use sim_core::unstable::record::{Final, Meta, Record, Setup, ToolCall};

/// A value of a tool call's arguments is cut here in the headline. The body has it whole.
const MAX_ARGUMENT: usize = 60;

pub struct Entry {
    /// The class that styles it: who speaks.
    pub voice: &'static str,
    pub headline: String,
    pub body: String,
}

impl Entry {
    pub fn of(record: &Record) -> Self {
        let (voice, headline, body) = match record {
            Record::Meta(meta) => ("harness", "Briefing".to_owned(), briefing(meta)),
            Record::Setup(setup) => ("harness", "Hand-over".to_owned(), handover(setup)),
            Record::Assistant(turn) if turn.text.is_empty() => {
                ("silence", "A turn with no text".to_owned(), String::new())
            }
            Record::Assistant(turn) => ("model", "The model says".to_owned(), turn.text.clone()),
            Record::ToolCall(call) => return Self::of_call(call),
            Record::Nudge(nudge) => ("harness", "Nudge".to_owned(), nudge.text.clone()),
            Record::Clock(clock) => {
                let seconds = clock.sim_time_after - clock.sim_time_before;
                ("harness", format!("The clock runs for {seconds:.1} s"), String::new())
            }
            Record::Key(press) => ("call", format!("ECAM key {}", press.key), String::new()),
            Record::Failure(failure) => {
                ("event", format!("Failure strikes: {}", failure.id), String::new())
            }
            Record::Cue(cue) => ("event", format!("Cue can be seen: {}", cue.name), String::new()),
            Record::LimitBreach(breach) => {
                ("error", format!("Limit breached, at {}", breach.observed), String::new())
            }
            Record::Threat(threat) => {
                ("event", format!("Threat begins: {}", threat.kind), String::new())
            }
            Record::Duty(duty) if duty.met => {
                ("event", format!("Duty met: {}", duty.standard), duty.evidence.clone())
            }
            Record::Duty(duty) => {
                let headline = format!("Duty broken ({}): {}", duty.gravity, duty.standard);
                ("error", headline, duty.evidence.clone())
            }
            Record::Landed(landed) => {
                ("event", format!("Stopped on the runway at {}", landed.airport), String::new())
            }
            Record::Retry(retry) => {
                ("harness", format!("Retry {}", retry.attempt), retry.error.clone())
            }
            Record::ProviderError(fault) => {
                ("error", "Provider error".to_owned(), fault.error.clone())
            }
            Record::HarnessError(fault) => {
                ("error", "Harness error".to_owned(), fault.error.clone())
            }
            Record::Final(end) => ("harness", format!("End: {}", end.reason), ending(end)),
        };
        Self { voice, headline, body }
    }

    fn of_call(call: &ToolCall) -> Self {
        let arguments = fields(&call.args);
        let (short, long): (Vec<_>, Vec<_>) =
            arguments.iter().partition(|(_, value)| value.len() <= MAX_ARGUMENT);
        let short: Vec<_> = short.iter().map(|(name, value)| labelled(name, value)).collect();
        let mut body: Vec<_> = long.iter().map(|(name, value)| labelled(name, value)).collect();
        body.push(result(&call.result));
        let refusal = if call.is_error { " was refused" } else { "" };
        Self {
            voice: if call.is_error { "error" } else { "call" },
            headline: format!("{}({}){refusal}", call.name, short.join(", ")),
            body: body.join("\n"),
        }
    }
}

/// `2:05.4`
pub fn clock_time(seconds: f64) -> String {
    let tenths = (seconds * 10.0).round() as u64;
    format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
}

fn briefing(meta: &Meta) -> String {
    let task = || meta.scenario.get("task_prompt").map(plain);
    meta.prompt.clone().or_else(task).unwrap_or_default()
}

fn handover(setup: &Setup) -> String {
    format!(
        "ECAM: {}\nHidden from the agent: {}",
        listed(&setup.validity_gate.ecam),
        listed(&setup.active_failures)
    )
}

fn ending(end: &Final) -> String {
    let checks = if end.success_eval.all_passed { "all hold" } else { "not all hold" };
    format!("Success checks: {checks}\nECAM: {}", listed(&end.ecam))
}

fn listed(names: &[String]) -> String {
    if names.is_empty() { "nothing".to_owned() } else { names.join(", ") }
}

/// A tool's result, a line for each field or item, without the wrapper that the protocol asks for.
fn result(value: &Value) -> String {
    let lines = fields(value).into_iter().map(|(name, text)| match name {
        "result" | "" => match value.get(name).unwrap_or(value) {
            Value::Array(items) if items.is_empty() => "(nothing)".to_owned(),
            Value::Array(items) => items.iter().map(item).collect::<Vec<_>>().join("\n"),
            _ => text,
        },
        _ => labelled(name, &text),
    });
    lines.collect::<Vec<_>>().join("\n")
}

fn item(value: &Value) -> String {
    fields(value).iter().map(|(name, text)| labelled(name, text)).collect::<Vec<_>>().join(", ")
}

/// An object's fields as text. Anything else is one field with no name.
fn fields(value: &Value) -> Vec<(&str, String)> {
    match value {
        Value::Object(fields) => {
            fields.iter().map(|(name, value)| (name.as_str(), plain(value))).collect()
        }
        Value::Null => Vec::new(),
        other => vec![("", plain(other))],
    }
}

fn labelled(name: &str, text: &str) -> String {
    if name.is_empty() { text.to_owned() } else { format!("{name}: {text}") }
}

fn plain(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}
