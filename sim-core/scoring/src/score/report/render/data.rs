//! A report as rows of plain values, for CSV.

use super::cards::{trusted, vector_cells};
use super::summary::planned_row;
use super::table::{Row, Table, row};
use super::{breakdowns, line_data, spending};
use crate::score::{
    Aggregate, Conditions, Estimate, Finding, ModelSummary, PassK, Report, ScoreCard, Summary,
    UnverifiedRun,
};
use crate::trajectory::FileError;

pub(super) fn tables(report: &Report) -> Vec<Table<'_>> {
    let mut tables = vec![
        Table::new("run", report.scorecards.iter().map(run_row)),
        Table::new("aggregate", report.aggregates.iter().map(aggregate_row)),
        Table::new("model", report.models.iter().flat_map(model_rows)),
        Table::new("missed_step", report.missed_steps.iter().map(finding_row)),
        Table::new("forbidden_action", report.forbidden_actions.iter().map(finding_row)),
    ];
    if let Some(batch) = &report.batch {
        tables.push(Table::new("missing", batch.missing.iter().map(planned_row)));
        tables.push(Table::new("repeated", batch.repeated.iter().map(planned_row)));
    }
    tables.push(Table::new("end_reason", report.models.iter().flat_map(end_reason_rows)));
    tables.extend(line_data::tables(report));
    tables.push(Table::new("twin_pair", report.models.iter().flat_map(twin_rows)));
    let by_model = |title, findings: fn(&ModelSummary) -> &Vec<Finding>| {
        let rows = report.models.iter().flat_map(|model| {
            findings(model).iter().map(|finding| over_all_runs(model, finding_row(finding)))
        });
        Table::new(title, rows)
    };
    tables.push(by_model("model_missed_step", |model| &model.missed_steps));
    tables.push(by_model("model_forbidden_action", |model| &model.forbidden_actions));
    tables.push(Table::new("spending", report.spending.iter().map(spending::data_row)));
    tables.push(Table::new("unverified", report.unverified().iter().map(unverified_row)));
    tables.push(Table::new("warning", report.warnings.iter().map(|text| row!["message" => text])));
    tables.push(Table::new("skipped", report.skipped.iter().map(error_row)));
    tables.push(Table::new("error", report.errors.iter().map(error_row)));
    tables
}

pub(super) fn error_row(error: &FileError) -> Row<'_> {
    row!["file" => &error.file, "line" => error.line, "message" => &error.message]
}

pub(super) fn unverified_row(run: &UnverifiedRun) -> Row<'_> {
    row![
        "file" => &run.file,
        "line" => run.line,
        "scenario" => &run.scenario,
        "model" => &run.model,
        "verdict" => &run.verdict,
        "verdict_detail" => run.detail.as_ref(),
    ]
}

fn of_model<'a>(model: &'a ModelSummary, mut row: Row<'a>) -> Row<'a> {
    row.extend(row!["model" => &model.model]);
    with_conditions(row, &model.conditions)
}

/// A row that rests on all of a model's drills says how many of them failed verification.
fn over_all_runs<'a>(model: &'a ModelSummary, mut row: Row<'a>) -> Row<'a> {
    row.extend(row!["unverified" => model.overall.unverified]);
    of_model(model, row)
}

fn twin_rows(model: &ModelSummary) -> impl Iterator<Item = Row<'_>> {
    model.twins.iter().flat_map(|twins| &twins.pairs).map(|pair| {
        let cells = row![
            "scenario" => &pair.first,
            "twin" => &pair.second,
            "family" => &pair.family,
            "seeds" => pair.seeds,
            "passed_both" => pair.both,
            "passed_first_only" => pair.first_only,
            "passed_second_only" => pair.second_only,
            "passed_neither" => pair.neither,
            "unverified" => pair.unverified,
        ];
        of_model(model, cells)
    })
}

/// An estimate under the three names given: its mean, and the two ends of its interval.
pub(super) fn estimate_cells<'a>(
    [mean, low, high]: [&'static str; 3],
    estimate: Option<Estimate>,
) -> Row<'a> {
    let interval = estimate.and_then(|estimate| estimate.interval);
    row![mean => estimate.map(|e| e.mean), low => interval.map(|i| i.low), high => interval.map(|i| i.high)]
}

pub(super) fn with_conditions<'a>(mut row: Row<'a>, conditions: &'a Conditions) -> Row<'a> {
    row.extend(
        conditions.named().map(|(name, value)| (name, (value != "-").then_some(value).into())),
    );
    row.extend(row!["think_rate" => conditions.think_rate.map(u64::from)]);
    row
}

