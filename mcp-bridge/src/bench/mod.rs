//! `a320-bench`: its commands, one to a file.

mod call;
mod generate;
mod list;
mod results;
mod run;
mod score;
mod serve;
mod show;
mod validate;
mod verify;

use std::ffi::OsString;

use clap::{Parser, Subcommand};
use clap_complete::Shell;

use crate::console;
use crate::outside::FlightArguments;

const EXAMPLES: &str = "\
Examples:
  a320-bench list
  a320-bench run --scenario all --model builtin/ecam-follower
  a320-bench run --scenario all --split dev --model openai/my-model --base-url http://127.0.0.1:8080
  a320-bench run --scenario line --runs 20 --model builtin/captain builtin/poller
  a320-bench score runs
  a320-bench score runs --format html > report.html

Exit status: 0 when the work was done, however badly the agent flew; 1 when a run was invalid, a
provider failed, or a file was unreadable or failed its check; 2 for bad usage; 130 after Ctrl-C.";

/// Measures how well an agent handles failures on a simulated A320
#[derive(Parser)]
#[command(name = "a320-bench", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// List the shipped drills, or the ladder of line checks
    #[command(
        after_help = "Examples:\n  a320-bench list --split dev --format json\n  a320-bench list line"
    )]
    List(list::Arguments),

    /// Print the flight that a line check and a seed draw, as a scenario file
    #[command(after_help = "Example:\n  a320-bench generate line-6 --seed 7 > flight.yaml")]
    Generate(generate::Arguments),

    /// Check that scenarios are well formed, solvable, and cannot be passed by chance
    #[command(after_help = "Example:\n  a320-bench validate my-scenario.yaml --seeds 8")]
    Validate(validate::Arguments),

    /// Have models or built-in agents fly scenarios. The same command again resumes
    #[command(after_help = run::EXAMPLES)]
    Run(Box<run::Arguments>),

    /// Serve one scenario to an MCP client on stdin and stdout, and record the run
    #[command(after_help = serve::EXAMPLES, mut_args = FlightArguments::require_a_scenario)]
    Serve(serve::Arguments),

    /// Make one tool call in an episode that lives in a file, for an agent that has only a shell
    #[command(after_help = call::EXAMPLES, mut_args = FlightArguments::require_a_scenario)]
    Call(call::Arguments),

    /// Score trajectories, and print the results
    #[command(
        after_help = "Examples:\n  a320-bench score runs results.zip --format markdown\n  a320-bench score runs --format html --charts figures > report.html"
    )]
    Score(score::ScoreArguments),

    /// Print a run as a transcript, with what each call earned or cost
    #[command(after_help = "Example:\n  a320-bench show runs/fire-engine-a/RUN.jsonl")]
    Show(show::Arguments),

    /// Compare two sets of runs by their paired difference, with one row a model
    #[command(after_help = "Example:\n  a320-bench compare runs-titles runs-actions")]
    Compare(score::CompareArguments),

    /// Replay trajectories, and confirm every result bit for bit
    #[command(after_help = "Example:\n  a320-bench verify runs")]
    Verify(verify::Arguments),

    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(a320-bench completions bash)")]
    Completions { shell: Shell },
}

pub fn main(command_line: Vec<OsString>) -> u8 {
    let result = match Arguments::parse_from(command_line).command {
        Command::List(arguments) => list::run(&arguments),
        Command::Generate(arguments) => generate::run(&arguments),
        Command::Validate(arguments) => validate::run(&arguments),
        Command::Run(arguments) => run::run(&arguments),
        Command::Serve(arguments) => serve::run(&arguments),
        Command::Call(arguments) => call::run(&arguments),
        Command::Score(arguments) => score::score(&arguments),
        Command::Show(arguments) => show::run(&arguments),
        Command::Compare(arguments) => score::compare(&arguments),
        Command::Verify(arguments) => verify::run(&arguments),
        Command::Completions { shell } => console::print_completions::<Arguments>(shell),
    };
    console::exit_status(result)
}
