//! A table of cells, and its four renderings. Each escapes all the text that it writes.

use std::borrow::Cow;

use super::escape::{markdown, markup, printable, spreadsheet_text};
use crate::score::{Estimate, Interval};

/// One long cell must not pad every row of a terminal table.
const MAX_COLUMN_CHARS: usize = 72;
/// In HTML a longer cell may wrap, and a longer table begins folded unless it leads its section.
const MAX_UNBROKEN_CHARS: usize = 40;
const MAX_UNFOLDED_ROWS: usize = 10;

pub(super) struct Table<'a> {
    title: Cow<'a, str>,
    columns: Vec<&'static str>,
    rows: Vec<Vec<Cell<'a>>>,
    notes: Vec<String>,
}

pub(super) enum Cell<'a> {
    Empty,
    Text(Cow<'a, str>),
    /// Text that must catch the eye.
    Alarm(Cow<'a, str>),
    Flag(bool),
    Count(u64),
    /// Three decimals for people, every digit in CSV.
    Number(f64),
}

/// A row is its cells, each under its column's name.
pub(super) type Row<'a> = Vec<(&'static str, Cell<'a>)>;

/// Builds a [`Row`] from `"column" => value` pairs.
macro_rules! row {
    ($($column:expr => $value:expr),+ $(,)?) => {
        vec![$(($column, $crate::score::report::render::table::Cell::from($value))),+]
    };
}
pub(super) use row;

impl<'a> Table<'a> {
    /// Every row has the same columns.
    pub(super) fn new(
        title: impl Into<Cow<'a, str>>,
        rows: impl IntoIterator<Item = Row<'a>>,
    ) -> Self {
        let mut rows = rows.into_iter().peekable();
        let columns = rows.peek().into_iter().flatten().map(|(column, _)| *column).collect();
        let rows = rows.map(|row| row.into_iter().map(|(_, cell)| cell).collect()).collect();
        Self { title: title.into(), columns, rows, notes: Vec::new() }
    }

    /// Keeps the first `max_rows` of `total` rows, and says so.
    pub(super) fn first(
        title: &'a str,
        max_rows: usize,
        rows: impl Iterator<Item = Row<'a>>,
        total: usize,
    ) -> Self {
        let note = (total > max_rows)
            .then(|| format!("{} more; JSON and CSV list them all.", total - max_rows));
        Self::new(title, rows.take(max_rows)).with_notes(note)
    }

    pub(super) fn with_notes(mut self, notes: impl IntoIterator<Item = String>) -> Self {
        self.notes.extend(notes);
        self
    }

    pub(super) fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// The columns worth showing to people: not those that are empty throughout.
    fn filled_columns(&self) -> Vec<usize> {
        let is_filled = |at: &usize| self.rows.iter().any(|row| !matches!(row[*at], Cell::Empty));
        (0..self.columns.len()).filter(is_filled).collect()
    }

    fn is_numeric(&self, column: usize) -> bool {
        self.rows.iter().all(|row| !matches!(row[column], Cell::Text(_) | Cell::Alarm(_)))
    }

    /// The header and the rows as text, without the empty columns.
    fn grid(
        &self,
        columns: &[usize],
        escape: fn(&str) -> String,
        [before_alarm, after_alarm]: [&str; 2],
    ) -> Vec<Vec<String>> {
        let show = |cell: &Cell| match cell {
            Cell::Empty => "-".into(),
            Cell::Text(text) => escape(text),
            Cell::Alarm(text) => [before_alarm, &escape(text), after_alarm].concat(),
            Cell::Flag(flag) => flag.to_string(),
            Cell::Count(count) => count.to_string(),
            Cell::Number(number) => format!("{number:.3}"),
        };
        let header = columns.iter().map(|&at| self.columns[at].to_owned()).collect();
        let rows = self.rows.iter().map(|row| columns.iter().map(|&at| show(&row[at])).collect());
        std::iter::once(header).chain(rows).collect()
    }

    pub(super) fn to_text(&self) -> String {
        let columns = self.filled_columns();
        let grid = self.grid(&columns, printable, ["!! ", ""]);
        let width = |at: usize| grid.iter().map(|row| row[at].chars().count()).max().unwrap_or(0);
        let layout: Vec<_> = (0..columns.len())
            .map(|at| (width(at).min(MAX_COLUMN_CHARS), self.is_numeric(columns[at])))
            .collect();
        let mut text = printable(&self.title) + "\n";
        for row in &grid {
            for (cell, &(width, is_numeric)) in row.iter().zip(&layout) {
                let padding = " ".repeat(width.saturating_sub(cell.chars().count()));
                text.extend(if is_numeric {
                    ["  ", &padding, cell]
                } else {
                    ["  ", cell, &padding]
                });
            }
            text.truncate(text.trim_end_matches(' ').len());
            text.push('\n');
        }
        text.extend(self.notes.iter().map(|note| format!("  {}\n", printable(note))));
        text
    }

    pub(super) fn to_markdown(&self) -> String {
        let columns = self.filled_columns();
        let mut grid = self.grid(&columns, markdown, ["**!! ", "**"]);
        let rule =
            columns.iter().map(|&at| if self.is_numeric(at) { "---:" } else { "---" }.into());
        grid.insert(1, rule.collect());
        let mut text = format!("## {}\n\n", markdown(&self.title));
        text.extend(grid.iter().map(|row| format!("| {} |\n", row.join(" | "))));
        text.extend(self.notes.iter().map(|note| format!("\n{}\n", markdown(note))));
        text
    }

    pub(super) fn to_html(&self, is_leading: bool) -> String {
        let columns = self.filled_columns();
        let grid = self.grid(&columns, markup, ["<strong>", "</strong>"]);
        let is_numeric: Vec<_> = columns.iter().map(|&at| self.is_numeric(at)).collect();
        let cells = |tag: &str, row: &[String]| -> String {
            let cell = |(text, is_numeric): (&String, &bool)| {
                let class = match (is_numeric, text.chars().count() > MAX_UNBROKEN_CHARS) {
                    (true, _) => " class=\"figure\"",
                    (_, true) => " class=\"long\"",
                    _ => "",
                };
                format!("<{tag}{class}>{text}</{tag}>")
            };
            row.iter().zip(&is_numeric).map(cell).collect()
        };
        let has_alarm = |row: &Vec<Cell>| row.iter().any(|cell| matches!(cell, Cell::Alarm(_)));
        let (title, rows) = (markup(&self.title), self.rows.len());
        let (state, size) = match is_leading || rows <= MAX_UNFOLDED_ROWS {
            true => (" open", String::new()),
            false => ("", format!(" <small>{rows} rows</small>")),
        };
        let class = if self.rows.iter().any(has_alarm) { " class=\"alarm\"" } else { "" };
        let mut html = format!(
            "<details{class}{state}><summary>{title}{size}</summary>\n<div class=\"scroll\" tabindex=\"0\"><table>\n<thead><tr>{}</tr></thead>\n",
            cells("th", &grid[0])
        );
        for (texts, row) in grid[1..].iter().zip(&self.rows) {
            let class = if has_alarm(row) { " class=\"alarm\"" } else { "" };
            html += &format!("<tr{class}>{}</tr>\n", cells("td", texts));
        }
        html += "</table></div>\n";
        html.extend(self.notes.iter().map(|note| format!("<p>{}</p>\n", markup(note))));
        html + "</details>\n"
    }
}

/// The column that counts a row's runs which failed verification. Where none did, it is not printed.
pub(super) fn unverified<'a>(runs: usize) -> (&'static str, Cell<'a>) {
    let cell = if runs == 0 { Cell::Empty } else { Cell::Alarm(runs.to_string().into()) };
    ("failed verification", cell)
}

