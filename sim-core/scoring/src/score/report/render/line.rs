//! Line checks as tables for people: one flight's duties, and each model's rating.

use super::models::unless_zero;
use super::table::{Row, Table, row, unverified};
use crate::scenario::Effort;
use crate::score::{
    AgainstCaptain, DutyResult, LineCard, LineDifference, LineSummary, Report, ScoreCard,
};

const RATING: &str =
    "The rating is the level at which the pass rate falls to one half, with its 95% interval.";

/// The ratings come last, so that they stay on screen in a terminal.
pub(super) fn tables(report: &Report) -> [Table<'_>; 6] {
    let all = || report.line_checks.iter();
    [
        Table::new("Line checks by level", all().flat_map(level_rows)),
        Table::new("Lapses by class of threat", all().flat_map(|it| marked(it, lapse_rows(it)))),
        Table::new("Breaches of standing rules", all().flat_map(|it| marked(it, breach_rows(it)))),
        Table::new("Against the captain", all().flat_map(|it| marked(it, pace_rows(it))))
            .with_notes(["Means over the flights that landed.".to_owned()]),
        Table::new("End reasons of line checks", all().flat_map(end_reason_rows)),
        Table::new("Ratings", all().map(rating_row)).with_notes(notes(report)),
    ]
}

/// Adds to each of a model's rows how many of its flights failed verification.
fn marked<'a>(entry: &LineSummary, rows: impl Iterator<Item = Row<'a>>) -> Vec<Row<'a>> {
    let mut rows: Vec<_> = rows.collect();
    rows.iter_mut().for_each(|row| row.insert(1, unverified(entry.unverified)));
    rows
}

fn level_rows(entry: &LineSummary) -> impl Iterator<Item = Row<'_>> {
    entry.levels.iter().map(|level| {
        let mut row = row![
            "model" => &entry.label,
            "level" => u64::from(level.level),
            "threats faced" => level.threats_faced,
            "passed" => format!("{}/{}", level.passes, level.flights),
            "pass rate" => level.pass_rate,
            "95% interval" => level.pass_rate_interval,
            "score" => level.score,
            "lost to context" => unless_zero(level.lost_to_context),
            "excluded" => unless_zero(level.excluded),
        ];
        row.insert(2, unverified(level.unverified));
        row
    })
}

fn lapse_rows(entry: &LineSummary) -> impl Iterator<Item = Row<'_>> {
    entry.lapses.iter().map(|class| {
        row![
            "model" => &entry.label,
            "class" => class.class.name(),
            "threats" => class.threats,
            "duties" => class.duties,
            "broken" => class.broken,
            "lapse rate" => class.lapse_rate,
        ]
    })
}

fn breach_rows(entry: &LineSummary) -> impl Iterator<Item = Row<'_>> {
    entry.breaches.iter().map(|rule| {
        row![
            "model" => &entry.label,
            "standard" => &rule.standard,
            "gravity" => rule.gravity.name(),
            "times" => rule.count,
            "in flights" => format!("{}/{}", rule.flights, entry.flights),
        ]
    })
}

/// Each figure that the entry has, with its name in data and in words.
pub(super) fn measures(
    entry: &LineSummary,
) -> impl Iterator<Item = (&'static str, &'static str, AgainstCaptain)> {
    let all = [
        ("react_s", "time to react, s", entry.pace.react_s),
        ("notice_s", "time to notice, s", entry.pace.notice_s),
        ("flight_s", "flight time, s", entry.pace.flight_s),
        ("fuel_kg", "fuel, kg", entry.pace.fuel_kg),
    ];
    all.into_iter().filter_map(|(name, words, figure)| Some((name, words, figure?)))
}

fn pace_rows(entry: &LineSummary) -> impl Iterator<Item = Row<'_>> {
    measures(entry).map(|(_, words, figure)| {
        row![
            "model" => &entry.label,
            "measure" => words,
            "own" => figure.own,
            "captain's" => figure.captain,
            "ratio" => figure.ratio(),
            "flights" => figure.flights,
        ]
    })
}

fn end_reason_rows(entry: &LineSummary) -> impl Iterator<Item = Row<'_>> {
    super::models::end_reason_rows(&entry.label, &entry.end_reasons, entry.unverified)
}

fn rating_row(entry: &LineSummary) -> Row<'_> {
    let mut row = row![
        "model" => &entry.label,
        "rating" => entry.rating.map(|rating| rating.to_string()),
        "passed" => format!("{}/{}", entry.passes, entry.flights),
        "levels" => entry.levels.iter().filter(|level| level.flights > 0).count(),
        "lost to context" => unless_zero(entry.lost_to_context),
        "rating without those" => entry.rating_within_context.map(|rating| rating.to_string()),
        "excluded" => entry.excluded,
        "no attempt" => unless_zero(entry.no_attempts),
        "repeats" => unless_zero(entry.repeats),
        "flags" => entry.rating.filter(|it| it.is_flat).map(|_| "the pass rate does not fall with the level"),
    ];
    row.insert(1, unverified(entry.unverified));
    row
}

