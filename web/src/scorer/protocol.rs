//! What the page asks of the worker, and what comes back. Both travel as JSON, with files beside it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sim_core::card::{Counted, Prices};
use sim_core::report::{Chart, Format, LineDifference, PairedDifference, Report, Spending};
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
    /// Forgets what was added since the last summary, and gives up verifying.
    Cancel,
    /// Gives a [`Listing`].
    List(Query),
    /// Gives its ScoreCard, if there is such a run.
    Open(usize),
    /// Gives the next few of a run's records, each with its line in the file. None are left at the end.
    Records { run: usize, from: usize },
    /// Gives a run's story, if it is a line check.
    Story(usize),
    /// Gives a run's verdict.
    Verify(usize),
    /// Starts to verify every run, from the files as they are now.
    VerifyAll,
    /// Goes on with that for a moment. Gives how many runs are done, or nothing once all are.
    VerifyMore,
    /// Attaches the report, as the command line prints it.
    Export(Format),
    /// Gives the [`Contrast`] between the runs that have one setting and those that have another.
    Contrast([Setting; 2]),
    /// Attaches that comparison, as the command line prints it.
    ExportContrast([Setting; 2], Format),
    /// Sets or takes off the prices for a model's runs that carry none, and gives the [`Costs`].
    Price(String, Option<Prices>),
}

/// A summary whose size does not grow with the number of runs.
#[derive(Serialize, Deserialize)]
pub struct Overview {
    /// Without its ScoreCards.
    pub report: Report,
    pub runs: usize,
    pub uncounted: usize,
    pub edited: usize,
    /// The runs that are line checks, and those of them that are no part of a rating.
    pub line_checks: usize,
    pub not_rated: usize,
    /// The first page of the excluded runs.
    pub first_excluded: Vec<RunRow>,
    pub has_examples: bool,
    /// All but that of the costs.
    pub charts: Vec<Chart>,
    pub costs: Costs,
    /// The models that have runs with tokens and no prices of their own.
    pub unpriced: Vec<String>,
    /// What can be chosen for a [`Contrast`]. The values of one setting stand together.
    pub settings: Vec<Setting>,
    /// `None` until every run on the desk has been through Verify all.
    pub verdicts: Option<Verdicts>,
}

/// All that a change of prices changes.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Costs {
    pub spending: Vec<Spending>,
    pub chart: Option<Chart>,
    /// The prices that were given on the desk, by model.
    pub given: BTreeMap<String, Prices>,
}

/// One value of one of the conditions, or the folder that was dropped.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Setting {
    pub name: String,
    pub value: String,
}

#[derive(Serialize, Deserialize)]
pub struct Contrast {
    pub drills: Vec<PairedDifference>,
    pub line_checks: Vec<LineDifference>,
    pub charts: Vec<Chart>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Query {
    /// Words that must all occur in the run's names.
    pub text: String,
    /// A model's label, or empty for all.
    pub model: String,
    /// A scenario's id, or empty for all.
    pub scenario: String,
    pub kind: RunKind,
    /// Only the runs that missed the step of this number, from 1.
    pub missed_step: Option<usize>,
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

/// Which runs the list shows, by what became of them.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum RunKind {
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
    Gone,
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
    /// Whether Verify all found its file changed or gone.
    pub is_gone: bool,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Verdicts {
    pub verified: usize,
    pub incomplete: usize,
    pub not_replayable: usize,
    pub differing: usize,
    /// Runs whose file has changed or gone since it was scored.
    pub gone: usize,
}
