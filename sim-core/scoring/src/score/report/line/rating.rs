//! The level at which a pass rate falls to one half. docs/rating.md explains the fit and its interval.

use std::fmt;

use a320_names::named_enum;
use serde::{Deserialize, Serialize};

/// The fit is drawn towards this slope, in log odds for each unit of the level's logarithm.
/// Threats that are each mishandled with the same small chance give about 1.4.
const USUAL_SLOPE: f64 = 2.0;
const SLOPE_VARIANCE: f64 = 4.0;
/// It draws the log odds in the middle of the levels flown towards 0, so that a fit exists when every flight passes.
const HEIGHT_VARIANCE: f64 = 25.0;
/// A flatter or a rising curve is given this slope, so that it still crosses one half somewhere.
const MIN_SLOPE: f64 = 0.1;
const MAX_NEWTON_STEPS: usize = 100;
const TOLERANCE: f64 = 1e-9;
const RESAMPLES: usize = 1_999;
/// The resamples beyond each end of a 95% interval.
const RESAMPLES_OUTSIDE: usize = 49;

/// The level at which the pass rate falls to one half, with a 95% interval.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rating {
    /// The rating itself.
    pub estimate: Rung,
    /// The lower end of its interval.
    pub low: Rung,
    /// The upper end.
    pub high: Rung,
    /// Whether the flights show a pass rate that does not fall with the level, so that the rating says little.
    pub is_flat: bool,
    /// The fitted log odds of a pass at level 1.
    #[serde(default)]
    pub intercept: f64,
    /// How far those log odds fall for each unit of the level's natural logarithm.
    #[serde(default)]
    pub slope: f64,
}

impl Rating {
    /// The fitted pass rate at a level, which need not be whole.
    pub fn pass_rate_at(&self, level: f64) -> f64 {
        1.0 / (1.0 + libm::exp(self.slope * libm::log(level) - self.intercept))
    }
}

/// A place on the ladder. It prints as `7.3`, `below 1` or `above 20`.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rung {
    /// A level from the lowest to the highest that was flown.
    pub level: f64,
    /// Whether the place is that level, or lies beyond it.
    pub bound: Bound,
}

named_enum! {
    /// Where a place on the ladder lies, against the level given for it.
    #[non_exhaustive]
    pub enum Bound as "bound": serde {
        /// Somewhere below the lowest level flown.
        Below = "below",
        /// At the level given.
        At = "at",
        /// Somewhere above the highest level flown.
        Above = "above",
    }
}

impl fmt::Display for Rung {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.bound {
            Bound::At => write!(f, "{:.1}", self.level),
            beyond => write!(f, "{beyond} {}", self.level),
        }
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({} to {})", self.estimate, self.low, self.high)
    }
}

/// The flights at one level.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Tally {
    pub level: u32,
    pub passes: usize,
    pub flights: usize,
}

/// A tally for the fit. `x` is the level's logarithm, less the mean of those of the levels flown.
#[derive(Clone, Copy)]
struct Point {
    x: f64,
    passes: f64,
    flights: usize,
}

/// The log odds of a pass are `height - slope * x`.
#[derive(Clone, Copy)]
struct Curve {
    height: f64,
    slope: f64,
}

