//! `a320-bench list`: the shipped scenarios.

use serde_json::{Value, json};
use sim_core::{Scenario, suite};

use crate::console::{self, Outcome};
use crate::selection::SplitArgument;

/// The table leaves out the family and the twin, which the ids already show.
const COLUMNS: [&str; 6] = ["id", "system", "difficulty", "start", "split", "title"];

#[derive(clap::Args)]
pub struct Arguments {
    /// How to print the list
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    #[command(flatten)]
    split: SplitArgument,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Table,
    Json,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Outcome> {
    let entries: Vec<_> = suite().filter(|s| arguments.split.admits(s)).map(entry).collect();
    console::print(&match arguments.format {
        Format::Json => format!("{:#}\n", Value::Array(entries)),
        Format::Table => {
            let row =
                |entry: &Value| COLUMNS.map(|name| entry[name].as_str().unwrap_or("-").to_owned());
            console::columns(
                std::iter::once(COLUMNS.map(str::to_owned)).chain(entries.iter().map(row)),
            )
        }
    })?;
    Ok(Outcome::Done)
}

fn entry(scenario: &Scenario) -> Value {
    json!({
        "id": scenario.id(),
        "title": scenario.title(),
        "system": scenario.system(),
        "family": scenario.family(),
        "difficulty": scenario.difficulty(),
        "start": scenario.start(),
        "twin": scenario.twin(),
        "kind": scenario.kind(),
        "split": scenario.split(),
    })
}
