//! Holds [`ENVIRONMENT_VERSION`] to the behaviour that it names, and not to its wording.

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use a320_aircraft::catalog::{Control, Failure};
use a320_aircraft::displays::Display;

use crate::environment::RELEASED;
use crate::replay::behaviour;
use crate::testing::{generator_scenario, sim_at};
use crate::tools::{facts_of, figures};
use crate::{
    ENVIRONMENT_VERSION, EcamMode, Episode, EpisodeOptions, Profile, Sim, StartState, Toolbox,
};

/// Each environment, and the digest of its behaviour. A row never changes once its environment is released.
const FINGERPRINTS: &[(&str, &str)] =
    &[("1-b48cd9c21c62", "c5963f2db66b"), ("2-b850b5ce0f5a", "b850b5ce0f5a")];

#[test]
fn the_environment_behaves_as_its_version_says() {
    let mut digest = Sha256::new();
    for part in [aircraft(), tools(), episode_rules()] {
        digest.update(part.join("\n"));
    }
    let fingerprint = hex::encode(&digest.finalize()[..6]);
    assert!(
        FINGERPRINTS.contains(&(ENVIRONMENT_VERSION, &fingerprint)),
        "The environment behaves differently. If you only added a variable, list it in ADDED_GAUGES. Otherwise \
         raise the number in ENVIRONMENT_VERSION, end it in {fingerprint}, and add that row to FINGERPRINTS."
    );
}

#[test]
fn every_earlier_environment_has_a_commit_that_replays_it() {
    for (version, _) in FINGERPRINTS.iter().filter(|row| row.0 != ENVIRONMENT_VERSION) {
        assert!(RELEASED.iter().any(|row| row.0 == *version), "add {version} to RELEASED");
    }
    assert!(RELEASED.iter().all(|row| FINGERPRINTS.iter().any(|known| known.0 == row.0)));
}

/// Every failure and every position of every control, from every start state.
fn aircraft() -> Vec<String> {
    let mut seen = Vec::new();
    let mut look_after = |mut sim: Sim, seconds| {
        sim.advance(seconds).unwrap();
        seen.extend(Display::ALL.iter().map(|display| format!("{:?}", sim.look(*display))));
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

/// Which tools exist, what they take, and the facts that they give in the cruise.
fn tools() -> Vec<String> {
    let mut seen = Vec::new();
    for (profile, mode) in Profile::ALL
        .iter()
        .flat_map(|profile| EcamMode::ALL.iter().map(move |mode| (*profile, *mode)))
    {
        let mut tools = Toolbox::new(sim_at(StartState::Cruise), profile, mode);
        for mut spec in tools.specs() {
            let arguments = spec.input_schema["properties"].as_object_mut().unwrap();
            for schema in arguments.values_mut().filter_map(Value::as_object_mut) {
                schema.shift_remove("description");
            }
            seen.push(format!("{} {}", spec.name, spec.input_schema));
        }
        for (tool, arguments) in [
            ("read_ecam", json!({})),
            ("read_state", json!({ "variables": ["ALTITUDE_FT", "ENGINE_STATE:1"] })),
            ("snapshot", json!({ "contains": "fuel_left" })),
            ("snapshot", json!({ "contains": "" })),
            ("list_controls", json!({})),
            ("list_failures", json!({})),
            ("set_control", json!({ "control": "thrust_lever_1", "value": -12.5 })),
            ("set_control", json!({ "control": "gen_1", "value": "off" })),
            ("set_control", json!({ "control": "gen_1", "value": 2 })),
            ("look", json!({ "display": "ewd" })),
            ("wait", json!({ "seconds": 30 })),
            ("read_manual", json!({})),
            ("advance", json!({ "seconds": 601 })),
            ("advance", json!({ "seconds": 9, "rate": 40, "stop_on_alert": true })),
        ] {
            let result =
                tools.call(tool, &arguments).unwrap_or_else(|error| error.to_string().into());
            seen.push(facts_of(tool, profile, &result).to_string());
        }
    }
    seen
}

fn episode_rules() -> Vec<String> {
    let scenario = generator_scenario(&[]).unwrap();
    let mut seen = Vec::new();
    for (seed, step_s) in [(0, 1), (1, 60)] {
        let mut episode = Episode::new(&scenario, EpisodeOptions::new("test", seed)).unwrap();
        seen.push(figures(episode.prompt()));
        while !episode.is_over() {
            let _ = episode.call("advance", &json!({ "seconds": step_s }));
            let _ = episode.call("set_control", &json!({ "control": "bus_tie", "value": 0 }));
        }
        seen.extend(
            episode.records()[1..].iter().map(|record| behaviour(record, &episode).to_string()),
        );
    }
    seen
}
