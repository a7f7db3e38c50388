//! An episode that outlives its process. The file is its trajectory, and each launch continues it by replay.
//!
//! The file is locked for each change and not for the life of the process, because a client may
//! run several servers at once. Their calls then go into the one episode, one after the other.

use std::fs::{self, File};
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};
use sim_core::card::Frontend;
use sim_core::files::check_file_size;
use sim_core::{Episode, Replay, ScoreCard, Trajectory};

use super::arguments::Plan;
use crate::console::BadUsage;
use crate::files::name_of;
use crate::whole_file::{self, cannot_write};
use crate::{recorder, run_id};

const NOT_AN_EPISODE: &str =
    "it is not an episode that `serve --episode` or `call` began; give another --episode file";

pub(super) struct EpisodeFile {
    path: PathBuf,
    episode: Episode,
    /// The file's length when this process last knew all that was in it. `None` after a change that failed.
    known_length: Option<u64>,
}

impl EpisodeFile {
    /// Continues the episode in the file, or begins the planned one if the file is missing or empty.
    pub(super) fn open(path: &Path, plan: Option<&Plan>) -> anyhow::Result<Self> {
        let no_episode = || {
            BadUsage(format!(
                "{} holds no episode yet; give --scenario to begin one",
                path.display()
            ))
        };
        match plan {
            Some(_) => _ = whole_file::make_folder_for(path).with_context(|| cannot_write(path))?,
            None => ensure!(path.exists(), no_episode()),
        }
        let mut file = lock(path, plan.is_some())?;
        let episode = if file.metadata()?.len() == 0 {
            let (episode, _) = plan.ok_or_else(no_episode)?.begin(None)?;
            file.write_all(episode.to_jsonl().as_bytes()).with_context(|| cannot_write(path))?;
            episode
        } else {
            let episode = replay(&mut file, path)?;
            plan.map_or(Ok(()), |plan| check_is_as_planned(&episode, plan, path))?;
            episode
        };
        Ok(Self { path: path.to_owned(), episode, known_length: Some(file.metadata()?.len()) })
    }

    pub(super) fn episode(&self) -> &Episode {
        &self.episode
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    /// Catches up with other processes, changes the episode, and writes the records that this adds.
    pub(super) fn update<T>(
        &mut self,
        change: impl FnOnce(&mut Episode) -> T,
    ) -> anyhow::Result<T> {
        let mut file = lock(&self.path, false)?;
        if self.known_length.take() != Some(file.metadata()?.len()) {
            self.episode = replay(&mut file, &self.path)?;
        }
        let lines_written = self.episode.line_count();
        let result = change(&mut self.episode);
        append(&mut file, &self.episode.to_jsonl_from(lines_written))
            .with_context(|| cannot_write(&self.path))?;
        self.known_length = Some(file.metadata()?.len());
        Ok(result)
    }

    pub(super) fn copy_to_results(&self, out: &Path, card: &ScoreCard) -> anyhow::Result<()> {
        let name = format!("{}.{}", run_id::safe_in_a_file_name(&card.run_id), recorder::EXTENSION);
        let text = fs::read_to_string(&self.path).with_context(|| name_of(&self.path))?;
        whole_file::write_unless_present(&out.join(&card.scenario).join(name), &text)
    }
}

/// The lock lasts until the file is dropped.
fn lock(path: &Path, may_create: bool) -> anyhow::Result<File> {
    let file = File::options().read(true).write(true).create(may_create).truncate(false).open(path);
    let locked =
        file.and_then(|file| file.lock().map(|()| file)).with_context(|| cannot_write(path))?;
    ensure!(locked.metadata()?.is_file(), BadUsage(format!("{} is no plain file", path.display())));
    Ok(locked)
}

fn append(file: &mut File, text: &str) -> std::io::Result<()> {
    file.seek(std::io::SeekFrom::End(0))?;
    file.write_all(text.as_bytes())
}

/// Flies the file's episode again. If a crash cut the file short, it is mended; any other file is left as it was.
fn replay(file: &mut File, path: &Path) -> anyhow::Result<Episode> {
    let name = name_of(path);
    check_file_size(&name, file.metadata()?.len())?;
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes).with_context(|| name.clone())?;

    let not_an_episode = || BadUsage(format!("{name}: {NOT_AN_EPISODE}"));
    // Lines are added as plain text, so a packed or reformatted trajectory will not do.
    ensure!(bytes.starts_with(br#"{"type":"meta""#), not_an_episode());
    let Ok([run]) = <[_; 1]>::try_from(Trajectory::read(&name, &bytes)) else {
        bail!(not_an_episode())
    };
    let run = run?;
    ensure!(
        sim_core::score(&run)?.conditions.frontend == Some(Frontend::EpisodeFile),
        not_an_episode()
    );

    let cannot_continue = |verdict| anyhow!("{name} cannot be continued: {verdict}");
    let mut replay = Replay::new(&run).map_err(cannot_continue)?;
    replay.seek(usize::MAX).map_err(cannot_continue)?;
    let whole_records = replay.position();
    let episode = replay.into_episode();

    let last_line = bytes.iter().rposition(|byte| *byte == b'\n').map_or(0, |newline| newline + 1);
    let mut mend = || {
        if serde_json::from_slice::<serde::de::IgnoredAny>(&bytes[last_line..]).is_ok() {
            append(file, "\n")?;
        } else if last_line < bytes.len() {
            // The agent was never answered for a record that was not written whole.
            file.set_len(last_line as u64)?;
        }
        append(file, &episode.to_jsonl_from(whole_records))
    };
    mend().with_context(|| cannot_write(path))?;
    Ok(episode)
}

/// A client repeats its options at each launch. If they have changed, the user means another flight.
fn check_is_as_planned(episode: &Episode, plan: &Plan, path: &Path) -> anyhow::Result<()> {
    match plan.difference_from(episode)? {
        Some(option) => bail!(BadUsage(format!(
            "{} holds an episode with another {option}; give another --episode file to begin a new one",
            path.display()
        ))),
        None => Ok(()),
    }
}
