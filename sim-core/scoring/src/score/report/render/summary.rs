//! A report as tables for people.

use std::collections::BTreeSet;

use super::table::{Row, Table, row, unverified};
use super::{breakdowns, cards, line, models, spending};
use crate::score::run::SHORT_HASH_CHARS;
use crate::score::{Aggregate, Conditions, PlanMiss, Report};
use crate::trajectory::FileError;

const MAX_PLANNED_RUNS_LISTED: usize = 50;
/// The values of k shown to people; JSON has them all.
pub(super) const SHOWN_K: [(usize, &str); 6] =
    [(2, "pass^2"), (3, "pass^3"), (4, "pass^4"), (5, "pass^5"), (8, "pass^8"), (10, "pass^10")];

/// The ranking and the problems come last, so that they stay on screen in a terminal.
pub(super) fn tables(report: &Report) -> Vec<Table<'_>> {
    let mut tables = cards::tables(&report.scorecards);
    tables.push(scenarios(report));
    tables.extend(breakdowns::by_label(report));
    tables.extend(breakdowns::twins(report));
    tables.extend(breakdowns::findings(report));
    tables.push(conditions(report));
    tables.push(spending::table(report));
    tables.extend(models::tables(report));
    tables.extend(line::tables(report));
    tables.extend(report.verification.iter().flat_map(cards::verification));
    tables.extend(problems(report));
    tables
}

pub(super) fn scenarios(report: &Report) -> Table<'_> {
    Table::new("Scenarios", report.aggregates.iter().map(|a| aggregate_row(a, report)))
}

/// The runs and files that are missing from the figures, or are in them with a doubt.
pub(super) fn problems(report: &Report) -> Vec<Table<'_>> {
    let mut tables = Vec::from(cards::flagged(&report.scorecards));
    if let Some(batch) = &report.batch {
        tables.push(planned("Planned runs that are missing", &batch.missing));
        tables.push(planned("Planned runs that were repeated", &batch.repeated));
    }
    tables.push(Table::new("Warnings", report.warnings.iter().map(|text| row!["warning" => text])));
    tables.push(files("Skipped files", &report.skipped));
    tables.push(files("Unreadable files", &report.errors));
    tables
}

pub(super) fn files<'a>(title: &'a str, errors: &'a [FileError]) -> Table<'a> {
    let line = |error: &FileError| error.line.map(|line| format!("line {line}"));
    Table::new(
        title,
        errors.iter().map(|e| row!["file" => &e.file, "where" => line(e), "message" => &e.message]),
    )
}

fn aggregate_row<'a>(aggregate: &'a Aggregate, report: &Report) -> Row<'a> {
    // Aggregates are sorted by scenario, so the first and last of an id tell whether it has variants.
    let all = &report.aggregates;
    let first = all.partition_point(|other| other.scenario < aggregate.scenario);
    let last = all.partition_point(|other| other.scenario <= aggregate.scenario).saturating_sub(1);
    let mut scenario = aggregate.scenario.clone();
    if all.get(first).map(|a| &a.scenario_hash) != all.get(last).map(|a| &a.scenario_hash) {
        scenario.extend("#".chars().chain(aggregate.scenario_hash.chars().take(SHORT_HASH_CHARS)));
    }
    if aggregate.scenario_edited {
        scenario += " (edited)";
    }
    let mut row = row![
        "scenario" => scenario,
        "model" => &aggregate.label,
        "runs" => aggregate.runs,
        "excluded" => aggregate.excluded,
        "no attempt" => models::unless_zero(aggregate.no_attempts),
        "mean" => aggregate.mean,
        "sd" => aggregate.sd,
        "pass rate" => aggregate.pass_rate,
        "95% interval" => aggregate.pass_rate_interval,
    ];
    row.insert(2, unverified(aggregate.unverified));
    row.extend(SHOWN_K.map(|(k, column)| (column, aggregate.pass_k.get(k - 1).copied().into())));
    row
}

pub(super) fn conditions(report: &Report) -> Table<'_> {
    let drills = report.models.iter().map(|entry| (&entry.model, &entry.conditions));
    let line_checks = report.line_checks.iter().map(|entry| (&entry.model, &entry.conditions));
    let mut seen = BTreeSet::new();
    let distinct = drills.chain(line_checks).filter(|entry| seen.insert(*entry));
    Table::new("Conditions", distinct.map(conditions_row))
}

fn conditions_row<'a>((model, conditions): (&'a String, &'a Conditions)) -> Row<'a> {
    let mut row = row!["model" => model];
    row.extend(conditions.named().map(|(name, value)| (name, value.into())));
    row.extend(row!["think rate" => conditions.think_rate.map(u64::from)]);
    row
}

fn planned<'a>(title: &'a str, misses: &'a [PlanMiss]) -> Table<'a> {
    Table::first(title, MAX_PLANNED_RUNS_LISTED, misses.iter().map(planned_row), misses.len())
}

pub(super) fn planned_row(miss: &PlanMiss) -> Row<'_> {
    row![
        "scenario" => &miss.run.scenario,
        "model" => &miss.run.model,
        "seed" => miss.run.seed,
        "runs" => miss.scored,
        "excluded" => miss.excluded,
    ]
}
