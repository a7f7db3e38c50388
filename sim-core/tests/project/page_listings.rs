//! The table from which the page's first screen lists the scenarios.

use sim_core::line::MAX_LEVEL;
use sim_core::{Scenario, StartState, shipped, suite};

use crate::check_generated;

fn row(scenario: &Scenario) -> String {
    let definition = scenario.nominal();
    let difficulty =
        definition.difficulty.map_or("None".to_owned(), |it| format!("Some(Difficulty::{it:?})"));
    let start: StartState = definition.initial_state.start.parse().unwrap();
    format!(
        "    ScenarioListing {{ id: {:?}, title: {:?}, system: System::{:?}, difficulty: {difficulty}, start: StartState::{start:?}, hash: {:?} }},\n",
        scenario.id(),
        scenario.title(),
        definition.system,
        scenario.hash(),
    )
}

#[test]
fn the_first_screen_lists_every_drill_and_level() {
    let levels = (1..=MAX_LEVEL).map(|level| shipped(&format!("line-{level}")).unwrap());
    let rows: String = suite().chain(levels).map(row).collect();
    let note =
        "// Generated from the suite. Run the tests of sim-core with UPDATE=1 to rewrite it.";
    check_generated("../web/src/home/listings.in", &format!("{note}\n&[\n{rows}]\n"));
}
