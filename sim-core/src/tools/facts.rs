//! The facts in a tool's result, apart from the words that carry them. Each tool names one of these ways to find them.
//!
//! Replay and the environment's fingerprint go by the facts alone, so rewording a result orphans no run.

use a320_aircraft::sim::ADDED_GAUGES;
use serde_json::Value;

/// Every part of the result is a fact.
pub(super) fn all(_: &mut Value) {}

/// The result is prose that depends on nothing in the aircraft.
pub(super) fn none(result: &mut Value) {
    replace(&mut result["result"], |_| true.into());
}

/// The result is a sentence, whose facts are its figures.
pub(super) fn figures_in_message(result: &mut Value) {
    replace(&mut result["result"], |message| message.as_str().map(figures).into());
}

/// The result is a list from the catalog, in which only the descriptions are wording.
pub(super) fn rows_without_descriptions(result: &mut Value) {
    let rows = result["result"].as_array_mut().into_iter().flatten();
    for row in rows.filter_map(Value::as_object_mut) {
        row.shift_remove("description");
    }
}

/// The result is readings by name, which a later release may add to.
pub(super) fn readings(result: &mut Value) {
    if let Some(readings) = result.as_object_mut() {
        readings.retain(|name, _| !ADDED_GAUGES.contains(&name.as_str()));
    }
}

/// The numbers in a text, in order and as written: `advanced 3s (t=8.2s)` gives `3 8.2`.
pub(crate) fn figures(text: &str) -> String {
    let words = text.split(|letter: char| !letter.is_ascii_digit() && !matches!(letter, '.' | '-'));
    let numbers =
        words.map(|word| word.trim_end_matches(['.', '-'])).filter(|word| !word.is_empty());
    numbers.collect::<Vec<_>>().join(" ")
}

/// Leaves a missing value missing, so that a result which lacks it still differs.
fn replace(value: &mut Value, with: impl Fn(&Value) -> Value) {
    if !value.is_null() {
        *value = with(value);
    }
}
