//! `a320-mcp`: one aircraft behind an MCP server, with nothing recorded or scored.

mod lines;
mod server;
mod transport;

use std::process::ExitCode;
use std::sync::{Mutex, PoisonError};

use clap::Parser;
use clap_complete::Shell;
pub use server::{CallOutcome, serve};
use sim_core::{Profile, Toolbox};

use crate::arguments::{AircraftArguments, EcamArgument, one_of};
use crate::console::{self, Outcome};

const EXAMPLES: &str = "\
Examples:
  a320-mcp --start cruise --ecam actions
  claude mcp add a320 -- a320-mcp --start apu-running

To fly a scenario and have it scored, use `a320-bench serve`.";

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

    /// Print a completion script for a shell, and exit
    #[arg(long, value_name = "SHELL")]
    completions: Option<Shell>,
}

pub fn main() -> ExitCode {
    console::exit_status(run(Arguments::parse())).into()
}

fn run(arguments: Arguments) -> anyhow::Result<Outcome> {
    if let Some(shell) = arguments.completions {
        return console::print_completions::<Arguments>(shell);
    }
    let toolbox =
        Toolbox::new(arguments.aircraft.aircraft()?, arguments.profile, arguments.ecam.mode);
    let (instructions, tools) = (toolbox.instructions(), toolbox.specs());
    let toolbox = Mutex::new(toolbox);
    serve(instructions, &tools, move |name, arguments| {
        Ok(toolbox.lock().unwrap_or_else(PoisonError::into_inner).call(name, arguments))
    })?;
    Ok(Outcome::Done)
}
