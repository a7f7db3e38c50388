//! Finding a procedure by its title or by a symptom.

use std::cmp::Reverse;

use super::{Entry, entries};

/// The entry with this title, however it is spaced or cased.
pub fn look_up(title: &str) -> Option<&'static Entry> {
    let wanted = words(title);
    entries().iter().find(|entry| words(entry.title) == wanted)
}

/// The entries that bear on `topic`, best first.
pub fn search(topic: &str) -> Vec<&'static Entry> {
    let mut wanted = words(topic);
    wanted.retain(|word| !FILLERS.contains(&word.as_str()));
    wanted.truncate(MAX_WORDS);
    let mut found: Vec<(usize, &Entry)> = entries()
        .iter()
        .map(|entry| (relevance(entry, &wanted), entry))
        .filter(|(score, _)| *score > 0)
        .collect();
    found.sort_by_key(|(score, entry)| (Reverse(*score), entry.alert.is_some(), entry.title.len()));
    found.into_iter().map(|(_, entry)| entry).collect()
}

const MAX_WORDS: usize = 20;
const FILLERS: [&str; 8] = ["a", "an", "and", "in", "is", "of", "the", "with"];

/// Counts the words found, those in the title above the symptoms, and those well above the text.
fn relevance(entry: &Entry, wanted: &[String]) -> usize {
    let (title, symptoms) = (words(entry.title), words(&entry.symptoms.join(" ")));
    let body = words(&entry.text);
    let weight = |word: &String| match word {
        _ if title.iter().any(|known| is_same_word(word, known)) => 6,
        _ if symptoms.iter().any(|known| is_same_word(word, known)) => 4,
        _ if word.len() > 3 && body.contains(word) => 1,
        _ => 0,
    };
    wanted.iter().map(weight).sum()
}

/// The ECAM abbreviates, so `gen` stands for `generator` and `hyd` for `hydraulic`.
fn is_same_word(wanted: &str, known: &str) -> bool {
    wanted == known || (known.len() >= 3 && wanted.starts_with(known))
}

fn words(text: &str) -> Vec<String> {
    text.split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}
