//! Finds the runs in a text, and reads as much of each as scoring needs. A bad run never stops the rest.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;
use serde_json::Value;

use super::decode::{self, Detail};
use super::limits::{MAX_ERRORS_PER_FILE, MAX_RECORDS_PER_RUN};
use super::split::{Fields, Piece, Splitter, without_position};
use super::{FileError, Manifest, Record, Trajectory};
use crate::scenario::{MAX_SCENARIO_BYTES, Scenario};

pub(super) const NO_META: &str = "a trajectory starts with a `meta` record, and this one has none";
const TRANSCRIPT: &str = "this is an MCP client transcript, not a trajectory; score the trajectory \
                          that `a320-bench serve` wrote, under its --out folder (`runs` by default)";
/// About ten times the shipped suite. The cache is emptied at this size, so that memory stays bounded.
const MAX_CACHED_SCENARIOS: usize = 1_000;

/// One thing found in a file.
pub(crate) enum Found {
    Run(Trajectory),
    Manifest(Manifest),
    /// A file that is about something else, as results folders often hold.
    PassedOver(FileError),
    Error(FileError),
}

/// What a text holds. Each run comes with the text of each of its records.
pub(super) struct Skimmed<'a> {
    pub found: Vec<(Found, Vec<&'a str>)>,
    /// Whether any of it was cut short or could not be read.
    pub is_damaged: bool,
}

/// Remembers the scenarios that runs embed, since a batch repeats them.
#[derive(Debug, Default)]
pub(super) struct Skimmer {
    scenarios: BTreeMap<String, Scenario>,
}

impl Skimmer {
    pub(super) fn skim<'a>(&mut self, file: &'a str, text: &'a str) -> Skimmed<'a> {
        let mut state = FileState { file, ..FileState::default() };
        for (line, piece) in Splitter::new(text) {
            let taken = match piece {
                Piece::Object(fields, text) => self.take(&mut state, line, &fields, text),
                Piece::Cut => state.cut(),
                Piece::Broken(_) if state.errors == 0 && is_other_json(file, text) => {
                    state.not_a_trajectory = Some(state.other_json(line));
                    break;
                }
                Piece::Broken(message) => Err(message),
            };
            if let Err(message) = taken {
                state.fail(line, message);
            }
            if state.errors == MAX_ERRORS_PER_FILE {
                state.fail(
                    line,
                    format!("{MAX_ERRORS_PER_FILE} errors; the rest of the file was not read"),
                );
                break;
            }
        }
        state.finish()
    }

    fn take<'a>(
        &mut self,
        state: &mut FileState<'a>,
        line: usize,
        fields: &Fields,
        text: &'a str,
    ) -> Result<(), String> {
        match fields.text("type").as_deref() {
            Some("meta") => {
                state.close_run();
                let scenario = self.scenario(fields)?;
                let records =
                    decode::decode("meta", fields, Detail::Scoring)?.into_iter().collect();
                state.run = Some(Trajectory {
                    file: state.file.into(),
                    scenario,
                    records,
                    lines: vec![state.number_run(line)],
                    is_abridged: false,
                });
                state.record_texts = vec![text];
            }
            Some("manifest") => {
                state.close_run();
                let manifest = decode::build(&mut fields.iter().filter(|(key, _)| *key == "runs"));
                let manifest =
                    manifest.map_err(|(_, cause)| format!("a broken manifest: {cause}"))?;
                state.push(Found::Manifest(manifest));
            }
            kind if state.run.is_none() => state.outside_run(line, kind, fields),
            Some(kind) => state.add(line, decode::decode(kind, fields, Detail::Scoring)?, text)?,
            None => return Err("the record has no `type`".into()),
        }
        Ok(())
    }

    fn scenario(&mut self, meta: &Fields) -> Result<Scenario, String> {
        let text = meta.get("scenario").ok_or("the `meta` record has no `scenario`")?.get();
        if let Some(scenario) = self.scenarios.get(text) {
            return Ok(scenario.clone());
        }
        if text.len() > MAX_SCENARIO_BYTES {
            return Err(format!(
                "the embedded scenario passes the limit of {MAX_SCENARIO_BYTES} bytes"
            ));
        }
        let written = serde_json::from_str(text)
            .map_err(|error| format!("the embedded scenario: {}", without_position(&error)))?;
        let scenario = load_scenario(written)?;
        if self.scenarios.len() == MAX_CACHED_SCENARIOS {
            self.scenarios.clear();
        }
        self.scenarios.insert(text.into(), scenario.clone());
        Ok(scenario)
    }
}

fn is_named_json(file: &str) -> bool {
    file.to_ascii_lowercase().ends_with(".json")
}

/// Sound JSON with no trace of a run in it, such as a list of names.
fn is_other_json(file: &str, text: &str) -> bool {
    is_named_json(file)
        && !["\"meta\"", "\"meta\\\""].iter().any(|word| text.contains(word))
        && serde_json::from_str::<IgnoredAny>(text).is_ok()
}

