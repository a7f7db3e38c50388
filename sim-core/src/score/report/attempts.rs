//! Which runs count: not a second copy, nor a second try at one seed. And which planned runs are missing.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::aggregate::group_key;
use crate::score::{Counted, ScoreCard, Status};
use crate::trajectory::PlannedRun;

/// The runs found, against those that the manifests list.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Batch {
    pub planned: usize,
    /// Planned runs with no scored attempt.
    pub missing: Vec<PlanMiss>,
    /// Planned runs with several.
    pub repeated: Vec<PlanMiss>,
}

/// A planned run, and the attempts found for it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PlanMiss {
    pub run: PlannedRun,
    pub scored: usize,
    pub excluded: usize,
}

/// Sorts the cards by file and line, and sets `counted` on each.
pub(super) fn sort_and_mark(cards: &mut [ScoreCard]) {
    // Two dropped folders can hold different runs under one name, hence the rest of the key.
    cards.sort_unstable_by(|a, b| {
        (&a.file, a.line).cmp(&(&b.file, b.line)).then_with(|| identity(a).cmp(&identity(b)))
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
        if !runs.insert(identity(card)) {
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

/// An RFC 3339 time as microseconds, good for comparing. Without an offset it is UTC.
pub fn start_micros(text: &str) -> Option<i64> {
    let number = |text: &str, from: usize, length: usize| {
        text.get(from..from + length)?.parse::<u32>().ok().map(i64::from)
    };
    let (year, month, day) = (number(text, 0, 4)?, number(text, 5, 2)?, number(text, 8, 2)?);
    // With years that start in March, the leap day comes last.
    let (year, month) = if month < 3 { (year - 1, month + 9) } else { (year, month - 3) };
    let days = year * 365 + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + day;
    let rest = text.get(17..)?;
    let (seconds, zone) = rest.split_at(rest.find(['Z', 'z', '+', '-']).unwrap_or(rest.len()));
    let offset =
        number(zone, 1, 2).unwrap_or(0) * 60 + number(&zone.replace(':', ""), 3, 2).unwrap_or(0);
    let offset = if zone.starts_with('-') { -offset } else { offset };
    let minutes = (days * 24 + number(text, 11, 2)?) * 60 + number(text, 14, 2)? - offset;
    let seconds: f64 = seconds.parse().ok().filter(|seconds| (0.0..61.0).contains(seconds))?;
    Some(minutes * 60_000_000 + libm::round(seconds * 1e6) as i64)
}

pub(super) fn against_plan(mut planned: Vec<PlannedRun>, cards: &[ScoreCard]) -> Option<Batch> {
    if planned.is_empty() {
        return None;
    }
    planned.sort();
    planned.dedup();
    let distinct = cards.iter().filter(|card| card.counted != Counted::Duplicate);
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
