//! Command-line arguments that more than one program takes.

use anyhow::Context;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap_complete::Shell;
use sim_core::{EcamMode, Sim, StartState};

#[derive(clap::Args)]
pub struct AircraftArguments {
    /// The state in which the aircraft is handed over
    #[arg(long, value_name = "STATE", default_value_t)]
    #[arg(value_parser = one_of(StartState::ALL, StartState::name))]
    pub start: StartState,

    /// Decides how this airframe differs from others
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

impl AircraftArguments {
    pub fn aircraft(&self) -> anyhow::Result<Sim> {
        Sim::new(self.start, self.seed).with_context(|| format!("cannot reach {}", self.start))
    }
}

#[derive(clap::Args)]
pub struct EcamArgument {
    /// What read_ecam shows: alert titles alone, or their action lines and STATUS too
    #[arg(long = "ecam", value_name = "MODE", default_value_t)]
    #[arg(value_parser = one_of(EcamMode::ALL, EcamMode::name))]
    pub mode: EcamMode,
}

#[derive(clap::Args)]
pub struct CompletionsArgument {
    /// Print a completion script for a shell, and exit
    #[arg(long = "completions", value_name = "SHELL")]
    pub shell: Option<Shell>,
}

/// Parses one of `all` by its name, so that help and shell completion list them.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(move |chosen| {
        all.iter().copied().find(|value| name(*value) == chosen).ok_or("no such value")
    })
}
