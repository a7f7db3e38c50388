//! `vary`: values drawn from the seed, and the `<name>` placeholders that they fill.

use std::collections::BTreeMap;
use std::fmt::Display;

use serde::Deserialize;
use serde_json::{Map, Value};
use sha2::{Digest, Sha256};

use super::coerce::{as_number, number};
use super::error::{FieldError, unknown_name};
use super::limits::{MAX_VARIED_NAMES, MAX_VARIED_TEXT_BYTES, MAX_VARIED_VALUES};

/// The value drawn for each name under `vary`.
pub type Drawn = BTreeMap<String, Value>;

const SIDE: &str = "side";
/// The placeholders that come with `side`: the name for this side, the name for the other side,
/// and the words for sides 1 and 2.
const SIDE_WORDS: [(&str, &str, [&str; 2]); 6] = [
    ("wing", "other_wing", ["left", "right"]),
    ("WING", "OTHER_WING", ["LEFT", "RIGHT"]),
    ("W", "OTHER_W", ["L", "R"]),
    ("circuit", "other_circuit", ["green", "yellow"]),
    ("CIRCUIT", "OTHER_CIRCUIT", ["GREEN", "YELLOW"]),
    ("C", "OTHER_C", ["G", "Y"]),
];
/// Fields that identify a scenario, whatever the seed.
const FIXED_FIELDS: [&str; 9] = [
    "schema_version",
    "id",
    "system",
    "family",
    "difficulty",
    "kind",
    "twin",
    "split",
    "line_check",
];
/// Drawn numbers are rounded to millionths, so that steps of 0.1 print as written.
const DRAWN_PRECISION: f64 = 1e6;
const MAX_MAGNITUDE: f64 = 1e9;

#[derive(Debug, Default)]
pub(super) struct Variations {
    choices: BTreeMap<String, Choices>,
    /// The names that appear only in fields which scoring never reads.
    unscored: Vec<String>,
}

#[derive(Debug)]
enum Choices {
    List(Vec<Value>),
    Range(Range),
}

/// Evenly spaced numbers from `min` to `max`, both included.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Range {
    min: f64,
    max: f64,
    /// The spacing; 1 unless given.
    step: Option<f64>,
}

impl Variations {
    pub(super) fn of(written: &Value) -> Result<Self, FieldError> {
        let Some(vary) = written.get("vary") else { return Ok(Self::default()) };
        let names =
            vary.as_object().filter(|names| names.len() <= MAX_VARIED_NAMES).ok_or_else(|| {
                FieldError::new(
                    "vary",
                    format!("expected up to {MAX_VARIED_NAMES} names, each with its values"),
                )
            })?;
        let parsed =
            names.iter().map(|(name, value)| Ok((name.clone(), Choices::of(name, value)?)));
        let scored = scored_text(written);
        let is_unscored = |name: &&String| *name != SIDE && !scored.contains(&format!("<{name}>"));
        let unscored = names.keys().filter(is_unscored).cloned().collect();
        Ok(Self { choices: parsed.collect::<Result<_, _>>()?, unscored })
    }

    pub(super) fn nominal(&self) -> Drawn {
        self.pick(|_, _| 0)
    }

    pub(super) fn draw(&self, seed: u64, family: &str) -> Drawn {
        self.pick(|name, choices| {
            let digest = Sha256::digest(format!("{seed}/{family}/{name}"));
            digest.iter().take(8).fold(0, |bits, &byte| bits << 8 | u64::from(byte))
                % choices.count()
        })
    }

    /// The nominal draw, then each other listed value and range end on its own, then all last values.
    pub(super) fn draws_to_check(&self) -> Vec<Drawn> {
        let mut draws = vec![self.nominal()];
        for (varied, choices) in &self.choices {
            let first = match choices {
                Choices::List(_) => 1,
                Choices::Range(_) => (choices.count() - 1).max(1),
            };
            for index in first..choices.count() {
                draws.push(self.pick(|name, _| if name == varied { index } else { 0 }));
            }
        }
        let all_last = self.pick(|_, choices| choices.count() - 1);
        if !draws.contains(&all_last) {
            draws.push(all_last);
        }
        draws
    }

