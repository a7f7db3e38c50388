//! From what the user said about a model to the API that serves it, its address and its key.

use reqwest::header::{AUTHORIZATION, CONTENT_TYPE, HeaderMap, HeaderValue};
use serde_json::Value;

use super::address::Address;
use super::extras::{CacheMark, Extra};
use super::key::Key;
use super::providers::{Provider, choose_wire, split_name};
use super::sampling::{self, Sampling};
use super::secrets::Secrets;
use super::settings::ModelSettings;
use super::wire::{self, ChatCompletions, Wire};
use super::{headers, key, model_names};

/// Sent to a server of the user's own when no key is set, since some insist on having one.
const PLACEHOLDER_KEY: &str = "none";

/// Everything needed to address one model.
pub struct Target {
    pub provider: &'static str,
    /// The model as its API names it.
    pub model: String,
    pub wire: &'static dyn Wire,
    pub address: Address,
    pub headers: HeaderMap,
    pub secrets: Secrets,
    /// Which variable still has to be set before any request is sent.
    pub missing_key: Option<String>,
    /// The sampling, as fields of the request.
    pub settings: Value,
    pub max_tokens: Option<u64>,
    sampling: Sampling,
    is_streamed: bool,
}

impl Target {
    /// Checks `given` without any request. `variable` reads the environment.
    pub fn resolve(
        given: &ModelSettings,
        variable: impl Fn(&str) -> Option<String>,
    ) -> Result<Self, String> {
        let (provider, model) = split_name(&given.name)?;
        let mut secrets = Secrets::default();
        let url = given.base_url.as_deref().unwrap_or(provider.origin);
        let address = Address::parse(url, provider.path, &mut secrets)?;
        if matches!(provider.name, "anthropic" | "gemini") && address.url.query().is_some() {
            let variable = provider.key_variables.join(" or ");
            return Err(format!(
                "this API's base URL cannot have a query; a key goes in {variable}"
            ));
        }
        let own_address = given.base_url.as_ref().map(|_| &address);
        let (wire, model) = choose_wire(provider, model, own_address);

        let (own_headers, mut missing_key) =
            headers::resolve(&given.headers, &variable, &mut secrets)?;
        let found = key::find(provider.key_variables, given, &variable)?;
        let key = match &found {
            Key::Set(key) => {
                secrets.add(key);
                Some(key.as_str())
            }
            // One of the user's headers may stand in for the key, and a placeholder would then clash.
            Key::NotNeeded => own_headers.is_empty().then_some(PLACEHOLDER_KEY),
            Key::Missing(why) => {
                missing_key = Some(why.clone());
                Some(PLACEHOLDER_KEY)
            }
        };
        let mut headers = usual_headers(wire, key, &address)?;
        headers.extend(own_headers);

        let settings = request_fields(provider, wire, model, &given.sampling)?;
        if secrets.unknown_to_model(model).redact_json(settings.clone()) != settings {
            return Err("the sampling holds a secret, which would be recorded".to_owned());
        }
        let limits = ["max_tokens", "max_completion_tokens"];
        Ok(Self {
            provider: provider.name,
            model: model.to_owned(),
            wire,
            address,
            headers,
            secrets,
            missing_key,
            settings,
            max_tokens: limits.iter().find_map(|name| given.sampling.get(*name)?.as_u64()),
            sampling: given.sampling.clone(),
            // In a stream, Ollama reports neither a call that it cannot parse nor its own crash.
            is_streamed: given.stream.unwrap_or(provider.name != "ollama"),
        })
    }

    /// What to ask for besides what the user set.
    pub fn extras(&self) -> Vec<Extra> {
        let is_chat = self.wire.name() == ChatCompletions.name();
        let cache_mark = match self.provider {
            // The user's own mark may have another lifetime, which ours would contradict.
            _ if self.settings.get("cache_control").is_some() => None,
            "anthropic" => Some(CacheMark::OnLastBlock),
            _ if !is_chat || !model_names::is_claude(&self.model) => None,
            "openrouter" => Some(CacheMark::OnLastBlock),
            _ => Some(CacheMark::OnLastMessage),
        };
        let extras = [
            self.is_streamed.then_some(Extra::Streaming),
            (self.is_streamed && is_chat).then_some(Extra::UsageInStream),
            cache_mark.map(Extra::CacheMark),
            self.wire.summary_fields(&self.model, &self.settings).map(Extra::ReasoningSummary),
        ];
        extras.into_iter().flatten().collect()
    }

