//! `a320-bench list`: the shipped scenarios.

use serde_json::{Value, json};
use sim_core::Scenario;

use crate::console::{self, Outcome};
use crate::selection::{self, Filter};

/// The table leaves out the family and the twin, which the ids already show.
const COLUMNS: [&str; 7] = ["id", "system", "difficulty", "start", "split", "kind", "title"];

#[derive(clap::Args)]
pub struct Arguments {
    /// `all` for the drills, `line` for the ladder of line checks, ids, or patterns such as 'fire-*'
    #[arg(value_name = "SCENARIO", default_value = selection::ALL)]
    scenarios: Vec<String>,

    /// How to print the list
    #[arg(long, value_enum, default_value_t)]
    format: ListFormat,

    #[command(flatten)]
    filter: Filter,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum ListFormat {
    #[default]
    Table,
    Json,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Outcome> {
    let loaded = selection::load_each(&arguments.scenarios, &arguments.filter)?.into_iter();
    let entries = loaded.map(|loaded| Ok(entry(&loaded?))).collect::<anyhow::Result<Vec<_>>>()?;
    console::print(&match arguments.format {
        ListFormat::Json => format!("{:#}\n", Value::Array(entries)),
        ListFormat::Table => {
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
    let mut entry = json!({
        "id": scenario.id(),
        "title": scenario.title(),
        "system": scenario.system(),
        "family": scenario.family(),
        "difficulty": scenario.difficulty(),
        "start": scenario.start(),
        "twin": scenario.twin(),
        "kind": scenario.kind(),
        "split": scenario.split(),
    });
    if let Some(level) = scenario.level() {
        entry["level"] = level.into();
        // The seed decides how a flight starts.
        entry["start"] = scenario.drawn_from().map(|_| scenario.start()).into();
    }
    entry
}
