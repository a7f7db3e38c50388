//! Which page the system display shows.

use super::Ecam;
use super::alerts::TABLE;
use super::page_selection::star;
use super::types::{Level, SdPage};
use crate::catalog::Control;
use crate::catalog::Position::Down;
use crate::ecam::phase::FlightPhase::{
    ClimbOut, EnRoute, FastLandingRoll, FastTakeoffRoll, Parked, ShortFinal, ShutDown,
    SlowTakeoffRoll, TaxiIn, TaxiOut,
};
use crate::systems::Aircraft;
use crate::systems::parts::Micros;

const ENG_PAGE_AFTER_CLIMB_OUT: Micros = Micros::from_seconds(60.0);
const WHEEL_PAGE_BELOW_FT: f64 = 16_000.0;

impl Ecam {
    /// The systems degraded by primary failures, less those that CLR has stepped past.
    pub(super) fn starred_pages(&self) -> Vec<SdPage> {
        let raised = self.rows().filter(|(_, state)| state.is_raised);
        let stars =
            raised.flat_map(|(rule, _)| rule.degrades).fold(0, |stars, page| stars | star(*page));
        let left = stars & !self.pages.dismissed_stars;
        SdPage::SYSTEMS.into_iter().filter(|page| left & star(*page) != 0).collect()
    }

    pub(super) fn page(&self, aircraft: &Aircraft, has_status: bool) -> SdPage {
        let pages = &self.pages;
        let top_alert = self.top_alert();
        let advised = || {
            let mut advisories = self.rows().filter(|(rule, _)| rule.level == Level::Advisory);
            advisories.find_map(|(rule, state)| rule.page.filter(|_| state.is_raised))
        };
        pages
            .selected()
            .or_else(|| top_alert.and_then(|top| TABLE.alerts[top].page))
            .or_else(|| self.starred_pages().first().copied().filter(|_| top_alert.is_none()))
            .or_else(|| (pages.is_status_called && has_status).then_some(SdPage::Status))
            .or_else(advised)
            .or_else(|| (pages.engine_page_left > Micros::ZERO).then_some(SdPage::Eng))
            .or_else(|| (pages.apu_page_left > Micros::ZERO).then_some(SdPage::Apu))
            .unwrap_or_else(|| self.page_of_phase(aircraft))
    }

    fn page_of_phase(&self, aircraft: &Aircraft) -> SdPage {
        let is_low_with_gear = aircraft.controls.is_at(Control::GEAR_LEVER, Down)
            && aircraft.flight.altitude_ft() < WHEEL_PAGE_BELOW_FT;
        let is_cleaning_up = aircraft.flight_controls.slats_deg() > 0.0
            && self.phase.time_in_phase() < ENG_PAGE_AFTER_CLIMB_OUT;
        match self.phase() {
            Parked | ShutDown => SdPage::Door,
            SlowTakeoffRoll | FastTakeoffRoll | ClimbOut => SdPage::Eng,
            EnRoute if is_low_with_gear => SdPage::Wheel,
            EnRoute if is_cleaning_up => SdPage::Eng,
            EnRoute => SdPage::Cruise,
            TaxiOut | ShortFinal | FastLandingRoll | TaxiIn => SdPage::Wheel,
        }
    }
}
