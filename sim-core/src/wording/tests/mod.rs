//! Whatever a scenario, a run or the handbook holds, a person reads no id and no raw number.

mod debriefs;
mod texts;

use a320_aircraft::catalog::Failure;

/// Fails if `text` has a variable's name, an id of a control or a failure, an operator, or an unrounded number.
#[track_caller]
fn assert_plain(text: &str, place: &str) {
    let is_raw = |word: &str| {
        let word = word.trim_matches(|letter: char| !letter.is_alphanumeric());
        let decimals = word.split_once('.').filter(|_| word.parse::<f64>().is_ok());
        decimals.is_some_and(|(_, decimals)| decimals.len() > 2)
            || ["xbleed", "NaN", "inf"].contains(&word)
            || word.contains('.') && Failure::all().any(|failure| failure.id() == word)
    };
    let marks =
        ["_", "`", " = ", "!=", ">=", "<=", "CONTROL:", "ALERT:", "autobrake MED", "ditching ON"];
    // The ECAM itself writes lines such as IF OIL PR < 13 PSI.
    let compares = |line: &str| {
        (line.contains(" < ") || line.contains(" > ")) && !line.trim_start().starts_with("- IF ")
    };
    let is_plain = !text.lines().any(compares)
        && !marks.iter().any(|mark| text.contains(mark))
        && !text.split(' ').any(is_raw);
    assert!(is_plain && !text.is_empty(), "{place}: {text}");
}
