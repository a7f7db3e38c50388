//! Trajectory files: typed records, one a line, and a reader that also takes them packed, joined or reformatted.

mod archive;
mod candidate;
mod decode;
mod error;
mod examination;
mod limits;
mod manifest;
mod meta;
mod prices;
mod reader;
mod record;
mod repair;
mod skim;
mod split;
#[cfg(test)]
mod tests;

pub use candidate::{is_candidate, passed_over};
pub(crate) use decode::Detail;
pub use error::FileError;
pub use examination::{DutyJudged, Gravity, Landed, ThreatClass, ThreatFaced};
pub use limits::{MAX_FILE_BYTES, check_file_size};
pub use manifest::{CLAIMS_FOLDER, Manifest, PlannedRun};
pub use meta::{Adapter, Frontend, Instructions, Meta, TRAJECTORY_VERSION};
pub use prices::Prices;
pub(crate) use reader::Reader;
pub use record::{
    Clock, Command, Cue, DonePayload, EcamCheck, EndReason, FailureStruck, Final, KeyPress,
    LimitBreach, Nudge, Record, Retry, RunError, Setup, Snapshot, StateCheck, SuccessEval,
    ToolCall, Turn, Usage, ValidityGate, to_jsonl,
};
pub(crate) use skim::Found;

use crate::scenario::Scenario;

/// One run: its records, with the line on which each stood.
#[derive(Debug, Clone, PartialEq)]
pub struct Trajectory {
    file: String,
    scenario: Scenario,
    /// Starts with `meta`.
    records: Vec<Record>,
    lines: Vec<usize>,
    is_abridged: bool,
}

impl Trajectory {
    /// Reads every run in a file, which may be gzipped or a zip archive. What cannot be read
    /// becomes an error in its place, and stops nothing else. `file` only names it.
    pub fn read(file: &str, bytes: &[u8]) -> Vec<Result<Self, FileError>> {
        let (mut runs, mut skipped) = (Vec::new(), Vec::new());
        Reader::default().read((file, bytes), Detail::Full, &|_| true, &mut |found| match found {
            Found::Run(run) => runs.push(Ok(run)),
            Found::Error(error) => runs.push(Err(error)),
            Found::PassedOver(error) => skipped.push(Err(error)),
            Found::Manifest(_) => {}
        });
        if runs.is_empty() { skipped } else { runs }
    }

    /// Visits each readable run, holding only one member of an archive, and one whole run, in memory at a time.
    pub fn read_each(file: &str, bytes: &[u8], visit: &mut dyn FnMut(Self)) {
        Self::read_members(file, bytes, &|_| true, visit);
    }

    /// Reads only the run that a ScoreCard names by its `file` and `line`.
    pub fn find(file: &str, bytes: &[u8], card_file: &str, card_line: usize) -> Option<Self> {
        let mut found = None;
        Self::read_members(file, bytes, &|member| member == card_file, &mut |run| {
            if run.line() == card_line {
                found.get_or_insert(run);
            }
        });
        found
    }

    fn read_members(
        file: &str,
        bytes: &[u8],
        wanted: &dyn Fn(&str) -> bool,
        visit: &mut dyn FnMut(Self),
    ) {
        Reader::default().read((file, bytes), Detail::Full, wanted, &mut |found| {
            if let Found::Run(run) = found {
                visit(run);
            }
        });
    }

    /// The name it was read under. A member of an archive is `archive.zip/member`.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The scenario that it embeds.
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// Its records, `meta` first. Records of a type unknown to this version are left out.
    #[doc(hidden)]
    pub fn records(&self) -> &[Record] {
        &self.records
    }

    /// Whether some results or raw replies were too large to keep. The run scores as usual, but cannot be verified.
    pub fn is_abridged(&self) -> bool {
        self.is_abridged
    }

    /// The line of its file on which the run begins, counted from 1.
    pub fn line(&self) -> usize {
        self.line_of(0)
    }

    /// The line, counted from 1, on which the record at `index` starts; 0 if there is none.
    #[doc(hidden)]
    pub fn line_of(&self, index: usize) -> usize {
        self.lines.get(index).copied().unwrap_or(0)
    }

    /// A run whose records were read elsewhere, each given with its line.
    #[doc(hidden)]
    pub fn from_records(
        file: &str,
        numbered: impl IntoIterator<Item = (usize, Record)>,
    ) -> Result<Self, FileError> {
        let (lines, records): (_, Vec<_>) = numbered.into_iter().unzip();
        let scenario = embedded_scenario(file, &records)?;
        Ok(Self { file: file.to_owned(), scenario, records, lines, is_abridged: false })
    }
}

impl Record {
    /// The reverse of [`Record::to_line`].
    pub fn from_line(line: &str) -> Result<Self, String> {
        let fields: split::Fields =
            serde_json::from_str(line).map_err(|error| error.to_string())?;
        let record =
            decode::decode(&fields.text("type").unwrap_or_default(), &fields, Detail::Full)?;
        record.ok_or_else(|| "the record is of no known type".to_owned())
    }
}

fn embedded_scenario(file: &str, records: &[Record]) -> Result<Scenario, FileError> {
    let Some(Record::Meta(meta)) = records.first() else {
        return Err(FileError::new(file, Some(1), skim::NO_META));
    };
    skim::load_scenario(meta.scenario.clone()).map_err(|why| FileError::new(file, Some(1), why))
}
