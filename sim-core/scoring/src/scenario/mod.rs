//! Scenario files: from YAML to a typed definition. Names stay strings here; the catalogs check them.

mod checks;
mod coerce;
mod definition;
mod error;
mod ground_truth;
mod hash;
mod judgement_checks;
mod limits;
mod line_check;
mod names;
mod positions;
mod predicate;
mod procedure;
mod shared;
#[cfg(test)]
mod tests;
mod typos;
mod variation;
mod warrants;
mod yaml;

use std::sync::Arc;

use serde_json::Value;

pub(crate) use coerce::as_number;
pub use definition::{
    Budget, Definition, Difficulty, ExpectedEcam, InitialState, Kind, ScheduledFailure, Split,
    Success, System, Trigger,
};
use error::FieldError;
pub use error::{Mistake, ScenarioError};
pub use ground_truth::{
    Diagnosis, ForbiddenAction, GroundTruth, Limit, OptionalAction, Severity, Source,
};
pub(crate) use hash::{canonical_json, hash_text};
pub use limits::{MAX_SCENARIO_BYTES, MAX_SIM_TIME_S};
pub use line_check::{Effort, LADDER, LineCheck, MAX_LEVEL, level_in, seal_of};
pub use names::{ControlRole, Name, NameUse};
pub use predicate::{LAND_ASAP, Op, Predicate, Subject};
pub(crate) use procedure::groups_sharing_controls;
pub use procedure::{
    Alternative, Block, Deadlines, HANDOVER, Step, Target, Window, condition_age_key,
};
pub use shared::shared_rules;
pub use variation::Drawn;
use variation::Variations;
pub use warrants::{Announcement, DIVERT, Emergency, LANDED, Warrant, Warrants};

use crate::text::{self, decode_text};

/// A scenario as written, before a seed's variation is drawn. Cheap to clone.
#[derive(Debug, Clone)]
pub struct Scenario(Arc<Loaded>);

#[derive(Debug)]
struct Loaded {
    origin: Origin,
    written: Value,
    hash: String,
    variations: Variations,
    nominal: Definition,
}

/// A scenario with one variation filled in.
#[doc(hidden)]
#[derive(Debug, Clone, PartialEq)]
pub struct Resolved {
    pub definition: Definition,
    pub drawn: Drawn,
}

impl Scenario {
    /// Reads a file's bytes, in UTF-8 or UTF-16. `file` only names it in errors.
    pub fn from_bytes(file: &str, bytes: &[u8]) -> Result<Self, ScenarioError> {
        yaml::check_size(bytes.len()).map_err(|message| ScenarioError::at(file, None, message))?;
        Self::from_yaml(file, &String::from_utf8_lossy(&decode_text(bytes)))
    }

    /// Reads YAML (or JSON) text. `file` only names it in errors.
    pub fn from_yaml(file: &str, text: &str) -> Result<Self, ScenarioError> {
        let scenario = Self::parse(file, text, yaml::parse_strictly)?;
        for drawn in scenario.variations_to_check().iter().skip(1) {
            scenario.resolve_with(drawn)?;
        }
        Ok(scenario)
    }

    /// Like `from_yaml`, but looks for no typos, and checks only the first variation.
    /// It is for the shipped files, which tests check in full.
    #[doc(hidden)]
    pub fn from_tested_yaml(file: &str, text: &str) -> Result<Self, ScenarioError> {
        Self::parse(file, text, yaml::parse)
    }

    fn parse(
        file: &str,
        text: &str,
        parse: fn(&str) -> yaml::Parsed,
    ) -> Result<Self, ScenarioError> {
        yaml::check_size(text.len()).map_err(|message| ScenarioError::at(file, None, message))?;
        let text = text::strip_paste_marks(text);
        let written =
            parse(&text).map_err(|(line, message)| ScenarioError::at(file, line, message))?;
        Self::load(Origin { file: file.into(), yaml: Some(text) }, written)
    }

    /// Takes the scenario that a trajectory embeds.
    #[doc(hidden)]
    pub fn from_value(file: &str, written: Value) -> Result<Self, ScenarioError> {
        Self::load(Origin { file: file.into(), yaml: None }, written)
    }

