//! Finding a failure or a variable by the words that a person would try, as well as by its id.

use std::sync::LazyLock;

use a320_aircraft::catalog::{Failure, Group};
use a320_aircraft::sim::Variable;

use super::glossary::terms;
use super::readings::MEANINGS;

/// A system's name in full.
pub fn system_name(group: Group) -> &'static str {
    system_words(group).0
}

/// The name, and the other words by which the system is known.
fn system_words(group: Group) -> (&'static str, &'static str) {
    match group {
        Group::Electrical => ("Electrical", "electricity electrics power"),
        Group::Apu => ("APU", ""),
        Group::Engine => ("Engines", "powerplant"),
        Group::Fire => ("Fire", "extinguisher"),
        Group::Fuel => ("Fuel", ""),
        Group::Hydraulic => ("Hydraulics", ""),
        Group::Bleed => ("Bleed air", "pneumatics air conditioning anti-ice icing"),
        Group::Pressurization => ("Pressurization", "pressurisation decompression cabin oxygen"),
        Group::Smoke => ("Smoke", "fumes ventilation"),
        Group::FlightControls => ("Flight controls", "f/ctl fly-by-wire"),
        Group::Navigation => ("Navigation", "instruments adirs"),
        Group::Gear => ("Gear and brakes", "landing undercarriage wheels l/g"),
        Group::Flight => ("Flight", ""),
    }
}

/// The failures that have every word of `query`, in the catalog's order.
pub fn failures(query: &str) -> Vec<Failure> {
    static INDEX: LazyLock<Vec<(Failure, String)>> = LazyLock::new(|| {
        let entry = |failure: Failure| {
            let (name, words) = system_words(failure.group());
            let spec = failure.spec();
            (failure, searched_text(&format!("{} {} {name} {words}", spec.id, spec.description)))
        };
        Failure::all().map(entry).collect()
    });
    found(&INDEX, query)
}

/// The variables that have every word of `query`. Those that have them in their name come first.
pub fn variables(query: &str) -> Vec<Variable> {
    static INDEX: LazyLock<Vec<(Variable, String)>> = LazyLock::new(|| {
        let entries = MEANINGS.iter().flat_map(|meaning| {
            let text = searched_text(&format!("{} {}", meaning.system, meaning.text));
            let names = meaning.names.iter().filter(|name| !name.starts_with("TRUE_"));
            let sensed = names.filter_map(|name| Variable::named(name).ok());
            sensed.map(move |it| (it, format!("{} {text}", it.name().to_lowercase())))
        });
        entries.collect()
    });
    let query = query.to_lowercase();
    let mut variables = found(&INDEX, &query);
    variables.sort_by_cached_key(|it| (!has_all(&it.name().to_lowercase(), &query), it.name()));
    variables
}

fn found<T: Copy>(index: &[(T, String)], query: &str) -> Vec<T> {
    let query = query.to_lowercase();
    index.iter().filter(|(_, text)| has_all(text, &query)).map(|(item, _)| *item).collect()
}

/// A plural finds its singular.
fn has_all(text: &str, query: &str) -> bool {
    query.split_whitespace().all(|word| {
        text.contains(word.strip_suffix('s').filter(|stem| stem.len() > 2).unwrap_or(word))
    })
}

/// `text` in lower case, with each abbreviation in it spelt out, and each name abbreviated.
fn searched_text(text: &str) -> String {
    static NAMES: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
        terms().map(|term| (term.word.to_lowercase(), term.name.to_lowercase())).collect()
    });
    let text = text.to_lowercase();
    let words: Vec<_> = text.split(|letter: char| !letter.is_alphanumeric()).collect();
    let used = NAMES.iter().filter(|(word, name)| words.contains(&&**word) || text.contains(name));
    used.fold(text.clone(), |all, (word, name)| format!("{all} {word} {name}"))
}
