//! What the page asks of the worker, and what comes back. Both travel as JSON, with files beside it.

use serde::{Deserialize, Serialize};
use sim_core::card::Counted;
use sim_core::report::{Format, Report};
use sim_core::{FileError, Verdict};

/// How many runs the list shows at a time.
pub const PAGE_SIZE: usize = 200;

/// The worker answers each request in turn. A run is named by its place in the last summary.
#[derive(Serialize, Deserialize)]
pub enum Request {
    /// Scores the attached files, which have these names.
    Add(Vec<String>),
    /// Notes a file that the page could not get at.
    Refuse(FileError),
    /// Notes the files of a folder that are not read.
    PassOver(Vec<FileError>),
    /// Gives the ids of the scenarios to fly as examples.
    PlanExamples,
    /// Has the built-in agents fly a scenario, and scores their runs.
    Fly(String),
    /// Gives an [`Overview`] of all that was added.
    Summarize,
    /// Gives a [`Listing`].
    List(Query),
    /// Gives its ScoreCard, if there is such a run.
    Open(usize),
    /// Gives the next few of a run's records, each with its line in the file. None are left at the end.
    Records { run: usize, from: usize },
    /// Gives a run's verdict.
    Verify(usize),
    /// Verifies for a moment, and gives the [`Verdicts`], which are empty until it is finished.
    VerifyMore,
    /// Attaches the report, as the command line prints it.
    Export(Format),
}

/// A summary whose size does not grow with the number of runs.
#[derive(Serialize, Deserialize)]
pub struct Overview {
    /// Without its ScoreCards.
    pub report: Report,
    pub runs: usize,
    pub excluded: usize,
    pub uncounted: usize,
    pub edited: usize,
    /// The runs that are line checks, and those of them that are no part of a rating.
    pub line_checks: usize,
    pub not_rated: usize,
    /// The first page of the excluded runs.
    pub first_excluded: Vec<RunRow>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Query {
    /// Words that must all occur in the run's names.
    pub text: String,
    /// A model's label, or empty for all.
    pub model: String,
    /// A scenario's id, or empty for all.
    pub scenario: String,
    pub kind: Kind,
    pub sort: Column,
    pub is_descending: bool,
    pub page: usize,
}

impl Query {
    /// Clears every filter, and keeps the sort order.
    pub fn unfilter(&mut self) {
        *self = Self { sort: self.sort, is_descending: self.is_descending, ..Self::default() };
    }
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    #[default]
    All,
    Passed,
    Failed,
    Unsafe,
    Excluded,
    Uncounted,
    Edited,
    NotRated,
    Differing,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Column {
    #[default]
    File,
    Scenario,
    Model,
    Score,
    Calls,
    Ending,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Listing {
    /// How many runs match, on all pages.
    pub matches: usize,
    pub page: usize,
    pub rows: Vec<RunRow>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct RunRow {
    pub index: usize,
    pub file: String,
    pub run_id: String,
    pub scenario: String,
    pub model: String,
    pub score: Option<f64>,
    pub passed: bool,
    pub tool_calls: usize,
    pub reason: String,
    pub counted: Counted,
    pub scenario_edited: bool,
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Verdicts {
    pub verified: usize,
    pub incomplete: usize,
    pub not_replayable: usize,
    pub differing: usize,
    /// Runs whose file can no longer be read.
    pub gone: usize,
    pub is_finished: bool,
}
