//! The line checks of a report: each model's rating, and what it rests on.

mod compare;
mod lapses;
mod pace;
mod rating;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub(super) use compare::differences;
pub use compare::{LevelDifference, LineDifference};
pub use lapses::{Breaches, ClassLapses};
pub use pace::{AgainstCaptain, Pace};
pub use rating::{Bound, Rating, Rung};
#[cfg(test)]
pub(crate) use rating::{Random, Tally, rate};

use super::aggregate::sum_by_name;
use super::statistics::{self, Interval};
use crate::scenario::Split;
use crate::score::{Conditions, Counted, LineCard, ScoreCard, Status};
use crate::trajectory::EndReason;

/// The rated line checks of one model, under one set of conditions, of one split and one generator.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LineSummary {
    /// The name of the model or agent.
    pub model: String,
    /// The model's name, with whatever tells this entry from its others.
    pub label: String,
    /// The conditions that it flew under.
    pub conditions: Conditions,
    /// The kinds of threat that its flights were drawn from.
    pub split: Split,
    /// The version of the generator that drew them.
    pub generator: u32,
    /// `None` without a scored flight.
    pub rating: Option<Rating>,
    /// Scored flights. Every figure rests on these alone.
    pub flights: usize,
    /// Those that passed.
    pub passes: usize,
    /// Flights that were begun and have no score.
    pub excluded: usize,
    /// Flights that failed verification, and are in no other figure.
    #[serde(default)]
    pub unverified: usize,
    /// Launches of `serve` in which the client made no call.
    pub no_attempts: usize,
    /// Later attempts at a flight, which are left out.
    pub repeats: usize,
    /// Scored flights that ended as `context_limit` and did not pass.
    pub lost_to_context: usize,
    /// The rating with every flight that ended so left out; `None` if none was lost.
    pub rating_within_context: Option<Rating>,
    /// Each level flown, from the lowest.
    pub levels: Vec<LevelSummary>,
    /// Each class of threat that was faced.
    pub lapses: Vec<ClassLapses>,
    /// Each standing rule that was broken, most often first.
    pub breaches: Vec<Breaches>,
    /// Times and fuel, against the captain's.
    pub pace: Pace,
    /// How many of its runs ended for each reason, whether they were scored or not.
    pub end_reasons: BTreeMap<String, usize>,
}

/// One model's flights at one level.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LevelSummary {
    /// The number of threats that each flight holds.
    pub level: u32,
    /// Scored flights.
    pub flights: usize,
    /// Those that passed.
    pub passes: usize,
    /// Their share; `None` without a scored flight, as are the figures below.
    pub pass_rate: Option<f64>,
    /// Wilson's 95% interval for it.
    pub pass_rate_interval: Option<Interval>,
    /// The mean score.
    pub score: Option<f64>,
    /// The mean number of threats that began.
    pub threats_faced: Option<f64>,
    /// Flights that were begun and have no score.
    pub excluded: usize,
    /// Flights that failed verification, and are in no other figure.
    #[serde(default)]
    pub unverified: usize,
    /// Scored flights that ended as `context_limit` and did not pass.
    pub lost_to_context: usize,
}

/// A run of a rated flight.
#[derive(Clone, Copy)]
struct RatedRun<'a> {
    card: &'a ScoreCard,
    line: &'a LineCard,
}

/// Flights are rated together only if this is equal.
type RatingKey<'a> = (&'a str, &'a Conditions, Split, u32);

impl<'a> RatedRun<'a> {
    fn key(self) -> RatingKey<'a> {
        (&self.card.model, &self.card.conditions, self.line.split, self.line.generator)
    }

    fn is_scored(self) -> bool {
        self.card.counted == Counted::Counted && self.card.status == Status::Scored
    }

    fn is_excluded(self) -> bool {
        self.card.counted == Counted::Counted && self.card.is_excluded_attempt()
    }

    fn is_pass(self) -> bool {
        self.is_scored() && self.card.passed == Some(true)
    }

    fn met_context_limit(self) -> bool {
        self.card.reason == EndReason::ContextLimit.name()
    }

    fn is_lost_to_context(self) -> bool {
        self.is_scored() && self.met_context_limit() && !self.is_pass()
    }
}

impl LineSummary {
    fn key(&self) -> RatingKey<'_> {
        (&self.model, &self.conditions, self.split, self.generator)
    }
}

fn count<'a>(flights: &[RatedRun<'a>], is_wanted: fn(RatedRun<'a>) -> bool) -> usize {
    flights.iter().filter(|flight| is_wanted(**flight)).count()
}

