//! What a model's tokens cost. A run carries its own prices, so scoring needs no price list.

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::Usage;

const TOKENS_PER_PRICE: f64 = 1e6;

/// US dollars for a million tokens.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Prices {
    /// For input that the provider's cache had no part in.
    pub input: f64,
    /// For output, reasoning included.
    pub output: f64,
    /// For input read from the cache; `None` if that costs the same as `input`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cached_input: Option<f64>,
    /// For input written to the cache; `None` if that costs the same as `input`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cache_write: Option<f64>,
}

impl Prices {
    /// The highest price that is taken as one. It keeps every sum of costs finite.
    pub const MAX: f64 = 1e6;

    /// Prices at which the cache changes nothing.
    pub fn new(input: f64, output: f64) -> Self {
        Self { input, output, cached_input: None, cache_write: None }
    }

    /// Whether each price is from 0 to [`Prices::MAX`]. A file with any other is read as having no prices.
    pub fn is_valid(&self) -> bool {
        let all = [Some(self.input), Some(self.output), self.cached_input, self.cache_write];
        all.iter().flatten().all(|price| (0.0..=Self::MAX).contains(price))
    }

    /// What these tokens cost, in US dollars.
    pub fn cost_of(&self, tokens: Usage) -> f64 {
        let read = tokens.cached_tokens.min(tokens.input_tokens);
        let written = tokens.cache_write_tokens.min(tokens.input_tokens - read);
        let parts = [
            (tokens.input_tokens - read - written, self.input),
            (read, self.cached_input.unwrap_or(self.input)),
            (written, self.cache_write.unwrap_or(self.input)),
            (tokens.output_tokens, self.output),
        ];
        parts.iter().map(|(count, price)| *count as f64 * price).sum::<f64>() / TOKENS_PER_PRICE
    }
}

/// Another program's file may use the same name for something else, and must still be read.
pub(super) fn valid_or_nothing<'de, D: Deserializer<'de>>(
    from: D,
) -> Result<Option<Prices>, D::Error> {
    let given = Value::deserialize(from)?;
    let prices = || {
        let optional = |name| match given.get(name) {
            None | Some(Value::Null) => Some(None),
            Some(price) => price.as_f64().map(Some),
        };
        Some(Prices {
            input: optional("input")??,
            output: optional("output")??,
            cached_input: optional("cached_input")?,
            cache_write: optional("cache_write")?,
        })
    };
    Ok(prices().filter(Prices::is_valid))
}
