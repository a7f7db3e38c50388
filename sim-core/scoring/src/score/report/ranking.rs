//! Which models are ranked, on which scenarios, and in what order.
//!
//! A model is ranked only if it has full coverage, so one that flew few scenarios neither wins by
//! skipping the hard ones nor shrinks the ranking of the others.

use std::collections::BTreeSet;

use super::{Aggregate, ModelSummary, Summary};

/// Means closer than this share a rank.
const MAX_TIE_GAP: f64 = 1e-12;
/// A ranked model may have lost one scenario in this many, rounded up, to excluded runs. Providers
/// fail now and then, so without this allowance a long batch would often rank nobody.
const SCENARIOS_PER_ALLOWED_LOSS: usize = 10;

/// Scenarios, each by its id and hash.
pub(super) type ScenarioKeys<'a> = BTreeSet<(&'a str, &'a str)>;

pub(super) fn keys<'a>(own: &[&'a Aggregate], keep: fn(&Aggregate) -> bool) -> ScenarioKeys<'a> {
    own.iter().filter(|aggregate| keep(aggregate)).map(|a| a.scenario_key()).collect()
}

pub(super) fn scored_keys<'a>(own: &[&'a Aggregate]) -> ScenarioKeys<'a> {
    keys(own, |aggregate| aggregate.runs > 0)
}

/// The scenarios that a model must fly to be ranked: all that any model has a score for.
///
/// An edited scenario is required only if several models flew it and none flew the shipped one of its id.
/// Otherwise one edited file would take everyone else's rank away. So would one run of an earlier suite, whose
/// scenarios are therefore not required beside today's.
pub(super) fn required_scenarios(aggregates: &[Aggregate]) -> ScenarioKeys<'_> {
    let scored = aggregates.iter().filter(|a| a.runs > 0 && a.conditions.suite.is_none());
    let (edited, unedited): (Vec<_>, Vec<_>) =
        scored.partition(|aggregate| aggregate.scenario_edited);
    let mut required = scored_keys(&unedited);
    let unedited_ids: BTreeSet<_> = required.iter().map(|(id, _)| *id).collect();
    let mut seen = ScenarioKeys::new();
    for key in edited.into_iter().map(Aggregate::scenario_key) {
        if !seen.insert(key) && !unedited_ids.contains(key.0) {
            required.insert(key);
        }
    }
    required
}

/// Why the model with these aggregates lacks full coverage; `None` if it has it.
pub(super) fn why_unranked(own: &[&Aggregate], required: &ScenarioKeys) -> Option<String> {
    let total = required.len();
    let scored = scored_keys(own);
    let flown = keys(own, Aggregate::was_flown).intersection(required).count();
    let lost = required.difference(&scored).count();
    let unverified = keys(own, |aggregate| aggregate.unverified > 0 && !aggregate.was_flown());
    let failed = unverified.intersection(required).count();
    if scored.is_empty() && !unverified.is_empty() {
        Some("its runs failed verification".into())
    } else if failed > 0 {
        Some(format!("every run failed verification on {failed} of {total} scenarios"))
    } else if scored.is_empty() {
        Some("no scored run".into())
    } else if flown < total {
        Some(match own.first().and_then(|aggregate| aggregate.conditions.suite.as_ref()) {
            Some(suite) => format!("flew suite {suite}, which is an earlier one"),
            None => format!("flew {flown} of {total} scenarios"),
        })
    } else if lost > max_lost(total) {
        Some(format!("lost {lost} of {total} scenarios to excluded runs"))
    } else {
        None
    }
}

/// A ranked model always has a score for more than half of the scenarios.
fn max_lost(total: usize) -> usize {
    total.div_ceil(SCENARIOS_PER_ALLOWED_LOSS).min(total.saturating_sub(1) / 2)
}

/// Puts the ranked models first, by their score on the shared scenarios. The others follow by how
/// many scenarios they have, since their scores cannot be compared.
pub(super) fn sort_and_rank(models: &mut [ModelSummary]) {
    let mean = |summary: &Summary| summary.score.map_or(-1.0, |score| score.mean);
    let order = |model: &ModelSummary| match model.why_unranked {
        None => (mean(&model.shared), 0, mean(&model.overall)),
        Some(_) => (-1.0, model.overall.scenarios, mean(&model.overall)),
    };
    models.sort_by(|a, b| {
        let (a, b) = (order(a), order(b));
        b.0.total_cmp(&a.0).then(b.1.cmp(&a.1)).then(b.2.total_cmp(&a.2))
    });
    let means: Vec<_> = models.iter().map(|model| order(model).0).collect();
    for (model, own) in models.iter_mut().zip(&means) {
        let ahead = means.partition_point(|other| *other > own + MAX_TIE_GAP);
        model.rank = model.why_unranked.is_none().then_some(ahead + 1);
    }
}
