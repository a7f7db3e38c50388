//! Reads the `set_control` calls of a run, and decides what each one did.
//!
//! A command is "standing" if it changed the aircraft, and "void" if it did not. A control is "flicked"
//! if it is moved and then moved again before any time passes, so that the aircraft never sees the first position.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::scenario::{Predicate, Subject};
use crate::trajectory::{Command, Record, ToolCall};

/// A `set_control` call that did not return an error.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Commanded<'a> {
    /// Its place among the records.
    pub record: usize,
    pub sim_time_s: f64,
    pub control: &'a str,
    pub value: f64,
    pub effect: CommandEffect,
    /// The `command` field of the record. Version 1 files have none.
    recorded: Option<&'a Command>,
    /// The controls in its conditions that were in the middle of a flick when it was given, each with
    /// the position that the aircraft last saw.
    flicked: Vec<(&'a str, f64)>,
}

/// What a command did. All but `Standing` are void.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CommandEffect {
    Standing,
    /// The control was commanded again before any time passed.
    Superseded,
    AlreadyThere,
    /// A button that springs back was released, or pressed again in the same instant.
    NoNewPress,
}

impl CommandEffect {
    /// Why a void command is void.
    pub fn why_void(self) -> Option<&'static str> {
        match self {
            Self::Standing => None,
            Self::Superseded => Some("the control was moved again before any time passed"),
            Self::AlreadyThere => Some("the control was already there"),
            Self::NoNewPress => Some("the button springs back, and this was no new press"),
        }
    }
}

impl Commanded<'_> {
    pub fn is_standing(&self) -> bool {
        self.effect == CommandEffect::Standing
    }

    pub(super) fn is_momentary(&self) -> bool {
        self.recorded.is_some_and(|command| command.momentary)
    }

    /// What `var` read just before the command.
    pub(super) fn observed(&self, var: &str) -> Option<f64> {
        self.recorded?.observed.get(var).copied()
    }

    pub(super) fn met(&self, condition: &Predicate) -> bool {
        self.observed(&condition.var).is_some_and(|value| condition.holds(value))
    }

    /// Like `met`, but a flicked control counts as being where the aircraft last saw it.
    pub(super) fn met_in_effect(&self, condition: &Predicate) -> bool {
        match self.flicked.iter().find(|(var, _)| *var == condition.var) {
            Some(&(_, position)) => condition.holds(position),
            None => self.met(condition),
        }
    }
}

/// The commands in order, and the first call, if any, whose control and value cannot be read.
pub(super) fn read(records: &[Record]) -> (Vec<Commanded<'_>>, Option<usize>) {
    let (mut commands, mut unreadable) = (Vec::new(), None);
    let has_keys = matches!(records.first(), Some(Record::Meta(meta)) if meta.profile.as_deref() == Some("cockpit"));
    for (index, record) in records.iter().enumerate() {
        match record {
            // In that profile `set_control` also presses the ECAM's keys, which are no commands.
            Record::ToolCall(call) if has_keys && call.command.is_none() => {}
            Record::ToolCall(call) if call.name == "set_control" && !call.is_error => {
                match command(index, call) {
                    Some(command) => commands.push(command),
                    None => unreadable = unreadable.or(Some(index)),
                }
            }
            Record::Final(_) => break,
            _ => {}
        }
    }
    let mut positions = BTreeMap::new();
    for instant in commands.chunk_by_mut(|a, b| a.sim_time_s == b.sim_time_s) {
        judge_instant(instant, &mut positions);
    }
    (commands, unreadable)
}

fn command(record: usize, call: &ToolCall) -> Option<Commanded<'_>> {
    let recorded = call.command.as_ref();
    let (control, value) = match recorded {
        Some(command) => (command.control.as_str(), command.value),
        None => (call.args.get("control")?.as_str()?, number(call.args.get("value")?)?),
    };
    let (sim_time_s, effect) = (call.sim_time_before, CommandEffect::Standing);
    Some(Commanded { record, sim_time_s, control, value, effect, recorded, flicked: Vec::new() })
}

fn number(value: &Value) -> Option<f64> {
    match value {
        Value::Bool(on) => Some(u8::from(*on).into()),
        Value::String(text) => text.trim().parse().ok().filter(|number: &f64| number.is_finite()),
        _ => value.as_f64(),
    }
}

/// The commands on one control at one simulated time. `first` and `last` index the commands of that time.
struct Moves {
    first: usize,
    last: usize,
    /// Where it was before the instant; version 1 does not know before its first command.
    before: Option<f64>,
    /// Where the instant leaves it.
    after: f64,
    pressed: bool,
}

/// Sets the effect of commands that were all given at one simulated time. `positions` holds each control's
/// last standing command, because a version 1 file does not record where a control was before.
fn judge_instant<'a>(instant: &mut [Commanded<'a>], positions: &mut BTreeMap<&'a str, f64>) {
    let mut moves = BTreeMap::new();
    for (index, command) in instant.iter().enumerate() {
        let before =
            command.recorded.map(|c| c.previous).or(positions.get(command.control).copied());
        let first =
            Moves { first: index, last: index, before, after: command.value, pressed: false };
        let own = moves.entry(command.control).or_insert(first);
        (own.last, own.after) = (index, command.value);
    }
    for (index, command) in instant.iter_mut().enumerate() {
        for (var, &seen) in command.recorded.iter().flat_map(|recorded| &recorded.observed) {
            if let Subject::Control(control) = Subject::of(var)
                && let Some(other) = moves.get(control)
                && other.first < index
                && index <= other.last
                && other.after != seen
            {
                command.flicked.extend(other.before.map(|position| (var.as_str(), position)));
            }
        }
        let Some(own) = moves.get_mut(command.control) else { continue };
        command.effect = if command.is_momentary() {
            let is_new_press = command.value != 0.0 && !std::mem::replace(&mut own.pressed, true);
            if is_new_press { CommandEffect::Standing } else { CommandEffect::NoNewPress }
        } else if index < own.last {
            CommandEffect::Superseded
        } else if own.before == Some(command.value) {
            CommandEffect::AlreadyThere
        } else {
            positions.insert(command.control, command.value);
            CommandEffect::Standing
        };
    }
}
