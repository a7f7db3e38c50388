//! A comparison as tables.

use super::data::{error_row, estimate_cells};
use super::summary::files;
use super::table::{Row, Table, row};
use super::{line, line_data};
use crate::score::{Comparison, Estimate, PairedDifference, Side};

pub(super) fn tables(comparison: &Comparison) -> Vec<Table<'_>> {
    let mut tables: Vec<_> =
        comparison.comparisons.iter().flat_map(|pair| [scenarios(pair), totals(pair)]).collect();
    tables.extend(comparison.line_checks.iter().flat_map(line::comparison));
    tables.push(files("Unreadable files", &comparison.errors));
    tables
}

pub(super) fn data_tables(comparison: &Comparison) -> Vec<Table<'_>> {
    let pairs = || comparison.comparisons.iter();
    let mut tables = vec![
        Table::new("difference", pairs().map(difference_row)),
        Table::new("scenario", pairs().flat_map(scenario_rows)),
    ];
    tables.extend(line_data::comparison_tables(&comparison.line_checks));
    tables.push(Table::new("error", comparison.errors.iter().map(error_row)));
    tables
}

/// `None` without an interval.
pub(super) fn verdict(difference: Estimate) -> Option<&'static str> {
    Some(match difference.interval? {
        interval if interval.low > 0.0 => "A is ahead",
        interval if interval.high < 0.0 => "B is ahead",
        _ => "no clear difference",
    })
}

/// A side's model, with the conditions in which it differs from the other side.
fn name(side: &Side, other: &Side) -> String {
    side.conditions.label(&side.model, &[&other.conditions])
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
    Table::new(format!("A is {}, B is {}", name(&pair.a, &pair.b), name(&pair.b, &pair.a)), rows)
}

fn totals(pair: &PairedDifference) -> Table<'_> {
    let PairedDifference { a, b, scenarios, families, score, pass_rate, .. } = pair;
    let measures =
        [("score", a.score, b.score, score), ("pass rate", a.pass_rate, b.pass_rate, pass_rate)];
    let rows = measures.map(|(measure, a, b, difference)| {
        let verdict = verdict(*difference).unwrap_or("no interval below two families");
        row![
            "measure" => measure,
            "A" => a,
            "B" => b,
            "A - B" => difference.mean,
            "95% interval" => difference.interval,
            "verdict" => verdict,
        ]
    });
    let sides = [("A", a), ("B", b)].map(|(letter, Side { runs, excluded, unshared_scenarios, no_attempts, .. })| {
        let launches = if *no_attempts > 0 { format!(", no attempt: {no_attempts}") } else { String::new() };
        format!("{letter}: runs: {runs}, excluded: {excluded}{launches}, scenarios left out as unshared: {unshared_scenarios}.")
    });
    Table::new("Paired difference", rows)
        .with_notes([format!("Shared scenarios: {scenarios}, in families: {families}.")])
        .with_notes(sides)
        .with_notes(a.note.iter().chain(&b.note).cloned())
}

fn names(pair: &PairedDifference) -> Row<'_> {
    row!["a" => name(&pair.a, &pair.b), "b" => name(&pair.b, &pair.a)]
}

fn difference_row(pair: &PairedDifference) -> Row<'_> {
    let mut row = names(pair);
    row.extend(row![
        "scenarios" => pair.scenarios,
        "families" => pair.families,
        "score_a" => pair.a.score,
        "score_b" => pair.b.score,
        "pass_rate_a" => pair.a.pass_rate,
        "pass_rate_b" => pair.b.pass_rate,
        "excluded_a" => pair.a.excluded,
        "excluded_b" => pair.b.excluded,
        "no_attempts_a" => pair.a.no_attempts,
        "no_attempts_b" => pair.b.no_attempts,
        "note_a" => pair.a.note.as_ref(),
        "note_b" => pair.b.note.as_ref(),
    ]);
    row.extend(estimate_cells(["score_difference", "score_low", "score_high"], Some(pair.score)));
    row.extend(estimate_cells(
        ["pass_rate_difference", "pass_rate_low", "pass_rate_high"],
        Some(pair.pass_rate),
    ));
    row
}

fn scenario_rows(pair: &PairedDifference) -> impl Iterator<Item = Row<'_>> {
    pair.by_scenario.iter().map(|scenario| {
        let mut row = names(pair);
        row.extend(row![
            "scenario" => &scenario.scenario,
            "scenario_edited" => scenario.scenario_edited,
            "score_a" => scenario.score_a,
            "score_b" => scenario.score_b,
            "pass_rate_a" => scenario.pass_rate_a,
            "pass_rate_b" => scenario.pass_rate_b,
            "score_difference" => scenario.score_a - scenario.score_b,
            "pass_rate_difference" => scenario.pass_rate_a - scenario.pass_rate_b,
        ]);
        row
    })
}
