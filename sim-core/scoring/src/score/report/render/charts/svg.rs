//! Draws one SVG file. It uses plain attributes and no style sheet, which editors and LaTeX converters all read.

use crate::score::report::render::escape::{markup, printable};

pub(super) const INK: &str = "#1c2430";
pub(super) const DIM: &str = "#556070";
pub(super) const GRID: &str = "#dde2e8";
pub(super) const ALARM: &str = "#b3261e";
pub(super) const WHITE: &str = "#ffffff";
/// Colours that stay apart for readers with any common colour blindness.
const COLOURS: [&str; 7] =
    ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#1c2430"];
/// Outlines around a point: a circle, a square, a diamond and two triangles. They keep series apart in black and white.
const SHAPES: [&str; 5] = [
    "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0z",
    "m-3.5-3.5h7v7h-7z",
    "m0-5l5 5l-5 5l-5-5z",
    "m0-5l4.5 8.5h-9z",
    "m0 5l4.5-8.5h-9z",
];
pub(super) const ROW: f64 = 22.0;
/// No font can be measured here, so this is a little over the mean width of a letter.
const CHAR_WIDTH: f64 = 6.5;
const MAX_LABEL_CHARS: usize = 64;

pub(super) type Point = (f64, f64);

#[derive(Clone, Copy)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

/// Maps values to a stretch of the picture.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    pub values: (f64, f64),
    pub pixels: (f64, f64),
    pub is_log: bool,
}

impl Scale {
    pub(super) fn linear(values: (f64, f64), pixels: (f64, f64)) -> Self {
        Self { values, pixels, is_log: false }
    }

    pub(super) fn at(self, value: f64) -> f64 {
        let place = |value: f64| if self.is_log { libm::log(value) } else { value };
        let (low, high) = (place(self.values.0), place(self.values.1));
        let share = if high > low { (place(value) - low) / (high - low) } else { 0.5 };
        self.pixels.0 + share.clamp(0.0, 1.0) * (self.pixels.1 - self.pixels.0)
    }

    pub(super) fn middle(self) -> f64 {
        (self.pixels.0 + self.pixels.1) / 2.0
    }
}

pub(super) fn colour(series: usize) -> &'static str {
    COLOURS[series % COLOURS.len()]
}

/// A name that fits a chart. Its end is kept, since that is where conditions differ.
pub(super) fn shortened(label: &str) -> String {
    let chars: Vec<_> = printable(label).chars().collect();
    if chars.len() <= MAX_LABEL_CHARS {
        return chars.into_iter().collect();
    }
    let half = MAX_LABEL_CHARS / 2;
    chars[..half].iter().chain(&['…']).chain(&chars[chars.len() - half + 1..]).collect()
}

pub(super) fn width_of(text: &str) -> f64 {
    let width = |c: char| match c {
        'A'..='Z' | 'm' | 'w' => 1.4,
        'i' | 'j' | 'l' | 't' | 'f' | 'r' | ' ' | '.' | ',' | '/' | '-' | '(' | ')' => 0.6,
        '\u{2000}'.. => 1.9,
        _ => 1.05,
    };
    text.chars().map(width).sum::<f64>() * CHAR_WIDTH
}

/// The picture grows to hold whatever is drawn, so a label may lie left of zero.
#[derive(Default)]
pub(super) struct Svg {
    body: String,
    low: Point,
    high: Point,
}

impl Svg {
    fn cover(&mut self, (x, y): Point) {
        self.low = (self.low.0.min(x), self.low.1.min(y));
        self.high = (self.high.0.max(x), self.high.1.max(y));
    }

    /// `y` is the middle of the line of text.
    pub(super) fn text(&mut self, (x, y): Point, anchor: Anchor, fill: &str, text: &str) {
        let (name, share_before) = match anchor {
            Anchor::Start => ("start", 0.0),
            Anchor::Middle => ("middle", 0.5),
            Anchor::End => ("end", 1.0),
        };
        let width = width_of(text);
        self.cover((x - width * share_before, y - 8.0));
        self.cover((x + width * (1.0 - share_before), y + 8.0));
        self.body += &format!(
            "<text x=\"{x:.1}\" y=\"{:.1}\" text-anchor=\"{name}\" fill=\"{fill}\">{}</text>\n",
            y + 4.0,
            markup(text)
        );
    }

    /// Text that reads upwards, centred on the point.
    pub(super) fn upright_text(&mut self, (x, y): Point, text: &str) {
        self.cover((x - 12.0, y));
        self.body += &format!(
            "<text transform=\"translate({x:.1} {y:.1}) rotate(-90)\" text-anchor=\"middle\" fill=\"{INK}\">{}</text>\n",
            markup(text)
        );
    }

