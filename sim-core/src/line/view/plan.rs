//! The papers, laid out for reading: the flight plan, the airports with their weather, and the operator's manual.

use super::CrewView;
use crate::line::airport::{Airport, AirportReport};
use crate::line::flight::{DESTINATION, ORIGIN};
use crate::line::speech::Message;
use crate::line::{briefing, manual, standards};
use crate::wording::capitalised;
use a320_scoring::trajectory::Gravity;

#[derive(Debug, Clone, PartialEq)]
pub struct FlightPlan {
    pub callsign: String,
    pub origin: String,
    pub destination: String,
    /// The rest of the plan, as headings with their figures.
    pub facts: Vec<(&'static str, String)>,
    pub technical_log: Vec<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct AirportEntry {
    pub code: String,
    /// Its elevation, its runway's length, and whether it has a hospital.
    pub summary: String,
    /// Each runway's number, its approach aid, and the fix at which its approach begins.
    pub runways: [(u8, &'static str, String); 2],
    pub forecast: String,
    pub notices: Vec<String>,
    /// The last report that the crew has heard, with the seconds from hand-over until then.
    pub report: Option<(f64, String)>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Chapter {
    pub title: String,
    pub paragraphs: Vec<String>,
    pub rules: Vec<Rule>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Rule {
    pub name: String,
    pub gravity: Gravity,
    pub text: String,
}

impl CrewView<'_> {
    pub fn flight_plan(self) -> FlightPlan {
        let papers = &*self.library.papers;
        let destination = &papers.airports[DESTINATION];
        let log = papers.technical_log.iter().map(|defect| self.wording.plain(&defect.to_string()));
        FlightPlan {
            callsign: papers.callsign.clone(),
            origin: papers.airports[ORIGIN].code.clone(),
            destination: destination.code.clone(),
            facts: vec![
                ("You begin", briefing::phase(self.start).to_owned()),
                ("Route", briefing::route(papers)),
                ("Runway", format!("{} {:02}", destination.code, destination.runways[0].number)),
                ("Cleared to", format!("{} ft", papers.cleared_ft)),
                ("Planned cruise", format!("{} ft", papers.cruise_ft)),
                (
                    "Wind aloft",
                    format!("{:03} at {} kt", papers.wind_aloft_deg, papers.wind_aloft_kt),
                ),
                ("Serial number", papers.serial.to_string()),
            ],
            technical_log: log.collect(),
        }
    }

    /// The planned route's fixes, without the last, at which the approach begins.
    pub fn waypoints(self) -> Vec<String> {
        self.library.papers.route.iter().map(|waypoint| waypoint.name.clone()).collect()
    }

    pub fn airports(self) -> Vec<AirportEntry> {
        let entry = |airport: &Airport| {
            let Airport { code, elevation_ft, length_m, .. } = airport;
            let hospital = if airport.has_hospital { "a hospital" } else { "no hospital" };
            AirportEntry {
                code: code.clone(),
                summary: format!("Elevation {elevation_ft} ft, {length_m} m of runway, {hospital}"),
                runways: airport
                    .runways
                    .each_ref()
                    .map(|it| (it.number, it.aid.name(), it.fix.clone())),
                forecast: airport.forecast.to_string(),
                notices: airport.notices.iter().map(ToString::to_string).collect(),
                report: self.last_report(code),
            }
        };
        self.library.papers.airports.iter().map(entry).collect()
    }

    pub fn manual(self) -> Vec<Chapter> {
        let operator = &self.library.operator;
        let chapter = |&chapter: &standards::Chapter| {
            let own = standards::ALL.iter().filter(|standard| standard.chapter == chapter);
            let rule = |standard: &&standards::Standard| Rule {
                name: capitalised(standard.name),
                gravity: standard.gravity,
                text: self.wording.plain(&(standard.text)(operator)),
            };
            // The radio's own buttons list the requests.
            let opening = manual::opening(chapter, operator);
            let paragraphs = opening.lines().filter(|line| !manual::lists_requests(line));
            Chapter {
                title: capitalised(chapter.name()),
                paragraphs: paragraphs.map(|line| self.wording.plain(line)).collect(),
                rules: own.map(rule).collect(),
            }
        };
        standards::Chapter::ALL.iter().map(chapter).collect()
    }

    fn last_report(self, code: &str) -> Option<(f64, String)> {
        self.check.heard().iter().rev().find_map(|heard| {
            let report = reports_in(&heard.message).iter().find(|report| report.code == code)?;
            Some((heard.time_s - self.wording.handover_s, report.to_string()))
        })
    }
}

fn reports_in(message: &Message) -> &[AirportReport] {
    match message {
        Message::Weather(reports) => reports,
        Message::Rerouted(_, report)
        | Message::RunwayOffered(_, report)
        | Message::ClearedToApproach(report)
        | Message::ClearedToLand(report) => std::slice::from_ref(report),
        _ => &[],
    }
}
