//! Arguments as clients really send them: numbers, lists and whole objects may arrive as strings.

use std::borrow::Cow;

use serde_json::{Map, Value};

use super::ToolError;
use super::specs::Tool;

pub(super) struct Arguments<'a> {
    tool: Tool,
    fields: Cow<'a, Map<String, Value>>,
}

impl<'a> Arguments<'a> {
    pub fn new(tool: Tool, raw: &'a Value) -> Result<Self, ToolError> {
        let fields = match raw {
            Value::Object(fields) => Some(Cow::Borrowed(fields)),
            Value::Null => Some(Cow::default()),
            Value::String(text) if text.trim().is_empty() => Some(Cow::default()),
            Value::String(text) => serde_json::from_str(text).ok().map(Cow::Owned),
            _ => None,
        };
        let Some(fields) = fields else {
            return Err(refuse(
                tool,
                format!("the arguments must be one JSON object, not {}", excerpt(raw)),
            ));
        };
        let known = tool.signature().1;
        match fields.keys().find(|name| !known.contains(&name.as_str())) {
            Some(name) => Err(refuse(
                tool,
                format!("there is no argument {}", excerpt(&name.as_str().into())),
            )),
            None => Ok(Self { tool, fields }),
        }
    }

    pub fn required<T>(&self, name: &str, kind: &Kind<T>) -> Result<T, ToolError> {
        self.optional(name, kind)?.ok_or_else(|| refuse(self.tool, format!("{name} is missing")))
    }

    pub fn optional<T>(&self, name: &str, kind: &Kind<T>) -> Result<Option<T>, ToolError> {
        let Some(value) = self.fields.get(name).filter(|value| !value.is_null()) else {
            return Ok(None);
        };
        let wrong =
            || refuse(self.tool, format!("{name} must be {}, not {}", kind.wanted, excerpt(value)));
        (kind.read)(value).map(Some).ok_or_else(wrong)
    }
}

/// A type of argument, and how it is read.
pub(super) struct Kind<T> {
    wanted: &'static str,
    read: fn(&Value) -> Option<T>,
}

pub(super) const TEXT: Kind<String> =
    Kind { wanted: "a string", read: |value| Some(value.as_str()?.trim().to_owned()) };

/// Free text. A list or an object in its place is kept as its JSON.
pub(super) const PROSE: Kind<String> = Kind {
    wanted: "text",
    read: |value| Some(value.as_str().map_or_else(|| value.to_string(), str::to_owned)),
};

pub(super) const NUMBER: Kind<f64> = Kind {
    wanted: "a number",
    read: |value| value.as_f64().or_else(|| value.as_str()?.trim().parse().ok()),
};

/// A control's position, as text for the catalog to read.
pub(super) const POSITION: Kind<String> = Kind {
    wanted: "a number or the name of a position",
    read: |value| match value {
        Value::Number(number) => Some(number.to_string()),
        Value::Bool(is_on) => Some(u8::from(*is_on).to_string()),
        Value::String(text) => Some(text.clone()),
        _ => None,
    },
};

pub(super) const FLAG: Kind<bool> = Kind {
    wanted: "true or false",
    read: |value| match (POSITION.read)(value)?.trim().to_ascii_lowercase().as_str() {
        "true" | "1" => Some(true),
        "false" | "0" => Some(false),
        _ => None,
    },
};

pub(super) const NAMES: Kind<Vec<String>> = Kind {
    wanted: "a list of names",
    read: |value| match value {
        Value::Array(names) => names.iter().map(TEXT.read).collect(),
        Value::String(text) if text.trim_start().starts_with('[') => {
            serde_json::from_str(text).ok()
        }
        Value::String(text) => Some(text.split(',').map(|name| name.trim().to_owned()).collect()),
        _ => None,
    },
};

fn refuse(tool: Tool, problem: String) -> ToolError {
    let (name, arguments, _) = tool.signature();
    ToolError::Refused(format!("{problem}. Usage: {name}({})", arguments.join(", ")))
}

/// Enough of a value for its sender to recognise it.
pub(crate) fn excerpt(value: &Value) -> String {
    const LONGEST: usize = 80;
    let text = value.to_string();
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text,
    }
}
