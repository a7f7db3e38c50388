//! Marks second copies of a run and second tries at a seed, and finds the planned runs that are missing.

use std::collections::BTreeSet;

use jiff::fmt::temporal::Pieces;
use jiff::tz::Offset;
use serde::{Deserialize, Serialize};

use super::aggregate::group_key;
use super::verification;
use crate::score::{Counted, ScoreCard, Status};
use crate::trajectory::PlannedRun;

/// The runs found, against those that the manifests list.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Batch {
    /// How many runs the manifests list.
    pub planned: usize,
    /// Planned runs with no scored attempt.
    pub missing: Vec<PlanMiss>,
    /// Planned runs with more than one scored attempt.
    pub repeated: Vec<PlanMiss>,
}

/// A planned run, and the attempts found for it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PlanMiss {
    /// The run as the manifest lists it.
    pub run: PlannedRun,
    /// Attempts that have a score.
    pub scored: usize,
    /// Attempts that have none.
    pub excluded: usize,
}

/// Sorts the cards by file and line, and sets `counted` on each.
pub(super) fn sort_and_mark(cards: &mut [ScoreCard]) {
    // Two dropped folders can hold different runs under one name, hence the rest of the key.
    cards.sort_unstable_by(|a, b| {
        (&a.file, a.line)
            .cmp(&(&b.file, b.line))
            .then_with(|| identity(a).cmp(&identity(b)))
            .then_with(|| (&a.verdict, &a.verdict_detail).cmp(&(&b.verdict, &b.verdict_detail)))
    });
    let marks = marks(cards);
    cards.iter_mut().zip(marks).for_each(|(card, mark)| card.counted = mark);
}

fn marks(cards: &[ScoreCard]) -> Vec<Counted> {
    let mut by_start: Vec<_> = (0..cards.len()).collect();
    by_start.sort_by_cached_key(|&at| {
        (start_micros(&cards[at].ts_utc).unwrap_or(i64::MAX), &cards[at].run_id)
    });
    let (mut runs, mut seeds) = (BTreeSet::new(), BTreeSet::new());
    let mut marks = vec![Counted::Counted; cards.len()];
    for at in by_start {
        let card = &cards[at];
        // A run that failed verification takes no part, so a forgery cannot displace its original.
        if verification::has_failed(card) {
            marks[at] = Counted::Unverified;
        } else if !runs.insert(identity(card)) {
            marks[at] = Counted::Duplicate;
        } else if card.status == Status::Scored
            && card.seed.is_some_and(|seed| !seeds.insert((seed, group_key(card))))
        {
            marks[at] = Counted::Repeat;
        }
    }
    marks
}

/// Equal for two copies of one run, however they were saved. Runs that only share an id differ.
fn identity(card: &ScoreCard) -> impl Ord {
    let spent = (card.spent.tool_calls, card.spent.tool_errors, card.spent.sim_time_s.to_bits());
    let result = (&card.reason, card.score.map(f64::to_bits), spent);
    (&card.run_id, &card.ts_utc, card.seed, group_key(card), result)
}

/// An RFC 3339 time as microseconds since 1970. Without an offset it is UTC.
pub fn start_micros(text: &str) -> Option<i64> {
    let pieces = Pieces::parse(text).ok()?;
    let offset = pieces.to_numeric_offset().unwrap_or(Offset::UTC);
    let time = offset.to_timestamp(pieces.date().to_datetime(pieces.time()?)).ok()?;
    Some(time.as_microsecond())
}

pub(super) fn against_plan(mut planned: Vec<PlannedRun>, cards: &[ScoreCard]) -> Option<Batch> {
    if planned.is_empty() {
        return None;
    }
    planned.sort();
    planned.dedup();
    let distinct = cards.iter().filter(|card| card.is_genuine() && !card.is_no_attempt());
    let mut found: Vec<_> =
        distinct.map(|c| ((&c.scenario, c.seed, &c.run_id), c.status)).collect();
    found.sort_unstable();
    let mut batch = Batch { planned: planned.len(), ..Batch::default() };
    for run in planned {
        let first = found
            .partition_point(|(key, _)| *key < (&run.scenario, Some(run.seed), &run.run_id_prefix));
        let attempts = found[first..].iter().take_while(|((scenario, seed, id), _)| {
            **scenario == run.scenario
                && *seed == Some(run.seed)
                && id.starts_with(&run.run_id_prefix)
        });
        let count = |wanted| attempts.clone().filter(|(_, status)| *status == wanted).count();
        let (scored, excluded) = (count(Status::Scored), count(Status::Excluded));
        match scored {
            0 => batch.missing.push(PlanMiss { run, scored, excluded }),
            1 => {}
            _ => batch.repeated.push(PlanMiss { run, scored, excluded }),
        }
    }
    Some(batch)
}
