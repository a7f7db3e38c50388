//! What is pooled, what is counted, and the figures. Expected intervals come from SciPy.

use super::*;
use crate::trajectory::{Frontend, PlannedRun};

/// A run of `model` on scenario `id`, whose family is its first letter. It passes with a score of 1.
pub(super) fn run(model: &str, id: &str, seed: u64, score: Option<f64>) -> ScoreCard {
    let procedure = "procedure: [{ block: b, actions: [{ control: a, value: 1 }] }]";
    let mut card = fly(&scenario(2, procedure), if score.is_some() { "" } else { "cut" });
    card.run_id = format!("{model}-{id}-{seed}-");
    card.file = format!("{}.jsonl", card.run_id);
    (card.model, card.scenario, card.family) = (model.into(), id.into(), id[..1].into());
    (card.seed, card.score, card.passed) = (Some(seed), score, score.map(|score| score == 1.0));
    card
}

pub(super) fn runs(model: &str, scores: &[(&str, f64)]) -> Vec<ScoreCard> {
    (0..).zip(scores).map(|(seed, &(id, score))| run(model, id, seed, Some(score))).collect()
}

pub(super) fn report(cards: Vec<ScoreCard>) -> Report {
    Report::new(cards.into(), &ShippedHashes::new())
}

pub(super) fn assert_interval(interval: Option<Interval>, low: f64, high: f64) {
    assert_near(interval.unwrap().low, low);
    assert_near(interval.unwrap().high, high);
}

#[test]
fn one_scenario() {
    let mut cards = runs("m", &[("a", 1.0), ("a", 1.0), ("a", 1.0), ("a", 0.5), ("a", 0.0)]);
    cards.push(run("m", "a", 9, None));
    let report = report(cards);
    let aggregate = &report.aggregates[0];
    assert_eq!((aggregate.runs, aggregate.excluded, aggregate.pass_rate), (5, 1, Some(0.6)));
    assert_near(aggregate.mean.unwrap(), 0.7);
    assert_near(aggregate.sd.unwrap(), 0.447_214);
    assert_interval(aggregate.pass_rate_interval, 0.230_724, 0.882_379);
    assert_eq!(aggregate.pass_k.len(), 5);
    aggregate.pass_k.iter().zip([0.6, 0.3, 0.1, 0.0, 0.0]).for_each(|(&a, e)| assert_near(a, e));
    assert_eq!(report.models[0].overall.score.unwrap().interval, None);
}

#[test]
fn a_models_mean_weighs_scenarios_alike_and_clusters_by_family() {
    let scores =
        [("a1", 0.4), ("a1", 0.6), ("a2", 0.6), ("b", 0.4), ("c1", 0.55), ("c2", 0.5), ("d", 0.45)];
    let report = report(runs("m", &scores));
    let overall = &report.models[0].overall;
    assert_eq!((overall.scenarios, overall.families, overall.runs), (6, 4, 7));
    assert_near(overall.score.unwrap().mean, 0.5);
    assert_interval(overall.score.unwrap().interval, 0.219_649, 0.771_384);
    assert_near(overall.score.unwrap().standard_error.unwrap(), 0.030_429);
    let curve: Vec<_> =
        report.models[0].pass_k.iter().map(|point| (point.k, point.scenarios)).collect();
    assert_eq!(curve, [(1, 6), (2, 1)]);
    assert_eq!(report.aggregates[1].sd, None);
}

#[test]
fn unlike_conditions_are_never_pooled() {
    let procedure = "procedure: [{ block: b, actions: [{ control: a, value: 1 }] }]";
    let groups = |field: &str, values: [Value; 2]| {
        let both = values.map(|value| {
            let mut records = records(&scenario(2, procedure), "");
            records[0][field] = value;
            records
        });
        report(collect(&both.concat()).scorecards).aggregates.len()
    };
    let sampling = |sampling| json!({ "model": "m", "sampling": sampling });
    let text = |text| json!({ "name": "mine", "text": text });
    assert_eq!(groups("environment", [json!("1"), json!("2")]), 2);
    assert_eq!(groups("frontend", [json!(Frontend::Page), json!(Frontend::GuidedPage)]), 2);
    assert_eq!(groups("profile", [json!("benchmark"), json!("open-book")]), 2);
    assert_eq!(groups("ecam_mode", [json!("titles"), json!("actions")]), 2);
    assert_eq!(groups("instructions", [text("Fly."), text("Reset it.")]), 2);
    assert_eq!(
        groups("scenario", [1, 2].map(|version| scenario(version, procedure).written().clone())),
        2
    );
    assert_eq!(
        groups("adapter", [json!({ "top_p": 1 }), json!({ "top_p": 0.5 })].map(sampling)),
        2
    );
    assert_eq!(
        groups("adapter", [json!({ "a": 1, "b": 0 }), json!({ "b": 0.0, "a": 1 })].map(sampling)),
        1
    );
    assert_eq!(groups("adapter", [json!({}), Value::Null].map(sampling)), 1);
}

