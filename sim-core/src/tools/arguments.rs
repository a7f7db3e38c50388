//! Arguments as clients really send them: numbers, lists and whole objects may arrive as strings,
//! and an argument that is meant to be left out may arrive as a placeholder.

use std::borrow::Cow;

use a320_aircraft::catalog::Group;
use serde_json::{Map, Value, json};

use super::access::Access;
use super::error::{ToolError, excerpt};

/// The object that a tool call's arguments stand for, or `None` if they are broken.
///
/// Some clients send `null` or an empty string for no arguments, and some send the whole object as a string.
pub fn arguments_object(arguments: &Value) -> Option<Cow<'_, Map<String, Value>>> {
    match arguments {
        Value::Object(fields) => Some(Cow::Borrowed(fields)),
        Value::Null => Some(Cow::default()),
        Value::String(text) if text.trim().is_empty() => Some(Cow::default()),
        Value::String(text) => serde_json::from_str(text).ok().map(Cow::Owned),
        _ => None,
    }
}

/// An argument's name, its JSON Schema, and how it is read as a `T`.
pub(super) struct Argument<T> {
    name: &'static str,
    kind: Kind<T>,
    schema: fn(&Access) -> Value,
    is_placeholder: fn(&Value) -> bool,
}

/// An argument as one tool lists it.
pub(super) struct Parameter {
    pub name: &'static str,
    pub is_required: bool,
    pub schema: fn(&Access) -> Value,
    is_placeholder: fn(&Value) -> bool,
}

impl<T> Argument<T> {
    pub(super) const fn new(
        name: &'static str,
        kind: Kind<T>,
        schema: fn(&Access) -> Value,
    ) -> Self {
        Self { name, kind, schema, is_placeholder: is_blank }
    }

    /// For an optional argument that clients fill with something other than a blank.
    pub(super) const fn left_out_if(mut self, is_placeholder: fn(&Value) -> bool) -> Self {
        self.is_placeholder = is_placeholder;
        self
    }

    pub(super) const fn required(&self) -> Parameter {
        Parameter {
            name: self.name,
            is_required: true,
            schema: self.schema,
            is_placeholder: self.is_placeholder,
        }
    }

    pub(super) const fn optional(&self) -> Parameter {
        Parameter { is_required: false, ..self.required() }
    }
}

/// The arguments of one call.
pub(super) struct Arguments<'a> {
    tool: &'static str,
    parameters: &'static [Parameter],
    fields: Cow<'a, Map<String, Value>>,
}

impl<'a> Arguments<'a> {
    pub(super) fn new(
        tool: &'static str,
        parameters: &'static [Parameter],
        raw: &'a Value,
    ) -> Result<Self, ToolError> {
        let none = Self { tool, parameters, fields: Cow::default() };
        let Some(mut fields) = arguments_object(raw) else {
            let problem = format!("the arguments must be one JSON object, not {}", excerpt(raw));
            return Err(none.refuse(&problem));
        };
        if has_placeholder(parameters, &fields) {
            fields.to_mut().retain(|name, value| !is_placeholder(parameters, name, value));
        }
        match fields.keys().find(|name| parameters.iter().all(|known| known.name != *name)) {
            Some(name) => {
                Err(none
                    .refuse(&format!("there is no argument {}", excerpt(&name.as_str().into()))))
            }
            None => Ok(Self { fields, ..none }),
        }
    }

    pub(super) fn required<T>(&self, argument: &Argument<T>) -> Result<T, ToolError> {
        self.optional(argument)?
            .ok_or_else(|| self.refuse(&format!("{} is missing", argument.name)))
    }

    pub(super) fn optional<T>(&self, argument: &Argument<T>) -> Result<Option<T>, ToolError> {
        let Argument { name, kind, .. } = argument;
        let Some(value) = self.fields.get(*name).filter(|value| !value.is_null()) else {
            return Ok(None);
        };
        let wrong =
            || self.refuse(&format!("{name} must be {}, not {}", kind.wanted, excerpt(value)));
        (kind.read)(value).map(Some).ok_or_else(wrong)
    }

    /// The system to which [`GROUP`] narrows a list.
    pub(super) fn group(&self) -> Result<Option<Group>, ToolError> {
        Ok(self.optional(&GROUP)?.map(|name| Group::named_in_any_case(&name)).transpose()?)
    }

    fn refuse(&self, problem: &str) -> ToolError {
        let names: Vec<_> = self.parameters.iter().map(|parameter| parameter.name).collect();
        ToolError::Refused(format!("{problem}. Usage: {}({})", self.tool, names.join(", ")))
    }
}

pub(super) const GROUP: Argument<String> =
    Argument::new("group", TEXT, |_| one_of(Group::ALL.iter().map(|group| group.name())))
        .left_out_if(|value| is_blank(value) || is_one_of(value, &["all", "any", "*"]));

/// Whether any of these fields is only there because the client had to send something.
fn has_placeholder(parameters: &[Parameter], fields: &Map<String, Value>) -> bool {
    fields.iter().any(|(name, value)| is_placeholder(parameters, name, value))
}

fn is_placeholder(parameters: &[Parameter], name: &str, value: &Value) -> bool {
    match parameters.iter().find(|parameter| parameter.name == name) {
        Some(parameter) => !parameter.is_required && (parameter.is_placeholder)(value),
        // Some clients cannot call a tool with no arguments, so they make one up.
        None => parameters.is_empty() || is_blank(value),
    }
}

/// What clients and models write for "nothing", in JSON or as Python and JavaScript print it.
pub(super) fn is_blank(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::Array(items) => items.is_empty(),
        Value::Object(fields) => fields.is_empty(),
        _ => is_one_of(value, &["", "null", "none", "undefined"]),
    }
}

fn is_one_of(value: &Value, words: &[&str]) -> bool {
    value
        .as_str()
        .is_some_and(|text| words.iter().any(|word| text.trim().eq_ignore_ascii_case(word)))
}

pub(super) fn any_text(_: &Access) -> Value {
    json!({ "type": "string" })
}

pub(super) fn one_of(names: impl Iterator<Item = &'static str>) -> Value {
    Value::from_iter([("type", "string".into()), ("enum", names.collect::<Value>())])
}

pub(super) fn described(kind: &str, description: &str) -> Value {
    json!({ "type": kind, "description": description })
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
