//! What the two ECAM screens and the master lights show. Built when asked for, never in a tick.

use super::Ecam;
use super::alert_state::AlertState;
use super::alerts::{TABLE, row_of};
use super::lines::with_leader;
use super::progress::Reader;
use super::status::Status;
use super::table::{AlertRule, NoteArea};
use super::types::{Colour, Level, SdPage, TextLine};
use crate::catalog::Position::{Arm, Flaps1, Flaps2, Flaps3, Full, Max};
use crate::catalog::{Alert, Control};
use crate::ecam::phase::FlightPhase::{
    ClimbOut, EnRoute, FastLandingRoll, FastTakeoffRoll, ShortFinal, SlowTakeoffRoll, TaxiOut,
};
use crate::systems::Aircraft;

const LANDING_MEMO_BELOW_FT: f64 = 2000.0;
/// The take-off memo comes two minutes after an engine has started, and the TaxiOut phase begins after 30 s of those.
const TAKEOFF_MEMO_AFTER_S: f64 = 90.0;

#[derive(Debug, Clone, PartialEq)]
pub struct EcamDisplay {
    pub is_powered: bool,
    /// The alerts on the E/WD, top first. Those cleared with CLR and advisories are not among them.
    pub alerts: Vec<AlertView>,
    /// Shown in the alerts' place when there are none.
    pub left_memos: Vec<TextLine>,
    /// Inhibition, LAND ASAP, starred systems, then memos.
    pub right_column: Vec<TextLine>,
    /// How many lines at the top of the right column stay above the names of alerts that did not fit.
    pub pinned_lines: usize,
    pub advisories: Vec<Alert>,
    pub master_warning: bool,
    pub master_caution: bool,
    /// How many single chimes have sounded, so that a page can play each new one.
    pub single_chimes: u32,
    pub is_clear_lit: bool,
    pub page: SdPage,
    /// The page whose key is lit.
    pub selected_page: Option<SdPage>,
    pub status: Status,
}

/// An alert with the lines that are left of it.
#[derive(Debug, Clone, PartialEq)]
pub struct AlertView {
    pub alert: Alert,
    pub level: Level,
    /// A primary failure, whose title is boxed.
    pub is_primary: bool,
    pub lines: Vec<TextLine>,
}

impl Ecam {
    /// Every raised alert, top first, with the lines still to do. The keys have no effect on it.
    pub(crate) fn raised_alerts(&self) -> Vec<AlertView> {
        let raised = self.rows().filter(|(_, state)| state.is_raised);
        raised.map(|(rule, state)| view(rule, state, Reader::Agent)).collect()
    }

