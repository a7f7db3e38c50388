//! Sampling settings: each one reaches the request, or is refused by name.

use genai::chat::{ChatOptions, ReasoningEffort};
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
    /// The field depends on the model, which genai knows about.
    Genai,
}

impl Setting {
    pub const fn same(name: &'static str) -> Self {
        Self { name, place: Place::SameName }
    }

    pub const fn at(name: &'static str, path: &'static [&'static str]) -> Self {
        Self { name, place: Place::Path(path) }
    }

    pub const fn through_genai(name: &'static str) -> Self {
        Self { name, place: Place::Genai }
    }
}

/// Turns `sampling` into request options, or says which setting cannot be sent.
pub fn request_options(sampling: &Sampling, settings: &[Setting]) -> Result<ChatOptions, String> {
    let mut options = ChatOptions::default();
    let mut body = json!({});
    for (name, value) in sampling.iter().filter(|(name, _)| *name != EXTRA_BODY) {
        let setting = settings.iter().find(|setting| setting.name == name);
        let setting = setting.ok_or_else(|| unknown_setting(name, settings))?;
        let value = checked(name, value)?;
        match setting.place {
            Place::SameName => body[name] = value,
            Place::Path(path) => *path.iter().fold(&mut body, |at, key| &mut at[key]) = value,
            Place::Genai => set_through_genai(&mut options, name, &value)?,
        }
    }
    if let Some(extra) = sampling.get(EXTRA_BODY) {
        let fields = extra.as_object().ok_or(format!("`{EXTRA_BODY}` must be an object"))?;
        if let Some(name) = fields.keys().find(|name| RESERVED_FIELDS.contains(&name.as_str())) {
            return Err(format!("`{EXTRA_BODY}` cannot set `{name}`"));
        }
        merge(&mut body, extra.clone());
    }
    Ok(options.with_extra_body(body))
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

fn set_through_genai(options: &mut ChatOptions, name: &str, value: &Value) -> Result<(), String> {
    if name == "max_tokens" {
        let limit = value.as_u64().and_then(|limit| u32::try_from(limit).ok());
        options.max_tokens = Some(limit.ok_or(format!("`{name}` is too large: {value}"))?);
    } else {
        let effort = value.as_str().and_then(ReasoningEffort::from_keyword);
        let levels = "none, minimal, low, medium, high, xhigh or max";
        options.reasoning_effort = Some(effort.ok_or(format!("`{name}` takes {levels}"))?);
    }
    Ok(())
}
