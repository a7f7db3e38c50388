//! The symbols that the synoptic pages share.

use sim_core::unstable::displays::{Message, Opening, Pump, Reading, Valve};

use super::picture::{Anchor, Ink, LARGE, Picture, Point, SMALL, Style, Text, circle};

const VALVE_RADIUS: i32 = 15;
pub const PUMP_RADIUS: i32 = 18;

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// The way a valve's pipe runs.
#[derive(Clone, Copy, PartialEq)]
pub enum Pipe {
    Vertical,
    Horizontal,
}

impl Picture {
    /// The page's name, underlined.
    pub fn title(&mut self, (x, y): Point, name: &str) {
        let half = self.text((x, y), Ink::White, name).size(LARGE).width() / 2;
        self.line(Ink::White, &[(x - half, y + 5), (x + half, y + 5)]);
    }

    pub fn label(&mut self, at: Point, words: &str) -> &mut Text {
        self.text(at, Ink::White, words)
    }

    pub fn unit(&mut self, at: Point, words: &str) -> &mut Text {
        self.text(at, Ink::Cyan, words).size(SMALL)
    }

    /// A reading's figure in its colour, or an amber XX where there is no data.
    pub fn number(&mut self, at: Point, reading: Reading) -> &mut Text {
        if reading.value.is_none() {
            return self.text(at, reading.colour.into(), &reading.figure());
        }
        self.state(at, reading.colour.into(), &reading.figure()).pulse_if(reading.is_pulsing)
    }

    /// A figure that ends at `at`, and its unit after it.
    pub fn measure(&mut self, at: Point, reading: Reading) -> &mut Text {
        let number = self.texts.len();
        self.number(at, reading).end();
        self.unit((at.0 + 6, at.1), reading.scale.unit).start();
        &mut self.texts[number]
    }

    pub fn message(&mut self, at: Point, message: Message) -> &mut Text {
        self.state(at, message.colour.into(), message.text)
    }

    /// An amber message, shown only while it applies.
    pub fn caution(&mut self, applies: bool, at: Point, anchor: Anchor, words: &str) {
        if applies {
            self.text(at, Ink::Amber, words).anchor(anchor);
        }
    }

    /// A name on a slate ground: a bus, or a hydraulic supply. A dashed outline means it is lost.
    pub fn plate(&mut self, (x, y): Point, half_width: i32, name: &str, is_live: bool) {
        let corners = ((x - half_width, y - 14), (x + half_width, y + 14));
        self.rectangle(Ink::Slate, corners.0, corners.1).style(Style::Filled);
        if !is_live {
            self.rectangle(Ink::Amber, corners.0, corners.1).style(Style::Dashed);
        }
        self.text((x, y + 8), Ink::normal_if(is_live), name).size(22);
    }

    /// The bar lies along the pipe when the valve is open, and across it when shut.
    pub fn valve(&mut self, name: &str, (x, y): Point, pipe: Pipe, valve: Valve) {
        const R: i32 = VALVE_RADIUS;
        let is_normal = valve.is_normal;
        let ink = Ink::normal_if(is_normal);
        let ring = circle((x, y), f64::from(R));
        self.path(if is_normal { ink } else { Ink::Slate }, ring.clone()).style(Style::Opaque);
        if !is_normal {
            self.path(ink, ring).style(Style::Dashed);
        }
        let (dx, dy) = match (valve.opening, pipe) {
            (Opening::InTransit, _) => (R * 7 / 10, -R * 7 / 10),
            (Opening::Open, Pipe::Vertical) | (Opening::Shut, Pipe::Horizontal) => (0, R),
            _ => (R, 0),
        };
        self.line(ink, &[(x - dx, y - dy), (x + dx, y + dy)]);
        self.describe(name, &valve.to_string());
    }

    /// A pump on a vertical pipe.
    pub fn pump(&mut self, name: &str, (x, y): Point, pump: Pump) {
        const R: i32 = PUMP_RADIUS;
        let ink = Ink::normal_if(pump.is_normal());
        self.rectangle(ink, (x - R, y - R), (x + R, y + R)).style(Style::Opaque);
        match pump {
            Pump::Running => _ = self.line(ink, &[(x, y - R), (x, y + R)]),
            Pump::LowPressure => _ = self.text((x, y + 7), ink, "LO"),
            Pump::Off => self.line(ink, &[(x - R + 7, y), (x + R - 7, y)]).style(Style::Thick),
            Pump::Resting => _ = self.line(ink, &[(x - R + 7, y), (x + R - 7, y)]),
        }
        self.describe(name, &pump.to_string());
    }

    /// A triangle 16 units long, with its point at `tip`.
    pub fn arrow(&mut self, (x, y): Point, direction: Direction, ink: Ink, is_filled: bool) {
        let (back_x, back_y) = match direction {
            Direction::Up => (0, 1),
            Direction::Down => (0, -1),
            Direction::Left => (1, 0),
            Direction::Right => (-1, 0),
        };
        let corner = |side: i32| (x + 16 * back_x + side * back_y, y + 16 * back_y + side * back_x);
        let style = if is_filled { Style::Filled } else { Style::Opaque };
        self.polygon(ink, &[(x, y), corner(10), corner(-10)]).style(style);
    }

    /// A pipe or a wire, which is amber and broken when it should carry something and does not.
    pub fn duct(&mut self, is_supplied: bool, points: &[Point]) {
        let style = if is_supplied { Style::Thin } else { Style::Dashed };
        self.line(Ink::normal_if(is_supplied), points).style(style);
    }

    /// A green line that is drawn only while something flows along it.
    pub fn flow(&mut self, is_flowing: bool, points: &[Point]) {
        if is_flowing {
            self.line(Ink::Green, points);
        }
    }
}
