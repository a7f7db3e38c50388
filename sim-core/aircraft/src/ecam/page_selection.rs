//! What the keys, new alerts and engine starts have asked the system display to show.

use super::table::AlertRule;
use super::types::SdPage;
use crate::catalog::Control;
use crate::catalog::Position::{Flaps0, Norm};
use crate::systems::parts::Micros;
use crate::systems::{Aircraft, apu};

/// How long the ENG and APU pages stay up after a start.
const AFTER_START: Micros = Micros::from_seconds(10.0);
/// How long RCL shows NORMAL when there is nothing to recall.
const NORMAL_SHOWN: Micros = Micros::from_seconds(3.0);

#[derive(Debug, Clone, Default)]
pub(super) struct PageSelection {
    selected: Option<SdPage>,
    /// Starred pages that CLR has stepped past, one bit each.
    pub dismissed_stars: u16,
    /// STATUS opened by itself, after the last CLR or on approach.
    pub is_status_called: bool,
    was_approaching: bool,
    pub engine_page_left: Micros,
    pub apu_page_left: Micros,
    normal_left: Micros,
}

impl PageSelection {
    pub(super) fn update(&mut self, aircraft: &Aircraft, dt: Micros) {
        let controls = &aircraft.controls;
        let is_airborne = aircraft.flight.is_airborne();
        let hold = |left: Micros, holds: bool| if holds { AFTER_START } else { left - dt };
        let is_apu_starting =
            controls.is_on(Control::APU_MASTER) && aircraft.apu.n_percent() < apu::AT_SPEED_PERCENT;
        self.engine_page_left =
            hold(self.engine_page_left, !is_airborne && !controls.is_at(Control::ENG_MODE, Norm));
        self.apu_page_left = hold(self.apu_page_left, is_apu_starting);
        self.normal_left = self.normal_left - dt;

        let is_approaching = is_airborne && !controls.is_at(Control::FLAPS_LEVER, Flaps0);
        self.is_status_called |=
            is_approaching && !self.was_approaching && controls.was_touched(Control::FLAPS_LEVER);
        self.was_approaching = is_approaching;
    }

    /// A new alert that has a page of its own overrides the page that the crew selected.
    pub(super) fn on_new_alert(&mut self, rule: &AlertRule) {
        self.selected = self.selected.filter(|_| rule.page.is_none());
        self.is_status_called = false;
        for page in rule.degrades {
            self.dismissed_stars &= !star(*page);
        }
    }

    pub(super) fn toggle(&mut self, page: SdPage) {
        let is_showing =
            self.selected == Some(page) || (page == SdPage::Status && self.is_status_called);
        self.selected = (!is_showing).then_some(page);
        self.is_status_called = false;
    }

    pub(super) fn select_next(&mut self) {
        let current = SdPage::SYSTEMS.iter().position(|page| Some(*page) == self.selected);
        self.selected =
            Some(SdPage::SYSTEMS[current.map_or(0, |index| (index + 1) % SdPage::SYSTEMS.len())]);
    }

    pub(super) fn dismiss_star(&mut self, page: SdPage) {
        self.dismissed_stars |= star(page);
    }

    pub(super) fn after_clear(&mut self, calls_status: bool) {
        self.selected = None;
        self.is_status_called = calls_status;
    }

    pub(super) fn close_status(&mut self) {
        self.selected = self.selected.filter(|page| *page != SdPage::Status);
        self.is_status_called = false;
    }

    pub(super) fn after_recall(&mut self, is_normal: bool) {
        self.after_clear(false);
        self.dismissed_stars = 0;
        self.normal_left = if is_normal { NORMAL_SHOWN } else { Micros::ZERO };
    }

    pub(super) fn selected(&self) -> Option<SdPage> {
        self.selected
    }

    pub(super) fn shows_normal(&self) -> bool {
        self.normal_left > Micros::ZERO
    }
}

pub(super) fn star(page: SdPage) -> u16 {
    1 << page as u16
}
