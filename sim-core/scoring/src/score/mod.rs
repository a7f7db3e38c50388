//! Scoring: a pure function from one trajectory to one ScoreCard, and the statistics over many.

mod card;
mod collector;
mod commands;
mod deadlines;
mod diagnosis;
mod effort;
mod eligibility;
mod ledger;
mod line_card;
mod line_check;
mod pairing;
mod procedure;
mod report;
mod run;
mod safety;
mod scorer;
#[cfg(test)]
mod tests;
mod warrants;

pub use card::{
    CommandAt, Conditions, Counted, DiagnosisResult, NearMiss, ScoreCard, Slip, Spent, Status,
    StepResult, StepStatus, Timing, Vector, Violation, ViolationKind,
};
pub use collector::{Collector, Scored};
pub use commands::{CommandEffect, Commanded};
pub use diagnosis::judge_diagnosis;
pub use effort::{NOTICING, effort};
pub use ledger::{LedgerEntry, Worth};
pub use line_card::{DutyResult, LineCard, ThreatAt, Touchdown};
pub use report::{
    AgainstCaptain, Aggregate, Batch, Bound, Breaches, Breakdown, Chart, ClassLapses, Comparison,
    Conclusion, Estimate, Finding, Format, Interval, Lead, LevelDifference, LevelSummary,
    LineDifference, LineSummary, ModelSummary, NothingShared, Pace, PairedDifference, PassK,
    PlanMiss, Rating, Report, Rung, ScenarioDifference, ShippedHashes, Side, Spending, Summary,
    TwinPair, Twins, UnverifiedRun, Verification, compare, dollars, shipped_hashes, start_micros,
};

use crate::scenario::Scenario;
use crate::trajectory::{FileError, Record, Trajectory};
use run::Run;
use scorer::Scorer;

/// Scores one run against the scenario that it embeds. The aircraft is never run.
pub fn score(trajectory: &Trajectory) -> Result<ScoreCard, FileError> {
    Scorer::default().score(&Run::of(trajectory))
}

/// Scores an episode's records, as if they had been written one a line to `file`.
///
/// `scenario` must be the one that the records embed. Passing it saves loading it again.
pub fn score_records(
    file: &str,
    scenario: &Scenario,
    records: &[Record],
) -> Result<ScoreCard, FileError> {
    Scorer::default().score(&Run::new(file, scenario, records, None))
}

/// Every command among `records`, each marked with whether it changed the aircraft.
pub fn commands(records: &[Record]) -> Vec<Commanded<'_>> {
    commands::read(records).0
}
