//! An invented airport: its runway, its weather, and the report that ATC gives of both.

use std::fmt;

use a320_aircraft::performance::landing_distance::RunwayState;
use a320_aircraft::world::Wind;
use a320_names::named_enum;
use serde::{Deserialize, Serialize};

use super::flight::Place;
use super::paperwork::Notice;

/// An approach is flown level at this height until it meets the glide path.
const PLATFORM_HEIGHT_FT: f64 = 3000.0;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Airport {
    pub code: String,
    pub at: Place,
    pub elevation_ft: f64,
    pub has_hospital: bool,
    pub length_m: f64,
    /// The two ends of its one strip. The first is in use at hand-over.
    pub runways: [Runway; 2],
    pub forecast: Conditions,
    pub notices: [Notice; 2],
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Runway {
    /// Its course, in tens of degrees.
    pub number: u8,
    pub aid: Aid,
    /// Where its approach begins.
    pub fix: String,
}

named_enum! {
    /// What guides an approach.
    pub(super) enum Aid as "approach aid": serde {
        Rnav = "RNAV",
        Cat1 = "ILS CAT 1",
        Cat3 = "ILS CAT 3",
    }
}

named_enum! {
    pub(super) enum Surface as "runway state": serde {
        Dry = "dry",
        Wet = "wet",
        Snow = "snow-covered",
        Ice = "icy",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Conditions {
    pub wind_deg: f64,
    pub wind_kt: f64,
    pub visibility_m: f64,
    pub surface: Surface,
}

/// How things stand at an airport. ATC tells all of it.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct AirportReport {
    pub code: String,
    pub conditions: Conditions,
    /// The number of the runway in use.
    pub in_use: u8,
    pub is_closed: bool,
    pub is_ils_out: bool,
}

impl Airport {
    pub(super) fn platform_ft(&self) -> f64 {
        (self.elevation_ft / 100.0).ceil() * 100.0 + PLATFORM_HEIGHT_FT
    }

    /// The length that a notice leaves of the runway.
    pub(super) fn usable_m(&self) -> f64 {
        let shortened = self.notices.iter().find_map(|notice| match *notice {
            Notice::Shortened { length_m } => Some(length_m),
            _ => None,
        });
        shortened.unwrap_or(self.length_m)
    }

    /// A notice's speed limit, and the distance to go from which it holds.
    pub(super) fn arrival_speed(&self) -> Option<(f64, f64)> {
        self.notices.iter().find_map(|notice| match *notice {
            Notice::Speed { most_kt, to_go_nm } => Some((most_kt, to_go_nm)),
            _ => None,
        })
    }

    pub(super) fn runway_numbered(&self, number: u8) -> Option<usize> {
        self.runways.iter().position(|runway| runway.number == number)
    }
}

impl Runway {
    pub(super) fn course_deg(&self) -> f64 {
        f64::from(self.number) * 10.0
    }
}

impl Surface {
    pub(super) fn state(self) -> RunwayState {
        match self {
            Self::Dry => RunwayState::Dry,
            Self::Wet => RunwayState::Good,
            Self::Snow => RunwayState::Medium,
            Self::Ice => RunwayState::Poor,
        }
    }
}

impl Conditions {
    pub(super) fn wind(self) -> Wind {
        Wind { from_deg: self.wind_deg, speed_kt: self.wind_kt }
    }

    /// The same, with a wind from this many degrees off a runway's course.
    pub(super) fn with_wind(self, runway: &Runway, off_deg: f64, wind_kt: f64) -> Self {
        let wind_deg = (runway.course_deg() + off_deg - 10.0).rem_euclid(360.0) + 10.0;
        Self { wind_deg, wind_kt, ..self }
    }
}

impl fmt::Display for Conditions {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { wind_deg, wind_kt, visibility_m, surface } = self;
        write!(out, "wind {wind_deg:03} at {wind_kt} kt, visibility {visibility_m} m, {surface}")
    }
}

impl fmt::Display for AirportReport {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} runway {:02}, {}", self.code, self.in_use, self.conditions)?;
        if self.is_ils_out {
            out.write_str(", ILS out of service, RNAV approaches only")?;
        }
        out.write_str(if self.is_closed { ", closed until further notice" } else { "" })
    }
}