fn run_row(card: &ScoreCard) -> Row<'_> {
    let mut row = row![
        "file" => &card.file,
        "run_id" => &card.run_id,
        "scenario" => &card.scenario,
        "model" => &card.model,
        "status" => card.status.name(),
        "reason" => &card.reason,
        "score" => trusted(card).and_then(|card| card.score),
        "passed" => trusted(card).and_then(|card| card.passed),
    ];
    row.extend(vector_cells(card));
    row.extend(row![
        "slips" => card.vector.map(|_| card.slip_count()),
        "counted" => card.counted.name(),
        "seed" => card.seed,
        "line" => card.line,
        "tool_calls" => card.spent.tool_calls,
        "tool_errors" => card.spent.tool_errors,
        "sim_time_s" => card.spent.sim_time_s,
        "input_tokens" => card.spent.tokens.map(|tokens| tokens.input_tokens),
        "output_tokens" => card.spent.tokens.map(|tokens| tokens.output_tokens),
        "system" => card.system.name(),
        "family" => &card.family,
        "difficulty" => card.difficulty.map(|difficulty| difficulty.name()),
        "scenario_hash" => &card.scenario_hash,
        "scenario_edited" => card.scenario_edited,
        "verdict" => card.verdict.as_ref(),
        "verdict_detail" => card.verdict_detail.as_ref(),
        "claimed_score" => card.score.filter(|_| card.is_unverified()),
        "scenario_kind" => card.kind.map(|kind| kind.name()),
        "scenario_split" => card.split.map(|split| split.name()),
        "twin" => card.twin.as_ref(),
        "cached_tokens" => card.spent.tokens.map(|tokens| tokens.cached_tokens),
        "cache_write_tokens" => card.spent.tokens.map(|tokens| tokens.cache_write_tokens),
        "reasoning_tokens" => card.spent.tokens.map(|tokens| tokens.reasoning_tokens),
        "cost_usd" => card.spent.cost_usd,
    ]);
    with_conditions(row, &card.conditions)
}

fn aggregate_row(aggregate: &Aggregate) -> Row<'_> {
    let row = row![
        "scenario" => &aggregate.scenario,
        "model" => &aggregate.model,
        "runs" => aggregate.runs,
        "excluded" => aggregate.excluded,
        "mean" => aggregate.mean,
        "sd" => aggregate.sd,
        "pass_rate" => aggregate.pass_rate,
        "pass_rate_low" => aggregate.pass_rate_interval.map(|interval| interval.low),
        "pass_rate_high" => aggregate.pass_rate_interval.map(|interval| interval.high),
        "pass_k" => curve(aggregate.pass_k.iter().copied()),
        "diagnosis" => aggregate.diagnosis_rate,
        "repeats" => aggregate.repeats,
        "system" => aggregate.system.name(),
        "family" => &aggregate.family,
        "difficulty" => aggregate.difficulty.map(|difficulty| difficulty.name()),
        "scenario_hash" => &aggregate.scenario_hash,
        "scenario_edited" => aggregate.scenario_edited,
        "no_attempts" => aggregate.no_attempts,
        "unverified" => aggregate.unverified,
        "scenario_kind" => aggregate.kind.map(|kind| kind.name()),
        "scenario_split" => aggregate.split.map(|split| split.name()),
        "twin" => aggregate.twin.as_ref(),
    ];
    with_conditions(row, &aggregate.conditions)
}

/// pass^1, pass^2 and so on, as a JSON list in one cell.
fn curve(values: impl Iterator<Item = f64>) -> String {
    serde_json::Value::from_iter(values).to_string()
}

/// One row over all its scenarios, one over the shared ones, and one for each system, difficulty, split and kind.
fn model_rows(model: &ModelSummary) -> Vec<Row<'_>> {
    let mut rows = vec![
        summary_row(model, "all", &model.overall, &model.pass_k),
        summary_row(model, "shared", &model.shared, &[]),
    ];
    let groups = breakdowns::LABELS.into_iter().flat_map(|(_, groups)| groups(model));
    rows.extend(groups.map(|group| summary_row(model, &group.name, &group.summary, &group.pass_k)));
    rows
}

fn summary_row<'a>(
    model: &'a ModelSummary,
    over: &'a str,
    summary: &Summary,
    pass_k: &[PassK],
) -> Row<'a> {
    let mut row = row![
        "model" => &model.model,
        "over" => over,
        "rank" => model.rank,
        "scenarios" => summary.scenarios,
        "families" => summary.families,
        "runs" => summary.runs,
        "excluded" => summary.excluded,
        "pass_k" => (!pass_k.is_empty()).then(|| curve(pass_k.iter().map(|point| point.estimate.mean))),
        "diagnosis" => summary.diagnosis_rate.map(|rate| rate.mean),
        "missing_scenarios" => model.missing_scenarios.len(),
        "missing_runs" => model.missing_runs,
        "no_attempts" => model.no_attempts,
        "why_unranked" => model.why_unranked.as_ref(),
        "note" => model.note.as_ref(),
        "unverified" => summary.unverified,
    ];
    row.extend(estimate_cells(["mean", "mean_low", "mean_high"], summary.score));
    row.extend(estimate_cells(["pass_rate", "pass_rate_low", "pass_rate_high"], summary.pass_rate));
    with_conditions(row, &model.conditions)
}

fn end_reason_rows(model: &ModelSummary) -> impl Iterator<Item = Row<'_>> {
    let reasons = model.end_reasons.iter();
    reasons.map(|(reason, runs)| over_all_runs(model, row!["reason" => reason, "runs" => *runs]))
}

fn finding_row(finding: &Finding) -> Row<'_> {
    row![
        "scenario" => &finding.scenario,
        "number" => finding.number,
        "action" => &finding.action,
        "severity" => finding.severity.map(|severity| severity.name()),
        "count" => finding.count,
        "runs" => finding.runs,
    ]
}
