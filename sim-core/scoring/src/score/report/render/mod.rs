//! A report or a comparison as text. The command line and the page both use this, so their output is identical.

mod cards;
mod comparison;
mod data;
mod escape;
mod line;
mod line_data;
mod models;
mod summary;
mod table;

use a320_names::named_enum;
use serde::Serialize;

use super::{Comparison, Report};
use crate::text::is_unprintable;
use table::Table;

/// These CSV columns come last, so that programs which read the others by position keep working.
const LAST_COLUMNS: [&str; 10] = [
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
    }
}

impl Report {
    /// The report as text. CSV is one table, whose `row` column says what each row is, such as `run` or `model`.
    pub fn render(&self, format: Format) -> String {
        match format {
            Format::Json => json(self),
            Format::Csv => table::to_csv(&data::tables(self), &LAST_COLUMNS),
            Format::Table => join(&summary::tables(self), Table::to_text),
            Format::Markdown => join(&summary::tables(self), Table::to_markdown),
        }
    }
}

impl Comparison {
    /// The comparison as text.
    pub fn render(&self, format: Format) -> String {
        match format {
            Format::Json => json(self),
            Format::Csv => table::to_csv(&comparison::data_tables(self), &LAST_COLUMNS),
            Format::Table => join(&comparison::tables(self), Table::to_text),
            Format::Markdown => join(&comparison::tables(self), Table::to_markdown),
        }
    }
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
