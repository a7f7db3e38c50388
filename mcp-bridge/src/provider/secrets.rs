//! Keeps keys out of trajectories and logs, even when a server echoes them.

use std::collections::HashSet;
use std::ops::Range;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use serde_json::Value;

use super::spelling::Letters;

pub const REDACTED: &str = "[redacted]";

/// Anything shorter is a placeholder such as `x` or `EMPTY`, and would match ordinary text.
const MIN_SECRET_LENGTH: usize = 6;

/// So many letters of a secret in a row are hidden, for a server may cut the key that it echoes.
const MIN_FRAGMENT_LENGTH: usize = 16;

/// No record holds a longer text, so the rest is dropped unread.
const MAX_TEXT_BYTES: usize = 1 << 20;

/// Beyond this, a run of words is a passphrase, unless the episode itself holds it.
const MAX_ORDINARY_PHRASE_LENGTH: usize = 20;

#[derive(Default)]
pub struct Secrets(Vec<Secret>);

struct Secret {
    text: String,
    /// For each encoding, the runs of letters that give the secret away. They are equally long.
    fragments: Vec<HashSet<Vec<u8>>>,
}

impl Secrets {
    pub fn add(&mut self, text: &str) {
        if text.len() >= MIN_SECRET_LENGTH && self.0.iter().all(|known| known.text != text) {
            self.0.push(Secret::in_part(text));
        }
    }

    /// Leaves out the secrets that a model can say without knowing them: a placeholder such as
    /// `generator`, or anything that it was `shown`. Hiding those would change its calls.
    pub fn unknown_to_model(&self, shown: &str) -> Self {
        let is_unknown = |s: &&Secret| !is_ordinary_phrase(&s.text) && !shown.contains(&s.text);
        Self(self.0.iter().filter(is_unknown).map(|secret| Secret::whole(&secret.text)).collect())
    }

    pub fn redact(&self, text: &str) -> String {
        let text = &text[..text.floor_char_boundary(MAX_TEXT_BYTES)];
        if self.0.is_empty() {
            return text.to_owned();
        }
        let letters = Letters::of(text);
        let mut places: Vec<_> = self.0.iter().flat_map(|s| s.places_in(text, &letters)).collect();
        places.sort_by_key(|place| place.start);
        let (mut redacted, mut done) = (String::new(), 0);
        for place in places {
            let start = text.floor_char_boundary(place.start);
            if start > done || redacted.is_empty() {
                redacted.extend([&text[done..start], REDACTED]);
            }
            done = done.max(text.ceil_char_boundary(place.end));
        }
        redacted + &text[done..]
    }

    pub fn redact_json(&self, value: Value) -> Value {
        match value {
            Value::String(text) => Value::String(self.redact(&text)),
            Value::Array(items) => items.into_iter().map(|item| self.redact_json(item)).collect(),
            Value::Object(fields) => fields
                .into_iter()
                .map(|(name, value)| (self.redact(&name), self.redact_json(value)))
                .collect(),
            Value::Number(number) if self.0.iter().any(|s| s.text == number.to_string()) => {
                REDACTED.into()
            }
            scalar => scalar,
        }
    }
}

impl Secret {
    /// Found by any long run of its letters.
    fn in_part(text: &str) -> Self {
        let fragments_of = |letters: Vec<u8>| {
            letters.windows(letters.len().min(MIN_FRAGMENT_LENGTH)).map(<[u8]>::to_vec).collect()
        };
        Self { text: text.to_owned(), fragments: encodings(text).map(fragments_of).collect() }
    }

    /// Found only as a whole, since a part of it may be words that a model has reason to say.
    fn whole(text: &str) -> Self {
        let is_no_phrase = |letters: &Vec<u8>| {
            letters.len() > MAX_ORDINARY_PHRASE_LENGTH || letters.iter().any(u8::is_ascii_digit)
        };
        let fragments = encodings(text).filter(is_no_phrase).map(|letters| [letters].into());
        Self { text: text.to_owned(), fragments: fragments.collect() }
    }

    fn places_in(&self, text: &str, letters: &Letters) -> Vec<Range<usize>> {
        let exact = text.match_indices(&self.text).map(|(at, found)| at..at + found.len());
        let mut places: Vec<_> = exact.collect();
        for fragments in &self.fragments {
            let length = fragments.iter().next().map_or(MIN_FRAGMENT_LENGTH, Vec::len);
            let runs = letters.bytes.windows(length).zip(letters.places.windows(length));
            let found = runs.filter(|(run, _)| fragments.contains(*run));
            places.extend(found.map(|(_, run)| run[0].start..run[length - 1].end));
        }
        places
    }
}

