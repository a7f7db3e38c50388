//! `a320-bench generate`: one flight of a line check, as a scenario file.

use sim_core::{Scenario, line, shipped, unknown_level};

use crate::console::{self, BadUsage, Outcome};
use crate::selection::SplitArgument;

#[derive(clap::Args)]
#[command(mut_arg("split", |split| split.help("dev draws only the threats meant for training")))]
pub struct Arguments {
    /// The line check, such as line-6. N is the number of threats
    #[arg(value_name = "line-N")]
    scenario: String,

    /// Draws the flight
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    #[command(flatten)]
    split: SplitArgument,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Outcome> {
    let Arguments { scenario: name, seed, split } = arguments;
    let refuse = || {
        let other =
            || format!("generate takes one line check, from line-1 to line-{}", line::MAX_LEVEL);
        BadUsage(unknown_level(name).unwrap_or_else(other))
    };
    let level = shipped(name).and_then(Scenario::level);
    let undrawn = level.and_then(|level| split.line_check(level)).ok_or_else(refuse)?;
    console::print(&line::generate(&undrawn, *seed)?.to_yaml())?;
    Ok(Outcome::Done)
}
