//! What an agent is given, which is the same for every run of a batch.

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use sim_core::card::Frontend;
use sim_core::files::decode_text;
use sim_core::{
    Adapter, EcamMode, Episode, EpisodeOptions, INSTRUCTION_NAMES, Instructions, Profile, Scenario,
    instructions_named,
};

use crate::arguments::{EcamArgument, one_of};
use crate::console::BadUsage;
use crate::{recorder, run_id};

#[derive(clap::Args)]
#[command(next_help_heading = "What the agent is given")]
pub struct ConditionArguments {
    #[command(flatten)]
    ecam: EcamArgument,

    /// Which tools exist; open-book adds read_handbook, and cockpit has displays in place of variables
    /// [default: benchmark, and always cockpit in a line check]
    #[arg(long)]
    #[arg(value_parser = one_of(&[Profile::Benchmark, Profile::OpenBook, Profile::Cockpit], Profile::name))]
    profile: Option<Profile>,

    /// Whether each call costs simulated time [default: true in the cockpit profile, else false]
    #[arg(long, value_name = "true|false", hide_possible_values = true)]
    timed_calls: Option<bool>,

    /// benchmark, minimal (no rules of thumb), or a text file [default: as the scenario says]
    #[arg(long, value_name = "NAME|FILE")]
    instructions: Option<String>,
}

/// The options as they were asked for. The core overrides those that a line check or the cockpit fixes.
pub struct Conditions {
    frontend: Frontend,
    ecam_mode: EcamMode,
    profile: Option<Profile>,
    timed_calls: Option<bool>,
    instructions: Option<Instructions>,
}

/// One attempt at one run, not yet begun.
pub struct Attempt<'a> {
    pub scenario: &'a Scenario,
    pub adapter: Adapter,
    pub seed: u64,
    pub run_id_prefix: &'a str,
}

impl Conditions {
    pub fn new(
        arguments: &ConditionArguments,
        frontend: Frontend,
        scenarios: &[Scenario],
    ) -> Result<Self, BadUsage> {
        scenarios.iter().try_for_each(|scenario| arguments.check_allowed_in(scenario))?;
        let instructions = arguments.instructions.as_deref().map(read_instructions).transpose()?;
        let ConditionArguments { ref ecam, profile, timed_calls, .. } = *arguments;
        Ok(Self { frontend, ecam_mode: ecam.mode, profile, timed_calls, instructions })
    }

    /// The options of a run, but for its id and its start.
    pub fn options(&self, scenario: &Scenario, adapter: Adapter, seed: u64) -> EpisodeOptions {
        let mut options = EpisodeOptions::new(&adapter.model, seed);
        options.adapter = adapter;
        options.frontend = self.frontend;
        options.ecam_mode = self.ecam_mode;
        options.profile = self.profile.unwrap_or(options.profile);
        options.timed_calls = self.timed_calls;
        options.instructions = self.instructions.clone();
        options.scenario_path = Some(scenario.file().to_owned());
        options
    }

    /// Sets the episode up, and says where under `out` its trajectory goes.
    pub fn begin(&self, attempt: Attempt, out: &Path) -> anyhow::Result<(Episode, PathBuf)> {
        let Attempt { scenario, adapter, seed, run_id_prefix } = attempt;
        let (now, mut options) = (Timestamp::now(), self.options(scenario, adapter, seed));
        options.run_id = format!("{run_id_prefix}{}", run_id::unique_suffix(now));
        options.ts_utc = format!("{now:.6}");
        let file = format!("{}.{}", options.run_id, recorder::EXTENSION);
        Ok((Episode::new(scenario, options)?, out.join(scenario.id()).join(file)))
    }
}

impl ConditionArguments {
    /// Refuses an option that a line check would ignore.
    fn check_allowed_in(&self, scenario: &Scenario) -> Result<(), BadUsage> {
        let own = scenario.instructions_name();
        let conflicts = [
            (
                self.profile.is_some_and(|it| it != Profile::Cockpit),
                "in the cockpit profile",
                "profile",
            ),
            (self.timed_calls == Some(false), "with timed calls", "timed-calls"),
            (
                self.instructions.as_ref().is_some_and(|it| it != own),
                "with its own instructions",
                "instructions",
            ),
        ];
        match conflicts.into_iter().find(|conflict| conflict.0 && scenario.level().is_some()) {
            Some((_, how, option)) => Err(BadUsage(format!(
                "{} is a line check, which is always flown {how}; leave --{option} out",
                scenario.id()
            ))),
            None => Ok(()),
        }
    }
}

fn read_instructions(name_or_file: &str) -> Result<Instructions, BadUsage> {
    if let Ok(instructions) = instructions_named(name_or_file) {
        return Ok(instructions);
    }
    let refuse = |problem: &dyn std::fmt::Display| {
        let names = INSTRUCTION_NAMES.join(", ");
        BadUsage(format!("--instructions takes {names} or a text file; {name_or_file}: {problem}"))
    };
    let bytes = std::fs::read(name_or_file).map_err(|error| refuse(&error))?;
    let bytes = decode_text(&bytes);
    let text = str::from_utf8(&bytes)
        .map_err(|_| refuse(&"it is neither UTF-8 nor UTF-16; save it as UTF-8"))?;
    // The same words are the same conditions, whichever editor saved them.
    let text = text.trim().replace("\r\n", "\n");
    if text.is_empty() {
        return Err(refuse(&"the file is empty"));
    }
    let name = Path::new(name_or_file).file_name().unwrap_or_default().to_string_lossy();
    Ok(Instructions { name: name.into_owned(), text })
}
