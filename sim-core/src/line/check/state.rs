//! How things stand in a flight, apart from the aircraft: the clearance, the weather, and what has been said and warranted.

use a320_aircraft::catalog::Failure;
use a320_aircraft::world::{Lateral, Storm};

use super::orders::Order;
use crate::line::airport::AirportReport;
use crate::line::flight::{DESTINATION, Flight};
use crate::line::instruction::{Act, Channel};
use crate::line::radio::{Quantity, Request};

#[derive(Debug, Clone)]
pub struct State {
    pub clearance: Clearance,
    /// The instructions that have been given, and are not yet carried out or missed.
    pub orders: Vec<Order>,
    /// The channels in which a threat is at work, so that ATC gives nothing else there.
    pub reserved: Vec<Channel>,
    /// How often the flight has been cleared to a new airport or runway.
    pub reroutes: u32,
    /// When it last was, or last went round.
    pub rerouted_s: f64,
    /// When the crew last turned to a fix, which can make a distance jump.
    pub turned_s: f64,
    /// Every call of the crew's, in order.
    pub calls: Vec<Spoken>,
    /// Until then the short time limits stand still, because the crew is busy with a warning or with a call that it owed.
    pub paused_until_s: f64,
    /// Until then, ATC has asked for something that the crew is right to refuse.
    pub may_refuse_until_s: f64,
    /// What that is, until it is refused or withdrawn.
    pub to_be_refused: Option<Act>,
    pub offered_runway: Option<u8>,
    pub is_landing_clearance_forgotten: bool,
    pub is_cabin_secure: bool,
    pub is_cabin_prepared: bool,

    /// One for each airport.
    pub reports: Vec<AirportReport>,
    /// The airports whose weather a threat has changed.
    pub changed_airports: Vec<usize>,
    pub storm: Option<Storm>,

    /// What has been broken, and by which threat.
    pub failures: Vec<(Failure, Option<usize>)>,
    pub unsound: Vec<Quantity>,
    /// After the loss of an engine or of cabin pressure.
    pub is_free_to_descend: bool,
    pub is_cabin_pressure_lost: bool,
    pub has_had_smoke: bool,
    pub warrants: Warrants,

    /// Whether the aircraft has reached the safe altitude since it was last at a runway.
    pub is_en_route: bool,
    /// What the examiner saw at the gate of the present approach.
    pub gate: Option<Gate>,
    pub has_touched_down: bool,
}

/// A call that the crew has made.
#[derive(Debug, Clone)]
pub struct Spoken {
    pub request: Request,
    /// When it began.
    pub time_s: f64,
    /// How many things had been said to the crew by then.
    pub heard_before: usize,
}

#[derive(Debug, Clone)]
pub struct Clearance {
    pub airport: usize,
    pub runway: usize,
    pub altitude_ft: f64,
    /// `None` leaves the speed to the crew.
    pub speed_kt: Option<f64>,
    pub lateral: Lateral,
    /// The last fix that the flight was sent straight to.
    pub direct_to: Option<String>,
    pub squawk: u16,
    pub frequency_khz: u32,
    pub may_approach: bool,
    pub may_land: bool,
}

/// What has happened so far allows or demands these.
#[derive(Debug, Clone, Default)]
pub struct Warrants {
    pub may_divert: bool,
    pub may_declare_mayday: bool,
    pub must_land: bool,
    pub needs_hospital: bool,
    /// The airports that have counted as the nearest suitable one at some time since a landing became urgent.
    pub near_enough: Vec<usize>,
    /// The crew's latest diversion or mayday that nothing warranted, in words, with its time.
    pub needless: Option<(&'static str, f64)>,
}

#[derive(Debug, Clone)]
pub struct Gate {
    /// Why the approach was not stable, if it was not.
    pub instability: Option<String>,
    /// Why a landing was not allowed, if it was not.
    pub objection: Option<String>,
}

impl State {
    pub fn new(flight: &Flight, squawk: u16, frequency_khz: u32) -> Self {
        let airports = flight.papers.airports.iter().zip(&flight.weather);
        let reports = airports.map(|(airport, outlook)| AirportReport {
            code: airport.code.clone(),
            conditions: outlook.now,
            in_use: airport.runways[0].number,
            is_closed: false,
            is_ils_out: false,
        });
        Self {
            clearance: Clearance {
                airport: DESTINATION,
                runway: 0,
                altitude_ft: flight.papers.cleared_ft,
                speed_kt: None,
                lateral: Lateral::Route,
                direct_to: None,
                squawk,
                frequency_khz,
                may_approach: false,
                may_land: false,
            },
            orders: Vec::new(),
            reserved: Vec::new(),
            reroutes: 0,
            rerouted_s: 0.0,
            turned_s: 0.0,
            calls: Vec::new(),
            paused_until_s: 0.0,
            may_refuse_until_s: 0.0,
            to_be_refused: None,
            offered_runway: None,
            is_landing_clearance_forgotten: false,
            is_cabin_secure: true,
            is_cabin_prepared: false,
            reports: reports.collect(),
            changed_airports: Vec::new(),
            storm: None,
            failures: Vec::new(),
            unsound: Vec::new(),
            is_free_to_descend: false,
            is_cabin_pressure_lost: false,
            has_had_smoke: false,
            warrants: Warrants::default(),
            is_en_route: false,
            gate: None,
            has_touched_down: false,
        }
    }

    /// Whether ATC can give a new instruction in this channel without crossing another.
    pub fn is_free(&self, channel: Channel) -> bool {
        !self.reserved.contains(&channel)
            && self.orders.iter().all(|order| order.instruction.act.channel() != Some(channel))
    }

    /// A threat changes how things stand at the airport that the flight is cleared to. Its outlook then no longer applies.
    pub fn change_report(&mut self, change: impl FnOnce(&mut AirportReport)) {
        change(&mut self.reports[self.clearance.airport]);
        self.changed_airports.push(self.clearance.airport);
    }

    pub fn pause_until(&mut self, time_s: f64) {
        self.paused_until_s = self.paused_until_s.max(time_s);
    }

    pub fn release(&mut self, channel: Channel) {
        self.reserved.retain(|reserved| *reserved != channel);
    }
}

impl Clearance {
    pub fn apply(&mut self, act: &Act) {
        match act {
            Act::Climb(altitude_ft) | Act::Descend(altitude_ft) => self.altitude_ft = *altitude_ft,
            Act::Speed(speed_kt) => self.speed_kt = Some(*speed_kt),
            Act::OwnSpeed => self.speed_kt = None,
            Act::Heading(heading_deg) => self.lateral = Lateral::Heading(heading_deg % 360.0),
            Act::DirectTo(fix) => {
                (self.lateral, self.direct_to) = (Lateral::Route, Some(fix.clone()))
            }
            Act::Hold => self.lateral = Lateral::Hold,
            Act::LeaveHold => self.lateral = Lateral::Route,
            Act::Squawk(code) => self.squawk = *code,
            Act::Contact(khz) => self.frequency_khz = *khz,
            Act::Report(_) | Act::ReportFuel | Act::SeatCabinCrew | Act::Set(..) => {}
        }
    }
}
