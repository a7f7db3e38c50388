//! Turns values as people type them (`"5"`, `off`, `yes`, `revision: 2024`) into what each field means.
//!
//! It runs before hashing, so a file typed that way is the same scenario as a clean one.

use serde_json::Value;

/// Beyond 2^53 a float no longer holds every whole number.
const MAX_EXACT_INTEGER: f64 = 9_007_199_254_740_992.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Expected {
    Number,
    Position,
    /// A map from control names to positions.
    Positions,
    Flag,
    /// Anything under `vary`, where text and numbers are both allowed.
    Choice,
    /// The fields of `line_check`.
    LineCheck,
    /// A generated flight, which is left as it is: runway `09` is not the number 9.
    Verbatim,
    Text,
}

pub(super) fn normalize(scenario: &mut Value) {
    coerce(scenario, Expected::Text);
}

/// A JSON number that prints without a fraction when it has none.
pub(super) fn number(value: f64) -> Value {
    if value.fract() == 0.0 && value.abs() < MAX_EXACT_INTEGER {
        Value::from(value as i64)
    } else {
        Value::from(value)
    }
}

pub(super) fn expected_for(key: &str, parent: Expected) -> Expected {
    match (parent, key) {
        (Expected::Verbatim, _) | (Expected::LineCheck, "flight") => Expected::Verbatim,
        (Expected::LineCheck, "level" | "generator") => Expected::Number,
        (Expected::LineCheck, "captain") => Expected::Choice,
        (Expected::Choice, _) | (_, "vary") => Expected::Choice,
        (Expected::Positions, _) | (_, "value") => Expected::Position,
        (_, "line_check") => Expected::LineCheck,
        (_, "world_controls" | "set_controls") => Expected::Positions,
        (_, "ordered" | "at_end" | "can_pass" | "title_is_enough") => Expected::Flag,
        (_, "min" | "max" | "schema_version" | "max_tool_calls" | "altitude_ft") => {
            Expected::Number
        }
        _ if key.ends_with("_s") => Expected::Number,
        _ => Expected::Text,
    }
}

fn coerce(value: &mut Value, expected: Expected) {
    match value {
        _ if expected == Expected::Verbatim => {}
        Value::Object(fields) => {
            // `notes:` with nothing after it is a field left out. A control with no position is a mistake.
            fields.retain(|_, value| !value.is_null() || expected == Expected::Positions);
            fields.iter_mut().for_each(|(key, value)| coerce(value, expected_for(key, expected)));
        }
        Value::Array(items) => items.iter_mut().for_each(|item| coerce(item, expected)),
        scalar => {
            if let Some(value) = converted(scalar, expected) {
                *scalar = value;
            }
        }
    }
}

fn converted(scalar: &Value, expected: Expected) -> Option<Value> {
    match expected {
        Expected::Number | Expected::Choice => as_number(scalar),
        Expected::Position => {
            as_number(scalar).or_else(|| as_flag(scalar).map(|on| u8::from(on).into()))
        }
        Expected::Flag => as_flag(scalar).map(Value::Bool),
        Expected::Text if scalar.is_number() || scalar.is_boolean() => {
            Some(scalar.to_string().into())
        }
        Expected::Text | Expected::Positions | Expected::LineCheck | Expected::Verbatim => None,
    }
}

/// A finite number, quoted or not, in its plain form.
pub(crate) fn as_number(scalar: &Value) -> Option<Value> {
    let parsed = scalar.as_f64().or_else(|| scalar.as_str()?.trim().parse().ok())?;
    parsed.is_finite().then(|| number(parsed))
}

fn as_flag(scalar: &Value) -> Option<bool> {
    let word =
        scalar.as_str().map_or_else(|| scalar.to_string(), |text| text.trim().to_lowercase());
    match word.as_str() {
        "on" | "yes" | "true" | "1" => Some(true),
        "off" | "no" | "false" | "0" => Some(false),
        _ => None,
    }
}
