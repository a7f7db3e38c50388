//! The options that `serve` and `call` share: which flight it is, and where its results go.

use std::path::{Path, PathBuf};
use std::slice;

use anyhow::bail;
use sim_core::card::Frontend;
use sim_core::{Adapter, Episode, Scenario, ScoreCard};

use crate::conditions::{Attempt, ConditionArguments, Conditions};
use crate::console::BadUsage;
use crate::run_id;
use crate::selection::{self, SplitArgument};

/// Short enough to read out and type again.
const RANDOM_SEEDS: u64 = 1_000_000_000;
const DEFAULT_OUT: &str = "runs";

#[derive(clap::Args)]
pub struct FlightArguments {
    /// A YAML file, a shipped id or line-N. It may be left out once the --episode file exists
    #[arg(long, required_unless_present = "episode")]
    scenario: Option<String>,

    #[command(flatten)]
    split: SplitArgument,

    /// Draws the variation or the flight [default: a new one for each episode, or a generated flight's own]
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
            Some("ecam" | "profile" | "timed-calls" | "instructions" | "split") => {
                option.requires("scenario")
            }
            _ => option,
        }
    }

    /// `None` if no scenario is given.
    pub(super) fn plan(&self, frontend: Frontend) -> anyhow::Result<Option<Plan<'_>>> {
        let Some(name) = &self.scenario else { return Ok(None) };
        let scenarios = selection::load_to_fly(slice::from_ref(name), &self.split.into())?;
        let conditions = Conditions::new(&self.conditions, frontend, &scenarios)?;
        match <[Scenario; 1]>::try_from(scenarios) {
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
        let seed = seed.or(usual_seed).or(self.scenario.drawn_from());
        let seed = seed.unwrap_or_else(|| run_id::random_number() % RANDOM_SEEDS);
        let attempt = Attempt {
            scenario: &self.scenario,
            adapter: Adapter::new("mcp", model),
            seed,
            run_id_prefix: &sim_core::folder::run_id_stem(model, seed),
        };
        self.conditions.begin(attempt, out.as_deref().unwrap_or(Path::new(DEFAULT_OUT)))
    }

    /// The option in which an episode that was begun earlier differs from this plan, if there is one.
    pub(super) fn difference_from(
        &self,
        episode: &Episode,
    ) -> anyhow::Result<Option<&'static str>> {
        let (found, FlightArguments { seed, model, .. }) = (episode.score()?, self.arguments);
        if self.scenario.level().is_none() {
            return Ok(difference(&found, &self.begin(Some(episode.seed()))?.0.score()?));
        }
        // Beginning a line check would draw its flight again, at every call. Its conditions cannot differ.
        let differences = [
            (
                "--scenario or --split",
                found.scenario_hash != self.scenario.pool_hash(episode.seed()),
            ),
            ("--seed", seed.is_some_and(|seed| seed != episode.seed())),
            ("--model", !model.is_empty() && found.model != *model),
        ];
        Ok(first_that_differs(&differences))
    }
}

fn difference(found: &ScoreCard, wanted: &ScoreCard) -> Option<&'static str> {
    first_that_differs(&[
        ("--scenario", found.scenario_hash != wanted.scenario_hash),
        ("--seed", found.seed != wanted.seed),
        ("--model", found.model != wanted.model),
        (
            "--profile, --ecam, --timed-calls or --instructions",
            found.conditions != wanted.conditions,
        ),
    ])
}

fn first_that_differs(options: &[(&'static str, bool)]) -> Option<&'static str> {
    options.iter().find(|(_, differs)| *differs).map(|(option, _)| *option)
}
