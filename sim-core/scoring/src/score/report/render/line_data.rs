//! Line checks as rows of plain values, for CSV.

use super::cards::trusted;
use super::comparison_data::conclusion_cells;
use super::data::{estimate_cells, with_conditions};
use super::line::measures;
use super::table::{Row, Table, row};
use crate::score::{Bound, LineDifference, LineSummary, Rating, Report, Rung, ScoreCard};

pub(super) fn tables(report: &Report) -> [Table<'_>; 8] {
    let (all, cards) = (|| report.line_checks.iter(), || report.scorecards.iter());
    [
        Table::new("flight", cards().filter_map(flight_row)),
        Table::new("duty", cards().flat_map(duty_rows)),
        Table::new("rating", all().map(rating_row)),
        Table::new("level", all().flat_map(level_rows)),
        Table::new("lapse", all().flat_map(lapse_rows)),
        Table::new("breach", all().flat_map(breach_rows)),
        Table::new("pace", all().flat_map(pace_rows)),
        Table::new("line_end_reason", all().flat_map(end_reason_rows)),
    ]
}

fn of_run<'a>(card: &'a ScoreCard, cells: Row<'a>) -> Row<'a> {
    let mut row = row![
        "file" => &card.file,
        "run_id" => &card.run_id,
        "scenario" => &card.scenario,
        "model" => &card.model,
        "seed" => card.seed,
        "counted" => card.counted.name(),
    ];
    row.extend(cells);
    row
}

fn flight_row(card: &ScoreCard) -> Option<Row<'_>> {
    let flight = card.line_check.as_deref()?;
    let (landing, effort) = (flight.landing.as_ref(), flight.effort);
    let cells = row![
        "score" => trusted(card).and_then(|card| card.score),
        "passed" => trusted(card).and_then(|card| card.passed),
        "level" => u64::from(flight.level),
        "split" => flight.split.name(),
        "generator" => u64::from(flight.generator),
        "rated" => flight.rated,
        "why_not_rated" => flight.why_not_rated.as_ref(),
        "threats" => card.score.map(|_| flight.threats.len()),
        "airport" => landing.map(|landing| &landing.airport),
        "diverted" => landing.map(|landing| landing.diverted),
        "react_s" => effort.and_then(|effort| effort.react_s),
        "notice_s" => effort.and_then(|effort| effort.notice_s),
        "flight_s" => effort.map(|effort| effort.flight_s),
        "fuel_kg" => effort.map(|effort| effort.fuel_kg),
    ];
    Some(of_run(card, cells))
}

fn duty_rows(card: &ScoreCard) -> impl Iterator<Item = Row<'_>> {
    card.line_check.iter().flat_map(|flight| &flight.duties).map(|duty| {
        let cells = row![
            "line" => duty.line,
            "standard" => &duty.standard,
            "gravity" => duty.gravity.name(),
            "met" => duty.met,
            "kind" => duty.kind.as_ref(),
            "class" => duty.class.map(|class| class.name()),
            "time_s" => duty.time_s,
            "taken_s" => duty.taken_s,
            "allowed_s" => duty.allowed_s,
            "evidence" => &duty.evidence,
        ];
        of_run(card, cells)
    })
}

fn of_entry<'a>(entry: &'a LineSummary, cells: Row<'a>) -> Row<'a> {
    let mut row = row![
        "model" => &entry.model,
        "split" => entry.split.name(),
        "generator" => u64::from(entry.generator),
    ];
    row.extend(cells);
    with_conditions(row, &entry.conditions)
}

/// A row that rests on all of an entry's flights says how many of them failed verification.
fn over_all_levels<'a>(entry: &'a LineSummary, mut cells: Row<'a>) -> Row<'a> {
    cells.extend(row!["unverified" => entry.unverified]);
    of_entry(entry, cells)
}

/// A level under the first name, and `below`, `at` or `above` under the second.
fn rung_cells<'a>([level, bound]: [&'static str; 2], rung: Option<Rung>) -> Row<'a> {
    row![level => rung.map(|rung| rung.level), bound => rung.map(|rung| Bound::name(rung.bound))]
}

fn estimate_of(rating: Option<Rating>) -> Option<Rung> {
    rating.map(|rating| rating.estimate)
}

