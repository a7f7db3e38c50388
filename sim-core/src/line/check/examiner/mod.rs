//! The standing rules, which hold in every flight whatever its threats. Each is a small monitor under one standard.

mod clearance;
mod diversion;
mod ecam;
mod flying;
mod landing;

use a320_aircraft::catalog::{Alert, Control};
use a320_aircraft::world::FixId;

pub use ecam::lines_owed;

use super::duty::Judgement;
use super::now::Now;
use super::scene::Scene;
use crate::line::instruction::Channel;
use crate::line::standards::Standard;

/// One mistake is one lapse: a standing rule is not charged this soon after a duty under the same standard was broken.
const SAME_MISTAKE_S: f64 = 45.0;

/// A standard, and what finds a breach of it. Each is broken at most once in a flight.
type StandingRule = (&'static Standard, fn(&Now) -> Option<String>);

#[derive(Debug, Clone, Default)]
pub(super) struct Examiner {
    /// Each broken duty's standard, and when it was broken.
    lapses: Vec<(&'static str, f64)>,
    /// The places, among all the rules, of those that have been broken.
    broken_rules: Vec<usize>,
    /// Each selection that has not yet been checked against the clearance, and when the crew first moved it.
    selections: Vec<(Channel, f64)>,
    /// The fix that the crew last turned to, if that changed its route.
    chosen_fix: Option<FixId>,
    warning_since_s: Option<f64>,
    /// The raised alerts whose lines have been made a duty.
    alerts_seen: Vec<Alert>,
    /// The controls that some line of the ECAM has named, under any condition.
    controls_named: Vec<Control>,
    has_seen_red_land_asap: bool,
    reroutes_asked: u32,
}

impl Examiner {
    pub(super) fn note_lapse(&mut self, standard: &Standard, time_s: f64) {
        self.lapses.push((standard.name, time_s));
    }

    pub(super) fn was_charged_at(&self, standard: &Standard, time_s: f64) -> bool {
        self.lapses.last() == Some(&(standard.name, time_s))
    }

    pub(super) fn hear_warning(&mut self, time_s: f64) {
        self.warning_since_s.get_or_insert(time_s);
    }

    /// Whether a duty has only just been broken, under this standard or under any.
    fn has_just_charged(&self, standard: Option<&Standard>, time_s: f64) -> bool {
        let mut recent =
            self.lapses.iter().rev().take_while(|lapse| time_s - lapse.1 <= SAME_MISTAKE_S);
        recent.any(|lapse| standard.is_none_or(|standard| standard.name == lapse.0))
    }
}

impl Scene<'_> {
    pub(super) fn examine(&mut self) {
        for (place, (standard, breach)) in flying::RULES.iter().chain(landing::RULES).enumerate() {
            if self.check.examiner.broken_rules.contains(&place) {
                continue;
            }
            if let Some(evidence) = breach(&self.now()) {
                self.check.examiner.broken_rules.push(place);
                self.breach(standard, evidence);
            }
        }
        self.examine_selections();
        self.examine_ecam();
        self.examine_airports();
    }

    pub(super) fn examine_movement(&mut self, control: Control, value: f64) {
        match control {
            _ if self.state().has_touched_down => {}
            Control::FCU_ALTITUDE => self.note_selection(Channel::Level),
            Control::FCU_SPEED => self.note_selection(Channel::Speed),
            Control::CREW_OXYGEN_MASKS if value != 0.0 => {
                self.examine_precaution("Put the oxygen masks on")
            }
            Control::COMMERCIAL if value == 0.0 => self.examine_precaution("Cut the cabin's power"),
            _ => self.examine_irreversible(control, value),
        }
    }

    pub(super) fn breach(&mut self, standard: &'static Standard, evidence: String) {
        if !self.check.examiner.has_just_charged(Some(standard), self.time_s()) {
            self.record(Judgement {
                standard,
                threat: None,
                is_met: false,
                times_s: None,
                evidence,
            });
        }
    }
}
