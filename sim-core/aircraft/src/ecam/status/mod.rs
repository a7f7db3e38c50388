//! The STATUS page, and its lines that come from the performance tables. Built when asked for, never in a tick.

mod sensing;
#[cfg(test)]
mod tests;

use super::lines::with_leader;
use super::types::Colour;
use crate::performance::capability::{ApproachCategory, CapabilityLoss};
use crate::performance::fuel::fuel_factor;
use crate::performance::landing_failures::LandingPlan;
use crate::performance::speeds;
use crate::systems::Aircraft;

const MAX_SPEED: &str = "MAX SPEED";
/// With no engine the flaps have no power, and the slats go no further than this in configuration 2.
const GLIDING_SLATS_DEG: f64 = 22.0;

/// The STATUS page.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Status {
    /// The colour of LAND ASAP, if it applies. It is shown on the E/WD, not on the STATUS page.
    pub land_asap: Option<Colour>,
    pub limits: Vec<String>,
    pub approach: Vec<String>,
    pub information: Vec<String>,
    pub cancelled: Vec<String>,
    pub inoperative: Vec<String>,
}

impl Status {
    pub fn is_empty(&self) -> bool {
        [&self.limits, &self.approach, &self.information, &self.cancelled, &self.inoperative]
            .iter()
            .all(|lines| lines.is_empty())
    }

    /// Says how to land and what the flight now costs, where either differs from normal.
    pub(super) fn add_performance(&mut self, aircraft: &Aircraft) {
        self.approach.splice(..0, approach_lines(aircraft));
        let losses =
            CapabilityLoss::ALL.into_iter().filter(|loss| sensing::has_lost(aircraft, *loss));
        let category = ApproachCategory::after(losses);
        if category != ApproachCategory::Cat3Dual {
            self.information.push(format!("{} ONLY", category.name()));
        }
        let factor = fuel_factor(sensing::drags(aircraft));
        if factor > 1.0 && aircraft.engines.running().either() {
            self.information.push(format!("FUEL CONSUMPT X {}", to_hundredths(factor)));
        }
    }

    /// Several systems may each limit the speed. One line gives the lowest airspeed and the lowest Mach number.
    pub(super) fn merge_speed_limits(&mut self) {
        let Some(first) = self.limits.iter().position(|line| line.starts_with(MAX_SPEED)) else {
            return;
        };
        let lines: Vec<String> =
            self.limits.extract_if(.., |line| line.starts_with(MAX_SPEED)).collect();
        let values = || lines.iter().map(|line| line[MAX_SPEED.len()..].trim_start_matches('.'));
        // Every airspeed has three digits and every Mach number two, so they compare as text.
        let knots =
            values().filter_map(|value| value.split([' ', '/']).next()).min().unwrap_or_default();
        let value = match values().filter_map(|value| value.split('/').nth(1)).min() {
            Some(mach) => format!("{knots}/{mach}"),
            None => format!("{knots} KT"),
        };
        self.limits.insert(first, with_leader(MAX_SPEED, &value));
    }
}

fn approach_lines(aircraft: &Aircraft) -> Vec<String> {
    let plan = LandingPlan::with(&sensing::landing_failures(aircraft));
    let mass_kg = aircraft.flight.mass_kg();
    let mut speed_kt = plan.approach_speed_kt(mass_kg).round();
    if !aircraft.engines.running().either() {
        speed_kt = speed_kt.max(speeds::lowest_selectable_kt(mass_kg, GLIDING_SLATS_DEG, 0.0));
    }
    let lines = [
        plan.flaps.map(|flaps| ("FOR LDG", format!("USE FLAP {}", flaps.name()))),
        (plan.over_vref_kt > 0.0).then(|| ("APPR SPD", format!("VREF+{}", plan.over_vref_kt))),
        plan.flaps.map(|_| ("VAPP", format!("{} KT", speed_kt.ceil()))),
        (plan.factor > 1.0).then(|| ("LDG DIST", format!("X {}", to_hundredths(plan.factor)))),
    ];
    lines.into_iter().flatten().map(|(label, value)| with_leader(label, &value)).collect()
}

fn to_hundredths(factor: f64) -> f64 {
    (factor * 100.0).round() / 100.0
}
