//! The arguments of a tool call, as a model, a shell or an MCP client sent them.

use serde_json::Value;
use sim_core::arguments_object;

/// The object that `sent` stands for. If it is broken it stays as it is, for the tool to refuse.
pub fn object_or_as_sent(sent: &Value) -> Value {
    arguments_object(sent).map_or_else(|| sent.clone(), |fields| fields.into_owned().into())
}
