//! The handbook: each alert's procedure, drawn from the alert tables, and the paper procedures that no ECAM shows.

mod bleed;
mod electrical;
mod engine;
mod engines_out;
mod flight;
mod flight_controls;
mod fuel;
mod gear;
mod hydraulic;
mod navigation;
mod performance;
mod pressurization;
mod search;
mod smoke;
#[cfg(test)]
mod tests;

use std::fmt::Write;
use std::sync::LazyLock;

pub use search::{look_up, search};

use super::alerts::TABLE;
use super::lines::{Action, LineKind};
use super::table::AlertRule;
use super::types::Colour;
use crate::catalog::Alert;
use crate::systems::parts::Micros;

/// One procedure.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    pub title: &'static str,
    /// `None` for a paper procedure.
    pub alert: Option<Alert>,
    /// What a crew might see, hear or smell that leads here.
    pub symptoms: &'static [&'static str],
    /// Plain text, one step a line.
    pub text: String,
}

/// A procedure that the crew finds by its symptoms.
struct PaperProcedure {
    title: &'static str,
    symptoms: &'static [&'static str],
    /// When it applies, and why it is done this way.
    purpose: &'static str,
    steps: &'static [&'static str],
}

const PAPER: &[&[PaperProcedure]] = &[
    flight::PROCEDURES,
    electrical::PROCEDURES,
    engine::PROCEDURES,
    engines_out::PROCEDURES,
    fuel::PROCEDURES,
    hydraulic::PROCEDURES,
    bleed::PROCEDURES,
    pressurization::PROCEDURES,
    smoke::PROCEDURES,
    flight_controls::PROCEDURES,
    navigation::PROCEDURES,
    gear::PROCEDURES,
];

/// The paper procedures, the performance pages, and then the alerts by level and rank.
pub fn entries() -> &'static [Entry] {
    static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
        let paper = PAPER.iter().copied().flatten();
        let paper = paper.map(|it| paper_entry(it.title, it.symptoms, it.purpose, it.steps));
        paper.chain(performance::entries()).chain(TABLE.alerts.iter().map(alert_entry)).collect()
    });
    &ENTRIES
}

fn paper_entry(
    title: &'static str,
    symptoms: &'static [&'static str],
    purpose: &str,
    steps: &[impl AsRef<str>],
) -> Entry {
    let text = steps.iter().fold(purpose.to_owned(), |text, step| text + "\n- " + step.as_ref());
    Entry { title, alert: None, symptoms, text }
}

fn alert_entry(rule: &AlertRule) -> Entry {
    let mut text = rule.explanation.to_owned();
    for row in &rule.procedure.rows {
        let step = match &row.kind {
            LineKind::Action(action) => action_step(action),
            LineKind::Subtitle(text) | LineKind::Advice(text) => text.clone(),
            LineKind::CrewCondition(condition) => format!("{condition}:"),
            LineKind::SensedCondition(words, _) => format!("If {words}:"),
        };
        let _ = write!(text, "\n{}- {step}", "  ".repeat(row.depth));
    }
    match rule.land_asap {
        Some(Colour::Red) => text.push_str(
            "\nRed LAND ASAP in flight: land at once, at the nearest airport that is safe.",
        ),
        Some(_) => {
            text.push_str("\nAmber LAND ASAP in flight: divert to the nearest suitable airport.")
        }
        None => {}
    }
    let alert = rule.alert;
    Entry { title: alert.title(), alert: Some(alert), symptoms: &[], text }
}

fn action_step(action: &Action) -> String {
    let wait = match action.wait {
        Micros::ZERO => String::new(),
        wait => format!("after {} s, ", wait.seconds()),
    };
    let position = |value: f64| {
        action.control.position_name(value).map_or_else(|| value.to_string(), str::to_owned)
    };
    let away = action.demand(0.0).first_position();
    let away_first = away.map_or_else(String::new, |away| format!("{}, then ", position(away)));
    format!(
        "{wait}{}: {} ({} {away_first}{})",
        action.label,
        action.reads,
        action.control.name(),
        position(action.value)
    )
}
