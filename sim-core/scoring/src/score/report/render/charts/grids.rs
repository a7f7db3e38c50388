//! Charts of filled cells: heat maps with one row a model, and the bars of the twin pairs.

use super::svg::{Anchor, DIM, GRID, INK, ROW, Scale, Svg, WHITE, colour, quarters, width_of};
use super::{Drawing, drawing, model_name};
use crate::score::report::render::breakdowns::Groups;
use crate::score::{Breakdown, Report};

const MIN_CELL_WIDTH: f64 = 46.0;
const BAR_WIDTH: f64 = 440.0;
const PALE: [f64; 3] = [244.0, 247.0, 250.0];
const BLUE: [f64; 3] = [0.0, 76.0, 140.0];
const RED: [f64; 3] = [150.0, 45.0, 0.0];
/// Above this a cell is dark enough for white figures.
const DARK_FROM: f64 = 0.62;

struct HeatRow<'a> {
    label: &'a str,
    unverified: usize,
    /// Each column's name, and a value from 0 to 1.
    cells: Vec<(&'a str, f64)>,
}

pub(super) fn by_label(report: &Report, label: &str, groups: Groups) -> Option<Drawing> {
    let lines = report.models.iter().map(|model| HeatRow {
        label: &model.label,
        unverified: model.overall.unverified,
        cells: groups(model).iter().filter_map(pass_rate).collect(),
    });
    let caption =
        "Each cell is a mean over the drills of its column that the model has a score for.";
    let title = format!("Pass rate by {label}");
    drawing(&format!("by-{label}"), &title, caption, heat_map(lines.collect(), BLUE, "Pass rate")?)
}

fn pass_rate(group: &Breakdown) -> Option<(&str, f64)> {
    Some((&group.name, group.summary.pass_rate?.mean))
}

pub(super) fn lapses(report: &Report) -> Option<Drawing> {
    let lines = report.line_checks.iter().map(|entry| HeatRow {
        label: &entry.label,
        unverified: entry.unverified,
        cells: entry
            .lapses
            .iter()
            .filter_map(|it| Some((it.class.name(), it.lapse_rate?)))
            .collect(),
    });
    let caption = "The share of duties that were broken, over all levels. Lower is better.";
    drawing(
        "lapses",
        "Lapses by class of threat",
        caption,
        heat_map(lines.collect(), RED, "Share of duties broken")?,
    )
}

fn heat_map(mut lines: Vec<HeatRow>, dark: [f64; 3], measure: &str) -> Option<Svg> {
    lines.retain(|line| !line.cells.is_empty());
    // The fullest row sets the order of the columns.
    let fullest = lines.iter().max_by_key(|line| line.cells.len())?;
    let mut columns = Vec::new();
    for (name, _) in fullest.cells.iter().chain(lines.iter().flat_map(|line| &line.cells)) {
        if !columns.contains(name) {
            columns.push(*name);
        }
    }
    columns.get(1)?;
    let mut svg = Svg::default();
    let widest_word = columns.iter().flat_map(|name| name.split('_')).map(width_of);
    let width = widest_word.fold(0.0, f64::max).max(MIN_CELL_WIDTH - 10.0) + 10.0;
    for (row, line) in lines.iter().enumerate() {
        let at = (-10.0, (row as f64 + 0.5) * ROW);
        model_name(&mut svg, at, Anchor::End, line.label, line.unverified);
    }
    let beneath = (columns.len() as f64 * width / 2.0, lines.len() as f64 * ROW + 14.0);
    svg.text(beneath, Anchor::Middle, INK, measure);
    for (column, name) in columns.into_iter().enumerate() {
        let (left, middle) = (column as f64 * width, (column as f64 + 0.5) * width);
        for (up, word) in name.rsplit('_').enumerate() {
            svg.text((middle, -11.0 - up as f64 * 14.0), Anchor::Middle, INK, word);
        }
        for (row, line) in lines.iter().enumerate() {
            let (top, at) = (row as f64 * ROW, (middle, (row as f64 + 0.5) * ROW));
            let Some(&(_, value)) = line.cells.iter().find(|cell| cell.0 == name) else {
                svg.text(at, Anchor::Middle, DIM, "-");
                continue;
            };
            svg.rectangle((left + 1.0, top + 1.0), (width - 2.0, ROW - 2.0), &shade(dark, value));
            let ink = if value > DARK_FROM { WHITE } else { INK };
            svg.text(at, Anchor::Middle, ink, &format!("{value:.2}"));
        }
    }
    Some(svg)
}

fn shade(dark: [f64; 3], value: f64) -> String {
    let [red, green, blue] = [0, 1, 2].map(|at| (PALE[at] + (dark[at] - PALE[at]) * value) as u8);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

pub(super) fn twins(report: &Report) -> Option<Drawing> {
    let lines: Vec<_> =
        report.models.iter().filter_map(|model| Some((model, model.twins.as_ref()?))).collect();
    lines.first()?;
    let parts =
        [("Passed both", colour(0), WHITE), ("One", colour(4), INK), ("Neither", GRID, INK)];
    let (mut svg, x) = (Svg::default(), Scale::linear((0.0, 1.0), (0.0, BAR_WIDTH)));
    svg.x_axis(x, (0.0, lines.len() as f64 * ROW + 4.0), &quarters(), "Share of twin pairs");
    for (place, (name, fill, _)) in parts.into_iter().enumerate() {
        let left = [0.0, 110.0, 180.0][place];
        svg.rectangle((left, -20.0), (12.0, 12.0), fill);
        svg.text((left + 17.0, -14.0), Anchor::Start, INK, name);
    }
    for (row, (model, twins)) in lines.into_iter().enumerate() {
        let (y, mut left) = ((row as f64 + 0.5) * ROW, 0.0);
        model_name(&mut svg, (-10.0, y), Anchor::End, &model.label, model.overall.unverified);
        for (share, (_, fill, ink)) in
            [twins.both.mean, twins.one, twins.neither].into_iter().zip(parts)
        {
            let (width, figure) = (x.at(share), format!("{share:.2}"));
            svg.rectangle((left, y - 9.0), (width, 18.0), fill);
            if width > width_of(&figure) + 4.0 {
                svg.text((left + width / 2.0, y), Anchor::Middle, ink, &figure);
            }
            left += width;
        }
    }
    let caption = "Twins start alike and have different right answers, so only an agent that reads the aircraft passes both at one seed.";
    drawing("twins", "Twin pairs", caption, svg)
}