/// The letters of the text, of its hex, and of its Base64 at each offset at which that can start.
fn encodings(text: &str) -> impl Iterator<Item = Vec<u8>> {
    let base64 = |skipped: usize| {
        let bytes = &text.as_bytes()[skipped..];
        STANDARD_NO_PAD.encode(&bytes[..bytes.len() / 3 * 3])
    };
    let forms = [text.to_owned(), hex::encode(text), base64(0), base64(1), base64(2)];
    let letters = forms.into_iter().map(|form| Letters::of(&form).bytes);
    letters.filter(|letters| letters.len() >= MIN_SECRET_LENGTH)
}

/// Whether it reads like `generator`, `eng_1_master` or `120000`, and not like a key.
fn is_ordinary_phrase(text: &str) -> bool {
    let is_word = |word: &str| {
        let all = |skipped, test: fn(&u8) -> bool| word.as_bytes().iter().skip(skipped).all(test);
        all(0, u8::is_ascii_uppercase)
            || all(0, u8::is_ascii_alphabetic) && all(1, u8::is_ascii_lowercase)
            || all(0, u8::is_ascii_digit) && word.len() <= MIN_SECRET_LENGTH
    };
    text.len() <= MAX_ORDINARY_PHRASE_LENGTH
        && !text.starts_with("sk-")
        && text.split([' ', '_', '-', '.']).all(is_word)
}

#[cfg(test)]
mod tests {
    use super::*;

    const KEY: &str = "sk-Qm/7x+Lw_93kdhTTz0aPq81vbN5=";

    fn holding(secret: &str) -> Secrets {
        let mut secrets = Secrets::default();
        secrets.add(secret);
        secrets
    }

    #[test]
    fn a_key_is_hidden_in_every_spelling() {
        let each = |spell: fn(u8) -> String| KEY.bytes().map(spell).collect::<String>();
        for spelling in [
            KEY.to_owned(),
            KEY.to_uppercase(),
            KEY[..24].to_owned(),
            KEY.replace('/', "\\\\\\/").replace('+', " ").replace("kd", "k\\nd"),
            KEY.replace('/', "&sol;").replace('+', "&amp;#43;").replace('_', "%255F"),
            each(|byte| format!("\\u{byte:04x}")),
            each(|byte| format!("\\\\u{byte:04X}")),
            each(|byte| format!("%{byte:02X}")),
            each(|byte| format!("&#x{byte:x};")),
            each(|byte| format!("{byte:02x}")),
        ] {
            let redacted = holding(KEY).redact(&format!("é <{spelling}> é"));
            let rest =
                redacted.strip_prefix("é <[redacted]").unwrap_or_else(|| panic!("{redacted}"));
            assert!(rest.len() <= "\\\\u003D> é".len(), "{spelling} left {rest}");
        }
        for prefix in ["Bearer ", "key: ", "me:"] {
            let redacted = holding(KEY).redact(&STANDARD_NO_PAD.encode(format!("{prefix}{KEY}")));
            assert!(redacted.replace(REDACTED, "").len() <= 16, "{redacted}");
        }
    }

    #[test]
    fn other_text_is_left_as_it_is() {
        let text = "100% &c; \\u12 \\ud800 &#99999999999; sk-Qm é %e9 \\";
        assert_eq!(holding(KEY).redact(text), text);
    }

    #[test]
    fn words_that_a_secret_is_made_of_stay_the_models_own() {
        let said = "a hydraulic failure, with apu_gen off";
        for secret in ["https://example.org/hydraulic-failure-study", "APU/GEN!"] {
            let secrets = holding(secret).unknown_to_model("");
            assert_eq!([secrets.redact(said), secrets.redact(secret)], [said, REDACTED]);
        }
    }

    #[test]
    fn only_what_a_model_cannot_know_is_hidden_in_its_words() {
        let is_hidden = |key| holding(key).unknown_to_model("the x9 valve").redact(key) != key;
        assert!(
            !["generator", "eng_1_master", "APU GEN", "120000", "x9 valve"]
                .into_iter()
                .any(is_hidden)
        );
        assert!(
            [KEY, "sk-1234", "hunter22", "correct-horse-battery-staple"].into_iter().all(is_hidden)
        );
    }
}
