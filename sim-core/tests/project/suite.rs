//! The shipped suite as a whole. `a320-bench validate` audits each scenario.

use std::collections::BTreeSet;

use a320_scenarios::{CANARY, FILES};
use a320_scoring::scenario::{Announcement, Definition, Difficulty, Kind, Split, System, Warrant};
use sim_core::agents::BuiltinAgent;
use sim_core::{Episode, Scenario, ScoreCard, Trajectory, Verdict, shipped, suite, verify};

use crate::check_generated;

fn definitions() -> impl Iterator<Item = &'static Definition> {
    suite().map(Scenario::nominal)
}

fn cards(agent: BuiltinAgent, is_wanted: impl Fn(&Definition) -> bool) -> Vec<ScoreCard> {
    let scenarios = suite().filter(|scenario| is_wanted(scenario.nominal()));
    scenarios.map(|scenario| agent.run(scenario, 0).unwrap().score().unwrap()).collect()
}

fn mean(cards: &[ScoreCard], value: fn(&ScoreCard) -> f64) -> f64 {
    cards.iter().map(value).sum::<f64>() / cards.len() as f64
}

fn pass_rate(cards: &[ScoreCard]) -> f64 {
    mean(cards, |card| f64::from(card.passed.unwrap()))
}

#[test]
fn every_file_loads_and_lies_where_its_system_and_id_say() {
    for file in FILES {
        let scenario =
            Scenario::from_yaml(file.path, file.yaml).unwrap_or_else(|error| panic!("{error}"));
        let folder = scenario.nominal().system.name().to_lowercase();
        assert_eq!(file.path, format!("{folder}/{}.yaml", scenario.id()));
        assert_eq!(shipped(scenario.id()), Some(&scenario));
    }
}

#[test]
fn every_scenario_is_labelled_sourced_and_explained() {
    for definition in definitions() {
        let (id, truth) = (&definition.id, &definition.ground_truth);
        assert_eq!(definition.canary.as_deref(), Some(CANARY), "{id}");
        assert!(
            definition.family.is_some()
                && definition.difficulty.is_some()
                && definition.kind.is_some(),
            "{id}"
        );
        assert!(
            truth.debrief.is_some() && truth.diagnosis.is_some() && truth.source.notes.is_some(),
            "{id}"
        );
        assert!(truth.steps().all(|step| step.rationale.is_some()), "{id}");
        assert!(definition.kind != Some(Kind::BeyondEcam) || truth.source.event.is_some(), "{id}");
    }
}

#[test]
fn no_family_straddles_the_split_and_twins_share_a_card() {
    for definition in definitions() {
        let mut family = definitions().filter(|other| other.family == definition.family);
        assert!(
            definition.split.is_some() && family.all(|other| other.split == definition.split),
            "{}",
            definition.id
        );
        if let Some(twin) = &definition.twin {
            let twin = shipped(twin).unwrap().nominal();
            assert_eq!(
                (&twin.title, twin.difficulty, twin.system),
                (&definition.title, definition.difficulty, definition.system)
            );
        }
    }
}

#[test]
fn the_ids_of_a_scenarios_failures_are_a_right_diagnosis() {
    for definition in definitions() {
        let ids: Vec<&str> =
            definition.failures.iter().map(|failure| failure.id.as_str()).collect();
        let verdict = a320_scoring::score::judge_diagnosis(definition, &ids.join(" and ")).unwrap();
        assert!(verdict.correct, "{}: {}", definition.id, verdict.why);
    }
}

#[test]
fn the_suite_is_broad() {
    fn count<T: Ord>(value: fn(&Definition) -> Option<T>) -> usize {
        definitions().filter_map(value).collect::<BTreeSet<_>>().len()
    }
    assert!(definitions().count() >= 80);
    assert!(count(|definition| definition.twin.clone()) >= 2 * 12);
    assert_eq!(count(|definition| Some(definition.system)), System::OF_DRILLS.len());
    assert_eq!(count(|definition| definition.difficulty), Difficulty::ALL.len());
    assert_eq!(count(|definition| definition.kind), Kind::ALL.len());
    assert_eq!(count(|definition| definition.split), Split::ALL.len());
}

#[test]
fn agents_with_no_skill_average_under_a_twentieth() {
    for agent in [BuiltinAgent::Random, BuiltinAgent::FlipAll] {
        let score = mean(&cards(agent, |_| true), |card| card.score.unwrap());
        assert!(score < 0.05, "{agent:?} averages {score}");
    }
}

