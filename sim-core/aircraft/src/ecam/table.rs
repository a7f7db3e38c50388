//! The vocabulary in which the alert tables are written.

use super::condition::{BoxedCondition, Condition};
use super::lines::{Line, Procedure, with_leader};
use super::triggers::Triggers;
use super::types::{Colour, Level, SdPage};
use crate::catalog::Alert;
use crate::ecam::phase::FlightPhase;
use crate::systems::parts::Micros;

#[derive(Default)]
pub(crate) struct AlertTable {
    pub(super) alerts: Vec<AlertRule>,
    pub(super) triggers: Triggers,
    pub(super) notes: Vec<Note>,
}

/// When an alert shows, and what it asks for.
pub(crate) struct AlertRule {
    pub(super) alert: Alert,
    pub(super) level: Level,
    pub(super) confirmation: Micros,
    pub(super) inhibited_in: &'static [FlightPhase],
    pub(super) superseded_by: Vec<Alert>,
    pub(super) shows_on_batteries: bool,
    pub(super) page: Option<SdPage>,
    pub(super) is_primary: bool,
    pub(super) degrades: &'static [SdPage],
    pub(super) land_asap: Option<Colour>,
    pub(super) procedure: Procedure,
    pub(super) explanation: &'static str,
}

/// A memo or a STATUS line. These follow the aircraft's state, so they outlast the alert that began them.
pub(super) struct Note {
    pub area: NoteArea,
    pub text: String,
    pub colour: Colour,
    pub applies: BoxedCondition,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum NoteArea {
    LeftMemo,
    RightMemo,
    Limit,
    Approach,
    Information,
    Inoperative,
}

impl AlertTable {
    /// Level 3: red, with the master warning.
    pub(super) fn warning(&mut self, alert: Alert, trigger: impl Condition) -> &mut AlertRule {
        self.alert(alert, Level::Warning, trigger)
    }

    /// Level 2: amber, with the master caution.
    pub(super) fn caution(&mut self, alert: Alert, trigger: impl Condition) -> &mut AlertRule {
        self.alert(alert, Level::Caution, trigger)
    }

    /// Level 1: amber, with no light or chime.
    pub(super) fn quiet_caution(
        &mut self,
        alert: Alert,
        trigger: impl Condition,
    ) -> &mut AlertRule {
        self.alert(alert, Level::QuietCaution, trigger)
    }

    /// A value drifting out of range: it calls a system page, and puts no text on the E/WD.
    pub(super) fn advisory(&mut self, alert: Alert, trigger: impl Condition) -> &mut AlertRule {
        self.alert(alert, Level::Advisory, trigger)
    }

    pub(super) fn left_memo(&mut self, text: impl Into<String>, applies: impl Condition) {
        self.note(NoteArea::LeftMemo, text.into(), Colour::Green, Box::new(applies));
    }

    pub(super) fn right_memo(
        &mut self,
        text: impl Into<String>,
        colour: Colour,
        applies: impl Condition,
    ) {
        self.note(NoteArea::RightMemo, text.into(), colour, Box::new(applies));
    }

    /// A STATUS limit, as in `limit("MAX SPEED", "320 KT", ..)`. The value may be empty.
    pub(super) fn limit(&mut self, label: &str, value: &str, applies: impl Condition) {
        self.note(NoteArea::Limit, with_leader(label, value), Colour::Cyan, Box::new(applies));
    }

    /// A line of the approach procedure on STATUS, as in `approach("L/G", "GRVTY EXTN", ..)`.
    pub(super) fn approach(&mut self, label: &str, value: &str, applies: impl Condition) {
        self.note(NoteArea::Approach, with_leader(label, value), Colour::Cyan, Box::new(applies));
    }

    pub(super) fn information(&mut self, text: impl Into<String>, applies: impl Condition) {
        self.note(NoteArea::Information, text.into(), Colour::Green, Box::new(applies));
    }

    /// A system listed under INOP SYS. Several tables may list the same one; it shows once.
    pub(super) fn inoperative(&mut self, system: impl Into<String>, applies: impl Condition) {
        self.note(NoteArea::Inoperative, system.into(), Colour::Amber, Box::new(applies));
    }

    fn note(&mut self, area: NoteArea, text: String, colour: Colour, applies: BoxedCondition) {
        self.notes.push(Note { area, text, colour, applies });
    }

    fn alert(&mut self, alert: Alert, level: Level, trigger: impl Condition) -> &mut AlertRule {
        self.triggers.add(alert, trigger);
        self.define(alert, level)
    }

    /// This is apart from `alert` and not generic, so that it is compiled once and not once for each trigger.
    fn define(&mut self, alert: Alert, level: Level) -> &mut AlertRule {
        self.alerts.push_mut(AlertRule {
            alert,
            level,
            confirmation: Micros::ZERO,
            inhibited_in: &[],
            superseded_by: Vec::new(),
            shows_on_batteries: false,
            page: None,
            is_primary: false,
            degrades: &[],
            land_asap: None,
            procedure: Procedure::default(),
            explanation: "",
        })
    }
}

impl AlertRule {
    /// The trigger must hold for this long before the alert is raised.
    pub(super) fn confirmed_for(&mut self, seconds: f64) -> &mut Self {
        self.confirmation = Micros::from_seconds(seconds);
        self
    }

    /// In these flight phases the alert waits. One already showing stays.
    pub(super) fn inhibited_in(&mut self, phases: &'static [FlightPhase]) -> &mut Self {
        self.inhibited_in = phases;
        self
    }

    /// The alert is hidden while the cause of any of these is present, since they tell the crew more.
    pub(super) fn superseded_by(&mut self, alerts: impl IntoIterator<Item = Alert>) -> &mut Self {
        self.superseded_by.extend(alerts);
        self
    }

    /// On the ground with no main AC bus, only alerts marked so are shown.
    pub(super) fn even_on_batteries(&mut self) -> &mut Self {
        self.shows_on_batteries = true;
        self
    }

    /// The system page that the alert brings up.
    pub(super) fn calls(&mut self, page: SdPage) -> &mut Self {
        self.page = Some(page);
        self
    }

    /// A primary failure: boxed, with the systems it degrades starred on the right.
    pub(super) fn primary(&mut self, degrades: &'static [SdPage]) -> &mut Self {
        self.is_primary = true;
        self.degrades = degrades;
        self
    }

    /// LAND ASAP, in red or amber, while it lasts in flight.
    pub(super) fn land_asap(&mut self, colour: Colour) -> &mut Self {
        self.land_asap = Some(colour);
        self
    }

    pub(super) fn lines(&mut self, lines: impl IntoIterator<Item = Line>) -> &mut Self {
        self.procedure = Procedure::new(lines);
        self
    }

    /// For the handbook: what the alert means, and why its lines are right.
    pub(super) fn means(&mut self, explanation: &'static str) -> &mut Self {
        self.explanation = explanation;
        self
    }
}
