//! What can be moved: in the cockpit, or in the world around the aircraft.

use a320_names::named_enum;

use super::position::{NumberedPosition, Position, Positions};
use super::{Entry, Group, UnknownName};

handle!(
    /// A switch, knob or lever, or a setting of the world.
    Control, ControlSpec, controls, name, "control"
);

/// What the catalog says of a control.
#[derive(Debug)]
pub struct ControlSpec {
    pub name: &'static str,
    /// What the panel and the ECAM call it.
    pub caption: &'static str,
    pub description: &'static str,
    /// The variable that reads its position.
    pub lvar: &'static str,
    pub kind: ControlKind,
    /// The named positions. A control with no `travel` can stand at no other value.
    pub positions: &'static [NumberedPosition],
    /// The same positions in the same order, as code names them.
    typed_positions: &'static [Position],
    pub travel: Option<Travel>,
    /// Where a parked aircraft has it.
    pub parked: f64,
    pub domain: Domain,
    /// The lights on the control that the aircraft switches on.
    pub lights: &'static [Light],
    pub guarded: bool,
    /// Whether it is a routine control, such as a sign or the transponder, which no scenario may require or punish.
    pub housekeeping: bool,
}

named_enum! {
    /// What sort of thing a control is.
    pub enum ControlKind as "kind of control" {
        Pushbutton = "pushbutton",
        /// A button that springs back after one tick.
        Momentary = "momentary",
        Switch = "switch",
        Selector = "selector",
        Lever = "lever",
        Value = "value",
    }
}

named_enum! {
    /// Where a control is.
    pub enum Domain as "domain" {
        Cockpit = "cockpit",
        /// Outside the crew's reach, unless a scenario grants it.
        World = "world",
    }
}

/// The word on a light, and the variable that switches it on.
pub type Light = (&'static str, &'static str);

/// The span of a control that moves without steps.
#[derive(Debug, Clone, Copy)]
pub struct Travel {
    pub min: f64,
    pub max: f64,
    pub unit: &'static str,
}

impl ControlKind {
    /// Begins a declaration. The control is parked at 0 unless it says otherwise.
    pub(super) const fn called(
        self,
        name: &'static str,
        caption: &'static str,
        positions: Positions,
    ) -> ControlSpec {
        ControlSpec {
            name,
            caption,
            description: "",
            lvar: "",
            kind: self,
            positions: positions.numbered,
            typed_positions: positions.typed,
            travel: None,
            parked: 0.0,
            domain: Domain::Cockpit,
            lights: &[],
            guarded: false,
            housekeeping: false,
        }
    }
}

impl ControlSpec {
    pub(super) const fn does(self, description: &'static str) -> Self {
        Self { description, ..self }
    }

    pub(super) const fn lvar(self, lvar: &'static str) -> Self {
        Self { lvar, ..self }
    }

    /// A position that the control does not have fails to compile.
    pub(super) const fn parked(self, position: Position) -> Self {
        let value = self.value_of(position).expect("the control has no such position");
        self.parked_value(value)
    }

    pub(super) const fn parked_value(self, parked: f64) -> Self {
        Self { parked, ..self }
    }

    const fn value_of(&self, position: Position) -> Option<f64> {
        let mut index = 0;
        while index < self.positions.len() {
            if self.typed_positions[index] as u8 == position as u8 {
                return Some(self.positions[index].0);
            }
            index += 1;
        }
        None
    }

    pub(super) const fn travel(self, min: f64, max: f64, unit: &'static str) -> Self {
        Self { travel: Some(Travel { min, max, unit }), ..self }
    }

    pub(super) const fn lights(self, lights: &'static [Light]) -> Self {
        Self { lights, ..self }
    }

    pub(super) const fn guarded(self) -> Self {
        Self { guarded: true, ..self }
    }

    pub(super) const fn housekeeping(self) -> Self {
        Self { housekeeping: true, ..self }
    }

    pub(super) const fn world(self) -> Self {
        Self { domain: Domain::World, ..self }
    }
}

impl Control {
    pub fn is_momentary(self) -> bool {
        self.spec().kind == ControlKind::Momentary
    }

    /// Whether the control can be put at `value`.
    pub fn accepts(self, value: f64) -> bool {
        match self.spec().travel {
            Some(travel) => (travel.min..=travel.max).contains(&value),
            None => self.position_name(value).is_some(),
        }
    }

    /// The number of one of its positions.
    ///
    /// # Panics
    ///
    /// If the control has no such position. Users give text or numbers, so only a mistake in the code can cause that.
    #[track_caller]
    pub(crate) fn value_of(self, position: Position) -> f64 {
        let Some(value) = self.spec().value_of(position) else {
            panic!("{self:?} has no position {position}")
        };
        value
    }

    /// The named position at `value`, if there is one.
    pub fn position_at(self, value: f64) -> Option<Position> {
        let spec = self.spec();
        let index = spec.positions.iter().position(|position| position.0 == value)?;
        Some(spec.typed_positions[index])
    }

    pub fn position_name(self, value: f64) -> Option<&'static str> {
        self.position_at(value).map(Position::name)
    }

    /// The position's name, or else the value with its unit.
    pub fn describe(self, value: f64) -> String {
        match (self.position_name(value), self.spec().travel) {
            (Some(name), _) => name.to_owned(),
            (None, Some(travel)) => format!("{value} {}", travel.unit),
            (None, None) => value.to_string(),
        }
    }

    /// Reads a number or a position's name. It does not check the range.
    pub fn parse_value(self, text: &str) -> Option<f64> {
        let text = text.trim().to_ascii_uppercase().replace('_', " ");
        let positions = self.spec().positions;
        let named = |name: &str| {
            positions.iter().find(|position| position.1 == name).map(|position| position.0)
        };
        // ON may be written for AUTO, or AUTO for ON, only where the one other position is OFF. ON also presses a button.
        let other_than_off = || match positions {
            [(_, "OFF"), (value, _)] if text == "ON" || text == "AUTO" => Some(*value),
            [_, (value, _)] if text == "ON" && self.is_momentary() => Some(*value),
            _ => None,
        };
        named(&text).or_else(other_than_off).or_else(|| text.parse().ok())
    }

    /// Its positions and span, as in `0=OFF, 1=ON`.
    pub fn valid_values(self) -> String {
        let spec = self.spec();
        let span =
            spec.travel.map(|travel| format!("{} to {} {}", travel.min, travel.max, travel.unit));
        let named = spec.positions.iter().map(|(value, name)| format!("{value}={name}"));
        span.into_iter().chain(named).collect::<Vec<_>>().join(", ")
    }
}
