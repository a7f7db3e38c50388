//! One entry of a models file, or the same from the command line.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::sampling::Sampling;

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
    /// A value may hold `${VARIABLE}`.
    #[serde(default)]
    pub headers: BTreeMap<String, String>,
    /// Whether replies are streamed, if not as the provider's are by default.
    pub stream: Option<bool>,
}
