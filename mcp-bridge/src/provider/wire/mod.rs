//! The providers' wire formats, as far as genai does not cover them.
//!
//! genai sends the request: address, authentication, system prompt, tool schemas and token limit.
//! Its typed messages lose what a benchmark must keep (a broken tool call fails the whole reply,
//! and unknown signatures are dropped), so the conversation is kept in the provider's own JSON.

mod anthropic;
mod chat_completions;
mod gemini;
mod responses;

use genai::adapter::AdapterKind;
use serde_json::{Value, json};
use sim_core::arguments_object;

pub use anthropic::Anthropic;
pub use chat_completions::ChatCompletions;
pub use gemini::Gemini;
pub use responses::Responses;

use super::sampling::Setting;

pub trait Wire: Sync {
    fn adapter(&self) -> AdapterKind;

    /// The sampling settings that this format can carry.
    fn settings(&self) -> &'static [Setting];

    /// The fields of the request that name the model and hold the conversation.
    fn body(&self, model: &str, system: &str, history: &[Value]) -> Value;

    fn user_message(&self, text: &str) -> Value {
        json!({ "role": "user", "content": text })
    }

    /// `None` if `body` is not a reply at all.
    fn read(&self, body: &Value) -> Option<Reply>;

    /// The messages that answer all the calls of one turn.
    fn answers(&self, answers: &[Answer]) -> Vec<Value>;
}

/// One turn of the model.
#[derive(Debug, Default)]
pub struct Reply {
    pub text: String,
    pub calls: Vec<Call>,
    /// In the provider's own words, such as `length`, `refusal` or `MAX_TOKENS`.
    pub stop_reason: String,
    pub tokens: Tokens,
    /// The turn as it goes back in later requests. Empty where a provider refuses an empty turn.
    pub history: Vec<Value>,
    /// The reply's body, for the trajectory.
    pub raw: Value,
}

#[derive(Debug, Clone)]
pub struct Call {
    /// Empty if the provider gave none.
    pub id: String,
    pub name: String,
    /// An object, unless the model broke it.
    pub arguments: Value,
}

pub struct Answer {
    pub call: Call,
    pub text: String,
    pub is_error: bool,
}

#[derive(Debug, Default, Clone, Copy)]
pub struct Tokens {
    /// Cached tokens included.
    pub input: u64,
    /// Reasoning tokens included.
    pub output: u64,
    pub cached: u64,
    pub reasoning: u64,
}

impl Call {
    fn new(id: &Value, name: &Value, arguments: &Value) -> Self {
        let arguments = arguments_object(arguments)
            .map_or_else(|| arguments.clone(), |fields| fields.into_owned().into());
        Self { id: string(id), name: string(name), arguments }
    }

    /// Servers that parse the history refuse broken arguments, so those go back empty. The tool's
    /// error tells the model what it had sent.
    fn arguments_to_send_back(&self) -> Value {
        if self.arguments.is_object() { self.arguments.clone() } else { json!({}) }
    }

    /// OpenAI lets a model invent a name such as `multi_tool.parallel`, then refuses it as history.
    fn name_to_send_back(&self) -> String {
        let is_allowed = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
        if self.name.is_empty() {
            "_".to_owned()
        } else {
            self.name.replace(|c| !is_allowed(c), "_")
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
    blocks.into_iter().filter_map(|block| block[field].as_str()).collect::<Vec<_>>().join("\n")
}

/// The sum of the token counts at `pointers`.
fn count(usage: &Value, pointers: &[&str]) -> u64 {
    pointers.iter().filter_map(|at| usage.pointer(at)?.as_u64()).fold(0, u64::saturating_add)
}
