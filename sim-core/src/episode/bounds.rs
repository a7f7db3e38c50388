//! Bounds on what an agent can put in its own trajectory.
//!
//! Without them it could make a bad run unreadable, and so unscored, by sending something huge or deep.

use serde_json::Value;

use a320_scoring::trajectory::{Record, Turn};

const MAX_NAME_BYTES: usize = 200;
const MAX_ARGUMENT_BYTES: usize = 64 << 10;
const MAX_TEXT_BYTES: usize = 256 << 10;
const MAX_NESTING: usize = 16;
/// Past this the call budget counts as spent. Even with every byte escaped, the file is within the reader's limit.
pub(super) const MAX_AGENT_BYTES: usize = 32 << 20;

pub(super) fn name(name: &str) -> String {
    name[..name.floor_char_boundary(MAX_NAME_BYTES)].to_owned()
}

pub(super) fn arguments(arguments: &Value) -> Value {
    let fits = fits(arguments, MAX_ARGUMENT_BYTES);
    if fits { arguments.clone() } else { "(arguments too large or too deeply nested)".into() }
}

pub(super) fn text(mut text: String) -> String {
    text.truncate(text.floor_char_boundary(MAX_TEXT_BYTES));
    text
}

pub(super) fn turn(mut turn: Turn, step: u32) -> Turn {
    if !fits(&turn.provider_raw, MAX_TEXT_BYTES) {
        turn.provider_raw = "(too large)".into();
    }
    (turn.step, turn.stop_reason) = (step, name(&turn.stop_reason));
    (turn.text, turn.reasoning) = (text(turn.text), text(turn.reasoning));
    turn
}

/// Roughly how much of a record's length the agent decided.
pub(super) fn bytes_caused(record: &Record) -> usize {
    let length = |value| size(value, MAX_NESTING).unwrap_or_default();
    match record {
        Record::ToolCall(call) => call.name.len() + length(&call.args) + length(&call.result),
        Record::Assistant(turn) => {
            turn.text.len() + turn.reasoning.len() + length(&turn.provider_raw)
        }
        _ => 0,
    }
}

fn fits(value: &Value, bytes: usize) -> bool {
    size(value, MAX_NESTING).is_some_and(|size| size <= bytes)
}

/// Roughly its length as JSON, or `None` if it nests deeper than `depth`.
fn size(value: &Value, depth: usize) -> Option<usize> {
    const PUNCTUATION: usize = 8;
    let inner = |item| size(item, depth.checked_sub(1)?);
    let content: Option<usize> = match value {
        Value::String(text) => Some(text.len()),
        Value::Array(items) => items.iter().map(inner).sum(),
        Value::Object(fields) => {
            fields.iter().map(|(key, item)| Some(key.len() + inner(item)?)).sum()
        }
        _ => Some(0),
    };
    Some(content? + PUNCTUATION)
}
