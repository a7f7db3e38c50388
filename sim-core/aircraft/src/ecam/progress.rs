//! How far the crew has come through one alert's lines.

use super::lines::{Action, LineKind, Procedure, with_leader};
use super::types::{Colour, TextLine};
use crate::systems::Aircraft;
use crate::systems::parts::Micros;

/// Each field except `waited` is a set of the procedure's rows, with one bit for each.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Progress {
    /// The rows that apply, because no false sensed condition governs them.
    applicable: u64,
    done: u64,
    /// The rows that stay done wherever their control now stands: a button that sprang back, a finished cycle, or a
    /// switch that a later line moves again.
    remembered: u64,
    /// Cycles whose OFF has been seen.
    half_cycled: u64,
    /// How long each line with a countdown has been due, in the order of those lines.
    waited: [Micros; Procedure::MAX_COUNTDOWNS],
}

/// Who is reading the lines.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Reader {
    Crew,
    /// An agent has no CLR key, so the lines that the aircraft cannot sense also go once they are done.
    Agent,
}

impl Progress {
    pub(super) fn update(&mut self, procedure: &Procedure, aircraft: &Aircraft, dt: Micros) {
        self.applicable = u64::MAX;
        self.done = 0;
        let mut is_line_above_done = true;
        let mut countdown = 0;
        for (index, row) in procedure.rows.iter().enumerate() {
            let bit = 1 << index;
            let applies = self.applicable & bit != 0;
            match &row.kind {
                LineKind::SensedCondition(_, holds) if applies && !holds(aircraft) => {
                    self.applicable &= !row.governs
                }
                LineKind::Action(action) => {
                    if action.wait > Micros::ZERO {
                        let waited = &mut self.waited[countdown];
                        *waited =
                            if applies && is_line_above_done { *waited + dt } else { Micros::ZERO };
                        countdown += 1;
                    }
                    if applies {
                        self.sense(action, bit, row.same_control, aircraft);
                        if action.is_sensed {
                            is_line_above_done = self.done & bit != 0;
                        }
                    }
                }
                _ => {}
            }
        }
    }

    fn sense(&mut self, action: &Action, bit: u64, same_control: u64, aircraft: &Aircraft) {
        let rows_above = bit - 1;
        // A line cannot be done while an earlier line for the same control is not, as with BUS TIE OFF and then BUS
        // TIE AUTO.
        if same_control & rows_above & self.applicable & !self.done != 0 {
            return;
        }
        let position = aircraft.controls.value(action.control);
        if action.is_cycle && position != action.value {
            self.half_cycled |= bit;
        }
        let is_in_place = match &action.done_when {
            Some(is_done) => is_done(aircraft),
            None => position == action.value && (!action.is_cycle || self.half_cycled & bit != 0),
        };
        let springs_back = action.done_when.is_none() && action.control.is_momentary();
        if is_in_place && (action.is_cycle || springs_back || same_control & !rows_above != 0) {
            self.remembered |= bit;
        }
        if is_in_place || self.remembered & bit != 0 {
            self.done |= bit;
        }
    }

    pub(super) fn is_mid_cycle(&self) -> bool {
        self.half_cycled & !self.remembered != 0
    }

    /// The lines that are left.
    pub(super) fn lines(&self, procedure: &Procedure, reader: Reader) -> Vec<TextLine> {
        let is_left = |index: usize| match &procedure.rows[index].kind {
            LineKind::Action(action) => {
                self.done & (1 << index) == 0 || (!action.is_sensed && reader == Reader::Crew)
            }
            LineKind::Subtitle(_) | LineKind::Advice(_) => true,
            LineKind::CrewCondition(_) | LineKind::SensedCondition(..) => false,
        };
        let left = (0..procedure.rows.len())
            .filter(|index| is_left(*index))
            .map(|index| 1 << index)
            .sum::<u64>()
            & self.applicable;

        let mut waits = self.waited.iter();
        let mut lines = Vec::new();
        for (index, row) in procedure.rows.iter().enumerate() {
            let bit = 1 << index;
            let line = match &row.kind {
                LineKind::Action(action) => {
                    let waited =
                        if action.wait > Micros::ZERO { waits.next().copied() } else { None };
                    action_line(
                        action,
                        action.wait - waited.unwrap_or_default(),
                        self.done & bit != 0,
                    )
                }
                LineKind::Subtitle(text) => TextLine::new(text, Colour::Amber),
                LineKind::Advice(text) => TextLine::new(text, Colour::Cyan),
                LineKind::CrewCondition(text) => TextLine::new(format!(".{text}:"), Colour::White),
                LineKind::SensedCondition(..) => continue,
            };
            if left & (bit | row.governs) != 0 {
                let above = procedure.rows[..index].iter().filter(|above| above.governs & bit != 0);
                let depth =
                    above.filter(|above| matches!(above.kind, LineKind::CrewCondition(_))).count();
                lines.push(TextLine { depth, ..line });
            }
        }
        lines
    }
}

fn action_line(action: &Action, wait_left: Micros, is_done: bool) -> TextLine {
    let wait_s = wait_left.seconds().ceil();
    let (label, colour) = if wait_s > 0.0 {
        (format!("{} AFTER {wait_s} S", action.label), Colour::White)
    } else {
        (action.label.clone(), Colour::Cyan)
    };
    TextLine {
        demand: (!is_done).then(|| action.demand(wait_s)),
        ..TextLine::new(with_leader(&label, &action.reads), colour)
    }
}