    fn load(origin: Origin, mut written: Value) -> Result<Self, ScenarioError> {
        // Normalizing drops the keys that have no value, so a file's are checked first.
        if origin.yaml.is_some() && written.get("schema_version").is_some() {
            let errors = typos::stray_keys(&written);
            if !errors.is_empty() {
                return Err(origin.error(&written, errors));
            }
        }
        // What a trajectory embeds has been expanded already, and must not follow later edits of the rules.
        let is_a_drill = written.get("line_check").is_none();
        if origin.yaml.is_some()
            && is_a_drill
            && as_number(&written["schema_version"]) == Some(3.into())
        {
            expand(&mut written).map_err(|errors| origin.error(&written, errors))?;
        }
        coerce::normalize(&mut written);
        let locate = |errors| origin.error(&written, errors);
        checks::check_version(&written).map_err(locate)?;
        let variations = Variations::of(&written).map_err(|error| locate(vec![error]))?;
        let nominal = origin.define(&written, &variations.nominal())?;
        let hash = hash_text(&canonical_json(&written));
        Ok(Self(Arc::new(Loaded { origin, written, hash, variations, nominal })))
    }

    /// The stable id, which also names the folder of its runs.
    pub fn id(&self) -> &str {
        &self.0.nominal.id
    }

    /// The title shown in lists.
    pub fn title(&self) -> &str {
        &self.0.nominal.title
    }

    /// The system under test.
    pub fn system(&self) -> System {
        self.0.nominal.system
    }

    /// The family of related scenarios that it belongs to. One that names no family is its own.
    pub fn family(&self) -> &str {
        self.0.nominal.family()
    }

    /// How hard its author judges it.
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.0.nominal.difficulty
    }

    /// What sort of problem it poses.
    pub fn kind(&self) -> Option<Kind> {
        self.0.nominal.kind
    }

    /// The part of the suite that it belongs to.
    pub fn split(&self) -> Option<Split> {
        self.0.nominal.split
    }

    /// The id of the scenario that starts alike and has another right answer.
    pub fn twin(&self) -> Option<&str> {
        self.0.nominal.twin.as_deref()
    }

    /// The number of threats, if it is a line check.
    pub fn level(&self) -> Option<u32> {
        self.0.nominal.line_check.as_ref().map(|check| check.level)
    }

    /// The name of its start state, or of the first if the seed chooses among several.
    pub fn start(&self) -> &str {
        &self.0.nominal.initial_state.start
    }

    /// The name of the instructions that an agent gets unless the run names others.
    pub fn instructions_name(&self) -> &str {
        &self.0.nominal.instructions_profile
    }

    /// The name it was loaded under.
    pub fn file(&self) -> &str {
        &self.0.origin.file
    }

    /// SHA-256 of the scenario as written. Comments, layout and key order do not change it.
    pub fn hash(&self) -> &str {
        &self.0.hash
    }

    /// The scenario as written, which trajectories embed.
    #[doc(hidden)]
    pub fn written(&self) -> &Value {
        &self.0.written
    }

    /// A line check as a file, which loads with the same hash and a seal that still fits.
    #[doc(hidden)]
    pub fn to_yaml(&self) -> String {
        yaml::write(&self.0.written)
    }

    /// The definition with every varied value at its first choice: for lists and galleries.
    #[doc(hidden)]
    pub fn nominal(&self) -> &Definition {
        &self.0.nominal
    }

    /// Draws the variation for `seed`. Scenarios of one family draw alike.
    #[doc(hidden)]
    pub fn resolve(&self, seed: u64) -> Result<Resolved, ScenarioError> {
        self.resolve_with(&self.draw(seed))
    }

    /// The values that `seed` draws.
    #[doc(hidden)]
    pub fn draw(&self, seed: u64) -> Drawn {
        self.0.variations.draw(seed, self.0.nominal.family())
    }

    /// Fills in values drawn earlier, each of which must be one that the scenario can draw.
    #[doc(hidden)]
    pub fn resolve_with(&self, drawn: &Drawn) -> Result<Resolved, ScenarioError> {
        self.resolve_from(&self.0.origin, drawn)
    }

    /// Like `resolve_with`, but skips the checks that are for authors, so that an episode scores as its trajectory does.
    pub(crate) fn resolve_for_scoring(&self, drawn: &Drawn) -> Result<Resolved, ScenarioError> {
        self.resolve_from(&Origin { file: self.file().into(), yaml: None }, drawn)
    }

    fn resolve_from(&self, origin: &Origin, drawn: &Drawn) -> Result<Resolved, ScenarioError> {
        let Loaded { written, variations, nominal, .. } = &*self.0;
        let drawn =
            variations.validate(drawn).map_err(|error| origin.error(written, vec![error]))?;
        let definition = if drawn == variations.nominal() {
            nominal.clone()
        } else {
            origin.define(written, &drawn)?
        };
        Ok(Resolved { definition, drawn })
    }

    /// `drawn`, with the values that no score depends on (timing, fuel) put back to their first
    /// choice, so that runs at many seeds share one definition.
    pub(crate) fn draw_for_scoring(&self, drawn: &Drawn) -> Result<Drawn, ScenarioError> {
        let Loaded { origin, written, variations, .. } = &*self.0;
        let drawn =
            variations.validate(drawn).map_err(|error| origin.error(written, vec![error]))?;
        Ok(variations.reset_unscored(drawn))
    }

    /// Variations that between them hold every listed value and both ends of every range.
    #[doc(hidden)]
    pub fn variations_to_check(&self) -> Vec<Drawn> {
        self.0.variations.draws_to_check()
    }

    /// Places a message at the file and line of a field, such as `failures[0].id`.
    #[doc(hidden)]
    pub fn mistake(&self, path: &str, message: impl Into<String>) -> Mistake {
        self.0.origin.mistake(&self.0.written, FieldError::new(path, message))
    }
}

