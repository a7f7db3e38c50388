//! The models of a report as tables for people: how their runs ended, the ranking, and those outside it.

use std::collections::BTreeMap;

use super::summary::SHOWN_K;
use super::table::{Cell, Row, Table, row, unverified};
use crate::score::{ModelSummary, Report};

pub(super) fn tables(report: &Report) -> [Table<'_>; 3] {
    let (ranked, unranked): (Vec<_>, Vec<_>) =
        report.models.iter().partition(|model| model.rank.is_some());
    let is_uneven = ranked.iter().any(|model| model.overall.scenarios > model.shared.scenarios);
    let (mut ranked_notes, mut unranked_notes) = (Vec::new(), Vec::new());
    if ranked.len() > 1 {
        let shared = report.shared_scenarios;
        ranked_notes
            .push(format!("Ranked by score on the scenarios that all these share: {shared}."));
    }
    unranked_notes.push(
        "These scores rest on different scenarios. The compare command pairs two models on those that they share.".into(),
    );
    // The notes on all the models go under the last table that is printed.
    let last_notes = if unranked.is_empty() { &mut ranked_notes } else { &mut unranked_notes };
    last_notes.extend(general_notes(report));
    [
        Table::new(
            "End reasons",
            report
                .models
                .iter()
                .flat_map(|it| end_reason_rows(&it.label, &it.end_reasons, it.overall.unverified)),
        ),
        Table::new("Models", ranked.into_iter().map(|model| model_row(model, is_uneven)))
            .with_notes(ranked_notes),
        Table::new(
            "Models without full coverage, not ranked",
            unranked.into_iter().map(|model| model_row(model, false)),
        )
        .with_notes(unranked_notes),
    ]
}

/// A column that is empty throughout is not printed.
pub(super) fn unless_zero(count: usize) -> Option<usize> {
    (count > 0).then_some(count)
}

pub(super) fn end_reason_rows<'a>(
    label: &'a str,
    reasons: &'a BTreeMap<String, usize>,
    unverified: usize,
) -> impl Iterator<Item = Row<'a>> {
    let failed =
        unless_zero(unverified).map(|runs| (Cell::Alarm("failed verification".into()), runs));
    let all = reasons.iter().map(|(reason, runs)| (Cell::from(reason), *runs)).chain(failed);
    all.map(move |(ended, runs)| row!["model" => label, "ended" => ended, "runs" => runs])
}

fn model_row(model: &ModelSummary, shows_shared: bool) -> Row<'_> {
    let mut row = row![
        "rank" => model.rank,
        "model" => &model.label,
        "why" => model.why_unranked.as_ref(),
        "shared score" => model.shared.score.filter(|_| shows_shared),
        "score" => model.overall.score,
        "pass rate" => model.overall.pass_rate,
    ];
    row.insert(2, unverified(model.overall.unverified));
    // A mean over fewer scenarios than its neighbours' would mislead.
    let on_all =
        |k: usize| model.pass_k.get(k - 1).filter(|p| p.scenarios == model.overall.scenarios);
    row.extend(SHOWN_K.map(|(k, column)| (column, on_all(k).map(|p| p.estimate.mean).into())));
    row.extend(row![
        "diagnosis" => model.overall.diagnosis_rate.map(|rate| rate.mean),
        "scenarios" => model.overall.scenarios,
        "runs" => model.overall.runs,
        "excluded" => model.overall.excluded,
        "no attempt" => unless_zero(model.no_attempts),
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

fn general_notes(report: &Report) -> Vec<String> {
    let mut notes = vec![
        "Means over scenarios, with 95% intervals clustered by family (none below two families)."
            .to_owned(),
    ];
    if report.models.iter().any(|model| model.no_attempts > 0) {
        notes.push(
            "No attempt: launches in which the client made no call. They are not scored, and many may mean that seeds were picked.".into(),
        );
    }
    for note in report.models.iter().filter_map(|model| model.note.as_ref()) {
        if !notes.contains(note) {
            notes.push(note.clone());
        }
    }
    notes.extend(batch_note(report));
    notes
}

pub(super) fn batch_note(report: &Report) -> Option<String> {
    let batch = report.batch.as_ref()?;
    let (planned, missing, repeated) = (batch.planned, batch.missing.len(), batch.repeated.len());
    Some(format!("Planned runs: {planned}, missing: {missing}, repeated: {repeated}."))
}
