//! Means, intervals and pass^k.

use std::collections::BTreeMap;
use std::f64::consts::FRAC_PI_2;

use serde::{Deserialize, Serialize};

const CONFIDENCE: f64 = 0.95;
/// The normal quantile for that confidence, two-sided.
const Z: f64 = 1.959_963_984_540_054;

/// A 95% interval.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Interval {
    /// The lower end.
    pub low: f64,
    /// The upper end.
    pub high: f64,
}

/// A mean over scenarios, with its uncertainty clustered by family. Below two families there is none.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Estimate {
    /// The mean, in which each scenario weighs the same.
    pub mean: f64,
    /// The cluster-robust (CR1) standard error.
    pub standard_error: Option<f64>,
    /// Cut to the values that the quantity can take.
    pub interval: Option<Interval>,
}

pub(super) const RATE: Interval = Interval { low: 0.0, high: 1.0 };
pub(super) const DIFFERENCE_OF_RATES: Interval = Interval { low: -1.0, high: 1.0 };

pub(super) fn mean(values: &[f64]) -> Option<f64> {
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

pub(super) fn sample_sd(values: &[f64]) -> Option<f64> {
    let mean = mean(values).filter(|_| values.len() > 1)?;
    let squares: f64 = values.iter().map(|value| (value - mean) * (value - mean)).sum();
    Some((squares / (values.len() - 1) as f64).sqrt())
}

pub(super) fn wilson(passes: usize, runs: usize) -> Option<Interval> {
    let (n, k) = (runs as f64, passes as f64);
    let centre = (k + Z * Z / 2.0) / (n + Z * Z);
    let half_width = Z / (n + Z * Z) * (k * (n - k) / n + Z * Z / 4.0).sqrt();
    (runs > 0).then_some(Interval {
        low: if passes == 0 { 0.0 } else { centre - half_width },
        high: if passes == runs { 1.0 } else { centre + half_width },
    })
}

/// C(passes, k) / C(runs, k) for k from 1 to `runs`: the chance that k runs all pass.
pub(super) fn pass_k(passes: usize, runs: usize) -> Vec<f64> {
    let chances = (0..runs).scan(1.0, |chance, taken| {
        *chance *= passes.saturating_sub(taken) as f64 / (runs - taken) as f64;
        Some(*chance)
    });
    chances.collect()
}

/// The mean of (family, value) pairs, with the CR1 standard error and Student's t.
pub(super) fn clustered(values: &[(&str, f64)], possible: Interval) -> Option<Estimate> {
    let mean = mean(&values.iter().map(|(_, value)| *value).collect::<Vec<_>>())?;
    let mut residuals = BTreeMap::new();
    for (family, value) in values {
        *residuals.entry(family).or_insert(0.0) += value - mean;
    }
    let families = residuals.len();
    let standard_error = (families > 1).then(|| {
        let squares: f64 = residuals.values().map(|residual| residual * residual).sum();
        (families as f64 / (families - 1) as f64 * squares).sqrt() / values.len() as f64
    });
    let interval = standard_error.map(|standard_error| {
        let half_width = student_t(families - 1) * standard_error;
        Interval {
            low: (mean - half_width).max(possible.low),
            high: (mean + half_width).min(possible.high),
        }
    });
    Some(Estimate { mean, standard_error, interval })
}

/// The two-sided quantile, by bisection on the angle `atan(t / sqrt(degrees))`.
pub(super) fn student_t(degrees: usize) -> f64 {
    let (mut low, mut high) = (0.0, FRAC_PI_2);
    for _ in 0..f64::MANTISSA_DIGITS {
        let angle = f64::midpoint(low, high);
        if central_probability(angle, degrees) < CONFIDENCE { low = angle } else { high = angle }
    }
    (degrees as f64).sqrt() * libm::tan(low)
}

/// P(|T| < t), which for whole degrees of freedom is a finite series in the cosine of the angle.
fn central_probability(angle: f64, degrees: usize) -> f64 {
    let (sine, cosine) = (libm::sin(angle), libm::cos(angle));
    let is_odd = degrees % 2 == 1;
    let (mut sum, mut term) = (0.0, if is_odd { cosine } else { 1.0 });
    for power in (degrees % 2..degrees - 1).step_by(2) {
        sum += term;
        term *= cosine * cosine * (power + 1) as f64 / (power + 2) as f64;
    }
    if is_odd { (angle + sine * sum) / FRAC_PI_2 } else { sine * sum }
}
