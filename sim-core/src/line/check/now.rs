//! The flight at this moment, as the examiner and the people on the ground see it. Every test of a duty reads this.

use std::sync::LazyLock;

use a320_aircraft::catalog::{Control, Position};
use a320_aircraft::displays::LOOK_AHEAD_NM;
use a320_aircraft::sim::{Sim, Variable};
use a320_aircraft::world::{Lateral, Navigator};

use super::state::State;
use crate::line::airport::{Airport, AirportReport, Runway};
use crate::line::flight::Flight;
use crate::line::instruction::{Act, EARLY_KG, Trigger};
use crate::line::operator::{Fitness, Operator};
use crate::line::radio::{Ask, Station};

/// What ATC plans a descent with: the track for each 1000 ft, and what slowing down and the approach take.
const DESCENT_NM_PER_1000_FT: f64 = 3.1;
pub const LEVEL_BEFORE_NM: f64 = 26.0;
const DESCENT_FT_PER_S: f64 = 42.0;

/// An aircraft that levels off at an altitude has not descended through it.
const THROUGH_FT: f64 = 30.0;
const LEVEL_WITHIN_FT: f64 = 10.0;
const PASSED_WITHIN_NM: f64 = 1.0;

/// One of the aircraft's variables, looked up once.
pub type Gauge = LazyLock<Option<Variable>>;

macro_rules! gauge {
    ($name:literal) => {
        std::sync::LazyLock::new(|| a320_aircraft::sim::Variable::named($name).ok())
    };
}
pub(in crate::line) use gauge;

static ALTITUDE: Gauge = gauge!("ALTITUDE_FT");
static HEIGHT: Gauge = gauge!("RADIO_HEIGHT_FT");
static SPEED: Gauge = gauge!("AIRSPEED_KT");
static ON_GROUND: Gauge = gauge!("IS_ON_GROUND");
static FUEL: Gauge = gauge!("TOTAL_FUEL_QUANTITY");

pub struct Now<'a> {
    pub sim: &'a Sim,
    pub navigator: &'a Navigator,
    pub flight: &'a Flight,
    pub state: &'a State,
}

/// How near an instruction's moment is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Nearness {
    NotYet,
    /// Acting now is early, but within the tolerance.
    Near,
    Due,
}

impl<'a> Now<'a> {
    pub fn read(&self, gauge: &Gauge) -> f64 {
        debug_assert!(gauge.is_some(), "a gauge names no variable");
        gauge.map_or(0.0, |variable| self.sim.value(variable))
    }

    pub fn time_s(&self) -> f64 {
        self.sim.time_s()
    }

    pub fn altitude_ft(&self) -> f64 {
        self.read(&ALTITUDE)
    }

    pub fn height_ft(&self) -> f64 {
        self.read(&HEIGHT)
    }

    pub fn speed_kt(&self) -> f64 {
        self.read(&SPEED)
    }

    pub fn fuel_kg(&self) -> f64 {
        self.read(&FUEL)
    }

    pub fn is_airborne(&self) -> bool {
        self.read(&ON_GROUND) == 0.0
    }

    pub fn to_go_nm(&self) -> f64 {
        self.navigator.to_go_nm()
    }

    pub fn miles_a_second(&self) -> f64 {
        self.navigator.ground_speed_kt.max(100.0) / 3600.0
    }

    pub fn safe_ahead_ft(&self) -> f64 {
        self.navigator.safe_altitude_ahead_ft(LOOK_AHEAD_NM)
    }

    pub fn selected_ft(&self) -> f64 {
        self.sim.position(Control::FCU_ALTITUDE)
    }

    pub fn selected_kt(&self) -> f64 {
        self.sim.position(Control::FCU_SPEED)
    }

    pub fn is_at(&self, control: Control, position: Position) -> bool {
        control.position_at(self.sim.position(control)) == Some(position)
    }

