//! A comparison as rows of plain values, for CSV.

use super::data::{error_row, estimate_cells, unverified_row};
use super::table::{Row, Table, row};
use super::{comparison, line_data};
use crate::score::{Comparison, Conclusion, PairedDifference};

pub(super) fn tables(comparison: &Comparison) -> Vec<Table<'_>> {
    let pairs = || comparison.comparisons.iter();
    let mut tables = vec![
        Table::new("difference", pairs().map(difference_row)),
        Table::new("scenario", pairs().flat_map(scenario_rows)),
    ];
    tables.extend(line_data::comparison_tables(&comparison.line_checks));
    let line_checks = comparison.line_checks_by_model.iter();
    tables.extend([
        Table::new("by_model", comparison.by_model.iter().map(difference_row)),
        Table::new("line_by_model", line_checks.map(line_data::difference_row)),
        Table::new("error", comparison.errors.iter().map(error_row)),
        Table::new("unverified", comparison.unverified.iter().map(unverified_row)),
    ]);
    tables
}

pub(super) fn conclusion_cells(conclusion: Option<&Conclusion>, unverified: [usize; 2]) -> Row<'_> {
    row![
        "score_lead" => conclusion.map(|it| it.score.name()),
        "pass_rate_lead" => conclusion.map(|it| it.pass_rate.name()),
        "conclusion" => conclusion.map(|it| &it.sentence),
        "unverified_a" => unverified[0],
        "unverified_b" => unverified[1],
    ]
}

fn names(pair: &PairedDifference) -> Row<'_> {
    let [a, b] = comparison::names(pair.entries());
    row!["a" => a, "b" => b]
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
    row.extend(conclusion_cells(Some(&pair.conclusion), [pair.a.unverified, pair.b.unverified]));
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
