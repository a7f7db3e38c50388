//! An A320 with something broken, the tools to handle it, and the rules that score the handling.
//!
//! - [`Sim`] is one aircraft, and [`Toolbox`] gives it an agent's tools.
//! - [`Episode`] flies a [`Scenario`], of your own or [`shipped`], one [`Input`] at a time, and records it.
//! - [`score()`] turns a [`Trajectory`] into a [`ScoreCard`], and [`report`] sums many up.
//! - [`line`](mod@line) generates whole flights, which are flown and scored in the same way.
//! - [`verify`] flies a trajectory again, and [`agents`] has crews that need no model.
//!
//! There is no I/O, no clock and no thread, and the same seed and calls give the same bits on every platform.
//! What this reference shows is promised: later releases only add to it.
//!
//! ```
//! use sim_core::{Sim, StartState};
//!
//! let mut sim = Sim::new(StartState::Cruise, 7)?;
//! sim.inject_failure("elec.gen.1")?;
//! sim.advance(5.0)?;
//! assert_eq!(sim.alerts(), ["ENG 1 GEN FAULT"]);
//! assert_eq!(sim.read("ELEC_AC_1_BUS_IS_POWERED")?, 1.0);
//! # Ok::<(), sim_core::SimError>(())
//! ```

#![warn(missing_docs)]

pub mod agents;
mod binding;
mod environment;
mod episode;
#[cfg(test)]
mod fingerprint;
pub mod folder;
mod input;
pub mod line;
mod replay;
mod sandbox;
mod suite;
#[cfg(test)]
mod testing;
mod tools;
#[doc(hidden)]
pub mod unstable;
mod wording;

pub use a320_aircraft::sim::{Sim, SimError, StartState};
pub use a320_names::UnknownName;
pub use a320_scoring::scenario::{Mistake, Scenario, ScenarioError};
pub use a320_scoring::score::{ScoreCard, score};
pub use a320_scoring::trajectory::{
    Adapter, EndReason, FileError, Instructions, Retry, Trajectory, Turn,
};
pub use binding::check_names;
pub use environment::ENVIRONMENT_VERSION;
pub use episode::{BudgetLeft, Episode, EpisodeError, EpisodeOptions};
pub use input::{Action, Actor, Ending, Event, Input, Outcome};
pub use replay::{Replay, Verdict, verify};
pub use suite::{SUITE_VERSION, shipped, suite, unknown_level};
pub use tools::{
    EcamMode, INSTRUCTION_NAMES, Profile, ToolError, ToolSpec, Toolbox, arguments_object,
    instructions_named,
};

/// The parts of a [`ScoreCard`], and the labels of a [`Scenario`].
pub mod card {
    pub use a320_scoring::scenario::{Difficulty, Effort, Kind, Severity, Source, Split, System};
    pub use a320_scoring::score::{
        CommandAt, Conditions, Counted, DiagnosisResult, DutyResult, LedgerEntry, LineCard,
        NearMiss, Slip, Spent, Status, StepResult, StepStatus, ThreatAt, Timing, Touchdown, Vector,
        Violation, ViolationKind, Worth,
    };
    pub use a320_scoring::trajectory::{DutyJudged, Frontend, Gravity, Prices, ThreatClass, Usage};
}

/// Many runs summed up: what `a320-bench score` and `compare` print.
///
/// ```
/// use sim_core::agents::BuiltinAgent;
/// use sim_core::report::{Collector, Format, summarize};
///
/// let scenario = sim_core::shipped("elec-generator-a").ok_or("no such scenario")?;
/// let mut collector = Collector::default();
/// for agent in [BuiltinAgent::Reference, BuiltinAgent::Idle] {
///     collector.add_file(agent.name(), agent.run(scenario, 0)?.to_jsonl().as_bytes());
/// }
/// let report = summarize(collector.take());
/// assert_eq!(report.models[0].model, "builtin/reference");
/// println!("{}", report.render(Format::Markdown));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub mod report {
    pub use a320_scoring::score::{
        AgainstCaptain, Aggregate, Batch, Bound, Breaches, Breakdown, Chart, ClassLapses,
        Collector, Comparison, Conclusion, Estimate, Finding, Format, Interval, Lead,
        LevelDifference, LevelSummary, LineDifference, LineSummary, ModelSummary, NothingShared,
        Pace, PairedDifference, PassK, PlanMiss, Rating, Report, Rung, ScenarioDifference, Scored,
        Side, Spending, Summary, TwinPair, Twins, UnverifiedRun, Verification, compare, dollars,
    };
    pub use a320_scoring::trajectory::{CLAIMS_FOLDER, Manifest, PlannedRun};

    pub use crate::suite::{is_edited, summarize};
}

/// What a program that loads files needs, in order to read them as `a320-bench` does.
pub mod files {
    pub use a320_scoring::scenario::MAX_SCENARIO_BYTES;
    pub use a320_scoring::score::start_micros;
    pub use a320_scoring::trajectory::{
        MAX_FILE_BYTES, check_file_size, is_candidate, passed_over,
    };
    pub use a320_scoring::{decode_text, one_line};
}
