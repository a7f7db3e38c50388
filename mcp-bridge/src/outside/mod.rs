//! An episode that an outside agent flies, through `serve` or `call`.

mod arguments;
mod episode_file;

use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
pub use arguments::FlightArguments;
use episode_file::EpisodeFile;
use serde_json::{Value, json};
use sim_core::card::Frontend;
use sim_core::{EndReason, Ending, Episode, ScoreCard};

use crate::console::Outcome;
use crate::mcp::CallOutcome;
use crate::panics::catch_panic;
use crate::recorder::{self, RecordedEpisode};
use crate::whole_file;

pub struct OutsideRun {
    recording: Recording,
    result_file: Option<PathBuf>,
    /// The results folder that gets a copy of an episode file, once it is finished.
    copy_under: Option<PathBuf>,
    is_reported: bool,
}

enum Recording {
    /// A new file in the results folder, which ends with this process.
    Own(RecordedEpisode),
    /// The file that the user named, which other launches continue.
    Shared(EpisodeFile),
}

impl OutsideRun {
    /// Begins an episode, or continues the one in `episode_file`.
    pub fn open(arguments: &FlightArguments, episode_file: Option<&Path>) -> anyhow::Result<Self> {
        let frontend = if episode_file.is_some() { Frontend::EpisodeFile } else { Frontend::Serve };
        let plan = arguments.plan(frontend)?;
        let result_file = arguments.result.clone();
        if let Some(file) = &result_file {
            whole_file::make_way(file).with_context(|| whole_file::cannot_write(file))?;
        }
        let recording = match (episode_file, plan) {
            (Some(path), plan) => Recording::Shared(EpisodeFile::open(path, plan.as_ref())?),
            (None, Some(plan)) => {
                let (episode, path) = plan.begin(None)?;
                Recording::Own(RecordedEpisode::create(path, episode)?)
            }
            (None, None) => bail!("give --scenario or --episode"),
        };
        let copy_under = episode_file.and(arguments.out.clone());
        let mut run = Self { recording, result_file, copy_under, is_reported: false };
        run.report_if_over()?;
        Ok(run)
    }

    pub fn episode(&self) -> &Episode {
        match &self.recording {
            Recording::Own(recorded) => recorded.episode(),
            Recording::Shared(file) => file.episode(),
        }
    }

    /// The task stands first, in case a client cuts the text short.
    pub fn task_and_instructions(&self) -> String {
        format!("{}\n\n{}", self.episode().prompt(), self.episode().instructions())
    }

    /// The call is on disk, and so is the result file if it ended the episode, before this returns.
    pub fn call(&mut self, tool: &str, arguments: &Value) -> CallOutcome {
        let call = |episode: &mut Episode| recorder::timed_call(episode, tool, arguments);
        let reply = catch_panic(|| self.update(call)).or_else(|bug| {
            self.update(|episode| episode.end(Ending::HarnessError(bug.to_string())))?;
            Err(bug)
        })??;
        self.report_if_over()?;
        Ok(reply)
    }

    /// Ends the episode because the agent has gone. If it made no call, it made no attempt.
    pub fn end(&mut self) -> anyhow::Result<()> {
        self.update(|episode| episode.end(Ending::NoAttempt))?;
        self.report_if_over()
    }

    /// An error if the episode ended through a fault of the scenario or of ours.
    pub fn outcome(&self) -> anyhow::Result<Outcome> {
        self.episode().fault().map_or(Ok(Outcome::Done), |why| bail!(why))
    }

    pub fn score(&self) -> anyhow::Result<ScoreCard> {
        let path = match &self.recording {
            Recording::Own(recorded) => recorded.path(),
            Recording::Shared(file) => file.path(),
        };
        Ok(recorder::score_as(self.episode(), path)?)
    }

    fn update<T>(&mut self, change: impl FnOnce(&mut Episode) -> T) -> anyhow::Result<T> {
        match &mut self.recording {
            Recording::Own(recorded) => recorded.update(change),
            Recording::Shared(file) => file.update(change),
        }
    }

    fn report_if_over(&mut self) -> anyhow::Result<()> {
        if self.is_reported || !self.episode().is_over() {
            return Ok(());
        }
        let card = self.score()?;
        if let (Some(out), Recording::Shared(file)) = (&self.copy_under, &self.recording) {
            file.copy_to_results(out, &card)?;
        }
        if let Some(file) = &self.result_file {
            let text = self.result_text(&card)?;
            // A client may probe with a second process, whose result must never replace that of the real flight.
            if self.episode().end_reason() == Some(EndReason::NoAttempt) {
                whole_file::write_unless_present(file, &text)?;
            } else {
                whole_file::replace(file, &text)?;
            }
        }
        self.is_reported = true;
        Ok(())
    }

    /// One object, with the fields of the ScoreCard and of the `final` record.
    fn result_text(&self, card: &ScoreCard) -> anyhow::Result<String> {
        let last_line = self.episode().to_jsonl_from(self.episode().line_count() - 1);
        let parts = [json!(card), serde_json::from_str(&last_line)?];
        let fields = parts.iter().filter_map(Value::as_object).flatten();
        let result: Value =
            fields.filter(|(name, _)| *name != "type").map(|(k, v)| (k, v.clone())).collect();
        Ok(format!("{result:#}\n"))
    }
}
