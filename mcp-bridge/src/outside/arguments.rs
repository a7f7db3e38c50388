//! The options that `serve` and `call` share: which flight it is, and where its results go.

use std::path::{Path, PathBuf};
use std::slice;

use anyhow::bail;
use sim_core::card::Frontend;
use sim_core::{Adapter, Episode, Scenario};

use crate::conditions::{Attempt, ConditionArguments, Conditions};
use crate::console::BadUsage;
use crate::{run_id, selection};

/// Short enough to read out and type again.
const RANDOM_SEEDS: u64 = 1_000_000_000;
const DEFAULT_OUT: &str = "runs";

#[derive(clap::Args)]
pub struct FlightArguments {
    /// A YAML file or a shipped id. It may be left out once the --episode file exists
    #[arg(long, required_unless_present = "episode")]
    scenario: Option<String>,

    /// Draws the scenario's variation [default: a new one for each episode]
    #[arg(long, value_name = "N", requires = "scenario")]
    seed: Option<u64>,

    /// The trajectory goes to FOLDER/<scenario id>/<run id>.jsonl [default: runs]. With --episode,
    /// a copy goes there when it ends, and only if this is given
    #[arg(long, value_name = "FOLDER")]
    pub(super) out: Option<PathBuf>,

    /// Write the verdict and the ScoreCard here, as JSON, when the episode ends
    #[arg(long, value_name = "FILE")]
    pub(super) result: Option<PathBuf>,

    /// What reports should call the agent
    #[arg(long, value_name = "LABEL", default_value = "mcp-client", requires = "scenario")]
    model: String,

    #[command(flatten)]
    conditions: ConditionArguments,
}

/// The episode that the options ask for.
pub(super) struct Plan<'a> {
    arguments: &'a FlightArguments,
    scenario: Scenario,
    conditions: Conditions,
}

impl FlightArguments {
    /// The options that choose conditions mean nothing without a scenario to begin.
    pub fn require_a_scenario(option: clap::Arg) -> clap::Arg {
        match option.get_long() {
            Some("ecam" | "profile" | "timed-calls" | "instructions") => {
                option.requires("scenario")
            }
            _ => option,
        }
    }

    /// `None` if no scenario is given.
    pub(super) fn plan(&self, frontend: Frontend) -> anyhow::Result<Option<Plan<'_>>> {
        let Some(name) = &self.scenario else { return Ok(None) };
        let conditions = Conditions::new(&self.conditions, frontend)?;
        match <[Scenario; 1]>::try_from(selection::load_to_fly(slice::from_ref(name))?) {
            Ok([scenario]) => Ok(Some(Plan { arguments: self, scenario, conditions })),
            Err(all) => bail!(BadUsage(format!(
                "an episode is of one scenario, and {name} stands for {}",
                all.len()
            ))),
        }
    }
}

impl Plan<'_> {
    /// Sets the episode up, and says where in the results folder it belongs. Without `--seed`, it takes `usual_seed` or draws one.
    pub(super) fn begin(&self, usual_seed: Option<u64>) -> anyhow::Result<(Episode, PathBuf)> {
        let FlightArguments { seed, model, out, .. } = self.arguments;
        let seed = seed.or(usual_seed).unwrap_or_else(|| run_id::random_number() % RANDOM_SEEDS);
        let attempt = Attempt {
            scenario: &self.scenario,
            adapter: Adapter::new("mcp", model),
            seed,
            run_id_prefix: &run_id::stem(model, seed),
        };
        self.conditions.begin(attempt, out.as_deref().unwrap_or(Path::new(DEFAULT_OUT)))
    }
}
