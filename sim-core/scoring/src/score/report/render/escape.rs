//! Keeps text from a file as plain text in a terminal, in Markdown, in HTML and in a spreadsheet.

use crate::text::one_line;

const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
/// A spreadsheet reads these names, and their first three or more letters, as part of a date. They are
/// the English days, and the months in English, German, French, Spanish and Italian.
const DATE_WORDS: &str = "monday tuesday wednesday thursday friday saturday sunday \
    january february march april may june july august september october november december \
    märz mrz mai juni juli oktober dezember janvier février mars avril juin juillet août décembre \
    enero abril agosto diciembre gennaio maggio giugno luglio settembre ottobre";
/// The other letters that can be part of a number, a date, a time or an amount of money.
const NUMBER_WORDS: &str = "e t z a p am pm st nd rd th usd eur gbp chf kr 年 月 日";

pub(super) fn printable(text: &str) -> String {
    one_line(text.trim_end())
}

pub(super) fn markdown(text: &str) -> String {
    let text = printable(text);
    let mut escaped = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        let (before, after) = (&text[..at], &text[at + c.len_utf8()..]);
        let inside_word =
            before.ends_with(char::is_alphanumeric) && after.starts_with(char::is_alphanumeric);
        let starts_link =
            c == ':' && after.starts_with("//") || c == '.' && before.ends_with("www");
        match c {
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '&' => escaped += "&amp;",
            '_' if inside_word => escaped.push(c),
            _ if starts_link || "\\`*_[]|~$@".contains(c) => escaped.extend(['\\', c]),
            _ => escaped.push(c),
        }
    }
    escaped
}

/// For HTML and SVG, between tags or in an attribute in double quotes.
pub(super) fn markup(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in printable(text).chars() {
        match c {
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '&' => escaped += "&amp;",
            '"' => escaped += "&quot;",
            // XML has no way to write these two.
            '\u{fffe}' | '\u{ffff}' => escaped.push(char::REPLACEMENT_CHARACTER),
            _ => escaped.push(c),
        }
    }
    escaped
}

/// A leading apostrophe keeps a spreadsheet from taking text for a formula or a value.
pub(super) fn spreadsheet_text(text: &str) -> String {
    let text = printable(text);
    // Where `;` separates cells, each part of this one would be a cell of its own.
    let parts = text.split(';').enumerate().map(|(index, part)| {
        let is_formula = part
            .trim_start_matches(|c: char| c.is_whitespace() || c == '"')
            .starts_with(FORMULA_SIGNS);
        if is_formula || index == 0 && reads_as_value(part) {
            format!("'{part}")
        } else {
            part.into()
        }
    });
    parts.collect::<Vec<_>>().join(";")
}

/// Whether a spreadsheet might turn `text` into a number, a date, a truth value or an error.
fn reads_as_value(text: &str) -> bool {
    let text = text.trim().to_lowercase();
    let is_error = text == "#n/a" || text.starts_with('#') && text.ends_with(['!', '?']);
    let is_part_of_value = |word: &str| {
        word.is_empty()
            || NUMBER_WORDS.split(' ').any(|known| known == word)
            || word.len() >= 3 && DATE_WORDS.split(' ').any(|known| known.starts_with(word))
    };
    // JSON, such as the list in the `pass_k` column, is never converted.
    let is_numeric = text.contains(char::is_numeric)
        && !text.starts_with(['[', '{'])
        && text.split(|c: char| !c.is_alphabetic()).all(is_part_of_value);
    is_numeric || is_error || text == "true" || text == "false"
}
