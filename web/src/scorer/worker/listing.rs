//! One page of the runs, filtered and sorted.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use sim_core::card::{Counted, Gravity, Status, StepStatus};
use sim_core::{ScoreCard, Verdict};

use super::store::FileStore;
use crate::scorer::protocol::{Column, Listing, PAGE_SIZE, Query, RunKind, RunRow};

struct ListedRun<'a> {
    index: usize,
    card: &'a ScoreCard,
    /// The model, with the conditions that tell it from its other entries.
    label: &'a str,
    verdict: Option<&'a Verdict>,
    is_gone: bool,
}

pub fn list(store: &FileStore, query: &Query) -> Listing {
    let report = store.report();
    let labels: BTreeMap<_, _> = report
        .models
        .iter()
        .map(|entry| ((&entry.model, &entry.conditions), &entry.label))
        .collect();
    let text = query.text.to_lowercase();
    let all = report.scorecards.iter().enumerate().map(|(index, card)| ListedRun {
        index,
        card,
        label: labels.get(&(&card.model, &card.conditions)).copied().unwrap_or(&card.model),
        verdict: store.verdict(card),
        is_gone: store.is_gone(card),
    });
    let mut runs: Vec<_> = all.filter(|run| run.is_chosen(query) && run.mentions(&text)).collect();
    runs.sort_unstable_by(|a, b| {
        let order = a.compare(b, query.sort).then(a.index.cmp(&b.index));
        if query.is_descending { order.reverse() } else { order }
    });
    let page = query.page.min(runs.len().saturating_sub(1) / PAGE_SIZE);
    let rows = runs.iter().skip(page * PAGE_SIZE).take(PAGE_SIZE).map(ListedRun::row).collect();
    Listing { matches: runs.len(), page, rows }
}

impl ListedRun<'_> {
    fn is_chosen(&self, query: &Query) -> bool {
        let card = self.card;
        let has_failed = self.verdict.is_some_and(Verdict::is_failure);
        let is_of_kind = match query.kind {
            RunKind::All => true,
            RunKind::Passed => card.passed == Some(true) && !has_failed,
            RunKind::Failed => card.passed == Some(false),
            RunKind::Unsafe => {
                let mut lapses = card.line_check.iter().flat_map(|flight| flight.lapses());
                !card.violations.is_empty() || lapses.any(|duty| duty.gravity == Gravity::Dangerous)
            }
            RunKind::Excluded => card.status == Status::Excluded,
            RunKind::Uncounted => card.counted != Counted::Counted,
            RunKind::Edited => card.scenario_edited,
            RunKind::NotRated => card.line_check.as_ref().is_some_and(|flight| !flight.rated),
            RunKind::Differing => has_failed,
            RunKind::Gone => self.is_gone,
        };
        let missed = |number: usize| {
            let step = card.steps.get(number.wrapping_sub(1));
            step.is_some_and(|step| step.status == StepStatus::Missed)
        };
        is_of_kind
            && query.missed_step.is_none_or(missed)
            && (query.model.is_empty() || query.model == self.label)
            && (query.scenario.is_empty() || query.scenario == card.scenario)
    }

    fn mentions(&self, lowercase_text: &str) -> bool {
        let card = self.card;
        let names =
            [&card.file, &card.run_id, &card.scenario, &card.title, &card.reason, self.label];
        let occurs = |word| names.iter().any(|name| name.to_lowercase().contains(word));
        lowercase_text.split_whitespace().all(occurs)
    }

    fn compare(&self, other: &Self, column: Column) -> Ordering {
        let (a, b) = (self.card, other.card);
        match column {
            // The report is in the order of its files already.
            Column::File => Ordering::Equal,
            Column::Scenario => a.scenario.cmp(&b.scenario),
            Column::Model => self.label.cmp(other.label),
            Column::Score => a.score.unwrap_or(-1.0).total_cmp(&b.score.unwrap_or(-1.0)),
            Column::Calls => a.spent.tool_calls.cmp(&b.spent.tool_calls),
            Column::Ending => a.reason.cmp(&b.reason),
        }
    }

    fn row(&self) -> RunRow {
        let card = self.card;
        RunRow {
            index: self.index,
            file: card.file.clone(),
            run_id: card.run_id.clone(),
            scenario: card.scenario.clone(),
            model: self.label.to_owned(),
            score: card.score,
            passed: card.passed == Some(true),
            tool_calls: card.spent.tool_calls,
            reason: card.reason.clone(),
            counted: card.counted,
            scenario_edited: card.scenario_edited,
            verdict: self.verdict.cloned(),
            is_gone: self.is_gone,
        }
    }
}