    pub(super) fn line(&mut self, points: &[Point], stroke: &str, width: f64) {
        self.stroke(points, stroke, &format!("stroke-width=\"{width}\""));
    }

    pub(super) fn dashed_line(&mut self, points: &[Point]) {
        self.stroke(points, DIM, "stroke-dasharray=\"4 3\"");
    }

    fn stroke(&mut self, points: &[Point], stroke: &str, style: &str) {
        points.iter().for_each(|point| self.cover(*point));
        let points: Vec<_> = points.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
        self.body += &format!(
            "<polyline points=\"{}\" fill=\"none\" stroke=\"{stroke}\" {style}/>\n",
            points.join(" ")
        );
    }

    pub(super) fn rectangle(&mut self, (x, y): Point, (width, height): Point, fill: &str) {
        self.cover((x, y));
        self.cover((x + width, y + height));
        self.body += &format!(
            "<rect x=\"{x:.1}\" y=\"{y:.1}\" width=\"{width:.1}\" height=\"{height:.1}\" fill=\"{fill}\"/>\n"
        );
    }

    pub(super) fn marker(&mut self, (x, y): Point, series: usize, is_filled: bool) {
        self.cover((x - 6.0, y - 6.0));
        self.cover((x + 6.0, y + 6.0));
        let (shape, stroke) = (SHAPES[series % SHAPES.len()], colour(series));
        let fill = if is_filled { stroke } else { WHITE };
        self.body += &format!(
            "<path d=\"M{x:.1} {y:.1}{shape}\" fill=\"{fill}\" stroke=\"{stroke}\" stroke-width=\"1.3\"/>\n"
        );
    }

    /// An interval along a row, with a short bar at each end.
    pub(super) fn whisker(&mut self, (low, high): (f64, f64), y: f64, stroke: &str) {
        self.line(&[(low, y), (high, y)], stroke, 1.5);
        for x in [low, high] {
            self.line(&[(x, y - 4.0), (x, y + 4.0)], stroke, 1.5);
        }
    }

    /// Grid lines from `top` to `bottom`, with their labels and the axis's title beneath.
    pub(super) fn x_axis(
        &mut self,
        scale: Scale,
        (top, bottom): (f64, f64),
        ticks: &[(f64, String)],
        title: &str,
    ) {
        let mut free_from = f64::MIN;
        for (value, label) in ticks {
            let (x, half) = (scale.at(*value), width_of(label) / 2.0);
            self.line(&[(x, top), (x, bottom)], GRID, 1.0);
            if x - half >= free_from {
                self.text((x, bottom + 13.0), Anchor::Middle, DIM, label);
                free_from = x + half + 4.0;
            }
        }
        self.line(&[(scale.pixels.0, bottom), (scale.pixels.1, bottom)], DIM, 1.0);
        self.text((scale.middle(), bottom + 32.0), Anchor::Middle, INK, title);
    }

    /// An axis from 0 to 1 at the left, with grid lines across `width`.
    pub(super) fn y_axis(&mut self, scale: Scale, width: f64, title: &str) {
        for (value, label) in quarters() {
            let y = scale.at(value);
            self.line(&[(0.0, y), (width, y)], GRID, 1.0);
            self.text((-8.0, y), Anchor::End, DIM, &label);
        }
        self.upright_text((-44.0, scale.middle()), title);
    }

    /// A saved chart must carry the warning that its report does.
    pub(super) fn finish(mut self, title: &str, alarm: Option<String>) -> String {
        const MARGIN: f64 = 8.0;
        if let Some(alarm) = alarm {
            self.text((self.low.0, self.high.1 + 14.0), Anchor::Start, ALARM, &alarm);
        }
        let (x, y) = ((self.low.0 - MARGIN).floor(), (self.low.1 - MARGIN).floor());
        let (width, height) =
            ((self.high.0 + MARGIN - x).ceil(), (self.high.1 + MARGIN - y).ceil());
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"{x} {y} {width} {height}\" \
             role=\"img\" font-family=\"Helvetica, Arial, sans-serif\" font-size=\"12\">\n<title>{}</title>\n\
             <rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" fill=\"{WHITE}\"/>\n{}</svg>\n",
            markup(title),
            self.body
        )
    }
}

/// The ticks of an axis from 0 to 1.
pub(super) fn quarters() -> [(f64, String); 5] {
    [0.0, 0.25, 0.5, 0.75, 1.0].map(|value: f64| (value, value.to_string()))
}
