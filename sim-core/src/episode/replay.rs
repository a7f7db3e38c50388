//! Flying a trajectory again from its seed and calls, to see it or to verify it.

use std::fmt;

use serde::Serialize;
use serde_json::Value;

use super::difference::first_difference;
use super::{ENVIRONMENT_VERSION, Episode, EpisodeOptions};
use crate::ecam::EcamKey;
use crate::scenario::Scenario;
use crate::sim::TICK;
use crate::trajectory::{EndReason, Meta, Record};

/// Whether the aircraft did what a trajectory says. It cannot show who flew.
#[derive(Debug, Clone, PartialEq, Serialize, serde::Deserialize)]
#[serde(tag = "verdict", rename_all = "snake_case")]
pub enum Verdict {
    /// Every result and the final judgement came out the same, bit for bit.
    Verified,
    /// It agrees as far as it goes, but has no `final` record.
    Incomplete,
    /// Version 1, or another version of the environment. It still scores.
    NotReplayable { reason: String },
    /// `line` is the first that differs.
    Differs { line: usize, detail: String },
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Verified => write!(formatter, "verified"),
            Self::Incomplete => write!(
                formatter,
                "incomplete: it replays as far as it goes, but has no final record"
            ),
            Self::NotReplayable { reason } => write!(formatter, "not replayable: {reason}"),
            Self::Differs { line, detail } => write!(formatter, "differs at line {line}: {detail}"),
        }
    }
}

/// Replays a run's records, each given with its line in the file.
pub fn verify(records: &[(usize, Record)]) -> Verdict {
    let replayed = Replay::new(records)
        .and_then(|mut replay| replay.seek(records, records.len()).map(|()| replay));
    match (replayed, records.last()) {
        (Err(verdict), _) => verdict,
        (Ok(_), Some((_, Record::Final(_)))) => Verdict::Verified,
        (Ok(_), _) => Verdict::Incomplete,
    }
}

/// An episode part of the way through a trajectory. Keep clones of it to go back quickly.
#[derive(Debug, Clone)]
pub struct Replay {
    episode: Episode,
    position: usize,
}

impl Replay {
    /// The episode at hand-over.
    pub fn new(records: &[(usize, Record)]) -> Result<Self, Verdict> {
        let not_replayable = |reason: String| Verdict::NotReplayable { reason };
        let Some((_, Record::Meta(meta))) = records.first() else {
            return Err(not_replayable("it does not begin with a meta record".to_owned()));
        };
        let options = options_of(meta).map_err(not_replayable)?;
        let scenario = Scenario::from_value("its scenario", meta.scenario.clone());
        let episode =
            scenario.map_err(Into::into).and_then(|scenario| Episode::new(&scenario, options));
        Ok(Self {
            episode: episode.map_err(|error| not_replayable(error.to_string()))?,
            position: 0,
        })
    }

    pub fn episode(&self) -> &Episode {
        &self.episode
    }

    /// How many records have been replayed and found the same.
    pub fn position(&self) -> usize {
        self.position
    }

    /// Goes forward until `count` of the records that it was made from have been replayed.
    pub fn seek(&mut self, records: &[(usize, Record)], count: usize) -> Result<(), Verdict> {
        while let Some([(line, recorded), later @ ..]) =
            records.get(self.position..).filter(|_| self.position < count)
        {
            if self.episode.records().len() <= self.position {
                self.cause(recorded, later);
            }
            let detail = match self.episode.records().get(self.position) {
                Some(replayed) => first_difference(&comparable(recorded), &comparable(replayed)),
                None => Some("the replay has no such record".to_owned()),
            };
            if let Some(detail) = detail {
                return Err(Verdict::Differs { line: *line, detail });
            }
            self.position += 1;
        }
        Ok(())
    }

    /// Does what made the frontend write `record`.
    fn cause(&mut self, record: &Record, later: &[(usize, Record)]) {
        let episode = &mut self.episode;
        let ending = || later.iter().map(|(_, record)| record).find(|record| !is_event(record));
        match record {
            // A refusal is compared like any other result.
            Record::ToolCall(call) => _ = episode.call(&call.name, &call.args),
            Record::Assistant(turn) => {
                let had_no_call = matches!(ending(), Some(Record::Nudge(_)))
                    || ending().and_then(end_reason) == Some(EndReason::EndTurnWithoutDone);
                episode.record_turn(turn.clone(), !had_no_call);
            }
            Record::Clock(clock) => {
                episode.open_clock = None;
                episode.run_clock(
                    ((clock.sim_time_after - clock.sim_time_before) / TICK.seconds()).round()
                        as u64,
                );
            }
            Record::Key(press) => {
                EcamKey::named(&press.key).into_iter().for_each(|key| episode.press(key))
            }
            Record::Retry(retry) => episode.record_retry(retry.clone()),
            Record::ProviderError(fault) => episode.end_by_provider_error(&fault.error),
            Record::HarnessError(fault) => episode.end_by_harness_error(&fault.error),
            _ => {
                // An event that nothing caused belongs to the run-out of an end that came from outside.
                let last = if is_event(record) { ending() } else { Some(record) };
                if let Some(reason @ (EndReason::ClientClosed | EndReason::ContextLimit)) =
                    last.and_then(end_reason)
                {
                    episode.end(reason);
                }
            }
        }
    }
}

fn options_of(meta: &Meta) -> Result<EpisodeOptions, String> {
    let (Some(environment), Some(seed), Some(frontend)) =
        (&meta.environment, meta.seed, meta.frontend)
    else {
        return Err("it names no environment and seed, as version 1 files do not".to_owned());
    };
    if environment != ENVIRONMENT_VERSION {
        let environment: String = environment.chars().take(40).collect();
        return Err(format!(
            "it was flown in environment {environment:?}, and this is {ENVIRONMENT_VERSION:?}"
        ));
    }
    let (profile, ecam_mode) = (
        meta.profile.as_deref().unwrap_or_default(),
        meta.ecam_mode.as_deref().unwrap_or_default(),
    );
    Ok(EpisodeOptions {
        seed,
        profile: profile.parse().map_err(|error| format!("{error}"))?,
        ecam_mode: ecam_mode.parse().map_err(|error| format!("{error}"))?,
        run_id: meta.run_id.clone(),
        ts_utc: meta.ts_utc.clone(),
        adapter: meta.adapter.clone(),
        instructions: meta.instructions.clone(),
        frontend,
        scenario_path: meta.scenario_path.clone(),
    })
}

fn is_event(record: &Record) -> bool {
    matches!(record, Record::Failure(_) | Record::Cue(_) | Record::LimitBreach(_))
}

fn end_reason(record: &Record) -> Option<EndReason> {
    if let Record::Final(last) = record { Some(last.reason) } else { None }
}

/// The record without what the wall clock and the program's own version put in it.
fn comparable(record: &Record) -> Value {
    let mut value = serde_json::to_value(record).unwrap_or_default();
    if let Some(fields) = value.as_object_mut() {
        fields.retain(|name, _| !["wall_ms", "versions", "suite_version"].contains(&name.as_str()));
    }
    value
}