    pub(crate) fn raised_titles(&self) -> Vec<&'static str> {
        self.rows()
            .filter(|(_, state)| state.is_raised)
            .map(|(rule, _)| rule.alert.title())
            .collect()
    }

    pub(crate) fn display(&self, aircraft: &Aircraft) -> EcamDisplay {
        let status = self.status(aircraft);
        let (advisories, shown): (Vec<_>, Vec<_>) = self
            .rows()
            .filter(|(_, state)| state.is_shown())
            .partition(|(rule, _)| rule.level == Level::Advisory);
        let calls = |level| {
            shown.iter().any(|(rule, state)| rule.level == level && state.view.wants_attention)
        };
        let page = self.page(aircraft, !status.is_empty());
        let mut right_column = self.pinned_lines(status.land_asap);
        let pinned_lines = right_column.len();
        right_column.extend(self.stars().chain(self.notes(aircraft, NoteArea::RightMemo)));
        EcamDisplay {
            is_powered: self.is_powered,
            alerts: shown.iter().map(|(rule, state)| view(rule, state, Reader::Crew)).collect(),
            left_memos: self.left_memos(aircraft),
            right_column,
            pinned_lines,
            advisories: advisories.iter().map(|(rule, _)| rule.alert).collect(),
            master_warning: calls(Level::Warning),
            master_caution: calls(Level::Caution),
            single_chimes: self.single_chimes,
            is_clear_lit: self.is_powered
                && (!shown.is_empty()
                    || !self.starred_pages().is_empty()
                    || page == SdPage::Status),
            page,
            selected_page: self.pages.selected(),
            status,
        }
    }

    /// The colour of LAND ASAP, if it applies.
    pub(crate) fn land_asap(&self, aircraft: &Aircraft) -> Option<Colour> {
        // Scenarios ask on every tick, so this visits only the few alerts that are raised.
        self.raised
            .members()
            .filter_map(|alert| TABLE.alerts[row_of(alert)].land_asap)
            .min()
            .filter(|_| aircraft.flight.is_airborne())
    }

    pub(crate) fn status(&self, aircraft: &Aircraft) -> Status {
        let texts = |area| self.notes(aircraft, area).into_iter().map(|line| line.text).collect();
        let raised = || self.rows().filter(|(_, state)| state.is_raised);
        let cancelled = raised().filter(|(_, state)| state.view.is_cancelled);
        let mut status = Status {
            land_asap: self.land_asap(aircraft),
            limits: texts(NoteArea::Limit),
            approach: texts(NoteArea::Approach),
            information: texts(NoteArea::Information),
            cancelled: cancelled.map(|(rule, _)| rule.alert.title().to_owned()).collect(),
            inoperative: texts(NoteArea::Inoperative),
        };
        status.merge_speed_limits();
        if self.is_powered && aircraft.flight.is_airborne() {
            status.add_performance(aircraft);
        }
        status
    }

    fn left_memos(&self, aircraft: &Aircraft) -> Vec<TextLine> {
        let is_low = aircraft.flight.radio_height_ft() < LANDING_MEMO_BELOW_FT;
        match self.phase() {
            _ if !self.is_powered => Vec::new(),
            _ if self.pages.shows_normal() => vec![TextLine::new("NORMAL", Colour::Green)],
            TaxiOut if self.phase.time_in_phase().seconds() >= TAKEOFF_MEMO_AFTER_S => {
                takeoff_memo(aircraft)
            }
            EnRoute if is_low && aircraft.flight.vertical_speed_fpm() <= 0.0 => {
                landing_memo(aircraft)
            }
            ShortFinal | FastLandingRoll => landing_memo(aircraft),
            _ => self.notes(aircraft, NoteArea::LeftMemo),
        }
    }

    fn pinned_lines(&self, land_asap: Option<Colour>) -> Vec<TextLine> {
        let inhibition = match self.phase() {
            SlowTakeoffRoll | FastTakeoffRoll | ClimbOut if self.is_powered => {
                Some(TextLine::new("T.O INHIBIT", Colour::Magenta))
            }
            ShortFinal | FastLandingRoll if self.is_powered => {
                Some(TextLine::new("LDG INHIBIT", Colour::Magenta))
            }
            _ => None,
        };
        let land_asap = land_asap.map(|colour| TextLine::new("LAND ASAP", colour));
        inhibition.into_iter().chain(land_asap).collect()
    }

    fn stars(&self) -> impl Iterator<Item = TextLine> {
        let pages = self.starred_pages().into_iter();
        pages.map(|page| TextLine::new(format!("*{}", page.name()), Colour::Amber))
    }

    fn notes(&self, aircraft: &Aircraft, area: NoteArea) -> Vec<TextLine> {
        let mut lines: Vec<TextLine> = Vec::new();
        for note in TABLE.notes.iter().filter(|note| self.is_powered && note.area == area) {
            if (note.applies)(aircraft) && lines.iter().all(|line| line.text != note.text) {
                lines.push(TextLine::new(&note.text, note.colour));
            }
        }
        lines
    }
}

fn view(rule: &AlertRule, state: &AlertState, reader: Reader) -> AlertView {
    AlertView {
        alert: rule.alert,
        level: rule.level,
        is_primary: rule.is_primary,
        lines: state.progress.lines(&rule.procedure, reader),
    }
}

fn takeoff_memo(aircraft: &Aircraft) -> Vec<TextLine> {
    let controls = &aircraft.controls;
    vec![
        memo_item("T.O AUTO BRK", "MAX", controls.is_at(Control::AUTOBRAKE, Max)),
        memo_item("    SIGNS", "ON", controls.is_on(Control::SEAT_BELTS)),
        memo_item("    SPLRS", "ARM", controls.is_at(Control::GROUND_SPOILERS, Arm)),
        memo_item(
            "    FLAPS",
            "T.O",
            matches!(controls.position(Control::FLAPS_LEVER), Some(Flaps1 | Flaps2 | Flaps3)),
        ),
    ]
}

fn landing_memo(aircraft: &Aircraft) -> Vec<TextLine> {
    let controls = &aircraft.controls;
    vec![
        memo_item("LDG LDG GEAR", "DN", aircraft.gear.is_down_and_locked()),
        memo_item("    SIGNS", "ON", controls.is_on(Control::SEAT_BELTS)),
        memo_item("    SPLRS", "ARM", controls.is_at(Control::GROUND_SPOILERS, Arm)),
        memo_item(
            "    FLAPS",
            "LDG",
            matches!(controls.position(Control::FLAPS_LEVER), Some(Flaps3 | Full)),
        ),
    ]
}

/// An item of the take-off or landing memo, which turns from cyan to green when done.
fn memo_item(label: &str, value: &str, is_done: bool) -> TextLine {
    if is_done {
        TextLine::new(format!("{label} {value}"), Colour::Green)
    } else {
        TextLine::new(with_leader(label, value), Colour::Cyan)
    }
}