/// Puts numbers in place of the names of positions, and copies the shared rules in.
fn expand(written: &mut Value) -> Result<(), Vec<FieldError>> {
    let mut plain = written.clone();
    coerce::normalize(&mut plain);
    let draws = Variations::of(&plain).map_err(|error| vec![error])?.draws_to_check();
    let errors = positions::to_numbers(written, &draws);
    if !errors.is_empty() {
        return Err(errors);
    }
    coerce::normalize(written);
    shared::expand(written).map_err(|error| vec![error])
}

impl PartialEq for Scenario {
    fn eq(&self, other: &Self) -> bool {
        self.hash() == other.hash()
    }
}

/// Where a scenario came from, kept to give mistakes their line.
#[derive(Debug)]
struct Origin {
    file: String,
    yaml: Option<String>,
}

impl Origin {
    /// Fills in `drawn` and checks the result. A scenario file gets every check. A scenario embedded in
    /// a trajectory is refused only for what would make its score or its replay meaningless.
    fn define(&self, written: &Value, drawn: &Drawn) -> Result<Definition, ScenarioError> {
        let is_authored = self.yaml.is_some();
        let (mut filled, placeholder_errors) = variation::fill_in(written, drawn);
        if is_authored && !placeholder_errors.is_empty() {
            return Err(self.error(written, placeholder_errors));
        }
        coerce::normalize(&mut filled);
        let definition: Definition = serde_path_to_error::deserialize(&filled)
            .map_err(|error| self.error(written, vec![FieldError::from_serde("", &error)]))?;
        let errors = checks::check(&definition, is_authored);
        if errors.is_empty() { Ok(definition) } else { Err(self.error(written, errors)) }
    }

    fn mistake(&self, written: &Value, FieldError { path, message }: FieldError) -> Mistake {
        let line = self.yaml.as_ref().and_then(|text| yaml::line_of(text, written, &path));
        Mistake { file: self.file.clone(), line, path, message }
    }

    fn error(&self, written: &Value, errors: Vec<FieldError>) -> ScenarioError {
        ScenarioError::new(errors.into_iter().map(|error| self.mistake(written, error)))
    }
}
