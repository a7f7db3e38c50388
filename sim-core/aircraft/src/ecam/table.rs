//! The vocabulary in which the alert tables are written.
//!
//! The tables are read in two ways. [`AlertTable`] reads them once, and keeps everything but the triggers.
//! [`triggers`](super::triggers) reads them on every tick, and only tests the triggers.

use std::fmt::{self, Display};

use super::condition::{BoxedCondition, Condition};
use super::lines::{Line, Procedure, with_leader};
use super::types::{Colour, Level, SdPage};
use crate::catalog::Alert;
use crate::ecam::phase::FlightPhase;
use crate::systems::parts::Micros;

#[derive(Default)]
pub(crate) struct AlertTable {
    pub(super) alerts: Vec<AlertRule>,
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

/// What the alert tables are written into. They are read on every tick, so they build nothing outside a closure.
pub(super) trait Table: Sized {
    fn alert(&mut self, alert: Alert, level: Level, trigger: impl Condition);

    /// Changes the rule of the last alert.
    fn amend(&mut self, change: impl FnOnce(&mut AlertRule));

    fn note(&mut self, area: NoteArea, text: impl Display, colour: Colour, applies: impl Condition);

    /// Level 3: red, with the master warning.
    fn warning(&mut self, alert: Alert, trigger: impl Condition) -> Rule<'_, Self> {
        self.alert(alert, Level::Warning, trigger);
        Rule(self)
    }

    /// Level 2: amber, with the master caution.
    fn caution(&mut self, alert: Alert, trigger: impl Condition) -> Rule<'_, Self> {
        self.alert(alert, Level::Caution, trigger);
        Rule(self)
    }

    /// Level 1: amber, with no light or chime.
    fn quiet_caution(&mut self, alert: Alert, trigger: impl Condition) -> Rule<'_, Self> {
        self.alert(alert, Level::QuietCaution, trigger);
        Rule(self)
    }

    /// A value drifting out of range: it calls a system page, and puts no text on the E/WD.
    fn advisory(&mut self, alert: Alert, trigger: impl Condition) -> Rule<'_, Self> {
        self.alert(alert, Level::Advisory, trigger);
        Rule(self)
    }

    fn left_memo(&mut self, text: impl Display, applies: impl Condition) {
        self.note(NoteArea::LeftMemo, text, Colour::Green, applies);
    }

    fn right_memo(&mut self, text: impl Display, colour: Colour, applies: impl Condition) {
        self.note(NoteArea::RightMemo, text, colour, applies);
    }

    /// A STATUS limit, as in `limit("MAX SPEED", "320 KT", ..)`. The value may be empty.
    fn limit(&mut self, label: impl Display, value: &str, applies: impl Condition) {
        self.note(NoteArea::Limit, leading_to(label, value), Colour::Cyan, applies);
    }

    /// A line of the approach procedure on STATUS, as in `approach("L/G", "GRVTY EXTN", ..)`.
    fn approach(&mut self, label: impl Display, value: &str, applies: impl Condition) {
        self.note(NoteArea::Approach, leading_to(label, value), Colour::Cyan, applies);
    }

    fn information(&mut self, text: impl Display, applies: impl Condition) {
        self.note(NoteArea::Information, text, Colour::Green, applies);
    }

    /// A system listed under INOP SYS. Several tables may list the same one; it shows once.
    fn inoperative(&mut self, system: impl Display, applies: impl Condition) {
        self.note(NoteArea::Inoperative, system, Colour::Amber, applies);
    }
}

impl Table for AlertTable {
    fn alert(&mut self, alert: Alert, level: Level, _trigger: impl Condition) {
        self.add_rule(alert, level);
    }

    fn amend(&mut self, change: impl FnOnce(&mut AlertRule)) {
        if let Some(rule) = self.alerts.last_mut() {
            change(rule);
        }
    }

    fn note(
        &mut self,
        area: NoteArea,
        text: impl Display,
        colour: Colour,
        applies: impl Condition,
    ) {
        self.add_note(area, &text, colour, Box::new(applies));
    }
}

/// These are not generic, so that each is compiled once and not once for each condition.
impl AlertTable {
    fn add_note(
        &mut self,
        area: NoteArea,
        text: &dyn Display,
        colour: Colour,
        applies: BoxedCondition,
    ) {
        self.notes.push(Note { area, text: text.to_string(), colour, applies });
    }

    fn add_rule(&mut self, alert: Alert, level: Level) {
        self.alerts.push(AlertRule {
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
        });
    }
}

/// The alert that has just been written, for what else there is to say of it.
pub(super) struct Rule<'a, T>(&'a mut T);

impl<T: Table> Rule<'_, T> {
    /// The trigger must hold for this long before the alert is raised.
    pub(super) fn confirmed_for(self, seconds: f64) -> Self {
        self.with(|rule| rule.confirmation = Micros::from_seconds(seconds))
    }

    /// In these flight phases the alert waits. One already showing stays.
    pub(super) fn inhibited_in(self, phases: &'static [FlightPhase]) -> Self {
        self.with(|rule| rule.inhibited_in = phases)
    }

    /// The alert is hidden while the cause of any of these is present, since they tell the crew more.
    pub(super) fn superseded_by(self, alerts: impl IntoIterator<Item = Alert>) -> Self {
        self.with(|rule| rule.superseded_by.extend(alerts))
    }

    /// On the ground with no main AC bus, only alerts marked so are shown.
    pub(super) fn even_on_batteries(self) -> Self {
        self.with(|rule| rule.shows_on_batteries = true)
    }

    /// The system page that the alert brings up.
    pub(super) fn calls(self, page: SdPage) -> Self {
        self.with(|rule| rule.page = Some(page))
    }

    /// A primary failure: boxed, with the systems it degrades starred on the right.
    pub(super) fn primary(self, degrades: &'static [SdPage]) -> Self {
        self.with(|rule| {
            rule.is_primary = true;
            rule.degrades = degrades;
        })
    }

    /// LAND ASAP, in red or amber, while it lasts in flight.
    pub(super) fn land_asap(self, colour: Colour) -> Self {
        self.with(|rule| rule.land_asap = Some(colour))
    }

    /// The lines are given as a closure, so that a tick does not build them.
    pub(super) fn lines<L: IntoIterator<Item = Line>>(self, lines: impl FnOnce() -> L) -> Self {
        self.with(|rule| rule.procedure = Procedure::new(Vec::from_iter(lines())))
    }

    /// For the handbook: what the alert means, and why its lines are right.
    pub(super) fn means(self, explanation: &'static str) -> Self {
        self.with(|rule| rule.explanation = explanation)
    }

    fn with(self, change: impl FnOnce(&mut AlertRule)) -> Self {
        self.0.amend(change);
        self
    }
}

fn leading_to(label: impl Display, value: &str) -> impl Display {
    fmt::from_fn(move |text| text.write_str(&with_leader(&label.to_string(), value)))
}
