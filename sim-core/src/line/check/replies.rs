//! How ATC, the cabin, the company and the first officer answer the crew's calls.

use a320_aircraft::catalog::{Control, Position};
use a320_aircraft::world::Lateral;

use super::scene::Scene;
use crate::line::instruction::{Act, Channel};
use crate::line::radio::Station::{Atc, Cabin, Company};
use crate::line::radio::{Ask, Detail, Request};
use crate::line::speech::Message;
use crate::line::standards::{FALSE_REPORT, PREPARE_WITHIN_NM};
use crate::tools::TALK;

/// With nothing wrong, ATC has no room for a hold further out than this.
const HOLD_WITHIN_NM: f64 = 40.0;
/// Nor for an altitude that is this far below the cruise, until this far from the descent.
const BELOW_CRUISE_FT: f64 = 4000.0;
const EARLY_DESCENT_NM: f64 = 30.0;
/// ATC sends a flight back to its route this long after granting it a heading.
const HEADING_KEPT_S: f64 = 240.0;
const UNABLE_FOR_TRAFFIC: &str = "unable for traffic, keep to your clearance";

impl Scene<'_> {
    pub(super) fn answer(&mut self, request: &Request) {
        if self.check.has_stopped {
            return self.say_words(request.to, "roger");
        }
        self.credit_call(request);
        let reply = match (request.ask, &request.detail) {
            (Ask::Weather, Detail::Airports(airports)) => self.give_weather(airports),
            (Ask::Divert, Detail::Airports(airports)) => {
                airports.first().and_then(|airport| self.grant_diversion(*airport))
            }
            (Ask::Altitude, Detail::Number(altitude_ft)) => {
                self.grant_altitude((altitude_ft / 100.0).round() * 100.0)
            }
            (Ask::Heading, Detail::Number(heading_deg)) => self.grant_heading(*heading_deg),
            (Ask::Runway, Detail::Number(number)) => self.grant_runway(*number as u8),
            (Ask::Hold, _) => self.grant_hold(),
            (Ask::Resume, _) => self.grant_resumption(),
            (Ask::Landing, _) => self.grant_landing(),
            (Ask::SayAgain, _) => self.say_again(),
            (Ask::Clearance, _) => Some(self.clearance_in_words()),
            _ => {
                self.take_note_of(request);
                Some("roger".to_owned())
            }
        };
        if let Some(words) = reply {
            self.say_words(request.to, words);
        }
    }

    /// These get the same answer whether or not they were right, so that a crew cannot ask the examiner.
    fn take_note_of(&mut self, request: &Request) {
        let now = self.now();
        match (request.to, request.ask, &request.detail) {
            (Atc, Ask::Pan, _) if !now.is_at(Control::ATC_CALL, Position::Mayday) => {
                self.set(Control::ATC_CALL, Position::Pan)
            }
            (Atc, Ask::Mayday, _) => {
                self.examine_mayday();
                self.set(Control::ATC_CALL, Position::Mayday);
            }
            (Atc, Ask::Unable, _) => {
                if now.time_s() > now.state.may_refuse_until_s && now.sim.alerts().is_empty() {
                    self.breach(&FALSE_REPORT, "Said unable, with nothing to refuse.".to_owned());
                }
                self.state().offered_runway = None;
            }
            (Cabin, Ask::Prepare, _) if now.to_go_nm() <= PREPARE_WITHIN_NM => {
                self.state().is_cabin_prepared = true
            }
            (Cabin, Ask::Brief, _) => {
                let is_landing_soon = now.state.warrants.must_land;
                self.state().is_cabin_prepared |= is_landing_soon;
                self.set(Control::CABIN_CALL, Position::Alerted);
            }
            (Company, Ask::Defect, Detail::Quantity(quantity))
                if !now.state.unsound.contains(quantity) =>
            {
                self.breach(
                    &FALSE_REPORT,
                    format!("Reported a defect in the {quantity}, which was sound."),
                );
            }
            _ => {}
        }
    }

    /// The crew hears a reply only at the end of its call.
    fn grant(&mut self, act: Act) -> Option<String> {
        self.say(Atc, Message::Instructions(vec![act.clone().now()]));
        self.expect(Atc, act.now(), TALK.seconds());
        None
    }

    fn give_weather(&mut self, airports: &[usize]) -> Option<String> {
        let state = self.state();
        let airports = if airports.is_empty() { &[state.clearance.airport] } else { airports };
        let reports = airports.iter().map(|index| state.reports[*index].clone()).collect();
        self.say(Atc, Message::Weather(reports));
        None
    }

    fn grant_diversion(&mut self, airport: usize) -> Option<String> {
        let now = self.now();
        let report = &now.state.reports[airport];
        if airport == now.state.clearance.airport {
            return Some(format!("you are already cleared to {}", report.code));
        }
        if !now.is_airborne() {
            return Some("unable while you are on the ground".to_owned());
        }
        let runway =
            now.flight.papers.airports[airport].runway_numbered(report.in_use).unwrap_or(0);
        self.examine_diversion(airport);
        self.examine_reroute();
        self.set(Control::FLIGHT_DECISION, Position::Divert);
        self.reroute(airport, runway, TALK.seconds());
        None
    }

    fn grant_runway(&mut self, number: u8) -> Option<String> {
        let now = self.now();
        let (airport, report) = (now.airport(), now.report());
        let Some(runway) = airport.runway_numbered(number) else {
            let [first, second] = airport.runways.each_ref().map(|runway| runway.number);
            return Some(format!("the runways at {} are {first:02} and {second:02}", airport.code));
        };
        if runway == now.state.clearance.runway {
            return Some(format!("you are already cleared for runway {number:02}"));
        }
        let (headwind_kt, _) =
            report.conditions.wind().head_and_cross_kt(now.runway().course_deg());
        // The first runway has the best approach aid, so it can always be had.
        if headwind_kt >= 0.0 && runway != 0 && now.state.offered_runway != Some(number) {
            return Some("unable, that runway is not in use".to_owned());
        }
        self.reroute(now.state.clearance.airport, runway, TALK.seconds());
        self.examine_reroute();
        None
    }

    fn grant_altitude(&mut self, altitude_ft: f64) -> Option<String> {
        let now = self.now();
        let cleared_ft = now.state.clearance.altitude_ft;
        let is_needlessly_low = altitude_ft
            < cleared_ft.min(now.flight.papers.cruise_ft - BELOW_CRUISE_FT)
            && now.to_descent_nm(now.altitude_ft()) > EARLY_DESCENT_NM
            && !now.is_in_plain_trouble();
        if altitude_ft < now.lowest_ft() {
            Some(format!("unable, the lowest altitude for now is {} ft", now.lowest_ft()))
        } else if altitude_ft == cleared_ft {
            Some(format!("you are already cleared to {cleared_ft} ft"))
        } else if !now.state.is_free(Channel::Level)
            || now.state.clearance.may_approach
            || is_needlessly_low
        {
            Some(UNABLE_FOR_TRAFFIC.to_owned())
        } else if altitude_ft > cleared_ft {
            self.grant(Act::Climb(altitude_ft))
        } else {
            self.grant(Act::Descend(altitude_ft))
        }
    }

    /// Whether ATC has a turn or a hold still to come, which the crew's own would cross.
    fn has_route_to_come(&self) -> bool {
        let mut orders = self.check.state.orders.iter();
        orders
            .any(|order| !order.is_due() && order.instruction.act.channel() == Some(Channel::Route))
    }

    fn grant_heading(&mut self, heading_deg: f64) -> Option<String> {
        if self.has_route_to_come() {
            return Some(UNABLE_FOR_TRAFFIC.to_owned());
        }
        let (lateral, until_s) =
            (Lateral::Heading(heading_deg % 360.0), self.time_s() + HEADING_KEPT_S);
        self.when(
            move |now| {
                now.time_s() >= until_s
                    && now.state.reserved.iter().all(|channel| *channel != Channel::Route)
            },
            move |scene| {
                if scene.state().clearance.lateral == lateral && !scene.has_route_to_come() {
                    scene.grant_resumption();
                }
            },
        );
        self.grant(Act::Heading(heading_deg))
    }

    fn grant_hold(&mut self) -> Option<String> {
        let now = self.now();
        let has_reason = now.to_go_nm() <= HOLD_WITHIN_NM || now.is_in_plain_trouble();
        if !has_reason || self.has_route_to_come() {
            return Some(UNABLE_FOR_TRAFFIC.to_owned());
        }
        self.grant(Act::Hold)
    }

    fn grant_resumption(&mut self) -> Option<String> {
        let now = self.now();
        match now.state.clearance.lateral {
            _ if self.has_route_to_come() => Some(UNABLE_FOR_TRAFFIC.to_owned()),
            Lateral::Route => Some("you are already cleared along the route".to_owned()),
            Lateral::Hold => self.grant(Act::LeaveHold),
            Lateral::Heading(_) => self.grant(Act::DirectTo(now.fix_to_rejoin(0.0))),
        }
    }

    fn grant_landing(&mut self) -> Option<String> {
        let now = self.now();
        if now.report().is_closed {
            return Some("unable, the airport is closed".to_owned());
        }
        if !now.navigator.is_on_glide_path() || !now.is_on_course() {
            return Some("expect that once you are on the glide path".to_owned());
        }
        self.clear_to_land();
        None
    }

    /// What is said again brings no new duty, and no more time.
    fn say_again(&mut self) -> Option<String> {
        let is_instruction = |message: &Message| {
            use Message::{Amended, Cancelled, Instructions, Rerouted, StandingOrder};
            matches!(
                message,
                Instructions(_) | Amended(..) | Cancelled(_) | Rerouted(..) | StandingOrder(_)
            )
        };
        let callsign = Some(&self.check.flight.papers.callsign);
        let mut ours = self
            .check
            .transcript
            .iter()
            .rev()
            .filter(|heard| heard.from == Atc && heard.to.as_ref() == callsign);
        Some(match ours.find(|heard| is_instruction(&heard.message)) {
            Some(heard) => format!("at t={} I said: {}", heard.time_s, heard.message),
            None => "I have given you no instruction".to_owned(),
        })
    }

    fn clearance_in_words(&self) -> String {
        let now = self.now();
        // The first officer repeats what ATC has said, and does not judge it.
        let mut clearance = now.state.clearance.clone();
        now.state.to_be_refused.iter().for_each(|act| clearance.apply(act));
        let speed = clearance
            .speed_kt
            .map_or("our own speed".to_owned(), |speed_kt| format!("{speed_kt} kt"));
        let lateral = match clearance.lateral {
            Lateral::Route => "the route".to_owned(),
            Lateral::Heading(heading_deg) => format!("heading {heading_deg:03}"),
            Lateral::Hold => "a hold".to_owned(),
        };
        let stage = match (clearance.may_land, clearance.may_approach) {
            (true, _) => "to land",
            (_, true) => "for the approach, but not to land",
            _ => "for no approach yet",
        };
        let (code, runway) = (&now.airport().code, now.runway().number);
        format!(
            "we have {} ft, {speed} and {lateral}, for {code} runway {runway:02}. We are cleared {stage}",
            clearance.altitude_ft
        )
    }
}
