//! Holds [`ENVIRONMENT_VERSION`] to the behaviour that it names.

use serde_json::json;
use sha2::{Digest, Sha256};

use super::{ENVIRONMENT_VERSION, Episode, EpisodeOptions};
use crate::catalog::{Control, Failure};
use crate::ecam::handbook;
use crate::scenario::Scenario;
use crate::sim::StartState;
use crate::sim::test_bed::TestBed;
use crate::tools::{EcamMode, Profile, Toolbox};
use crate::trajectory::Record;

#[test]
fn the_version_ends_in_the_fingerprint() {
    let mut digest = Sha256::new();
    for part in [aircraft(), texts(), episode_rules()] {
        digest.update(part.join("\n"));
    }
    let fingerprint: String =
        digest.finalize().iter().take(6).map(|byte| format!("{byte:02x}")).collect();
    assert!(
        ENVIRONMENT_VERSION.ends_with(&fingerprint),
        "the environment behaves differently: raise the number in ENVIRONMENT_VERSION and end it in {fingerprint}"
    );
}

/// Every failure and every position of every control, from every start state.
fn aircraft() -> Vec<String> {
    let mut seen = Vec::new();
    let mut look = |bed: &mut TestBed| {
        let sim = &bed.sim;
        let mut tools = Toolbox::new(sim.clone(), Profile::Benchmark, EcamMode::Actions);
        seen.push(format!(
            "{} {:?}",
            sim.state_hash(),
            tools.call("read_ecam", &json!({})).map(|result| result.to_string())
        ));
    };
    for start in StartState::ALL {
        for failure in Failure::all() {
            look(TestBed::at(*start).fail(failure).run(if *start == StartState::Cruise {
                300.0
            } else {
                30.0
            }));
        }
        for control in Control::all() {
            for (value, _) in control.spec().positions {
                look(TestBed::at(*start).set(control, *value).run(10.0));
            }
        }
    }
    seen
}

/// All that an agent can be told which does not depend on the aircraft's state.
fn texts() -> Vec<String> {
    let mut seen: Vec<String> =
        handbook::entries().iter().map(|entry| entry.text.clone()).collect();
    for (profile, mode) in Profile::ALL
        .iter()
        .flat_map(|profile| EcamMode::ALL.iter().map(move |mode| (*profile, *mode)))
    {
        let mut tools = Toolbox::new(TestBed::at(StartState::Cruise).sim, profile, mode);
        seen.extend([tools.instructions(), json!(tools.specs()).to_string()]);
        for spec in tools.specs() {
            for arguments in
                [json!({}), json!([]), json!({ "contains": "" }), json!({ "topic": "leak" })]
            {
                seen.push(
                    tools
                        .call(spec.name, &arguments)
                        .map_or_else(|error| error.to_string(), |result| result.to_string()),
                );
            }
        }
    }
    seen
}

fn episode_rules() -> Vec<String> {
    let scenario =
        Scenario::from_yaml("fixture.yaml", include_str!("fixtures/generator.yaml")).unwrap();
    let mut seen = Vec::new();
    for (seed, step_s) in [(0, 1), (1, 60)] {
        let mut episode = Episode::new(&scenario, EpisodeOptions::new("test", seed)).unwrap();
        seen.push(episode.prompt().to_owned());
        while !episode.is_over() {
            let _ = episode.call("advance", &json!({ "seconds": step_s }));
            let _ = episode.call("set_control", &json!({ "control": "bus_tie", "value": 0 }));
        }
        seen.extend(episode.records()[1..].iter().map(Record::to_line));
    }
    seen
}
