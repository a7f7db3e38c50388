//! One model under one set of conditions, as means over scenarios, and its rank.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::statistics::{Estimate, RATE, clustered};
use super::{Aggregate, Batch};
use crate::score::Conditions;

/// Means closer than this share a rank.
const MAX_TIE_GAP: f64 = 1e-12;

/// The results of one model under one set of conditions.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ModelSummary {
    /// The name of the model or agent.
    pub model: String,
    /// The model's name, with whichever conditions tell this entry from its others.
    pub label: String,
    /// By the mean score on the shared scenarios, from 1; `None` if there are none.
    pub rank: Option<usize>,
    /// The conditions that it flew under.
    pub conditions: Conditions,
    /// Over every scenario that it has a score for.
    pub overall: Summary,
    /// Over the scenarios that every model has a score for.
    pub shared: Summary,
    /// Over every scenario that has at least `k` runs.
    pub pass_k: Vec<PassK>,
    /// Its results on each system.
    pub by_system: Vec<Breakdown>,
    /// Its results at each difficulty.
    pub by_difficulty: Vec<Breakdown>,
    /// Later attempts at a seed, which are left out.
    pub repeats: usize,
    /// Scenarios in the report for which it has no score.
    pub missing_scenarios: Vec<String>,
    /// Runs of this model that a manifest lists and no file scores, under any conditions.
    pub missing_runs: usize,
    /// How many of its scenarios differ from the shipped ones.
    pub edited_scenarios: usize,
}

/// Means over scenarios, each scenario weighing the same however often it was run.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Summary {
    /// How many scenarios have a score.
    pub scenarios: usize,
    /// How many families those scenarios belong to.
    pub families: usize,
    /// Scored runs.
    pub runs: usize,
    /// Runs that have no score.
    pub excluded: usize,
    /// The mean score; `None` without a scored run.
    pub score: Option<Estimate>,
    /// The share of runs that passed; `None` without a scored run.
    pub pass_rate: Option<Estimate>,
    /// The share of runs that named the real fault; `None` if no scenario asks for it.
    pub diagnosis_rate: Option<Estimate>,
}

/// The chance that `k` runs of a scenario all pass, as a mean over scenarios.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PassK {
    /// The number of runs that must all pass.
    pub k: usize,
    /// How many scenarios have at least `k` scored runs.
    pub scenarios: usize,
    /// The mean over those scenarios.
    pub estimate: Estimate,
}

/// The scenarios of one system, or of one difficulty.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Breakdown {
    /// The name of the system or the difficulty.
    pub name: String,
    /// The means over its scenarios.
    pub summary: Summary,
    /// pass^k over its scenarios, for k from 1.
    pub pass_k: Vec<PassK>,
}

type ScenarioKeys<'a> = BTreeSet<(&'a str, &'a str)>;

/// The models, best first, and the number of scenarios that they share.
pub(super) fn summaries(
    aggregates: &[Aggregate],
    batch: Option<&Batch>,
) -> (Vec<ModelSummary>, usize) {
    let entries =
        grouped(aggregates.iter(), |aggregate| Some((&aggregate.model, &aggregate.conditions)));
    let all: ScenarioKeys = aggregates.iter().map(Aggregate::scenario_key).collect();
    // A model with no score at all cannot be ranked, and must not keep the others from it.
    let shared = entries
        .values()
        .map(|own| scored_keys(own))
        .filter(|keys| !keys.is_empty())
        .reduce(|shared, keys| &shared & &keys)
        .unwrap_or_default();
    let mut models: Vec<_> =
        entries.values().map(|own| summarize(own, &all, &shared, batch)).collect();
    let mean = |summary: &Summary| summary.score.map_or(-1.0, |score| score.mean);
    models.sort_by(|a, b| {
        mean(&b.shared)
            .total_cmp(&mean(&a.shared))
            .then(mean(&b.overall).total_cmp(&mean(&a.overall)))
    });
    let means: Vec<_> = models.iter().map(|model| mean(&model.shared)).collect();
    for model in &mut models {
        model.rank = model
            .shared
            .score
            .map(|own| 1 + means.partition_point(|other| *other > own.mean + MAX_TIE_GAP));
    }
    (models, shared.len())
}

