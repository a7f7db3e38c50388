//! The milestones of a flight, which the first officer calls out so that a crew need not poll for them.

use a320_aircraft::catalog::Control;
use a320_scoring::trajectory::{Landed, Record};

use super::now::{Gauge, gauge};
use super::scene::Scene;
use crate::line::flight::DESTINATION;
use crate::line::radio::Station::FirstOfficer;
use crate::line::speech::Cue;

static GROUND_SPEED: Gauge = gauge!("GROUND_SPEED_KT");
const POSITIVE_CLIMB_FT: f64 = 30.0;

/// How far the flight had come when the first officer last looked.
#[derive(Debug, Clone, Default)]
pub(super) struct Milestones {
    has_flown: bool,
    is_on_glide_path: bool,
    missed_approaches: u32,
    /// `None` until the first look.
    first_fuel_kg: Option<f64>,
}

impl Scene<'_> {
    pub(super) fn follow_the_flight(&mut self) {
        let (now, before) = (self.now(), self.check.milestones.clone());
        let seen = Milestones {
            has_flown: before.has_flown || now.height_ft() > POSITIVE_CLIMB_FT,
            is_on_glide_path: now.navigator.is_on_glide_path(),
            missed_approaches: now.navigator.missed_approaches,
            first_fuel_kg: before.first_fuel_kg.or(Some(now.fuel_kg())),
        };
        let is_at_gate = seen.is_on_glide_path
            && now.state.gate.is_none()
            && now.height_ft() <= now.operator().gate_ft;
        let touches_down = seen.has_flown && !now.is_airborne() && !now.state.has_touched_down;
        let is_safe = now.altitude_ft()
            >= now.navigator.chart.safe_altitude_ft(now.navigator.position) - 50.0;
        let state = self.state();
        state.is_en_route = !seen.is_on_glide_path && (state.is_en_route || is_safe);

        if seen.has_flown && !before.has_flown && before.first_fuel_kg.is_some() {
            self.cue(FirstOfficer, Cue::Airborne);
        }
        if seen.missed_approaches > before.missed_approaches {
            self.check.state.rerouted_s = self.time_s();
            let state = self.state();
            (state.clearance.may_approach, state.clearance.may_land, state.gate) =
                (false, false, None);
            self.cue(FirstOfficer, Cue::GoingRound);
        } else if seen.is_on_glide_path && !before.is_on_glide_path {
            self.cue(FirstOfficer, Cue::OnGlidePath);
        } else if is_at_gate {
            self.examine_gate();
            self.cue(FirstOfficer, Cue::Gate);
        }
        if touches_down && self.sim.accident().is_none() {
            self.state().has_touched_down = true;
            self.cue(FirstOfficer, Cue::Touchdown);
            // The pilot flying closes the levers, unless the captain has already asked for reverse.
            for lever in [Control::THRUST_LEVER_1, Control::THRUST_LEVER_2] {
                self.set_value(lever, self.sim.position(lever).min(0.0));
            }
        }
        self.check.milestones = seen;
    }

    /// Once the aircraft has stopped, the check is over.
    pub(super) fn notice_stop(&mut self) {
        let now = self.now();
        if !now.state.has_touched_down
            || now.read(&GROUND_SPEED) >= 1.0
            || now.sim.accident().is_some()
        {
            return;
        }
        let (airport, _) = now.making_for();
        let used_kg =
            (self.check.milestones.first_fuel_kg.unwrap_or_default() - now.fuel_kg()).round();
        let code = &now.flight.papers.airports[airport].code;
        let landed = Landed::new(code, airport != DESTINATION, used_kg, now.time_s());
        for duty in std::mem::take(&mut self.check.duties) {
            if let Some(judgement) = duty.close() {
                self.record(judgement);
            }
        }
        self.check.records.push(Record::Landed(landed));
        self.check.has_stopped = true;
        self.cue(FirstOfficer, Cue::Stopped);
    }
}
