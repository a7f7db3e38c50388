//! Cuts text into JSON objects, whether they stand one a line, pretty-printed or in an array.

use std::borrow::Cow;
use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::limits::{MAX_RECORD_BYTES, in_mib};

/// The objects of a text in order, each with the line on which it starts.
pub(super) struct Splitter<'a> {
    rest: &'a str,
    line: usize,
}

pub(super) enum Piece<'a> {
    /// An object's fields, and its whole text.
    Object(Fields<'a>, &'a str),
    /// A run's last record, which its writer did not finish.
    Cut,
    /// Not JSON. The splitter goes on at the next run.
    Broken(String),
}

/// The top-level fields of an object. Their values are checked to be JSON, but not built.
pub(super) struct Fields<'a>(Vec<(Text<'a>, &'a RawValue)>);

#[derive(Deserialize)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'a> Splitter<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1 }
    }

    fn skip(&mut self, bytes: usize) {
        let (skipped, rest) = self.rest.split_at(bytes);
        self.line += memchr::memchr_iter(b'\n', skipped.as_bytes()).count();
        self.rest = rest;
    }

    fn recover(&mut self, error: &serde_json::Error) -> (usize, Piece<'a>) {
        let end = next_run(self.rest).unwrap_or(self.rest.len());
        let damaged = self.rest[..end].trim_end_matches(is_padding);
        let first_line = damaged.lines().next().unwrap_or_default();
        let is_pretty = first_line.trim_end() == "{";
        let is_last = is_pretty || first_line.len() == damaged.len();
        let mut line = self.line;
        let piece = if !damaged.starts_with('{') {
            let start: String = first_line.chars().take(40).collect();
            Piece::Broken(format!("expected a JSON object, found {start:?}"))
        } else if error.is_eof() && damaged.len() > MAX_RECORD_BYTES {
            let limit = in_mib(MAX_RECORD_BYTES as u64);
            Piece::Broken(format!("the record is larger than the limit of {limit}"))
        } else if is_last && ends_early(damaged) {
            Piece::Cut
        } else if is_pretty {
            line += error.line().saturating_sub(1);
            Piece::Broken(format!("broken JSON: {}", without_position(error)))
        } else if error.line() > 1 || error.is_eof() {
            Piece::Broken("broken JSON: the line ends in the middle of a record".into())
        } else {
            let cause = without_position(error);
            Piece::Broken(format!("broken JSON: {cause} at column {}", error.column()))
        };
        self.skip(end);
        (line, piece)
    }
}

impl<'a> Iterator for Splitter<'a> {
    type Item = (usize, Piece<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        self.skip(self.rest.len() - after_gap(self.rest).len());
        let window = &self.rest[..self.rest.floor_char_boundary(MAX_RECORD_BYTES)];
        let mut stream = serde_json::Deserializer::from_str(window).into_iter();
        Some(match stream.next()? {
            Ok(fields) => {
                let (line, text) = (self.line, &window[..stream.byte_offset()]);
                self.skip(text.len());
                (line, Piece::Object(fields, text))
            }
            Err(error) => self.recover(&error),
        })
    }
}

/// Skips what can stand between records: padding, an array's punctuation, comments, code fences.
fn after_gap(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|c| is_padding(c) || matches!(c, '[' | ',' | ']'));
        if !text.starts_with("//") && !text.starts_with("```") {
            return text;
        }
        text = text.split_once('\n').map_or("", |(_, rest)| rest);
    }
}

/// White space, the byte-order mark of a second file joined on, the zeros that a crash leaves,
/// DOS's end-of-file mark, and the record separator of JSON text sequences.
fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\0' | '\u{1a}' | '\u{1e}')
}

fn ends_early(text: &str) -> bool {
    // A cut inside a number or a word such as `true` reads as a bad token, so judge what precedes it.
    let whole_tokens = text.trim_end_matches(|c: char| c.is_alphanumeric() || "+-.\\".contains(c));
    serde_json::from_str::<Fields>(whole_tokens).is_err_and(|error| error.is_eof())
}

/// Where the next `{"type": "meta"` starts, other than at the very start of `text`.
fn next_run(text: &str) -> Option<usize> {
    text.match_indices("\"meta\"").find_map(|(at, _)| {
        let mut before = &text[..at];
        for token in [":", "\"type\"", "{"] {
            before = before.trim_end().strip_suffix(token)?;
        }
        (!before.is_empty()).then_some(before.len())
    })
}

/// serde_json counts lines from the start of what it was given, which is not the start of the file.
pub(super) fn without_position(error: &serde_json::Error) -> String {
    let message = error.to_string();
    message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause).to_owned()
}

impl<'a> Fields<'a> {
    /// The fields that have a value: `null` is the same as leaving one out.
    pub(super) fn iter(&self) -> impl Iterator<Item = (&str, &'a RawValue)> {
        self.0.iter().map(|(key, value)| (&*key.0, *value)).filter(|(_, v)| v.get() != "null")
    }

    pub(super) fn get(&self, name: &str) -> Option<&'a RawValue> {
        self.iter().find(|(key, _)| *key == name).map(|(_, value)| value)
    }

    pub(super) fn text(&self, name: &str) -> Option<Cow<'a, str>> {
        Text::deserialize(self.get(name)?).ok().map(|text| text.0)
    }
}

impl<'de> Deserialize<'de> for Fields<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(FieldsVisitor)
    }
}

struct FieldsVisitor;

impl<'de> Visitor<'de> for FieldsVisitor {
    type Value = Fields<'de>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Self::Value, A::Error> {
        const FIELDS_OF_MOST_RECORDS: usize = 12;
        let mut fields = Vec::with_capacity(FIELDS_OF_MOST_RECORDS);
        while let Some(field) = access.next_entry()? {
            fields.push(field);
        }
        Ok(Fields(fields))
    }
}
