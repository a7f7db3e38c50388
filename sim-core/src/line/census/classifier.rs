//! A logistic regression on the words of a briefing, to see how much it gives away.

use std::collections::{BTreeMap, BTreeSet};

use super::{lots, percent};
use crate::line::Flight;
use crate::line::generator::Lot;
use crate::line::threats::{FlightEnd, Kind};

const BRIEFINGS: u64 = 6000;
const PASSES: usize = 4;
const RATE: f64 = 0.01;
/// Rarer words are names, which only add noise.
const MIN_SHARE: f64 = 0.02;

/// Each word, and each pair of words. Those of a line about an airport also carry that line's place.
pub(super) fn words(briefing: &str) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for (place, line) in briefing.lines().enumerate() {
        let words: Vec<&str> = line
            .split(|letter: char| !letter.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect();
        let place = if line.starts_with("- X") { place.to_string() } else { String::new() };
        found.extend(words.iter().map(|word| format!("{place} {word}")));
        found.extend(words.windows(2).map(|pair| format!("{place} {} {}", pair[0], pair[1])));
    }
    found
}

/// Trains on the first half. The gain is in points of accuracy on the second, over always giving the commoner answer.
pub(super) fn gain(examples: &[(BTreeSet<String>, bool)]) -> f64 {
    let (words, labels): (Vec<_>, Vec<_>) = examples.iter().cloned().unzip();
    gain_on(&numbered(&words), &labels)
}

/// The largest gain over these questions: whether the flight must divert, whether anything fails, and each kind of failure.
pub(super) fn best_gain_at(level: u32) -> f64 {
    let (briefings, choices): (Vec<_>, Vec<_>) = lots(level, BRIEFINGS).map(first_draw).unzip();
    let features = numbered(&briefings);
    let gain = |is_asked: &dyn Fn(&Kind) -> bool| {
        let labels: Vec<bool> =
            choices.iter().map(|kinds| kinds.iter().any(|kind| is_asked(kind))).collect();
        gain_on(&features, &labels)
    };
    let (diversion, any) =
        (gain(&|kind| kind.ending != FlightEnd::Unchanged), gain(&|kind| kind.is_a_failure));
    let failures = Kind::all().filter(|kind| kind.is_a_failure);
    let each = failures
        .map(|failure| gain(&|kind| kind.name == failure.name))
        .fold(f64::NEG_INFINITY, f64::max);
    println!(
        "At level {level}, its gain is {diversion:+.1} on a diversion, {any:+.1} on any failure, and at most {each:+.1} on one kind."
    );
    diversion.max(any).max(each)
}

/// The words of the briefing in a lot's first draw, and its kinds of threat.
fn first_draw(lot: Lot) -> (BTreeSet<String>, Vec<&'static Kind>) {
    let choice = lot.choice(0);
    let flight: Flight =
        serde_json::from_value(lot.write(&choice, 0)["line_check"]["flight"].take()).unwrap();
    (words(&crate::line::briefing(&flight, choice.start)), choice.kinds)
}

fn numbered(briefings: &[BTreeSet<String>]) -> Vec<Vec<usize>> {
    let mut counts: BTreeMap<&String, usize> = BTreeMap::new();
    briefings.iter().flatten().for_each(|word| *counts.entry(word).or_default() += 1);
    let telling = MIN_SHARE * briefings.len() as f64..(1.0 - MIN_SHARE) * briefings.len() as f64;
    let common = counts.into_iter().filter(|(_, count)| telling.contains(&(*count as f64)));
    let numbers: BTreeMap<&String, usize> = common.map(|(word, _)| word).zip(1..).collect();
    // Number 0 is the constant term.
    briefings
        .iter()
        .map(|words| {
            words.iter().filter_map(|word| numbers.get(word).copied()).chain([0]).collect()
        })
        .collect()
}

#[expect(clippy::disallowed_methods, reason = "nothing replays the classifier")]
fn gain_on(features: &[Vec<usize>], labels: &[bool]) -> f64 {
    let half = labels.len() / 2;
    let mut weights = vec![0.0; features.iter().flatten().max().unwrap() + 1];
    let log_odds =
        |weights: &[f64], words: &[usize]| words.iter().map(|word| weights[*word]).sum::<f64>();
    for pass in 0..PASSES {
        for (words, label) in features.iter().zip(labels).take(half) {
            let error = f64::from(*label) - 1.0 / (1.0 + (-log_odds(&weights, words)).exp());
            words
                .iter()
                .for_each(|word| weights[*word] += RATE * error / f64::from(1_u32 << (2 * pass)));
        }
    }
    let tested = || features.iter().zip(labels).skip(half);
    let right =
        tested().filter(|(words, label)| (log_odds(&weights, words) > 0.0) == **label).count();
    let (yes, count) = (tested().filter(|(_, label)| **label).count(), labels.len() - half);
    percent(right, count) - percent(yes.max(count - yes), count)
}

/// A classifier that could learn nothing would prove nothing.
#[test]
#[ignore = "it is part of the census"]
fn it_finds_a_threat_that_the_briefing_does_state() {
    let example = |lot| {
        let (words, kinds) = first_draw(lot);
        (words, kinds.iter().any(|kind| kind.name == "no_autobrake"))
    };
    let gain = gain(&lots(20, BRIEFINGS).map(example).collect::<Vec<_>>());
    println!("As a control, its gain on a defect that the technical log states is {gain:+.1}.");
    assert!(gain > 15.0);
}
