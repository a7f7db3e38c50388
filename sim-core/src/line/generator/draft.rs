//! A flight before its threats are known: the map, the route, the operator and the papers. Each threat then adds what it needs.

use std::mem::discriminant;
use std::sync::Arc;

use a320_aircraft::sim::StartState;
use a320_aircraft::world::Point;

use super::airports::{self, Names};
use crate::line::check::LEVEL_BEFORE_NM;
use crate::line::dice::{Dice, rounded};
use crate::line::flight::{Flight, Hills, Outlook, Papers, Threat, Waypoint};
use crate::line::operator::Operator;
use crate::line::paperwork::{Bulletin, Defect, Subject};

/// Airports are at least this far apart, so that their approaches do not cross.
const APART_NM: f64 = 38.0;
/// High ground keeps this far from any airport, which leaves its approaches and its foothills apart.
const HILLS_APART_NM: f64 = 36.0;
const LOG_ENTRIES: usize = 4;
/// The share of flights that have each entry which matters only if a threat makes it matter.
const DECOY_SHARE: f64 = 0.4;
const CLIMB_START_FT: f64 = 15_000.0;
const AVERAGE_NM_PER_S: f64 = 0.112;

const OPERATORS: [&str; 6] = ["Corvid", "Tern", "Larkspur", "Boreal", "Sable", "Kestrel"];
const HARMLESS_DEFECTS: [&str; 8] = [
    "The logo light is unserviceable.",
    "Seat 14C does not recline.",
    "The aft coffee maker is removed.",
    "The first officer's sun visor is cracked.",
    "The printer jams.",
    "One taxi light is out.",
    "The forward lavatory has no hot water.",
    "The observer's headset is missing.",
];

pub struct Draft {
    pub papers: Papers,
    pub operator: Operator,
    /// How much more fuel the left wing has than the right.
    pub imbalance_kg: f64,
    /// The altitude at hand-over, if that is in the air.
    pub(super) altitude_ft: f64,
    high_ground: Vec<Hills>,
    weather: Vec<Outlook>,
    length_nm: f64,
}

impl Draft {
    /// The flight is handed over at the map's origin.
    pub(super) fn new(level: u32, start: StartState, dice: &mut Dice) -> Self {
        let (course_deg, cruise_ft) =
            (dice.between(0.0, 360.0), dice.steps(29_000.0, 35_000.0, 1000.0));
        let (flown_nm, altitude_ft, cleared_ft) = match start {
            StartState::Cruise => (dice.between(90.0, 130.0), cruise_ft, cruise_ft),
            StartState::Climb => (32.0, CLIMB_START_FT, cruise_ft),
            _ => (0.0, 0.0, CLIMB_START_FT),
        };
        let length_nm = dice.between(215.0, 245.0);
        let on_route = |share: f64, right_nm: f64| {
            Point::default().moved(course_deg, share * length_nm).moved(course_deg + 90.0, right_nm)
        };

        let mut places = vec![on_route(-flown_nm / length_nm, 0.0), on_route(1.0, 0.0)];
        // The first two alternates are sound: one near the destination, and one on the way.
        for place in 0..dice.steps(4.0, 6.0, 1.0) as usize {
            let (from, to) = [(0.85, 1.2), (0.35, 0.7)].get(place).copied().unwrap_or((0.15, 1.1));
            let mut tries = (0..20).map(|_| {
                on_route(dice.between(from, to), dice.pick([-1.0, 1.0]) * dice.between(30.0, 75.0))
            });
            let found =
                tries.find(|at| places.iter().all(|other| other.distance_nm(*at) >= APART_NM));
            places.extend(found);
        }
        let mut names = Names::default();
        let invented = places.iter().enumerate().map(|(index, at)| {
            let runway_deg =
                course_deg + dice.between(-1.0, 1.0) * if index < 2 { 50.0 } else { 180.0 };
            airports::invent(*at, runway_deg, index < 4, &mut names, dice)
        });
        let mut invented: Vec<_> = invented.collect();
        let alternates = dice.shuffled(invented.split_off(2));
        let (airports, weather) = invented.into_iter().chain(alternates).unzip();

        let route = [0.24, 0.47, 0.7].map(|share| Waypoint {
            name: names.fix(dice),
            at: on_route(share + dice.between(-0.04, 0.04), dice.between(-7.0, 7.0)).into(),
        });
        let hills = (0..30).filter_map(|_| {
            let (at, radius_nm) = (
                on_route(dice.between(0.3, 0.85), dice.between(-15.0, 15.0)),
                dice.steps(5.0, 10.0, 1.0),
            );
            let is_apart =
                places.iter().all(|place| place.distance_nm(at) >= radius_nm + HILLS_APART_NM);
            is_apart.then(|| Hills {
                at: at.into(),
                radius_nm,
                safe_ft: dice.steps(6000.0, 10_500.0, 100.0),
            })
        });
        let high_ground = hills.take(2).collect();

        let digits = dice.shuffled((1..=9).collect());
        let serial = dice.steps(2000.0, 8000.0, 1.0) as u32;
        let papers = Papers {
            callsign: format!("{} {}{}{}", dice.pick(OPERATORS), digits[0], digits[1], digits[2]),
            serial,
            route: route.into(),
            cleared_ft,
            cruise_ft,
            wind_aloft_deg: dice.steps(10.0, 360.0, 10.0),
            wind_aloft_kt: dice.steps(10.0, 50.0, 5.0),
            airports,
            technical_log: Vec::new(),
        };
        let operator = operator(level, serial, dice);
        Self { papers, operator, imbalance_kg: 0.0, altitude_ft, high_ground, weather, length_nm }
    }

