//! `a320-bench serve`: one episode for an outside MCP client, recorded like any other.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use sim_core::{EndReason, ToolSpec};

use crate::console::{self, Outcome};
use crate::mcp::{self, Offer};
use crate::outside::{FlightArguments, OutsideRun};
use crate::signals;

pub const EXAMPLES: &str = "\
Examples, as the command of an MCP server in your client's settings:
  a320-bench serve --scenario my.yaml --model my-agent --out /path/to/runs --result result.json
  a320-bench serve --scenario my.yaml --model my-agent --episode /path/to/flight-1.jsonl";

const LEFT_AFTER_ONE_CALL: &str = "warning: the client left after one call. If it relaunches the server for \
    each call, every call is a new episode; give --episode FILE to continue one across launches.";

#[derive(clap::Args)]
pub struct Arguments {
    /// Keep the episode in FILE, and continue it at the next launch, for a client that relaunches
    /// the server. The file holds the answer, so keep it from the agent
    #[arg(long, value_name = "FILE")]
    episode: Option<PathBuf>,

    #[command(flatten)]
    flight: FlightArguments,
}

/// The run, shared between the client's calls and the signal handler.
#[derive(Clone)]
struct Served(Arc<Mutex<OutsideRun>>);

pub fn run(arguments: &Arguments) -> anyhow::Result<Outcome> {
    let run = OutsideRun::open(&arguments.flight, arguments.episode.as_deref())?;
    // A scenario that misses its gate is never served.
    run.outcome()?;
    let described = |tool: &ToolSpec| (tool.clone(), run.episode().description_with_task(tool));
    let offer = Offer {
        instructions: run.task_and_instructions(),
        tools: run.episode().tools().iter().map(described).collect(),
        has_task: true,
    };
    let is_continued_later = arguments.episode.is_some();
    let served = Served(Arc::new(Mutex::new(run)));

    let on_signal = served.clone();
    signals::handle(signals::CLIENT_GONE, move || {
        // The lock is held to the end, so that no call can slip in after the verdict.
        let mut run = on_signal.lock();
        std::process::exit(console::exit_status(close(&mut run, is_continued_later)).into());
    })?;
    let on_call = served.clone();
    let connection = mcp::serve(offer, move |name, arguments| on_call.lock().call(name, arguments));
    let outcome = close(&mut served.lock(), is_continued_later)?;
    connection.map(|()| outcome)
}

fn close(run: &mut OutsideRun, is_continued_later: bool) -> anyhow::Result<Outcome> {
    if !is_continued_later {
        run.end()?;
    }
    if let Some(reason) = run.episode().end_reason() {
        let card = run.score()?;
        let score = card.score.map_or("not scored".to_owned(), |score| format!("score {score:.2}"));
        console::note(format_args!("{}: {}, {score}", card.file, card.reason));
        if !is_continued_later && reason == EndReason::ClientClosed && card.spent.tool_calls == 1 {
            console::note(LEFT_AFTER_ONE_CALL);
        }
    }
    run.outcome()
}

impl Served {
    fn lock(&self) -> MutexGuard<'_, OutsideRun> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