fn grouped<'a, K: Ord>(
    aggregates: impl Iterator<Item = &'a Aggregate>,
    key: impl Fn(&'a Aggregate) -> Option<K>,
) -> BTreeMap<K, Vec<&'a Aggregate>> {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for aggregate in aggregates {
        if let Some(key) = key(aggregate) {
            groups.entry(key).or_default().push(aggregate);
        }
    }
    groups
}

fn scored_keys<'a>(own: &[&'a Aggregate]) -> ScenarioKeys<'a> {
    own.iter().filter(|aggregate| aggregate.runs > 0).map(|a| a.scenario_key()).collect()
}

/// `own` is never empty.
fn summarize(
    own: &[&Aggregate],
    all: &ScenarioKeys,
    shared: &ScenarioKeys,
    batch: Option<&Batch>,
) -> ModelSummary {
    let Aggregate { model, label, conditions, .. } = own[0];
    let on_shared: Vec<_> =
        own.iter().copied().filter(|a| shared.contains(&a.scenario_key())).collect();
    let missing_runs = batch.iter().flat_map(|batch| &batch.missing);
    ModelSummary {
        model: model.clone(),
        label: label.clone(),
        rank: None,
        conditions: conditions.clone(),
        overall: summary(own),
        shared: summary(&on_shared),
        pass_k: pass_k(own),
        by_system: breakdowns(grouped(own.iter().copied(), |a| Some(a.system))),
        by_difficulty: breakdowns(grouped(own.iter().copied(), |a| a.difficulty)),
        repeats: own.iter().map(|aggregate| aggregate.repeats).sum(),
        missing_scenarios: all.difference(&scored_keys(own)).map(|(id, _)| (*id).into()).collect(),
        missing_runs: missing_runs.filter(|miss| miss.run.model == *model).count(),
        edited_scenarios: own.iter().filter(|aggregate| aggregate.scenario_edited).count(),
    }
}

fn breakdowns(groups: BTreeMap<impl ToString, Vec<&Aggregate>>) -> Vec<Breakdown> {
    let groups = groups.iter();
    groups
        .map(|(key, own)| Breakdown {
            name: key.to_string(),
            summary: summary(own),
            pass_k: pass_k(own),
        })
        .collect()
}

fn summary(own: &[&Aggregate]) -> Summary {
    let scored = || own.iter().filter(|aggregate| aggregate.runs > 0);
    Summary {
        scenarios: scored().count(),
        families: scored().map(|aggregate| &aggregate.family).collect::<BTreeSet<_>>().len(),
        runs: own.iter().map(|aggregate| aggregate.runs).sum(),
        excluded: own.iter().map(|aggregate| aggregate.excluded).sum(),
        score: estimate(own, |aggregate| aggregate.mean),
        pass_rate: estimate(own, |aggregate| aggregate.pass_rate),
        diagnosis_rate: estimate(own, |aggregate| aggregate.diagnosis_rate),
    }
}

fn pass_k(own: &[&Aggregate]) -> Vec<PassK> {
    let mut enough = own.to_vec();
    let curve = (1..).map_while(|k| {
        enough.retain(|aggregate| aggregate.runs >= k);
        let estimate = estimate(&enough, |aggregate| aggregate.pass_k.get(k - 1).copied())?;
        Some(PassK { k, scenarios: enough.len(), estimate })
    });
    curve.collect()
}

fn estimate(own: &[&Aggregate], value: impl Fn(&Aggregate) -> Option<f64>) -> Option<Estimate> {
    let values: Vec<_> = own.iter().filter_map(|a| Some((a.family.as_str(), value(a)?))).collect();
    clustered(&values, RATE)
}
