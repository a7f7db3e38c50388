//! The abbreviations of the flight deck, for someone who has never sat in one.

/// A word, and what a newcomer needs to know of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Term {
    /// As the panels and the handbook spell it.
    pub word: &'static str,
    /// What it stands for.
    pub name: &'static str,
    /// What it is or does.
    pub meaning: &'static str,
}

/// Each line is `word | name | meaning`.
const TABLE: &str = include_str!("glossary.txt");

/// Every term, in alphabetical order.
pub fn terms() -> impl Iterator<Item = Term> {
    TABLE.lines().filter_map(|line| {
        let (word, rest) = line.split_once(" | ")?;
        let (name, meaning) = rest.split_once(" | ")?;
        Some(Term { word, name, meaning })
    })
}

/// Cuts `text` into pieces that join up to it again. A piece is a term only where that term first appears.
pub fn pieces(text: &str) -> Vec<(&str, Option<Term>)> {
    let mut found: Vec<_> =
        terms().filter_map(|term| Some((first_use(text, term.word)?, term))).collect();
    found.sort_by_key(|(at, term)| (*at, usize::MAX - term.word.len()));
    let (mut pieces, mut done) = (Vec::new(), 0);
    for (at, term) in found {
        if at >= done {
            pieces.extend([(&text[done..at], None), (term.word, Some(term))]);
            done = at + term.word.len();
        }
    }
    pieces.push((&text[done..], None));
    pieces.retain(|(piece, _)| !piece.is_empty());
    pieces
}

/// Where `word` first stands by itself. A plural counts, and so does the number after FL.
fn first_use(text: &str, word: &str) -> Option<usize> {
    let is_joined = |letter: char| letter.is_alphanumeric() || letter == '_' || letter == '/';
    text.match_indices(word).map(|(at, _)| at).find(|at| {
        let after = &text[at + word.len()..];
        let after = after.strip_prefix('s').unwrap_or(after);
        let after = after.trim_start_matches(|it: char| word == "FL" && it.is_ascii_digit());
        !text[..*at].ends_with(is_joined) && !after.starts_with(is_joined)
    })
}
