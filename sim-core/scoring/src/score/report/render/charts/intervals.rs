//! Charts with one row a model, and a mean with its interval for the score and for the pass rate.

use super::svg::{Anchor, DIM, INK, ROW, Scale, Svg, colour, quarters};
use super::{Drawing, drawing, model_name};
use crate::score::report::matching::Entry;
use crate::score::report::render::comparison::{contrast, row_name};
use crate::score::{Comparison, Estimate, Lead, LineDifference, PairedDifference, Report};

const PANEL_WIDTH: f64 = 220.0;
const PANEL_GAP: f64 = 70.0;

/// A pair's differences in score and in pass rate, and how many of its runs failed verification.
type Figures = ([Estimate; 2], usize);

struct IntervalRow {
    label: String,
    unverified: usize,
    /// The score and the pass rate, each with whether its marker is filled.
    values: [(Estimate, bool); 2],
}

pub(super) fn ranking(report: &Report) -> Option<Drawing> {
    let lines = report.models.iter().filter_map(|model| {
        let (summary, label) = match model.rank {
            Some(rank) => (&model.shared, format!("{rank}. {}", model.label)),
            None => (&model.overall, format!("{} (not ranked)", model.label)),
        };
        let values = [summary.score?, summary.pass_rate?].map(|it| (it, model.rank.is_some()));
        Some(IntervalRow { label, unverified: model.overall.unverified, values })
    });
    let svg = panels(&Vec::from_iter(lines), &quarters(), ["Score", "Pass rate"])?;
    let mut caption = "Means over drills, with 95% intervals clustered by family.".to_owned();
    if report.shared_scenarios > 0 {
        caption += &format!(" Drills that the ranked models share: {}.", report.shared_scenarios);
    }
    if report.models.iter().any(|model| model.rank.is_none()) {
        caption += " A hollow marker rests on other drills, and cannot be compared with the rest.";
    }
    drawing("ranking", "Ranking", &caption, svg)
}

pub(super) fn differences(comparison: &Comparison) -> [Option<Drawing>; 2] {
    let drills = |pair: &PairedDifference| {
        Some(([pair.score, pair.pass_rate], pair.a.unverified + pair.b.unverified))
    };
    let flights = |pair: &LineDifference| {
        Some(([pair.score?, pair.pass_rate?], pair.a.unverified + pair.b.unverified))
    };
    [
        paired(("differences", "Drills"), &comparison.by_model, PairedDifference::entries, drills),
        paired(
            ("line-differences", "Line checks"),
            &comparison.line_checks_by_model,
            LineDifference::entries,
            flights,
        ),
    ]
}

fn paired<T>(
    (name, title): (&str, &str),
    pairs: &[T],
    entries: fn(&T) -> [Entry; 2],
    figures: fn(&T) -> Option<Figures>,
) -> Option<Drawing> {
    let shown: Vec<_> = pairs.iter().map(entries).collect();
    let lines = pairs.iter().filter_map(|pair| {
        let (estimates, unverified) = figures(pair)?;
        let values = estimates.map(|it| (it, matches!(Lead::of(it), Lead::A | Lead::B)));
        Some(IntervalRow { label: row_name(entries(pair), &shown), unverified, values })
    });
    let lines: Vec<_> = lines.collect();
    let reach = |(it, _): &(Estimate, bool)| {
        it.interval.map_or(it.mean.abs(), |ends| ends.low.abs().max(ends.high.abs()))
    };
    let furthest = lines.iter().flat_map(|line| &line.values).map(reach).fold(0.0, f64::max);
    let end = [0.1, 0.2, 0.5].into_iter().find(|end| *end >= furthest).unwrap_or(1.0);
    let ticks = [-end, -end / 2.0, 0.0, end / 2.0, end].map(|value| (value, value.to_string()));
    let svg = panels(&lines, &ticks, ["Score, A minus B", "Pass rate, A minus B"])?;
    let mut caption =
        "Paired differences with 95% intervals. A marker is filled if its interval excludes zero."
            .to_owned();
    caption.extend(contrast(&shown).map(|contrast| format!(" {contrast}")));
    drawing(name, title, &caption, svg)
}

fn panels(lines: &[IntervalRow], ticks: &[(f64, String); 5], titles: [&str; 2]) -> Option<Svg> {
    lines.first()?;
    let mut svg = Svg::default();
    let (range, height) = ((ticks[0].0, ticks[4].0), lines.len() as f64 * ROW + 6.0);
    let middle = |row: usize| (row as f64 + 0.5) * ROW;
    for (row, line) in lines.iter().enumerate() {
        model_name(&mut svg, (-14.0, middle(row)), Anchor::End, &line.label, line.unverified);
    }
    for (panel, title) in titles.into_iter().enumerate() {
        let left = panel as f64 * (PANEL_WIDTH + PANEL_GAP);
        let x = Scale::linear(range, (left, left + PANEL_WIDTH));
        svg.x_axis(x, (0.0, height), ticks, title);
        if range.0 < 0.0 {
            svg.line(&[(x.at(0.0), 0.0), (x.at(0.0), height)], DIM, 1.0);
        }
        for (row, line) in lines.iter().enumerate() {
            let ((estimate, is_filled), y) = (line.values[panel], middle(row));
            if let Some(interval) = estimate.interval {
                svg.whisker((x.at(interval.low), x.at(interval.high)), y, colour(0));
            }
            svg.marker((x.at(estimate.mean), y), 0, is_filled);
            let mean = format!("{:.3}", estimate.mean);
            svg.text((left + PANEL_WIDTH + 48.0, y), Anchor::End, INK, &mean);
        }
    }
    Some(svg)
}
