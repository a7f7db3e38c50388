//! A text's letters and digits, whatever escapes it is written in.
//!
//! A server that echoes a key may wrap it, change its case, or escape it for JSON, a URL or HTML,
//! even several times over. What is left when all that is undone can be searched for.

use std::ops::Range;

/// JSON inside JSON inside a URL inside a page.
const MAX_LAYERS: usize = 4;

/// Room for `&#x0000002F;` and `&DiacriticalTilde;`.
const MAX_ESCAPE_BYTES: usize = 20;

pub struct Letters {
    /// In lower case. A character beyond ASCII stands here as its UTF-8.
    pub bytes: Vec<u8>,
    /// Where in the text each byte is written.
    pub places: Vec<Range<usize>>,
}

impl Letters {
    pub fn of(text: &str) -> Self {
        let places = (0..text.len()).map(|at| at..at + 1).collect();
        let mut all = Self { bytes: text.as_bytes().to_vec(), places };
        for _ in 0..MAX_LAYERS {
            let length = all.bytes.len();
            all = all.unescaped();
            if all.bytes.len() == length {
                break;
            }
        }
        let is_letter = |(byte, _): &(u8, _)| byte.is_ascii_alphanumeric() || !byte.is_ascii();
        let lowered = all.bytes.iter().map(u8::to_ascii_lowercase);
        let (bytes, places) = lowered.zip(all.places).filter(is_letter).unzip();
        Self { bytes, places }
    }

    fn unescaped(&self) -> Self {
        let (mut plain, mut at) = (Self { bytes: Vec::new(), places: Vec::new() }, 0);
        while let Some(&byte) = self.bytes.get(at) {
            let (meaning, length) =
                read_escape(&self.bytes[at..]).unwrap_or_else(|| (vec![byte], 1));
            let place = self.places[at].start..self.places[at + length - 1].end;
            plain.places.extend(meaning.iter().map(|_| place.clone()));
            plain.bytes.extend(meaning);
            at += length;
        }
        plain
    }
}

/// What the escape at the start of `text` stands for, and how long it is.
fn read_escape(text: &[u8]) -> Option<(Vec<u8>, usize)> {
    let number =
        |digits: &[u8], radix| u32::from_str_radix(str::from_utf8(digits).ok()?, radix).ok();
    let character = |code| Some(char::from_u32(code)?.to_string().into_bytes());
    let byte = |digits| Some(vec![u8::try_from(number(digits, 16)?).ok()?]);
    match text {
        [b'%', ..] => Some((byte(text.get(1..3)?)?, 3)),
        [b'\\', b'x', ..] => Some((byte(text.get(2..4)?)?, 4)),
        [b'\\', b'u', ..] => Some((character(number(text.get(2..6)?, 16)?)?, 6)),
        [b'\\', b'\\', ..] => Some((b"\\".to_vec(), 2)),
        [b'\\', b'n' | b'r' | b't', ..] => Some((b" ".to_vec(), 2)),
        [b'&', ..] => {
            let end = text.iter().take(MAX_ESCAPE_BYTES).position(|byte| *byte == b';')?;
            let meaning = match &text[1..end] {
                [b'#', b'x' | b'X', digits @ ..] => character(number(digits, 16)?)?,
                [b'#', digits @ ..] => character(number(digits, 10)?)?,
                b"amp" => b"&".to_vec(),
                b"percnt" => b"%".to_vec(),
                // No letter or digit of ASCII has a name.
                name if name.iter().all(u8::is_ascii_alphabetic) => b" ".to_vec(),
                _ => return None,
            };
            Some((meaning, end + 1))
        }
        _ => None,
    }
}
