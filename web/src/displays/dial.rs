//! A round gauge. Angles are in degrees, clockwise from twelve o'clock.

use sim_core::unstable::displays::Reading;

use super::picture::{Ink, Picture, Point, Stroke, Style};

const SCALE_FIGURE_SIZE: i32 = 15;

#[derive(Clone, Copy)]
pub struct Dial {
    pub centre: Point,
    pub radius: i32,
    /// The values at the two ends of the scale.
    pub range: (f64, f64),
    /// The angles of those ends.
    pub sweep: (f64, f64),
}

impl Dial {
    /// The white scale, with a tick at each mark and the mark's figure, if it has one, inside.
    pub fn scale(self, picture: &mut Picture, marks: &[(f64, &str)]) {
        self.arc(picture, Ink::White, self.range.0, self.range.1);
        let ticks = marks.iter().map(|(value, _)| self.radial(*value, -7, 0)).collect();
        picture.path(Ink::White, ticks);
        for (value, figure) in marks.iter().filter(|(_, figure)| !figure.is_empty()) {
            let (x, y) = self.point(*value, -20);
            let at = (x.round() as i32, y.round() as i32 + SCALE_FIGURE_SIZE / 3);
            picture.label(at, figure).size(SCALE_FIGURE_SIZE);
        }
    }

    /// The bare amber arc of a gauge whose computer is off.
    pub fn no_data(self, picture: &mut Picture) {
        self.arc(picture, Ink::Amber, self.range.0, self.range.1).style(Style::Thin);
    }

    /// A stretch of the scale. A coloured one is drawn thick.
    fn arc(self, picture: &mut Picture, ink: Ink, from: f64, to: f64) -> &mut Stroke {
        let ((x1, y1), (x2, y2)) = (self.point(from, 0), self.point(to, 0));
        let is_long = u8::from((self.angle(to) - self.angle(from)).abs() > 180.0);
        let is_clockwise = u8::from(self.angle(to) > self.angle(from));
        let r = self.radius;
        let path = format!("M{x1:.1} {y1:.1}A{r} {r} 0 {is_long} {is_clockwise} {x2:.1} {y2:.1}");
        let stroke = picture.path(ink, path);
        stroke.style(if ink == Ink::White { Style::Thin } else { Style::Thick });
        stroke
    }

    /// A limit, as a bar across the scale.
    pub fn index(self, picture: &mut Picture, ink: Ink, value: f64) {
        picture.path(ink, self.radial(value, -6, 9)).style(Style::Thick);
    }

    /// Marks a reading's amber limits with bars, and what lies beyond its red ones with arcs.
    pub fn limits(self, picture: &mut Picture, reading: Reading) {
        let (amber, red) = (reading.scale.amber, reading.scale.red);
        for limit in [amber.low, amber.high].into_iter().filter(|limit| limit.is_finite()) {
            self.index(picture, Ink::Amber, limit);
        }
        for (from, to) in [(self.range.0, red.low), (red.high, self.range.1)] {
            if from < to {
                self.arc(picture, Ink::Red, from, to);
            }
        }
    }

    /// With no data there is no needle.
    pub fn needle(self, picture: &mut Picture, reading: Reading) {
        self.short_needle(picture, reading, self.radius);
    }

    /// A needle that leaves the middle free for a readout, reaching `length` in from the scale.
    pub fn short_needle(self, picture: &mut Picture, reading: Reading, length: i32) {
        if let Some(value) = reading.value {
            picture.path(reading.colour.into(), self.radial(value, -length, 6)).style(Style::Thick);
        }
    }

    /// A small ring outside the scale, as for a thrust lever's position.
    pub fn bug(self, picture: &mut Picture, ink: Ink, value: f64) {
        let (x, y) = self.point(value, 10);
        picture.path(ink, format!("M{:.1} {y:.1}a4 4 0 1 0 8 0a4 4 0 1 0 -8 0", x - 4.0));
    }

    fn radial(self, value: f64, inner: i32, outer: i32) -> String {
        let ((x1, y1), (x2, y2)) = (self.point(value, inner), self.point(value, outer));
        format!("M{x1:.1} {y1:.1} {x2:.1} {y2:.1}")
    }

    fn point(self, value: f64, beyond_scale: i32) -> (f64, f64) {
        let (sine, cosine) = self.angle(value).to_radians().sin_cos();
        let distance = f64::from(self.radius + beyond_scale);
        (f64::from(self.centre.0) + distance * sine, f64::from(self.centre.1) - distance * cosine)
    }

    fn angle(self, value: f64) -> f64 {
        let fraction = (value - self.range.0) / (self.range.1 - self.range.0);
        self.sweep.0 + fraction.clamp(0.0, 1.0) * (self.sweep.1 - self.sweep.0)
    }
}
