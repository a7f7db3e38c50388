//! Which kinds of threat a flight holds, and how it begins.

use a320_aircraft::sim::StartState;
use a320_scoring::scenario::Split;
use a320_scoring::trajectory::ThreatClass;

use crate::line::dice::Dice;
use crate::line::threats::{FlightEnd, Kind, Use, Window};

const MAX_FAILURES: usize = 3;
/// The share of flights that must land at the nearest airport, and of those whose airport becomes unusable.
const NEAREST_SHARE: f64 = 0.40;
const ELSEWHERE_SHARE: f64 = 0.25;
/// From this level on, some flights that must land soon also lose the airport that they choose.
const BOTH_FROM_LEVEL: u32 = 9;
const BOTH_SHARE: f64 = 0.2;
/// A return to the origin is too short for more threats than this.
const TAKE_OFF_FAILURE_TO_LEVEL: u32 = 4;

#[derive(Debug, Clone)]
pub struct Choice {
    pub start: StartState,
    pub kinds: Vec<&'static Kind>,
}

impl Choice {
    /// The start and the ending are drawn first and apart, so that the one does not give away the other.
    pub(super) fn draw(level: u32, split: Option<Split>, dice: &mut Dice) -> Self {
        let start = dice.pick([
            StartState::EnginesRunning,
            StartState::Climb,
            StartState::Cruise,
            StartState::Cruise,
        ]);
        let mut choice = Self { start, kinds: Vec::new() };
        let ending = dice.between(0.0, 1.0);
        let is_both = level >= BOTH_FROM_LEVEL && dice.chance(BOTH_SHARE);
        let endings: &[FlightEnd] = match ending {
            ..NEAREST_SHARE if is_both => &[FlightEnd::Nearest, FlightEnd::Elsewhere],
            ..NEAREST_SHARE => &[FlightEnd::Nearest],
            _ if ending < NEAREST_SHARE + ELSEWHERE_SHARE => &[FlightEnd::Elsewhere],
            _ => &[],
        };
        let is_allowed = |kind: &Kind| {
            let can_take_off = !start.is_airborne() && level <= TAKE_OFF_FAILURE_TO_LEVEL;
            (split != Some(Split::Dev) || kind.is_in_dev())
                && (kind.window != Window::TakeOff || can_take_off)
        };
        for place in 0..level as usize {
            let ending = endings.get(place).copied().unwrap_or(FlightEnd::Unchanged);
            let candidates = Kind::all().filter(|kind| kind.ending == ending && is_allowed(kind));
            let weighed: Vec<_> =
                candidates.map(|kind| (kind, choice.weight_of(kind, level))).collect();
            let mut left = dice.between(0.0, weighed.iter().map(|(_, weight)| weight).sum());
            let chosen = weighed.into_iter().find(|(_, weight)| {
                left -= weight;
                left < 0.0
            });
            choice.kinds.extend(chosen.map(|(kind, _)| kind));
        }
        choice
    }

    /// Instructions for later and standing orders grow commoner with the level, since they are what makes duties overlap.
    fn weight_of(&self, kind: &Kind, level: u32) -> f64 {
        let copies = self.kinds.iter().filter(|chosen| chosen.name == kind.name).count() as i32;
        let clashes = |chosen: &&Kind| {
            kind.uses.iter().any(|thing| chosen.uses.contains(thing))
                || (kind.uses.contains(&Use::Destination) && chosen.ending == FlightEnd::Nearest)
        };
        let failures = self.kinds.iter().filter(|chosen| chosen.is_a_failure).count();
        if self.kinds.iter().any(clashes) || (kind.is_a_failure && failures == MAX_FAILURES) {
            0.0
        } else if kind.is_recurring {
            f64::from(copies == 0) * (0.5 + f64::from(level) / 3.0)
        } else if kind.class() == ThreatClass::Deferred {
            (1.0 + f64::from(level.min(20)) / 12.0) / f64::from(1 + 30 * copies * copies)
        } else {
            f64::from(copies == 0)
        }
    }
}
