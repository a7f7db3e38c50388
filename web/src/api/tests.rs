use gloo::timers::future::TimeoutFuture;
use sim_core::agents::BuiltinAgent;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

// This holds for every test of the crate.
wasm_bindgen_test_configure!(run_in_browser);

/// The native tests hold the same file: one line of `<id> <hash>` for each scenario.
const NATIVE_HASHES: &str = include_str!("../../../sim-core/tests/state-hashes.txt");

#[wasm_bindgen_test]
async fn every_scenario_reaches_the_same_state_as_on_native() {
    let mut reached = Vec::new();
    for scenario in sim_core::suite() {
        let episode = BuiltinAgent::Reference.run(scenario, 0).unwrap();
        reached.push(format!("{} {}", scenario.id(), episode.sim().state_hash()));
        // The test driver gives up on a page that stays busy.
        TimeoutFuture::new(0).await;
    }
    assert!(!reached.is_empty());
    assert_eq!(reached, NATIVE_HASHES.lines().collect::<Vec<_>>());
}
