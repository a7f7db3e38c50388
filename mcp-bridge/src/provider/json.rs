//! Reads a server's JSON, whatever the model has put into it.
//!
//! Servers pass on half a surrogate pair, a number beyond any float or a thousand nested lists.
//! If that made a reply unreadable, the model would be asked again for free.

use serde_json::Value;

/// Well within serde_json's limit of 128.
const MAX_DEPTH: usize = 64;

/// serde_json gives an object with this key a meaning of its own.
const RESERVED_KEY: &str = "$serde_json::private::";

pub fn parse(text: &str) -> Option<Value> {
    serde_json::from_str(text).or_else(|_| serde_json::from_str(&repaired(text))).ok()
}

fn repaired(text: &str) -> String {
    let (mut output, mut rest, mut depth) = (String::new(), text, 0);
    while let Some(first) = rest.chars().next() {
        let (token, after) = rest.split_at(token_length(first, rest));
        depth += usize::from(matches!(first, '[' | '{'));
        match first {
            '[' | '{' if depth == MAX_DEPTH + 1 => output += "\"(too deeply nested)\"",
            _ if depth > MAX_DEPTH => {}
            '"' => output += &repaired_string(token),
            _ if is_in_word(first) && token.parse::<Value>().is_err() => {
                output.extend(["\"", token, "\""]);
            }
            _ => output += token,
        }
        depth = depth.saturating_sub(usize::from(matches!(first, ']' | '}')));
        rest = after;
    }
    output.replace(RESERVED_KEY, "$")
}

fn is_in_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || "+-.".contains(c)
}

fn token_length(first: char, text: &str) -> usize {
    if first == '"' {
        let mut is_escaped = true;
        let ends_string = |c: char| {
            let is_end = c == '"' && !is_escaped;
            is_escaped = c == '\\' && !is_escaped;
            is_end
        };
        text.find(ends_string).map_or(text.len(), |quote| quote + 1)
    } else if is_in_word(first) {
        text.find(|c| !is_in_word(c)).unwrap_or(text.len())
    } else {
        first.len_utf8()
    }
}

/// Escapes control characters, and replaces each surrogate that has no partner.
fn repaired_string(token: &str) -> String {
    let unit = |text: &str| u16::from_str_radix(text.strip_prefix("\\u")?.get(..4)?, 16).ok();
    let (mut output, mut rest) = (String::new(), token);
    while let Some(first) = rest.chars().next() {
        let (length, replacement) = match (unit(rest), rest.get(6..).and_then(unit)) {
            (Some(0xd800..0xdc00), Some(0xdc00..0xe000)) => (12, None),
            (Some(0xd800..0xe000), _) => (6, Some("\\ufffd".to_owned())),
            _ if rest.starts_with("\\\\") => (2, None),
            _ if first < ' ' => (1, Some(format!("\\u{:04x}", u32::from(first)))),
            _ => (first.len_utf8(), None),
        };
        output += replacement.as_deref().unwrap_or(&rest[..length]);
        rest = &rest[length..];
    }
    output
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn what_a_model_can_put_in_a_reply_leaves_it_readable() {
        let text = "[\"\\ud83d \\ud83d\\ude00 \\\\ud83d \\\" \n\", 1e999, NaN, -1.5e+3, true]";
        let expected = json!(["\u{fffd} \u{1f600} \\ud83d \" \n", "1e999", "NaN", -1500.0, true]);
        assert_eq!(parse(text), Some(expected));
        let deep = format!(r#"{{"a": {}"]"{}, "b": 1}}"#, "[".repeat(999), "]".repeat(999));
        assert_eq!(parse(&deep).unwrap()["b"], 1);
        assert!(parse(r#"{"$serde_json::private::RawValue": 1}"#).is_some());
    }

    #[test]
    fn a_reply_that_is_cut_short_stays_unreadable() {
        for text in ["", "{\"id\":", "{\"a\": \"\\", "[\"\\u12é", "<html>", "Bad Gateway"] {
            assert_eq!(parse(text), None, "{text}");
        }
    }
}
