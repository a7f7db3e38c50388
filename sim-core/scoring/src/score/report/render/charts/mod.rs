//! The charts of a report and of a comparison.

mod curves;
mod grids;
mod intervals;
mod svg;

use serde::{Deserialize, Serialize};

use super::{alarm, breakdowns};
use crate::score::{Comparison, Report, UnverifiedRun};
use svg::{ALARM, Anchor, INK, Point, Svg};

/// One figure, ready for a paper.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Chart {
    /// A name for its file, without the extension, such as `ranking`.
    pub name: String,
    /// What it shows, in a few words.
    pub title: String,
    /// How to read it. Neither this nor the title is drawn, since a paper sets its own.
    pub caption: String,
    /// The whole SVG file.
    pub svg: String,
}

/// A chart that is drawn, and not yet closed.
struct Drawing {
    name: String,
    title: String,
    caption: String,
    svg: Svg,
}

fn drawing(name: &str, title: &str, caption: &str, svg: Svg) -> Option<Drawing> {
    Some(Drawing { name: name.into(), title: title.into(), caption: caption.into(), svg })
}

/// The ranking comes first.
pub(super) fn of_drills(report: &Report) -> Vec<Chart> {
    let mut all = vec![intervals::ranking(report)];
    all.extend(breakdowns::LABELS.map(|(label, groups)| grids::by_label(report, label, groups)));
    all.extend([grids::twins(report), curves::reliability(report)]);
    finish(all, report.unverified())
}

pub(super) fn of_line_checks(report: &Report) -> Vec<Chart> {
    finish(vec![curves::levels(report), grids::lapses(report)], report.unverified())
}

pub(super) fn of_spending(report: &Report) -> Vec<Chart> {
    finish(vec![curves::cost(report)], report.unverified())
}

pub(super) fn of_comparison(comparison: &Comparison) -> Vec<Chart> {
    finish(intervals::differences(comparison).into(), &comparison.unverified)
}

fn finish(drawings: Vec<Option<Drawing>>, unverified: &[UnverifiedRun]) -> Vec<Chart> {
    let chart = |Drawing { name, title, caption, svg }| {
        let svg = Svg::finish(svg, &title, alarm(unverified));
        Chart { name, title, caption, svg }
    };
    drawings.into_iter().flatten().map(chart).collect()
}

/// A model's name, marked if some of its runs failed verification.
fn model_name(svg: &mut Svg, at: Point, anchor: Anchor, label: &str, unverified: usize) {
    let label = svg::shortened(label);
    match unverified {
        0 => svg.text(at, anchor, INK, &label),
        runs => svg.text(at, anchor, ALARM, &format!("{label} [{runs} failed verification]")),
    }
}