    /// Checks that this scenario can draw each value, and returns them with numbers normalized.
    pub(super) fn validate(&self, drawn: &Drawn) -> Result<Drawn, FieldError> {
        let validate = |(name, choices): (&String, &Choices)| {
            let error = |message: String| FieldError::new(format!("vary.{name}"), message);
            let value = drawn.get(name).ok_or_else(|| error("no value was drawn for it".into()))?;
            let found = choices.find(value).ok_or_else(|| error(format!("cannot draw {value}")))?;
            Ok((name.clone(), found))
        };
        self.choices.iter().map(validate).collect()
    }

    pub(super) fn reset_unscored(&self, mut drawn: Drawn) -> Drawn {
        for name in &self.unscored {
            if let Some((value, choices)) = drawn.get_mut(name).zip(self.choices.get(name)) {
                *value = choices.nth(0);
            }
        }
        drawn
    }

    fn pick(&self, index: impl Fn(&str, &Choices) -> u64) -> Drawn {
        self.choices
            .iter()
            .map(|(name, choices)| (name.clone(), choices.nth(index(name, choices))))
            .collect()
    }
}

impl Choices {
    fn of(name: &str, value: &Value) -> Result<Self, FieldError> {
        let path = format!("vary.{name}");
        let choices = match value {
            Value::Array(values) => Self::List(values.clone()),
            Value::Object(_) => Self::Range(
                serde_path_to_error::deserialize(value)
                    .map_err(|e| FieldError::from_serde(&path, &e))?,
            ),
            _ => {
                return Err(FieldError::new(
                    path,
                    "expected a list of values, or { min, max, step }",
                ));
            }
        };
        choices.problem(name).map_or(Ok(choices), |message| Err(FieldError::new(path, message)))
    }

    fn problem(&self, name: &str) -> Option<String> {
        let is_plain = |value: &Value| {
            value.is_number()
                || value.as_str().is_some_and(|text| text.len() <= MAX_VARIED_TEXT_BYTES)
        };
        match self {
            _ if !is_placeholder_name(name) => Some("a name is letters, digits and `_`".into()),
            Self::List(values) if !(1..=MAX_VARIED_VALUES).contains(&values.len()) => {
                Some(format!("list 1 to {MAX_VARIED_VALUES} values"))
            }
            Self::List(values) if !values.iter().all(is_plain) => Some(format!(
                "each value is a number, or text of up to {MAX_VARIED_TEXT_BYTES} bytes"
            )),
            Self::Range(range) if range.min > range.max => Some("`min` is above `max`".into()),
            Self::Range(range) if range.min < -MAX_MAGNITUDE || range.max > MAX_MAGNITUDE => {
                Some(format!("a range stays within ±{MAX_MAGNITUDE}"))
            }
            Self::Range(range) if range.step() < 1.0 / DRAWN_PRECISION => {
                Some("`step` must be at least 0.000001".into())
            }
            _ if name == SIDE && (0..self.count()).any(|i| side_index(&self.nth(i)).is_none()) => {
                Some("a side is 1 or 2".into())
            }
            _ => None,
        }
    }

    fn count(&self) -> u64 {
        match self {
            Self::List(values) => values.len() as u64,
            Self::Range(range) => ((range.max - range.min) / range.step() + 1e-9) as u64 + 1,
        }
    }

    fn nth(&self, index: u64) -> Value {
        match self {
            Self::List(values) => values.get(index as usize).cloned().unwrap_or_default(),
            Self::Range(range) => {
                let exact = range.min + index as f64 * range.step();
                number(libm::round(exact * DRAWN_PRECISION) / DRAWN_PRECISION)
            }
        }
    }

    fn find(&self, wanted: &Value) -> Option<Value> {
        let wanted = as_number(wanted).unwrap_or_else(|| wanted.clone());
        let found = match self {
            Self::List(values) => values.contains(&wanted),
            Self::Range(range) => {
                let index = libm::round((wanted.as_f64()? - range.min) / range.step()) as u64;
                index < self.count() && self.nth(index) == wanted
            }
        };
        found.then_some(wanted)
    }
}

