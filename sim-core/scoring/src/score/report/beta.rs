//! Quantiles of the beta distribution.
//!
//! They are computed with `libm` alone, so that the page and the command line print the same digits.

/// This finds a quantile to about twelve decimal places.
const BISECTIONS: usize = 40;
/// The continued fraction stops when a term changes it by less than this share, or after this many terms.
const MAX_LAST_CHANGE: f64 = 1e-13;
const MAX_TERMS: usize = 1_000;

/// The beta distribution with shapes `a` and `b`.
pub(super) struct Beta {
    a: f64,
    b: f64,
    /// The logarithm of the beta function of the shapes.
    ln_beta: f64,
}

impl Beta {
    /// The one with this mean and variance. The variance must be above 0 and below `mean * (1 - mean)`.
    pub(super) fn with_moments(mean: f64, variance: f64) -> Self {
        let size = mean * (1.0 - mean) / variance - 1.0;
        let (a, b) = (mean * size, (1.0 - mean) * size);
        Self { a, b, ln_beta: libm::lgamma(a) + libm::lgamma(b) - libm::lgamma(size) }
    }

    /// The value below which `probability` lies. It is sought only below the mean.
    pub(super) fn lower_quantile(&self, probability: f64) -> f64 {
        let (mut low, mut high) = (0.0, self.a / (self.a + self.b));
        for _ in 0..BISECTIONS {
            let middle = f64::midpoint(low, high);
            if self.probability_below(middle) < probability { low = middle } else { high = middle }
        }
        low
    }

    /// The regularized incomplete beta function, by its continued fraction and Lentz's method.
    /// That converges quickly for `x` below the mean.
    fn probability_below(&self, x: f64) -> f64 {
        let Self { a, b, ln_beta } = *self;
        let (mut fraction, mut numerators, mut denominators) = (1.0, 1.0, 0.0);
        for index in 1..=MAX_TERMS {
            let m = (index / 2) as f64;
            let factor = if index % 2 == 0 { m * (b - m) } else { -(a + m) * (a + b + m) };
            let term = x * factor / ((a + index as f64 - 1.0) * (a + index as f64));
            numerators = 1.0 + term / numerators;
            denominators = 1.0 / (1.0 + term * denominators);
            fraction *= numerators * denominators;
            if (numerators * denominators - 1.0).abs() < MAX_LAST_CHANGE {
                break;
            }
        }
        libm::exp(a * libm::log(x) + b * libm::log1p(-x) - ln_beta) / (a * fraction)
    }
}
