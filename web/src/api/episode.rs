//! `Episode` for JavaScript.

use js_sys::{Date, Math, Object, Reflect};
use serde_json::json;
use sim_core::files::start_micros;
use sim_core::{EpisodeOptions, Scenario, UnknownName};
use wasm_bindgen::prelude::*;

use super::convert::{self, from_js, optional_text, text, to_js};
use super::sim::Sim;

const OPTIONS: [&str; 7] =
    ["model", "seed", "profile", "ecamMode", "timedCalls", "runId", "startedAt"];
/// Twelve hexadecimal digits.
const RUN_IDS: f64 = (1_u64 << 48) as f64;

/// A scenario being flown through the agent's tools, and recorded.
#[wasm_bindgen]
pub struct Episode(sim_core::Episode);

#[wasm_bindgen]
impl Episode {
    /// Sets a shipped drill or a line check such as `line-6` up, and hands the aircraft over.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] scenario: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "EpisodeOptions")] options: JsValue,
    ) -> Result<Self, JsError> {
        let id = text("scenario", &scenario)?;
        let unknown = || match sim_core::unknown_level(&id) {
            Some(why) => JsError::new(&why),
            None => UnknownName::new("scenario", &id, sim_core::suite().map(Scenario::id)).into(),
        };
        Self::begin(sim_core::shipped(&id).ok_or_else(unknown)?, &options)
    }

    /// The same for a scenario of your own. Throws with the line of each mistake in it.
    #[wasm_bindgen(js_name = fromYaml)]
    pub fn from_yaml(
        #[wasm_bindgen(unchecked_param_type = "string")] yaml: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "EpisodeOptions")] options: JsValue,
    ) -> Result<Self, JsError> {
        Self::begin(&Scenario::from_yaml("scenario", &text("yaml", &yaml)?)?, &options)
    }

    /// The system prompt.
    #[wasm_bindgen(getter)]
    pub fn instructions(&self) -> String {
        self.0.instructions().to_owned()
    }

    /// The first message to the agent: the task, the briefing and the budgets.
    #[wasm_bindgen(getter)]
    pub fn prompt(&self) -> String {
        self.0.prompt().to_owned()
    }

    /// The tools that the agent may call.
    #[wasm_bindgen(unchecked_return_type = "ToolSpec[]")]
    pub fn tools(&self) -> Result<JsValue, JsError> {
        to_js(&serde_json::to_value(self.0.tools())?)
    }

    /// Calls a tool, and records the call. A refusal is recorded too, and thrown with words for the model.
    #[wasm_bindgen(skip_typescript)]
    pub fn call(&mut self, tool: JsValue, args: JsValue) -> Result<JsValue, JsError> {
        let arguments = if args.is_undefined() { json!({}) } else { from_js("args", &args)? };
        to_js(&self.0.call(&text("tool", &tool)?, &arguments)?)
    }

    /// Whether it has ended. After that, calls are refused and change nothing.
    #[wasm_bindgen(getter = isOver)]
    pub fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// The trajectory so far, one JSON record a line.
    #[wasm_bindgen(js_name = toJsonl)]
    pub fn to_jsonl(&self) -> String {
        self.0.to_jsonl()
    }

    /// Scores the trajectory so far. Until the episode is over, the run is excluded as incomplete.
    #[wasm_bindgen(unchecked_return_type = "ScoreCard")]
    pub fn score(&self) -> Result<JsValue, JsError> {
        to_js(&self.0.score()?)
    }

    /// A copy of the aircraft. What is done to it is no part of the episode.
    pub fn sim(&self) -> Sim {
        Sim(self.0.sim().clone())
    }

    /// A copy that goes its own way.
    #[wasm_bindgen(js_name = clone)]
    pub fn fork(&self) -> Self {
        Self(self.0.clone())
    }

    fn begin(scenario: &Scenario, options: &JsValue) -> Result<Self, JsError> {
        Ok(Self(sim_core::Episode::new(scenario, read_options(options)?)?))
    }
}

fn read_options(given: &JsValue) -> Result<EpisodeOptions, JsError> {
    let given =
        if given.is_undefined() { Some(Object::new()) } else { Object::try_from(given).cloned() };
    let given = given.ok_or_else(|| JsError::new("options must be an object"))?;
    let mut names = Object::keys(&given).into_iter().filter_map(|name| name.as_string());
    if let Some(name) = names.find(|name| !OPTIONS.contains(&name.as_str())) {
        return Err(UnknownName::new("option", &name, OPTIONS).into());
    }
    let field = |name: &str| Reflect::get(&given, &name.into()).unwrap_or_default();
    let text_of = |name: &str| optional_text(name, &field(name));
    let model = text_of("model")?.unwrap_or_else(|| "javascript".to_owned());
    let mut options = EpisodeOptions::new(&model, convert::seed(&field("seed"))?);
    if let Some(profile) = text_of("profile")? {
        options.profile = profile.parse()?;
    }
    if let Some(mode) = text_of("ecamMode")? {
        options.ecam_mode = mode.parse()?;
    }
    let timed_calls = field("timedCalls");
    options.timed_calls = timed_calls.as_bool();
    if options.timed_calls.is_none() && !timed_calls.is_undefined() {
        return Err(JsError::new("timedCalls must be true or false"));
    }
    let fresh_id = || format!("js-{:012x}", (Math::random() * RUN_IDS) as u64);
    options.run_id = text_of("runId")?.unwrap_or_else(fresh_id);
    options.ts_utc = text_of("startedAt")?.unwrap_or_else(|| Date::new_0().to_iso_string().into());
    if start_micros(&options.ts_utc).is_none() {
        return Err(JsError::new("startedAt must be in RFC 3339, such as 2026-01-31T12:00:00Z"));
    }
    Ok(options)
}
