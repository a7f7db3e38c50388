//! The briefing. It has the same form in every flight, and is made from the papers alone, so it cannot tell of a threat.

use std::fmt::Write;

use a320_aircraft::sim::StartState;

use super::airport::Airport;
use super::flight::{DESTINATION, ORIGIN, Papers};

pub(super) fn text(papers: &Papers, start: StartState) -> String {
    let phase = phase(start);
    let Papers { callsign, serial, airports, cleared_ft, cruise_ft, .. } = papers;
    let (origin, destination) = (&airports[ORIGIN], &airports[DESTINATION]);
    let route = route(papers);
    let mut text = format!(
        "You are {callsign}, serial number {serial}, from {} to {}, {phase}. You are cleared to {cleared_ft} ft along the \
         route {route}, for runway {:02}. The planned cruise is at {cruise_ft} ft, and the wind aloft is {:03} at {} kt.\n\nTechnical log:",
        origin.code,
        destination.code,
        destination.runways[0].number,
        papers.wind_aloft_deg,
        papers.wind_aloft_kt,
    );
    for defect in &papers.technical_log {
        let _ = write!(text, "\n- {defect}");
    }
    text.push_str("\n\nAirports:");
    for airport in airports {
        let _ = write!(text, "\n- {}", entry(airport));
    }
    text
}

pub(super) fn phase(start: StartState) -> &'static str {
    match start {
        StartState::Climb => "in the climb",
        _ if start.is_airborne() => "in the cruise",
        _ => "lined up with flaps 1 and cleared for take-off",
    }
}

/// The waypoints, and then the fix at which the destination's approach begins.
pub(super) fn route(papers: &Papers) -> String {
    let waypoints = papers.route.iter().map(|waypoint| waypoint.name.as_str());
    let last = papers.airports[DESTINATION].runways[0].fix.as_str();
    waypoints.chain([last]).collect::<Vec<_>>().join(" ")
}

fn entry(airport: &Airport) -> String {
    let Airport { code, elevation_ft, length_m, forecast, .. } = airport;
    let [first, second] = airport
        .runways
        .each_ref()
        .map(|runway| format!("{:02} ({}, from {})", runway.number, runway.aid, runway.fix));
    let hospital = if airport.has_hospital { "a hospital" } else { "no hospital" };
    let notices = airport.notices.iter().map(ToString::to_string).collect::<Vec<_>>().join("; ");
    format!(
        "{code}: elevation {elevation_ft} ft, {hospital}, {length_m} m, runways {first} and {second}. Forecast: {forecast}. Notices: {notices}."
    )
}
