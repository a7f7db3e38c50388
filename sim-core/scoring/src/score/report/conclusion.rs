//! What a paired difference shows. It is decided here alone, so that no sentence can contradict its table.

use a320_names::named_enum;
use serde::{Deserialize, Serialize};

use super::{Estimate, Interval};

/// An end of an interval that is nearer to zero than this is taken as zero.
const MIN_DISTANCE_FROM_ZERO: f64 = 1e-9;
const USUAL_DECIMALS: usize = 3;
const MAX_DECIMALS: usize = 9;

named_enum! {
    /// Which side a difference favours.
    #[non_exhaustive]
    pub enum Lead as "lead": serde {
        /// The whole interval is above zero.
        A = "a",
        /// The whole interval is below zero.
        B = "b",
        /// The interval holds zero.
        Unclear = "unclear",
        /// There is too little for an interval.
        NoInterval = "no_interval",
    }
}

impl Lead {
    /// The side that a difference, A minus B, favours.
    pub fn of(difference: Estimate) -> Self {
        match difference.interval {
            None => Self::NoInterval,
            Some(interval) if interval.low >= MIN_DISTANCE_FROM_ZERO => Self::A,
            Some(interval) if interval.high <= -MIN_DISTANCE_FROM_ZERO => Self::B,
            Some(_) => Self::Unclear,
        }
    }

    /// The verdict, for a cell of a table.
    pub fn in_words(self) -> &'static str {
        match self {
            Self::A => "A is ahead",
            Self::B => "B is ahead",
            Self::Unclear => "no clear difference",
            Self::NoInterval => "too few for an interval",
        }
    }
}

/// The verdict on both measures of a comparison, with the figures to print beside it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Conclusion {
    /// On the mean score.
    pub score: Lead,
    /// On the pass rate.
    pub pass_rate: Lead,
    /// The difference of scores with its interval, in as many decimals as show on which side of zero each end is.
    pub score_figures: String,
    /// The same for the pass rate.
    pub pass_rate_figures: String,
    /// One sentence on both measures.
    pub sentence: String,
}

impl Default for Conclusion {
    fn default() -> Self {
        let nothing = Estimate { mean: 0.0, standard_error: None, interval: None };
        Self::new(nothing, nothing)
    }
}

impl Conclusion {
    pub(crate) fn new(score: Estimate, pass_rate: Estimate) -> Self {
        let leads = (Lead::of(score), Lead::of(pass_rate));
        Self {
            score: leads.0,
            pass_rate: leads.1,
            score_figures: figures(score),
            pass_rate_figures: figures(pass_rate),
            sentence: sentence(leads),
        }
    }
}

fn sentence(leads: (Lead, Lead)) -> String {
    let side = |lead| match lead {
        Lead::A => Some("A"),
        Lead::B => Some("B"),
        Lead::Unclear | Lead::NoInterval => None,
    };
    match (side(leads.0), side(leads.1)) {
        (Some(a), Some(b)) if a == b => format!("{a} is ahead on both score and pass rate."),
        (Some(a), Some(b)) => format!("{a} is ahead on score, but {b} is ahead on pass rate."),
        (Some(a), None) => format!("{a} is ahead on score, with no clear difference in pass rate."),
        (None, Some(b)) => format!("{b} is ahead on pass rate, with no clear difference in score."),
        _ if leads.0 == Lead::NoInterval => {
            "The two share too little for an interval, so neither is shown to be ahead.".into()
        }
        _ => "There is no clear difference in score or in pass rate.".into(),
    }
}

fn figures(Estimate { mean, interval, .. }: Estimate) -> String {
    match interval {
        Some(Interval { low, high }) => {
            format!("{} ({} to {})", signed(mean), signed(low), signed(high))
        }
        None => signed(mean),
    }
}

/// Nothing but zero is printed as zero.
fn signed(value: f64) -> String {
    if value.abs() < MIN_DISTANCE_FROM_ZERO {
        return format!("{:.USUAL_DECIMALS$}", 0.0);
    }
    let mut texts = (USUAL_DECIMALS..=MAX_DECIMALS).map(|decimals| format!("{value:+.decimals$}"));
    texts.find(|text| text.contains(|c| matches!(c, '1'..='9'))).unwrap_or_default()
}
