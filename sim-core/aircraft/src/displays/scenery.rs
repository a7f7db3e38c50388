//! What the navigation display draws, as seen from the aircraft.

use super::{Cockpit, NavigationDisplay, Pilot};
use crate::ecam::Colour;
use crate::world::{Lateral, Point};

/// High ground is amber while the aircraft is less than this far above its safe altitude.
const CLOSE_ABOVE_FT: f64 = 2000.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Offset {
    pub ahead_nm: f64,
    pub right_nm: f64,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Mark {
    pub name: String,
    pub at: Offset,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Area {
    pub centre: Offset,
    pub radius_nm: f64,
    pub colour: Colour,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Scenery {
    /// The fixes still ahead, in their order.
    pub route: Vec<Mark>,
    /// Where the route ends.
    pub threshold: Option<Offset>,
    pub is_following_route: bool,
    pub airfields: Vec<Mark>,
    /// Each with its safe altitude in feet. It is red while the aircraft is below that.
    pub high_ground: Vec<(Area, f64)>,
    pub storm: Option<Area>,
}

impl Cockpit<'_> {
    /// `None` unless the navigation display has a map.
    pub fn scenery(self) -> Option<Scenery> {
        let NavigationDisplay::Map(_) = self.navigation_display()? else { return None };
        let navigator = self.aircraft.flight.navigator.as_ref()?;
        let seen = |point: Point| {
            let (ahead_nm, right_nm) =
                navigator.position.ahead_and_right_nm(navigator.heading_deg, point);
            Offset { ahead_nm, right_nm }
        };
        let mark = |name: &str, at: Point| Mark { name: name.to_owned(), at: seen(at) };
        let altitude_ft = [Pilot::Captain, Pilot::FirstOfficer]
            .into_iter()
            .find_map(|pilot| self.flight_display(pilot)?.altitude.value);
        let colour = |safe_ft: f64| match altitude_ft {
            Some(altitude_ft) if altitude_ft < safe_ft => Colour::Red,
            Some(altitude_ft) if altitude_ft >= safe_ft + CLOSE_ABOVE_FT => Colour::Green,
            _ => Colour::Amber,
        };
        let chart = &navigator.chart;
        let fixes = navigator.fixes_ahead().map(|(id, _)| chart.fix(id));
        let high_ground = chart.high_ground.iter().map(|ground| {
            let (centre, radius_nm) = (seen(ground.centre), ground.radius_nm);
            (Area { centre, radius_nm, colour: colour(ground.safe_ft) }, ground.safe_ft)
        });
        Some(Scenery {
            route: fixes.map(|fix| mark(&fix.name, fix.at)).collect(),
            threshold: navigator.approach().map(|approach| seen(approach.threshold)),
            is_following_route: navigator.lateral == Lateral::Route,
            airfields: chart.airfields.iter().map(|field| mark(&field.code, field.at)).collect(),
            high_ground: high_ground.collect(),
            storm: navigator.weather.storm.map(|storm| Area {
                centre: seen(storm.centre),
                radius_nm: storm.radius_nm,
                colour: Colour::Magenta,
            }),
        })
    }
}
