//! A comparison as tables for people.

use std::collections::BTreeSet;

use super::models::unless_zero;
use super::summary::files;
use super::table::{Row, Table, row, unverified};
use super::{cards, line};
use crate::score::report::matching::Entry;
use crate::score::{Comparison, Conclusion, LineDifference, PairedDifference, Side};

const DIFFERENCES: &str = "Differences are A minus B, with 95% intervals.";

/// One row a model. A single pair has room for each of its scenarios.
pub(super) fn tables(comparison: &Comparison) -> Vec<Table<'_>> {
    let Comparison { comparisons, line_checks, by_model, line_checks_by_model, .. } = comparison;
    let mut tables = Vec::new();
    match &comparisons[..] {
        [pair] => tables.extend([scenarios(pair), totals(pair)]),
        all => {
            let sides = by_model.iter().flat_map(|pair| [&pair.a, &pair.b]);
            let advantages: BTreeSet<_> = sides.filter_map(|side| side.note.clone()).collect();
            tables.push(
                Table::new(
                    "Paired difference by model",
                    by_model.iter().map(|pair| model_row(pair, by_model)),
                )
                .with_notes(notes(all, by_model, PairedDifference::entries))
                .with_notes(advantages),
            );
        }
    }
    match &line_checks[..] {
        [pair] => tables.extend(line::comparison(pair)),
        all => tables.push(
            Table::new(
                "Line checks by model",
                line_checks_by_model.iter().map(|pair| line_row(pair, line_checks_by_model)),
            )
            .with_notes(notes(all, line_checks_by_model, LineDifference::entries)),
        ),
    }
    tables.extend(problems(comparison));
    tables
}

pub(super) fn all_pairs(comparison: &Comparison) -> Vec<Table<'_>> {
    let mut tables: Vec<_> =
        comparison.comparisons.iter().flat_map(|pair| [scenarios(pair), totals(pair)]).collect();
    tables.extend(comparison.line_checks.iter().flat_map(line::comparison));
    tables.extend(problems(comparison));
    tables
}

fn problems(comparison: &Comparison) -> [Table<'_>; 2] {
    [
        cards::failed_verification(&comparison.unverified),
        files("Unreadable files", &comparison.errors),
    ]
}

/// The names of the two sides, each with the conditions in which it differs from the other.
pub(super) fn names([a, b]: [Entry; 2]) -> [String; 2] {
    [(a, b), (b, a)].map(|((model, conditions), (_, other))| conditions.label(model, &[other]))
}

/// What a row is called. `shown` are all the rows, so that one model's several rows can be told apart.
pub(super) fn row_name([a, b]: [Entry; 2], shown: &[[Entry; 2]]) -> String {
    let label = |side: usize, (model, conditions): Entry| {
        let own = shown.iter().map(|pair| pair[side]).filter(|other| other.0 == model);
        conditions.label(model, &Vec::from_iter(own.map(|other| other.1)))
    };
    let (a, b) = (label(0, a), label(1, b));
    if a == b { a } else { format!("{a} against {b}") }
}

/// What sets A apart from B, if that is the same in every row.
pub(super) fn contrast(shown: &[[Entry; 2]]) -> Option<String> {
    let settings = |[a, b]: &[Entry; 2]| {
        let labels = names([("", a.1), ("", b.1)]);
        labels.map(|label| match label.strip_prefix(" (").and_then(|it| it.strip_suffix(')')) {
            Some(settings) => settings.to_owned(),
            None => "the default".to_owned(),
        })
    };
    let all: BTreeSet<_> = shown.iter().map(settings).collect();
    let [a, b] = all.first().filter(|[a, b]| all.len() == 1 && a != b)?;
    Some(format!("A has {a}, and B has {b}."))
}

fn notes<T>(all: &[T], shown: &[T], entries: fn(&T) -> [Entry; 2]) -> Vec<String> {
    let shown: Vec<_> = shown.iter().map(entries).collect();
    let mut notes = Vec::from_iter(contrast(&shown));
    notes.push(DIFFERENCES.into());
    for (side, letter) in ["A", "B"].into_iter().enumerate() {
        let models = all.iter().map(|pair| entries(pair)[side].0);
        let alone: BTreeSet<_> =
            models.filter(|model| shown.iter().all(|pair| pair[side].0 != *model)).collect();
        if !alone.is_empty() {
            notes.push(format!("Only in {letter}: {}.", Vec::from_iter(alone).join(", ")));
        }
    }
    notes.push("--all-pairs sets each model against every other, in detail.".into());
    notes
}