impl Range {
    fn step(&self) -> f64 {
        self.step.unwrap_or(1.0)
    }
}

/// The text of every field that scoring reads.
fn scored_text(written: &Value) -> String {
    let fields = ["title", "expected_ecam", "ground_truth", "success"].map(|field| &written[field]);
    let failure_ids = written["failures"].as_array().into_iter().flatten().map(|f| &f["id"]);
    fields.into_iter().chain(failure_ids).map(Value::to_string).collect()
}

fn side_index(side: &Value) -> Option<usize> {
    [1, 2].iter().position(|number| side == number)
}

fn is_placeholder_name(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

/// The scenario without `vary` and with its placeholders replaced, and the mistakes in them.
/// Version 1 has no placeholders.
pub(super) fn fill_in(written: &Value, drawn: &Drawn) -> (Value, Vec<FieldError>) {
    let Some(fields) = written.as_object().filter(|_| written["schema_version"] != 1) else {
        return (written.clone(), Vec::new());
    };
    let mut filler = Filler { values: with_side_words(drawn), errors: Vec::new() };
    let mut filled = Map::new();
    for (key, value) in fields.iter().filter(|(key, _)| *key != "vary") {
        let fixed = FIXED_FIELDS.contains(&key.as_str());
        filled.insert(key.clone(), if fixed { value.clone() } else { filler.value(value, key) });
    }
    (filled.into(), filler.errors)
}

/// `text` with its placeholders replaced. Those that are unknown stay.
pub(super) fn fill_in_text(text: &str, drawn: &Drawn) -> String {
    if !text.contains('<') {
        return text.to_owned();
    }
    Filler { values: with_side_words(drawn), errors: Vec::new() }.text(text, &"")
}

fn with_side_words(drawn: &Drawn) -> Drawn {
    let mut values = Drawn::new();
    if let Some(side) = drawn.get(SIDE).and_then(side_index) {
        values.insert("other".into(), (2 - side).into());
        for (this, other, words) in SIDE_WORDS {
            values.insert(this.into(), words[side].into());
            values.insert(other.into(), words[1 - side].into());
        }
    }
    values.extend(drawn.clone());
    values
}

struct Filler {
    values: Drawn,
    errors: Vec<FieldError>,
}

impl Filler {
    /// The path is written out only for an error.
    fn value(&mut self, value: &Value, path: &dyn Display) -> Value {
        match value {
            // Numeric fields read the text of a number as that number, so all filling is textual.
            Value::String(text) => self.text(text, path).into(),
            Value::Array(items) => {
                let items = items.iter().enumerate();
                items
                    .map(|(index, item)| self.value(item, &format_args!("{path}[{index}]")))
                    .collect()
            }
            Value::Object(fields) => {
                let mut filled = Map::new();
                for (key, value) in fields {
                    let path = format_args!("{path}.{key}");
                    let (key, value) = (self.text(key, &path), self.value(value, &path));
                    if filled.contains_key(&key) {
                        let message =
                            format!("`{key}` is given twice once the placeholders are filled in");
                        self.errors.push(FieldError::new(path.to_string(), message));
                    }
                    filled.insert(key, value);
                }
                filled.into()
            }
            other => other.clone(),
        }
    }

    fn text(&mut self, text: &str, path: &dyn Display) -> String {
        let mut pieces = text.split('<');
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let Some((name, rest)) = piece.split_once('>').filter(|(n, _)| is_placeholder_name(n))
            else {
                filled.extend(["<", piece]);
                continue;
            };
            match self.values.get(name) {
                Some(Value::String(word)) => filled += word,
                Some(number) => filled += &number.to_string(),
                None => {
                    let known = self.values.keys().map(String::as_str);
                    let message = unknown_name("placeholder", name, known);
                    self.errors
                        .push(FieldError::new(path.to_string(), format!("{message}; see `vary`")));
                    filled.extend(["<", name, ">"]);
                }
            }
            filled += rest;
        }
        filled
    }
}
