//! Why a tool call failed.

use a320_aircraft::sim::SimError;
use a320_names::UnknownName;
use serde_json::Value;

const MAX_EXCERPT_CHARS: usize = 80;

/// Why a tool call failed, worded so that a model can recover.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ToolError {
    /// The profile has no such tool.
    #[error("{0}")]
    UnknownTool(String),
    /// The tool cannot do what was asked.
    #[error("{0}")]
    Refused(String),
}

impl From<SimError> for ToolError {
    fn from(error: SimError) -> Self {
        Self::Refused(error.to_string())
    }
}

impl From<UnknownName> for ToolError {
    fn from(unknown: UnknownName) -> Self {
        Self::Refused(unknown.to_string())
    }
}

/// Enough of a value for its sender to recognise it.
pub(crate) fn excerpt(value: &Value) -> String {
    let text = value.to_string();
    match text.char_indices().nth(MAX_EXCERPT_CHARS) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text,
    }
}
