//! Two conditions compared, as `a320-bench compare` would compare a folder of each.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;
use sim_core::ScoreCard;
use sim_core::card::Conditions;
use sim_core::report::{Comparison, NothingShared, compare, summarize};

use crate::scorer::protocol::{Contrast, Setting};

/// It stands beside the conditions, since runs can differ in ways that no file records.
const FOLDER: &str = "folder";
/// For a condition that a file does not record.
const UNSET: &str = "none";

/// The settings that are worth comparing: those of which some model was flown under two values or more.
pub fn choices(cards: &[ScoreCard]) -> Vec<Setting> {
    let kinds: BTreeSet<_> = cards
        .iter()
        .map(|card| ((&card.model, card.line_check.is_some()), &card.conditions, folder_of(card)))
        .collect();
    let settings: Vec<_> =
        kinds.into_iter().map(|(who, it, folder)| (who, settings_of(it, folder))).collect();
    let names: BTreeSet<_> = settings.iter().flat_map(|(_, own)| own.keys()).collect();
    let mut values: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for (who, own) in &settings {
        for name in &names {
            values.entry((*name, who)).or_default().insert(value_of(own, name));
        }
    }
    let varied = values.into_iter().filter(|(_, values)| values.len() > 1);
    let choices: BTreeSet<_> = varied
        .flat_map(|((name, _), values)| {
            values.into_iter().map(move |it| (name == FOLDER, name, it))
        })
        .collect();
    let setting = |(_, name, value): (_, &String, &str)| Setting {
        name: name.clone(),
        value: value.to_owned(),
    };
    choices.into_iter().map(setting).collect()
}

pub fn comparison(cards: &[ScoreCard], sides: &[Setting; 2]) -> Result<Comparison, NothingShared> {
    let [a, b] = sides.each_ref().map(|side| {
        let mut known = BTreeMap::new();
        let own = cards.iter().filter(|card| {
            let (conditions, folder) = (&card.conditions, folder_of(card));
            *known.entry((conditions, folder)).or_insert_with(|| {
                value_of(&settings_of(conditions, folder), &side.name) == side.value
            })
        });
        summarize(own.cloned().collect::<Vec<_>>().into())
    });
    compare(&a, &b)
}

/// One row a model. The exports have every pair.
pub fn for_the_page(comparison: Comparison) -> Contrast {
    let charts = comparison.charts();
    Contrast { charts, drills: comparison.by_model, line_checks: comparison.line_checks_by_model }
}

fn folder_of(card: &ScoreCard) -> Option<&str> {
    Some(card.file.split_once('/')?.0)
}

/// By the names that the JSON export has for them.
fn settings_of(conditions: &Conditions, folder: Option<&str>) -> BTreeMap<String, String> {
    let Ok(Value::Object(fields)) = serde_json::to_value(conditions) else {
        return BTreeMap::new();
    };
    let given = fields.into_iter().filter(|(_, value)| !value.is_null());
    let text = |value: Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let folder = folder.map(|folder| (FOLDER.to_owned(), folder.to_owned()));
    given.map(|(name, value)| (name, text(value))).chain(folder).collect()
}

fn value_of<'a>(settings: &'a BTreeMap<String, String>, name: &str) -> &'a str {
    settings.get(name).map_or(UNSET, String::as_str)
}