#[test]
fn a_copy_counts_once_and_the_earliest_scored_attempt_at_a_seed_stands() {
    let attempt = |file: &str, ts_utc: &str, score| ScoreCard {
        file: file.into(),
        ts_utc: ts_utc.into(),
        ..run("m", "a", 7, score)
    };
    let report = report(vec![
        attempt("1", "2026-03-01T00:00:00Z", Some(1.0)),
        attempt("2", "2026-03-01T01:59:59.5+02:00", Some(0.2)),
        attempt("3", "2026-03-01T01:59:59.5+02:00", Some(0.2)),
        attempt("4", "2026-02-01T00:00:00Z", None),
    ]);
    let counted: Vec<_> = report.scorecards.iter().map(|card| card.counted).collect();
    assert_eq!(counted, [Counted::Repeat, Counted::Counted, Counted::Duplicate, Counted::Counted]);
    let Aggregate { runs, excluded, repeats, mean, .. } = report.aggregates[0];
    assert_eq!((runs, excluded, repeats, mean), (1, 1, 1, Some(0.2)));
}

#[test]
fn runs_without_a_seed_are_never_repeats() {
    let cards = runs("m", &[("a", 1.0), ("a", 0.0)])
        .into_iter()
        .map(|card| ScoreCard { seed: None, ..card });
    assert_eq!(report(cards.collect()).aggregates[0].runs, 2);
}

#[test]
fn a_comparison_is_paired_on_shared_scenarios() {
    let a = report(runs("x", &[("a", 0.9), ("b", 0.3), ("c", 0.6), ("d", 1.0)]));
    let b = report(runs("y", &[("a", 0.8), ("b", 0.1), ("c", 0.45)]));
    let pair = &compare(&a, &b).unwrap().comparisons[0];
    assert_eq!((pair.scenarios, pair.a.unshared_scenarios), (3, 1));
    assert_near(pair.score.mean, 0.15);
    assert_interval(pair.score.interval, -0.555_496, 0.661_398);
    assert_eq!(compare(&a, &report(runs("z", &[("e", 1.0)]))), Err(NothingShared));
}

#[test]
fn a_manifest_shows_missing_and_repeated_runs() {
    let again = ScoreCard { run_id: "m-a-1-second".into(), ..run("m", "a", 1, Some(1.0)) };
    let mut cards = runs("m", &[("a", 1.0), ("a", 0.0)]);
    cards.extend([cards[0].clone(), again, run("m", "a", 2, None)]);
    let plan = |seed| PlannedRun {
        scenario: "a".into(),
        model: "m".into(),
        seed,
        run_id_prefix: format!("m-a-{seed}-"),
    };
    let scored = Scored { planned: [0, 1, 2, 3, 0, 1, 2, 3].map(plan).into(), ..cards.into() };
    let report = Report::new(scored, &ShippedHashes::new());
    let batch = report.batch.unwrap();
    let outline = |misses: &[PlanMiss]| {
        Vec::from_iter(misses.iter().map(|m| (m.run.seed, m.scored, m.excluded)))
    };
    assert_eq!((batch.planned, report.models[0].missing_runs), (4, 2));
    assert_eq!(outline(&batch.missing), [(2, 0, 1), (3, 0, 0)]);
    assert_eq!(outline(&batch.repeated), [(1, 2, 0)]);
}

#[test]
fn an_edited_scenario_is_flagged() {
    let cards = runs("m", &[("a", 1.0), ("b", 1.0), ("c", 1.0)]);
    let shipped =
        [("a".into(), cards[0].scenario_hash.clone()), ("b".into(), "another".into())].into();
    let report = Report::new(cards.into(), &shipped);
    assert_eq!(
        Vec::from_iter(report.scorecards.iter().map(|c| c.scenario_edited)),
        [false, true, false]
    );
    assert!(report.render(Format::Table).contains("b (edited)"));
}

#[test]
fn findings_are_counted_by_run() {
    let scenario = scenario(
        2,
        "procedure: [{ block: b, actions: [{ control: a, value: 1 }, { control: b, value: 1 }] }],
         forbidden_actions: [{ control: c, value: 1, severity: dangerous, rationale: It is needed }]",
    );
    let report =
        report(["a=1", "c=1 c=1", "a=1 b=1", "cut"].map(|script| fly(&scenario, script)).into());
    let outline = |found: &[Finding]| {
        Vec::from_iter(found.iter().map(|f| format!("{} {}/{}", f.action, f.count, f.runs)))
    };
    assert_eq!(outline(&report.missed_steps), ["b = 1 2/3", "a = 1 1/3"]);
    assert_eq!(outline(&report.forbidden_actions), ["c = 1 1/3"]);
    assert!(report.render(Format::Markdown).contains("| dangerous | c = 1 | It is needed |"));
}
