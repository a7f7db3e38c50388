//! The runs that a batch consists of, and which of them are already on disk.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use rayon::prelude::*;
use sim_core::Scenario;
use sim_core::folder::{Series, manifest_files};

use super::agents::Agent;
use crate::conditions::{Attempt, Conditions};
use crate::whole_file;

pub struct PlannedRun<'a> {
    pub scenario: &'a Scenario,
    pub agent: &'a Agent,
    pub seed: u64,
    /// Shared by every attempt at this run, and by no other run.
    pub run_id_prefix: String,
}

/// The seeds at which each scenario is flown.
#[derive(Debug, Clone, Copy)]
pub struct Seeds {
    /// Without it, a generated flight begins at its own seed, and any other scenario at 0.
    pub first: Option<u64>,
    pub count: u64,
}

/// Part `index` of `count`, from 1.
#[derive(Debug, Clone, Copy)]
pub struct Shard {
    index: usize,
    count: usize,
}

/// Seed by seed, so that a batch which stops early is still paired across models.
pub fn plan<'a>(
    scenarios: &'a [Scenario],
    agents: &'a [Agent],
    seeds: Seeds,
    conditions: &Conditions,
) -> Vec<PlannedRun<'a>> {
    let pairs = scenarios.iter().flat_map(|s| agents.iter().map(move |agent| (s, agent)));
    let series =
        |s, agent: &Agent| Series::new(s, &conditions.options(s, agent.adapter.clone(), 0));
    let keyed: Vec<_> = pairs.map(|(s, agent)| (s, agent, series(s, agent))).collect();
    let at_seed = |run: u64| {
        keyed.iter().map(move |&(scenario, agent, ref series)| {
            let seed = seeds.first.or(scenario.drawn_from()).unwrap_or(0).wrapping_add(run);
            PlannedRun { scenario, agent, seed, run_id_prefix: series.at_seed(seed).run_id_prefix }
        })
    };
    (0..seeds.count).flat_map(at_seed).collect()
}

impl PlannedRun<'_> {
    pub fn is_flown_by(&self, agent: &Agent) -> bool {
        std::ptr::eq(self.agent, agent)
    }

    pub fn attempt(&self) -> Attempt<'_> {
        let Self { scenario, agent, seed, run_id_prefix } = self;
        Attempt { scenario, adapter: agent.current_adapter(), seed: *seed, run_id_prefix }
    }
}

impl std::fmt::Display for PlannedRun<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} {} seed {}", self.agent.adapter.model, self.scenario.id(), self.seed)
    }
}

/// Lists the whole batch, under a name and with contents that every shard agrees on.
pub fn write_manifest(runs: &[PlannedRun], out: &Path) -> anyhow::Result<()> {
    let entry = |run: &PlannedRun| sim_core::report::PlannedRun {
        scenario: run.scenario.id().to_owned(),
        model: run.agent.adapter.model.clone(),
        seed: run.seed,
        run_id_prefix: run.run_id_prefix.clone(),
    };
    for (name, text) in manifest_files(&runs.iter().map(entry).collect::<Vec<_>>()) {
        let path = out.join(name);
        if !path.exists() {
            whole_file::replace(&path, &text)?;
        }
    }
    Ok(())
}

/// For each run, the files of its earlier attempts under `out`, oldest first.
pub fn earlier_attempts(
    runs: &[PlannedRun],
    scenarios: &[Scenario],
    out: &Path,
) -> Vec<Vec<PathBuf>> {
    let folders = scenarios.par_iter().filter_map(|s| std::fs::read_dir(out.join(s.id())).ok());
    let mut files: Vec<_> = folders.flat_map_iter(|all| all.flatten().map(|f| f.path())).collect();
    files.sort();
    let mut by_prefix = HashMap::<String, Vec<PathBuf>>::new();
    for file in files {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        if let Some((stem, _unique_suffix)) = name.rsplit_once('-') {
            by_prefix.entry(format!("{stem}-")).or_default().push(file);
        }
    }
    runs.iter().map(|run| by_prefix.remove(&run.run_id_prefix).unwrap_or_default()).collect()
}

impl Shard {
    /// Deals the runs out in turn, so that shards differ in size by one at most.
    pub fn take<T>(self, runs: Vec<T>) -> Vec<T> {
        runs.into_iter().skip(self.index - 1).step_by(self.count).collect()
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text.split_once('/').and_then(|(i, n)| i.parse().ok().zip(n.parse().ok()));
        let shard = numbers.map(|(index, count)| Self { index, count });
        shard.filter(|s| (1..=s.count).contains(&s.index)).ok_or("write I/N, with I from 1 to N")
    }
}
