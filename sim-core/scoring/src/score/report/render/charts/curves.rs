//! Charts with two axes and one series a model: pass rate against level, pass^k, and score against cost.

use std::collections::BTreeSet;

use super::svg::{Anchor, DIM, INK, Point, ROW, Scale, Svg, colour};
use super::{Drawing, drawing, model_name};
use crate::score::{Bound, LineSummary, ModelSummary, Rating, Report};

const WIDTH: f64 = 440.0;
const HEIGHT: f64 = 240.0;
/// Keeps the first and last markers off the edges.
const INSET: f64 = 18.0;
const RATE: Scale = Scale { values: (0.0, 1.0), pixels: (HEIGHT, 0.0), is_log: false };
const CURVE_POINTS: usize = 48;
const MAX_K: usize = 20;

fn x_scale(values: (f64, f64), is_log: bool) -> Scale {
    Scale { values, pixels: (INSET, WIDTH - INSET), is_log }
}

fn frame(x: Scale, ticks: &[(f64, String)], [x_title, y_title]: [&str; 2]) -> Svg {
    let mut svg = Svg::default();
    svg.y_axis(RATE, WIDTH, y_title);
    svg.x_axis(x, (0.0, HEIGHT), ticks, x_title);
    svg.line(&[(0.0, HEIGHT), (WIDTH, HEIGHT)], DIM, 1.0);
    svg
}

fn legend(svg: &mut Svg, y: f64, series: usize, label: &str, unverified: usize) {
    svg.marker((WIDTH + 22.0, y), series, true);
    model_name(svg, (WIDTH + 34.0, y), Anchor::Start, label, unverified);
}

/// A model has the same colour and shape in every chart of drills.
fn legend_of_drills(svg: &mut Svg, row: usize, series: usize, model: &ModelSummary) {
    legend(svg, 6.0 + row as f64 * ROW, series, &model.label, model.overall.unverified);
}

pub(super) fn levels(report: &Report) -> Option<Drawing> {
    let rated: Vec<_> = report.line_checks.iter().filter_map(|it| Some((it, it.rating?))).collect();
    let flown: BTreeSet<_> = rated.iter().flat_map(|(entry, _)| levels_flown(entry)).collect();
    let x = x_scale(((*flown.first()?).into(), (*flown.last()?).into()), true);
    let ticks: Vec<_> = flown.iter().map(|level| (f64::from(*level), level.to_string())).collect();
    let mut svg = frame(x, &ticks, ["Level (threats in a flight)", "Pass rate"]);
    svg.dashed_line(&[(0.0, RATE.at(0.5)), (WIDTH, RATE.at(0.5))]);
    let top = HEIGHT + 52.0;
    let bottom = top + rated.len() as f64 * ROW;
    svg.x_axis(x, (top, bottom), &ticks, "Rating");
    svg.line(&[(0.0, bottom), (WIDTH, bottom)], DIM, 1.0);
    for (series, &(entry, rating)) in rated.iter().enumerate() {
        // Series stand a little apart, so that their intervals do not hide each other.
        let shift =
            (series as f64 - (rated.len() - 1) as f64 / 2.0) * (16.0 / rated.len() as f64).min(5.0);
        svg.line(&fitted_curve(entry, rating, x), colour(series), 1.8);
        for level in &entry.levels {
            let Some((rate, ends)) = level.pass_rate.zip(level.pass_rate_interval) else {
                continue;
            };
            let at = x.at(level.level.into()) + shift;
            svg.line(&[(at, RATE.at(ends.low)), (at, RATE.at(ends.high))], colour(series), 0.6);
            svg.marker((at, RATE.at(rate)), series, true);
        }
        let y = top + (series as f64 + 0.5) * ROW;
        rating_row(&mut svg, x, y, series, rating);
        legend(&mut svg, 6.0 + series as f64 * ROW, series, &entry.label, entry.unverified);
    }
    let caption = "Above, each level's pass rate with its 95% interval, and the fitted curve. Below, the rating with its 95% \
        interval: the level at which that curve falls to one half. An arrow or a hollow marker lies beyond the levels flown.";
    drawing("levels", "Pass rate against level", caption, svg)
}

fn levels_flown(entry: &LineSummary) -> impl Iterator<Item = u32> {
    entry.levels.iter().filter(|level| level.flights > 0).map(|level| level.level)
}

