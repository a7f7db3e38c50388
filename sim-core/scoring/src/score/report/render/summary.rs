//! A report as tables for people.

use super::cards;
use super::table::{Row, Table, row};
use crate::score::run::SHORT_HASH_CHARS;
use crate::score::{Aggregate, Breakdown, Finding, ModelSummary, PlanMiss, Report};
use crate::trajectory::FileError;

const MAX_FINDINGS: usize = 10;
const MAX_PLANNED_RUNS_LISTED: usize = 50;
/// The values of k shown to people; JSON has them all.
const SHOWN_K: [(usize, &str); 6] =
    [(2, "pass^2"), (3, "pass^3"), (4, "pass^4"), (5, "pass^5"), (8, "pass^8"), (10, "pass^10")];

/// The ranking and the problems come last, so that they stay on screen in a terminal.
pub(super) fn tables(report: &Report) -> Vec<Table<'_>> {
    let mut tables = cards::tables(&report.scorecards);
    tables
        .push(Table::new("Scenarios", report.aggregates.iter().map(|a| aggregate_row(a, report))));
    tables.push(breakdown("By system", "system", report, |model| &model.by_system));
    tables.push(breakdown("By difficulty", "difficulty", report, |model| &model.by_difficulty));
    if report.scorecards.len() > 1 {
        tables.push(findings("Most often missed steps", &report.missed_steps));
        tables.push(findings("Most frequent forbidden actions", &report.forbidden_actions));
    }
    tables.push(Table::new("Conditions", report.models.iter().map(conditions_row)));
    tables.push(
        Table::new("Models", report.models.iter().map(|m| model_row(m, report)))
            .with_notes(notes(report)),
    );
    tables.extend(cards::flagged(&report.scorecards));
    if let Some(batch) = &report.batch {
        tables.push(planned("Planned runs that are missing", &batch.missing));
        tables.push(planned("Planned runs that were repeated", &batch.repeated));
    }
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
        "mean" => aggregate.mean,
        "sd" => aggregate.sd,
        "pass rate" => aggregate.pass_rate,
        "95% interval" => aggregate.pass_rate_interval,
    ];
    row.extend(SHOWN_K.map(|(k, column)| (column, aggregate.pass_k.get(k - 1).copied().into())));
    row
}

fn model_row<'a>(model: &'a ModelSummary, report: &Report) -> Row<'a> {
    let all_shared = report.models.iter().all(|m| m.overall.scenarios == m.shared.scenarios);
    let mut row = row![
        "rank" => model.rank,
        "model" => &model.label,
        "shared score" => model.shared.score.filter(|_| !all_shared),
        "score" => model.overall.score,
        "pass rate" => model.overall.pass_rate,
    ];
    // A mean over fewer scenarios than its neighbours' would mislead.
    let on_all =
        |k: usize| model.pass_k.get(k - 1).filter(|p| p.scenarios == model.overall.scenarios);
    row.extend(SHOWN_K.map(|(k, column)| (column, on_all(k).map(|p| p.estimate.mean).into())));
    row.extend(row![
        "diagnosis" => model.overall.diagnosis_rate.map(|rate| rate.mean),
        "scenarios" => model.overall.scenarios,
        "runs" => model.overall.runs,
        "excluded" => model.overall.excluded,
        "flags" => flags(model),
    ]);
    row
}

fn flags(model: &ModelSummary) -> String {
    let counts = [
        ("scenarios missing", model.missing_scenarios.len()),
        ("planned runs missing", model.missing_runs),
        ("repeats", model.repeats),
        ("edited scenarios", model.edited_scenarios),
    ];
    let raised = counts.iter().filter(|(_, count)| *count > 0);
    raised.map(|(what, count)| format!("{what}: {count}")).collect::<Vec<_>>().join(", ")
}

fn notes(report: &Report) -> Vec<String> {
    let mut notes = vec![
        "Means over scenarios, with 95% intervals clustered by family (none below two families)."
            .to_owned(),
    ];
    match report.shared_scenarios {
        _ if report.models.len() < 2 => {}
        0 => notes.push("The models share no scenario, so they are not ranked.".into()),
        shared => notes.push(format!("Ranked by score on the scenarios that all share: {shared}.")),
    }
    if let Some(batch) = &report.batch {
        let (planned, missing, repeated) =
            (batch.planned, batch.missing.len(), batch.repeated.len());
        notes.push(format!("Planned runs: {planned}, missing: {missing}, repeated: {repeated}."));
    }
    notes
}

fn conditions_row(model: &ModelSummary) -> Row<'_> {
    let mut row = row!["model" => &model.model];
    row.extend(model.conditions.named().map(|(name, value)| (name, value.into())));
    row
}

fn breakdown<'a>(
    title: &'a str,
    column: &'static str,
    report: &'a Report,
    groups: fn(&ModelSummary) -> &Vec<Breakdown>,
) -> Table<'a> {
    let divided = report.models.iter().filter(|model| groups(model).len() > 1);
    let rows = divided.flat_map(|model| {
        groups(model).iter().map(move |Breakdown { name, summary, .. }| {
            row![
                "model" => &model.label,
                column => name,
                "score" => summary.score,
                "pass rate" => summary.pass_rate,
                "scenarios" => summary.scenarios,
                "runs" => summary.runs,
                "excluded" => summary.excluded,
            ]
        })
    });
    Table::new(title, rows)
}

fn findings<'a>(title: &'a str, findings: &'a [Finding]) -> Table<'a> {
    let rows = findings.iter().map(|finding| {
        row![
            "times" => finding.count,
            "of runs" => finding.runs,
            "scenario" => &finding.scenario,
            "step" => finding.severity.is_none().then_some(finding.number),
            "severity" => finding.severity.map(|severity| severity.name()),
            "action" => &finding.action,
        ]
    });
    Table::first(title, MAX_FINDINGS, rows, findings.len())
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
