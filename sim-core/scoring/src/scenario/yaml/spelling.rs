//! Reads a document a second time, to see how each value was typed.
//!
//! The first reading tells which values are scalars. Asked for as text, a scalar comes back exactly as
//! it was typed, and usually as a slice of the source, which also shows what follows it.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use crate::scenario::coerce::{Expected, expected_for};
use crate::scenario::typos;

/// Aliases can bring the reader back to one place many times, so it looks only this far past a value.
const MAX_LOOK_AHEAD_BYTES: usize = 200;

/// Refuses typos, and gives text that YAML took for a number, such as `revision: 1.10`, its spelling back.
pub(super) fn check<'de, D: Deserializer<'de>>(
    source: &'de str,
    document: D,
    value: &mut Value,
) -> Result<(), D::Error> {
    Spelling { source, key: "", value, expected: Expected::Text }.deserialize(document).map(drop)
}

/// The start of what `source` has after `slice`, if `slice` is a part of it.
fn text_after<'de>(source: &'de str, slice: &str) -> Option<&'de str> {
    let start = slice.as_ptr().addr().checked_sub(source.as_ptr().addr())?;
    let after = source.get(start + slice.len()..)?;
    Some(&after[..after.floor_char_boundary(MAX_LOOK_AHEAD_BYTES)])
}

/// Checks one value. For a scalar on one line, it gives its text and the source text after it.
struct Spelling<'de, 'a> {
    source: &'de str,
    /// The field that holds the value, or holds the list that it is in.
    key: &'a str,
    value: &'a mut Value,
    expected: Expected,
}

impl<'de> Spelling<'de, '_> {
    fn scalar<E: Error>(self, text: &str, after: Option<&str>) -> Result<(), E> {
        if self.expected == Expected::Text && !self.value.is_null() {
            typos::check_text(self.key, text, after).map_err(E::custom)?;
            if !self.value.is_string() {
                *self.value = text.into();
            }
        }
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for Spelling<'de, '_> {
    type Value = Option<(&'de str, &'de str)>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        if self.value.is_object() || self.value.is_array() {
            deserializer.deserialize_any(self)
        } else {
            deserializer.deserialize_str(self)
        }
    }
}

impl<'de> Visitor<'de> for Spelling<'de, '_> {
    type Value = Option<(&'de str, &'de str)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the value that was read before")
    }

    fn visit_borrowed_str<E: Error>(self, text: &'de str) -> Result<Self::Value, E> {
        let after = text_after(self.source, text);
        self.scalar(text, after).map(|()| after.map(|after| (text, after)))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Self::Value, E> {
        self.scalar(text, None).map(|()| None)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Self::Value, A::Error> {
        let Self { source, key, value, expected } = self;
        let mut scalars = Vec::new();
        for value in value.as_array_mut().into_iter().flatten() {
            scalars.extend(
                access.next_element_seed(Spelling { source, key, value, expected })?.flatten(),
            );
        }
        typos::check_list(&scalars).map(|()| None).map_err(A::Error::custom)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Self::Value, A::Error> {
        let Self { source, value, expected, .. } = self;
        let Some(fields) = value.as_object_mut() else { return Ok(None) };
        while let Some(key) =
            access.next_key_seed(FieldName { source, fields, parent: expected })?
        {
            match fields.get_mut(&key).filter(|_| key != super::MERGE_KEY) {
                Some(value) => {
                    access.next_value_seed(Spelling {
                        source,
                        key: &key,
                        value,
                        expected: expected_for(&key, expected),
                    })?;
                }
                None => drop(access.next_value::<IgnoredAny>()?),
            }
        }
        Ok(None)
    }
}

/// Reads a key, and checks it if it has no value, so that the error has the key's own line.
struct FieldName<'de, 'a> {
    source: &'de str,
    fields: &'a Map<String, Value>,
    parent: Expected,
}

impl<'de> DeserializeSeed<'de> for FieldName<'de, '_> {
    type Value = String;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<String, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl<'de> Visitor<'de> for FieldName<'de, '_> {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a field name")
    }

    fn visit_borrowed_str<E: Error>(self, key: &'de str) -> Result<String, E> {
        if self.fields.get(key).is_some_and(Value::is_null)
            && typos::is_field(key)
            && let Some(after) = text_after(self.source, key)
        {
            typos::check_empty_field(key, expected_for(key, self.parent), after)
                .map_err(E::custom)?;
        }
        Ok(key.into())
    }

    fn visit_str<E: Error>(self, key: &str) -> Result<String, E> {
        Ok(key.into())
    }
}
