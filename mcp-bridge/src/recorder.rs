//! Trajectories on disk. A file appears with its first records already in it, and only ever grows.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::Context;
use serde_json::Value;
use sim_core::{Episode, FileError, ScoreCard, ToolError};

use crate::files::name_of;
use crate::whole_file::{cannot_write, staged};

pub const EXTENSION: &str = "jsonl";

/// An episode whose every record is on disk before anyone hears of it.
pub struct RecordedEpisode {
    episode: Episode,
    path: PathBuf,
    /// Gone after a failed write: whatever followed a cut line would pass for a whole run.
    file: Option<File>,
    lines_written: usize,
}

impl RecordedEpisode {
    /// Writes what `episode` has recorded so far to `path`, which must not exist.
    pub fn create(path: PathBuf, episode: Episode) -> anyhow::Result<Self> {
        let file = staged(&path, &episode.to_jsonl())
            .and_then(|staged| Ok(staged.persist_noclobber(&path)?))
            .with_context(|| cannot_write(&path))?;
        Ok(Self { lines_written: episode.line_count(), episode, path, file: Some(file) })
    }

    pub fn episode(&self) -> &Episode {
        &self.episode
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn score(&self) -> Result<ScoreCard, FileError> {
        score_as(&self.episode, &self.path)
    }

    pub fn call(
        &mut self,
        tool: &str,
        arguments: &Value,
    ) -> anyhow::Result<Result<Value, ToolError>> {
        self.update(|episode| timed_call(episode, tool, arguments))
    }

    /// Changes the episode, and writes the records that this adds.
    pub fn update<T>(&mut self, change: impl FnOnce(&mut Episode) -> T) -> anyhow::Result<T> {
        let result = change(&mut self.episode);
        let added = self.episode.to_jsonl_from(self.lines_written);
        let mut file = self.file.take().with_context(|| cannot_write(&self.path))?;
        file.write_all(added.as_bytes()).with_context(|| cannot_write(&self.path))?;
        self.file = Some(file);
        self.lines_written = self.episode.line_count();
        Ok(result)
    }
}

/// Calls a tool, and records how long that took.
pub fn timed_call(
    episode: &mut Episode,
    tool: &str,
    arguments: &Value,
) -> Result<Value, ToolError> {
    let (start, is_recorded) = (Instant::now(), !episode.is_over());
    let reply = episode.call(tool, arguments);
    if is_recorded {
        episode.record_wall_time(start.elapsed());
    }
    reply
}

/// The episode's card, as it would be if it were read from `path`.
pub fn score_as(episode: &Episode, path: &Path) -> Result<ScoreCard, FileError> {
    let mut card = episode.score()?;
    card.file = name_of(path);
    Ok(card)
}
