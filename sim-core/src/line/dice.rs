//! A stream of random draws, keyed by a seed and a name.

use a320_aircraft::Seed;

#[derive(Debug, Clone)]
pub(super) struct Dice {
    seed: Seed,
    key: String,
    throws: u32,
}

impl Dice {
    pub(super) fn new(seed: u64, key: impl Into<String>) -> Self {
        Self { seed: Seed(seed), key: key.into(), throws: 0 }
    }

    pub(super) fn between(&mut self, low: f64, high: f64) -> f64 {
        self.throws += 1;
        self.seed.draw(&format!("{} {}", self.key, self.throws), low, high)
    }

    /// One of `low`, `low + step` and so on, up to and including `high`.
    pub(super) fn steps(&mut self, low: f64, high: f64, step: f64) -> f64 {
        low + step * self.between(0.0, ((high - low) / step).floor() + 1.0).floor()
    }

    pub(super) fn chance(&mut self, probability: f64) -> bool {
        self.between(0.0, 1.0) < probability
    }

    pub(super) fn index(&mut self, count: usize) -> usize {
        self.between(0.0, count as f64) as usize
    }

    pub(super) fn pick<T: Clone, const N: usize>(&mut self, choices: [T; N]) -> T {
        choices[self.index(N)].clone()
    }

    pub(super) fn shuffled<T>(&mut self, mut items: Vec<T>) -> Vec<T> {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
        items
    }
}

/// The nearest multiple of `step`.
pub(super) fn rounded(value: f64, step: f64) -> f64 {
    (value / step).round() * step
}
