//! The navigation display (ND): the route, the airfields, the ground ahead and the weather radar.

use super::entries::{Entries, named, when};
use super::flight_display::SPEED;
use super::{Cockpit, Reading, Scale};
use crate::systems::electrical::Bus;
use crate::systems::parts::Side;
use crate::world::{FixId, Lateral, Navigator, turn_deg};

const NEAR: Scale = Scale::new(0.1, "NM");
const FAR: Scale = Scale::new(1.0, "NM");
const FEET: Scale = Scale::new(100.0, "FT");
const FIXES_LISTED: usize = 4;
/// How far along the route the safe altitude is shown for.
pub const LOOK_AHEAD_NM: f64 = 60.0;

#[derive(Debug, Clone, PartialEq)]
pub enum NavigationDisplay {
    /// The aircraft is in no world.
    NoFlightPlan,
    /// Neither pilot has an inertial position.
    NoPosition,
    Map(Box<Map>),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Map {
    pub heading_deg: f64,
    pub ground_speed: Reading,
    pub lateral: Lateral,
    /// The next fixes, each with its name and the distance along the route.
    pub fixes: Vec<(FixId, String, Reading)>,
    /// The runway at the end of the route, and the distance to it along the route.
    pub runway: Option<(String, Reading)>,
    pub is_approach_armed: bool,
    pub is_on_glide_path: bool,
    pub safe_altitude_ahead: Reading,
    /// Every airfield and the distance straight to it, the nearest first.
    pub airfields: Vec<(String, Reading)>,
    pub storm: Option<Echo>,
    pub squawk: u16,
    pub frequency_khz: u32,
}

/// A storm on the radar.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Echo {
    /// To its near edge.
    pub distance: Reading,
    /// The bearings of its left and right edges.
    pub between_deg: (f64, f64),
    pub is_ahead: bool,
}

impl Cockpit<'_> {
    /// Each pilot has one, and the crew reads whichever works.
    pub fn navigation_display(self) -> Option<NavigationDisplay> {
        let sides = [(Side::Left, Bus::AcEss), (Side::Right, Bus::Ac2)];
        let mut lit = sides.into_iter().filter(|(_, bus)| self.has(*bus)).peekable();
        lit.peek()?;
        let has_position = lit.any(|(side, _)| self.aircraft.adirs.has_ground_speed(side));
        Some(match &self.aircraft.flight.navigator {
            None => NavigationDisplay::NoFlightPlan,
            Some(_) if !has_position => NavigationDisplay::NoPosition,
            Some(navigator) => NavigationDisplay::Map(Box::new(Map::sense(navigator))),
        })
    }
}

impl Map {
    fn sense(navigator: &Navigator) -> Self {
        let Navigator { chart, position, heading_deg, .. } = navigator;
        let mut airfields: Vec<_> = chart
            .airfields
            .iter()
            .map(|field| (&field.code, position.distance_nm(field.at)))
            .collect();
        airfields.sort_by(|a, b| a.1.total_cmp(&b.1));
        let fixes = navigator.fixes_ahead().take(FIXES_LISTED);
        let storm = navigator.weather.storm.map(|storm| {
            let distance_nm = position.distance_nm(storm.centre);
            let half_deg = libm::asin((storm.radius_nm / distance_nm).min(1.0)).to_degrees();
            let bearing_deg = position.bearing_deg(storm.centre);
            Echo {
                distance: FAR.read((distance_nm - storm.radius_nm).max(0.0)),
                between_deg: (whole(bearing_deg - half_deg), whole(bearing_deg + half_deg)),
                is_ahead: turn_deg(*heading_deg, bearing_deg).abs() <= half_deg,
            }
        });
        Self {
            heading_deg: whole(*heading_deg),
            ground_speed: SPEED.read(navigator.ground_speed_kt),
            lateral: navigator.lateral,
            fixes: fixes.map(|(id, nm)| (id, chart.fix(id).name.clone(), NEAR.read(nm))).collect(),
            runway: navigator
                .approach()
                .map(|to| (to.name.clone(), NEAR.read(navigator.to_go_nm()))),
            is_approach_armed: navigator.is_approach_armed,
            is_on_glide_path: navigator.is_on_glide_path(),
            safe_altitude_ahead: FEET.read(navigator.safe_altitude_ahead_ft(LOOK_AHEAD_NM)),
            airfields: airfields
                .into_iter()
                .map(|(code, nm)| (code.clone(), FAR.read(nm)))
                .collect(),
            storm,
            squawk: navigator.squawk,
            frequency_khz: navigator.frequency_khz,
        }
    }

    fn read_out(&self, entries: &mut Entries) {
        let steering = match self.lateral {
            Lateral::Route => "following the route".to_owned(),
            Lateral::Heading(heading_deg) => format!("{:03} selected", whole(heading_deg)),
            Lateral::Hold => "holding".to_owned(),
        };
        entries.put("Heading", format_args!("{:03}, {steering}", self.heading_deg));
        entries.put("Ground speed", self.ground_speed);
        entries.list("Route", self.fixes.iter().map(|(_, name, far)| format!("{name} {far}")));
        let runway = self.runway.as_ref().map(|(name, far)| format!("{name}, {far} to go"));
        entries.put("Runway", named("", runway));
        let approach = match (self.is_on_glide_path, self.is_approach_armed) {
            (true, _) => "on the glide path",
            (_, true) => "armed",
            _ => "not armed",
        };
        entries.put("Approach", approach);
        entries
            .put(format_args!("Safe altitude, next {LOOK_AHEAD_NM} NM"), self.safe_altitude_ahead);
        if let Some(Echo { distance, between_deg: (left_deg, right_deg), is_ahead }) = self.storm {
            let ahead = when(is_ahead, ", on this heading (red)");
            let echo = format!("storm at {distance}, from {left_deg:03} to {right_deg:03}{ahead}");
            entries.put("Radar", echo);
        }
        entries.list("Airports", self.airfields.iter().map(|(code, far)| format!("{code} {far}")));
        let megahertz = f64::from(self.frequency_khz) / 1000.0;
        entries.put("Radio", format_args!("{megahertz:.2}, squawk {:04}", self.squawk));
    }
}

impl NavigationDisplay {
    pub(super) fn read_out(&self, entries: &mut Entries) {
        match self {
            Self::NoFlightPlan => entries.put("Flight plan", "none"),
            Self::NoPosition => entries.put("Map", "XX"),
            Self::Map(map) => map.read_out(entries),
        }
    }
}

/// A bearing as pilots say it, from 1 to 360.
fn whole(bearing_deg: f64) -> f64 {
    (bearing_deg.round() - 1.0).rem_euclid(360.0) + 1.0
}
