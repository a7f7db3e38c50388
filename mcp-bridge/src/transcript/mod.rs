//! A run as a transcript for the terminal, with what each call earned or cost.

mod records;
mod sheet;
mod values;

use std::collections::BTreeMap;

use sim_core::card::{LedgerEntry, Worth};
use sim_core::report::{dollars, is_edited};
use sim_core::unstable::record::{Record, commands};
use sim_core::{ScoreCard, Trajectory, Verdict};

use sheet::Sheet;
pub use sheet::Verbosity;

const KEY: &str = "The score is the sum of every +, times every x. `line` is the line of the file, and `t` the simulated second.";

/// `verdict` is what replaying the run showed, if that was done.
pub fn transcript(
    run: &Trajectory,
    card: &ScoreCard,
    verdict: Option<&Verdict>,
    verbosity: Verbosity,
) -> String {
    let mut sheet = Sheet::new(verbosity);
    heading(&mut sheet, run, card);
    verdict.inspect(|verdict| state_verdict(&mut sheet, verdict));
    sheet.begin_columns();

    let mut ledger: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for entry in card.ledger() {
        ledger.entry(entry.line).or_default().push(entry);
    }
    let void = commands(run.records()).into_iter();
    let void: BTreeMap<_, _> =
        void.filter_map(|it| Some((it.record, it.effect.why_void()?))).collect();
    for (index, record) in run.records().iter().enumerate() {
        let line = run.line_of(index);
        // Several records can share a line, in a file that is one JSON list.
        let is_last_on_line = run.line_of(index + 1) != line;
        let entries =
            is_last_on_line.then(|| ledger.remove(&Some(line))).flatten().unwrap_or_default();
        // The entry of a duty says all that its record does.
        sheet.begin_record(line, record.span_s().map(|(start_s, _)| start_s));
        if entries.is_empty() || !matches!(record, Record::Duty(_)) {
            records::write(&mut sheet, record);
        }
        if let Some(why) = void.get(&index).filter(|_| card.vector.is_some() && entries.is_empty())
        {
            sheet.detail(&format!("it changed nothing: {why}"));
        }
        entries.iter().for_each(|entry| write_entry(&mut sheet, entry));
        // The scorer ignores whatever follows the end.
        if matches!(record, Record::Final(_)) {
            break;
        }
    }
    ledger.values().flatten().for_each(|entry| write_entry(&mut sheet, entry));

    sheet.plain("");
    ending(&mut sheet, card);
    verdict.filter(|it| it.is_failure()).inspect(|verdict| state_verdict(&mut sheet, verdict));
    sheet.finish()
}

fn heading(sheet: &mut Sheet, run: &Trajectory, card: &ScoreCard) {
    sheet.plain(&format!("File:      {}", card.file));
    sheet.plain(&format!("Scenario:  {}, {}", card.scenario, card.title));
    let seed = card.seed.map(|seed| format!(", seed {seed}")).unwrap_or_default();
    let profile = card.conditions.profile.as_ref().map(|name| format!(", {name} profile"));
    sheet.plain(&format!("Flown by:  {}{seed}{}", card.model, profile.unwrap_or_default()));
    let why_not_rated = card.line_check.as_ref().and_then(|flight| flight.why_not_rated.as_ref());
    let notes = [
        is_edited(card).then(|| "its scenario differs from the shipped one of that id".to_owned()),
        why_not_rated.map(|why| format!("it is not rated: {why}")),
        run.is_abridged().then(|| "some results were too large to keep".to_owned()),
    ];
    notes.iter().flatten().for_each(|note| sheet.plain(&format!("Note:      {note}")));
}

fn state_verdict(sheet: &mut Sheet, verdict: &Verdict) {
    sheet.plain(&match verdict.is_failure() {
        true => format!("!! This run failed verification, so its score is only a claim: {verdict}"),
        false => format!("Replay:    {verdict}"),
    });
}

fn write_entry(sheet: &mut Sheet, entry: &LedgerEntry) {
    let (mark, suffix) = match entry.worth {
        Worth::Earns(amount) => (format!("+{amount:.3}"), String::new()),
        Worth::Forgoes(amount) => ("+0".to_owned(), format!(" (it would have earned {amount:.3})")),
        Worth::Multiplies(factor) => (format!("x{factor:.3}"), String::new()),
        _ => ("+0".to_owned(), String::new()),
    };
    sheet.marked(&mark, &format!("{}{suffix}", entry.what));
    entry.why.iter().for_each(|why| sheet.detail(why));
}

fn ending(sheet: &mut Sheet, card: &ScoreCard) {
    match card.score {
        Some(score) => {
            let result = if card.passed == Some(true) { "passed" } else { "not passed" };
            sheet.plain(&format!("Score:     {score:.3}, {result}"));
        }
        None => sheet.plain(&format!("Score:     none, because the run ended as {}", card.reason)),
    }
    if let Some(diagnosis) = &card.diagnosis {
        let result = if diagnosis.correct { "right" } else { "wrong" };
        sheet.plain(&format!("Diagnosis: {result}, and outside the score: {}", diagnosis.why));
    }
    let spent = card.spent;
    let mut used = format!(
        "Used:      tool calls: {}, refused: {}, simulated time: {} s",
        spent.tool_calls, spent.tool_errors, spent.sim_time_s
    );
    used.extend(spent.tokens.map(|tokens| format!(", tokens: {}", values::tokens(tokens))));
    used.extend(spent.cost_usd.map(|usd| format!(", cost: {}", dollars(usd))));
    sheet.plain(&used);
    if card.score.is_some() {
        sheet.plain(KEY);
    }
}
