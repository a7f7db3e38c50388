//! Scores files one at a time, keeping only the ScoreCards.

use serde::{Deserialize, Serialize};

use super::ScoreCard;
use super::run::Run;
use super::scorer::Scorer;
use crate::trajectory::{Detail, FileError, Found, PlannedRun, Reader, Trajectory};

/// Reads and scores files. Keep one for each thread: it caches the scenarios that it has read.
#[derive(Debug, Default)]
pub struct Collector {
    reader: Reader,
    scorer: Scorer,
    scored: Scored,
}

/// The results of reading some files, in no particular order. `summarize` turns them into a report.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Scored {
    /// One for each run that could be read.
    pub scorecards: Vec<ScoreCard>,
    /// The files and runs that could not be read or scored.
    pub errors: Vec<FileError>,
    /// Files that were passed over: hidden, named as no trajectory is, or about something else. They are errors only if nothing else was read.
    pub skipped: Vec<FileError>,
    /// The runs that the manifests list.
    pub planned: Vec<PlannedRun>,
}

impl Collector {
    /// Scores every run in a file, which may be gzipped, a zip archive or a manifest.
    pub fn add_file(&mut self, file: &str, bytes: &[u8]) {
        let mut cards = Vec::new();
        self.read((file, bytes), Detail::Scoring, &mut |_, card| cards.push(card));
        self.scored.scorecards.append(&mut cards);
    }

    /// Finds the same runs as [`add_file`](Self::add_file), but hands each to `visit`, whole and with its ScoreCard,
    /// in place of keeping the card. Errors and manifests are kept as usual.
    pub fn visit_file(
        &mut self,
        file: &str,
        bytes: &[u8],
        visit: &mut dyn FnMut(Trajectory, ScoreCard),
    ) {
        self.read((file, bytes), Detail::Full, visit);
    }

    fn read(
        &mut self,
        file: (&str, &[u8]),
        detail: Detail,
        visit: &mut dyn FnMut(Trajectory, ScoreCard),
    ) {
        let Self { reader, scorer, scored } = self;
        reader.read(file, detail, &|_| true, &mut |found| match found {
            Found::Run(trajectory) => match scorer.score(&Run::of(&trajectory)) {
                Ok(card) => visit(trajectory, card),
                Err(error) => scored.errors.push(error),
            },
            Found::Manifest(manifest) => scored.planned.extend(manifest.runs),
            Found::PassedOver(why) => scored.skipped.push(why),
            Found::Error(error) => scored.errors.push(error),
        });
    }

    /// Notes a file that the frontend could not load.
    pub fn add_error(&mut self, error: FileError) {
        self.scored.errors.push(error);
    }

    /// Returns what was added since the last call, and empties the collector.
    pub fn take(&mut self) -> Scored {
        std::mem::take(&mut self.scored)
    }
}

impl Scored {
    /// Adds the results of other files, such as those that another thread read.
    pub fn merge(&mut self, other: Self) {
        self.scorecards.extend(other.scorecards);
        self.errors.extend(other.errors);
        self.skipped.extend(other.skipped);
        self.planned.extend(other.planned);
    }
}

impl From<Vec<ScoreCard>> for Scored {
    fn from(scorecards: Vec<ScoreCard>) -> Self {
        Self { scorecards, ..Self::default() }
    }
}
