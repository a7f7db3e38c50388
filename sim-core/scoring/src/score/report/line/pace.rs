//! A model's times and fuel, against the captain's on the same flights.

use serde::{Deserialize, Serialize};

use super::RatedRun;
use crate::scenario::Effort;
use crate::score::report::statistics::mean;

/// The parts of an [`Effort`], over the flights that landed. Each is `None` if no flight has it for both crews.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pace {
    /// The time to react.
    pub react_s: Option<AgainstCaptain>,
    /// The time to notice.
    pub notice_s: Option<AgainstCaptain>,
    /// The time from hand-over to the stop.
    pub flight_s: Option<AgainstCaptain>,
    /// The fuel used and lost.
    pub fuel_kg: Option<AgainstCaptain>,
}

/// One figure, as a mean over the flights in which both crews have it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct AgainstCaptain {
    /// The model's.
    pub own: f64,
    /// The captain's.
    pub captain: f64,
    /// How many flights that is.
    pub flights: usize,
}

impl AgainstCaptain {
    /// The model's figure divided by the captain's; `None` if that is 0.
    pub fn ratio(self) -> Option<f64> {
        Some(self.own / self.captain).filter(|ratio| ratio.is_finite())
    }
}

pub(super) fn of(flights: &[RatedRun]) -> Pace {
    let against = |part: fn(Effort) -> Option<f64>| {
        let pair = |flight: &RatedRun| part(flight.line.effort?).zip(part(flight.line.captain?));
        let (own, captain): (Vec<_>, Vec<_>) = flights.iter().filter_map(pair).unzip();
        // A file can hold absurd figures, and JSON cannot carry their infinite sum.
        let finite_mean = |values| mean(values).filter(|mean| mean.is_finite());
        let flights = own.len();
        Some(AgainstCaptain { own: finite_mean(&own)?, captain: finite_mean(&captain)?, flights })
    };
    Pace {
        react_s: against(|effort| effort.react_s),
        notice_s: against(|effort| effort.notice_s),
        flight_s: against(|effort| Some(effort.flight_s)),
        fuel_kg: against(|effort| Some(effort.fuel_kg)),
    }
}
