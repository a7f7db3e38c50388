//! Holds [`ENVIRONMENT_VERSION`] to the behaviour that it names.

use serde_json::json;
use sha2::{Digest, Sha256};

use a320_aircraft::catalog::{Control, Failure};
use a320_aircraft::ecam::handbook;
use a320_scoring::trajectory::Record;

use crate::testing::{generator_scenario, sim_at};
use crate::{
    ENVIRONMENT_VERSION, EcamMode, Episode, EpisodeOptions, Profile, Sim, StartState, Toolbox,
};

#[test]
fn the_version_ends_in_the_fingerprint() {
    let mut digest = Sha256::new();
    for part in [aircraft(), texts(), episode_rules()] {
        digest.update(part.join("\n"));
    }
    let fingerprint = hex::encode(&digest.finalize()[..6]);
    assert!(
        ENVIRONMENT_VERSION.ends_with(&fingerprint),
        "the environment behaves differently: raise the number in ENVIRONMENT_VERSION and end it in {fingerprint}"
    );
}

/// Every failure and every position of every control, from every start state.
fn aircraft() -> Vec<String> {
    let mut seen = Vec::new();
    let mut look_after = |mut sim: Sim, seconds| {
        sim.advance(seconds).unwrap();
        let mut tools = Toolbox::new(sim, Profile::Benchmark, EcamMode::Actions);
        let ecam = tools.call("read_ecam", &json!({})).map(|result| result.to_string());
        seen.push(format!("{} {ecam:?}", tools.sim().state_hash()));
    };
    for start in StartState::ALL {
        for failure in Failure::all() {
            let mut sim = sim_at(*start);
            sim.set_failed(failure, true);
            look_after(sim, if *start == StartState::Cruise { 300.0 } else { 30.0 });
        }
        for control in Control::all() {
            for (value, _) in control.spec().positions {
                let mut sim = sim_at(*start);
                sim.set(control, *value).unwrap();
                look_after(sim, 10.0);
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
        let mut tools = Toolbox::new(sim_at(StartState::Cruise), profile, mode);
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
    let scenario = generator_scenario(&[]).unwrap();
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
