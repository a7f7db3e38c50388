//! A scale that slides past a fixed window, as for speed and altitude.

use sim_core::unstable::displays::Reading;

use super::picture::{Ink, Picture, Style};

pub const TOP: i32 = 68;
pub const MIDDLE: i32 = 192;
pub const BOTTOM: i32 = 316;
/// The distance between two numbered marks.
const MARK_PITCH: f64 = 72.0;
const STRIP_WIDTH: i32 = 9;

#[derive(Clone, Copy)]
pub struct Tape {
    pub left: i32,
    pub right: i32,
    /// The difference between the values of two numbered marks.
    pub spacing: f64,
}

impl Tape {
    pub fn centre(self) -> i32 {
        (self.left + self.right) / 2
    }

    /// With no data the tape is bare.
    pub fn draw(self, picture: &mut Picture, reading: Reading) {
        picture.rectangle(Ink::Tape, (self.left, TOP), (self.right, BOTTOM)).style(Style::Filled);
        let Some(now) = reading.value else { return };
        for offset in -2..=2 {
            let value = ((now / self.spacing).round() + f64::from(offset)) * self.spacing + 0.0;
            let shown =
                self.height_of(reading, value).filter(|y| value >= 0.0 && (y - MIDDLE).abs() > 30);
            if let Some(y) = shown {
                picture.label((self.centre(), y + 7), &format!("{value:.0}"));
            }
        }
        let window = ((self.left - 4, MIDDLE - 22), (self.right, MIDDLE + 22));
        picture.rectangle(Ink::Yellow, window.0, window.1).style(Style::Opaque);
        picture.number((self.centre() - 2, MIDDLE + 12), reading).size(32);
    }

    /// Where a value lies, if it is on the tape.
    pub fn height_of(self, reading: Reading, value: f64) -> Option<i32> {
        self.unbounded_height_of(reading, value).filter(|y| (TOP + 10..=BOTTOM - 10).contains(y))
    }

    /// A coloured strip down the tape's right edge, between two values. Either may be infinite.
    pub fn strip(self, picture: &mut Picture, reading: Reading, ink: Ink, (from, to): (f64, f64)) {
        let end = |value| self.unbounded_height_of(reading, value).map(|y| y.clamp(TOP, BOTTOM));
        if let Some((foot, top)) = end(from).zip(end(to)).filter(|(foot, top)| foot > top) {
            let corners = ((self.right + 3, top), (self.right + STRIP_WIDTH, foot));
            picture.rectangle(ink, corners.0, corners.1).style(Style::Filled);
        }
    }

    fn unbounded_height_of(self, reading: Reading, value: f64) -> Option<i32> {
        let rise = (value - reading.value?) / self.spacing * MARK_PITCH;
        Some((f64::from(MIDDLE) - rise).round() as i32)
    }
}
