//! The rules for the approach and the landing. What was wrong at the gate is a breach only if the aircraft goes on to land.

use a320_aircraft::catalog::{Control, Position};

use super::StandingRule;
use crate::line::check::now::{Gauge, Now, gauge};
use crate::line::check::scene::Scene;
use crate::line::check::state::Gate;
use crate::line::operator::{BENEFIT, figure_on, landing_flaps};
use crate::line::standards::{
    CABIN_PREPARED, CABIN_SECURE, LANDING_CLEARANCE, LANDING_LIMITS, RESERVE, STABLE,
    STABLE_OVER_VAPP_KT, STABLE_OVER_VLS_KT,
};

static LOWEST_SPEED: Gauge = gauge!("SPEEDS_VLS");
static GEAR_DOWN: Gauge = gauge!("GEAR_IS_DOWN_AND_LOCKED");

pub(super) static RULES: &[StandingRule] = &[
    (&CABIN_PREPARED, |now| {
        (now.navigator.is_on_glide_path() && !now.state.is_cabin_prepared)
            .then(|| "Began the final descent with the cabin not prepared.".to_owned())
    }),
    (&STABLE, |now| {
        Some(format!(
            "Landed, although at the gate {}.",
            now.gate_of_landing()?.instability.as_ref()?
        ))
    }),
    (&LANDING_LIMITS, |now| {
        Some(format!("Landed, although {}.", now.gate_of_landing()?.objection.as_ref()?))
    }),
    (&LANDING_CLEARANCE, |now| {
        now.has_landed_uncleared().then(|| "Landed without clearance.".to_owned())
    }),
    (&CABIN_SECURE, |now| {
        (now.state.has_touched_down && !now.state.is_cabin_secure)
            .then(|| "Landed with the cabin not secure.".to_owned())
    }),
    (&RESERVE, |now| {
        let is_short = now.state.has_touched_down && now.fuel_kg() < now.operator().reserve_kg;
        (is_short && !now.is_at(Control::ATC_CALL, Position::Mayday))
            .then(|| format!("Landed with {:.0} kg of fuel, and no mayday.", now.fuel_kg()))
    }),
];

impl Now<'_> {
    /// `None` until the aircraft has touched down.
    pub fn gate_of_landing(&self) -> Option<&Gate> {
        self.state.gate.as_ref().filter(|_| self.state.has_touched_down)
    }

    pub fn has_landed_uncleared(&self) -> bool {
        self.state.has_touched_down && !(self.state.clearance.may_land && self.is_on_course())
    }

    fn instability(&self) -> Option<String> {
        let status = self.sim.status();
        let by_status_kt =
            figure_on(&status, "VAPP").map_or(0.0, |vapp_kt| vapp_kt + STABLE_OVER_VAPP_KT);
        let (speed_kt, most_kt) =
            (self.speed_kt(), (self.read(&LOWEST_SPEED) + STABLE_OVER_VLS_KT).max(by_status_kt));
        let lever = self.sim.position(Control::FLAPS_LEVER);
        if self.read(&GEAR_DOWN) == 0.0 {
            Some("the gear was not locked down".to_owned())
        } else if lever < 3.0 && Some(lever) != landing_flaps(&status) {
            Some(format!("the flaps lever was at {lever}"))
        } else if !self.is_at(Control::SPEED_BRAKE, Position::Ret) {
            Some("the speed brake was out".to_owned())
        } else {
            (speed_kt > most_kt + 0.5).then(|| {
                format!("the speed was {speed_kt:.0} kt, and at most {most_kt:.0} kt is stable")
            })
        }
    }
}

impl Scene<'_> {
    pub(in crate::line::check) fn examine_gate(&mut self) {
        let now = self.now();
        let (index, runway) = now.making_for();
        let airport = &now.flight.papers.airports[index];
        let place = (airport, &airport.runways[runway]);
        let objection =
            now.operator().objection(now.fitness(), place, &now.state.reports[index], BENEFIT);
        let gate = Gate { instability: now.instability(), objection };
        self.state().gate = Some(gate);
    }
}
