//! Which page the system display shows.

use super::table::Definition;
use super::{Ecam, Level, SdPage, TABLE};
use crate::catalog::Control;
use crate::systems::Aircraft;
use crate::systems::apu;
use crate::systems::parts::Micros;

/// How long the ENG and APU pages outlast a start.
const AFTER_START: Micros = Micros::from_seconds(10.0);
/// How long RCL shows NORMAL when there is nothing to recall.
const NORMAL_SHOWN: Micros = Micros::from_seconds(3.0);
const ENG_PAGE_AFTER_CLIMB_OUT: Micros = Micros::from_seconds(60.0);
const WHEEL_PAGE_BELOW_FT: f64 = 16_000.0;

#[derive(Debug, Clone, Default)]
pub(super) struct PageSelection {
    selected: Option<SdPage>,
    /// Starred pages that CLR has stepped past, one bit each.
    dismissed_stars: u16,
    /// STATUS opened by itself, after the last CLR or on approach.
    is_status_called: bool,
    was_approaching: bool,
    engine_page_left: Micros,
    apu_page_left: Micros,
    normal_left: Micros,
}

impl PageSelection {
    pub fn update(&mut self, aircraft: &Aircraft, dt: Micros) {
        let controls = &aircraft.controls;
        let is_airborne = aircraft.flight.is_airborne();
        let hold = |left: Micros, holds: bool| if holds { AFTER_START } else { left - dt };
        let is_apu_starting =
            controls.is_on(Control::APU_MASTER) && aircraft.apu.n_percent() < apu::AT_SPEED_PERCENT;
        self.engine_page_left =
            hold(self.engine_page_left, !is_airborne && !controls.is_on(Control::ENG_MODE));
        self.apu_page_left = hold(self.apu_page_left, is_apu_starting);
        self.normal_left = self.normal_left - dt;

        let is_approaching = is_airborne && controls.position(Control::FLAPS_LEVER) > 0.0;
        self.is_status_called |=
            is_approaching && !self.was_approaching && controls.was_touched(Control::FLAPS_LEVER);
        self.was_approaching = is_approaching;
    }

    /// A new alert takes the display back from the keys.
    pub fn answer_call(&mut self, definition: &Definition) {
        self.selected = self.selected.filter(|_| definition.page.is_none());
        self.is_status_called = false;
        for page in definition.degrades {
            self.dismissed_stars &= !star(*page);
        }
    }

    pub fn toggle(&mut self, page: SdPage) {
        let is_showing =
            self.selected == Some(page) || (page == SdPage::Status && self.is_status_called);
        self.selected = (!is_showing).then_some(page);
        self.is_status_called = false;
    }

    pub fn select_next(&mut self) {
        let current = SdPage::SYSTEMS.iter().position(|page| Some(*page) == self.selected);
        self.selected =
            Some(SdPage::SYSTEMS[current.map_or(0, |index| (index + 1) % SdPage::SYSTEMS.len())]);
    }

    pub fn dismiss_star(&mut self, page: SdPage) {
        self.dismissed_stars |= star(page);
    }

    pub fn after_clear(&mut self, calls_status: bool) {
        self.selected = None;
        self.is_status_called = calls_status;
    }

    pub fn close_status(&mut self) {
        self.selected = self.selected.filter(|page| *page != SdPage::Status);
        self.is_status_called = false;
    }

    pub fn after_recall(&mut self, is_normal: bool) {
        self.after_clear(false);
        self.dismissed_stars = 0;
        self.normal_left = if is_normal { NORMAL_SHOWN } else { Micros::ZERO };
    }

    pub fn selected(&self) -> Option<SdPage> {
        self.selected
    }

    pub fn shows_normal(&self) -> bool {
        self.normal_left > Micros::ZERO
    }
}

fn star(page: SdPage) -> u16 {
    1 << page as u16
}

impl Ecam {
    /// The systems degraded by primary failures, less those that CLR has stepped past.
    pub(super) fn starred_pages(&self) -> Vec<SdPage> {
        let raised = self.rows().filter(|(_, state)| state.is_raised);
        let stars = raised
            .flat_map(|(definition, _)| definition.degrades)
            .fold(0, |stars, page| stars | star(*page));
        let left = stars & !self.pages.dismissed_stars;
        SdPage::SYSTEMS.into_iter().filter(|page| left & star(*page) != 0).collect()
    }

    pub(super) fn page(&self, aircraft: &Aircraft, has_status: bool) -> SdPage {
        let pages = &self.pages;
        let top_alert = self.top_alert();
        let advised = || {
            let mut advisories =
                self.rows().filter(|(definition, _)| definition.level == Level::Advisory);
            advisories.find_map(|(definition, state)| definition.page.filter(|_| state.is_raised))
        };
        pages
            .selected
            .or_else(|| top_alert.and_then(|top| TABLE.alerts[top].page))
            .or_else(|| self.starred_pages().first().copied().filter(|_| top_alert.is_none()))
            .or_else(|| (pages.is_status_called && has_status).then_some(SdPage::Status))
            .or_else(advised)
            .or_else(|| (pages.engine_page_left > Micros::ZERO).then_some(SdPage::Eng))
            .or_else(|| (pages.apu_page_left > Micros::ZERO).then_some(SdPage::Apu))
            .unwrap_or_else(|| self.page_of_phase(aircraft))
    }

    fn page_of_phase(&self, aircraft: &Aircraft) -> SdPage {
        let is_low_with_gear = aircraft.controls.is_on(Control::GEAR_LEVER)
            && aircraft.flight.altitude_ft() < WHEEL_PAGE_BELOW_FT;
        let is_cleaning_up = aircraft.flight_controls.slats_deg() > 0.0
            && self.phase.time_in_phase() < ENG_PAGE_AFTER_CLIMB_OUT;
        match self.phase() {
            1 | 10 => SdPage::Door,
            3..=5 => SdPage::Eng,
            6 if is_low_with_gear => SdPage::Wheel,
            6 if is_cleaning_up => SdPage::Eng,
            6 => SdPage::Cruise,
            _ => SdPage::Wheel,
        }
    }
}