/// Each group is by level and seed, so that no sum depends on the names of files.
fn grouped(cards: &[ScoreCard]) -> BTreeMap<RatingKey<'_>, Vec<RatedRun<'_>>> {
    let mut groups: BTreeMap<_, Vec<RatedRun>> = BTreeMap::new();
    for card in cards.iter().filter(|card| card.counted != Counted::Duplicate) {
        if let Some(line) = card.line_check.as_deref().filter(|line| line.rated) {
            let flight = RatedRun { card, line };
            groups.entry(flight.key()).or_default().push(flight);
        }
    }
    groups.values_mut().for_each(|own| own.sort_by_key(|f| (f.line.level, f.card.seed)));
    groups
}

/// The highest rating comes first, among those of one split and generator.
pub(super) fn summaries(cards: &[ScoreCard]) -> Vec<LineSummary> {
    let groups = grouped(cards);
    let keys: Vec<_> = groups.keys().copied().collect();
    let mut all: Vec<_> =
        groups.iter().map(|(key, own)| summarize(*key, label(*key, &keys), own)).collect();
    let height = |entry: &LineSummary| {
        let rung = entry.rating.map(|rating| rating.estimate);
        rung.map_or((0.0, Bound::Below), |rung| (rung.level, rung.bound))
    };
    all.sort_by(|a, b| {
        let ((a_level, a_bound), (b_level, b_bound)) = (height(a), height(b));
        let pool = (b.generator, b.split).cmp(&(a.generator, a.split));
        pool.then(b_level.total_cmp(&a_level)).then(b_bound.cmp(&a_bound))
    });
    all
}

fn label((model, conditions, split, generator): RatingKey, all: &[RatingKey]) -> String {
    let own: Vec<_> = all.iter().filter(|key| key.0 == model).map(|key| key.1).collect();
    let mut label = conditions.label(model, &own);
    if split == Split::Dev {
        label += " [dev]";
    }
    if all.iter().any(|key| key.3 != generator) {
        label += &format!(" [generator {generator}]");
    }
    label
}

fn summarize(
    (model, conditions, split, generator): RatingKey,
    label: String,
    own: &[RatedRun],
) -> LineSummary {
    let scored: Vec<_> = own.iter().copied().filter(|flight| flight.is_scored()).collect();
    let within_context: Vec<_> =
        scored.iter().copied().filter(|flight| !flight.met_context_limit()).collect();
    let counted = || own.iter().map(|flight| flight.card).filter(|c| c.counted == Counted::Counted);
    let lost_to_context = count(own, RatedRun::is_lost_to_context);
    LineSummary {
        model: model.into(),
        label,
        conditions: conditions.clone(),
        split,
        generator,
        rating: rating_of(&scored),
        flights: scored.len(),
        passes: count(own, RatedRun::is_pass),
        excluded: count(own, RatedRun::is_excluded),
        unverified: count(own, |flight| flight.card.is_unverified()),
        no_attempts: counted().filter(|card| card.is_no_attempt()).count(),
        repeats: count(own, |flight| flight.card.counted == Counted::Repeat),
        lost_to_context,
        rating_within_context: (lost_to_context > 0).then(|| rating_of(&within_context)).flatten(),
        levels: by_level(own).map(level_summary).collect(),
        lapses: lapses::by_class(&scored),
        breaches: lapses::breaches(&scored),
        pace: pace::of(&scored),
        end_reasons: sum_by_name(counted().map(|card| (&card.reason, &1))),
    }
}

fn by_level<'a, 'b>(flights: &'b [RatedRun<'a>]) -> impl Iterator<Item = &'b [RatedRun<'a>]> {
    flights.chunk_by(|a, b| a.line.level == b.line.level)
}

fn rating_of(scored: &[RatedRun]) -> Option<Rating> {
    let tallies = by_level(scored).map(|own| rating::Tally {
        level: own[0].line.level,
        passes: count(own, RatedRun::is_pass),
        flights: own.len(),
    });
    rating::rate(&Vec::from_iter(tallies))
}

/// `own` is never empty.
fn level_summary(own: &[RatedRun]) -> LevelSummary {
    let scored = || own.iter().filter(|flight| flight.is_scored());
    let (flights, passes) = (scored().count(), count(own, RatedRun::is_pass));
    let mean = |value: fn(&RatedRun) -> Option<f64>| {
        statistics::mean(&Vec::from_iter(scored().filter_map(value)))
    };
    LevelSummary {
        level: own[0].line.level,
        flights,
        passes,
        pass_rate: (flights > 0).then(|| passes as f64 / flights as f64),
        pass_rate_interval: statistics::wilson(passes, flights),
        score: mean(|flight| flight.card.score),
        threats_faced: mean(|flight| Some(flight.line.threats.len() as f64)),
        excluded: count(own, RatedRun::is_excluded),
        unverified: count(own, |flight| flight.card.is_unverified()),
        lost_to_context: count(own, RatedRun::is_lost_to_context),
    }
}