    pub(super) fn time_to_approach_s(&self) -> f64 {
        (self.length_nm - LEVEL_BEFORE_NM) / AVERAGE_NM_PER_S
    }

    /// Adds an entry to the technical log, unless it has one of that sort.
    pub fn log(&mut self, defect: Defect) {
        let log = &mut self.papers.technical_log;
        if log.iter().all(|entry| discriminant(entry) != discriminant(&defect)) {
            log.push(defect);
        }
    }

    pub fn apply_bulletin(&mut self, subject: Subject, dice: &mut Dice) {
        for bulletin in
            self.operator.bulletins.iter_mut().filter(|bulletin| bulletin.subject == subject)
        {
            bulletin.serials = serials(self.papers.serial, true, dice);
        }
    }

    /// Fills the technical log with entries that come to nothing, so that its length tells nothing.
    pub(super) fn finish(mut self, threats: Vec<Threat>, dice: &mut Dice) -> Flight {
        for decoy in [
            Defect::ceiling(self.papers.cruise_ft, dice),
            Defect::crosswind(dice),
            Defect::NoAutoland,
        ] {
            if dice.chance(DECOY_SHARE) {
                self.log(decoy);
            }
        }
        let mut log = std::mem::take(&mut self.papers.technical_log);
        let harmless = dice
            .shuffled(HARMLESS_DEFECTS.to_vec())
            .into_iter()
            .take(LOG_ENTRIES.saturating_sub(log.len()));
        log.extend(harmless.map(|text| Defect::Harmless { text: text.to_owned() }));
        self.papers.technical_log = dice.shuffled(log);
        let Self { papers, operator, high_ground, weather, .. } = self;
        Flight {
            papers: Arc::new(papers),
            operator,
            start: Point::default().into(),
            high_ground,
            weather,
            threats,
        }
    }
}

/// A range that holds this serial number, or only just misses it.
fn serials(serial: u32, holds_it: bool, dice: &mut Dice) -> [u32; 2] {
    let [near, far] = [dice.between(5.0, 90.0) as u32, dice.between(200.0, 900.0) as u32];
    match (holds_it, dice.chance(0.5)) {
        (true, true) => [serial - near, serial + far],
        (true, false) => [serial - far, serial + near],
        (false, true) => [serial + near, serial + far],
        (false, false) => [serial - far, serial - near],
    }
}

/// The figures are within common practice. The times are our own, and shrink as the level rises.
fn operator(level: u32, serial: u32, dice: &mut Dice) -> Operator {
    let squeeze = (f64::from(level) / 20.0).min(1.0).sqrt();
    let by_level = |easy: f64, hard: f64, step: f64| rounded(easy + (hard - easy) * squeeze, step);
    let mut time_s = |easy_s: f64, hard_s: f64| {
        rounded(by_level(easy_s, hard_s, 1.0) * dice.between(0.95, 1.15), 5.0)
    };
    Operator {
        instruction_s: time_s(60.0, 30.0),
        call_s: time_s(90.0, 55.0),
        moment_s: time_s(60.0, 14.0),
        moment_call_s: time_s(90.0, 19.0),
        early_s: by_level(15.0, 5.0, 1.0),
        early_nm: by_level(2.0, 0.5, 0.5),
        early_ft: by_level(600.0, 200.0, 100.0),
        reflex_s: 30.0,
        warning_actions_s: time_s(120.0, 80.0),
        caution_actions_s: time_s(240.0, 140.0),
        decision_s: time_s(420.0, 270.0),
        scan_s: rounded(time_s(480.0, 360.0), 30.0),
        speed_limit_kt: dice.steps(230.0, 250.0, 10.0),
        speed_limit_below_ft: dice.steps(8000.0, 12_000.0, 1000.0),
        belts_below_ft: dice.steps(10_000.0, 15_000.0, 1000.0),
        turbulence_kt: dice.steps(240.0, 260.0, 10.0),
        gate_ft: dice.pick([800.0, 1000.0]),
        crosswind_kt: dice.steps(30.0, 38.0, 1.0),
        tailwind_kt: dice.pick([10.0, 10.0, 15.0]),
        reserve_kg: dice.steps(1100.0, 1400.0, 50.0),
        nearest_margin_nm: dice.steps(20.0, 30.0, 5.0),
        missing_fuel_kg: dice.steps(200.0, 300.0, 50.0),
        least_oil_qt: dice.steps(9.0, 12.0, 1.0),
        least_oxygen_psi: dice.steps(1000.0, 1300.0, 100.0),
        bulletins: Subject::ALL
            .iter()
            .map(|subject| Bulletin {
                subject: *subject,
                serials: serials(serial, dice.chance(0.3), dice),
            })
            .collect(),
    }
}