pub(super) fn load_scenario(written: Value) -> Result<Scenario, String> {
    Scenario::from_value("the embedded scenario", written)
        .map_err(|error| error.to_string().replace('\n', "; "))
}

/// What has been found so far, while one file is read from start to end.
#[derive(Default)]
struct FileState<'a> {
    file: &'a str,
    found: Vec<(Found, Vec<&'a str>)>,
    run: Option<Trajectory>,
    record_texts: Vec<&'a str>,
    has_setup: bool,
    has_final: bool,
    /// What the file seems to be, going by the objects outside any run.
    not_a_trajectory: Option<Found>,
    /// After an error, the rest of that run is passed over in silence.
    skipping: bool,
    was_cut: bool,
    /// The lines given to the first and the last record of the latest run.
    last_run_lines: (usize, usize),
    errors: usize,
}

impl<'a> FileState<'a> {
    /// The line number for a new run. A line number identifies a run or a record, so when several
    /// share a line, each gets the next unused number.
    fn number_run(&mut self, line: usize) -> usize {
        let (first, last) = self.last_run_lines;
        let line = if line > first { line } else { last + 1 };
        self.last_run_lines = (line, line);
        line
    }

    fn add(&mut self, line: usize, record: Option<Record>, text: &'a str) -> Result<(), String> {
        let (Some(run), Some(record)) = (&mut self.run, record) else { return Ok(()) };
        let repeated = match record {
            Record::Setup(_) => std::mem::replace(&mut self.has_setup, true),
            Record::Final(_) => std::mem::replace(&mut self.has_final, true),
            _ => false,
        };
        if repeated {
            return Err("a second `setup` or `final` in one run: a `meta` record is missing".into());
        }
        if run.records.len() == MAX_RECORDS_PER_RUN {
            return Err(format!(
                "the run has more than the limit of {MAX_RECORDS_PER_RUN} records"
            ));
        }
        run.records.push(record);
        self.record_texts.push(text);
        self.last_run_lines.1 = line.max(self.last_run_lines.1 + 1);
        run.lines.push(self.last_run_lines.1);
        Ok(())
    }

    fn outside_run(&mut self, line: usize, kind: Option<&str>, fields: &Fields) {
        let has_any = |names: &[&str]| names.iter().any(|name| fields.get(name).is_some());
        let error = |message| FileError::new(self.file, Some(line), message);
        if self.skipping {
            return;
        }
        if matches!(kind, Some("system" | "user" | "result" | "summary"))
            || has_any(&["jsonrpc", "role", "session_id", "sessionId"])
        {
            self.not_a_trajectory = Some(Found::Error(error(TRANSCRIPT)));
        } else if matches!(kind, Some("setup" | "tool_call" | "final")) {
            self.fail(line, NO_META.into());
        } else if self.not_a_trajectory.is_none() {
            self.not_a_trajectory = Some(self.other_json(line));
        }
    }

    fn other_json(&self, line: usize) -> Found {
        let message = "this is JSON, but no trajectory: it has no `meta` record";
        let error = FileError::new(self.file, Some(line), message);
        if is_named_json(self.file) { Found::PassedOver(error) } else { Found::Error(error) }
    }

    /// Handles a record that is cut short. Inside a run, it ends that run as incomplete. Outside a run,
    /// it must have been the `meta` of a run that is now lost, which is an error.
    fn cut(&mut self) -> Result<(), String> {
        self.was_cut = true;
        let ends_a_run = self.skipping || self.run.is_some() && !self.has_final;
        self.close_run();
        if ends_a_run { Ok(()) } else { Err("broken JSON: the record is cut short".into()) }
    }

    /// Records an error and drops the current run, unless that run already has its `final` record.
    fn fail(&mut self, line: usize, message: String) {
        if !self.has_final {
            self.run = None;
        }
        self.close_run();
        self.push(Found::Error(FileError::new(self.file, Some(line), message)));
        self.skipping = true;
        self.errors += 1;
    }

    fn close_run(&mut self) {
        let texts = std::mem::take(&mut self.record_texts);
        self.found.extend(self.run.take().map(|run| (Found::Run(run), texts)));
        (self.has_setup, self.has_final, self.skipping) = (false, false, false);
    }

    fn push(&mut self, found: Found) {
        self.found.push((found, Vec::new()));
    }

    fn finish(mut self) -> Skimmed<'a> {
        self.close_run();
        if self.found.is_empty() {
            let empty = || Found::Error(FileError::new(self.file, None, "the file is empty"));
            let found = self.not_a_trajectory.take().unwrap_or_else(empty);
            self.push(found);
        }
        Skimmed { found: self.found, is_damaged: self.was_cut || self.errors > 0 }
    }
}
