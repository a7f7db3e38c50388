//! Line checks: whole flights, each drawn from a level and a seed, and judged against an operator's written standards.
//!
//! A level is a [`Scenario`] like any other, and an episode's seed draws its flight.
//!
//! ```
//! use sim_core::agents::BuiltinAgent;
//!
//! let level = sim_core::shipped("line-2").ok_or("no such level")?;
//! let card = BuiltinAgent::Captain.run(level, 7)?.score()?;
//! assert_eq!(card.passed, Some(true));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod airport;
mod briefing;
#[cfg(test)]
mod census;
mod check;
pub(crate) mod crew;
mod dice;
mod flight;
mod generator;
mod instruction;
mod library;
mod manual;
mod operator;
mod panel;
mod paperwork;
mod radio;
mod setup;
mod speech;
mod standards;
#[cfg(test)]
mod tests;
mod threats;
// The page takes its items through `unstable`, so they are no part of the API reference.
#[doc(hidden)]
pub(crate) mod view;

use a320_aircraft::sim::StartState;
pub use a320_scoring::scenario::{LADDER, MAX_LEVEL};
use a320_scoring::scenario::{Scenario, ScenarioError, Split};
use a320_scoring::trajectory::ThreatClass;
pub(crate) use check::Check;
pub(crate) use flight::Flight;
use generator::Lot;
pub(crate) use library::Library;
pub(crate) use panel::{Knob, SPOKEN};
pub(crate) use radio::{Ask, Request, Station};
use serde_json::{Value, json};

use crate::episode::EpisodeError;

/// The version of the generator, the examiner and the captain. Flights of different versions are never rated together.
pub const GENERATOR: u32 = 1;
/// The name of the instructions that every line check is flown with.
pub(crate) const INSTRUCTIONS: &str = "line";

const IS_BUILT: bool = cfg!(feature = "line-checks");
const TASK: &str = "You are the captain on a line check. Fly this flight to a stop on a runway, by the operator's manual, and then call report_done.";
const MAX_TOOL_CALLS: u32 = 1200;
const MAX_SIM_TIME_S: f64 = 7200.0;
/// Long enough for a landing roll to end.
const RUN_OUT_S: f64 = 60.0;

/// The line check of one level, from 1 to [`MAX_LEVEL`], not yet drawn. In the `dev` split it draws only the threats meant for training.
pub fn scenario(level: u32, split: Option<Split>) -> Option<Scenario> {
    Scenario::from_value(&format!("line-{level}"), written(level, split)).ok()
}

/// The flight that `seed` draws of a line check. A drill, or a flight that has been drawn already, is returned as it is.
pub fn generate(scenario: &Scenario, seed: u64) -> Result<Scenario, EpisodeError> {
    match &scenario.nominal().line_check {
        Some(_) if !IS_BUILT => Err(not_built(scenario).into()),
        Some(check) if check.flight.is_none() && check.generator != GENERATOR => {
            let problem = format!(
                "this release has generator {GENERATOR}, and cannot draw the flights of {}",
                check.generator
            );
            Err(ScenarioError::new([scenario.mistake("line_check.generator", problem)]).into())
        }
        Some(check) if check.flight.is_none() => {
            Lot { level: check.level, split: scenario.split(), seed }.generate()
        }
        _ => Ok(scenario.clone()),
    }
}

/// Whether a flight that would be rated at `seed` is not the one that its level and seed generate.
pub(crate) fn is_forged(flown: &Scenario, seed: u64) -> bool {
    let Some(check) = &flown.nominal().line_check else { return false };
    let would_be_rated = check.generator == GENERATOR && flown.pool_hash(seed) != flown.hash();
    let lot =
        Lot { level: check.level, split: flown.split().filter(|split| *split == Split::Dev), seed };
    would_be_rated && !lot.generate().is_ok_and(|drawn| drawn.hash() == flown.hash())
}

/// One kind of threat, as the docs' catalog lists it.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct ThreatKind {
    /// Its name in flights and trajectories.
    pub name: &'static str,
    /// Its class.
    pub class: ThreatClass,
    /// What happens, and how a crew can notice it.
    pub cue: &'static str,
    /// What the crew must do.
    pub duty: &'static str,
    /// Whether the `dev` split draws it.
    pub is_in_dev: bool,
}

/// Every kind of threat, by class.
pub fn threat_kinds() -> impl Iterator<Item = ThreatKind> {
    threats::Kind::all().map(|kind| ThreatKind {
        name: kind.name,
        class: kind.class(),
        cue: kind.cue,
        duty: kind.duty,
        is_in_dev: kind.is_in_dev(),
    })
}

/// Passes on a part that only a line check has. In a build without them it is plainly `None`, so the compiler drops the code that uses it.
#[inline(always)]
pub(crate) fn if_built<T>(part: Option<T>) -> Option<T> {
    if IS_BUILT { part } else { None }
}

fn not_built(scenario: &Scenario) -> ScenarioError {
    let problem = "sim-core was built without its feature `line-checks`";
    ScenarioError::new([scenario.mistake("line_check", problem)])
}

pub(crate) fn briefing(flight: &Flight, start: StartState) -> String {
    briefing::text(&flight.papers, start)
}

fn written(level: u32, split: Option<Split>) -> Value {
    let mut written = json!({
        "schema_version": 3,
        "id": format!("line-{level}"),
        "title": format!("Line check, level {level}"),
        "system": "LINE",
        "canary": a320_scenarios::CANARY,
        "task_prompt": TASK,
        "instructions_profile": INSTRUCTIONS,
        "budget": { "max_tool_calls": MAX_TOOL_CALLS, "max_sim_time_s": MAX_SIM_TIME_S },
        "run_out_s": RUN_OUT_S,
        "initial_state": { "start": "cruise" },
        "failures": [],
        "ground_truth": {
            "source": { "document": "The manual of an invented operator", "revision": format!("generator {GENERATOR}"), "accessed": "2026-12-29" },
            "procedure": [],
        },
        "success": {},
        "line_check": { "level": level, "generator": GENERATOR },
    });
    if split == Some(Split::Dev) {
        written["split"] = Split::Dev.name().into();
    }
    written
}
