//! The lower third of the E/WD: alerts with their actions on the left, memos on the right.

use sim_core::unstable::displays::WarningDisplay;
use sim_core::unstable::ecam::{AlertView, Colour, EcamDisplay, Level, TextLine};

use super::picture::{Ink, Picture, Point, SMALL, Style};
use super::symbols::Direction;

const LINES: usize = 7;
const TOP: i32 = 396;
const LINE_HEIGHT: i32 = 27;
const TEXT_SIZE: i32 = 22;
const CHARACTER_WIDTH: i32 = 14;
const LEFT_COLUMN: i32 = 12;
const DIVIDER: i32 = 396;
const RIGHT_COLUMN: i32 = 416;
const RIGHT_EDGE: i32 = 594;

enum Row<'a> {
    /// The system's name is left blank when the alert above has the same.
    Title {
        alert: &'a AlertView,
        names_system: bool,
    },
    Line(&'a TextLine),
}

pub fn draw(picture: &mut Picture, display: &WarningDisplay) {
    let ecam = &display.ecam;
    let rows = rows(ecam);
    let (shown, hidden) = rows.split_at(rows.len().min(LINES));
    for (index, row) in shown.iter().enumerate() {
        let at = (LEFT_COLUMN, baseline(index));
        match row {
            Row::Title { alert, names_system } => title(picture, at, alert, *names_system),
            Row::Line(line) => procedure_line(picture, at, line),
        }
    }
    right_column(picture, ecam, hidden);
    frame(picture, display, !hidden.is_empty());
}

/// One sentence an alert, with its whole title, whether or not it fits on the screen.
pub fn announcements(ecam: &EcamDisplay) -> Vec<String> {
    let alerts = ecam.alerts.iter().map(|view| (view.level, view.alert));
    let advisories = ecam.advisories.iter().map(|alert| (Level::Advisory, *alert));
    let all = alerts.chain(advisories);
    all.map(|(level, alert)| format!("{}: {}.", level.severity(), alert.title())).collect()
}

fn rows(ecam: &EcamDisplay) -> Vec<Row<'_>> {
    if ecam.alerts.is_empty() {
        return ecam.left_memos.iter().map(Row::Line).collect();
    }
    let mut rows = Vec::new();
    let mut system_above = None;
    for alert in &ecam.alerts {
        let system = Some(alert.alert.spec().system);
        rows.push(Row::Title { alert, names_system: system != system_above });
        rows.extend(alert.lines.iter().map(Row::Line));
        system_above = system;
    }
    rows
}

fn baseline(index: usize) -> i32 {
    TOP + LINE_HEIGHT * (index as i32 + 1) + 2
}

fn title(picture: &mut Picture, (x, y): Point, alert: &AlertView, names_system: bool) {
    let ink = Ink::from(alert.level.colour());
    let spec = alert.alert.spec();
    let fault = spec.title.strip_prefix(spec.system).unwrap_or(spec.title).trim_start();
    if names_system {
        underlined(picture, (x, y), ink, spec.system);
    }
    let x = x + (spec.system.len() as i32 + 1) * CHARACTER_WIDTH;
    let width =
        picture.text((x, y), ink, fault).size(TEXT_SIZE).start().fit(DIVIDER - 22 - x).width();
    if alert.is_primary {
        picture.rectangle(ink, (x - 4, y - 21), (x + width + 4, y + 5));
    }
}

fn underlined(picture: &mut Picture, (x, y): Point, ink: Ink, words: &str) {
    let width = picture.text((x, y), ink, words).size(TEXT_SIZE).start().width();
    picture.line(ink, &[(x, y + 4), (x + width, y + 4)]);
}

fn procedure_line(picture: &mut Picture, (x, y): Point, line: &TextLine) {
    let words = if line.demand.is_some() { format!("-{}", line.text) } else { line.text.clone() };
    let x = x + line.depth as i32 * CHARACTER_WIDTH / 2;
    picture.text((x, y), line.colour.into(), &words).size(TEXT_SIZE).start().fit(DIVIDER - 24 - x);
}

/// LAND ASAP and the inhibition come first, then the systems of alerts that did not fit, then the rest.
fn right_column(picture: &mut Picture, ecam: &EcamDisplay, hidden: &[Row]) {
    let (pinned, ordinary) = ecam.right_column.split_at(ecam.pinned_lines);
    let mut places = (0..LINES).map(|index| (RIGHT_COLUMN, baseline(index)));
    for (line, at) in pinned.iter().zip(&mut places) {
        memo(picture, at, line);
    }
    let mut listed = Vec::new();
    for row in hidden {
        let Row::Title { alert, .. } = row else { continue };
        let system = alert.alert.spec().system;
        if !listed.contains(&system)
            && let Some(at) = places.next()
        {
            listed.push(system);
            underlined(picture, at, alert.level.colour().into(), system);
        }
    }
    for (line, at) in ordinary.iter().zip(places) {
        memo(picture, at, line);
    }
}

fn memo(picture: &mut Picture, (x, y): Point, line: &TextLine) {
    let text = picture.text((x, y), line.colour.into(), &line.text);
    let width = text.size(TEXT_SIZE).start().fit(RIGHT_EDGE - x).width();
    // A red LAND ASAP asks more than an amber one, so it must differ by more than its colour.
    if line.colour == Colour::Red {
        picture.rectangle(Ink::Red, (x - 4, y - 21), (x + width + 4, y + 5));
    }
}

fn frame(picture: &mut Picture, display: &WarningDisplay, overflows: bool) {
    picture.line(Ink::Grey, &[(8, TOP), (DIVIDER - 28, TOP)]).style(Style::Thick);
    picture.line(Ink::Grey, &[(DIVIDER + 28, TOP), (RIGHT_EDGE, TOP)]).style(Style::Thick);
    picture.line(Ink::Grey, &[(DIVIDER, TOP + 18), (DIVIDER, 564)]).style(Style::Thick);
    if !display.ecam.advisories.is_empty() {
        reminder(picture, (DIVIDER, TOP + 6), "ADV");
    }
    if overflows {
        picture.line(Ink::Green, &[(DIVIDER, 569), (DIVIDER, 580)]).style(Style::Thick);
        picture.arrow((DIVIDER, 595), Direction::Down, Ink::Green, true);
        picture.describe("Alerts", "more lines follow");
    } else if display.has_status_reminder {
        reminder(picture, (DIVIDER - 2, 589), "STS");
    }
}

fn reminder(picture: &mut Picture, (x, y): Point, word: &str) {
    picture.label((x, y), word).size(SMALL);
    picture.rectangle(Ink::White, (x - 20, y - 17), (x + 20, y + 5));
}
