//! A tool call's arguments, as MCP clients and providers really send them.

use serde_json::{Value, json};

/// Some send `null` for no arguments, or the whole object as a string. Anything else is left for the tool to refuse.
pub fn unwrapped(arguments: &Value) -> Value {
    match arguments {
        Value::Null => json!({}),
        Value::String(text) if text.trim().is_empty() => json!({}),
        Value::String(text) => {
            serde_json::from_str(text).map_or_else(|_| arguments.clone(), Value::Object)
        }
        _ => arguments.clone(),
    }
}
