//! `a320-bench run`: a batch of models, scenarios and seeds.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::bail;
use clap::value_parser;
use sim_core::card::Frontend;
use sim_core::report::{Format, summarize};
use sim_core::{Scenario, ScoreCard};

use crate::batch::{
    self, Agent, AgentArguments, AgentKind, Claims, Limits, PlannedRun, Seeds, Shard,
};
use crate::conditions::{ConditionArguments, Conditions};
use crate::console::{self, BadUsage, Outcome};
use crate::provider::RetryPolicy;
use crate::selection::{self, Filter};

pub const EXAMPLES: &str = "\
Examples:
  a320-bench run --scenario all --model builtin/reference builtin/ecam-follower
  a320-bench run --scenario all --split dev --model anthropic/MODEL openai/MODEL --runs 5
  a320-bench run --scenario line --runs 20 --model anthropic/MODEL builtin/poller
  a320-bench run --scenario 'eng-*' 'fire-*' --kind cascade,memory_item --model builtin/ecam-follower
  a320-bench run --scenario my.yaml --model openai/MODEL --base-url http://127.0.0.1:8080
  a320-bench run --scenario all --models-file models.toml --shard 3/8";

/// The plan and its ScoreCards are kept in memory.
const MAX_RUNS: u64 = 10_000_000;
const MAX_WAIT: Duration = Duration::from_secs(86_400);

#[derive(clap::Args)]
pub struct Arguments {
    /// A YAML file, a folder of them, a shipped id, a pattern such as 'fire-*', `all` for the drills,
    /// line-N for a line check, or `line` for the ladder of line checks. With --kind, it is `all` by default
    #[arg(long = "scenario", value_name = "SCENARIO", num_args = 1..)]
    #[arg(required_unless_present = "kinds", default_value = selection::ALL, hide_default_value = true)]
    scenarios: Vec<String>,

    #[command(flatten)]
    filter: Filter,

    /// Runs of each scenario by each model
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(1..))]
    runs: u64,

    /// The seed of each scenario's first run. Further runs count up from it, alike for every model
    /// [default: 0, or a generated flight's own]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Trajectories go to FOLDER/<scenario id>/<run id>.jsonl
    #[arg(long, value_name = "FOLDER", default_value = "runs")]
    out: PathBuf,

    /// Fly only part I of N of the batch, counted from 1
    #[arg(long, value_name = "I/N", default_value = "1/1")]
    shard: Shard,

    /// Check everything and show what would be flown, with an estimate of its tokens and cost, but send and write nothing.
    /// A missing key is reported after the estimate
    #[arg(long)]
    dry_run: bool,

    /// With --dry-run, print each model's first request as JSON, with its secrets hidden
    #[arg(long, requires = "dry_run")]
    print_request: bool,

    #[command(flatten)]
    agents: AgentArguments,

    #[command(flatten)]
    conditions: ConditionArguments,

    #[command(flatten)]
    limits: LimitArguments,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
struct LimitArguments {
    /// Episodes at once [default: 4 for models, every core for built-in agents]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    concurrency: Option<u16>,

    /// How long a server may be silent
    #[arg(long, value_name = "SECONDS", default_value = "600", value_parser = parse_seconds)]
    timeout: Duration,

    /// Retries of one request after throttling, a server error, a time-out or a lost connection
    #[arg(long, value_name = "N", default_value_t = 8)]
    max_retries: u16,

    /// The wait before the first retry. It doubles up to a minute, and Retry-After can lengthen it
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = parse_seconds)]
    retry_wait: Duration,

    /// Send no further request once this many tokens, in and out, have been used
    #[arg(long, value_name = "TOKENS", value_parser = value_parser!(u64).range(1..))]
    token_cap: Option<u64>,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Outcome> {
    let agents = arguments.agents.agents(arguments.limits.timeout)?;
    if !arguments.dry_run {
        check_keys(&agents)?;
    }
    let scenarios = selection::load_to_fly(&arguments.scenarios, &arguments.filter)?;
    let conditions = Conditions::new(&arguments.conditions, Frontend::Run, &scenarios)?;
    let seeds = arguments.seeds(scenarios.len() * agents.len())?;

    let whole_batch = batch::plan(&scenarios, &agents, seeds, &conditions);
    if arguments.dry_run {
        dry_run(arguments, &agents, whole_batch, &scenarios, &conditions)?;
        check_keys(&agents)?;
        return Ok(Outcome::Done);
    }
    batch::write_manifest(&whole_batch, &arguments.out)?;
    let claims = Claims::read(&arguments.out)?;
    let (mut cards, to_fly) =
        batch::resume(arguments.shard.take(whole_batch), &scenarios, &arguments.out);
    let _claim = claims.claim(&to_fly)?;
    let totals = totals(&cards, &to_fly);
    console::note(format_args!("Runs in {}: {totals}.", arguments.out.display()));

    let result = batch::execute(&to_fly, &conditions, &arguments.limits.limits(), &arguments.out)?;
    cards.extend(result.cards);
    let printed = print_table(cards);
    console::note(result.summary);
    printed.map(|()| result.outcome)
}