fn first_cells<'a, T>(pair: &T, shown: &[T], entries: fn(&T) -> [Entry; 2]) -> Row<'a> {
    let (own, shown) = (entries(pair), Vec::from_iter(shown.iter().map(entries)));
    let differing = contrast(&[own]).filter(|_| contrast(&shown).is_none());
    row!["model" => row_name(own, &shown), "conditions" => differing]
}

fn model_row<'a>(pair: &'a PairedDifference, shown: &[PairedDifference]) -> Row<'a> {
    let PairedDifference { a, b, conclusion, .. } = pair;
    let mut row = first_cells(pair, shown, PairedDifference::entries);
    row.push(unverified(a.unverified + b.unverified));
    row.extend(row![
        "score A" => a.score,
        "score B" => b.score,
        "score A - B" => &conclusion.score_figures,
        "pass rate A" => a.pass_rate,
        "pass rate B" => b.pass_rate,
        "pass rate A - B" => &conclusion.pass_rate_figures,
        "scenarios" => pair.scenarios,
        "unshared" => unless_zero(a.unshared_scenarios + b.unshared_scenarios),
        "excluded" => unless_zero(a.excluded + b.excluded),
        "no attempt" => unless_zero(a.no_attempts + b.no_attempts),
        "edited" => unless_zero(pair.by_scenario.iter().filter(|it| it.scenario_edited).count()),
        "verdict" => &conclusion.sentence,
    ]);
    row
}

fn line_row<'a>(pair: &'a LineDifference, shown: &[LineDifference]) -> Row<'a> {
    let LineDifference { a, b, conclusion, .. } = pair;
    let conclusion = conclusion.as_ref();
    let mut row = first_cells(pair, shown, LineDifference::entries);
    row.push(unverified(a.unverified + b.unverified));
    row.extend(row![
        "split" => a.split.name(),
        "rating A" => a.rating.map(|rating| rating.to_string()),
        "rating B" => b.rating.map(|rating| rating.to_string()),
        "score A - B" => conclusion.map(|it| &it.score_figures),
        "pass rate A - B" => conclusion.map(|it| &it.pass_rate_figures),
        "flights" => pair.flights,
        "excluded" => unless_zero(a.excluded + b.excluded),
        "no attempt" => unless_zero(a.no_attempts + b.no_attempts),
        "verdict" => conclusion.map_or("The two flew no flight in common.", |it| &it.sentence),
    ]);
    row
}

pub(super) fn measure_rows(conclusion: &Conclusion) -> [Row<'_>; 2] {
    [
        ("score", &conclusion.score_figures, conclusion.score),
        ("pass rate", &conclusion.pass_rate_figures, conclusion.pass_rate),
    ]
    .map(|(measure, figures, lead)| {
        row!["measure" => measure, "A - B (95% interval)" => figures, "verdict" => lead.in_words()]
    })
}

fn scenarios(pair: &PairedDifference) -> Table<'_> {
    let rows = pair.by_scenario.iter().map(|scenario| {
        row![
            "scenario" => &scenario.scenario,
            "score A" => scenario.score_a,
            "score B" => scenario.score_b,
            "A - B" => scenario.score_a - scenario.score_b,
            "pass rate A" => scenario.pass_rate_a,
            "pass rate B" => scenario.pass_rate_b,
            "flags" => scenario.scenario_edited.then_some("edited"),
        ]
    });
    let [a, b] = names(pair.entries());
    Table::new(format!("A is {a}, B is {b}"), rows)
}

fn totals(pair: &PairedDifference) -> Table<'_> {
    let PairedDifference { a, b, scenarios, families, conclusion, .. } = pair;
    let means = [(a.score, b.score), (a.pass_rate, b.pass_rate)];
    let rows = measure_rows(conclusion).into_iter().zip(means).map(|(mut row, (of_a, of_b))| {
        row.splice(1..1, row!["A" => of_a, "B" => of_b]);
        row.push(unverified(a.unverified + b.unverified));
        row
    });
    let sides = [("A", a), ("B", b)].map(|(letter, Side { runs, excluded, unshared_scenarios, no_attempts, .. })| {
        let launches = if *no_attempts > 0 { format!(", no attempt: {no_attempts}") } else { String::new() };
        format!("{letter}: runs: {runs}, excluded: {excluded}{launches}, scenarios left out as unshared: {unshared_scenarios}.")
    });
    Table::new("Paired difference", rows)
        .with_notes([conclusion.sentence.clone()])
        .with_notes([format!("Shared scenarios: {scenarios}, in families: {families}.")])
        .with_notes(sides)
        .with_notes(a.note.iter().chain(&b.note).cloned())
}
