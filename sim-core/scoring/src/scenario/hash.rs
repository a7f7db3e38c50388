//! A hash of JSON that survives reformatting.

use serde_json::Value;
use sha2::{Digest, Sha256};

/// `value` with sorted keys, `1.0` as `1`, and text trimmed at both ends.
pub(crate) fn canonical_json(value: &Value) -> String {
    canonical(value).to_string()
}

/// SHA-256, in hex.
pub(crate) fn hash_text(text: &str) -> String {
    hex::encode(Sha256::digest(text))
}

fn canonical(value: &Value) -> Value {
    match value {
        Value::Object(fields) => {
            let mut fields: Vec<_> = fields.iter().collect();
            fields.sort_by_key(|(key, _)| *key);
            fields.into_iter().map(|(key, value)| (key.clone(), canonical(value))).collect()
        }
        Value::Array(items) => items.iter().map(canonical).collect(),
        Value::Number(number) => number.as_f64().map_or(Value::Null, super::coerce::number),
        Value::String(text) => text.trim().into(),
        other => other.clone(),
    }
}
