//! YAML to JSON within the limits and back, and the line of a field. Only this module knows serde_yaml.

mod lines;
mod spelling;

use std::cell::Cell;
use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

pub(super) use lines::line_of;

use super::limits::{MAX_SCENARIO_BYTES, MAX_YAML_DEPTH, MAX_YAML_VALUES};

const MERGE_KEY: &str = "<<";
/// Brackets in prose need not balance, so the quick scan allows far more than real nesting may have.
const MAX_OPEN_BRACKETS: usize = 8 * MAX_YAML_DEPTH;

pub(super) fn check_size(bytes: usize) -> Result<(), String> {
    if bytes > MAX_SCENARIO_BYTES {
        return Err(format!("the file is larger than the limit of {MAX_SCENARIO_BYTES} bytes"));
    }
    Ok(())
}

/// The error is a line, where there is one, and a message.
pub(super) type Parsed<T = Value> = Result<T, (Option<usize>, String)>;

/// Parses one document, and refuses the typos that show only in how it is spelt.
pub(super) fn parse_strictly(text: &str) -> Parsed {
    let (index, mut value) = only_document(text)?;
    if value.get("schema_version").is_some()
        && let Some(document) = serde_yaml::Deserializer::from_str(text).nth(index)
    {
        spelling::check(text, document, &mut value).map_err(describe)?;
    }
    Ok(value)
}

/// Parses one document.
pub(super) fn parse(text: &str) -> Parsed {
    only_document(text).map(|(_, value)| value)
}

pub(super) fn write(value: &Value) -> String {
    // JSON is YAML too, so there is always something to give.
    serde_yaml::to_string(value).unwrap_or_else(|_| format!("{value:#}\n"))
}

/// The one document that is not empty, and its index in the file.
fn only_document(text: &str) -> Parsed<(usize, Value)> {
    check_brackets(text)?;
    let used = Cell::new((0, 0));
    let mut documents = Vec::new();
    for (index, document) in serde_yaml::Deserializer::from_str(text).enumerate() {
        let value =
            ValueBuilder { depth: 0, used: &used }.deserialize(document).map_err(describe)?;
        documents.extend((!value.is_null()).then_some((index, value)));
    }
    match documents.pop() {
        None => Err((None, "the file is empty".into())),
        Some(_) if !documents.is_empty() => {
            Err((None, "the file holds several YAML documents; give each scenario its own".into()))
        }
        Some(document) => Ok(document),
    }
}

fn describe(error: serde_yaml::Error) -> (Option<usize>, String) {
    let mut message = error.to_string();
    if message.contains("cannot start any token") || message.contains("tab character") {
        message += " (indent with spaces, not tabs, and quote text that starts with @, % or `)";
    } else if message.contains("repetition limit") {
        message = too_many_values();
    }
    (error.location().map(|location| location.line()), message)
}

fn too_many_values() -> String {
    format!(
        "with its aliases expanded, the file passes the limit of {MAX_YAML_VALUES} values or {MAX_SCENARIO_BYTES} bytes"
    )
}

fn too_deep() -> String {
    format!("nested deeper than the limit of {MAX_YAML_DEPTH} levels")
}

/// Refuses deeply nested brackets before parsing, because the YAML scanner takes quadratic time on them.
fn check_brackets(text: &str) -> Parsed<()> {
    let mut open = 0_usize;
    for (index, line) in text.lines().enumerate() {
        for byte in line.bytes() {
            match byte {
                b'[' | b'{' => open += 1,
                b']' | b'}' => open = open.saturating_sub(1),
                _ => {}
            }
            if open > MAX_OPEN_BRACKETS {
                return Err((Some(index + 1), too_deep()));
            }
        }
    }
    Ok(())
}

/// Builds one value, counting the values and text bytes built so far.
#[derive(Clone, Copy)]
struct ValueBuilder<'a> {
    depth: usize,
    used: &'a Cell<(usize, usize)>,
}

impl ValueBuilder<'_> {
    fn child(self) -> Self {
        Self { depth: self.depth + 1, ..self }
    }

    fn count<E: Error>(self, more_values: usize, more_bytes: usize) -> Result<(), E> {
        let (values, bytes) = self.used.get();
        self.used.set((values + more_values, bytes + more_bytes));
        if values + more_values > MAX_YAML_VALUES || bytes + more_bytes > MAX_SCENARIO_BYTES {
            return Err(E::custom(too_many_values()));
        }
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for ValueBuilder<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        if self.depth > MAX_YAML_DEPTH {
            return Err(D::Error::custom(too_deep()));
        }
        self.count(1, 0)?;
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for ValueBuilder<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("plain YAML, without tags")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_none<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_i64<E>(self, value: i64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_u64<E>(self, value: u64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<Value, E> {
        if value.is_finite() { Ok(value.into()) } else { Err(E::custom("a number must be finite")) }
    }

    fn visit_str<E: Error>(self, value: &str) -> Result<Value, E> {
        self.count(0, value.len()).map(|()| value.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = access.next_element_seed(self.child())? {
            items.push(item);
        }
        Ok(items.into())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Value, A::Error> {
        let (mut fields, mut merged) = (Map::new(), Vec::new());
        while let Some(key) = access.next_key_seed(Key(|key: &str| fields.contains_key(key)))? {
            self.count(0, key.len())?;
            match access.next_value_seed(self.child())? {
                Value::Object(base) if key == MERGE_KEY => merged.push(base),
                Value::Array(bases) if key == MERGE_KEY && bases.iter().all(Value::is_object) => {
                    merged.extend(bases.iter().filter_map(Value::as_object).cloned());
                }
                value => drop(fields.insert(key, value)),
            }
        }
        for (key, value) in merged.into_iter().flatten() {
            fields.entry(key).or_insert(value);
        }
        Ok(fields.into())
    }
}

/// Reads a key, and fails on one that the closure picks, so that the error has the key's own line.
struct Key<F>(F);

impl<'de, F: Fn(&str) -> bool> DeserializeSeed<'de> for Key<F> {
    type Value = String;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<String, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl<F: Fn(&str) -> bool> Visitor<'_> for Key<F> {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a field name")
    }

    fn visit_str<E: Error>(self, key: &str) -> Result<String, E> {
        if self.0(key) { Err(E::custom(format!("`{key}` is given twice"))) } else { Ok(key.into()) }
    }
}
