//! One variable against time, in bounded memory however long it runs.

use leptos::prelude::*;
use sim_core::unstable::Variable;
use sim_core::unstable::wording;

const MAX_POINTS: usize = 400;
const WIDTH: f64 = 320.0;
const TOP: f64 = 16.0;
const HEIGHT: f64 = 64.0;

pub struct Trace {
    variable: Variable,
    /// Time and value. The last is always the newest reading.
    points: Vec<(f64, f64)>,
    spacing_s: f64,
}

impl Trace {
    pub fn new(variable: Variable) -> Self {
        Self { variable, points: Vec::new(), spacing_s: 0.1 }
    }

    pub fn variable(&self) -> Variable {
        self.variable
    }

    pub fn record(&mut self, time_s: f64, value: f64) {
        if matches!(self.points[..], [.., before, last] if last.0 - before.0 < self.spacing_s) {
            self.points.pop();
        }
        if self.points.len() == MAX_POINTS {
            self.points = self.points.iter().copied().step_by(2).collect();
            self.spacing_s = (time_s - self.points[0].0) / (MAX_POINTS / 2) as f64;
        }
        self.points.push((time_s, value));
    }

    pub fn view(&self) -> AnyView {
        let (Some(first), Some(last)) = (self.points.first(), self.points.last()) else {
            return ().into_any();
        };
        let values = || self.points.iter().map(|point| point.1);
        let (low, high) = (values().fold(last.1, f64::min), values().fold(last.1, f64::max));
        let share = |value: f64, from: f64, to: f64| {
            if to > from { (value - from) / (to - from) } else { 0.5 }
        };
        let point = |(time_s, value): &(f64, f64)| {
            let y = TOP + HEIGHT * (1.0 - share(*value, low, high));
            format!("{:.1},{y:.1} ", WIDTH * share(*time_s, first.0, last.0))
        };
        let points: String = self.points.iter().map(point).collect();
        let (low, high, span) = (figure(low), figure(high), wording::clock(last.0 - first.0));
        view! {
            <svg viewBox="0 0 320 96" role="img" aria-label=format!("From {low} to {high} over {span}")>
                <polyline points=points/>
                <text y="11">{format!("max {high}")}</text>
                <text y="94">{format!("min {low}")}</text>
                <text class="end" x="320" y="11">{format!("now {}", figure(last.1))}</text>
                <text class="end" x="320" y="94">{format!("over {span}")}</text>
            </svg>
        }
        .into_any()
    }
}

/// A reading, to two decimals at most.
pub fn figure(value: f64) -> String {
    ((value * 100.0).round() / 100.0 + 0.0).to_string()
}
