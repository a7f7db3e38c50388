//! Text that was written for a model, with each id in it replaced by what a person sees.

use a320_aircraft::catalog::{Control, Failure};

use super::actions::{caption, control_named};
use super::figures::position;

/// Controls whose ids are also plain words. Such a word means the control only if a position follows it.
const PLAIN_WORDS: [&str; 5] = ["autobrake", "autopilot", "autothrust", "commercial", "ditching"];

/// `eng_master_N OFF` becomes `ENG MASTER 1(2) … OFF`, and a failure's id becomes its description.
pub fn prose(text: &str) -> String {
    let (mut plain, mut rest) = (String::new(), text);
    while let Some(start) = rest.find(is_of_a_name) {
        plain += &rest[..start];
        rest = &rest[start..];
        let length = rest.find(|letter| !is_of_a_name(letter) && letter != '.');
        let word = rest[..length.unwrap_or(rest.len())].trim_end_matches('.');
        rest = &rest[word.len()..];
        if let Some((words, after)) = control_words(word, rest) {
            rest = after;
            if rest.starts_with(')') && repeats_its_line(&plain, &words) {
                plain.truncate(plain.len() - " (".len());
                rest = &rest[1..];
            } else {
                plain += &words;
            }
        } else {
            plain += failure_words(word).unwrap_or(word);
        }
    }
    plain + rest
}

fn is_of_a_name(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

/// An ECAM line is followed by its command in brackets, which often says the same again.
fn repeats_its_line(before: &str, words: &str) -> bool {
    let line = words.replace(" … ", ": ").replace(", then ", " THEN ");
    before.strip_suffix(" (").is_some_and(|before| before.ends_with(&line))
}

fn failure_words(word: &str) -> Option<&'static str> {
    let failure = word.contains('.').then(|| Failure::all().find(|it| it.id() == word))??;
    Some(failure.spec().description.trim_end_matches('.'))
}

/// The words for the control called `word` and for any position after it, and the text that is left.
fn control_words<'a>(word: &str, after: &'a str) -> Option<(String, &'a str)> {
    let (control, caption) = control_called(word)?;
    let positions = [(" ", " … "), (" to ", " to "), (" at ", " at ")];
    let with_position = positions.into_iter().find_map(|(written, shown)| {
        let (mut position, mut rest) = position_in(control, after.strip_prefix(written)?)?;
        if let Some((next, after)) =
            rest.strip_prefix(", then ").and_then(|rest| position_in(control, rest))
        {
            (position, rest) = (format!("{position}, then {next}"), after);
        }
        Some((format!("{caption}{shown}{position}"), rest))
    });
    with_position.or((!PLAIN_WORDS.contains(&word)).then_some((caption, after)))
}

/// In the handbook `_N` stands for the number of any engine or unit, which a checklist writes as `1(2)`.
fn control_called(word: &str) -> Option<(Control, String)> {
    if !word.contains("_N") {
        let control = control_named(word)?;
        return Some((control, caption(control)));
    }
    let first = control_named(&word.replace("_N", "_1"))?;
    let numbers =
        if control_named(&word.replace("_N", "_3")).is_some() { "1(2)(3)" } else { "1(2)" };
    Some((first, first.spec().caption.replacen('1', numbers, 1)))
}

/// The position or the number with which `text` begins, and what follows it.
fn position_in(control: Control, text: &str) -> Option<(String, &str)> {
    let ends_here = |rest: &&str| !rest.starts_with(is_of_a_name);
    let named = control.spec().positions.iter().filter_map(|(_, name)| {
        Some(((*name).to_owned(), text.strip_prefix(name).filter(ends_here)?))
    });
    named.max_by_key(|(name, _)| name.len()).or_else(|| {
        let length = text.find(|letter: char| !letter.is_ascii_digit() && !"-.".contains(letter));
        let number = text[..length.unwrap_or(text.len())].trim_end_matches('.');
        let value = number.parse().ok().filter(|value| control.accepts(*value))?;
        let rest = Some(&text[number.len()..]).filter(ends_here)?;
        let is_grouped = rest.strip_prefix(',').is_some_and(|it| it.starts_with(char::is_numeric));
        let unit = control.spec().travel.map_or("", |travel| travel.unit);
        let without_unit = rest.strip_prefix(&format!(" {unit}")).filter(ends_here);
        let rest = without_unit.filter(|_| !unit.is_empty()).unwrap_or(rest);
        (!is_grouped).then(|| (position(control, value), rest))
    })
}