fn check_keys(agents: &[Agent]) -> Result<(), BadUsage> {
    let missing: Vec<_> = agents.iter().filter_map(Agent::missing_key).collect();
    if missing.is_empty() { Ok(()) } else { Err(BadUsage(missing.join("\n"))) }
}

fn dry_run(
    arguments: &Arguments,
    agents: &[Agent],
    whole_batch: Vec<PlannedRun>,
    scenarios: &[Scenario],
    conditions: &Conditions,
) -> anyhow::Result<()> {
    let (cards, to_fly) =
        batch::resume(arguments.shard.take(whole_batch), scenarios, &arguments.out);
    let estimate = batch::estimate(agents, &cards, &to_fly, conditions);
    let plan = format!("{}{}.\n{estimate}", describe(agents, &to_fly), totals(&cards, &to_fly));
    if !arguments.print_request {
        return console::print(&plan);
    }
    // Standard output then holds only JSON.
    console::note(plan.trim_end());
    for agent in agents {
        let first_run = to_fly.iter().find(|run| run.is_flown_by(agent));
        if let (AgentKind::Model(model), Some(run)) = (&agent.kind, first_run) {
            let (episode, _) = conditions.begin(run.attempt(), &arguments.out)?;
            let conversation =
                model.begin(episode.instructions(), episode.prompt(), episode.tools());
            console::print(&console::printable(&format!(
                "{:#}\n",
                model.describe_request(&conversation)
            )))?;
        }
    }
    Ok(())
}

fn totals(finished: &[ScoreCard], to_fly: &[PlannedRun]) -> String {
    format!("{} finished before, {} to fly", finished.len(), to_fly.len())
}

impl Arguments {
    fn seeds(&self, runs_per_seed: usize) -> anyhow::Result<Seeds> {
        let last = self.seed.unwrap_or(0).checked_add(self.runs - 1);
        match (self.runs.saturating_mul(runs_per_seed as u64), last) {
            (..=MAX_RUNS, Some(_)) => Ok(Seeds { first: self.seed, count: self.runs }),
            (..=MAX_RUNS, None) => bail!(BadUsage("--seed leaves no room for --runs".to_owned())),
            _ => bail!(BadUsage(format!("--runs makes a batch of over {MAX_RUNS} runs"))),
        }
    }
}

impl LimitArguments {
    fn limits(&self) -> Limits {
        Limits {
            concurrency: self.concurrency.map(usize::from),
            retries: RetryPolicy {
                max_retries: self.max_retries.into(),
                first_wait: self.retry_wait,
            },
            token_cap: self.token_cap,
        }
    }
}

fn parse_seconds(text: &str) -> Result<Duration, String> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let usable = duration.filter(|duration| !duration.is_zero() && *duration <= MAX_WAIT);
    usable.ok_or(format!("give seconds, above 0 and at most {}", MAX_WAIT.as_secs()))
}

fn describe(agents: &[Agent], to_fly: &[PlannedRun]) -> String {
    let row = |agent: &Agent| {
        let runs = to_fly.iter().filter(|run| run.is_flown_by(agent)).count();
        let server = agent.adapter.base_url.clone().unwrap_or_else(|| "-".to_owned());
        [console::printable(&agent.label()), server, runs.to_string()]
    };
    let heading = ["model", "server", "to fly"].map(str::to_owned);
    console::columns(std::iter::once(heading).chain(agents.iter().map(row)))
}

fn print_table(cards: Vec<ScoreCard>) -> anyhow::Result<()> {
    if cards.is_empty() {
        return Ok(());
    }
    console::print(&summarize(cards.into()).render(Format::Table))
}
