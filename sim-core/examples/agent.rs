//! An agent of your own. It handles a generator caution by forking the episode to see whether a reset would work.
//!
//!     cargo run -p sim-core --example agent
//!
//! A model cannot fork its episode. A search or a training loop can, and a fork costs only a `clone`.

use std::error::Error;

use serde_json::json;
use sim_core::{Episode, EpisodeOptions, ToolError};

fn main() -> Result<(), Box<dyn Error>> {
    for id in ["elec-generator-a", "elec-generator-b"] {
        let scenario = sim_core::shipped(id).ok_or("no such scenario")?;
        let mut episode = Episode::new(scenario, EpisodeOptions::new("example/forking-agent", 0))?;

        let side = if episode.sim().alerts().contains(&"ENG 1 GEN FAULT") { 1 } else { 2 };
        let generator = format!("gen_{side}");

        let mut fork = episode.clone();
        work(&mut fork, &generator, &[0, 1])?;
        let does_reset_work = fork.sim().alerts().is_empty();

        work(&mut episode, &generator, if does_reset_work { &[0, 1] } else { &[0, 1, 0] })?;
        episode.call(
            "report_done",
            &json!({ "diagnosis": format!("generator {side}"), "actions_summary": "One reset." }),
        )?;
        println!("{id}: the reset works: {does_reset_work}; score {:?}", episode.score()?.score);
    }
    Ok(())
}

/// Puts a control in each position in turn, and lets the aircraft react to each.
fn work(episode: &mut Episode, control: &str, positions: &[u8]) -> Result<(), ToolError> {
    for position in positions {
        episode.call("set_control", &json!({ "control": control, "value": position }))?;
        episode.call("advance", &json!({ "seconds": 5 }))?;
    }
    Ok(())
}
