//! A report or a comparison as text. The command line and the page both use this, so their output is identical.

mod breakdowns;
mod cards;
mod charts;
mod comparison;
mod comparison_data;
mod data;
mod escape;
mod html;
mod line;
mod line_data;
mod models;
mod spending;
mod summary;
mod table;

use a320_names::named_enum;
use serde::Serialize;

pub use charts::Chart;

use super::{Comparison, Report, UnverifiedRun};
use crate::text::is_unprintable;
use table::Table;

/// List each column that is added to an existing kind of CSV row here. These come last, so that programs which
/// read the others by position keep working.
const LAST_COLUMNS: [&str; 35] = [
    "verdict",
    "verdict_detail",
    "no_attempts",
    "why_unranked",
    "note",
    "no_attempts_a",
    "no_attempts_b",
    "note_a",
    "note_b",
    "think_rate",
    "unverified",
    "unverified_a",
    "unverified_b",
    "claimed_score",
    "scenario_kind",
    "scenario_split",
    "twin",
    "cached_tokens",
    "cache_write_tokens",
    "reasoning_tokens",
    "cost_usd",
    "cost_per_run_usd",
    "cost_per_pass_usd",
    "priced_runs",
    "runs_without_tokens",
    "seeds",
    "passed_both",
    "passed_first_only",
    "passed_second_only",
    "passed_neither",
    "score_lead",
    "pass_rate_lead",
    "conclusion",
    "calls",
    "promptness",
];

named_enum! {
    /// How a report or a comparison is written out.
    #[non_exhaustive]
    pub enum Format as "format": serde {
        /// Aligned columns, for a terminal.
        Table = "table",
        /// Every field, for programs.
        Json = "json",
        /// One table, for spreadsheets and data frames.
        Csv = "csv",
        /// The same tables as `Table`, for documents.
        Markdown = "markdown",
        /// One page with the tables and the charts, which needs no other file.
        Html = "html",
    }
}

impl Report {
    /// The report as text. CSV is one table, whose `row` column says what each row is, such as `run` or `model`.
    pub fn render(&self, format: Format) -> String {
        match format {
            Format::Json => json(self),
            Format::Csv => table::to_csv(&data::tables(self), &LAST_COLUMNS),
            Format::Table => text(&summary::tables(self), self.unverified()),
            Format::Markdown => markdown(&summary::tables(self), self.unverified()),
            Format::Html => html::report(self),
        }
    }

    /// The charts of its HTML form, each as an SVG file.
    pub fn charts(&self) -> Vec<Chart> {
        [charts::of_drills(self), charts::of_line_checks(self), charts::of_spending(self)].concat()
    }

    fn unverified(&self) -> &[UnverifiedRun] {
        self.verification.as_ref().map_or(&[], |verification| &verification.left_out)
    }
}

impl Comparison {
    /// The comparison as text. For people it has one row a model, and a single pair is shown scenario by scenario.
    pub fn render(&self, format: Format) -> String {
        self.render_with(format, comparison::tables)
    }

    /// Like [`render`](Self::render), but shows every pair of models scenario by scenario.
    pub fn render_all_pairs(&self, format: Format) -> String {
        self.render_with(format, comparison::all_pairs)
    }

    /// The charts of its HTML form, each as an SVG file.
    pub fn charts(&self) -> Vec<Chart> {
        charts::of_comparison(self)
    }

    fn render_with(&self, format: Format, tables: fn(&Self) -> Vec<Table>) -> String {
        match format {
            Format::Json => json(self),
            Format::Csv => table::to_csv(&comparison_data::tables(self), &LAST_COLUMNS),
            Format::Table => text(&tables(self), &self.unverified),
            Format::Markdown => markdown(&tables(self), &self.unverified),
            Format::Html => html::comparison(self, tables(self)),
        }
    }
}

/// What a reader must see before any figure, if runs failed verification.
fn alarm(unverified: &[UnverifiedRun]) -> Option<String> {
    match unverified.len() {
        0 => None,
        1 => Some("1 run failed verification, and is left out of every figure.".into()),
        runs => Some(format!("{runs} runs failed verification, and are left out of every figure.")),
    }
}

/// A file is read from its start and a terminal from its end, so the alarm is at both.
fn text(tables: &[Table], unverified: &[UnverifiedRun]) -> String {
    let body = join(tables, Table::to_text);
    match alarm(unverified) {
        Some(alarm) => format!("!! {alarm}\n\n{body}\n!! {alarm}\n"),
        None => body,
    }
}

fn markdown(tables: &[Table], unverified: &[UnverifiedRun]) -> String {
    let alarm = alarm(unverified).map(|alarm| format!("> **!! {alarm}**\n\n"));
    alarm.unwrap_or_default() + &join(tables, Table::to_markdown)
}

fn json(value: &impl Serialize) -> String {
    // Every key is a string, so serializing cannot fail.
    let json = serde_json::to_string_pretty(value).unwrap_or_default() + "\n";
    // JSON lets these through inside strings, where a terminal would act on them.
    let is_unsafe = |c: char| c >= '\u{7f}' && is_unprintable(c);
    if json.is_ascii() && !json.contains('\u{7f}') || !json.contains(is_unsafe) {
        return json;
    }
    json.chars().fold(String::with_capacity(json.len()), |mut escaped, c| {
        if is_unsafe(c) {
            escaped += &format!("\\u{:04x}", u32::from(c))
        } else {
            escaped.push(c)
        }
        escaped
    })
}

fn join<'a>(tables: &[Table<'a>], render: fn(&Table<'a>) -> String) -> String {
    let sections: Vec<_> = tables.iter().filter(|table| !table.is_empty()).map(render).collect();
    if sections.is_empty() { "No runs were found.\n".into() } else { sections.join("\n") }
}
