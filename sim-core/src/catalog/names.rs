//! The error for a name that no catalog holds.

use std::fmt;

/// A name that does not exist, with the nearest ones that do.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct UnknownName {
    noun: &'static str,
    name: String,
    nearest: Vec<String>,
}

const SUGGESTIONS: usize = 3;
/// Longer than any real name. Cutting there bounds the search and the message.
const LONGEST_NAME: usize = 80;

impl UnknownName {
    /// `noun` says what was looked for, and `known` what exists.
    pub fn new<'a>(
        noun: &'static str,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let name: String = name.chars().take(LONGEST_NAME).collect();
        let wanted = name.to_lowercase();
        let mut ranked: Vec<(f64, &str)> = known
            .into_iter()
            .map(|known| (likeness(&wanted, &known.to_lowercase()), known))
            .collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        let nearest =
            ranked.iter().take(SUGGESTIONS).map(|(_, known)| (*known).to_owned()).collect();
        Self { noun, name, nearest }
    }
}

/// Edit distance catches typing slips, and shared letter pairs catch words left out or reordered.
fn likeness(wanted: &str, known: &str) -> f64 {
    strsim::normalized_damerau_levenshtein(wanted, known) + strsim::sorensen_dice(wanted, known)
}

impl fmt::Display for UnknownName {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "unknown {} {:?}; nearest: {}",
            self.noun,
            self.name,
            self.nearest.join(", ")
        )
    }
}

impl std::error::Error for UnknownName {}
