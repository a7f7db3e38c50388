//! Typos that YAML accepts, and that would otherwise change a scenario without a word.
//!
//! These rules apply to scenario files only. A scenario embedded in a trajectory has been flown
//! as it was read, and must keep its hash and its score.

use serde_json::Value;

use super::coerce::Expected;
use super::error::FieldError;
use super::limits::MAX_MISTAKES_REPORTED;

/// Every field of the format. A test holds this list to the JSON Schema.
pub(super) const FIELDS: &str = "schema_version id title system family difficulty kind twin split canary vary \
    initial_state start world_controls set_controls altitude_ft granted_controls \
    failures at settle_s after_setup_s when after_handover_s during_episode_when delay_s \
    expected_ecam must_appear must_not_appear expected_state var op value min max step \
    task_prompt briefing ground_truth source document revision url accessed notes event debrief cues \
    procedure block ordered actions chains control or while hold_s window after min_s max_s rationale \
    optional_actions free_controls forbidden_actions severity limits diagnosis accepted also rejected \
    success final_state ecam_clear_of budget max_tool_calls max_sim_time_s run_out_s instructions_profile \
    use without warrants diversion atc_call cabin_call emergencies cue can_pass deadlines first_s next_s within_s \
    at_end detail title_is_enough \
    line_check level generator seed flight captain seal react_s notice_s flight_s fuel_kg";

/// Fields whose keys are the author's own names.
const NAME_MAPS: [&str; 4] = ["vary", "cues", "world_controls", "set_controls"];
/// Fields that make a step or a rule conditional. Leaving one empty would lift the condition.
const CONDITIONS: [&str; 2] = ["while", "window"];
/// Fields that hold sentences or phrases, in which `#1` is more likely a number than a comment.
const PROSE_FIELDS: &str = "title task_prompt briefing debrief rationale document revision notes event accepted also rejected detail";
const COMMA_ADVICE: &str =
    "inside { } a comma ends a value, so put text that has a comma in quotes";

pub(super) fn is_field(name: &str) -> bool {
    FIELDS.split_whitespace().any(|field| field == name)
}

/// The keys that have no value and are not fields. YAML makes one of `hold_s:1`, and of whatever
/// follows a stray comma inside braces.
pub(super) fn stray_keys(written: &Value) -> Vec<FieldError> {
    let mut errors = Vec::new();
    find_stray_keys(written, "", "", &mut errors);
    errors
}

fn find_stray_keys(value: &Value, holder: &str, path: &str, errors: &mut Vec<FieldError>) {
    for (index, item) in value.as_array().into_iter().flatten().enumerate() {
        find_stray_keys(item, "", &format!("{path}[{index}]"), errors);
    }
    for (key, child) in value.as_object().into_iter().flatten() {
        if errors.len() >= MAX_MISTAKES_REPORTED {
            return;
        }
        let is_name = NAME_MAPS.contains(&holder);
        let child_path = || if path.is_empty() { key.clone() } else { format!("{path}.{key}") };
        if child.is_null() && (is_name || !is_field(key)) {
            errors.push(FieldError::new(child_path(), explain_stray_key(key, is_name)));
        } else if (holder, key.as_str()) == ("line_check", "flight") {
            // The flight has fields of its own, which the aircraft checks.
        } else if (child.is_object() || child.is_array()) && (is_name || is_field(key)) {
            find_stray_keys(child, key, &child_path(), errors);
        }
    }
}

fn explain_stray_key(key: &str, is_name: bool) -> String {
    match key.split_once([':', '=', ' ']) {
        Some((name, rest))
            if is_name
                || is_field(name) && (key.contains([':', '=']) || rest.parse::<f64>().is_ok()) =>
        {
            format!(
                "`{key}` needs a colon and a space: write `{name}: {}`",
                rest.trim_start_matches([':', '=', ' '])
            )
        }
        _ if key.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.') => {
            format!("`{key}` is cut off by a comma; write numbers without commas, as 10000 or 1.5")
        }
        _ if is_name => format!("`{key}` has no value"),
        _ => format!("`{key}` is not a field, and has no value; {COMMA_ADVICE}"),
    }
}

