//! Points and bearings on a flat map. Bearings are in degrees, clockwise from north.

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Point {
    pub east_nm: f64,
    pub north_nm: f64,
}

impl Point {
    pub fn distance_nm(self, to: Self) -> f64 {
        let (east_nm, north_nm) = (to.east_nm - self.east_nm, to.north_nm - self.north_nm);
        (east_nm * east_nm + north_nm * north_nm).sqrt()
    }

    pub fn bearing_deg(self, to: Self) -> f64 {
        let radians = libm::atan2(to.east_nm - self.east_nm, to.north_nm - self.north_nm);
        radians.to_degrees().rem_euclid(360.0)
    }

    pub fn moved(self, bearing_deg: f64, distance_nm: f64) -> Self {
        let (sine, cosine) = libm::sincos(bearing_deg.to_radians());
        Self {
            east_nm: self.east_nm + sine * distance_nm,
            north_nm: self.north_nm + cosine * distance_nm,
        }
    }

    /// How far `other` is ahead of this point on a bearing, and how far to the right of that line.
    pub fn ahead_and_right_nm(self, bearing_deg: f64, other: Self) -> (f64, f64) {
        let (sine, cosine) = libm::sincos(bearing_deg.to_radians());
        let (east_nm, north_nm) = (other.east_nm - self.east_nm, other.north_nm - self.north_nm);
        (east_nm * sine + north_nm * cosine, east_nm * cosine - north_nm * sine)
    }

    /// How close the straight line from `from` to `to` comes.
    pub(super) fn distance_to_leg_nm(self, from: Self, to: Self) -> f64 {
        let bearing_deg = from.bearing_deg(to);
        let (ahead_nm, _) = from.ahead_and_right_nm(bearing_deg, self);
        self.distance_nm(from.moved(bearing_deg, ahead_nm.clamp(0.0, from.distance_nm(to))))
    }
}

/// The shorter turn from one bearing to another. A turn to the right is positive.
pub fn turn_deg(from_deg: f64, to_deg: f64) -> f64 {
    (to_deg - from_deg + 180.0).rem_euclid(360.0) - 180.0
}
