//! Decodes text files in the encodings that editors and shells save them in.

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
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    let text: String =
        char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect();
    Cow::Owned(text.into_bytes())
}

/// Removes the code fences and no-break spaces that pasting from a chat or a web page adds.
/// Line numbers do not change.
pub(crate) fn strip_paste_marks(text: &str) -> String {
    let lines = text.trim_start_matches('\u{feff}').split_inclusive('\n');
    let unfenced: String =
        lines.map(|line| if line.starts_with("```") { "\n" } else { line }).collect();
    unfenced.replace('\u{a0}', " ")
}
