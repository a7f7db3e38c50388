//! From a scenario's `line_check.flight` to an aircraft on its map. A file may have been edited, so all of it is checked.

use std::ops::RangeInclusive;
use std::sync::Arc;

use a320_aircraft::sim::{Sim, SimError};
use a320_aircraft::world::{FixId, Navigator};
use a320_names::UnknownName;
use a320_scoring::scenario::{Definition, MAX_LEVEL, Scenario, ScenarioError};
use serde::Deserialize;
use serde_json::Value;

use super::flight::{DESTINATION, Flight, ORIGIN, Threat};
use super::threats::Kind;

const AIRPORTS: RangeInclusive<usize> = 2..=12;
/// The ND lists four fixes, of which the last begins the approach.
const WAYPOINTS: RangeInclusive<usize> = 0..=3;
const MAX_LIST: usize = 50;
const MAX_FIGURE: f64 = 1e6;
const MAX_TEXT_BYTES: usize = 200;
/// The flaps take this long to reach their take-off position.
const LINING_UP_S: f64 = 40.0;

impl Flight {
    /// `None` for a drill, and for a line check that has not been drawn.
    pub(crate) fn of(
        scenario: &Scenario,
        definition: &Definition,
    ) -> Result<Option<Arc<Self>>, ScenarioError> {
        let Some(written) = definition.line_check.as_ref().and_then(|check| check.flight.as_ref())
        else {
            return Ok(None);
        };
        if !super::IS_BUILT {
            return Err(super::not_built(scenario));
        }
        let read = || {
            check_sizes(written)?;
            let flight = Self::deserialize(written).map_err(|error| error.to_string())?;
            flight.check().map(|()| Some(Arc::new(flight)))
        };
        read().map_err(|problem: String| {
            ScenarioError::new([scenario.mistake("line_check.flight", problem)])
        })
    }

    /// Puts an aircraft that has reached its start state on the map.
    pub(crate) fn place(&self, sim: &mut Sim) -> Result<(), SimError> {
        let (chart, papers, start) = (self.chart(), &self.papers, self.start.point());
        let last = chart.fix_named(&papers.airports[DESTINATION].runways[0].fix);
        let route: Vec<FixId> = (0..papers.route.len()).map(FixId).chain(last).collect();
        let is_on_ground = sim.read("IS_ON_GROUND")? != 0.0;
        let heading_deg = match route.first() {
            Some(first) if !is_on_ground => start.bearing_deg(chart.fix(*first).at),
            _ => papers.airports[ORIGIN].runways[0].course_deg(),
        };
        let mut navigator = Navigator::new(Arc::new(chart), start, heading_deg, route);
        (navigator.squawk, navigator.frequency_khz) = (2200, 121_800);
        sim.enter(navigator);
        sim.advance(if is_on_ground { LINING_UP_S } else { 1.0 })
    }

    fn check(&self) -> Result<(), String> {
        let papers = &self.papers;
        let fixes: Vec<String> = self.chart().fixes.into_iter().map(|fix| fix.name).collect();
        let codes: Vec<String> =
            papers.airports.iter().map(|airport| airport.code.clone()).collect();
        let is_a_name = |name: &String| {
            !name.is_empty()
                && name.bytes().all(|letter| letter.is_ascii_uppercase() || letter.is_ascii_digit())
        };
        let are_names = |names: &[String]| {
            names
                .iter()
                .enumerate()
                .all(|(index, name)| is_a_name(name) && !names[..index].contains(name))
        };
        let are_runways = papers.airports.iter().all(|airport| {
            let [first, second] = airport.runways.each_ref().map(|runway| runway.number);
            first != second && [first, second].iter().all(|number| (1..=36).contains(number))
        });
        let has_a_moment = |threat: &Threat| threat.after_s.is_some() != threat.to_go_nm.is_some();
        let rules = [
            (AIRPORTS.contains(&papers.airports.len()), "a flight has from 2 to 12 airports"),
            (
                self.weather.len() == papers.airports.len(),
                "`weather` needs one entry for each airport",
            ),
            (WAYPOINTS.contains(&papers.route.len()), "a route has at most 3 waypoints"),
            (
                are_names(&fixes) && are_names(&codes),
                "each fix and each airport needs a name of its own, in capital letters and digits",
            ),
            (are_runways, "an airport's two runways need two numbers from 1 to 36"),
            (
                papers
                    .airports
                    .iter()
                    .all(|airport| (0.0..=5000.0).contains(&airport.elevation_ft)),
                "an elevation is from 0 to 5000 ft",
            ),
            (self.threats.len() <= MAX_LEVEL as usize, "a flight has at most 30 threats"),
            (
                self.threats.iter().all(has_a_moment),
                "a threat needs either `after_s` or `to_go_nm`",
            ),
        ];
        if let Some((_, rule)) = rules.into_iter().find(|(holds, _)| !holds) {
            return Err(rule.to_owned());
        }
        match self.threats.iter().find(|threat| Kind::named(&threat.kind).is_none()) {
            Some(threat) => Err(UnknownName::new(
                "kind of threat",
                &threat.kind,
                Kind::all().map(|kind| kind.name),
            )
            .to_string()),
            None => Ok(()),
        }
    }
}

fn check_sizes(value: &Value) -> Result<(), String> {
    match value {
        Value::Number(number) if number.as_f64().is_none_or(|figure| figure.abs() > MAX_FIGURE) => {
            Err(format!("{number} is too large; a figure is at most {MAX_FIGURE}"))
        }
        Value::String(text) if text.len() > MAX_TEXT_BYTES => {
            Err(format!("a text is at most {MAX_TEXT_BYTES} bytes long"))
        }
        Value::Array(items) if items.len() > MAX_LIST => {
            Err(format!("a list has at most {MAX_LIST} entries"))
        }
        Value::Array(items) => items.iter().try_for_each(check_sizes),
        Value::Object(fields) => fields.values().try_for_each(check_sizes),
        _ => Ok(()),
    }
}
