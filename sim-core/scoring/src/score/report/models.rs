//! One model under one set of conditions, as means over scenarios.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::aggregate::sum_by_name;
use super::ranking::{self, ScenarioKeys, scored_keys};
use super::statistics::{Estimate, RATE, clustered};
use super::{Aggregate, Batch, Finding, Twins, findings, twins};
use crate::scenario::level_in;
use crate::score::{Conditions, ScoreCard};

/// The results of one model under one set of conditions.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ModelSummary {
    /// The name of the model or agent.
    pub model: String,
    /// The model's name, with whichever conditions tell this entry from its others.
    pub label: String,
    /// By the mean score on the shared scenarios, from 1; `None` without full coverage.
    pub rank: Option<usize>,
    /// The conditions that it flew under.
    pub conditions: Conditions,
    /// Over every scenario that it has a score for.
    pub overall: Summary,
    /// Over the scenarios that every ranked model has a score for. An unranked model may lack some of them.
    pub shared: Summary,
    /// Over every scenario that has at least `k` runs.
    pub pass_k: Vec<PassK>,
    /// Its results on each system.
    pub by_system: Vec<Breakdown>,
    /// Its results at each difficulty.
    pub by_difficulty: Vec<Breakdown>,
    /// Its results on each split of the suite.
    #[serde(default)]
    pub by_split: Vec<Breakdown>,
    /// Its results on each kind of problem.
    #[serde(default)]
    pub by_kind: Vec<Breakdown>,
    /// `None` unless it has scores for both twins of a pair at one seed.
    #[serde(default)]
    pub twins: Option<Twins>,
    /// The steps that it missed, most often first.
    #[serde(default)]
    pub missed_steps: Vec<Finding>,
    /// The forbidden actions that it took and the limits that it breached, most often first.
    #[serde(default)]
    pub forbidden_actions: Vec<Finding>,
    /// Later attempts at a seed, which are left out.
    pub repeats: usize,
    /// Scenarios in the report, of the suite that it flew, for which it has no score.
    pub missing_scenarios: Vec<String>,
    /// Drills of this model that a manifest lists and no file scores, under any conditions.
    pub missing_runs: usize,
    /// How many of its scenarios differ from the shipped ones.
    pub edited_scenarios: usize,
    /// Why it has no rank, such as `flew 1 of 10 scenarios`.
    #[serde(default)]
    pub why_unranked: Option<String>,
    /// Launches of `serve` in which the client made no call. Each showed it a briefing at no cost.
    #[serde(default)]
    pub no_attempts: usize,
    /// How many of its runs ended for each reason, whether they were scored or not.
    #[serde(default)]
    pub end_reasons: BTreeMap<String, usize>,
    /// For a built-in agent, a sentence on what it sees that a model does not.
    #[serde(default)]
    pub note: Option<String>,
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
    /// Runs that were begun and have no score.
    pub excluded: usize,
    /// Runs that failed verification, and are in no other figure.
    #[serde(default)]
    pub unverified: usize,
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

/// The scenarios of one system, difficulty, split or kind.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Breakdown {
    /// The name of that system, difficulty, split or kind.
    pub name: String,
    /// The means over its scenarios.
    pub summary: Summary,
    /// pass^k over its scenarios, for k from 1.
    pub pass_k: Vec<PassK>,
}

/// The models, ranked ones first, and the number of scenarios that the ranks rest on.
pub(super) fn summaries(
    cards: &[ScoreCard],
    aggregates: &[Aggregate],
    batch: Option<&Batch>,
) -> (Vec<ModelSummary>, usize) {
    let entries =
        grouped(aggregates.iter(), |aggregate| Some((&aggregate.model, &aggregate.conditions)));
    let flown_by_suite: BTreeMap<_, _> = grouped(aggregates.iter(), |a| Some(&a.conditions.suite))
        .into_iter()
        .map(|(suite, all)| (suite, ranking::keys(&all, Aggregate::was_flown)))
        .collect();
    let mut drills: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for card in cards.iter().filter(|card| card.is_drill()) {
        drills.entry((&card.model, &card.conditions)).or_default().push(card);
    }
    let required = ranking::required_scenarios(aggregates);
    let entries: Vec<_> =
        entries.values().map(|own| (own, ranking::why_unranked(own, &required))).collect();
    let shared = entries
        .iter()
        .filter(|(_, why_unranked)| why_unranked.is_none())
        .map(|(own, _)| scored_keys(own))
        .reduce(|shared, keys| &shared & &keys)
        .unwrap_or_default();
    let nothing_shared =
        || shared.is_empty().then(|| "no scenario has a score from every model".into());
    let mut models: Vec<_> = entries
        .into_iter()
        .map(|(own, why)| ModelSummary {
            why_unranked: why.or_else(nothing_shared),
            ..summarize(
                own,
                &drills[&(&own[0].model, &own[0].conditions)],
                &flown_by_suite[&own[0].conditions.suite],
                &shared,
                batch,
            )
        })
        .collect();
    ranking::sort_and_rank(&mut models);
    (models, shared.len())
}

/// What a reader must know before comparing this agent with others.
pub(super) fn advantage(model: &str) -> Option<String> {
    let sentence = match model {
        "builtin/reference" | "builtin/cry-wolf" => "sees the ground truth, which no model does",
        "builtin/memoriser" => "has learnt the ground truth of the shipped suite at other seeds",
        "builtin/ecam-follower" => {
            "sees the ECAM's action lines in every ECAM mode, which a model in the default mode does not"
        }
        _ => return None,
    };
    Some(format!("{model} {sentence}."))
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

/// `own` is never empty.
fn summarize(
    own: &[&Aggregate],
    cards: &[&ScoreCard],
    all: &ScenarioKeys,
    shared: &ScenarioKeys,
    batch: Option<&Batch>,
) -> ModelSummary {
    let Aggregate { model, label, conditions, .. } = own[0];
    let on_shared: Vec<_> =
        own.iter().copied().filter(|a| shared.contains(&a.scenario_key())).collect();
    let missing_runs = batch.iter().flat_map(|batch| &batch.missing).map(|miss| &miss.run);
    let (missed_steps, forbidden_actions) = findings::most_frequent(cards.iter().copied());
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
        by_split: breakdowns(grouped(own.iter().copied(), |a| a.split)),
        by_kind: breakdowns(grouped(own.iter().copied(), |a| a.kind)),
        twins: twins::of(cards),
        missed_steps,
        forbidden_actions,
        repeats: own.iter().map(|aggregate| aggregate.repeats).sum(),
        missing_scenarios: all.difference(&scored_keys(own)).map(|(id, _)| (*id).into()).collect(),
        missing_runs: missing_runs
            .filter(|run| run.model == *model && level_in(&run.scenario).is_none())
            .count(),
        edited_scenarios: own.iter().filter(|aggregate| aggregate.scenario_edited).count(),
        why_unranked: None,
        no_attempts: own.iter().map(|aggregate| aggregate.no_attempts).sum(),
        end_reasons: sum_by_name(own.iter().flat_map(|aggregate| &aggregate.end_reasons)),
        note: advantage(model),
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
        unverified: own.iter().map(|aggregate| aggregate.unverified).sum(),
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
