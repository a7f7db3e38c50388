//! Example runs, flown on the spot by the built-in agents, so that the site need not carry them.

use std::collections::BTreeSet;

use sim_core::agents::BuiltinAgent;
use sim_core::{Episode, FileError, shipped, suite};

use super::store::FileStore;

pub const FOLDER: &str = "examples/builtin/";
const AGENTS: [BuiltinAgent; 3] =
    [BuiltinAgent::Reference, BuiltinAgent::EcamFollower, BuiltinAgent::Random];
const SEEDS: u64 = 3;
const SCENARIOS: usize = 10;

/// Some of the scenarios on the desk, since models are ranked on those that they share, and then a
/// spread over the suite.
pub fn plan<'a>(on_desk: impl Iterator<Item = &'a str>) -> BTreeSet<&'a str> {
    let stride = (suite().count() / SCENARIOS).max(1);
    let spread = suite().step_by(stride).map(|scenario| -> &'a str { scenario.id() });
    let mut planned = BTreeSet::new();
    for id in on_desk.filter(|id| shipped(id).is_some_and(|it| it.level().is_none())).chain(spread)
    {
        if planned.len() < SCENARIOS {
            planned.insert(id);
        }
    }
    planned
}

pub fn fly(store: &mut FileStore, id: &str) {
    let Some(scenario) = shipped(id) else { return };
    for (agent, seed) in
        AGENTS.into_iter().flat_map(|agent| (0..SEEDS).map(move |seed| (agent, seed)))
    {
        let mut options = agent.options(seed);
        options.run_id = format!("{id}-{}", options.run_id);
        let name = format!("{FOLDER}{}.jsonl", options.run_id);
        match Episode::new(scenario, options) {
            Ok(mut episode) => {
                agent.fly(&mut episode);
                store.add_text(name, &episode.to_jsonl());
            }
            Err(error) => store.refuse(FileError::new(&name, None, error.to_string())),
        }
    }
}
