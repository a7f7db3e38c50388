//! Keeps keys out of trajectories and logs, even when a server echoes them.

use serde_json::Value;

const REDACTED: &str = "[redacted]";

/// Anything shorter is a placeholder such as `x` or `EMPTY`, and would match ordinary text.
const MIN_SECRET_LENGTH: usize = 6;

#[derive(Default)]
pub struct Secrets(Vec<String>);

impl Secrets {
    pub fn add(&mut self, secret: &str) {
        if secret.len() >= MIN_SECRET_LENGTH {
            // Some JSON writers escape the slash.
            self.0.extend([secret.to_owned(), secret.replace('/', "\\/")]);
            // Longest first, or a secret inside another would leave the rest of that one showing.
            self.0.sort_by_key(|secret| std::cmp::Reverse(secret.len()));
            self.0.dedup();
        }
    }

    pub fn redact(&self, text: &str) -> String {
        self.0.iter().fold(text.to_owned(), |text, secret| text.replace(secret, REDACTED))
    }

    pub fn redact_json(&self, value: Value) -> Value {
        match value {
            Value::String(text) => Value::String(self.redact(&text)),
            Value::Array(items) => items.into_iter().map(|item| self.redact_json(item)).collect(),
            Value::Object(fields) => fields
                .into_iter()
                .map(|(name, value)| (self.redact(&name), self.redact_json(value)))
                .collect(),
            scalar => scalar,
        }
    }
}
