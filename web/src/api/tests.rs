use sim_core::internal::agents::BuiltinAgent;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

// This holds for every test of the crate.
wasm_bindgen_test_configure!(run_in_browser);

/// The native tests hold the same file: one line of `<id> <hash>` for each scenario.
const NATIVE_HASHES: &str = include_str!("../../../sim-core/tests/state-hashes.txt");

#[wasm_bindgen_test]
fn every_scenario_reaches_the_same_state_as_on_native() {
    let reached = sim_core::suite().map(|scenario| {
        let episode = BuiltinAgent::Reference.run(scenario, 0).unwrap();
        format!("{} {}", scenario.id(), episode.sim().state_hash())
    });
    let reached: Vec<_> = reached.collect();
    assert!(!reached.is_empty());
    assert_eq!(reached, NATIVE_HASHES.lines().collect::<Vec<_>>());
}
