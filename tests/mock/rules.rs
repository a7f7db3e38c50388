//! What all the providers demand of a request.

use serde_json::{Value, json};

pub type Checked = Result<(), String>;

pub fn require(holds: bool, otherwise: &str) -> Checked {
    if holds { Ok(()) } else { Err(otherwise.to_owned()) }
}

pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// `allowed` is a list with spaces between.
pub fn only_fields(object: &Value, allowed: &str) -> Checked {
    let mut names = object.as_object().into_iter().flat_map(|fields| fields.keys());
    match names.find(|name| !allowed.split_whitespace().any(|known| known == *name)) {
        Some(name) => Err(format!("unknown field {name}")),
        None => Ok(()),
    }
}

pub fn check_name(name: &Value) -> Checked {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || "_-".contains(c);
    let is_valid = (1..=64).contains(&text(name).len()) && text(name).chars().all(is_allowed);
    require(is_valid, "a tool's name must match ^[a-zA-Z0-9_-]{1,64}$")
}

pub fn check_roles_alternate(messages: &[Value]) -> Checked {
    require(
        messages.windows(2).all(|pair| pair[0]["role"] != pair[1]["role"]),
        "roles must alternate",
    )
}

/// Refuses whatever any one of the providers refuses.
pub fn check_tools<'a>(tools: impl IntoIterator<Item = &'a Value>, schema_field: &str) -> Checked {
    let mut count = 0;
    for tool in tools {
        check_name(&tool["name"])?;
        let schema = &tool[schema_field];
        let is_object = schema["type"] == "object" && schema["properties"].is_object();
        require(is_object, "a tool's schema must be an object with properties")?;
        check_schema(schema)?;
        count += 1;
    }
    require(count > 0, "no tools")
}

fn check_schema(schema: &Value) -> Checked {
    let keywords = "type description properties required items enum default minimum maximum \
                    minItems maxItems";
    only_fields(schema, keywords)?;
    require(schema["type"].is_string(), "type must be one string")?;
    require(items(&schema["enum"]).iter().all(Value::is_string), "an enum must hold strings")?;
    if schema["type"] == "array" {
        check_schema(&schema["items"])?;
    }
    let properties = schema["properties"].as_object();
    properties.into_iter().flat_map(|all| all.values()).try_for_each(check_schema)
}

/// Servers that parse the history want an object in every call's arguments.
pub fn check_arguments(arguments: &Value) -> Checked {
    let is_object = text(arguments).parse().is_ok_and(|parsed: Value| parsed.is_object());
    require(is_object, "arguments must be a JSON object in a string")
}

/// For the APIs that send arguments as JSON rather than as a string.
pub fn parsed(arguments: &str) -> Value {
    arguments.parse().unwrap_or_else(|_| json!(arguments))
}

/// The signature of the turn whose first call has this id.
pub fn signature(first_call_id: &str) -> String {
    format!("signed:{first_call_id}")
}
