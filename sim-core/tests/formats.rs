//! Files of every format version, written when that version was new. They must work for ever.

use a320_scoring::trajectory::to_jsonl;
use sim_core::agents::BuiltinAgent;
use sim_core::report::is_edited;
use sim_core::{ENVIRONMENT_VERSION, Scenario, Trajectory, Verdict, score, shipped, verify};

const TRAJECTORY_V2: &str = include_str!("../scoring/tests/fixtures/trajectory-v2.jsonl");

#[test]
fn every_scenario_version_can_be_solved() {
    for text in [
        include_str!("../scoring/tests/fixtures/scenario-v1.yaml"),
        include_str!("../scoring/tests/fixtures/scenario-v2.yaml"),
        include_str!("../scoring/tests/fixtures/scenario-v3.yaml"),
        include_str!("../scoring/tests/fixtures/version-3/press-cabin-warning.yaml"),
    ] {
        let scenario = Scenario::from_yaml("fixture", text).unwrap();
        for seed in 0..4 {
            let card = BuiltinAgent::Reference.run(&scenario, seed).unwrap().score().unwrap();
            assert_eq!(card.score, Some(1.0), "{card:#?}");
        }
    }
}

#[test]
fn a_version_2_trajectory_scores_and_loses_nothing_in_reading() {
    let run = Trajectory::read("fixture", TRAJECTORY_V2.as_bytes()).remove(0).unwrap();
    let card = score(&run).unwrap();
    assert_eq!((card.score, card.vector.unwrap().diagnosis), (Some(1.0), Some(1.0)));
    assert_eq!(to_jsonl(run.records()), TRAJECTORY_V2);
}

/// Asserts that a run opens whole and keeps its score, and that it verifies if it is of today's environment.
/// A run of another environment cannot verify, so its verdict is returned for the caller to check.
#[track_caller]
fn check_fixture(text: &str, expected_score: f64, reason: &str) -> Option<Verdict> {
    let run = Trajectory::read("fixture", text.as_bytes()).remove(0).unwrap();
    assert_eq!(to_jsonl(run.records()), text);
    let card = score(&run).unwrap();
    assert_eq!((card.score, card.reason.as_str()), (Some(expected_score), reason));
    let verdict = verify(&run);
    if card.conditions.environment.as_deref() != Some(ENVIRONMENT_VERSION) {
        return Some(verdict);
    }
    assert_eq!(verdict, Verdict::Verified, "{}", card.run_id);
    None
}

/// A file that the programs or the library wrote at commit b112c4c.
macro_rules! released {
    ($name:literal) => {
        include_str!(concat!("../scoring/tests/fixtures/version-2/", $name))
    };
}

#[test]
fn released_trajectories_open_whole_keep_their_scores_and_verify() {
    for (text, expected_score, reason) in [
        (released!("ecam-follower.jsonl"), 1.0, "agent_done"),
        (released!("guided-page.jsonl"), 1.0, "agent_done"),
        (released!("language-model.jsonl"), 0.0, "context_limit"),
        (released!("served-and-abandoned.jsonl"), 0.0, "client_closed"),
    ] {
        if let Some(verdict) = check_fixture(text, expected_score, reason) {
            assert!(verdict.to_string().ends_with("commit b112c4c replays it"), "{verdict}");
        }
    }
}

/// A file that `a320-bench run` or `call` wrote when version 3 was new.
macro_rules! version_3 {
    ($name:literal) => {
        include_str!(concat!("../scoring/tests/fixtures/version-3/", $name))
    };
}

#[test]
fn version_3_trajectories_open_whole_keep_their_scores_and_verify_in_their_environment() {
    for (text, expected_score, reason) in [
        (version_3!("cockpit-reference.jsonl"), 1.0, "agent_done"),
        (version_3!("cry-wolf.jsonl"), 0.5, "agent_done"),
        (version_3!("belly-landing.jsonl"), 0.0, "accident"),
    ] {
        if let Some(verdict) = check_fixture(text, expected_score, reason) {
            assert!(verdict.to_string().contains("it was flown in environment"), "{verdict}");
        }
    }
}

#[test]
fn a_run_of_suite_1_is_not_flagged_as_edited() {
    let run = Trajectory::read("fixture", released!("ecam-follower.jsonl").as_bytes()).remove(0);
    let mut card = score(&run.unwrap()).unwrap();
    assert_ne!(shipped(&card.scenario).unwrap().hash(), card.scenario_hash);
    assert!(!is_edited(&card));
    card.scenario_hash = "0".repeat(64);
    assert!(is_edited(&card));
}

#[test]
fn a_released_scenario_keeps_its_hash_and_can_be_solved() {
    let scenario = Scenario::from_yaml("fixture", released!("fire-climb.yaml")).unwrap();
    assert_eq!(scenario.hash(), "8a59e21d719768566443f3555864b9ec43f1d5d8718535997a5237870c6534b1");
    let card = BuiltinAgent::Reference.run(&scenario, 0).unwrap().score().unwrap();
    assert_eq!(card.score, Some(1.0));
}