fn rating_row(entry: &LineSummary) -> Row<'_> {
    let mut row = row![
        "runs" => entry.flights,
        "passes" => entry.passes,
        "excluded" => entry.excluded,
        "no_attempts" => entry.no_attempts,
        "repeats" => entry.repeats,
        "lost_to_context" => entry.lost_to_context,
        "unverified" => entry.unverified,
        "is_flat" => entry.rating.map(|rating| rating.is_flat),
    ];
    row.extend(rung_cells(["rating", "rating_bound"], estimate_of(entry.rating)));
    row.extend(rung_cells(["rating_low", "rating_low_bound"], entry.rating.map(|it| it.low)));
    row.extend(rung_cells(["rating_high", "rating_high_bound"], entry.rating.map(|it| it.high)));
    let within = ["rating_within_context", "rating_within_context_bound"];
    row.extend(rung_cells(within, estimate_of(entry.rating_within_context)));
    of_entry(entry, row)
}

fn level_rows(entry: &LineSummary) -> impl Iterator<Item = Row<'_>> {
    entry.levels.iter().map(|level| {
        let cells = row![
            "level" => u64::from(level.level),
            "runs" => level.flights,
            "passes" => level.passes,
            "pass_rate" => level.pass_rate,
            "pass_rate_low" => level.pass_rate_interval.map(|interval| interval.low),
            "pass_rate_high" => level.pass_rate_interval.map(|interval| interval.high),
            "mean" => level.score,
            "threats" => level.threats_faced,
            "excluded" => level.excluded,
            "lost_to_context" => level.lost_to_context,
            "unverified" => level.unverified,
        ];
        of_entry(entry, cells)
    })
}

fn lapse_rows(entry: &LineSummary) -> impl Iterator<Item = Row<'_>> {
    entry.lapses.iter().map(|class| {
        let cells = row![
            "class" => class.class.name(),
            "threats" => class.threats,
            "duties" => class.duties,
            "broken" => class.broken,
            "lapse_rate" => class.lapse_rate,
        ];
        over_all_levels(entry, cells)
    })
}

fn breach_rows(entry: &LineSummary) -> impl Iterator<Item = Row<'_>> {
    entry.breaches.iter().map(|rule| {
        let cells = row![
            "standard" => &rule.standard,
            "gravity" => rule.gravity.name(),
            "count" => rule.count,
            "runs" => rule.flights,
        ];
        over_all_levels(entry, cells)
    })
}

fn pace_rows(entry: &LineSummary) -> impl Iterator<Item = Row<'_>> {
    measures(entry).map(|(name, _, figure)| {
        let cells = row![
            "measure" => name,
            "mean" => figure.own,
            "captain" => figure.captain,
            "runs" => figure.flights,
        ];
        over_all_levels(entry, cells)
    })
}

fn end_reason_rows(entry: &LineSummary) -> impl Iterator<Item = Row<'_>> {
    let reasons = entry.end_reasons.iter();
    reasons.map(|(reason, runs)| over_all_levels(entry, row!["reason" => reason, "runs" => *runs]))
}

pub(super) fn comparison_tables(pairs: &[LineDifference]) -> [Table<'_>; 2] {
    [
        Table::new("line_difference", pairs.iter().map(difference_row)),
        Table::new("level", pairs.iter().flat_map(level_difference_rows)),
    ]
}

fn of_pair<'a>(pair: &LineDifference, cells: Row<'a>) -> Row<'a> {
    let [a, b] = super::comparison::names(pair.entries());
    let mut row = row![
        "a" => a,
        "b" => b,
        "split" => pair.a.split.name(),
        "generator" => u64::from(pair.a.generator),
    ];
    row.extend(cells);
    row
}

pub(super) fn difference_row(pair: &LineDifference) -> Row<'_> {
    let mut row = row!["flights" => pair.flights];
    row.extend(rung_cells(["rating_a", "rating_a_bound"], estimate_of(pair.a.rating)));
    row.extend(rung_cells(["rating_b", "rating_b_bound"], estimate_of(pair.b.rating)));
    row.extend(estimate_cells(["score_difference", "score_low", "score_high"], pair.score));
    let names = ["pass_rate_difference", "pass_rate_low", "pass_rate_high"];
    row.extend(estimate_cells(names, pair.pass_rate));
    row.extend(conclusion_cells(pair.conclusion.as_ref(), [pair.a.unverified, pair.b.unverified]));
    of_pair(pair, row)
}

fn level_difference_rows(pair: &LineDifference) -> impl Iterator<Item = Row<'_>> {
    pair.by_level.iter().map(|level| {
        let cells = row![
            "level" => u64::from(level.level),
            "flights" => level.flights,
            "passes_a" => level.passes_a,
            "passes_b" => level.passes_b,
            "score_a" => level.score_a,
            "score_b" => level.score_b,
        ];
        of_pair(pair, cells)
    })
}