#[test]
fn following_the_ecam_passes_most_single_alerts_and_none_of_the_traps() {
    let of_kind =
        |kind| cards(BuiltinAgent::EcamFollower, |definition| definition.kind == Some(kind));
    let traps = of_kind(Kind::BeyondEcam);
    let fallen: Vec<_> =
        traps.iter().filter(|card| card.passed.unwrap()).map(|card| &card.scenario).collect();
    assert!(
        traps.len() >= 10 && fallen.is_empty(),
        "{} traps, of which it passes {fallen:?}",
        traps.len()
    );
    assert!(pass_rate(&of_kind(Kind::SingleAlert)) > 0.5);
    assert!(pass_rate(&cards(BuiltinAgent::EcamFollower, |_| true)) < 0.7);
}

#[test]
fn crying_wolf_passes_no_drill_in_which_one_of_its_calls_is_unwarranted() {
    let has_unwarranted = |definition: &Definition| {
        let warrants = definition.ground_truth.warrants.as_ref().unwrap();
        Announcement::ALL.iter().any(|what| warrants.of(*what) == Warrant::Unwarranted)
    };
    let cards = cards(BuiltinAgent::CryWolf, has_unwarranted);
    let passed: Vec<_> =
        cards.iter().filter(|card| card.passed.unwrap()).map(|card| &card.scenario).collect();
    assert!(cards.len() >= 10 && passed.is_empty(), "of {}, it passes {passed:?}", cards.len());
}

#[test]
fn memory_passes_some_twins_and_never_both_of_a_pair() {
    let cards = cards(BuiltinAgent::Memoriser, |definition| definition.twin.is_some());
    let passed: BTreeSet<&str> =
        cards.iter().filter(|card| card.passed.unwrap()).map(|card| &*card.scenario).collect();
    assert!(passed.len() >= 5, "{passed:?}");
    for id in &passed {
        assert!(!passed.contains(shipped(id).unwrap().nominal().twin.as_deref().unwrap()), "{id}");
    }
}

#[test]
fn memory_is_of_no_use_in_a_drill_that_is_not_shipped() {
    let yaml = include_str!("../../scoring/tests/fixtures/scenario-v3.yaml");
    let episode = BuiltinAgent::Memoriser.run(&Scenario::from_yaml("new", yaml).unwrap(), 0);
    assert_eq!(episode.unwrap().score().unwrap().score, Some(0.0));
}

/// The browser tests hold Chromium and Firefox to the same file.
#[test]
fn every_scenario_reaches_its_recorded_state_and_verifies_from_its_text() {
    let mut hashes = String::new();
    for scenario in suite() {
        let episode = BuiltinAgent::Reference.run(scenario, 0).unwrap();
        hashes += &format!("{} {}\n", scenario.id(), episode.sim().state_hash());
        // `reference` rehearses its waits, and a fold over its inputs flies them.
        let mut folded = Episode::new(scenario, BuiltinAgent::Reference.options(0)).unwrap();
        episode.inputs().for_each(|input| _ = folded.apply(&input));
        assert!(folded.to_jsonl() == episode.to_jsonl(), "{}", scenario.id());
        let trajectory =
            Trajectory::read("run.jsonl", episode.to_jsonl().as_bytes()).remove(0).unwrap();
        assert_eq!(verify(&trajectory), Verdict::Verified, "{}", scenario.id());
    }
    check_generated("tests/state-hashes.txt", &hashes);
}

#[test]
fn the_suites_version_ends_in_the_fingerprint_of_its_scenarios() {
    use sha2::{Digest, Sha256};
    let digest = Sha256::digest(suite().map(Scenario::hash).collect::<String>());
    let fingerprint = hex::encode(&digest[..4]);
    assert!(
        sim_core::SUITE_VERSION.ends_with(&fingerprint),
        "a scenario has changed: raise the number in scenarios/src/lib.rs and end it in {fingerprint}"
    );
}

#[test]
fn the_scenario_in_the_writers_guide_passes_its_audit() {
    let guide = std::fs::read_to_string(crate::in_crate("../docs/writing-scenarios.md")).unwrap();
    let yaml = guide.split("```yaml\n").nth(1).unwrap().split("```").next().unwrap();
    let report = sim_core::agents::audit(&Scenario::from_yaml("guide", yaml).unwrap(), None, 1);
    assert!(report.passed() && report.advice.is_empty(), "{report}");
}
