//! The conditions under which an episode is flown, and how they are recorded.

use crate::environment::ENVIRONMENT_VERSION;
use crate::suite::SUITE_VERSION;
use crate::tools::{EcamMode, Profile, ToolSpec, description_with_task};
use a320_scoring::scenario::{Scenario, ScenarioError};
use a320_scoring::trajectory::{Adapter, Frontend, Instructions, Meta, TRAJECTORY_VERSION};
use serde_json::json;

/// How to fly a scenario. Start from [`EpisodeOptions::new`] and set the fields that differ.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct EpisodeOptions {
    /// Draws the scenario's variation, and the differences between one airframe and another.
    pub seed: u64,
    /// `Benchmark` (the default), `OpenBook` or `Cockpit`. A line check is always flown in `Cockpit`, with timed calls
    /// and its own instructions.
    pub profile: Profile,
    /// `Titles` by default. The `Cockpit` profile always shows the action lines.
    pub ecam_mode: EcamMode,
    /// Whether each call costs simulated time. `None` leaves it to the profile.
    pub timed_calls: Option<bool>,
    /// Tells this run from others. The library has no clock or randomness to make one up.
    pub run_id: String,
    /// When the run began, in RFC 3339. Of several attempts at one seed, the earliest counts.
    pub ts_utc: String,
    /// Who flies, and with what settings.
    pub adapter: Adapter,
    /// A system prompt in place of the one that the scenario names.
    pub instructions: Option<Instructions>,
    /// What drives the episode. Runs of different frontends are never pooled.
    pub frontend: Frontend,
    /// Where the scenario was read from, for the record.
    pub scenario_path: Option<String>,
}

/// Why an episode could not begin.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum EpisodeError {
    /// The scenario names something that the aircraft does not have.
    #[error(transparent)]
    Scenario(#[from] ScenarioError),
    /// That profile would let the agent mend the failure.
    #[error(
        "a scenario cannot be flown with the interactive profile; use benchmark, open-book or cockpit"
    )]
    InteractiveProfile,
    /// The captain passed none of the flights that this level and seed draw.
    #[error("no fair flight could be drawn from this seed; use another")]
    NoFlight,
}

impl EpisodeOptions {
    /// The defaults, for an agent that reports will show as `model`.
    pub fn new(model: &str, seed: u64) -> Self {
        let provider = model.split_once('/').map_or("library", |(provider, _)| provider);
        Self {
            seed,
            profile: Profile::Benchmark,
            ecam_mode: EcamMode::default(),
            timed_calls: None,
            run_id: format!("seed-{seed}"),
            ts_utc: String::new(),
            adapter: Adapter::new(provider, model),
            instructions: None,
            frontend: Frontend::Run,
            scenario_path: None,
        }
    }

    /// A line check is always flown in one way, so that ratings compare.
    pub(crate) fn flown_in(self, scenario: &Scenario) -> Self {
        if scenario.level().is_none() {
            return self;
        }
        Self { profile: Profile::Cockpit, timed_calls: Some(true), instructions: None, ..self }
    }

    /// The cockpit always shows the action lines.
    pub(crate) fn ecam_mode_shown(&self) -> EcamMode {
        if self.profile == Profile::Cockpit { EcamMode::Actions } else { self.ecam_mode }
    }

    pub(crate) fn times_calls(&self) -> bool {
        self.timed_calls.unwrap_or(self.profile.times_calls())
    }

    /// All of `meta` but the scenario and its variation.
    pub(super) fn into_meta(
        self,
        instructions: Instructions,
        prompt: &str,
        tools: &[ToolSpec],
    ) -> Meta {
        let versions =
            [("trajectory_schema", TRAJECTORY_VERSION), ("a320-bench", env!("CARGO_PKG_VERSION"))];
        let is_outside = matches!(self.frontend, Frontend::Serve | Frontend::EpisodeFile);
        let as_shown = |tool| {
            let mut shown = json!(tool);
            if is_outside {
                shown["description"] =
                    description_with_task(tool, prompt, &instructions.text).into();
            }
            shown
        };
        let ecam_mode = self.ecam_mode_shown();
        Meta {
            timed_calls: self.times_calls(),
            run_id: self.run_id,
            ts_utc: self.ts_utc,
            scenario_path: self.scenario_path,
            adapter: self.adapter,
            instructions_profile: instructions.name.clone(),
            tool_surface: tools.iter().map(|tool| tool.name.to_owned()).collect(),
            versions: versions.map(|(part, version)| (part.to_owned(), version.to_owned())).into(),
            seed: Some(self.seed),
            environment: Some(ENVIRONMENT_VERSION.to_owned()),
            suite_version: Some(SUITE_VERSION.to_owned()),
            frontend: Some(self.frontend),
            profile: Some(self.profile.name().to_owned()),
            ecam_mode: Some(ecam_mode.name().to_owned()),
            instructions: Some(instructions.clone()),
            prompt: Some(prompt.to_owned()),
            tools: tools.iter().map(as_shown).collect(),
            ..Meta::default()
        }
    }
}
