//! A drawn flight, as a scenario file holds it under `line_check.flight`.

use std::sync::Arc;

use a320_aircraft::world::{Airfield, Approach, Chart, Fix, HighGround, JOINING_NM, Point};
use serde::{Deserialize, Serialize};

use super::airport::{Airport, Conditions};
use super::operator::Operator;
use super::paperwork::Defect;

/// The first airport of a flight is its origin, and the second its destination.
pub(super) const ORIGIN: usize = 0;
pub(super) const DESTINATION: usize = 1;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Flight {
    /// What the briefing tells.
    pub(super) papers: Arc<Papers>,
    /// What the manual tells.
    pub(super) operator: Operator,
    pub(super) start: Place,
    pub(super) high_ground: Vec<Hills>,
    /// The weather at each airport, in the order of the airports.
    pub(super) weather: Vec<Outlook>,
    pub(super) threats: Vec<Threat>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Papers {
    pub callsign: String,
    /// The aircraft's serial number, which decides which bulletins apply.
    pub serial: u32,
    /// The waypoints before the destination's approach fix.
    pub route: Vec<Waypoint>,
    /// The altitude that the flight is cleared to at hand-over.
    pub cleared_ft: f64,
    pub cruise_ft: f64,
    pub wind_aloft_deg: f64,
    pub wind_aloft_kt: f64,
    pub airports: Vec<Airport>,
    pub technical_log: Vec<Defect>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Place {
    pub east_nm: f64,
    pub north_nm: f64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Waypoint {
    pub name: String,
    pub at: Place,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Hills {
    pub at: Place,
    pub radius_nm: f64,
    pub safe_ft: f64,
}

/// An airport's weather, and what it turns into unless a threat has changed it first.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Outlook {
    pub now: Conditions,
    pub later: Conditions,
    pub changes_after_s: f64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Threat {
    pub kind: String,
    /// When it strikes: this long after hand-over, or sooner if the flight is cut short.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub after_s: Option<f64>,
    /// In place of `after_s`: this far from whichever runway the flight is making for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to_go_nm: Option<f64>,
    /// An instruction that falls due at that moment is given this long before.
    #[serde(default)]
    pub lead_s: f64,
    /// How many more times it strikes, each time with new figures, once its instruction has been dealt with.
    #[serde(default)]
    pub repeats: u32,
    /// Draws its own figures, such as the side or the rate.
    pub variant: u32,
}

impl Place {
    pub(super) fn point(self) -> Point {
        Point { east_nm: self.east_nm, north_nm: self.north_nm }
    }
}

/// To a tenth of a mile, so that a file is easy to read.
impl From<Point> for Place {
    fn from(point: Point) -> Self {
        let tenths = |nm: f64| (nm * 10.0).round() / 10.0;
        Self { east_nm: tenths(point.east_nm), north_nm: tenths(point.north_nm) }
    }
}

impl Papers {
    pub(super) fn airport_coded(&self, code: &str) -> Option<usize> {
        self.airports.iter().position(|airport| airport.code.eq_ignore_ascii_case(code))
    }

    pub(super) fn ceiling_ft(&self) -> Option<f64> {
        self.technical_log.iter().find_map(|defect| match defect {
            Defect::Ceiling { most_ft } => Some(*most_ft),
            _ => None,
        })
    }

    pub(super) fn most_kt(&self) -> Option<f64> {
        self.technical_log.iter().find_map(|defect| match defect {
            Defect::Speed { most_kt } => Some(*most_kt),
            _ => None,
        })
    }

    /// The airport and the runway whose approach begins at this fix.
    pub(super) fn runway_at(&self, fix: &str) -> Option<(usize, usize)> {
        self.airports.iter().enumerate().find_map(|(index, airport)| {
            Some((index, airport.runways.iter().position(|runway| runway.fix == fix)?))
        })
    }
}

impl Flight {
    /// The route's waypoints come first among the fixes, in their order.
    pub(super) fn chart(&self) -> Chart {
        let Papers { route, airports, .. } = &*self.papers;
        let waypoint = |point: &Waypoint| Fix {
            name: point.name.clone(),
            at: point.at.point(),
            approach: None,
        };
        let approaches = airports.iter().flat_map(|airport| {
            airport.runways.iter().map(|runway| {
                let (threshold, course_deg) = (airport.at.point(), runway.course_deg());
                let name = format!("{} {:02}", airport.code, runway.number);
                let elevation_ft = airport.elevation_ft;
                Fix {
                    name: runway.fix.clone(),
                    at: threshold.moved(course_deg, -JOINING_NM),
                    approach: Some(Approach { name, threshold, course_deg, elevation_ft }),
                }
            })
        });
        let airfield = |airport: &Airport| Airfield {
            code: airport.code.clone(),
            at: airport.at.point(),
            elevation_ft: airport.elevation_ft,
        };
        let high_ground = |hills: &Hills| HighGround {
            centre: hills.at.point(),
            radius_nm: hills.radius_nm,
            safe_ft: hills.safe_ft,
        };
        Chart {
            airfields: airports.iter().map(airfield).collect(),
            fixes: route.iter().map(waypoint).chain(approaches).collect(),
            high_ground: self.high_ground.iter().map(high_ground).collect(),
        }
    }
}
