//! The arguments and results of calls, as text for people.

use serde_json::Value;
use sim_core::card::Usage;

/// The fields of a result that must never be lost when it is cut short.
const NOTICES: [&str; 3] = ["heard", "accident", "budget_warning"];

/// `name=value` for each argument. Arguments that are no object are shown as they were sent.
pub(super) fn arguments(arguments: &Value) -> String {
    let word = |value: &Value| match value {
        Value::String(text) if !text.is_empty() && !text.contains(char::is_whitespace) => {
            text.clone()
        }
        Value::Number(_) => scalar(value),
        _ => value.to_string(),
    };
    match arguments {
        Value::Object(all) => {
            all.iter().map(|(name, it)| format!(" {name}={}", word(it))).collect()
        }
        Value::Null => String::new(),
        other => format!(" {other}"),
    }
}

/// The result without its notices, one item a line.
pub(super) fn result(result: &Value) -> String {
    let Value::Object(fields) = result else { return lines(result) };
    let own =
        fields.iter().filter(|(name, _)| *name != "time_s" && !NOTICES.contains(&name.as_str()));
    let part = |(name, value): (&String, &Value)| match name.as_str() {
        "result" => lines(value),
        _ => format!("{name}: {}", scalar(value)),
    };
    own.map(part).collect::<Vec<_>>().join("\n")
}

/// What was heard during the call, and any accident or warning of the budget.
pub(super) fn notices(result: &Value) -> Vec<String> {
    let of_kind = |name: &'static str| {
        let items = match result.get(name) {
            Some(Value::Array(items)) => items.as_slice(),
            other => other.map_or(&[][..], std::slice::from_ref),
        };
        items.iter().map(move |item| format!("{}: {}", name.replace('_', " "), scalar(item)))
    };
    NOTICES.into_iter().flat_map(of_kind).collect()
}

fn lines(value: &Value) -> String {
    let all: Vec<_> = match value {
        Value::Array(items) if items.is_empty() => vec!["(nothing)".to_owned()],
        Value::Array(items) => items.iter().map(item).collect(),
        Value::Object(fields) => {
            fields.iter().map(|(name, it)| format!("{name}: {}", scalar(it))).collect()
        }
        other => vec![scalar(other)],
    };
    all.join("\n")
}

/// An alert is shown by its title and its action lines.
fn item(item: &Value) -> String {
    let Some(title) = item["message"].as_str() else { return scalar(item) };
    let actions = item["actions"].as_array().into_iter().flatten();
    actions.fold(title.to_owned(), |text, action| format!("{text}\n  {}", scalar(action)))
}

fn scalar(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string().trim_end_matches(".0").to_owned(),
        other => other.to_string(),
    }
}

pub(super) fn tokens(usage: Usage) -> String {
    let cached = (usage.cached_tokens > 0).then(|| format!(" ({} cached)", usage.cached_tokens));
    format!(
        "{} in{} and {} out",
        usage.input_tokens,
        cached.unwrap_or_default(),
        usage.output_tokens
    )
}