    pub fn operator(&self) -> &'a Operator {
        &self.flight.operator
    }

    /// The airport that the flight is cleared to.
    pub fn airport(&self) -> &'a Airport {
        &self.flight.papers.airports[self.state.clearance.airport]
    }

    pub fn runway(&self) -> &'a Runway {
        &self.airport().runways[self.state.clearance.runway]
    }

    pub fn report(&self) -> &'a AirportReport {
        &self.state.reports[self.state.clearance.airport]
    }

    /// The airport and the runway that the aircraft is really making for.
    pub fn making_for(&self) -> (usize, usize) {
        let fix = self.navigator.last_fix().map(|id| &self.navigator.chart.fix(id).name);
        let cleared = (self.state.clearance.airport, self.state.clearance.runway);
        fix.and_then(|fix| self.flight.papers.runway_at(fix)).unwrap_or(cleared)
    }

    /// Whether the aircraft is following the route that it is cleared for, to the runway that it is cleared for.
    pub fn is_on_course(&self) -> bool {
        let clearance = &self.state.clearance;
        [clearance.lateral, self.navigator.lateral] == [Lateral::Route; 2]
            && self.making_for() == (clearance.airport, clearance.runway)
    }

    /// It reads STATUS, which is too slow to ask every second.
    pub fn fitness(&self) -> Fitness {
        Fitness::of(&self.sim.status(), &self.flight.papers.technical_log, self.operator())
    }

    /// How far it is to where a descent from this altitude must begin. It is negative beyond that.
    pub fn to_descent_nm(&self, altitude_ft: f64) -> f64 {
        let thousands = (altitude_ft - self.airport().platform_ft()) / 1000.0;
        self.to_go_nm() - LEVEL_BEFORE_NM - thousands * DESCENT_NM_PER_1000_FT
    }

    /// Roughly how long it is until the approach begins. An aircraft that is too high must first lose its height.
    pub fn time_to_approach_s(&self) -> f64 {
        let by_track_s = (self.to_go_nm() - LEVEL_BEFORE_NM) / self.miles_a_second();
        by_track_s.max((self.altitude_ft() - self.airport().platform_ft()) / DESCENT_FT_PER_S)
    }

    pub fn has_called(&self, to: Station, ask: Ask, since_s: f64) -> bool {
        let mut recent = self.state.calls.iter().rev().take_while(|call| call.time_s >= since_s);
        recent.any(|call| (call.request.to, call.request.ask) == (to, ask))
    }

    /// Whether there is trouble that the crew can see, or has declared. ATC goes by this, so that its answers reveal nothing.
    pub fn is_in_plain_trouble(&self) -> bool {
        !self.sim.alerts().is_empty() || !self.is_at(Control::ATC_CALL, Position::NoCall)
    }

    /// The distance to a fix along the route, while it is still ahead.
    pub fn distance_to_nm(&self, fix: &str) -> Option<f64> {
        let chart = &self.navigator.chart;
        self.navigator.fixes_ahead().find(|(id, _)| chart.fix(*id).name == fix).map(|ahead| ahead.1)
    }

    fn has_just_passed(&self, fix: &str) -> bool {
        let chart = &self.navigator.chart;
        chart.fix_named(fix).is_some_and(|id| {
            chart.fix(id).at.distance_nm(self.navigator.position) < PASSED_WITHIN_NM
        })
    }

    /// `None` if the moment can no longer come, because its fix has been left out.
    pub fn nearness(&self, trigger: &Trigger) -> Option<Nearness> {
        // Each tolerance has half of its display's step added, so that what a crew reads there can be trusted.
        let Operator { early_s, early_nm, early_ft, .. } = *self.operator();
        let (left, early) = match trigger {
            Trigger::At { time_s } => (time_s - self.time_s(), early_s),
            Trigger::Passing { altitude_ft } => {
                (self.altitude_ft() - altitude_ft + THROUGH_FT, early_ft + THROUGH_FT + 10.0)
            }
            Trigger::Level { altitude_ft } => {
                ((self.altitude_ft() - altitude_ft).abs() - LEVEL_WITHIN_FT, early_ft)
            }
            Trigger::BeforeFix { fix, distance_nm } => {
                let ahead_nm = self
                    .distance_to_nm(fix)
                    .or_else(|| self.has_just_passed(fix).then_some(0.0))?;
                (ahead_nm - distance_nm, early_nm + 0.05)
            }
            Trigger::ToGo { distance_nm } => (self.to_go_nm() - distance_nm, early_nm + 0.05),
            Trigger::FuelDownTo { fuel_kg } => (self.fuel_kg() - fuel_kg, EARLY_KG + 10.0),
        };
        Some(match left {
            ..=0.0 => Nearness::Due,
            _ if left <= early => Nearness::Near,
            _ => Nearness::NotYet,
        })
    }

    /// Whether it would take an action of the crew's to carry the act out. The route reaches its next fix by itself.
    pub fn is_undone(&self, act: &Act) -> bool {
        match act {
            Act::DirectTo(_) => self.navigator.lateral != Lateral::Route,
            _ => !self.is_selected(act),
        }
    }

    /// Whether the panels stand as the act asks. A call is never selected.
    pub fn is_selected(&self, act: &Act) -> bool {
        let Navigator { lateral, route, chart, squawk, frequency_khz, .. } = self.navigator;
        match act {
            Act::Descend(altitude_ft) if self.state.is_free_to_descend => {
                self.selected_ft() <= *altitude_ft
            }
            Act::Climb(altitude_ft) | Act::Descend(altitude_ft) => {
                self.selected_ft() == *altitude_ft
            }
            Act::Speed(speed_kt) => self.selected_kt() == *speed_kt,
            Act::OwnSpeed => true,
            Act::Heading(heading_deg) => *lateral == Lateral::Heading(heading_deg % 360.0),
            Act::DirectTo(fix) => {
                *lateral == Lateral::Route
                    && route.first().is_some_and(|id| chart.fix(*id).name == *fix)
            }
            Act::Hold => *lateral == Lateral::Hold,
            Act::LeaveHold => *lateral == Lateral::Route,
            Act::Squawk(code) => squawk == code,
            Act::Contact(khz) => frequency_khz == khz,
            Act::Set(control, position) => self.is_at(*control, *position),
            Act::Report(_) | Act::ReportFuel | Act::SeatCabinCrew => false,
        }
    }
}
