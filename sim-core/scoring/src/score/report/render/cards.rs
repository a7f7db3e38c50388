//! Single runs as tables for people.

use super::line;
use super::table::{Cell, Row, Table, row};
use crate::score::{
    Counted, ScoreCard, Status, StepStatus, UnverifiedRun, Vector, Verification, dollars,
};

/// Up to this many runs are listed one by one, and this many of those left out or flagged.
const MAX_RUNS_LISTED: usize = 50;
/// Up to this many runs are explained step by step.
const MAX_RUNS_EXPLAINED: usize = 3;

pub(super) fn tables(cards: &[ScoreCard]) -> Vec<Table<'_>> {
    let mut tables = Vec::new();
    if cards.len() <= MAX_RUNS_EXPLAINED {
        tables.extend(cards.iter().filter(|card| !card.is_unverified()).map(explanation));
    }
    if cards.len() <= MAX_RUNS_LISTED {
        let scored =
            cards.iter().filter(|card| card.status == Status::Scored || card.is_unverified());
        tables.push(Table::new("Runs", scored.map(run_row)));
    }
    tables
}

/// The runs that a reader must know about: left out of the figures, flown on an edited scenario, or not rated.
pub(super) fn flagged(cards: &[ScoreCard]) -> [Table<'_>; 4] {
    let list = |title, is_listed: fn(&ScoreCard) -> bool, why: fn(&ScoreCard) -> &str| {
        let listed =
            cards.iter().filter(|card| card.counted != Counted::Unverified && is_listed(card));
        let rows = listed.clone().map(|card| {
            row!["file" => &card.file, "scenario" => &card.scenario, "model" => &card.model, "reason" => why(card)]
        });
        Table::first(title, MAX_RUNS_LISTED, rows, listed.count())
    };
    [
        list("Excluded runs", ScoreCard::is_excluded_attempt, |card| &card.reason),
        list(
            "Runs not counted again",
            |card| card.counted != Counted::Counted,
            |card| match card.counted {
                Counted::Repeat => "repeat: an earlier run has this seed",
                _ => "duplicate: the same run was given twice",
            },
        ),
        list(
            "Edited scenarios",
            |card| card.scenario_edited,
            |_| "differs from the shipped scenario of this id",
        ),
        list(
            "Line checks that are not rated",
            |card| card.line_check.as_ref().is_some_and(|flight| !flight.rated),
            |card| {
                card.line_check.as_ref().and_then(|it| it.why_not_rated.as_deref()).unwrap_or("")
            },
        ),
    ]
}

/// How many counted runs have each verdict, and the runs that were left out for theirs.
pub(super) fn verification(verification: &Verification) -> [Table<'_>; 2] {
    let Verification { verified, incomplete, not_replayable, unchecked, ref left_out } =
        *verification;
    let always =
        [(verified, "verified"), (not_replayable, "could not be replayed (older environments)")];
    let if_any =
        [(incomplete, "unfinished, and match as far as they go"), (unchecked, "not checked")];
    let counts = always.into_iter().chain(if_any.into_iter().filter(|(runs, _)| *runs > 0));
    [
        Table::new(
            "Verification",
            counts.map(|(runs, verdict)| row!["counted runs" => runs, "verdict" => verdict]),
        ),
        failed_verification(left_out),
    ]
}

pub(super) fn failed_verification(runs: &[UnverifiedRun]) -> Table<'_> {
    let rows = runs.iter().map(|run| {
        row![
            "verdict" => Cell::Alarm(run.verdict.as_str().into()),
            "scenario" => &run.scenario,
            "model" => &run.model,
            "file" => &run.file,
            "line" => run.line,
            "detail" => run.detail.as_ref(),
        ]
    });
    Table::first("Runs that failed verification, left out", MAX_RUNS_LISTED, rows, runs.len())
}

fn run_row(card: &ScoreCard) -> Row<'_> {
    let passed = match trusted(card).map(|card| card.passed == Some(true)) {
        Some(true) => "yes".into(),
        Some(false) => "no".into(),
        None => Cell::Alarm("failed verification".into()),
    };
    let mut row = row![
        "file" => card.file.rsplit('/').next(),
        "scenario" => &card.scenario,
        "model" => &card.model,
        "score" => trusted(card).and_then(|card| card.score),
        "passed" => passed,
    ];
    row.extend(vector_cells(card));
    row.extend(row![
        "ended" => &card.reason,
    ]);
    row
}

/// `None` for a run that failed verification, since what its file claims must not stand among the results.
pub(super) fn trusted(card: &ScoreCard) -> Option<&ScoreCard> {
    (!card.is_unverified()).then_some(card)
}

/// One cell for each part of the score.
pub(super) fn vector_cells<'a>(card: &ScoreCard) -> Row<'a> {
    let vector = trusted(card).and_then(|card| card.vector);
    Vector::named(vector).map(|(name, value)| (name, value.into())).into()
}

fn explanation(card: &ScoreCard) -> Table<'_> {
    if let Some(flight) = &card.line_check {
        return line::explanation(card, flight).with_notes([spending(card)]);
    }
    let mut rows = Vec::new();
    let mut add = |result: &'static str,
                   what: String,
                   line: Option<usize>,
                   why: Option<&String>| {
        rows.push(row!["result" => result, "what" => what, "line" => line, "why" => why.cloned()]);
    };
    for step in &card.steps {
        let result = match step.status {
            StepStatus::Done => "done",
            StepStatus::OutOfOrder => "out of order",
            StepStatus::Missed => "missed",
            StepStatus::Late => "late",
        };
        add(
            result,
            step.action.clone(),
            step.command.as_ref().map(|c| c.line),
            step.note.as_ref().or(step.rationale.as_ref()),
        );
        if let Some(miss) = &step.near_miss {
            let tried = format!("{} = {}", miss.command.control, miss.command.value);
            add("  did not count", tried, Some(miss.command.line), Some(&miss.why));
        }
    }
    for command in card.slips.iter().flat_map(|slip| &slip.commands) {
        add(
            "not called for",
            format!("{} = {}", command.control, command.value),
            Some(command.line),
            None,
        );
    }
    for violation in &card.violations {
        let line = violation.lines.first().copied();
        add(violation.severity.name(), violation.rule.clone(), line, violation.rationale.as_ref());
    }
    for check in &card.failed_checks {
        add("not achieved", check.clone(), None, None);
    }
    if let Some(diagnosis) = &card.diagnosis {
        let result = if diagnosis.correct { "right diagnosis" } else { "wrong diagnosis" };
        add(result, diagnosis.given.clone(), None, Some(&diagnosis.why));
    }
    Table::new(format!("{}: {}", card.file, card.title), rows)
        .with_notes([spending(card), source(card)])
}

fn spending(card: &ScoreCard) -> String {
    let spent = card.spent;
    let tokens = spent
        .tokens
        .map(|t| format!(", tokens: {} in and {} out", t.input_tokens, t.output_tokens));
    let cost = spent.cost_usd.map(|usd| format!(", cost: {}", dollars(usd)));
    let start = match card.is_drill() {
        true => format!("Slips: {}, tool", card.slip_count()),
        false => "Tool".to_owned(),
    };
    format!(
        "{start} calls: {}, tool errors: {}, simulated time: {} s{}{}",
        spent.tool_calls,
        spent.tool_errors,
        spent.sim_time_s,
        tokens.unwrap_or_default(),
        cost.unwrap_or_default()
    )
}

fn source(card: &ScoreCard) -> String {
    format!("Source: {} ({})", card.source.document.trim(), card.source.revision.trim())
}
