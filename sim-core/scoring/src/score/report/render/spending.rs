//! Tokens and cost, as a table for people and as rows for CSV.

use super::data::with_conditions;
use super::models::unless_zero;
use super::table::{Row, Table, row, unverified};
use crate::score::{Report, Spending, dollars};

pub(super) fn table(report: &Report) -> Table<'_> {
    let mut notes =
        vec!["Cached tokens are part of the input, and reasoning of the output. Excluded runs and repeats count, since they were paid for.".to_owned()];
    if report.spending.iter().any(|entry| entry.priced_runs < entry.runs) {
        notes.push("Only a run that was flown with `prices` in the models file has a cost.".into());
    }
    Table::new("Tokens and cost", report.spending.iter().map(people_row)).with_notes(notes)
}

fn people_row(entry: &Spending) -> Row<'_> {
    let if_any = |count: u64| (count > 0).then_some(count);
    let mut row = row![
        "model" => &entry.label,
        "on" => if entry.is_line_check { "line checks" } else { "drills" },
        "runs" => entry.runs,
        "input" => entry.tokens.input_tokens,
        "cached" => if_any(entry.tokens.cached_tokens),
        "cache writes" => if_any(entry.tokens.cache_write_tokens),
        "output" => entry.tokens.output_tokens,
        "reasoning" => if_any(entry.tokens.reasoning_tokens),
        "cost" => entry.cost_usd.map(dollars),
        "per run" => entry.cost_per_run_usd.map(dollars),
        "per pass" => entry.cost_per_pass_usd.map(dollars),
        "runs without prices" => entry.cost_usd.and(unless_zero(entry.runs.saturating_sub(entry.priced_runs))),
        "runs without counts" => unless_zero(entry.runs_without_tokens),
    ];
    row.insert(2, unverified(entry.unverified));
    row
}

pub(super) fn data_row(entry: &Spending) -> Row<'_> {
    let row = row![
        "model" => &entry.model,
        "over" => if entry.is_line_check { "line_checks" } else { "drills" },
        "runs" => entry.runs,
        "input_tokens" => entry.tokens.input_tokens,
        "output_tokens" => entry.tokens.output_tokens,
        "cached_tokens" => entry.tokens.cached_tokens,
        "cache_write_tokens" => entry.tokens.cache_write_tokens,
        "reasoning_tokens" => entry.tokens.reasoning_tokens,
        "cost_usd" => entry.cost_usd,
        "cost_per_run_usd" => entry.cost_per_run_usd,
        "cost_per_pass_usd" => entry.cost_per_pass_usd,
        "priced_runs" => entry.priced_runs,
        "runs_without_tokens" => entry.runs_without_tokens,
        "unverified" => entry.unverified,
    ];
    with_conditions(row, &entry.conditions)
}