    /// For a server that turns out to be Ollama, though it was not named so.
    pub fn check_fits_ollama(&self) -> Result<(), String> {
        let checked = sampling::request_fields(&self.sampling, wire::OLLAMA_SETTINGS);
        checked.map(drop).map_err(|why| format!("the server is Ollama, so {why}"))
    }
}

fn usual_headers(
    wire: &dyn Wire,
    key: Option<&str>,
    address: &Address,
) -> Result<HeaderMap, String> {
    let value = |text: &str| HeaderValue::try_from(text).map_err(|error| error.to_string());
    let mut headers = HeaderMap::new();
    headers.insert(CONTENT_TYPE, value("application/json")?);
    let key_header = key.map(|key| wire.key_header(key));
    for (name, text) in key_header.into_iter().chain(wire.version_header()) {
        headers.insert(name, value(&text)?);
    }
    if let Some(credentials) = &address.basic_auth {
        headers.insert(AUTHORIZATION, value(credentials)?);
    }
    Ok(headers)
}

fn request_fields(
    provider: &Provider,
    wire: &dyn Wire,
    model: &str,
    sampling: &Sampling,
) -> Result<Value, String> {
    let settings = if provider.name == "ollama" { wire::OLLAMA_SETTINGS } else { wire.settings() };
    let mut sampling = sampling.clone();
    if provider.name == "openai"
        && wire.name() == ChatCompletions.name()
        && model_names::refuses_max_tokens(model)
        && !sampling.contains_key("max_completion_tokens")
        && let Some(limit) = sampling.shift_remove("max_tokens")
    {
        sampling.insert("max_completion_tokens".to_owned(), limit);
    }
    sampling::request_fields(&sampling, settings)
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
        let gemini = "https://generativelanguage.googleapis.com/v1beta/models/m:generateContent";
        for (name, url, model) in [
            ("openai/gpt-4o", "https://api.openai.com/v1/chat/completions", "gpt-4o"),
            ("openai/gpt-5", "https://api.openai.com/v1/responses", "gpt-5"),
            ("openai/responses/o3", "https://api.openai.com/v1/responses", "o3"),
            ("anthropic/m", "https://api.anthropic.com/v1/messages", "m"),
            ("gemini/m", gemini, "m"),
            ("openrouter/maker/m", "https://openrouter.ai/api/v1/chat/completions", "maker/m"),
            ("ollama/m:8b", "http://localhost:11434/v1/chat/completions", "m:8b"),
        ] {
            let target = resolve(name, None).unwrap();
            let found = target.address.join(&target.wire.endpoint(&target.model, false));
            assert_eq!((found.as_str(), &*target.model), (url, model));
        }
    }

    #[test]
    fn azure_and_a_copied_endpoint_choose_the_responses_api() {
        for (model, path, api) in [
            ("gpt-5.6", "/openai/v1", "responses"),
            ("gpt-4o", "/openai/v1", "chat_completions"),
            ("gpt-5.6", "/openai/v1/chat/completions", "chat_completions"),
            ("gpt-5.6", "/v1", "chat_completions"),
            ("mine", "/openai/responses?api-version=1", "responses"),
        ] {
            let url = format!("http://127.0.0.1:1{path}");
            assert_eq!(resolve(&format!("openai/{model}"), Some(&url)).unwrap().wire.name(), api);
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
        let missing = Target::resolve(&settings, |_| Some(String::new())).unwrap().missing_key;
        assert_eq!(missing.as_deref(), Some("no API key: set GEMINI_API_KEY"));
        settings.base_url = Some("http://127.0.0.1:1".to_owned());
        let target = Target::resolve(&settings, |_| None).unwrap();
        assert_eq!(target.headers["x-goog-api-key"], PLACEHOLDER_KEY);
        assert_eq!(target.missing_key, None);
    }
}
