//! What verifying a run can find.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Whether the aircraft did what a trajectory says. It cannot show who flew.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "verdict", rename_all = "snake_case")]
pub enum Verdict {
    /// Every result and the final judgement came out the same, bit for bit.
    Verified,
    /// It agrees as far as it goes, but has no `final` record.
    Incomplete,
    /// Version 1, or another version of the environment. It still scores.
    NotReplayable {
        /// Why it cannot be flown again.
        reason: String,
    },
    /// The aircraft did something else.
    Differs {
        /// The first line of the file that differs.
        line: usize,
        /// The field that differs, with both its values.
        detail: String,
    },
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
