//! The weather that the aircraft feels, or sees on its radar.

use super::Point;
use crate::performance::landing_distance::RunwayState;

/// The surface wind blows up to the first height, and the wind aloft from the second.
const BLEND_FT: (f64, f64) = (3000.0, 20_000.0);

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Weather {
    pub aloft: Wind,
    /// The wind at the runway that the aircraft is making for.
    pub surface: Wind,
    pub runway: RunwayState,
    pub storm: Option<Storm>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Wind {
    pub from_deg: f64,
    pub speed_kt: f64,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Storm {
    pub centre: Point,
    pub radius_nm: f64,
}

impl Wind {
    /// The part from ahead and the part from the right, for an aircraft on this course.
    pub fn head_and_cross_kt(self, course_deg: f64) -> (f64, f64) {
        let (sine, cosine) = libm::sincos((self.from_deg - course_deg).to_radians());
        (self.speed_kt * cosine, self.speed_kt * sine)
    }
}

impl Weather {
    pub(super) fn head_and_cross_kt(&self, course_deg: f64, height_ft: f64) -> (f64, f64) {
        let share = ((height_ft - BLEND_FT.0) / (BLEND_FT.1 - BLEND_FT.0)).clamp(0.0, 1.0);
        let [low, high] = [self.surface, self.aloft].map(|wind| wind.head_and_cross_kt(course_deg));
        (low.0 + share * (high.0 - low.0), low.1 + share * (high.1 - low.1))
    }

    /// The most that the brakes can slow the aircraft by. Our own fit to the landing distances.
    pub(crate) fn grip_m_s2(&self) -> f64 {
        match self.runway {
            RunwayState::Dry => f64::INFINITY,
            RunwayState::Good => 2.6,
            RunwayState::GoodToMedium => 1.95,
            RunwayState::Medium => 1.65,
            RunwayState::MediumToPoor => 1.05,
            RunwayState::Poor => 0.7,
        }
    }
}
