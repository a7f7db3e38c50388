//! From `provider/model` to the API that serves it, its address and its key.

use genai::adapter::AdapterKind;
use serde::Deserialize;
use sim_core::UnknownName;

use super::address::Address;
use super::sampling::Sampling;
use super::secrets::Secrets;
use super::wire::{Anthropic, ChatCompletions, Gemini, Responses, Wire};

/// What the user said about one model.
#[derive(Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ModelSettings {
    /// `provider/model`.
    pub name: String,
    pub base_url: Option<String>,
    /// The environment variable that holds the key, if not the provider's usual one.
    pub api_key_env: Option<String>,
    #[serde(default)]
    pub sampling: Sampling,
}

struct Provider {
    name: &'static str,
    wire: &'static dyn Wire,
    origin: &'static str,
    path: &'static str,
    /// The first that is set counts. None means that the provider needs no key.
    key_variables: &'static [&'static str],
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

/// Everything needed to address one model.
pub struct Target {
    pub provider: &'static str,
    /// The model as its API names it.
    pub model: String,
    pub wire: &'static dyn Wire,
    pub address: Address,
    pub key: Option<String>,
    pub secrets: Secrets,
}

impl Target {
    /// Checks `settings` without any request. `variable` reads the environment.
    pub fn resolve(
        settings: &ModelSettings,
        variable: impl Fn(&str) -> Option<String>,
    ) -> Result<Self, String> {
        let (provider, model) = split_name(&settings.name)?;
        let (wire, model) = choose_wire(provider, model, settings.base_url.is_some());
        let mut secrets = Secrets::default();
        let url = settings.base_url.as_deref().unwrap_or(provider.origin);
        let address = Address::parse(url, provider.path, &mut secrets)?;
        let appends_to_url = matches!(wire.adapter(), AdapterKind::Anthropic | AdapterKind::Gemini);
        if appends_to_url && address.url.query().is_some() {
            let variable = provider.key_variables.join(" or ");
            return Err(format!(
                "this API's base URL cannot have a query; a key goes in {variable}"
            ));
        }
        let key = find_key(provider, settings, variable)?;
        secrets.add(key.as_deref().unwrap_or_default());
        Ok(Self { provider: provider.name, model: model.to_owned(), wire, address, key, secrets })
    }
}

/// Nothing if the provider exists, since then it is the model that is missing.
fn suggestion<'a>(provider: &str, known: impl Iterator<Item = &'a str>) -> String {
    match UnknownName::new("provider", provider, known).nearest().first() {
        Some(nearest) if nearest != provider => format!("; did you mean {nearest}?"),
        _ => String::new(),
    }
}

fn split_name(name: &str) -> Result<(&'static Provider, &str), String> {
    let names = || PROVIDERS.iter().map(|provider| provider.name).chain(["builtin"]);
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

/// `openai/responses/MODEL` asks for the Responses API. At OpenAI itself, genai knows which
/// models need it.
fn choose_wire<'a>(
    provider: &Provider,
    model: &'a str,
    has_own_url: bool,
) -> (&'static dyn Wire, &'a str) {
    let needs_responses = || matches!(AdapterKind::from_model(model), Ok(AdapterKind::OpenAIResp));
    match (provider.name, model.strip_prefix("responses/")) {
        ("openai", Some(model)) => (&Responses, model),
        ("openai", None) if !has_own_url && needs_responses() => (&Responses, model),
        _ => (provider.wire, model),
    }
}

fn find_key(
    provider: &Provider,
    settings: &ModelSettings,
    variable: impl Fn(&str) -> Option<String>,
) -> Result<Option<String>, String> {
    let own_variable = settings.api_key_env.as_deref();
    let is_in_a_name = |c: char| c.is_ascii_uppercase() || c.is_ascii_digit() || c == '_';
    if own_variable.is_some_and(|name| name.is_empty() || !name.chars().all(is_in_a_name)) {
        // It may well be the key itself, so it is not quoted.
        return Err("api_key_env takes the name of a variable, such as MY_API_KEY".to_owned());
    }
    let names = own_variable.map_or(provider.key_variables.to_vec(), |name| vec![name]);
    let found = names.iter().find_map(|name| {
        let key = variable(name)?.trim().to_owned();
        (!key.is_empty()).then_some((name, key))
    });
    let may_go_without = own_variable.is_none() && settings.base_url.is_some();
    match (found, names.first()) {
        (Some((_, key)), _) if key.bytes().all(|byte| byte.is_ascii_graphic()) => Ok(Some(key)),
        (Some((name, _)), _) => Err(format!("{name} holds characters that no key has")),
        (None, Some(name)) if !may_go_without => Err(format!("no API key: set {name}")),
        (None, _) => Ok(None),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn resolve(name: &str, base_url: Option<&str>) -> Result<Target, String> {
        let base_url = base_url.map(str::to_owned);
        let settings = ModelSettings { name: name.to_owned(), base_url, ..Default::default() };
        Target::resolve(&settings, |_| Some("a-test-key\n".to_owned()))
    }

    #[test]
    fn each_provider_has_its_own_address_and_api() {
        use AdapterKind::{Anthropic, Gemini, OpenAI, OpenAIResp};
        for (name, url, adapter, model) in [
            ("openai/gpt-4o", "https://api.openai.com/v1/", OpenAI, "gpt-4o"),
            ("openai/gpt-5", "https://api.openai.com/v1/", OpenAIResp, "gpt-5"),
            ("openai/responses/o3", "https://api.openai.com/v1/", OpenAIResp, "o3"),
            ("anthropic/m", "https://api.anthropic.com/v1/", Anthropic, "m"),
            ("gemini/m", "https://generativelanguage.googleapis.com/v1beta/", Gemini, "m"),
            ("openrouter/maker/m", "https://openrouter.ai/api/v1/", OpenAI, "maker/m"),
            ("ollama/m:8b", "http://localhost:11434/v1/", OpenAI, "m:8b"),
        ] {
            let target = resolve(name, None).unwrap();
            let found = (target.address.url.as_str(), target.wire.adapter(), &*target.model);
            assert_eq!(found, (url, adapter, model));
        }
    }

    #[test]
    fn a_base_url_is_understood_however_it_was_copied() {
        for path in ["", "/", "/v1", "/v1/", "/v1/chat/completions", "/v1#top"] {
            let target = resolve("openai/m", Some(&format!("http://127.0.0.1:1{path}"))).unwrap();
            assert_eq!(target.address.url.as_str(), "http://127.0.0.1:1/v1/", "{path}");
        }
    }

    #[test]
    fn a_missing_key_is_named_unless_the_server_is_the_users_own() {
        let mut settings = ModelSettings { name: "gemini/m".to_owned(), ..Default::default() };
        let error = Target::resolve(&settings, |_| Some(String::new())).err();
        assert_eq!(error.as_deref(), Some("no API key: set GEMINI_API_KEY"));
        settings.base_url = Some("http://127.0.0.1:1".to_owned());
        assert_eq!(Target::resolve(&settings, |_| None).unwrap().key, None);
    }
}
