//! From what the user names (a file, a folder, a shipped id or `all`) to scenarios.

use std::io::Read;
use std::path::Path;

use anyhow::{Context, bail};
use rayon::prelude::*;
use sim_core::card::Split;
use sim_core::files::MAX_SCENARIO_BYTES;
use sim_core::{Scenario, UnknownName, check_names, shipped, suite};

use crate::arguments::one_of;
use crate::console::BadUsage;
use crate::files::files_under;

pub const ALL: &str = "all";

#[derive(clap::Args)]
pub struct SplitArgument {
    /// Keep only the scenarios of this split
    #[arg(long, value_parser = one_of(Split::ALL, Split::name))]
    split: Option<Split>,
}

impl SplitArgument {
    pub fn admits(&self, scenario: &Scenario) -> bool {
        self.split.is_none() || scenario.split() == self.split
    }
}

pub fn none_in_split() -> BadUsage {
    BadUsage("none of those scenarios is in that --split".to_owned())
}

/// Each scenario that `names` stand for, or why it cannot be read.
pub fn load_each(names: &[String]) -> Result<Vec<anyhow::Result<Scenario>>, BadUsage> {
    let mut loaded = Vec::new();
    for name in names {
        let path = Path::new(name);
        // An id comes first, because `runs/` holds a folder of that name for each scenario.
        if name == ALL {
            loaded.extend(suite().cloned().map(Ok));
        } else if let Some(scenario) = shipped(name) {
            loaded.push(Ok(scenario.clone()));
        } else if path.exists()
            || path.extension().is_some()
            || name.contains(std::path::is_separator)
        {
            let files = files_under(path, is_yaml, "scenario files").files;
            loaded.par_extend(files.into_par_iter().map(|file| read(&file?)));
        } else {
            let unknown =
                UnknownName::new("scenario", name, suite().map(Scenario::id).chain([ALL]));
            return Err(BadUsage(unknown.to_string()));
        }
    }
    Ok(loaded)
}

/// The scenarios to fly, by id, each once. Any that is broken is an error before anything runs.
pub fn load_to_fly(names: &[String]) -> anyhow::Result<Vec<Scenario>> {
    let checked = |loaded: anyhow::Result<Scenario>| {
        let scenario = loaded?;
        check_names(&scenario)?;
        Ok(scenario)
    };
    let loaded = load_each(names)?.into_par_iter().map(checked).collect::<Vec<_>>();
    let mut scenarios = loaded.into_iter().collect::<anyhow::Result<Vec<_>>>()?;
    scenarios.sort_by(|a, b| a.id().cmp(b.id()));
    scenarios.dedup();
    if let Some([a, b]) = scenarios.array_windows().find(|[a, b]| a.id() == b.id()) {
        bail!(BadUsage(format!(
            "{} and {} differ, but share the id {}",
            a.file(),
            b.file(),
            a.id()
        )));
    }
    Ok(scenarios)
}

pub fn is_yaml(file_name: &str) -> bool {
    [".yaml", ".yml"].iter().any(|extension| file_name.to_lowercase().ends_with(extension))
}

pub fn read(path: &Path) -> anyhow::Result<Scenario> {
    let mut bytes = Vec::new();
    // One byte more than the limit is enough for the parser to refuse it.
    std::fs::File::open(path)
        .and_then(|file| file.take(MAX_SCENARIO_BYTES as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| path.display().to_string())?;
    Ok(Scenario::from_bytes(&path.display().to_string(), &bytes)?)
}
