//! A turn of the model, in the same terms whichever API it came through.

use serde_json::{Value, json};

use super::string;
use crate::call_arguments::object_or_as_sent;
use crate::provider::FaultKind;

/// The longest name of a tool that every API takes.
const MAX_NAME_LENGTH: usize = 64;

#[derive(Debug, Default)]
pub struct Reply {
    pub text: String,
    /// The model's reasoning or a summary of it, as far as the provider shows it.
    pub reasoning: String,
    pub calls: Vec<Call>,
    /// In the provider's own words, such as `length`, `refusal` or `MAX_TOKENS`.
    pub stop_reason: String,
    pub finish: Finish,
    pub tokens: Tokens,
    /// The turn as it goes back in later requests. Empty if there is nothing to send back.
    pub history: Vec<Value>,
    /// The reply's body, for the trajectory.
    pub raw: Value,
}

/// What a stop reason means for the episode.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum Finish {
    #[default]
    Normal,
    Filtered,
    /// The server could not make a tool call of what the model wrote.
    Malformed,
    /// The reply ran into the end of the context window.
    ContextFull,
    /// The reply is no turn at all, but the server's way to report a fault.
    Failed(FaultKind),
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
    /// Those read from the cache and written to it included.
    pub input: u64,
    /// Reasoning tokens included.
    pub output: u64,
    pub cached: u64,
    pub cache_writes: u64,
    pub reasoning: u64,
    /// The length of the conversation. It is less than `input` if the turn took several requests.
    pub prompt: u64,
}

impl Reply {
    /// Whether the model wrote anything, as against a filter or a server answering in its place.
    pub fn is_from_model(&self) -> bool {
        !self.calls.is_empty()
            || self.finish == Finish::Malformed
            || self.finish != Finish::Filtered
                && (self.tokens.output > 0 || !self.text.is_empty() || !self.reasoning.is_empty())
    }
}

impl Finish {
    /// One table serves all APIs, since routers pass on the reasons of the providers behind them.
    pub(super) fn of(stop_reason: &str) -> Self {
        match stop_reason.to_lowercase().as_str() {
            "content_filter"
            | "content_filtered"
            | "refusal"
            | "guardrail_intervened"
            | "sensitive"
            | "safety"
            | "recitation"
            | "language"
            | "blocklist"
            | "prohibited_content"
            | "spii"
            | "escalation"
            | "model_armor" => Self::Filtered,
            "malformed_function_call"
            | "unexpected_tool_call"
            | "too_many_tool_calls"
            | "malformed_response"
            | "malformed_tool_use"
            | "malformed_model_output" => Self::Malformed,
            "model_context_window_exceeded" | "model_length" => Self::ContextFull,
            "error"
            | "failed"
            | "network_error"
            | "insufficient_system_resource"
            | "abort"
            | "cancelled"
            | "queued"
            | "in_progress" => Self::Failed(FaultKind::Transient),
            "missing_thought_signature" => Self::Failed(FaultKind::Rejected),
            // Google has disabled the account.
            "pup_limited_disabled" => Self::Failed(FaultKind::Fatal),
            _ => Self::Normal,
        }
    }
}

impl Tokens {
    pub fn total(&self) -> u64 {
        self.input.saturating_add(self.output)
    }
}

impl Call {
    pub(super) fn new(id: &Value, name: &Value, arguments: &Value) -> Self {
        Self { id: string(id), name: string(name), arguments: object_or_as_sent(arguments) }
    }

    /// Some servers leave ids out or repeat them, and then demand that the answers have them.
    pub(super) fn with_unique_id(mut self, earlier: &[Self], turn: usize) -> Self {
        if self.id.is_empty() || earlier.iter().any(|call| call.id == self.id) {
            // Mistral takes only nine letters and digits.
            self.id = format!("t{:04x}{:04x}", turn % 0x10000, earlier.len() % 0x10000);
        }
        self
    }

    /// Servers that parse the history refuse broken arguments, so those go back empty. The tool's
    /// error tells the model what it had sent.
    pub(super) fn arguments_to_send_back(&self) -> Value {
        if self.arguments.is_object() { self.arguments.clone() } else { json!({}) }
    }

    /// A model may invent a name such as `multi_tool.parallel`, which is then refused as history.
    pub(in crate::provider) fn name_to_send_back(&self) -> String {
        let allowed = |c: char| if c.is_ascii_alphanumeric() || c == '-' { c } else { '_' };
        let starts_well = self.name.starts_with(|c: char| c.is_ascii_alphabetic());
        let start = (!starts_well).then_some('_');
        start.into_iter().chain(self.name.chars().map(allowed)).take(MAX_NAME_LENGTH).collect()
    }
}
