//! Feet, metres and knots, for the places where they meet.
//!
//! The crew works in feet and knots, and the flight path in metres and seconds. The conversion factors are private to
//! this file, so a value can cross over only through one of these types. Elsewhere a number's name ends in its unit.

/// The international foot, by definition.
const METRES_PER_FOOT: f64 = 0.3048;
/// A knot is a nautical mile, of 1,852 m by definition, in an hour.
const M_S_PER_KNOT: f64 = 1852.0 / 3600.0;

#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub(crate) struct Feet(pub f64);

#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub(crate) struct Metres(pub f64);

#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub(crate) struct Knots(pub f64);

#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub(crate) struct MetresPerSecond(pub f64);

impl Feet {
    pub(crate) fn to_metres(self) -> Metres {
        Metres(self.0 * METRES_PER_FOOT)
    }
}

impl Metres {
    pub(crate) fn to_feet(self) -> Feet {
        Feet(self.0 / METRES_PER_FOOT)
    }
}

impl Knots {
    pub(crate) fn to_metres_per_second(self) -> MetresPerSecond {
        MetresPerSecond(self.0 * M_S_PER_KNOT)
    }
}

impl MetresPerSecond {
    pub(crate) fn to_knots(self) -> Knots {
        Knots(self.0 / M_S_PER_KNOT)
    }

    /// The distance covered in this time.
    pub(crate) fn over(self, seconds: f64) -> Metres {
        Metres(self.0 * seconds)
    }
}
