//! Files of every format version, written when that version was new. They must work for ever.

use a320_scoring::trajectory::to_jsonl;
use sim_core::agents::BuiltinAgent;
use sim_core::{Scenario, Trajectory, score};

const TRAJECTORY_V2: &str = include_str!("../scoring/tests/fixtures/trajectory-v2.jsonl");

#[test]
fn both_scenario_versions_can_be_solved() {
    for text in [
        include_str!("../scoring/tests/fixtures/scenario-v1.yaml"),
        include_str!("../scoring/tests/fixtures/scenario-v2.yaml"),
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