/// It spans only the levels that this model flew.
fn fitted_curve(entry: &LineSummary, rating: Rating, x: Scale) -> Vec<Point> {
    let lowest = f64::from(levels_flown(entry).min().unwrap_or(1));
    let highest = f64::from(levels_flown(entry).max().unwrap_or(1));
    let point = |step: usize| {
        let level = lowest * libm::pow(highest / lowest, step as f64 / CURVE_POINTS as f64);
        (x.at(level), RATE.at(rating.pass_rate_at(level)))
    };
    (0..=CURVE_POINTS).map(point).collect()
}

fn rating_row(svg: &mut Svg, x: Scale, y: f64, series: usize, rating: Rating) {
    let stroke = colour(series);
    svg.line(&[(x.at(rating.low.level), y), (x.at(rating.high.level), y)], stroke, 1.5);
    for end in [rating.low, rating.high] {
        let at = x.at(end.level);
        let outwards = match end.bound {
            Bound::Below => -1.0,
            Bound::At => 0.0,
            Bound::Above => 1.0,
        };
        let (tip, barb) = (at + 15.0 * outwards, at + 10.0 * outwards);
        svg.line(&[(at, y), (tip, y)], stroke, 1.5);
        svg.line(&[(barb, y - 4.0), (tip, y), (barb, y + 4.0)], stroke, 1.5);
    }
    svg.marker((x.at(rating.estimate.level), y), series, rating.estimate.bound == Bound::At);
    svg.marker((WIDTH + 22.0, y), series, true);
    svg.text((WIDTH + 34.0, y), Anchor::Start, INK, &rating.to_string());
}

pub(super) fn reliability(report: &Report) -> Option<Drawing> {
    let curve = |model: &ModelSummary| -> Vec<_> {
        // A mean over fewer scenarios than its neighbours' would mislead.
        let on_all = model.pass_k.iter().take_while(|it| it.scenarios == model.overall.scenarios);
        on_all.take(MAX_K).map(|it| (it.k as f64, it.estimate.mean)).collect()
    };
    let all = report.models.iter().enumerate().map(|(series, model)| (series, model, curve(model)));
    let curves: Vec<_> = all.filter(|(.., points)| points.len() > 1).collect();
    let longest = curves.iter().map(|(.., points)| points.len()).max()?;
    let x = x_scale((1.0, longest as f64), false);
    let ticks: Vec<_> = (1..=longest).map(|k| (k as f64, k.to_string())).collect();
    let mut svg = frame(x, &ticks, ["Runs that must all pass, k", "pass^k"]);
    for (row, (series, model, points)) in curves.into_iter().enumerate() {
        let points: Vec<_> = points.iter().map(|(k, rate)| (x.at(*k), RATE.at(*rate))).collect();
        svg.line(&points, colour(series), 1.8);
        points.iter().for_each(|point| svg.marker(*point, series, true));
        legend_of_drills(&mut svg, row, series, model);
    }
    let caption = "The chance that k runs of a drill all pass, as a mean over the drills that each model flew.";
    drawing("reliability", "Reliability", caption, svg)
}

pub(super) fn cost(report: &Report) -> Option<Drawing> {
    let priced = report.models.iter().enumerate().filter_map(|(series, model)| {
        let mut drills = report.spending.iter().filter(|entry| !entry.is_line_check);
        let own = drills.find(|it| it.model == model.model && it.conditions == model.conditions)?;
        Some((series, model, own.cost_per_run_usd.filter(|usd| *usd > 0.0)?, model.overall.score?))
    });
    let priced: Vec<_> = priced.collect();
    let decades = || priced.iter().map(|(_, _, usd, _)| libm::floor(libm::log10(*usd)) as i32);
    let (lowest, highest) = (decades().min()?, decades().max()? + 1);
    let tick = |decade: i32| {
        let usd = libm::pow(10.0, decade.into());
        (usd, format!("${usd:.*}", (-decade).clamp(0, 12) as usize))
    };
    let x = x_scale((tick(lowest).0, tick(highest).0), true);
    let ticks: Vec<_> = (lowest..=highest).map(tick).collect();
    let mut svg = frame(x, &ticks, ["Cost of a run", "Score"]);
    for (row, (series, model, usd, score)) in priced.into_iter().enumerate() {
        let at = x.at(usd);
        if let Some(ends) = score.interval {
            svg.line(&[(at, RATE.at(ends.low)), (at, RATE.at(ends.high))], colour(series), 1.5);
        }
        svg.marker((at, RATE.at(score.mean)), series, true);
        legend_of_drills(&mut svg, row, series, model);
    }
    let caption = "Each model's mean score on the drills that it flew, with its 95% interval, against the mean cost of one run.";
    drawing("cost", "Score against cost", caption, svg)
}
