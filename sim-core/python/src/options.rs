//! The keyword arguments that say how an episode is flown.

use mcp_bridge::unique_suffix;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use sim_core::files::start_micros;
use sim_core::folder::Series;
use sim_core::{
    Adapter, EpisodeError, EpisodeOptions, Instructions, Profile, Scenario, UnknownName,
    instructions_named,
};

use crate::convert::{self, Json};
use crate::errors::{ArgumentError, OrRaise, raise};

const NAMES: [&str; 9] = [
    "model",
    "profile",
    "ecam_mode",
    "timed_calls",
    "instructions",
    "run_id",
    "started_at",
    "adapter",
    "frontend",
];
const PRICES: [&str; 4] = ["input", "output", "cached_input", "cache_write"];
const DEFAULT_MODEL: &str = "python";

/// As they were given, less those that are `None`.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Options(Map<String, Value>);

impl Options {
    pub fn new(given: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        let mut options = Self::default();
        for (name, value) in given.into_iter().flatten() {
            let name: String = name.extract()?;
            if !NAMES.contains(&name.as_str()) {
                return Err(raise::<PyTypeError>(UnknownName::new("option", &name, NAMES)));
            }
            if !value.is_none() {
                let value = value.extract::<Json>()?.parse(&name)?;
                options.0.insert(name, value);
            }
        }
        Ok(options)
    }

    /// Gives the run an id and a start, unless it has them. The id is the one that `a320-bench run` would give it.
    pub fn stamp(&mut self, scenario: &Scenario, seed: u64) -> PyResult<()> {
        let now = jiff::Timestamp::now();
        if !self.0.contains_key("run_id") {
            let prefix = self.series(scenario)?.at_seed(seed).run_id_prefix;
            self.0.insert("run_id".to_owned(), (prefix + &unique_suffix(now)).into());
        }
        self.0.entry("started_at").or_insert_with(|| format!("{now:.6}").into());
        Ok(())
    }

    /// As to the scorer and to `a320-bench run`, the order of the sampling settings means nothing, and `{}` is none.
    pub fn series(&self, scenario: &Scenario) -> PyResult<Series> {
        let mut options = self.read(scenario, 0)?;
        let sampling = &mut options.adapter.sampling;
        sampling.sort_all_objects();
        if sampling.as_object().is_some_and(Map::is_empty) {
            *sampling = Value::Null;
        }
        Ok(Series::new(scenario, &options))
    }

    /// Empty until it has been stamped.
    pub fn run_id(&self) -> &str {
        self.0.get("run_id").and_then(Value::as_str).unwrap_or_default()
    }

    pub fn model(&self) -> PyResult<String> {
        let model = self.get::<String>("model")?.unwrap_or_else(|| DEFAULT_MODEL.to_owned());
        if model.trim().is_empty() {
            return Err(raise::<ArgumentError>("model must not be empty"));
        }
        Ok(model)
    }

    pub fn read(&self, scenario: &Scenario, seed: u64) -> PyResult<EpisodeOptions> {
        let model = self.model()?;
        let mut options = EpisodeOptions::new(&model, seed);
        if let Some(mut adapter) = self.get::<Adapter>("adapter")? {
            if !adapter.model.is_empty() && adapter.model != model {
                return Err(raise::<ArgumentError>("adapter: name the model with model="));
            }
            self.check_prices(&adapter)?;
            if adapter.provider.is_empty() {
                adapter.provider = options.adapter.provider;
            }
            adapter.model = model;
            options.adapter = adapter;
        }
        if let Some(name) = self.get::<String>("profile")? {
            options.profile = name.parse().or_raise::<ArgumentError>()?;
        }
        if options.profile == Profile::Interactive {
            return Err(raise::<ArgumentError>(EpisodeError::InteractiveProfile));
        }
        if let Some(name) = self.get::<String>("ecam_mode")? {
            options.ecam_mode = name.parse().or_raise::<ArgumentError>()?;
        }
        if let Some(time) = self.get::<String>("started_at")? {
            let problem = "started_at must be in RFC 3339, such as 2026-01-31T12:00:00Z";
            start_micros(&time).ok_or(problem).or_raise::<ArgumentError>()?;
            options.ts_utc = time;
        }
        options.timed_calls = self.get("timed_calls")?;
        options.instructions = self.instructions()?;
        options.run_id = self.get("run_id")?.unwrap_or(options.run_id);
        options.frontend = self.get("frontend")?.unwrap_or(options.frontend);
        self.check_allowed_in(scenario, &options)?;
        Ok(options)
    }

    fn get<T: DeserializeOwned>(&self, name: &str) -> PyResult<Option<T>> {
        self.0.get(name).map(|value| convert::parse(name, value)).transpose()
    }

    fn instructions(&self) -> PyResult<Option<Instructions>> {
        if let Some(Value::String(name)) = self.0.get("instructions") {
            let hint =
                |unknown| format!("{unknown}; give your own as {{'name': ..., 'text': ...}}");
            return instructions_named(name).map(Some).map_err(hint).or_raise::<ArgumentError>();
        }
        match self.get::<Instructions>("instructions")? {
            Some(own) if own.name.trim().is_empty() || own.text.trim().is_empty() => {
                Err(raise::<ArgumentError>("instructions of your own need a name and a text"))
            }
            own => Ok(own),
        }
    }

    /// A trajectory's reader passes over prices that it cannot use, which here would silently give a wrong cost.
    fn check_prices(&self, adapter: &Adapter) -> PyResult<()> {
        let given = self.0.get("adapter").and_then(|adapter| adapter.get("prices"));
        let Some(given) = given.filter(|prices| !prices.is_null()) else { return Ok(()) };
        let mut names = given.as_object().into_iter().flat_map(Map::keys);
        if let Some(name) = names.find(|name| !PRICES.contains(&name.as_str())) {
            return Err(raise::<ArgumentError>(UnknownName::new("price", name, PRICES)));
        }
        let problem = "prices need `input` and `output`, in US dollars for a million tokens, from 0 to a million";
        adapter.prices.map(drop).ok_or(problem).or_raise::<ArgumentError>()
    }

    /// Refuses an option that a line check would ignore.
    fn check_allowed_in(&self, scenario: &Scenario, options: &EpisodeOptions) -> PyResult<()> {
        let own = || instructions_named(scenario.instructions_name()).ok();
        let (how, option) = if scenario.level().is_none() {
            return Ok(());
        } else if self.0.contains_key("profile") && options.profile != Profile::Cockpit {
            ("in the cockpit profile", "profile")
        } else if options.timed_calls == Some(false) {
            ("with timed calls", "timed_calls")
        } else if options.instructions.is_some() && options.instructions != own() {
            ("with its own instructions", "instructions")
        } else {
            return Ok(());
        };
        let id = scenario.id();
        Err(raise::<ArgumentError>(format!(
            "{id} is a line check, which is always flown {how}; leave {option} out"
        )))
    }
}
