//! Where each control stands on the flight deck.

mod front;
mod overhead_centre;
mod overhead_sides;

pub use front::{ECAM_CONTROL, GLARESHIELD, PEDESTAL};
pub use overhead_centre::OVERHEAD_CENTRE;
pub use overhead_sides::{OVERHEAD_LEFT, OVERHEAD_RIGHT};
use sim_core::unstable::catalog::Control;

use super::plate::{Look, Part, PartKind, Plate};

/// Each panel's place, in words that hold in every layout.
const PANELS: [(&str, &[Plate]); 5] = [
    ("above the screens", GLARESHIELD),
    ("under the flight display", PEDESTAL),
    ("overhead, left", OVERHEAD_LEFT),
    ("overhead, centre", OVERHEAD_CENTRE),
    ("overhead, right", OVERHEAD_RIGHT),
];

/// A sentence that says where to find a control, by names that are written on the deck. A world control is on no panel.
pub fn place_of(control: Control) -> Option<String> {
    let (place, plate) = plate_of(control)?;
    Some(match plate.engraving(control) {
        _ if plate.shows_title() => format!("It is on the {} panel ({place}).", plate.title),
        engraved if engraved.is_empty() => format!("It is {place}."),
        engraved => format!("It is marked {engraved}, {place}."),
    })
}

/// What a list of all the controls calls one. A caption alone may be shared, or be only the name of its panel.
pub fn listed_name(control: Control) -> Option<String> {
    let ((_, plate), caption) = (plate_of(control)?, control.spec().caption);
    let is_shared = Control::all().any(|other| other != control && other.spec().caption == caption);
    let engraved = plate.engraving(control);
    Some(match (caption == plate.title && !engraved.is_empty(), is_shared) {
        (true, _) => format!("{engraved} ({caption})"),
        (_, true) => format!("{caption} ({})", plate.title),
        _ => caption.to_owned(),
    })
}

pub fn is_overhead(control: Control) -> bool {
    plate_of(control).is_some_and(|(panel, _)| panel.starts_with("overhead"))
}

pub(super) fn plate_of(control: Control) -> Option<(&'static str, &'static Plate)> {
    PANELS.iter().find_map(|(panel, plates)| {
        let plate = plates
            .iter()
            .find(|plate| plate.parts.iter().any(|part| part.control() == Some(control)))?;
        Some((*panel, plate))
    })
}

const fn plate(title: &'static str, size: (u16, u16), parts: &'static [Part]) -> Plate {
    Plate { title, style: "titled", size, flow: "", parts }
}

impl Plate {
    const fn styled(self, style: &'static str) -> Self {
        Self { style, ..self }
    }

    /// As on the aircraft's front panels, no title is painted on it.
    const fn untitled(self) -> Self {
        self.styled("")
    }

    fn shows_title(&self) -> bool {
        !self.style.is_empty()
    }

    /// What is engraved above `control`, on one line. It may be nothing.
    fn engraving(&self, control: Control) -> String {
        let part = self.parts.iter().find(|part| part.control() == Some(control));
        part.map_or("", |part| part.label).replace('\n', " ")
    }

    /// A wide plate of the overhead: its title runs down both edges.
    const fn synoptic(self, flow: &'static str) -> Self {
        Self { style: "synoptic", flow, ..self }
    }
}

const fn part(x: u16, y: u16, label: &'static str, kind: PartKind) -> Part {
    Part { at: (x, y), label, kind }
}

const fn fit(x: u16, y: u16, label: &'static str, control: Control, look: Look) -> Part {
    part(x, y, label, PartKind::Control(control, look))
}

const fn bus(x: u16, y: u16, name: &'static str) -> Part {
    part(x, y, "", PartKind::Bus(name))
}

const fn text(x: u16, y: u16, text: &'static str) -> Part {
    part(x, y, "", PartKind::Text(text))
}

const KORRY: Look = Look::Korry;
const SWITCH: Look = Look::Toggle("toggle");
