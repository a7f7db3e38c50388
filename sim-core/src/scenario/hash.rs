//! A hash of JSON that survives reformatting.

use serde_json::Value;
use sha2::{Digest, Sha256};

/// SHA-256, in hex, of `value` with sorted keys, `1.0` as `1`, and text trimmed at both ends.
pub(crate) fn canonical_hash(value: &Value) -> String {
    let digest = Sha256::digest(canonical(value).to_string());
    digest.iter().map(|byte| format!("{byte:02x}")).collect()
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
