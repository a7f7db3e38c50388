//! What the scenarios, the records and the handbook say, put into the words of a pilot.
//!
//! Files and tools name controls and variables by their ids. A person sees only the captions on the panels, so
//! whatever the page shows of them comes through here. Nothing in a flight or in a score depends on it.

mod actions;
mod figures;
mod findings;
mod flown;
pub mod glossary;
mod harm;
mod ideal;
mod line_check;
mod mistake;
mod prose;
mod questions;
mod readings;
pub mod search;
mod sentences;
mod story;
mod summary;
#[cfg(test)]
mod tests;

pub(crate) use actions::control_named;
pub use actions::movement;
pub use figures::clock;
pub use findings::{Finding, Section, Tone, When, offence, sections, why_not_counted};
pub use flown::Flown;
pub use harm::lasting_harm;
pub use ideal::ideal_handling;
pub(crate) use line_check::LineWording;
pub use mistake::mistake;
pub use prose::prose;
pub use questions::{Question, open_questions};
pub(crate) use readings::{Tense, all_hold};
pub(crate) use sentences::capitalised;
pub use story::story;
pub use summary::{Part, Summary, share};
