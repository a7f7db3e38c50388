//! From what the user names (a file, a folder, a shipped id, `all` or `line`) to scenarios.

use std::io::Read;
use std::path::Path;

use anyhow::{Context, bail};
use rayon::prelude::*;
use sim_core::card::Split;
use sim_core::files::MAX_SCENARIO_BYTES;
use sim_core::{Scenario, UnknownName, check_names, line, shipped, suite, unknown_level};

use crate::arguments::one_of;
use crate::console::BadUsage;
use crate::files::files_under;

pub const ALL: &str = "all";
/// The standard ladder of line checks.
const LINE: &str = "line";

#[derive(clap::Args)]
pub struct SplitArgument {
    /// Keep only the drills of this split. With dev, line checks draw only the threats meant for training
    #[arg(long, value_parser = one_of(Split::ALL, Split::name))]
    split: Option<Split>,
}

impl SplitArgument {
    pub fn admits(&self, scenario: &Scenario) -> bool {
        let of_a_full_flight = scenario.level().map(|_| Split::Test);
        self.split.is_none() || scenario.split().or(of_a_full_flight) == self.split
    }

    /// The line check of this level and split, not yet drawn.
    pub fn line_check(&self, level: u32) -> Option<Scenario> {
        line::scenario(level, self.split.filter(|split| *split == Split::Dev))
    }
}

/// Each scenario of the split that `names` stand for, or why it cannot be read.
pub fn load_each(
    names: &[String],
    split: &SplitArgument,
) -> Result<Vec<anyhow::Result<Scenario>>, BadUsage> {
    let mut loaded = Vec::new();
    for name in names {
        let path = Path::new(name);
        // An id comes first, because `runs/` holds a folder of that name for each scenario.
        if name == ALL {
            loaded.extend(suite().cloned().map(Ok));
        } else if name == LINE {
            loaded.extend(line::LADDER.iter().filter_map(|level| split.line_check(*level)).map(Ok));
        } else if let Some(scenario) = shipped(name) {
            let of_split = scenario.level().and_then(|level| split.line_check(level));
            loaded.push(Ok(of_split.unwrap_or_else(|| scenario.clone())));
        } else if path.exists()
            || path.extension().is_some()
            || name.contains(std::path::is_separator)
        {
            let files = files_under(path, is_yaml, "scenario files").files;
            loaded.par_extend(files.into_par_iter().map(|file| read(&file?)));
        } else {
            let known = suite().map(Scenario::id).chain([ALL, LINE]);
            let unknown = || UnknownName::new("scenario", name, known).to_string();
            return Err(BadUsage(unknown_level(name).unwrap_or_else(unknown)));
        }
    }
    loaded.retain(|entry| entry.as_ref().map_or(true, |scenario| split.admits(scenario)));
    if loaded.is_empty() {
        return Err(BadUsage("none of those scenarios is in that --split".to_owned()));
    }
    Ok(loaded)
}

/// The scenarios to fly, the drills by id and then the line checks by level, each once.
/// Any that is broken is an error before anything runs.
pub fn load_to_fly(names: &[String], split: &SplitArgument) -> anyhow::Result<Vec<Scenario>> {
    let checked = |loaded: anyhow::Result<Scenario>| {
        let scenario = loaded?;
        // A line check that is not yet drawn has no names to check.
        if scenario.level().is_none() || scenario.drawn_from().is_some() {
            check_names(&scenario)?;
        }
        Ok(scenario)
    };
    let loaded = load_each(names, split)?.into_par_iter().map(checked).collect::<Vec<_>>();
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
    scenarios.sort_by_key(Scenario::level);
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
