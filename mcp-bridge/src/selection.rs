//! From what the user names (a file, a folder, a shipped id, a pattern, `all` or `line`) to scenarios.

use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use glob::{MatchOptions, Pattern};
use rayon::prelude::*;
use sim_core::card::{Kind, Split};
use sim_core::files::MAX_SCENARIO_BYTES;
use sim_core::{Scenario, UnknownName, check_names, line, shipped, suite, unknown_level};

use crate::arguments::one_of;
use crate::console::BadUsage;
use crate::files::files_under;

pub const ALL: &str = "all";
/// The standard ladder of line checks.
const LINE: &str = "line";

#[derive(Clone, Copy, clap::Args)]
pub struct SplitArgument {
    /// Keep only the drills of this split. With dev, line checks draw only the threats meant for training
    #[arg(long, value_parser = one_of(Split::ALL, Split::name))]
    split: Option<Split>,
}

impl SplitArgument {
    fn admits(&self, scenario: &Scenario) -> bool {
        let of_a_full_flight = scenario.level().map(|_| Split::Test);
        self.split.is_none() || scenario.split().or(of_a_full_flight) == self.split
    }

    /// The line check of this level and split, not yet drawn.
    pub fn line_check(&self, level: u32) -> Option<Scenario> {
        line::scenario(level, self.split.filter(|split| *split == Split::Dev))
    }
}

/// What narrows the scenarios that the user names.
#[derive(clap::Args)]
pub struct Filter {
    #[command(flatten)]
    split: SplitArgument,

    /// Keep only the drills of this kind. Give several with commas between them
    #[arg(long = "kind", value_name = "KIND", value_delimiter = ',')]
    #[arg(value_parser = one_of(Kind::ALL, Kind::name))]
    kinds: Vec<Kind>,
}

impl From<SplitArgument> for Filter {
    fn from(split: SplitArgument) -> Self {
        Self { split, kinds: Vec::new() }
    }
}

/// Each scenario that `names` stand for and the filter admits, or why it cannot be read.
pub fn load_each(
    names: &[String],
    Filter { split, kinds }: &Filter,
) -> Result<Vec<anyhow::Result<Scenario>>, BadUsage> {
    let mut loaded = Vec::new();
    for name in &expand_patterns(names)? {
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
    let is_of_kind =
        |it: &Scenario| kinds.is_empty() || it.kind().is_some_and(|own| kinds.contains(&own));
    loaded.retain(|entry| entry.as_ref().map_or(true, is_of_kind));
    if loaded.is_empty() {
        let why = "none of those scenarios is of that --kind; `a320-bench list` gives each drill's, and a line check has none";
        return Err(BadUsage(why.to_owned()));
    }
    Ok(loaded)
}

/// Puts in place of each pattern the ids or files that it matches, unless they are there already.
fn expand_patterns(names: &[String]) -> Result<Vec<String>, BadUsage> {
    let mut expanded = Vec::new();
    for name in names {
        if !name.contains(['*', '?', '[']) || Path::new(name).exists() {
            expanded.push(name.clone());
            continue;
        }
        let is_of_files = is_yaml(name) || name.contains(std::path::is_separator);
        let found = if is_of_files { matching_files(name) } else { matching_ids(name) };
        let mut found = found
            .map_err(|error| BadUsage(format!("{name} is no valid pattern: {}", error.msg)))?;
        if found.is_empty() {
            let what = if is_of_files { "file" } else { "id in `a320-bench list`" };
            return Err(BadUsage(format!("the pattern {name} matches no {what}")));
        }
        found.retain(|it| !expanded.contains(it));
        expanded.append(&mut found);
    }
    Ok(expanded)
}

/// Only a pattern that begins with `line` matches line checks, so that `*` and `*-2` cannot start costly flights unawares.
fn matching_ids(pattern: &str) -> Result<Vec<String>, glob::PatternError> {
    let levels = (1..).map_while(|level| shipped(&format!("{LINE}-{level}")));
    let known: Vec<_> =
        if pattern.starts_with(LINE) { levels.collect() } else { suite().collect() };
    let pattern = Pattern::new(pattern)?;
    Ok(known
        .into_iter()
        .map(Scenario::id)
        .filter(|id| pattern.matches(id))
        .map(Into::into)
        .collect())
}

/// Not every shell expands a pattern, and none does inside quotes.
fn matching_files(pattern: &str) -> Result<Vec<String>, glob::PatternError> {
    let options = MatchOptions { require_literal_leading_dot: true, ..MatchOptions::new() };
    // What cannot be read is kept, so that reading it reports the cause.
    let found =
        glob::glob_with(pattern, options)?.map(|it| it.unwrap_or_else(|error| error.path().into()));
    let is_wanted = |path: &PathBuf| path.is_dir() || is_yaml(&path.to_string_lossy());
    Ok(found.filter(is_wanted).map(|path| path.to_string_lossy().into_owned()).collect())
}

/// The scenarios to fly, the drills by id and then the line checks by level, each once.
/// Any that is broken is an error before anything runs.
pub fn load_to_fly(names: &[String], filter: &Filter) -> anyhow::Result<Vec<Scenario>> {
    let checked = |loaded: anyhow::Result<Scenario>| {
        let scenario = loaded?;
        // A line check that is not yet drawn has no names to check.
        if scenario.level().is_none() || scenario.drawn_from().is_some() {
            check_names(&scenario)?;
        }
        Ok(scenario)
    };
    let loaded = load_each(names, filter)?.into_par_iter().map(checked).collect::<Vec<_>>();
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