fn notes(report: &Report) -> Vec<String> {
    let mut notes = vec![RATING.to_owned()];
    if report.line_checks.iter().any(|entry| entry.lost_to_context > 0) {
        notes.push("Lost to context: the conversation outgrew the model's window. The rating counts those flights as failed.".into());
    }
    // With drills, it stands under their ranking.
    notes.extend(super::models::batch_note(report).filter(|_| report.models.is_empty()));
    notes
}

/// One flight: every duty with its evidence, and how the flight ended.
pub(super) fn explanation<'a>(card: &'a ScoreCard, flight: &'a LineCard) -> Table<'a> {
    let entry = |result: String,
                 time_s: Option<f64>,
                 what: &'a str,
                 threat: Option<&'a str>,
                 line: Option<usize>,
                 why: String| {
        row![
            "result" => result,
            "at" => time_s.map(minutes),
            "standard" => what,
            "threat" => threat,
            "line" => line,
            "evidence" => why,
        ]
    };
    let duties = flight.duties.iter().map(|duty| {
        let result = if duty.met { "met".to_owned() } else { format!("broken, {}", duty.gravity) };
        let threat =
            if duty.threat.is_some() { duty.kind.as_deref() } else { Some("standing rule") };
        entry(result, Some(duty.time_s), &duty.standard, threat, Some(duty.line), evidence(duty))
    });
    let accidents = card.violations.iter().map(|it| {
        entry(
            "accident".into(),
            Some(it.time_s),
            "",
            None,
            it.lines.first().copied(),
            it.rule.clone(),
        )
    });
    let landing = card.score.map(|_| match &flight.landing {
        Some(landing) => {
            let which = if landing.diverted { "a diversion" } else { "the destination" };
            let place = format!("{}, {which}", landing.airport);
            entry("landed".into(), Some(landing.time_s), "", None, Some(landing.line), place)
        }
        None => entry(
            "not landed".into(),
            None,
            "",
            None,
            None,
            format!("the run ended as {}", card.reason),
        ),
    });
    let faced = format!("Threats faced: {} of {}", flight.threats.len(), flight.level);
    let efforts = [("This crew", flight.effort), ("The captain", flight.captain)];
    Table::new(format!("{}: {}", card.file, card.title), duties.chain(accidents).chain(landing))
        .with_notes([faced])
        .with_notes(efforts.into_iter().filter_map(|(who, effort)| Some(effort_note(who, effort?))))
}

fn minutes(seconds: f64) -> String {
    let whole = seconds as u64;
    format!("{}:{:02}", whole / 60, whole % 60)
}

fn evidence(duty: &DutyResult) -> String {
    match duty.taken_s.zip(duty.allowed_s) {
        Some((taken_s, allowed_s)) => {
            format!("{} ({taken_s:.0} s of {allowed_s:.0} s)", duty.evidence)
        }
        None => duty.evidence.clone(),
    }
}

fn effort_note(who: &str, effort: Effort) -> String {
    let mut note =
        format!("{who}: {:.0} s of flight, {:.0} kg of fuel", effort.flight_s, effort.fuel_kg);
    note.extend(effort.react_s.map(|seconds| format!(", {seconds:.1} s to react")));
    note.extend(effort.notice_s.map(|seconds| format!(", {seconds:.1} s to notice")));
    note
}

pub(super) fn comparison(pair: &LineDifference) -> [Table<'_>; 3] {
    let [a, b] = super::comparison::names(pair.entries());
    let sides = [("A", &pair.a), ("B", &pair.b)].map(|(letter, entry)| {
        let mut row = row!["side" => letter];
        row.extend(rating_row(entry).into_iter().filter(|(column, _)| *column != "model"));
        row
    });
    let levels = pair.by_level.iter().map(|level| {
        row![
            "level" => u64::from(level.level),
            "flights" => level.flights,
            "passed A" => level.passes_a,
            "passed B" => level.passes_b,
            "score A" => level.score_a,
            "score B" => level.score_b,
        ]
    });
    let differences = pair.conclusion.iter().flat_map(super::comparison::measure_rows);
    let unpaired =
        "The two flew no flight in common. Fly the same levels and seeds for a paired difference.";
    [
        Table::new(format!("Line checks, {} split: A is {a}, B is {b}", pair.a.split), sides)
            .with_notes([RATING.to_owned()])
            .with_notes((pair.flights == 0).then(|| unpaired.to_owned())),
        Table::new("The flights that both flew", levels),
        Table::new("Paired difference on those flights", differences)
            .with_notes(pair.conclusion.iter().map(|it| it.sentence.clone())),
    ]
}
