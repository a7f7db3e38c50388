//! Trajectories on disk. A file appears with its first records already in it, and only ever grows.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::Context;
use serde_json::Value;
use sim_core::internal::episode::Episode;
use sim_core::internal::tools::ToolError;
use sim_core::internal::trajectory::{Record, to_jsonl};

use crate::whole_file::{cannot_write, staged};

pub const EXTENSION: &str = "jsonl";

/// An episode whose every record is on disk before anyone hears of it.
pub struct RecordedEpisode {
    episode: Episode,
    path: PathBuf,
    /// Gone after a failed write: whatever followed a cut line would pass for a whole run.
    file: Option<File>,
    records_written: usize,
}

impl RecordedEpisode {
    /// Writes what `episode` has recorded so far to `path`, which must not exist.
    pub fn create(path: PathBuf, episode: Episode) -> anyhow::Result<Self> {
        let file = staged(&path, &to_jsonl(episode.records()))
            .and_then(|staged| Ok(staged.persist_noclobber(&path)?))
            .with_context(|| cannot_write(&path))?;
        Ok(Self { records_written: episode.records().len(), episode, path, file: Some(file) })
    }

    pub fn episode(&self) -> &Episode {
        &self.episode
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn call(
        &mut self,
        tool: &str,
        arguments: &Value,
    ) -> anyhow::Result<Result<Value, ToolError>> {
        self.update(|episode| episode.call(tool, arguments))
    }

    /// Changes the episode, and writes the records that this adds.
    pub fn update<T>(&mut self, change: impl FnOnce(&mut Episode) -> T) -> anyhow::Result<T> {
        let start = Instant::now();
        let result = change(&mut self.episode);
        let mut added = self.episode.records().get(self.records_written..).unwrap_or(&[]).to_vec();
        for record in &mut added {
            if let Record::ToolCall(call) = record {
                call.wall_ms = u64::try_from(start.elapsed().as_millis()).unwrap_or(u64::MAX);
            }
        }
        let mut file = self.file.take().with_context(|| cannot_write(&self.path))?;
        file.write_all(to_jsonl(&added).as_bytes()).with_context(|| cannot_write(&self.path))?;
        self.file = Some(file);
        self.records_written += added.len();
        Ok(result)
    }
}

/// What went wrong in an episode that ended through no doing of the agent's.
pub fn why_it_failed(episode: &Episode) -> Option<String> {
    episode.records().iter().find_map(|record| match record {
        Record::ProviderError(fault) | Record::HarnessError(fault) => Some(fault.error.clone()),
        Record::Setup(setup) if !setup.validity_gate.passed => {
            let gate = setup.validity_gate.problems();
            Some(format!("the scenario is invalid, for it misses its validity gate: {gate}"))
        }
        _ => None,
    })
}
