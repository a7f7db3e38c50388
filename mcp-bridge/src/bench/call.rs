//! `a320-bench call`: one tool call in an episode file, for an agent that has only a shell.
//!
//! The agent reads what this prints, so it never names the scenario, the seed or the score.

use std::fmt::Write;
use std::path::PathBuf;

use serde_json::{Value, json};

use crate::call_arguments::object_or_as_sent;
use crate::console::{self, Outcome};
use crate::outside::{FlightArguments, OutsideRun};

pub const EXAMPLES: &str = r#"Examples:
  a320-bench call --episode flight.jsonl --scenario elec-generator-a --model my-agent
  a320-bench call --episode flight.jsonl read_ecam
  a320-bench call --episode flight.jsonl set_control '{"control": "gen_1", "value": "OFF"}'
  a320-bench call --episode flight.jsonl --end

A result is one line of JSON. A call that the tool refuses prints {"error": ...}, and exits with 1."#;

#[derive(clap::Args)]
pub struct Arguments {
    /// The file that the episode lives in. It holds the answer, so keep it from the agent
    #[arg(long, value_name = "FILE")]
    episode: PathBuf,

    /// The tool to call. Without one, the task and the tools are printed, which costs nothing
    tool: Option<String>,

    /// Its arguments, as one JSON object
    #[arg(value_name = "JSON")]
    json: Option<String>,

    /// End an episode that the agent left unfinished, so that it is scored
    #[arg(long, conflicts_with = "tool")]
    end: bool,

    #[command(flatten)]
    flight: FlightArguments,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Outcome> {
    let mut run = OutsideRun::open(&arguments.flight, Some(&arguments.episode))?;
    run.outcome()?;
    if arguments.end {
        run.end()?;
        return Ok(Outcome::Done);
    }
    let Some(tool) = &arguments.tool else {
        console::print(&console::printable(&task_and_tools(&run)))?;
        return Ok(Outcome::Done);
    };
    if run.episode().inputs().next().is_none() {
        // An agent that begins with a call would otherwise never be told its task.
        console::note(run.task_and_instructions());
    }
    // Broken JSON goes to the tool as it is, which records the refusal as it would for any agent.
    let given = object_or_as_sent(&Value::from(arguments.json.as_deref()));
    let reply = run.call(tool, &given)?;
    let is_refused = reply.is_err();
    let shown = reply.unwrap_or_else(|error| json!({ "error": error.to_string() }));
    console::print(&console::printable(&format!("{shown}\n")))?;
    Ok(Outcome::failed_if(is_refused))
}

fn task_and_tools(run: &OutsideRun) -> String {
    let mut text =
        run.task_and_instructions() + "\n\nTools, each with the JSON Schema of its arguments:\n";
    for tool in run.episode().tools() {
        let _ = writeln!(text, "\n{}: {}\n  {}", tool.name, tool.description, tool.input_schema);
    }
    text
}
