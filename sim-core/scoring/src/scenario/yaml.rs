//! YAML to JSON within the limits, and the line of a field. The only file that knows serde_yaml.

use std::cell::Cell;
use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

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

/// Parses one document. The error is a line, where there is one, and a message.
pub(super) fn parse(text: &str) -> Result<Value, (Option<usize>, String)> {
    check_brackets(text)?;
    let used = Cell::new((0, 0));
    let mut documents = Vec::new();
    for document in serde_yaml::Deserializer::from_str(text) {
        let value =
            ValueBuilder { depth: 0, used: &used }.deserialize(document).map_err(describe)?;
        documents.extend((!value.is_null()).then_some(value));
    }
    match documents.pop() {
        None => Err((None, "the file is empty".into())),
        Some(_) if !documents.is_empty() => {
            Err((None, "the file holds several YAML documents; give each scenario its own".into()))
        }
        Some(value) => Ok(value),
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
fn check_brackets(text: &str) -> Result<(), (Option<usize>, String)> {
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
                Value::Array(bases) if key == MERGE_KEY => {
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

/// The line of the field at `path`, or of its nearest parent that the file spells out.
///
/// serde_yaml tells positions only in errors, so this reads the text again and fails on the field.
pub(super) fn line_of(text: &str, written: &Value, path: &str) -> Option<usize> {
    let steps = steps_to(written, path);
    (0..=steps.len()).rev().find_map(|length| {
        let document = serde_yaml::Deserializer::from_str(text).next()?;
        Some(LineFinder(&steps[..length]).deserialize(document).err()?.location()?.line())
    })
}

enum PathStep<'a> {
    Field(&'a str),
    Item(usize),
}

fn steps_to<'a>(mut value: &'a Value, path: &str) -> Vec<PathStep<'a>> {
    let mut steps = Vec::new();
    for part in path.split(['.', '[']) {
        let index = part.strip_suffix(']').and_then(|index| index.parse().ok());
        let next = match (value, index) {
            (Value::Array(items), Some(index)) => {
                items.get(index).map(|item: &Value| (PathStep::Item(index), item))
            }
            (Value::Object(fields), None) => {
                let varied = || fields.iter().find(|(key, _)| may_fill_in_as(key, part));
                fields.get_key_value(part).or_else(varied).map(|(key, v)| (PathStep::Field(key), v))
            }
            _ => None,
        };
        let Some((step, child)) = next else { break };
        steps.push(step);
        value = child;
    }
    steps
}

fn may_fill_in_as(key: &str, filled: &str) -> bool {
    key.split_once('<').is_some_and(|(start, _)| filled.starts_with(start))
        && key.rsplit_once('>').is_some_and(|(_, end)| filled.ends_with(end))
}

struct LineFinder<'a>(&'a [PathStep<'a>]);

impl<'de> DeserializeSeed<'de> for LineFinder<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for LineFinder<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("another field")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<(), A::Error> {
        let [PathStep::Item(index), rest @ ..] = self.0 else {
            return Err(A::Error::custom("here"));
        };
        for _ in 0..*index {
            access.next_element::<IgnoredAny>()?;
        }
        access.next_element_seed(LineFinder(rest))?;
        while access.next_element::<IgnoredAny>()?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<(), A::Error> {
        let [PathStep::Field(name), rest @ ..] = self.0 else {
            return Err(A::Error::custom("here"));
        };
        while let Some(key) =
            access.next_key_seed(Key(|key: &str| rest.is_empty() && key == *name))?
        {
            if key == *name {
                access.next_value_seed(LineFinder(rest))?;
            } else {
                access.next_value::<IgnoredAny>()?;
            }
        }
        Ok(())
    }
}