/// Checks a field that was read as having no value. `after_key` is the source text that follows its name.
pub(super) fn check_empty_field(
    key: &str,
    expected: Expected,
    after_key: &str,
) -> Result<(), String> {
    let after_key = after_key.trim_start_matches(['"', '\'']).trim_start();
    let Some(after_colon) = after_key.strip_prefix(':') else {
        return Err(format!("`{key}` has no value; {COMMA_ADVICE}"));
    };
    check_comment(key, after_colon)?;
    // An explicit `null`, as programs write it, is a field left out on purpose.
    let is_explicit =
        ["null", "Null", "NULL", "~"].iter().any(|null| after_colon.trim_start().starts_with(null));
    let may_be_empty = matches!(expected, Expected::Text | Expected::Positions | Expected::Choice)
        && !CONDITIONS.contains(&key);
    if is_explicit || may_be_empty {
        Ok(())
    } else {
        Err(format!("`{key}` has no value; give it one, or remove it"))
    }
}

/// Checks the text of the field `key`. `after` is the source text that follows it, where that is known.
pub(super) fn check_text(key: &str, text: &str, after: Option<&str>) -> Result<(), String> {
    after.map_or(Ok(()), |after| check_comment(key, after))?;
    match swallowed_field(text) {
        Some(field) => Err(format!(
            "the field `{field}` has become part of this text; check the comma or the indentation before it, \
             or put it in backticks if it is meant as text"
        )),
        None => Ok(()),
    }
}

/// In `Engine #1 is sound`, YAML takes everything from the `#` for a comment.
fn check_comment(key: &str, after: &str) -> Result<(), String> {
    match after.trim_start_matches([' ', '\t']).as_bytes() {
        [b'#', b'0'..=b'9', ..] if PROSE_FIELDS.split(' ').any(|field| field == key) => {
            Err("`#` starts a comment, which cuts this text short; put the text in quotes".into())
        }
        _ => Ok(()),
    }
}

/// A field inside a text, as a missing comma or too deep an indent leaves it. Fields whose names are
/// ordinary words count only before a bracket or a list, so that prose is left alone.
fn swallowed_field(text: &str) -> Option<&str> {
    text.match_indices(':').find_map(|(colon, _)| {
        let start = text[..colon].trim_end_matches(|c: char| c.is_ascii_lowercase() || c == '_');
        let (name, value) = (&text[start.len()..colon], text[colon + 1..].trim_start());
        let is_nested = value.starts_with(['[', '{']) || value.starts_with("- {");
        let is_number = value.starts_with(|c: char| c.is_ascii_digit());
        let has_value = is_nested || name.contains('_') && (is_number || value.starts_with("- "));
        (start.ends_with(char::is_whitespace) && has_value && is_field(name)).then_some(name)
    })
}

/// Checks a list for a number that a comma has cut in two, as in `[29,000, 31,000]` or `[0,5, 1,5]`.
/// Each item is its text and the source text that follows it.
pub(super) fn check_list(items: &[(&str, &str)]) -> Result<(), String> {
    let is_digits = |text: &str| text.trim_start_matches('-').parse::<u64>().is_ok();
    let is_joined = |&(text, after): &(&str, &str)| {
        is_digits(text) && matches!(after.as_bytes(), [b',', b'0'..=b'9', ..])
    };
    let has_spaced_comma = items.iter().any(|(_, after)| after.starts_with(", "));
    let is_all_pairs = items.chunks(2).all(|pair| pair.len() == 2 && is_joined(&pair[0]));
    for pair in items.windows(2).filter(|pair| is_joined(&pair[0]) && is_digits(pair[1].0)) {
        let (left, right) = (pair[0].0, pair[1].0);
        let has_leading_zero = right.len() > 1 && right.starts_with('0');
        if has_leading_zero || has_spaced_comma && (right.len() == 3 || is_all_pairs) {
            return Err(format!(
                "`{left},{right}` is read as two values; write one number without a comma, or put a space between two"
            ));
        }
    }
    Ok(())
}
