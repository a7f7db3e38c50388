//! `a320-bench serve`: one episode for an outside MCP client, recorded like any other.

use std::path::PathBuf;
use std::slice;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, bail};
use serde_json::{Value, json};
use sim_core::card::Frontend;
use sim_core::{Adapter, Ending};

use super::selection;
use crate::conditions::{Attempt, ConditionArguments, Conditions};
use crate::console::{self, BadUsage, Outcome};
use crate::mcp::{self, CallOutcome};
use crate::panics::catch_panic;
use crate::recorder::RecordedEpisode;
use crate::{run_id, signals, whole_file};

pub const EXAMPLES: &str = "\
Example, as the command of an MCP server in your client's settings:
  a320-bench serve --scenario my.yaml --model my-agent --out /path/to/runs --result result.json";

/// Short enough to read out and type again.
const RANDOM_SEEDS: u64 = 1_000_000_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// A YAML file or a shipped id
    #[arg(long)]
    scenario: String,

    /// Draws the scenario's variation [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// The trajectory goes to FOLDER/<scenario id>/<run id>.jsonl
    #[arg(long, value_name = "FOLDER", default_value = "runs")]
    out: PathBuf,

    /// Write the verdict and the ScoreCard here, as JSON, when the episode ends
    #[arg(long, value_name = "FILE")]
    result: Option<PathBuf>,

    /// What reports should call the agent
    #[arg(long, value_name = "LABEL", default_value = "mcp-client")]
    model: String,

    #[command(flatten)]
    conditions: ConditionArguments,
}

/// The episode, shared between the client's calls and the signal handler.
#[derive(Clone)]
struct Served(Arc<Mutex<State>>);

struct State {
    recorded: RecordedEpisode,
    result_file: Option<PathBuf>,
    is_reported: bool,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Outcome> {
    let recorded = begin(arguments)?;
    let episode = recorded.episode();
    // MCP gives a server no other way to speak first, so the task goes in its instructions.
    // It stands first, in case a client cuts them short.
    let instructions = format!("{}\n\n{}", episode.prompt(), episode.instructions());
    let (tools, is_invalid) = (episode.tools().to_vec(), episode.is_over());
    let state = State { recorded, result_file: arguments.result.clone(), is_reported: false };
    let served = Served(Arc::new(Mutex::new(state)));
    if is_invalid {
        return served.lock().close();
    }

    let on_signal = served.clone();
    signals::handle(signals::CLIENT_GONE, move || {
        // The lock is held to the end, so that no call can slip in after the verdict.
        let mut state = on_signal.lock();
        std::process::exit(console::exit_status(state.close()).into());
    })?;
    let on_call = served.clone();
    let connection = mcp::serve(instructions, &tools, move |name, arguments| {
        on_call.lock().call(name, arguments)
    });
    let outcome = served.lock().close()?;
    connection.map(|()| outcome)
}

fn begin(arguments: &Arguments) -> anyhow::Result<RecordedEpisode> {
    let conditions = Conditions::new(&arguments.conditions, Frontend::Serve)?;
    let scenarios = selection::load_to_fly(slice::from_ref(&arguments.scenario))?;
    let [scenario] = &scenarios[..] else {
        let (name, count) = (&arguments.scenario, scenarios.len());
        bail!(BadUsage(format!("serve takes one scenario, and {name} stands for {count}")));
    };
    if let Some(file) = &arguments.result {
        whole_file::make_way(file).with_context(|| whole_file::cannot_write(file))?;
    }
    let seed = arguments.seed.unwrap_or_else(|| run_id::random_number() % RANDOM_SEEDS);
    let run_id_prefix = &run_id::stem(&arguments.model, seed);
    let attempt =
        Attempt { scenario, adapter: Adapter::new("mcp", &arguments.model), seed, run_id_prefix };
    let (episode, path) = conditions.begin(attempt, &arguments.out)?;
    RecordedEpisode::create(path, episode)
}

impl Served {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn call(&mut self, tool: &str, arguments: &Value) -> CallOutcome {
        let result = catch_panic(|| self.recorded.call(tool, arguments)).or_else(|bug| {
            self.recorded.update(|episode| episode.end(Ending::HarnessError(bug.to_string())))?;
            Err(bug)
        })??;
        if self.recorded.episode().is_over() {
            self.report()?;
        }
        Ok(result)
    }

    fn close(&mut self) -> anyhow::Result<Outcome> {
        self.recorded.update(|episode| episode.end(Ending::Abandoned))?;
        self.report()?;
        self.recorded.episode().fault().map_or(Ok(Outcome::Done), |why| bail!(why))
    }

    /// Once: writes the result file, with the fields of the `final` record and of the ScoreCard.
    fn report(&mut self) -> anyhow::Result<()> {
        if self.is_reported {
            return Ok(());
        }
        let card = self.recorded.score()?;
        if let Some(file) = &self.result_file {
            let episode = self.recorded.episode();
            let last_line = episode.to_jsonl_from(episode.line_count() - 1);
            let parts = [json!(card), serde_json::from_str(&last_line)?];
            let fields = parts.iter().filter_map(Value::as_object).flatten();
            let result: Value =
                fields.filter(|(name, _)| *name != "type").map(|(k, v)| (k, v.clone())).collect();
            whole_file::replace(file, &format!("{result:#}\n"))?;
        }
        self.is_reported = true;
        let score = card.score.map_or("not scored".to_owned(), |score| format!("score {score:.2}"));
        console::note(format_args!("{}: {}, {score}", card.file, card.reason));
        Ok(())
    }
}
