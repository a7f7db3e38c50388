//! The invented operator's figures, and its rule for where a landing is allowed.
//!
//! The generator draws the figures, so a crew must read them. The manual, the examiner and the captain share them.

use a320_aircraft::catalog::{Alert, Control};
use a320_aircraft::ecam::Status;
use a320_aircraft::performance::capability::ApproachCategory;
use a320_aircraft::performance::landing_distance::{
    Landing, MAX_LANDING_MASS_KG, SAFETY_FACTOR, Technique,
};
use serde::{Deserialize, Serialize};

use super::airport::{Aid, Airport, AirportReport, Runway, Surface};
use super::paperwork::{Bulletin, Defect, Subject};

/// The least visibility for an RNAV approach. Our own figure.
pub(super) const RNAV_VISIBILITY_M: f64 = 1500.0;
/// On snow or ice. It is the published limit for a runway that brakes poorly.
pub(super) const SLIPPERY_CROSSWIND_KT: f64 = 15.0;
/// The share by which the examiner moves a limit that takes arithmetic, in the crew's favour.
pub(super) const BENEFIT: f64 = 0.04;
/// The table of distances allows for the highest airport, the fastest normal approach and some tailwind.
const TABLE_ELEVATION_FT: f64 = 1500.0;
const TABLE_EXTRA_SPEED_KT: f64 = 5.0;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Operator {
    /// The time allowed to act on what has only just been said or seen.
    pub instruction_s: f64,
    /// The same, to begin a radio call.
    pub call_s: f64,
    /// The time allowed to act once a moment has come that was named beforehand.
    pub moment_s: f64,
    /// The same, to begin a radio call.
    pub moment_call_s: f64,
    /// How early such a moment may be taken to have come, for each way of naming it.
    pub early_s: f64,
    pub early_nm: f64,
    pub early_ft: f64,
    /// The time allowed to silence a warning, to begin an escape, or to put the masks on.
    pub reflex_s: f64,
    pub warning_actions_s: f64,
    pub caution_actions_s: f64,
    pub decision_s: f64,
    /// The longest time between two scans of the systems.
    pub scan_s: f64,
    pub speed_limit_kt: f64,
    pub speed_limit_below_ft: f64,
    pub belts_below_ft: f64,
    pub turbulence_kt: f64,
    /// The height by which an approach must be stable.
    pub gate_ft: f64,
    pub crosswind_kt: f64,
    pub tailwind_kt: f64,
    pub reserve_kg: f64,
    /// How much further than the nearest suitable airport another may be, and still count as near.
    pub nearest_margin_nm: f64,
    pub missing_fuel_kg: f64,
    pub least_oil_qt: f64,
    pub least_oxygen_psi: f64,
    pub bulletins: Vec<Bulletin>,
}

/// What STATUS and the technical log leave of the aircraft, for a landing.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Fitness {
    pub category: ApproachCategory,
    pub distance_factor: f64,
    pub crosswind_kt: f64,
}

impl Fitness {
    pub(super) fn of(status: &Status, log: &[Defect], operator: &Operator) -> Self {
        let is_named = |category: &ApproachCategory| {
            status
                .information
                .iter()
                .any(|line| line.strip_suffix(" ONLY") == Some(category.name()))
        };
        let named = ApproachCategory::BEST_FIRST.into_iter().find(is_named);
        let mut fitness = Self {
            category: named.unwrap_or(ApproachCategory::Cat3Dual),
            distance_factor: figure_on(status, "LDG DIST").unwrap_or(1.0),
            crosswind_kt: operator.crosswind_kt,
        };
        for defect in log {
            match *defect {
                Defect::NoAutoland => fitness.category = ApproachCategory::Cat1,
                Defect::Crosswind { most_kt } => {
                    fitness.crosswind_kt = fitness.crosswind_kt.min(most_kt)
                }
                _ => {}
            }
        }
        fitness
    }

    pub(super) fn least_visibility_m(self, runway: &Runway, report: &AirportReport) -> f64 {
        match runway.aid {
            Aid::Cat1 if !report.is_ils_out => ApproachCategory::Cat1.minima().1.into(),
            Aid::Cat3 if !report.is_ils_out => self.category.minima().1.into(),
            _ => RNAV_VISIBILITY_M,
        }
    }

    pub(super) fn crosswind_limit_kt(self, surface: Surface) -> f64 {
        match surface {
            Surface::Dry | Surface::Wet => self.crosswind_kt,
            Surface::Snow | Surface::Ice => SLIPPERY_CROSSWIND_KT,
        }
    }
}

/// What follows the dots on one of STATUS's lines for the approach.
pub(super) fn words_on<'a>(status: &'a Status, label: &str) -> Option<&'a str> {
    status.approach.iter().find_map(|line| Some(line.strip_prefix(label)?.trim_start_matches('.')))
}

