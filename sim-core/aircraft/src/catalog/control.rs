//! What can be moved: in the cockpit, or in the world around the aircraft.

use super::{Group, UnknownName};

handle!(
    /// A switch, knob or lever, or a setting of the world.
    Control, ControlSpec, controls, name, "control", 32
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
    /// Its named positions. Without `travel`, there are no others.
    pub positions: &'static [Position],
    pub travel: Option<Travel>,
    /// Where a parked aircraft has it.
    pub parked: f64,
    pub domain: Domain,
    /// Legends that the aircraft lights.
    pub lights: &'static [Light],
    pub guarded: bool,
    /// Signs, transponder and the like, which no scenario may require or punish.
    pub housekeeping: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ControlKind {
    Pushbutton,
    /// Springs back after one tick.
    Momentary,
    Switch,
    Selector,
    Lever,
    Value,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Domain {
    Cockpit,
    /// Outside the crew's reach, unless a scenario grants it.
    World,
}

/// A value and its name.
pub type Position = (f64, &'static str);

/// A legend, and the variable that lights it.
pub type Light = (&'static str, &'static str);

/// The span of a control that moves without steps.
#[derive(Debug, Clone, Copy)]
pub struct Travel {
    pub min: f64,
    pub max: f64,
    pub unit: &'static str,
}

pub(super) const OFF_ON: &[Position] = &[(0.0, "OFF"), (1.0, "ON")];
pub(super) const OFF_AUTO: &[Position] = &[(0.0, "OFF"), (1.0, "AUTO")];
pub(super) const PRESS: &[Position] = &[(0.0, "RELEASED"), (1.0, "PRESS")];

impl ControlKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Pushbutton => "pushbutton",
            Self::Momentary => "momentary",
            Self::Switch => "switch",
            Self::Selector => "selector",
            Self::Lever => "lever",
            Self::Value => "value",
        }
    }

    /// Begins a declaration. The control is parked at 0 unless it says otherwise.
    pub(super) const fn named(
        self,
        name: &'static str,
        caption: &'static str,
        positions: &'static [Position],
    ) -> ControlSpec {
        ControlSpec {
            name,
            caption,
            description: "",
            lvar: "",
            kind: self,
            positions,
            travel: None,
            parked: 0.0,
            domain: Domain::Cockpit,
            lights: &[],
            guarded: false,
            housekeeping: false,
        }
    }
}

impl Domain {
    pub fn name(self) -> &'static str {
        match self {
            Self::Cockpit => "cockpit",
            Self::World => "world",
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

    pub(super) const fn parked(self, parked: f64) -> Self {
        Self { parked, ..self }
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

    pub fn position_name(self, value: f64) -> Option<&'static str> {
        self.spec().positions.iter().find(|position| position.0 == value).map(|position| position.1)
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
        // ON and AUTO stand for each other only where OFF is the one other position, so never by a guess.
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
