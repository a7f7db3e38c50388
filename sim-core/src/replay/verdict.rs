//! What verifying a run can find.

use std::fmt;

use a320_scoring::score::ScoreCard;
use serde::{Deserialize, Serialize};

/// Whether the aircraft did what a trajectory says. It cannot show who flew.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "verdict", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// Every fact in its results, and the final judgement, came out the same, bit for bit. Wording is not compared.
    Verified,
    /// It agrees as far as it goes, but has no `final` record.
    Incomplete,
    /// It was flown in another version of the environment. It still scores.
    NotReplayable {
        /// Why it cannot be flown again.
        reason: String,
    },
    /// Replaying it would pass the limit on work or on memory.
    TooLong {
        /// Which limit.
        reason: String,
    },
    /// The aircraft did something else, or the run claims this environment and cannot be flown in it.
    Differs {
        /// The first line of the file that differs.
        line: usize,
        /// The field that differs, with both its values.
        detail: String,
    },
}

impl Verdict {
    /// Whether the run is not to be trusted. One that is unfinished, or from another environment, has not failed.
    pub fn is_failure(&self) -> bool {
        matches!(self, Self::Differs { .. } | Self::TooLong { .. })
    }

    /// Writes the verdict on the run's card. A report then shows it, and leaves the run out if it failed.
    pub fn mark(&self, card: &mut ScoreCard) {
        let (name, detail) = match self {
            Self::Verified => ("verified", None),
            Self::Incomplete => ("incomplete", None),
            Self::NotReplayable { reason } => ("not_replayable", Some(reason.clone())),
            Self::TooLong { reason } => ("too_long", Some(reason.clone())),
            Self::Differs { line, detail } => ("differs", Some(format!("line {line}: {detail}"))),
        };
        (card.verdict, card.verdict_detail) = (Some(name.to_owned()), detail);
    }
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
            Self::TooLong { reason } => write!(formatter, "too long to verify: {reason}"),
            Self::Differs { line, detail } => write!(formatter, "differs at line {line}: {detail}"),
        }
    }
}
