//! `a320-mcp`: one aircraft behind an MCP server, with nothing recorded or scored.

mod lines;
mod server;
mod transport;

use std::ffi::OsString;
use std::sync::{Mutex, PoisonError};

use clap::Parser;
pub use server::{CallOutcome, Offer, serve};
use sim_core::{Profile, ToolSpec, Toolbox};

use crate::arguments::{AircraftArguments, CompletionsArgument, EcamArgument, one_of};
use crate::console::{self, BadUsage, Outcome};

const EXAMPLES: &str = "\
Examples:
  a320-mcp --start cruise --ecam actions
  a320-mcp --start apu-running --fail elec.apu_gen.1
  claude mcp add a320 -- a320-mcp --start apu-running

To fly a scenario and have it scored, use `a320-bench serve`.";

/// As in a scenario, the aircraft runs on after a failure, so that its first alerts are up at hand-over.
const SETTLING_S: f64 = 5.0;
const SOMETHING_HAS_FAILED: &str = "Something on this aircraft has just failed. Handle it as its crew would, with \
    the controls. Ground power, where the aircraft is parked, is plugged in with ext_pwr_avail.";

/// An A320 that an agent can work and break, as an MCP server on stdin and stdout
#[derive(Parser)]
#[command(name = "a320-mcp", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(flatten)]
    aircraft: AircraftArguments,

    #[command(flatten)]
    ecam: EcamArgument,

    /// Which tools exist
    #[arg(long, default_value_t = Profile::Interactive, value_parser = one_of(Profile::ALL, Profile::name))]
    profile: Profile,

    /// Hand the aircraft over with these parts broken. `a320-cli`'s command `failures` lists the ids
    #[arg(long = "fail", value_name = "ID", num_args = 1..)]
    failures: Vec<String>,

    #[command(flatten)]
    completions: CompletionsArgument,
}

pub fn main(command_line: Vec<OsString>) -> u8 {
    console::exit_status(run(Arguments::parse_from(command_line)))
}

fn run(arguments: Arguments) -> anyhow::Result<Outcome> {
    if let Some(shell) = arguments.completions.shell {
        return console::print_completions::<Arguments>(shell);
    }
    let mut sim = arguments.aircraft.aircraft()?;
    let mut instructions = Vec::new();
    if !arguments.failures.is_empty() {
        for id in &arguments.failures {
            sim.inject_failure(id).map_err(|unknown| BadUsage(format!("--fail: {unknown}")))?;
        }
        sim.advance(SETTLING_S)?;
        instructions.push(SOMETHING_HAS_FAILED.to_owned());
    }
    let toolbox = Toolbox::new(sim, arguments.profile, arguments.ecam.mode);
    instructions.push(toolbox.instructions());
    let described = |tool: ToolSpec| {
        let description = tool.description.to_owned();
        (tool, description)
    };
    let offer = Offer {
        instructions: instructions.join("\n\n"),
        tools: toolbox.specs().into_iter().map(described).collect(),
        has_task: false,
    };
    let toolbox = Mutex::new(toolbox);
    serve(offer, move |name, arguments| {
        Ok(toolbox.lock().unwrap_or_else(PoisonError::into_inner).call(name, arguments))
    })?;
    Ok(Outcome::Done)
}
