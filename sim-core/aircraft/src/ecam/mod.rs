//! The flight warning system. It sees the aircraft's sensors, and never its failures.

mod alert_state;
mod alerts;
mod condition;
mod display;
pub mod handbook;
mod inhibitions;
mod keys;
mod lines;
mod page_selection;
mod pages;
pub(crate) mod phase;
mod progress;
mod status;
mod table;
#[cfg(test)]
mod tests;
mod triggers;
mod types;

use alert_state::{AlertState, AlertViewState};
use alerts::{TABLE, row_of};
pub use display::{AlertView, EcamDisplay};
pub use keys::EcamKey;
use page_selection::PageSelection;
use phase::{FlightPhase, PhaseTracker};
pub use status::Status;
use table::AlertRule;
pub use types::{Colour, Demand, Level, SdPage, TextLine};

use crate::catalog::{Alert, AlertSet};
use crate::systems::Aircraft;
use crate::systems::electrical::Bus;
use crate::systems::parts::Micros;

#[derive(Debug, Clone)]
pub(crate) struct Ecam {
    phase: PhaseTracker,
    is_powered: bool,
    /// One for each row of the table, in its order.
    states: Box<[AlertState]>,
    /// Alerts whose trigger holds, confirmed or not.
    present: AlertSet,
    raised: AlertSet,
    /// The alerts that are present or were recently. For any other, a tick need only test its trigger.
    tracked: AlertSet,
    /// The most urgent master light that the last tick switched on.
    new_master_light: Option<Level>,
    single_chimes: u32,
    pages: PageSelection,
}

impl Ecam {
    pub(crate) fn new() -> Self {
        Self {
            phase: PhaseTracker::new(),
            is_powered: false,
            states: vec![AlertState::default(); TABLE.alerts.len()].into(),
            present: AlertSet::default(),
            raised: AlertSet::default(),
            tracked: AlertSet::default(),
            new_master_light: None,
            single_chimes: 0,
            pages: PageSelection::default(),
        }
    }

    pub(crate) fn update(&mut self, aircraft: &Aircraft, dt: Micros) {
        self.phase.update(aircraft, dt);
        self.is_powered = aircraft.electrical.is_powered(Bus::AcEss)
            || aircraft.electrical.is_powered(Bus::DcEss);
        self.new_master_light = None;

        self.present = triggers::present(aircraft);
        self.tracked.add_all(&self.present);
        if !self.tracked.is_empty() {
            self.track_alerts(aircraft, dt);
            self.raise_confirmed_alerts(aircraft);
        }
        self.pages.update(aircraft, dt);
    }

    fn track_alerts(&mut self, aircraft: &Aircraft, dt: Micros) {
        for alert in self.tracked.members() {
            let row = row_of(alert);
            let state = &mut self.states[row];
            state.track(&TABLE.alerts[row], self.present.has(alert), aircraft, dt);
            self.tracked.set(alert, state.remembered_for > Micros::ZERO);
        }
    }

    fn raise_confirmed_alerts(&mut self, aircraft: &Aircraft) {
        let is_parked_on_batteries =
            !aircraft.flight.is_airborne() && !aircraft.electrical.has_main_ac();
        for row in self.tracked.members().map(row_of) {
            let (rule, state) = (&TABLE.alerts[row], &mut self.states[row]);
            if state.present_for == Micros::ZERO && !state.is_raised {
                state.is_inhibited = false;
                continue;
            }
            let is_due = self.is_powered
                && state.present_for > Micros::ZERO
                && state.present_for >= rule.confirmation
                && (rule.shows_on_batteries || !is_parked_on_batteries)
                && !rule.superseded_by.iter().any(|other| self.present.has(*other));
            let was_raised = state.is_raised;
            state.is_inhibited =
                is_due && !was_raised && rule.inhibited_in.contains(&self.phase.current());
            state.is_raised = is_due && !state.is_inhibited;
            self.raised.set(rule.alert, state.is_raised);

            if state.is_raised && !was_raised {
                state.view = AlertViewState::newly_raised();
                self.pages.on_new_alert(rule);
                if rule.level <= Level::Caution {
                    let highest = self.new_master_light.unwrap_or(rule.level).min(rule.level);
                    self.new_master_light = Some(highest);
                }
            }
        }
        self.single_chimes += u32::from(self.new_master_light == Some(Level::Caution));
    }

    pub(crate) fn is_powered(&self) -> bool {
        self.is_powered
    }

    pub(crate) fn phase(&self) -> FlightPhase {
        self.phase.current()
    }

    /// Whether the alert is up, whatever CLR has done to the view.
    pub(crate) fn is_raised(&self, alert: Alert) -> bool {
        self.raised.has(alert)
    }

    /// Whether the ECAM has power and the alert's cause is gone. An alert that is only inhibited or hidden is not
    /// clear.
    pub(crate) fn is_clear_of(&self, alert: Alert) -> bool {
        self.is_powered && !self.present.has(alert)
    }

    pub(crate) fn new_master_light(&self) -> Option<Level> {
        self.new_master_light
    }

    fn rows(&self) -> impl Iterator<Item = (&'static AlertRule, &AlertState)> {
        TABLE.alerts.iter().zip(&self.states)
    }
}
