//! Whether a 95% interval holds the true value 95% of the time. Exact bounds come from SciPy.

use super::statistics::assert_interval;
use super::*;
use crate::score::report::{DIFFERENCE_OF_RATES, RATE, clustered, wilson};

const TRIALS: usize = 400;
/// 95%, less the two standard errors that this many trials have.
const MIN_COVERAGE: f64 = 0.93;

/// Numbers from 0 to 1, the same on every run.
struct Random(u64);

impl Random {
    fn next(&mut self) -> f64 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 11) as f64 / (1_u64 << 53) as f64
    }

    fn passes(&mut self, chance: f64) -> f64 {
        u8::from(self.next() < chance).into()
    }
}

/// `families` holds the values of each family's scenarios.
fn interval(families: &[Vec<f64>], possible: Interval) -> Interval {
    let names: Vec<_> = (0..families.len()).map(|index| index.to_string()).collect();
    let named = names.iter().zip(families);
    let values: Vec<_> = named
        .flat_map(|(name, values)| values.iter().map(|value| (name.as_str(), *value)))
        .collect();
    clustered(&values, possible).unwrap().interval.unwrap()
}

/// All the scenarios of a family get the same value, which is the hardest case for an interval.
fn assert_coverage(truth: f64, possible: Interval, draw: impl Fn(&mut Random) -> f64) {
    let mut random = Random(1);
    for count in [2, 3, 5, 10, 20, 63] {
        let covered = (0..TRIALS).filter(|_| {
            let family =
                |_| vec![draw(&mut random); [1, 1, 2, 2, 2, 6][(random.next() * 6.0) as usize]];
            let Interval { low, high } =
                interval(&Vec::from_iter((0..count).map(family)), possible);
            (low..=high).contains(&truth)
        });
        let coverage = covered.count() as f64 / TRIALS as f64;
        assert!(coverage >= MIN_COVERAGE, "{coverage} of {truth} with {count} families");
    }
}

#[test]
fn pass_rates_are_covered() {
    for chance in [0.02, 0.5, 0.8, 0.95] {
        assert_coverage(chance, RATE, |random| random.passes(chance));
    }
}

#[test]
fn mean_scores_are_covered() {
    assert_coverage(0.5, RATE, Random::next);
    // A model that nearly always scores the same, and now and then does something dangerous.
    assert_coverage(0.72, RATE, |random| 0.8 * random.passes(0.9));
}

#[test]
fn paired_differences_are_covered() {
    assert_coverage(0.0, DIFFERENCE_OF_RATES, |random| random.next() - random.next());
    assert_coverage(0.07, DIFFERENCE_OF_RATES, |random| random.passes(0.97) - random.passes(0.9));
    // A is a little ahead nearly always, and now and then far behind.
    assert_coverage(-0.01, DIFFERENCE_OF_RATES, |random| 0.1 - 1.1 * random.passes(0.1));
}

#[test]
fn single_passes_and_fails_give_the_clopper_pearson_interval() {
    for (passes, runs, low, high) in [
        (20, 20, 0.831_567, 1.0),
        (20_000, 20_000, 0.999_816, 1.0),
        (0, 20, 0.0, 0.168_433),
        (1, 2, 0.012_579, 0.987_421),
        (3, 10, 0.066_740, 0.652_453),
        (59, 63, 0.845_339, 0.982_431),
        (500, 1000, 0.468_549, 0.531_451),
    ] {
        let families: Vec<_> = (0..runs).map(|run| vec![u8::from(run < passes).into()]).collect();
        assert_interval(Some(interval(&families, RATE)), low, high);
    }
}

#[test]
fn equal_values_leave_room_on_both_sides() {
    for value in [0.0, 1e-300, 1e-8, 0.3, 1.0 - 1e-8, 1.0] {
        for count in [2, 63, 20_000] {
            let Interval { low, high } = interval(&vec![vec![value]; count], RATE);
            assert!(0.0 <= low && low <= value && value <= high && high <= 1.0, "{value} {count}");
            assert!(
                (1.5..4.0).contains(&((high - low) * count as f64)),
                "{value} {count}: {low} to {high}"
            );
        }
    }
}

#[test]
fn the_pass_rate_of_one_scenario_is_covered_on_average() {
    let mut random = Random(1);
    for runs in [1, 3, 10, 20] {
        let covered = (0..10 * TRIALS).filter(|_| {
            let chance = random.next();
            let passes = (0..runs).filter(|_| random.next() < chance).count();
            wilson(passes, runs).is_some_and(|it| (it.low..=it.high).contains(&chance))
        });
        assert!(covered.count() as f64 >= 0.94 * (10 * TRIALS) as f64, "{runs} runs");
    }
}
