//! What flying the runs again showed, for a report whose ScoreCards have verdicts.

use serde::{Deserialize, Serialize};

use crate::score::{Counted, ScoreCard};

/// How many of the counted runs have each verdict, and the runs that failed verification.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Verification {
    /// Runs whose replay matches the file to its end.
    pub verified: usize,
    /// Unfinished runs whose replay matches as far as the file goes.
    pub incomplete: usize,
    /// Runs of an older environment, which this build cannot replay. They count on trust.
    pub not_replayable: usize,
    /// Runs that have no verdict. They count on trust too.
    pub unchecked: usize,
    /// The runs that failed, and are in no figure.
    pub left_out: Vec<UnverifiedRun>,
}

/// A run that failed verification.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct UnverifiedRun {
    /// The name that the file was read under.
    pub file: String,
    /// Where the run starts in that file.
    pub line: usize,
    /// The scenario's id.
    pub scenario: String,
    /// Who flew, as the file has it.
    pub model: String,
    /// `differs` or `too_long`.
    pub verdict: String,
    /// The reason for that verdict.
    pub detail: Option<String>,
}

pub(super) fn has_failed(card: &ScoreCard) -> bool {
    matches!(card.verdict.as_deref(), Some("differs" | "too_long"))
}

/// `None` if no card has a verdict.
pub(super) fn tally(cards: &[ScoreCard]) -> Option<Verification> {
    cards.iter().find(|card| card.verdict.is_some())?;
    let mut tally = Verification::default();
    for card in cards {
        match (card.counted, card.verdict.as_deref()) {
            (Counted::Unverified, Some(verdict)) => tally.left_out.push(UnverifiedRun {
                file: card.file.clone(),
                line: card.line,
                scenario: card.scenario.clone(),
                model: card.model.clone(),
                verdict: verdict.into(),
                detail: card.verdict_detail.clone(),
            }),
            _ if card.counted != Counted::Counted || card.is_no_attempt() => {}
            (_, Some("verified")) => tally.verified += 1,
            (_, Some("incomplete")) => tally.incomplete += 1,
            (_, Some("not_replayable")) => tally.not_replayable += 1,
            _ => tally.unchecked += 1,
        }
    }
    Some(tally)
}