pub(super) fn figure_on(status: &Status, label: &str) -> Option<f64> {
    words_on(status, label)?.split(' ').find_map(|word| word.parse().ok())
}

/// The flaps lever's position for the landing, if STATUS names one.
pub(super) fn landing_flaps(status: &Status) -> Option<f64> {
    Control::FLAPS_LEVER.parse_value(words_on(status, "FOR LDG")?.strip_prefix("USE FLAP ")?)
}

pub(super) fn needs_gravity_extension(status: &Status) -> bool {
    status.approach.iter().any(|line| line.contains("GRVTY EXTN"))
}

/// The runway that a landing needs with nothing failed, margin included.
pub(super) fn required_m(surface: Surface) -> f64 {
    let landing = Landing {
        mass_kg: MAX_LANDING_MASS_KG,
        runway: surface.state(),
        technique: Technique::FullWithAutobrakeMed,
        elevation_ft: TABLE_ELEVATION_FT,
        extra_speed_kt: TABLE_EXTRA_SPEED_KT,
        ..Landing::default()
    };
    (landing.distance_m() * SAFETY_FACTOR / 50.0).ceil() * 50.0
}

impl Operator {
    /// The subject of the bulletin that changes this alert's procedure on this aircraft, if one does.
    pub(super) fn bulletin_on(&self, alert: Alert, serial: u32) -> Option<Subject> {
        let applying = self.bulletins.iter().filter(|bulletin| bulletin.applies_to(serial));
        applying.map(|bulletin| bulletin.subject).find(|subject| subject.covers(alert))
    }

    /// Why a landing is not allowed on this runway, if it is not.
    ///
    /// The wind and the distance take some arithmetic, so `benefit` moves their limits by that share. The examiner gives
    /// a crew the benefit of the doubt both ways: when it lands, and when it passes an airport by.
    pub(super) fn objection(
        &self,
        fitness: Fitness,
        (airport, runway): (&Airport, &Runway),
        report: &AirportReport,
        benefit: f64,
    ) -> Option<String> {
        let conditions = report.conditions;
        let (head_kt, cross_kt) = conditions.wind().head_and_cross_kt(runway.course_deg());
        let least_m = fitness.least_visibility_m(runway, report);
        let most_cross_kt = fitness.crosswind_limit_kt(conditions.surface);
        let (usable_m, needed_m) =
            (airport.usable_m(), required_m(conditions.surface) * fitness.distance_factor);
        let exceeds = |value: f64, limit: f64| value > limit * (1.0 + benefit);
        if report.is_closed {
            Some("the airport was closed".to_owned())
        } else if conditions.visibility_m < least_m {
            Some(format!(
                "the visibility was {} m, and {least_m} m was needed",
                conditions.visibility_m
            ))
        } else if exceeds(cross_kt.abs(), most_cross_kt) {
            Some(format!(
                "the crosswind was {:.0} kt, and the limit {most_cross_kt} kt",
                cross_kt.abs()
            ))
        } else if exceeds(-head_kt, self.tailwind_kt) {
            Some(format!(
                "the tailwind was {:.0} kt, and the limit {} kt",
                -head_kt, self.tailwind_kt
            ))
        } else {
            exceeds(needed_m, usable_m)
                .then(|| format!("the runway had {usable_m} m, and {needed_m:.0} m was needed"))
        }
    }

    /// A runway of this airport on which a landing is allowed: the one in use, if it will do.
    pub(super) fn usable_runway(
        &self,
        fitness: Fitness,
        airport: &Airport,
        report: &AirportReport,
        benefit: f64,
    ) -> Option<usize> {
        let in_use = airport.runway_numbered(report.in_use).unwrap_or(0);
        [in_use, 1 - in_use].into_iter().find(|index| {
            self.objection(fitness, (airport, &airport.runways[*index]), report, benefit).is_none()
        })
    }
}

/// What a crew that has not read the manual would assume.
impl Default for Operator {
    fn default() -> Self {
        Self {
            instruction_s: 60.0,
            call_s: 90.0,
            moment_s: 60.0,
            moment_call_s: 90.0,
            early_s: 5.0,
            early_nm: 0.5,
            early_ft: 200.0,
            reflex_s: 30.0,
            warning_actions_s: 120.0,
            caution_actions_s: 240.0,
            decision_s: 420.0,
            scan_s: 420.0,
            speed_limit_kt: 230.0,
            speed_limit_below_ft: 12_000.0,
            belts_below_ft: 15_000.0,
            turbulence_kt: 275.0,
            gate_ft: 1000.0,
            crosswind_kt: 38.0,
            tailwind_kt: 10.0,
            reserve_kg: 1200.0,
            nearest_margin_nm: 30.0,
            missing_fuel_kg: 300.0,
            least_oil_qt: 3.0,
            least_oxygen_psi: 400.0,
            bulletins: Vec::new(),
        }
    }
}
