//! What a screen shows, as a list of shapes on a grid: 600 units square for an ECAM screen.

use std::fmt::Write;

use sim_core::unstable::ecam::Colour;

/// Across and down, from the top left corner.
pub type Point = (i32, i32);

pub const SMALL: i32 = 17;
pub const MEDIUM: i32 = 20;
pub const LARGE: i32 = 24;
/// The width of a character of B612 Mono, in hundredths of its size.
const ADVANCE_PERCENT: i32 = 65;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Picture {
    pub strokes: Vec<Stroke>,
    /// Drawn over the strokes.
    pub texts: Vec<Text>,
    /// What the symbols say, in words, for those who cannot see them.
    pub descriptions: Vec<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Stroke {
    /// In SVG's path language.
    pub path: String,
    pub ink: Ink,
    pub style: Style,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Style {
    Thin,
    Thick,
    Dashed,
    Filled,
    /// Filled so thinly that what is under it shows.
    Shaded,
    /// An outline that hides what was drawn under it.
    Opaque,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Text {
    /// A point on the baseline.
    pub at: Point,
    pub words: String,
    pub ink: Ink,
    pub size: i32,
    pub anchor: Anchor,
    /// The width that the words are squeezed into, when they would not fit.
    pub squeezed_to: Option<i32>,
    pub emphasis: Option<Emphasis>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

/// Both underline the words, so that colour is not the only sign.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Emphasis {
    Abnormal,
    Advisory,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Ink {
    Red,
    Amber,
    Green,
    Cyan,
    White,
    Magenta,
    Grey,
    /// The background of a bus or a computer's box.
    Slate,
    /// This and the rest are the flight display's.
    Yellow,
    Sky,
    Earth,
    Tape,
}

impl Ink {
    /// Green for normal, amber for not.
    pub fn normal_if(is_normal: bool) -> Self {
        if is_normal { Self::Green } else { Self::Amber }
    }

    /// The name of a part is white, and amber once the part is in trouble.
    pub fn label_if(is_normal: bool) -> Self {
        if is_normal { Self::White } else { Self::Amber }
    }
}

impl From<Colour> for Ink {
    fn from(colour: Colour) -> Self {
        match colour {
            Colour::Red => Self::Red,
            Colour::Amber => Self::Amber,
            Colour::Green => Self::Green,
            Colour::Cyan => Self::Cyan,
            Colour::White => Self::White,
            Colour::Magenta => Self::Magenta,
        }
    }
}

/// A circle in SVG's path language. It runs anticlockwise, so that it cuts a hole in a shape that runs clockwise.
pub fn circle((x, y): Point, radius: f64) -> String {
    let (radius, width) = (radius.round(), radius.round() * 2.0);
    let arc = format!("a{radius} {radius} 0 1 0");
    format!("M{x} {y}m-{radius} 0{arc} {width} 0{arc}-{width} 0")
}

impl Picture {
    /// Centred words of medium size.
    pub fn text(&mut self, at: Point, ink: Ink, words: &str) -> &mut Text {
        self.texts.push_mut(Text {
            at,
            words: words.to_owned(),
            ink,
            size: MEDIUM,
            anchor: Anchor::Middle,
            squeezed_to: None,
            emphasis: None,
        })
    }

    /// Words whose colour tells a state. They are underlined when that state is abnormal.
    pub fn state(&mut self, at: Point, ink: Ink, words: &str) -> &mut Text {
        let text = self.text(at, ink, words);
        text.emphasis = matches!(ink, Ink::Amber | Ink::Red).then_some(Emphasis::Abnormal);
        text
    }

    pub fn path(&mut self, ink: Ink, path: String) -> &mut Stroke {
        self.strokes.push_mut(Stroke { path, ink, style: Style::Thin })
    }

    pub fn line(&mut self, ink: Ink, points: &[Point]) -> &mut Stroke {
        let mut path = String::from("M");
        for (x, y) in points {
            // Writing to a string cannot fail.
            let _ = write!(path, "{x} {y} ");
        }
        self.path(ink, path)
    }

    pub fn polygon(&mut self, ink: Ink, points: &[Point]) -> &mut Stroke {
        let stroke = self.line(ink, points);
        stroke.path.push('Z');
        stroke
    }

    pub fn rectangle(
        &mut self,
        ink: Ink,
        (left, top): Point,
        (right, bottom): Point,
    ) -> &mut Stroke {
        self.polygon(ink, &[(left, top), (right, top), (right, bottom), (left, bottom)])
    }

    pub fn describe(&mut self, part: &str, state: &str) {
        self.descriptions.push(format!("{part}: {state}"));
    }
}

impl Stroke {
    pub fn style(&mut self, style: Style) {
        self.style = style;
    }
}

impl Text {
    pub fn size(&mut self, size: i32) -> &mut Self {
        self.size = size;
        self
    }

    pub fn anchor(&mut self, anchor: Anchor) -> &mut Self {
        self.anchor = anchor;
        self
    }

    pub fn start(&mut self) -> &mut Self {
        self.anchor(Anchor::Start)
    }

    pub fn end(&mut self) -> &mut Self {
        self.anchor(Anchor::End)
    }

    /// Squeezes the words if they are wider than `room`. Set the size first.
    pub fn fit(&mut self, room: i32) -> &mut Self {
        self.squeezed_to = (self.width() > room).then_some(room);
        self
    }

    /// Makes a value that is drifting towards its limit pulse.
    pub fn pulse_if(&mut self, is_advisory: bool) -> &mut Self {
        self.emphasis = self.emphasis.or(is_advisory.then_some(Emphasis::Advisory));
        self
    }

    pub fn width(&self) -> i32 {
        let natural = self.words.chars().count() as i32 * self.size * ADVANCE_PERCENT / 100;
        self.squeezed_to.unwrap_or(natural)
    }
}
