//! Decodes text files in the encodings that editors and shells save them in, and makes their text safe to print.

use std::borrow::Cow;

const UTF8_BOM: &[u8] = b"\xEF\xBB\xBF";

/// Drops a byte-order mark, and turns UTF-16 (which PowerShell's `>` writes) into UTF-8.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, [u8]> {
    match bytes {
        [0xFF, 0xFE, rest @ ..] => from_utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => from_utf16(rest, u16::from_be_bytes),
        // Our files start with ASCII, so alternating zero bytes mean UTF-16 without a byte-order mark.
        [1..=127, 0, 1..=127, 0, ..] => from_utf16(bytes, u16::from_le_bytes),
        [0, 1..=127, 0, 1..=127, ..] => from_utf16(bytes, u16::from_be_bytes),
        _ => Cow::Borrowed(bytes.strip_prefix(UTF8_BOM).unwrap_or(bytes)),
    }
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Cow<'static, [u8]> {
    // An odd last byte is dropped, so that a file cut there keeps its last whole record.
    let units: Vec<_> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    Cow::Owned(String::from_utf16_lossy(&units).into_bytes())
}

/// Makes text from a file safe to print on one line. Each character that could move the cursor,
/// break the line or reverse the direction of the text becomes a space.
pub fn one_line(text: &str) -> String {
    text.replace(is_unprintable, " ")
}

/// Control characters, line separators, invisible spaces, and the marks that set the direction of text.
pub(crate) fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
}

/// Removes the code fences and no-break spaces that pasting from a chat or a web page adds.
/// Line numbers do not change.
pub(crate) fn strip_paste_marks(text: &str) -> String {
    let lines = text.trim_start_matches('\u{feff}').split_inclusive('\n');
    let unfenced: String =
        lines.map(|line| if line.starts_with("```") { "\n" } else { line }).collect();
    unfenced.replace('\u{a0}', " ")
}
