//! Turns the names of positions in a scenario file, such as `OFF` or `LAND AT ONCE`, into their numbers.
//!
//! This happens before hashing, so a name and its number give the same scenario, and a trajectory holds only numbers.
//! The names come from a table that a test of `sim-core` generates from the catalog.

use serde_json::Value;

use super::Subject;
use super::coerce::{as_number, number};
use super::error::{FieldError, unknown_name};
use super::limits::MAX_MISTAKES_REPORTED;
use super::variation::{Drawn, fill_in_text};

/// One line for each control, as `gen_1: 0=OFF, 1=ON`.
const TABLE: &str = include_str!("../../shared/positions.txt");

/// Replaces every name of a position within `value`. `draws` are the variations that a control's name may take.
pub(super) fn to_numbers(value: &mut Value, draws: &[Drawn]) -> Vec<FieldError> {
    let mut converter = Converter { draws, errors: Vec::new() };
    converter.walk(value, "");
    converter.errors
}

struct Converter<'a> {
    draws: &'a [Drawn],
    errors: Vec<FieldError>,
}

impl Converter<'_> {
    fn walk(&mut self, value: &mut Value, path: &str) {
        for (index, item) in value.as_array_mut().into_iter().flatten().enumerate() {
            self.walk(item, &format!("{path}[{index}]"));
        }
        let control = control_of(value);
        let is_settings = path.ends_with(".set_controls") || path.ends_with(".world_controls");
        for (key, child) in value.as_object_mut().into_iter().flatten() {
            let path = if path.is_empty() { key.clone() } else { format!("{path}.{key}") };
            match &control {
                _ if is_settings => self.convert(key, child, path),
                Some(control) if ["value", "min", "max"].contains(&key.as_str()) => {
                    self.convert(control, child, path)
                }
                _ => self.walk(child, &path),
            }
        }
    }

    fn convert(&mut self, control: &str, value: &mut Value, path: String) {
        let is_name = as_number(value).is_none() && self.errors.len() < MAX_MISTAKES_REPORTED;
        let Some(text) = value.as_str().filter(|_| is_name) else { return };
        let converted = if text.contains('<') {
            self.check_placeholder(text).map(|()| value.clone())
        } else {
            self.number_in_every_draw(control, text).map(number)
        };
        match converted {
            Ok(converted) => *value = converted,
            Err(message) => self.errors.push(FieldError::new(path, message)),
        }
    }

    /// An unknown placeholder is left as it is, and is reported when the scenario is filled in.
    fn check_placeholder(&self, text: &str) -> Result<(), String> {
        let mut filled = self.draws.iter().map(|drawn| fill_in_text(text, drawn));
        match filled.find(|text| !text.contains('<') && as_number(&text.as_str().into()).is_none())
        {
            Some(name) => {
                Err(format!("under `vary`, give a position as a number, not as `{name}`"))
            }
            None => Ok(()),
        }
    }

    fn number_in_every_draw(&self, control: &str, name: &str) -> Result<f64, String> {
        let mut found = None;
        for drawn in self.draws {
            let number = number_of(&fill_in_text(control, drawn), name)?;
            if found.replace(number).is_some_and(|earlier| earlier != number) {
                return Err(format!("`{name}` is not the same number on each `{control}`"));
            }
        }
        found.map_or_else(|| number_of(control, name), Ok)
    }
}

/// The control whose positions the `value`, `min` and `max` of an action or a predicate are.
fn control_of(holder: &Value) -> Option<String> {
    let observed = || match Subject::of(holder["var"].as_str()?) {
        Subject::Control(control) => Some(control),
        _ => None,
    };
    holder["control"].as_str().or_else(observed).map(str::to_owned)
}

fn number_of(control: &str, name: &str) -> Result<f64, String> {
    let rows = || TABLE.lines().filter_map(|line| line.split_once(':'));
    let Some((_, listed)) = rows().find(|(known, _)| *known == control) else {
        let unknown = a320_names::UnknownName::new("control", control, rows().map(|row| row.0));
        return Err(unknown.to_string());
    };
    let positions = || listed.split(',').filter_map(|position| position.trim().split_once('='));
    if positions().next().is_none() {
        return Err(format!("`{control}` has no named positions, so give a number"));
    }
    let wanted = name.trim().to_uppercase().replace('_', " ");
    let found = positions().find(|(_, known)| *known == wanted);
    found
        .and_then(|(number, _)| number.parse().ok())
        .ok_or_else(|| unknown_name("position", name, positions().map(|(_, known)| known)))
}
