//! Trajectories on disk. A file appears with its first records already in it, and only ever grows.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::Context;
use jiff::Timestamp;
use serde_json::Value;
use sim_core::internal::episode::Episode;
use sim_core::internal::tools::ToolError;
use sim_core::internal::trajectory::{Record, to_jsonl};
use tempfile::NamedTempFile;

pub const EXTENSION: &str = "jsonl";

/// Keeps a run's file name within every file system's limit.
const LONGEST_MODEL_IN_NAME: usize = 48;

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

/// How the ids of a model's runs at one seed begin. Safe in a file name on any system.
pub fn run_id_stem(model: &str, seed: u64) -> String {
    let safe = |c: char| if c.is_ascii_alphanumeric() { c } else { '-' };
    let model: String = model.chars().map(safe).take(LONGEST_MODEL_IN_NAME).collect();
    format!("{}-s{seed}-", model.trim_matches('-'))
}

/// The end of a run id, with no `-` in it. It sorts by time, and no other machine will repeat it.
pub fn unique_suffix(now: Timestamp) -> String {
    format!("{}{:06x}", now.strftime("%Y%m%dT%H%M%S%3fZ"), random_number() >> 40)
}

pub fn random_number() -> u64 {
    RandomState::new().hash_one(())
}

/// Replaces a file all at once, so that nobody ever reads half of it.
pub fn replace_file(path: &Path, text: &str) -> anyhow::Result<()> {
    let written = if is_special(path) {
        fs::write(path, text)
    } else {
        staged(path, text).and_then(|staged| Ok(staged.persist(path).map(drop)?))
    };
    written.with_context(|| cannot_write(path))
}

/// Finds out now, rather than at the end of an episode, whether [`replace_file`] will work.
pub fn check_writable(path: &Path) -> io::Result<()> {
    match path {
        _ if path.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        _ if is_special(path) => Ok(()),
        _ => staged(path, "").map(drop),
    }
}

/// A device, a pipe or a link has to be written through, not replaced.
fn is_special(path: &Path) -> bool {
    fs::symlink_metadata(path).is_ok_and(|existing| !existing.is_file())
}

fn make_folder_for(path: &Path) -> io::Result<&Path> {
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    Ok(folder)
}

/// A hidden file beside `path` that holds `text`, and that is removed unless it is put in place.
fn staged(path: &Path, text: &str) -> io::Result<NamedTempFile> {
    let folder = make_folder_for(path)?;
    // Opened by hand, because tempfile would make it private to its owner.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.as_file_mut().write_all(text.as_bytes())?;
    Ok(file)
}

pub fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
