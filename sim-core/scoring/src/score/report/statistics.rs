//! Means, intervals and pass^k.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::beta::Beta;

/// The probability left outside each end of a 95% interval.
const TAIL: f64 = 0.025;
/// A mean closer than this to the end of its range is at that end, apart from rounding.
const MIN_DISTANCE_FROM_END: f64 = 1e-9;
/// The normal quantile with `TAIL` above it.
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
    /// It allows for families unlike those flown, so it never has zero width and is not symmetric.
    pub interval: Option<Interval>,
}

pub(crate) const RATE: Interval = Interval { low: 0.0, high: 1.0 };
pub(crate) const DIFFERENCE_OF_RATES: Interval = Interval { low: -1.0, high: 1.0 };

pub(super) fn mean(values: &[f64]) -> Option<f64> {
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

pub(super) fn sample_sd(values: &[f64]) -> Option<f64> {
    let mean = mean(values).filter(|_| values.len() > 1)?;
    let squares: f64 = values.iter().map(|value| (value - mean) * (value - mean)).sum();
    Some((squares / (values.len() - 1) as f64).sqrt())
}

pub(crate) fn wilson(passes: usize, runs: usize) -> Option<Interval> {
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

/// The scenarios of one family, which count as one independent observation.
#[derive(Clone, Copy)]
struct Cluster {
    size: f64,
    mean: f64,
}

/// The mean of (family, value) pairs, whose values lie in `possible`.
pub(crate) fn clustered(values: &[(&str, f64)], possible: Interval) -> Option<Estimate> {
    let mean = mean(&values.iter().map(|(_, value)| *value).collect::<Vec<_>>())?;
    let mut sums = BTreeMap::new();
    for (family, value) in values {
        let (size, sum) = sums.entry(family).or_insert((0.0, 0.0));
        (*size, *sum) = (*size + 1.0, *sum + value);
    }
    let clusters: Vec<_> =
        sums.into_values().map(|(size, sum)| Cluster { size, mean: sum / size }).collect();
    if clusters.len() < 2 {
        return Some(Estimate { mean, standard_error: None, interval: None });
    }
    let count = clusters.len() as f64;
    let standard_error = (count / (count - 1.0) * spread(&clusters, mean)).sqrt();
    let interval = Interval {
        low: interval_end(&clusters, possible.low, possible.high),
        high: interval_end(&clusters, possible.high, possible.low),
    };
    Some(Estimate { mean, standard_error: Some(standard_error), interval: Some(interval) })
}

/// The sum of the squared deviations from `mean`, each weighted by its cluster's share of the scenarios.
fn spread(clusters: &[Cluster], mean: f64) -> f64 {
    let total: f64 = clusters.iter().map(|cluster| cluster.size).sum();
    let deviations = clusters.iter().map(|cluster| cluster.size / total * (cluster.mean - mean));
    deviations.map(|deviation| deviation * deviation).sum()
}

/// The end of the interval that is on the side of `near`, for values between `near` and `far`.
///
/// A few families can all agree by chance, so their spread alone understates the uncertainty. This
/// adds one imagined family whose value is `near`, and takes the tail of a beta distribution with the
/// mean and variance that the Bayesian bootstrap gives. If every family is one pass or one fail, the
/// result is exactly the Clopper-Pearson bound.
fn interval_end(clusters: &[Cluster], near: f64, far: f64) -> f64 {
    let total: f64 = clusters.iter().map(|cluster| cluster.size).sum();
    // A scenario picked at random is in a family of this size, on average.
    let imagined_size =
        clusters.iter().map(|cluster| cluster.size * cluster.size).sum::<f64>() / total;
    let scaled =
        |cluster: &Cluster| Cluster { mean: (cluster.mean - near) / (far - near), ..*cluster };
    let all: Vec<_> =
        clusters.iter().map(scaled).chain([Cluster { size: imagined_size, mean: 0.0 }]).collect();
    let mean = all.iter().map(|cluster| cluster.size * cluster.mean).sum::<f64>()
        / (total + imagined_size);
    if mean < MIN_DISTANCE_FROM_END {
        return near;
    }
    let count = all.len() as f64;
    let variance = spread(&all, mean) * count / (count + 1.0);
    near + (far - near) * Beta::with_moments(mean, variance).lower_quantile(TAIL)
}
