//! Copies the shared rules that a scenario file uses into it.
//!
//! This happens once, when the file is loaded and before it is hashed. A trajectory embeds the result, so a later
//! edit of a rule changes no old score.

use std::sync::LazyLock;

use serde_json::{Map, Value};

use super::error::{FieldError, unknown_name};
use super::limits::MAX_RULES_USED;
use super::{Announcement, Warrant, coerce, positions, yaml};

const ALWAYS: &str = "always";
/// How the name of a rule that takes a parameter ends, and what stands for the parameter inside it.
const TAKES_PARAMETER: &str = "(n)";
const PARAMETER: &str = "<n>";

/// A test holds that the file parses.
static RULES: LazyLock<Map<String, Value>> =
    LazyLock::new(|| match yaml::parse(include_str!("../../shared/rules.yaml")) {
        Ok(Value::Object(rules)) => rules,
        _ => Map::new(),
    });

/// The name of every shared rule. That of a rule which takes a parameter ends in `(n)`.
pub fn shared_rules() -> impl Iterator<Item = &'static str> {
    RULES.keys().map(String::as_str)
}

/// Adds to `ground_truth` the rules under `use`, those that every scenario has, and the steps that `warrants` requires.
/// What is there already is not added again, so expanding twice changes nothing.
pub(super) fn expand(written: &mut Value) -> Result<(), FieldError> {
    let Some(truth) = written.get_mut("ground_truth").filter(|truth| truth.is_object()) else {
        return Ok(());
    };
    let (used, without) = (names_under(truth, "use"), names_under(truth, "without"));
    if used.len() > MAX_RULES_USED {
        let message = format!("lists more than the limit of {MAX_RULES_USED} rules");
        return Err(FieldError::new("ground_truth.use", message));
    }
    let defaults = RULES.get(ALWAYS).map(|rule| names_under(rule, "use")).unwrap_or_default();
    if let Some(name) = without.iter().find(|name| !defaults.contains(name)) {
        let message = unknown_name("default rule", name, defaults.iter().map(String::as_str));
        return Err(FieldError::new("ground_truth.without", message));
    }
    for (index, name) in used.iter().enumerate() {
        add(truth, name, &without)
            .map_err(|message| FieldError::new(format!("ground_truth.use[{index}]"), message))?;
    }
    let required = Announcement::ALL.iter().filter(|what| {
        truth["warrants"][what.name()] == Warrant::Required.name()
            && !has_step_on(&truth["procedure"], what.control())
    });
    let implied: Vec<_> = required.map(|what| format!("required_{what}")).collect();
    for name in implied.iter().map(String::as_str).chain([ALWAYS]) {
        add(truth, name, &without).map_err(|message| FieldError::new("ground_truth", message))?;
    }
    Ok(())
}

fn names_under(holder: &Value, field: &str) -> Vec<String> {
    let names = holder[field].as_array().into_iter().flatten();
    names.map(|name| name.as_str().unwrap_or_default().trim().to_owned()).collect()
}

fn has_step_on(procedure: &Value, control: &str) -> bool {
    match procedure {
        Value::Array(items) => items.iter().any(|item| has_step_on(item, control)),
        Value::Object(_) => {
            procedure["control"] == control
                || ["actions", "chains"].iter().any(|key| has_step_on(&procedure[key], control))
        }
        _ => false,
    }
}

fn add(truth: &mut Value, name: &str, without: &[String]) -> Result<(), String> {
    if without.iter().any(|waived| waived == name) {
        return Ok(());
    }
    let mut rule = look_up(name)?;
    // The parameter may be a placeholder, and every rule is written so that its positions are the same on each side.
    let sides = [[("side".into(), 1.into())].into(), [("side".into(), 2.into())].into()];
    if let Some(error) = positions::to_numbers(&mut rule, &sides).into_iter().next() {
        return Err(error.message);
    }
    coerce::normalize(&mut rule);
    let inner = names_under(&rule, "use");
    rule.as_object_mut().map(|fields| fields.shift_remove("use"));
    merge(truth, rule);
    inner.iter().try_for_each(|name| add(truth, name, without))
}

/// The rule that `name` or `name(parameter)` stands for, with the parameter filled in.
fn look_up(name: &str) -> Result<Value, String> {
    let call = name.strip_suffix(')').and_then(|call| call.split_once('('));
    let key = call.map_or(name.to_owned(), |(name, _)| format!("{name}{TAKES_PARAMETER}"));
    let mut rule =
        RULES.get(&key).cloned().ok_or_else(|| unknown_name("rule", &key, shared_rules()))?;
    if let Some((_, parameter)) = call {
        if !["1", "2", "3", "<side>", "<other>"].contains(&parameter) {
            return Err(format!("`{key}` takes 1, 2, 3, `<side>` or `<other>`"));
        }
        fill_in(&mut rule, parameter);
    }
    Ok(rule)
}

fn fill_in(value: &mut Value, parameter: &str) {
    match value {
        Value::String(text) => *text = text.replace(PARAMETER, parameter),
        Value::Array(items) => items.iter_mut().for_each(|item| fill_in(item, parameter)),
        Value::Object(fields) => fields.values_mut().for_each(|item| fill_in(item, parameter)),
        _ => {}
    }
}

/// Lists grow at their end, so that the file's own entries keep their places. Where both give a single value,
/// the file's own stays.
fn merge(own: &mut Value, shared: Value) {
    match (own, shared) {
        (Value::Object(own), Value::Object(shared)) => {
            for (key, value) in shared {
                match own.get_mut(&key) {
                    Some(known) => merge(known, value),
                    None => drop(own.insert(key, value)),
                }
            }
        }
        (Value::Array(own), Value::Array(shared)) => {
            for item in shared {
                if !own.contains(&item) {
                    own.push(item);
                }
            }
        }
        _ => {}
    }
}
