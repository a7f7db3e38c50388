//! What the scenarios, the records and the handbook say, put into the words of a pilot.
//!
//! Files and tools name controls and variables by their ids. A person sees only the captions on the panels, so
//! whatever the page shows of them comes through here. Nothing in a flight or in a score depends on it.

mod figures;
pub mod glossary;
mod prose;

pub use prose::prose;