/// The tables as one, so that any CSV reader takes it. The `row` column holds each table's title.
/// Columns come in the order in which they first occur, except that those in `last` come at the end.
pub(super) fn to_csv(tables: &[Table], last: &[&str]) -> String {
    let mut columns = vec!["row"];
    for column in tables.iter().flat_map(|table| &table.columns) {
        if !columns.contains(column) {
            columns.push(column);
        }
    }
    columns.sort_by_key(|column| last.iter().position(|name| name == column));
    let mut writer = csv::Writer::from_writer(Vec::new());
    // Writing rows of equal length to memory cannot fail.
    let _ = writer.write_record(&columns);
    for table in tables {
        let places: Vec<_> =
            columns[1..].iter().map(|c| table.columns.iter().position(|own| own == c)).collect();
        for row in &table.rows {
            let cells = places.iter().map(|place| match place.map(|at| &row[at]) {
                None | Some(Cell::Empty) => String::new(),
                Some(Cell::Text(text) | Cell::Alarm(text)) => spreadsheet_text(text),
                Some(Cell::Flag(flag)) => flag.to_string(),
                Some(Cell::Count(count)) => count.to_string(),
                Some(Cell::Number(number)) => number.to_string(),
            });
            let _ = writer.write_record(std::iter::once(table.title.to_string()).chain(cells));
        }
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

impl<'a> From<&'a str> for Cell<'a> {
    fn from(text: &'a str) -> Self {
        if text.is_empty() { Self::Empty } else { Self::Text(text.into()) }
    }
}

impl<'a> From<&'a String> for Cell<'a> {
    fn from(text: &'a String) -> Self {
        text.as_str().into()
    }
}

impl From<String> for Cell<'_> {
    fn from(text: String) -> Self {
        if text.is_empty() { Self::Empty } else { Self::Text(text.into()) }
    }
}

impl From<usize> for Cell<'_> {
    fn from(count: usize) -> Self {
        Self::Count(count as u64)
    }
}

impl From<u64> for Cell<'_> {
    fn from(count: u64) -> Self {
        Self::Count(count)
    }
}

impl From<f64> for Cell<'_> {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<bool> for Cell<'_> {
    fn from(yes: bool) -> Self {
        Self::Flag(yes)
    }
}

impl From<Interval> for Cell<'_> {
    fn from(Interval { low, high }: Interval) -> Self {
        format!("{low:.3} to {high:.3}").into()
    }
}

impl From<Estimate> for Cell<'_> {
    fn from(Estimate { mean, interval, .. }: Estimate) -> Self {
        match interval {
            Some(Interval { low, high }) => format!("{mean:.3} ({low:.3} to {high:.3})").into(),
            None => format!("{mean:.3}").into(),
        }
    }
}

impl<T: Into<Self>> From<Option<T>> for Cell<'_> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}
