//! One entry of a models file, or the same from the command line.

use std::collections::BTreeMap;

use serde::Deserialize;
use sim_core::card::Prices;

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
    pub prices: Option<PriceSettings>,
}

/// US dollars for a million tokens. Unlike a trajectory's reader, this refuses a name that it does not know.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, expecting = "prices such as { input = 3, output = 15 }")]
pub struct PriceSettings {
    input: f64,
    output: f64,
    cached_input: Option<f64>,
    cache_write: Option<f64>,
}

impl ModelSettings {
    pub fn checked_prices(&self) -> Result<Option<Prices>, String> {
        let Some(given) = self.prices else { return Ok(None) };
        let mut prices = Prices::new(given.input, given.output);
        (prices.cached_input, prices.cache_write) = (given.cached_input, given.cache_write);
        if !prices.is_valid() {
            return Err(format!(
                "each of its `prices` must be from 0 to {} dollars for a million tokens",
                Prices::MAX
            ));
        }
        Ok(Some(prices))
    }
}
