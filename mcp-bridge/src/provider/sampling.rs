//! Sampling settings: each one reaches the request, or is refused by name.

use serde_json::{Map, Value, json};
use sim_core::UnknownName;

/// Settings as the user wrote them.
pub type Sampling = Map<String, Value>;

/// Holds fields that we do not know, to be sent as they are.
const EXTRA_BODY: &str = "extra_body";

/// Fields that make up the episode itself, or that would put a key in the trajectory.
const RESERVED_FIELDS: &[&str] = &[
    "model",
    "messages",
    "input",
    "contents",
    "system",
    "instructions",
    "systemInstruction",
    "tools",
    "stream",
    "n",
    "api_key",
];

/// One setting that a wire format can carry, and where.
pub struct Setting {
    name: &'static str,
    place: Place,
}

enum Place {
    SameName,
    Path(&'static [&'static str]),
}

impl Setting {
    pub const fn same(name: &'static str) -> Self {
        Self { name, place: Place::SameName }
    }

    pub const fn at(name: &'static str, path: &'static [&'static str]) -> Self {
        Self { name, place: Place::Path(path) }
    }
}

/// Turns `sampling` into fields of the request, or says which setting cannot be sent.
pub fn request_fields(sampling: &Sampling, settings: &[Setting]) -> Result<Value, String> {
    let mut body = json!({});
    for (name, value) in sampling.iter().filter(|(name, _)| *name != EXTRA_BODY) {
        let setting = settings.iter().find(|setting| setting.name == name);
        let setting = setting.ok_or_else(|| unknown_setting(name, settings))?;
        let value = checked(name, value)?;
        let field = match setting.place {
            Place::SameName => json!({ name: value }),
            Place::Path(path) => path.iter().rfold(value, |inner, key| json!({ *key: inner })),
        };
        if contradicts(&body, &field) {
            return Err(format!("the sampling setting `{name}` contradicts another one"));
        }
        merge(&mut body, field);
    }
    if let Some(extra) = sampling.get(EXTRA_BODY) {
        let fields = extra.as_object().ok_or(format!("`{EXTRA_BODY}` must be an object"))?;
        if let Some(name) = fields.keys().find(|name| RESERVED_FIELDS.contains(&name.as_str())) {
            return Err(format!("`{EXTRA_BODY}` cannot set `{name}`"));
        }
        merge(&mut body, extra.clone());
    }
    Ok(body)
}

/// Adds the fields of `from` to `into`, at every depth.
pub fn merge(into: &mut Value, from: Value) {
    match (into, from) {
        (Value::Object(into), Value::Object(from)) => {
            for (name, value) in from {
                merge(into.entry(name).or_insert(Value::Null), value);
            }
        }
        (into, from) => *into = from,
    }
}

/// Whether merging `other` would overwrite something in `body`.
fn contradicts(body: &Value, other: &Value) -> bool {
    match (body, other) {
        (Value::Object(_), Value::Object(fields)) => {
            fields.iter().any(|(name, value)| contradicts(&body[name], value))
        }
        _ => !body.is_null() && body != other,
    }
}

fn unknown_setting(name: &str, settings: &[Setting]) -> String {
    let names = || settings.iter().map(|setting| setting.name);
    format!(
        "the sampling setting `{name}` cannot be sent; did you mean {}?\nThis API takes {}. Fields under \
         `{EXTRA_BODY}` are sent as they are.",
        UnknownName::new("setting", name, names()).nearest().join(", "),
        names().collect::<Vec<_>>().join(", "),
    )
}

/// Local servers pass over a value of the wrong type in silence, so the common ones are checked.
fn checked(name: &str, value: &Value) -> Result<Value, String> {
    let (is_right, expected) = match name {
        "stop" if value.is_string() => return Ok(json!([value])),
        "stop" => (value.as_array().is_some_and(|all| all.iter().all(Value::is_string)), "strings"),
        "temperature" | "top_p" | "min_p" => {
            (value.as_f64().is_some_and(|number| number >= 0.0), "a number, 0 or more")
        }
        "max_tokens" if value.as_u64().is_some_and(|limit| limit > u32::MAX.into()) => {
            return Err(format!("`{name}` is too large: {value}"));
        }
        "max_tokens" | "max_completion_tokens" => {
            (value.as_u64().is_some_and(|number| number > 0), "a whole number, 1 or more")
        }
        "top_k" | "seed" | "thinking_budget" => (value.is_i64(), "a whole number"),
        "reasoning_effort" | "verbosity" => (value.is_string(), "a string"),
        _ if name.ends_with("_penalty") => (value.is_number(), "a number"),
        _ => (!value.is_null(), "a value"),
    };
    let refusal = || format!("the sampling setting `{name}` takes {expected}, not {value}");
    is_right.then(|| value.clone()).ok_or_else(refusal)
}
