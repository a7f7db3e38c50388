//! The ECAM control panel and the master lights. They change what is shown, and nothing else.

use super::Ecam;
use super::alert_state::AlertViewState;
use super::alerts::TABLE;
use super::types::{Level, SdPage};
use crate::systems::Aircraft;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum EcamKey {
    Clear,
    Recall,
    Status,
    /// Steps to the next system page.
    All,
    /// Silences a warning, or takes a caution off the display.
    EmergencyCancel,
    MasterWarning,
    MasterCaution,
    Page(SdPage),
}

impl EcamKey {
    /// The name in a trajectory.
    pub fn name(self) -> &'static str {
        match self {
            Self::Clear => "CLR",
            Self::Recall => "RCL",
            Self::Status => "STS",
            Self::All => "ALL",
            Self::EmergencyCancel => "EMER CANC",
            Self::MasterWarning => "MASTER WARN",
            Self::MasterCaution => "MASTER CAUT",
            Self::Page(page) => page.name(),
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        let keys = [
            Self::Clear,
            Self::Recall,
            Self::Status,
            Self::All,
            Self::EmergencyCancel,
            Self::MasterWarning,
            Self::MasterCaution,
        ];
        let pages = SdPage::ALL.iter().copied().map(Self::Page);
        keys.into_iter().chain(pages).find(|key| key.name() == name)
    }
}

impl Ecam {
    pub(crate) fn press(&mut self, key: EcamKey, aircraft: &Aircraft) {
        match key {
            EcamKey::Clear => self.clear(aircraft),
            EcamKey::Recall => self.recall(),
            EcamKey::Status => self.pages.toggle(SdPage::Status),
            EcamKey::All => self.pages.select_next(),
            EcamKey::EmergencyCancel => self.cancel(),
            EcamKey::MasterWarning => self.acknowledge(Level::Warning),
            EcamKey::MasterCaution => self.acknowledge(Level::Caution),
            EcamKey::Page(page) => self.pages.toggle(page),
        }
    }

    /// Each press of CLR removes one thing: the top alert, else the next starred page, else STATUS.
    fn clear(&mut self, aircraft: &Aircraft) {
        self.acknowledge(Level::Warning);
        self.acknowledge(Level::Caution);
        if let Some(top) = self.top_alert() {
            self.states[top].view.is_cleared = true;
        } else if let Some(page) = self.starred_pages().first() {
            self.pages.dismiss_star(*page);
        } else {
            self.pages.close_status();
            return;
        }
        let was_the_last = self.top_alert().is_none() && self.starred_pages().is_empty();
        self.pages.after_clear(was_the_last && !self.status(aircraft).is_empty());
    }

    fn recall(&mut self) {
        for state in self.states.iter_mut().filter(|state| state.is_raised || state.is_inhibited) {
            state.view = AlertViewState {
                is_recalled: true,
                wants_attention: state.view.wants_attention,
                ..Default::default()
            };
        }
        let is_normal = self.top_alert().is_none();
        self.pages.after_recall(is_normal);
    }

    fn cancel(&mut self) {
        let Some(top) = self.top_alert() else { return };
        let is_caution = TABLE.alerts[top].level != Level::Warning;
        let view = &mut self.states[top].view;
        *view = AlertViewState {
            is_cleared: is_caution,
            is_cancelled: is_caution,
            wants_attention: false,
            ..*view
        };
    }

    fn acknowledge(&mut self, level: Level) {
        for (rule, state) in TABLE.alerts.iter().zip(&mut self.states) {
            state.view.wants_attention &= rule.level != level;
        }
    }

    /// The table row of the first alert on the E/WD.
    pub(super) fn top_alert(&self) -> Option<usize> {
        self.rows().position(|(rule, state)| state.is_shown() && rule.level != Level::Advisory)
    }
}
