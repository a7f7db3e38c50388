//! A report or a comparison as one page, which has no script and loads nothing.

use super::escape::markup;
use super::table::Table;
use super::{Chart, alarm, breakdowns, cards, charts, line, models, spending, summary};
use crate::score::{Comparison, Counted, Report, Status, UnverifiedRun};

const STYLE: &str = include_str!("report.css");
/// Should any text ever get past the escaping, the browser still runs and fetches nothing.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

struct Section<'a> {
    title: &'static str,
    charts: Vec<Chart>,
    tables: Vec<Table<'a>>,
}

fn section<'a>(
    title: &'static str,
    charts: Vec<Chart>,
    tables: impl IntoIterator<Item = Table<'a>>,
) -> Section<'a> {
    Section { title, charts, tables: tables.into_iter().filter(|it| !it.is_empty()).collect() }
}

pub(super) fn report(report: &Report) -> String {
    let [end_reasons, ranked, unranked] = models::tables(report);
    let [twin_pairs, twins] = breakdowns::twins(report);
    let mut line_checks = Vec::from(line::tables(report));
    // A terminal has the ratings last, and a page has them first.
    line_checks.rotate_right(1);
    let mut ranking = charts::of_drills(report);
    let details = ranking.split_off(ranking.len().min(1));
    let verification = report.verification.iter().flat_map(cards::verification);
    let runs = [summary::conditions(report), summary::scenarios(report), end_reasons];
    let mut sections = vec![
        section("Drills", ranking, [ranked, unranked]),
        section("Line checks", charts::of_line_checks(report), line_checks),
        section(
            "Breakdowns",
            details,
            [twins, twin_pairs].into_iter().chain(breakdowns::by_label(report)),
        ),
        section("Mistakes", Vec::new(), breakdowns::findings(report)),
        section("Cost", charts::of_spending(report), [spending::table(report)]),
        section("Runs", Vec::new(), runs.into_iter().chain(cards::tables(&report.scorecards))),
        section("Left out or flagged", Vec::new(), summary::problems(report)),
    ];
    let place = if report.unverified().is_empty() { sections.len() } else { 0 };
    sections.insert(place, section("Verification", Vec::new(), verification));
    page("Results", &totals(report), report.unverified(), sections)
}

pub(super) fn comparison(comparison: &Comparison, tables: Vec<Table>) -> String {
    let lead =
        "Each difference is A minus B, on the scenarios or flights that both have a score for.";
    let sections = vec![section("Paired differences", comparison.charts(), tables)];
    page("Comparison", lead, &comparison.unverified, sections)
}

fn totals(report: &Report) -> String {
    if report.scorecards.is_empty() {
        return "No runs were found.".into();
    }
    let counted = report.scorecards.iter().filter(|card| card.counted == Counted::Counted);
    let scored = counted.filter(|card| card.status == Status::Scored);
    let drills = scored.clone().filter(|card| card.is_drill()).count();
    let trust = match report.verification {
        Some(_) => "",
        None => " The runs were not replayed, so the scores rest on what their files say.",
    };
    format!(
        "Scored runs: {drills} of drills, and {} of line checks.{trust}",
        scored.count() - drills
    )
}

fn page(title: &str, lead: &str, unverified: &[UnverifiedRun], mut all: Vec<Section>) -> String {
    all.retain(|section| !section.charts.is_empty() || !section.tables.is_empty());
    let mut html = format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}: A320 failure-management benchmark</title>\n<style>\n{}</style>\n\
         <header>\n<p>A320 failure-management benchmark</p>\n<h1>{title}</h1>\n<p>{lead}</p>\n",
        // A checkout on Windows must give the same bytes.
        STYLE.replace('\r', "")
    );
    html.extend(alarm(unverified).map(|alarm| format!("<p role=\"alert\">{alarm}</p>\n")));
    let anchor = |section: &Section| section.title.to_lowercase().replace(' ', "-");
    if all.len() > 1 {
        let links = all.iter().map(|it| format!("<a href=\"#{}\">{}</a>", anchor(it), it.title));
        html += &format!("<nav>{}</nav>\n", links.collect::<String>());
    }
    html += "</header>\n<main>\n";
    for section in &all {
        html += &format!("<section id=\"{}\">\n<h2>{}</h2>\n", anchor(section), section.title);
        let figures: String = section.charts.iter().map(figure).collect();
        html += &format!("<div class=\"figures\">\n{figures}</div>\n");
        html.extend(section.tables.iter().enumerate().map(|(at, table)| table.to_html(at == 0)));
        html += "</section>\n";
    }
    html + "</main>\n</html>\n"
}

fn figure(Chart { name, title, caption, svg }: &Chart) -> String {
    let (title, caption, file) = (markup(title), markup(caption), percent_encoded(svg));
    format!(
        "<figure id=\"{name}\">\n{svg}<figcaption><b>{title}.</b> {caption} \
         <a download=\"{name}.svg\" href=\"data:image/svg+xml;charset=utf-8,{file}\">Save as SVG</a></figcaption>\n</figure>\n"
    )
}

fn percent_encoded(text: &str) -> String {
    text.bytes().fold(String::with_capacity(text.len()), |mut encoded, byte| {
        if byte.is_ascii_alphanumeric() || b"-._/=:,()".contains(&byte) {
            encoded.push(byte.into());
        } else {
            encoded += &format!("%{byte:02X}");
        }
        encoded
    })
}
