//! Piecewise linear curves.

/// Points `(x, y)` in rising order of `x`. The curve is flat beyond its ends.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Curve(pub &'static [(f64, f64)]);

impl Curve {
    pub(crate) fn at(self, x: f64) -> f64 {
        let points = self.0;
        match points.iter().position(|point| x < point.0) {
            Some(0) => points[0].1,
            Some(next) => {
                let ((x0, y0), (x1, y1)) = (points[next - 1], points[next]);
                y0 + (y1 - y0) * (x - x0) / (x1 - x0)
            }
            None => points[points.len() - 1].1,
        }
    }
}
