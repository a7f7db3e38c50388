//! Finds the line on which a field is written.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

use super::Key;

/// The line of the field at `path`, or of its nearest parent that the file spells out.
///
/// serde_yaml tells positions only in errors, so this reads the text again and fails on the field.
pub(in crate::scenario) fn line_of(text: &str, written: &Value, path: &str) -> Option<usize> {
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
    let mut rest = path;
    for part in path.split(['.', '[']) {
        // The last key may itself hold a full stop or a bracket.
        if let Some((key, _)) = value.as_object().and_then(|fields| fields.get_key_value(rest)) {
            steps.push(PathStep::Field(key));
            break;
        }
        rest = rest.get(part.len() + 1..).unwrap_or_default();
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