/// `tallies` are by rising level. `None` without a flight.
pub(crate) fn rate(tallies: &[Tally]) -> Option<Rating> {
    let flown: Vec<_> = tallies.iter().filter(|tally| tally.flights > 0).collect();
    let (lowest, highest) = (f64::from(flown.first()?.level), f64::from(flown.last()?.level));
    let log = |tally: &&Tally| libm::log(tally.level.into());
    let centre = flown.iter().map(log).sum::<f64>() / flown.len() as f64;
    let point =
        |t: &&Tally| Point { x: log(t) - centre, passes: t.passes as f64, flights: t.flights };
    let points: Vec<_> = flown.iter().map(point).collect();
    let curve = fit(&points, Curve { height: 0.0, slope: USUAL_SLOPE });

    // The seed is fixed, so the same flights always give the same interval.
    let mut random = Random(0);
    let again = |_| fit(&resample(&points, &mut random), curve).crossing();
    let mut crossings: Vec<_> = (0..RESAMPLES).map(again).collect();
    crossings.sort_unstable_by(f64::total_cmp);
    let rung = |x: f64| match libm::exp(centre + x) {
        level if level < lowest - TOLERANCE => Rung { level: lowest, bound: Bound::Below },
        level if level > highest + TOLERANCE => Rung { level: highest, bound: Bound::Above },
        level => Rung { level: level.clamp(lowest, highest), bound: Bound::At },
    };
    let crossing = curve.crossing();
    let is_mixed = flown.iter().any(|t| t.passes > 0) && flown.iter().any(|t| t.passes < t.flights);
    let slope = curve.slope.max(MIN_SLOPE);
    Some(Rating {
        estimate: rung(crossing),
        low: rung(crossings[RESAMPLES_OUTSIDE].min(crossing)),
        high: rung(crossings[RESAMPLES - 1 - RESAMPLES_OUTSIDE].max(crossing)),
        is_flat: is_mixed && curve.slope <= MIN_SLOPE,
        intercept: curve.height + slope * centre,
        slope,
    })
}

/// Draws each level's flights again, from those flown and one imagined flight that is half a pass.
/// Without that flight, a level whose few flights all agree would seem certain.
fn resample(points: &[Point], random: &mut Random) -> Vec<Point> {
    let again = |point: &Point| {
        let chance = (point.passes + 0.5) / (point.flights as f64 + 1.0);
        let passes = (0..point.flights).filter(|_| random.unit() < chance).count();
        Point { passes: passes as f64, ..*point }
    };
    points.iter().map(again).collect()
}

/// The curve of the greatest penalised likelihood, by Newton's method.
fn fit(points: &[Point], mut curve: Curve) -> Curve {
    for _ in 0..MAX_NEWTON_STEPS {
        // `g` is the gradient and `h` the curvature, by height (0) and by slope (1).
        let (mut g0, mut h00) = (-curve.height / HEIGHT_VARIANCE, 1.0 / HEIGHT_VARIANCE);
        let (mut g1, mut h11) =
            ((USUAL_SLOPE - curve.slope) / SLOPE_VARIANCE, 1.0 / SLOPE_VARIANCE);
        let mut h01 = 0.0;
        for &Point { x, passes, flights } in points {
            let chance = 1.0 / (1.0 + libm::exp(curve.slope * x - curve.height));
            let expected = flights as f64 * chance;
            let (surplus, weight) = (passes - expected, expected * (1.0 - chance));
            (g0, g1) = (g0 + surplus, g1 - surplus * x);
            (h00, h01, h11) = (h00 + weight, h01 - weight * x, h11 + weight * x * x);
        }
        let determinant = h00 * h11 - h01 * h01;
        let step = [(h11 * g0 - h01 * g1) / determinant, (h00 * g1 - h01 * g0) / determinant];
        let length = step[0].abs().max(step[1].abs());
        // Far from the top a whole step can overshoot, so none moves any level's log odds by more than 1.
        let moved = points.iter().map(|point| (step[0] - step[1] * point.x).abs());
        let shrink = moved.fold(1.0, f64::max);
        curve.height += step[0] / shrink;
        curve.slope += step[1] / shrink;
        if length < TOLERANCE {
            break;
        }
    }
    curve
}

impl Curve {
    /// The `x` at which a pass is as likely as not.
    fn crossing(self) -> f64 {
        self.height / self.slope.max(MIN_SLOPE)
    }
}

/// The SplitMix64 generator, which gives the same numbers on every platform.
pub(crate) struct Random(pub u64);

impl Random {
    /// From 0 up to 1.
    pub(crate) fn unit(&mut self) -> f64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) >> 11) as f64 / (1_u64 << 53) as f64
    }
}
