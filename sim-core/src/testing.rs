//! What this crate's tests share.

use std::sync::OnceLock;

use a320_scoring::trajectory::{Final, Record};
use serde_json::{Value, json};

use crate::{
    Episode, EpisodeError, EpisodeOptions, Scenario, ScenarioError, Sim, StartState, Trajectory,
};

/// Seed 0. Each start state is flown once and then copied.
pub(crate) fn sim_at(start: StartState) -> Sim {
    static REACHED: [OnceLock<Sim>; StartState::ALL.len()] =
        [const { OnceLock::new() }; StartState::ALL.len()];
    REACHED[start as usize].get_or_init(|| Sim::new(start, 0).unwrap()).clone()
}

/// A generator that fails 100 s after hand-over, with each `(old, new)` replaced in its YAML.
pub(crate) fn generator_scenario(edits: &[(&str, &str)]) -> Result<Scenario, ScenarioError> {
    edited(include_str!("fixtures/generator.yaml"), edits)
}

/// In version 3: engine 1 has lost its oil pump in the cruise, and must be shut down. Each `(old, new)` is replaced.
pub(crate) fn shutdown_scenario(edits: &[(&str, &str)]) -> Scenario {
    let edits = [&[("side: [1, 2]", "side: [1]")], edits].concat();
    let scenario = edited(include_str!("../scoring/tests/fixtures/scenario-v3.yaml"), &edits);
    scenario.unwrap_or_else(|error| panic!("{error}"))
}

/// Turns the shutdown into a generator that has tripped, which is reset and warrants nothing.
pub(crate) const HARMLESS: &[(&str, &str)] = &[
    ("eng.oil_pump.", "elec.gen_trip."),
    ("OIL LO PR", "GEN FAULT"),
    ("thrust_lever_<side>, value: IDLE", "gen_<side>, value: OFF"),
    ("eng_master_<side>, value: OFF", "gen_<side>, value: ON"),
    ("eng_master_<side>\", op: eq, value: OFF", "gen_<side>\", op: eq, value: ON"),
    ("diversion: required", "diversion: unwarranted"),
    ("call: reasonable", "call: unwarranted"),
    ("after_shutdown(<side>), ", ""),
    ("op: ge, value: 0", "op: ge, value: -9"),
    ("engine <side> oil", "gen <side>"),
    ("[pump]", "[transient]"),
];

fn edited(yaml: &str, edits: &[(&str, &str)]) -> Result<Scenario, ScenarioError> {
    let edit = |yaml: String, (old, new): &(&str, &str)| {
        assert!(yaml.contains(old), "{old}");
        yaml.replace(old, new)
    };
    Scenario::from_yaml("fixture.yaml", &edits.iter().fold(yaml.to_owned(), edit))
}

/// The fixture on side 1, with each `(old, new)` replaced.
pub(crate) fn begin(edits: &[(&str, &str)]) -> Result<Episode, EpisodeError> {
    let edits = [&[("side: [1, 2]", "side: [1]")], edits].concat();
    Episode::new(&generator_scenario(&edits)?, EpisodeOptions::new("test", 0))
}

pub(crate) fn episode() -> Episode {
    begin(&[]).unwrap()
}

pub(crate) fn set(episode: &mut Episode, control: &str, value: f64) {
    episode.call("set_control", &json!({ "control": control, "value": value })).unwrap();
}

pub(crate) fn advance(episode: &mut Episode, seconds: f64) -> Value {
    episode.call("advance", &json!({ "seconds": seconds })).unwrap()
}

pub(crate) fn report(episode: &mut Episode) -> Final {
    episode
        .call("report_done", &json!({ "diagnosis": "elec.gen.1", "actions_summary": "" }))
        .unwrap();
    let Some(Record::Final(last)) = episode.records().last() else { panic!("no final record") };
    (**last).clone()
}

pub(crate) fn flown() -> Episode {
    let mut episode = episode();
    advance(&mut episode, 105.0);
    set(&mut episode, "gen_1", 0.0);
    advance(&mut episode, 3.0);
    report(&mut episode);
    episode
}

/// The run as it is read from its file.
pub(crate) fn trajectory_of(episode: &Episode) -> Trajectory {
    Trajectory::read("run.jsonl", episode.to_jsonl().as_bytes()).remove(0).unwrap()
}
