//! The providers that a model's name can start with, and the API that each one speaks.

use sim_core::UnknownName;
use sim_core::agents::BuiltinAgent;

use super::address::Address;
use super::model_names;
use super::wire::{Anthropic, ChatCompletions, Gemini, Responses, Wire};

pub struct Provider {
    pub name: &'static str,
    wire: &'static dyn Wire,
    pub origin: &'static str,
    pub path: &'static str,
    /// The first that is set counts. None means that the provider needs no key.
    pub key_variables: &'static [&'static str],
}

const PROVIDERS: &[Provider] = &[
    Provider {
        name: "anthropic",
        wire: &Anthropic,
        origin: "https://api.anthropic.com",
        path: "/v1/",
        key_variables: &["ANTHROPIC_API_KEY"],
    },
    Provider {
        name: "openai",
        wire: &ChatCompletions,
        origin: "https://api.openai.com",
        path: "/v1/",
        key_variables: &["OPENAI_API_KEY"],
    },
    Provider {
        name: "gemini",
        wire: &Gemini,
        origin: "https://generativelanguage.googleapis.com",
        path: "/v1beta/",
        key_variables: &["GEMINI_API_KEY", "GOOGLE_API_KEY"],
    },
    Provider {
        name: "openrouter",
        wire: &ChatCompletions,
        origin: "https://openrouter.ai",
        path: "/api/v1/",
        key_variables: &["OPENROUTER_API_KEY", "OPEN_ROUTER_API_KEY"],
    },
    Provider {
        name: "ollama",
        wire: &ChatCompletions,
        origin: "http://localhost:11434",
        path: "/v1/",
        key_variables: &[],
    },
];

/// Nothing if the provider exists, since then it is the model that is missing.
fn suggestion<'a>(provider: &str, known: impl Iterator<Item = &'a str>) -> String {
    match UnknownName::new("provider", provider, known).nearest().first() {
        Some(nearest) if nearest != provider => format!("; did you mean {nearest}?"),
        _ => String::new(),
    }
}

pub fn split_name(name: &str) -> Result<(&'static Provider, &str), String> {
    let names = || PROVIDERS.iter().map(|provider| provider.name).chain([BuiltinAgent::PROVIDER]);
    let (prefix, model) = name.split_once('/').unwrap_or((name, ""));
    let provider = PROVIDERS.iter().find(|provider| provider.name == prefix);
    provider.filter(|_| !model.trim().is_empty()).map(|found| (found, model)).ok_or_else(|| {
        format!(
            "a model is written PROVIDER/MODEL{}\nThe providers are {}. For any other \
             OpenAI-compatible server, use openai/MODEL with --base-url.",
            suggestion(prefix, names()),
            names().collect::<Vec<_>>().join(", "),
        )
    })
}

/// The name or the URL can ask for the Responses API. Otherwise OpenAI's and Azure's own servers
/// get it for the models that need it.
pub fn choose_wire<'a>(
    provider: &Provider,
    model: &'a str,
    own_address: Option<&Address>,
) -> (&'static dyn Wire, &'a str) {
    let is_azure = |address: &Address| address.url.path().ends_with("/openai/v1/");
    let wants_responses = match own_address.and_then(|address| address.endpoint) {
        Some(endpoint) => endpoint == "/responses",
        None => own_address.is_none_or(is_azure) && model_names::needs_responses_api(model),
    };
    match (provider.name, model.strip_prefix("responses/")) {
        ("openai", Some(model)) => (&Responses, model),
        ("openai", None) if wants_responses => (&Responses, model),
        _ => (provider.wire, model),
    }
}
