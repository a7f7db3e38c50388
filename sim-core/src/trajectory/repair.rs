//! Mends what Python's `json.dumps` writes and JSON forbids: `NaN`, `Infinity`, half a surrogate pair.

const NOT_NUMBERS: [&str; 3] = ["NaN", "Infinity", "-Infinity"];
const ESCAPE_BYTES: usize = "\\u0000".len();

/// The text with those replaced and its lines unmoved, or `None` if it has none of them.
pub(super) fn repair(text: &str) -> Option<String> {
    let bytes = text.as_bytes();
    let mut repaired = String::new();
    let (mut at, mut copied, mut in_string) = (0, 0, false);
    while let Some(rest @ [byte, ..]) = bytes.get(at..) {
        let (length, replacement) = match byte {
            b'"' | b'\n' => {
                in_string = *byte == b'"' && !in_string;
                (1, None)
            }
            b'\\' if in_string => match (escaped_unit(rest, 0), escaped_unit(rest, ESCAPE_BYTES)) {
                (Some(0xD800..0xDC00), Some(0xDC00..0xE000)) => (2 * ESCAPE_BYTES, None),
                (Some(0xD800..0xE000), _) => (ESCAPE_BYTES, Some("\\ufffd")),
                _ => (2, None),
            },
            b'N' | b'I' | b'-' if !in_string => NOT_NUMBERS
                .iter()
                .find(|word| rest.starts_with(word.as_bytes()))
                .map_or((1, None), |word| (word.len(), Some("null"))),
            _ => (1, None),
        };
        if let Some(replacement) = replacement {
            repaired.extend([&text[copied..at], replacement]);
            copied = at + length;
        }
        at += length;
    }
    (copied > 0).then(|| repaired + &text[copied..])
}

fn escaped_unit(bytes: &[u8], at: usize) -> Option<u16> {
    let digits = bytes.get(at..at + ESCAPE_BYTES)?.strip_prefix(b"\\u")?;
    u16::from_str_radix(str::from_utf8(digits).ok()?, 16).ok()
}
