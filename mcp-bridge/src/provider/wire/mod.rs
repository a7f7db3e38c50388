//! The providers' wire formats: how a request is written, and how a reply is read.

mod anthropic;
mod chat_completions;
mod chat_stream;
mod gemini;
mod reply;
mod responses;

use serde_json::{Value, json};

pub use anthropic::Anthropic;
pub use chat_completions::{ChatCompletions, OLLAMA_SETTINGS};
pub use gemini::Gemini;
pub use reply::{Answer, Call, Finish, Reply, Tokens};
pub use responses::Responses;

use super::conversation::Conversation;
use super::extras::CacheMark;
use super::sampling::Setting;

pub trait Wire: Sync {
    /// As trajectories record it.
    fn name(&self) -> &'static str;

    /// The sampling settings that this format can carry.
    fn settings(&self) -> &'static [Setting];

    /// Where requests go, from the base URL.
    fn endpoint(&self, model: &str, is_streamed: bool) -> String;

    fn key_header(&self, key: &str) -> (&'static str, String) {
        ("authorization", format!("Bearer {key}"))
    }

    fn version_header(&self) -> Option<(&'static str, String)> {
        None
    }

    /// The fields that every request has, unless the user's settings replace them.
    fn fixed_fields(&self, model: &str, is_streamed: bool) -> Value;

    /// The fields that ask for a summary of the model's reasoning, given the user's `settings`.
    fn summary_fields(&self, model: &str, settings: &Value) -> Option<Value>;

    /// The fields that hold the instructions, the tools and the history.
    fn conversation_fields(&self, conversation: &Conversation, mark: Option<CacheMark>) -> Value;

    /// The fields that let the model write as little as possible, given the user's `settings`.
    fn minimal_length(&self, settings: &Value) -> Value;

    fn user_message(&self, text: &str) -> Value {
        json!({ "role": "user", "content": text })
    }

    fn model_message(&self, text: &str) -> Value {
        json!({ "role": "assistant", "content": text })
    }

    /// The messages that answer all the calls of one turn.
    fn answers(&self, answers: &[Answer]) -> Vec<Value>;

    /// Adds one event of a stream to `reply`, which grows into the reply as it is when not streamed.
    fn add_event(&self, reply: &mut Value, event: Value) -> StreamState;

    /// The fields that ask for the rest of the turn, if `reply` is only a part of it.
    fn continuation(&self, _reply: &Value) -> Option<Value> {
        None
    }

    /// Joins the next part of a turn to what came before.
    fn continued(&self, _earlier: Value, next: Value) -> Value {
        next
    }

    /// Reads the model's turn number `turn`. `None` if `body` is not a reply at all.
    fn read(&self, body: &Value, turn: usize) -> Option<Reply>;
}

/// How far a stream has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum StreamState {
    Writing,
    /// Only token counts can still follow.
    TurnFinished,
    Ended,
}

fn cache_control() -> Value {
    json!({ "type": "ephemeral" })
}

/// The field `name`, to write to. Unlike indexing, it cannot panic on whatever a server sent.
fn field<'a>(object: &'a mut Value, name: &str) -> &'a mut Value {
    if !object.is_object() {
        *object = json!({});
    }
    &mut object[name]
}

/// The list in `value`, which is made one if it is not.
fn list(value: &mut Value) -> &mut Vec<Value> {
    match value {
        Value::Array(items) => items,
        other => {
            *other = json!([]);
            list(other)
        }
    }
}

fn append(text: &mut Value, more: &str) {
    match text {
        Value::String(text) => text.push_str(more),
        other => *other = more.into(),
    }
}

/// Copies the fields of `from` that have a value.
fn update(object: &mut Value, from: Value) {
    if let Value::Object(fields) = from {
        for (name, value) in fields.into_iter().filter(|(_, value)| !value.is_null()) {
            *field(object, &name) = value;
        }
    }
}

fn string(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The `field` of each block that has it, one to a line.
fn joined<'a>(blocks: impl IntoIterator<Item = &'a Value>, field: &str) -> String {
    let texts = blocks.into_iter().filter_map(|block| block[field].as_str());
    texts.filter(|text| !text.is_empty()).collect::<Vec<_>>().join("\n")
}

/// The sum of the token counts at `pointers`.
fn count(usage: &Value, pointers: &[&str]) -> u64 {
    pointers.iter().filter_map(|at| usage.pointer(at)?.as_u64()).fold(0, u64::saturating_add)
}
