//! Who flies: built-in agents and models, from the command line and the models file.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use serde_json::Value;
use sim_core::agents::BuiltinAgent;
use sim_core::{Adapter, ScoreCard};

use super::models_file;
use crate::console::BadUsage;
use crate::provider::{self, Model, ModelSettings, Sampling};

#[derive(clap::Args)]
#[command(next_help_heading = "Who flies")]
pub struct AgentArguments {
    /// PROVIDER/MODEL, with anthropic, openai, gemini, openrouter or ollama; or builtin/NAME, with
    /// reference, idle, wait-only, random, flip-all, ecam-follower, cry-wolf or memoriser, and for line
    /// checks captain or poller
    #[arg(long = "model", value_name = "MODEL", num_args = 1..)]
    #[arg(required_unless_present = "models_file")]
    models: Vec<String>,

    /// A TOML file that gives each model its own URL, key variable, sampling and prices. Without --model,
    /// all its models fly
    #[arg(long, value_name = "FILE")]
    models_file: Option<PathBuf>,

    /// The address of llama.cpp, vLLM, a LiteLLM proxy or the like
    #[arg(long, value_name = "URL")]
    base_url: Option<String>,

    /// Settings for every request, such as '{"temperature": 0, "max_tokens": 1024}'
    #[arg(long, value_name = "JSON")]
    sampling: Option<String>,

    /// A header for every request, such as 'api-key: ${MY_KEY}'. Can be given more than once
    #[arg(long = "header", value_name = "NAME: VALUE")]
    headers: Vec<String>,

    /// Have each reply sent in one piece, for a server whose streams are faulty
    #[arg(long)]
    no_stream: bool,

    /// Let simulated time pass while a model thinks and writes, at this many output tokens a second
    #[arg(long, value_name = "TOKENS_PER_S", value_parser = clap::value_parser!(u32).range(1..))]
    think_rate: Option<u32>,
}

pub struct Agent {
    /// What trajectories record of it.
    pub adapter: Adapter,
    pub kind: AgentKind,
}

pub enum AgentKind {
    Builtin(BuiltinAgent),
    Model(Box<Model>),
}

impl AgentArguments {
    /// Checks every name, URL and setting, but lets a key be missing. The order is fixed, whatever the arguments' was.
    pub fn agents(&self, timeout: Duration) -> Result<Vec<Agent>, BadUsage> {
        let all_settings = self.settings()?;
        let agents = all_settings.iter().map(|settings| {
            Agent::new(settings, timeout)
                .map_err(|why| BadUsage(format!("{}: {why}", settings.name)))
        });
        let mut agents = agents.collect::<Result<Vec<_>, _>>()?;
        if self.sampling.is_some() && agents.iter().all(Agent::is_builtin) {
            return Err(BadUsage("--sampling has no effect on built-in agents".to_owned()));
        }
        if let Some(rate) = self.think_rate {
            if agents.iter().all(Agent::is_builtin) {
                return Err(BadUsage("--think-rate has no effect on built-in agents".to_owned()));
            }
            let models = agents.iter_mut().filter(|agent| !agent.is_builtin());
            models.for_each(|agent| agent.adapter.think_rate = Some(rate));
        }
        agents.sort_by_cached_key(Agent::label);
        match agents.windows(2).find(|pair| pair[0].label() == pair[1].label()) {
            Some(pair) => Err(BadUsage(format!(
                "{} is given two URLs, keys, sets of headers or prices",
                pair[0].label()
            ))),
            None => Ok(agents),
        }
    }

