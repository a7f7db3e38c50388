//! The lines under an alert's title, as the tables declare them.

use super::condition::{BoxedCondition, Condition};
use super::types::Demand;
use crate::catalog::{Control, Position};
use crate::systems::parts::Micros;

/// The width of the E/WD's left column, in characters.
const COLUMNS: usize = 24;

/// A line as declared. Conditions hold the lines that they govern.
pub(crate) struct Line {
    kind: LineKind,
    governs: Vec<Line>,
}

pub(super) enum LineKind {
    Action(Action),
    /// Amber words that say which form of the fault this is.
    Subtitle(String),
    /// A limit or advice. It stays until CLR.
    Advice(String),
    /// A white condition, which the crew judges.
    CrewCondition(String),
    /// A condition that the computers sense. It is never shown; the words are for the handbook.
    SensedCondition(String, BoxedCondition),
}

pub(super) struct Action {
    pub label: String,
    pub reads: String,
    pub control: Control,
    pub value: f64,
    /// Whether the control must first be moved away, and then back to `value`.
    pub is_cycle: bool,
    pub is_sensed: bool,
    pub done_when: Option<BoxedCondition>,
    pub wait: Micros,
}

impl Action {
    /// The line as a movement, with this much of its countdown left.
    pub(super) fn demand(&self, wait_s: f64) -> Demand {
        Demand { control: self.control, value: self.value, is_cycle: self.is_cycle, wait_s }
    }
}

impl Line {
    /// Asks for `control` to be put at `position`. The catalog gives the words, and the line goes once it is there.
    #[track_caller]
    pub(super) fn set(control: Control, position: Position) -> Self {
        Self::set_value(control, control.value_of(position))
    }

    /// Like [`set`](Self::set), for a control that moves without steps.
    pub(super) fn set_value(control: Control, value: f64) -> Self {
        debug_assert!(control.accepts(value), "{control:?} has no position {value}");
        Self::of(LineKind::Action(Action {
            label: control.spec().caption.to_owned(),
            reads: control.describe(value).to_uppercase(),
            control,
            value,
            is_cycle: false,
            is_sensed: true,
            done_when: None,
            wait: Micros::ZERO,
        }))
    }

    /// Asks for OFF THEN ON. The cycle is remembered while OFF hides the alert.
    pub(super) fn cycle(control: Control) -> Self {
        Self::cycle_back_to(control, Position::On).reads("OFF THEN ON")
    }

    /// Asks for `control` to be moved away from `position`, and then back to it.
    pub(super) fn cycle_back_to(control: Control, position: Position) -> Self {
        Self::set(control, position).with_action(|action| action.is_cycle = true)
    }

    /// A limit or advice, as in `advice("MAX SPEED", "320 KT")`. The value may be empty.
    pub(super) fn advice(label: &str, value: &str) -> Self {
        Self::of(LineKind::Advice(with_leader(label, value)))
    }

    pub(super) fn subtitle(text: &str) -> Self {
        Self::of(LineKind::Subtitle(text.to_owned()))
    }

    /// A condition for the crew to judge, as in `"IF UNSUCCESSFUL"`, with the lines it governs.
    pub(super) fn provided(
        condition: impl Into<String>,
        lines: impl IntoIterator<Item = Line>,
    ) -> Self {
        Self {
            kind: LineKind::CrewCondition(condition.into()),
            governs: lines.into_iter().collect(),
        }
    }

    /// Lines shown only while `holds`. `words` complete the handbook's "If ...".
    pub(super) fn sensing(
        words: &str,
        holds: impl Condition,
        lines: impl IntoIterator<Item = Line>,
    ) -> Self {
        Self {
            kind: LineKind::SensedCondition(words.to_owned(), Box::new(holds)),
            governs: lines.into_iter().collect(),
        }
    }

    /// Shows these words in place of the control's caption.
    pub(super) fn labelled(self, label: impl Into<String>) -> Self {
        self.with_action(|action| action.label = label.into())
    }

    /// Shows these words in place of the position's name.
    pub(super) fn reads(self, words: &str) -> Self {
        self.with_action(|action| words.clone_into(&mut action.reads))
    }

    /// The line is done when this condition holds, rather than when the control is in position.
    pub(super) fn done_when(self, is_done: impl Condition) -> Self {
        self.with_action(|action| action.done_when = Some(Box::new(is_done)))
    }

    /// The line first shows a countdown in white, which starts when the sensed action above it is done.
    pub(super) fn after(self, seconds: f64) -> Self {
        self.with_action(|action| action.wait = Micros::from_seconds(seconds))
    }

    /// Marks an action that the aircraft cannot sense, such as a call to the cabin. It stays on the display until CLR.
    pub(super) fn unsensed(self) -> Self {
        self.with_action(|action| action.is_sensed = false)
    }

    fn of(kind: LineKind) -> Self {
        Self { kind, governs: Vec::new() }
    }

    fn with_action(mut self, change: impl FnOnce(&mut Action)) -> Self {
        match &mut self.kind {
            LineKind::Action(action) => change(action),
            _ => debug_assert!(false, "only an action line takes this"),
        }
        self
    }
}

/// An alert's lines in one flat list, so that a set of them fits in a `u64` with a bit for each row.
#[derive(Default)]
pub(super) struct Procedure {
    pub rows: Vec<Row>,
}

pub(super) struct Row {
    pub kind: LineKind,
    /// How many conditions govern it.
    pub depth: usize,
    /// The rows that it governs.
    pub governs: u64,
    /// The other rows that move the same control.
    pub same_control: u64,
}

impl Procedure {
    pub(super) const MAX_ROWS: usize = 48;
    pub(super) const MAX_COUNTDOWNS: usize = 4;

    pub(super) fn new(lines: Vec<Line>) -> Self {
        let mut procedure = Self::default();
        for line in lines {
            procedure.add(line, 0);
        }
        let actions = procedure.rows.iter().filter_map(Row::action);
        let countdowns = actions.filter(|action| action.wait > Micros::ZERO).count();
        assert!(countdowns <= Self::MAX_COUNTDOWNS, "an alert has too many countdowns");
        let controls: Vec<Option<Control>> =
            procedure.rows.iter().map(|row| row.action().map(|action| action.control)).collect();
        for (index, row) in procedure.rows.iter_mut().enumerate() {
            let shares = |other: &usize| {
                *other != index && controls[*other].is_some() && controls[*other] == controls[index]
            };
            row.same_control = (0..controls.len()).filter(shares).map(|other| 1 << other).sum();
        }
        procedure
    }

    fn add(&mut self, line: Line, depth: usize) {
        let index = self.rows.len();
        assert!(index < Self::MAX_ROWS, "an alert has too many lines");
        self.rows.push(Row { kind: line.kind, depth, governs: 0, same_control: 0 });
        for governed in line.governs {
            self.add(governed, depth + 1);
        }
        self.rows[index].governs = (index + 1..self.rows.len()).map(|row| 1 << row).sum();
    }
}

impl Row {
    pub(super) fn action(&self) -> Option<&Action> {
        match &self.kind {
            LineKind::Action(action) => Some(action),
            _ => None,
        }
    }
}

/// Joins a label and its value with dots, to the width of the display.
pub(super) fn with_leader(label: &str, value: &str) -> String {
    if value.is_empty() {
        return label.to_owned();
    }
    let dots = COLUMNS.saturating_sub(label.len() + value.len()).max(2);
    format!("{label}{}{value}", ".".repeat(dots))
}
