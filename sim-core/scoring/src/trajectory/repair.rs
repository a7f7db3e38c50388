//! Repairs a trajectory that Python or a data frame has read and written back.

use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

use crate::scenario::as_number;

/// Fields, at any depth, whose text must never be converted to a number or a flag.
const TEXT_FIELDS: [&str; 7] =
    ["var", "control", "message", "ecam", "args", "adapter", "done_payload"];
const NOT_NUMBERS: [&str; 3] = ["NaN", "Infinity", "-Infinity"];
const ESCAPE_BYTES: usize = "\\u0000".len();

/// Replaces what Python's `json.dumps` writes and JSON forbids: `NaN`, `Infinity`, half a
/// surrogate pair. Lines stay where they are. `None` if the text has none of these.
pub(super) fn repair(text: &str) -> Option<String> {
    let bytes = text.as_bytes();
    let mut repaired = String::new();
    let (mut at, mut copied, mut in_string) = (0, 0, false);
    while let Some(rest @ [byte, ..]) = bytes.get(at..) {
        let (length, replacement) = match byte {
            b'"' | b'\n' => {
                in_string = *byte == b'"' && !in_string;
                (1, None)
            }
            b'\\' if in_string => match (escaped_unit(rest, 0), escaped_unit(rest, ESCAPE_BYTES)) {
                (Some(0xD800..0xDC00), Some(0xDC00..0xE000)) => (2 * ESCAPE_BYTES, None),
                (Some(0xD800..0xE000), _) => (ESCAPE_BYTES, Some("\\ufffd")),
                _ => (2, None),
            },
            b'N' | b'I' | b'-' if !in_string => NOT_NUMBERS
                .iter()
                .find(|word| rest.starts_with(word.as_bytes()))
                .map_or((1, None), |word| (word.len(), Some("null"))),
            _ => (1, None),
        };
        if let Some(replacement) = replacement {
            repaired.extend([&text[copied..at], replacement]);
            copied = at + length;
        }
        at += length;
    }
    (copied > 0).then(|| repaired + &text[copied..])
}

fn escaped_unit(bytes: &[u8], at: usize) -> Option<u16> {
    let digits = bytes.get(at..at + ESCAPE_BYTES)?.strip_prefix(b"\\u")?;
    u16::from_str_radix(str::from_utf8(digits).ok()?, 16).ok()
}

/// A field with `"5"` and `5.0` as `5`, and `"true"` as `true`, as data frames write them back.
pub(super) fn normalize_field(key: &str, written: &RawValue) -> Option<Box<RawValue>> {
    let mut value = serde_json::from_str(written.get()).ok()?;
    normalize_value(key, &mut value);
    to_raw_value(&value).ok()
}

fn normalize_value(key: &str, value: &mut Value) {
    match value {
        _ if TEXT_FIELDS.contains(&key) || value.is_u64() => {}
        Value::Object(fields) => fields.iter_mut().for_each(|(key, v)| normalize_value(key, v)),
        Value::Array(items) => items.iter_mut().for_each(|item| normalize_value(key, item)),
        scalar => {
            let text = scalar.as_str().unwrap_or_default().trim().to_lowercase();
            let exact = text.parse::<u64>().map(Value::from).or(text.parse().map(Value::Bool));
            if let Some(meant) = exact.ok().or_else(|| as_number(scalar)) {
                *scalar = meant;
            }
        }
    }
}