    /// The models file has the last word, and the command line fills in what it leaves out.
    fn settings(&self) -> Result<Vec<ModelSettings>, BadUsage> {
        let shared_sampling: Sampling =
            serde_json::from_str(self.sampling.as_deref().unwrap_or("{}"))
                .map_err(|error| BadUsage(format!("--sampling takes a JSON object: {error}")))?;
        let shared_headers = self.headers()?;
        let mut all = self.models_file.as_deref().map_or(Ok(Vec::new()), models_file::read)?;
        all.retain(|listed| self.models.is_empty() || self.models.contains(&listed.name));
        for name in &self.models {
            if all.iter().all(|listed| listed.name != *name) {
                all.push(ModelSettings { name: name.clone(), ..ModelSettings::default() });
            }
        }
        for settings in all.iter_mut().filter(|settings| builtin_name(settings).is_none()) {
            settings.base_url = settings.base_url.take().or_else(|| self.base_url.clone());
            settings.stream = settings.stream.or(self.no_stream.then_some(false));
            for (name, value) in &shared_headers {
                if !settings.headers.keys().any(|own| own.eq_ignore_ascii_case(name)) {
                    settings.headers.insert(name.clone(), value.clone());
                }
            }
            for (name, value) in &shared_sampling {
                settings.sampling.entry(name).or_insert_with(|| value.clone());
            }
        }
        let mut distinct = Vec::new();
        for settings in all {
            if !distinct.contains(&settings) {
                distinct.push(settings);
            }
        }
        Ok(distinct)
    }

    /// They are not left to clap, whose errors would quote a key.
    fn headers(&self) -> Result<BTreeMap<String, String>, BadUsage> {
        let mut headers = BTreeMap::new();
        for header in &self.headers {
            let refuse = |problem: &str| BadUsage(format!("--header {problem}"));
            let (name, value) =
                header.split_once(':').ok_or_else(|| refuse("takes 'NAME: VALUE'"))?;
            if headers.insert(name.trim().to_lowercase(), value.to_owned()).is_some() {
                return Err(refuse("gives one name twice"));
            }
        }
        Ok(headers)
    }
}

impl Agent {
    fn new(settings: &ModelSettings, timeout: Duration) -> Result<Self, String> {
        if let Some(name) = builtin_name(settings) {
            if let Some(setting) = settings.sampling.keys().next() {
                return Err(format!("the sampling setting `{setting}` has no effect on it"));
            }
            if settings.prices.is_some() {
                return Err("it uses no tokens, so `prices` have no effect on it".to_owned());
            }
            let agent = name.parse::<BuiltinAgent>().map_err(|unknown| unknown.to_string())?;
            let adapter = Adapter::new(BuiltinAgent::PROVIDER, &settings.name);
            return Ok(Self { adapter, kind: AgentKind::Builtin(agent) });
        }
        let model = Model::new(settings, timeout)?;
        let mut adapter = Adapter::new(model.provider(), &settings.name);
        adapter.base_url = Some(model.origin());
        adapter.prices = settings.checked_prices()?;
        adapter.library = Some(provider::LIBRARY.to_owned());
        if !settings.sampling.is_empty() {
            adapter.sampling = Value::Object(settings.sampling.clone());
            adapter.sampling.sort_all_objects();
        }
        Ok(Self { adapter, kind: AgentKind::Model(Box::new(model)) })
    }

    /// What a trajectory that begins now records. A server's refusal can change the request.
    pub fn current_adapter(&self) -> Adapter {
        let mut adapter = self.adapter.clone();
        if let AgentKind::Model(model) = &self.kind {
            adapter.request = model.request_settings();
        }
        adapter
    }

    /// What to tell the user, if it cannot fly until a key is set.
    pub fn missing_key(&self) -> Option<String> {
        let AgentKind::Model(model) = &self.kind else { return None };
        Some(format!("{}: {}", self.adapter.model, model.missing_key()?))
    }

    pub fn is_builtin(&self) -> bool {
        matches!(self.kind, AgentKind::Builtin(_))
    }

    /// Whether this agent, of all those in its batch, flew that run of the batch.
    pub fn flew(&self, card: &ScoreCard) -> bool {
        let sampling =
            card.conditions.sampling.as_deref().and_then(|it| serde_json::from_str(it).ok());
        card.model == self.adapter.model && sampling.unwrap_or(Value::Null) == self.adapter.sampling
    }

    /// The model with its sampling and think rate, which together tell it from the batch's other agents.
    pub fn label(&self) -> String {
        let mut label = match &self.adapter.sampling {
            Value::Null => self.adapter.model.clone(),
            sampling => format!("{} {sampling}", self.adapter.model),
        };
        label.extend(self.adapter.think_rate.map(|rate| format!(" at {rate} tokens/s")));
        label
    }
}

fn builtin_name(settings: &ModelSettings) -> Option<&str> {
    settings.name.strip_prefix(BuiltinAgent::PROVIDER)?.strip_prefix('/')
}
