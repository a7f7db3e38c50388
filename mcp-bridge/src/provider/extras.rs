//! What we ask for unbidden: streaming, prompt caching and summaries of reasoning.
//!
//! None of it changes what the model writes, and some servers refuse each one. An extra that a
//! server refuses by name, before it has ever accepted it, is left out from then on.

use std::sync::{Mutex, MutexGuard, PoisonError};

use serde_json::Value;

#[derive(Debug, Clone, PartialEq)]
pub enum Extra {
    Streaming,
    /// Chat Completions reports token counts in a stream only when asked.
    UsageInStream,
    CacheMark(CacheMark),
    /// The fields that ask for it.
    ReasoningSummary(Value),
}

/// Where the mark that ends the cached prefix goes.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum CacheMark {
    OnLastBlock,
    /// LiteLLM reads the mark of a tool's result only here.
    OnLastMessage,
}

impl Extra {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Streaming => "streaming",
            Self::UsageInStream => "token counts in the stream",
            Self::CacheMark(_) => "prompt caching",
            Self::ReasoningSummary(_) => "reasoning summaries",
        }
    }

    pub fn is_named_in(&self, message: &str) -> bool {
        let names: &[&str] = match self {
            Self::Streaming => &["stream", "streaming"],
            Self::UsageInStream => &["stream_options", "include_usage"],
            Self::CacheMark(_) => &["cache_control", "caching"],
            Self::ReasoningSummary(_) => &[
                "summary",
                "summaries",
                "reasoning",
                "thinking",
                "thinkingconfig",
                "thinking_config",
                "includethoughts",
                "include_thoughts",
            ],
        };
        let message = message.to_lowercase();
        message.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| names.contains(&word))
    }
}

/// The extras of one model, shared by its episodes.
pub struct Extras(Mutex<State>);

struct State {
    in_use: Vec<Extra>,
    accepted: Vec<Extra>,
}

impl Extras {
    pub fn new(in_use: Vec<Extra>) -> Self {
        Self(Mutex::new(State { in_use, accepted: Vec::new() }))
    }

    pub fn in_use(&self) -> Vec<Extra> {
        self.state().in_use.clone()
    }

    pub fn note_accepted(&self, sent: &[Extra]) {
        self.state().accepted = sent.to_vec();
    }

    /// Gives up the extra among those `sent` that a refusal names, if there is one.
    pub fn give_up_named<'a>(&self, sent: &'a [Extra], refusal: &str) -> Option<&'a Extra> {
        let accepted = self.state().accepted.clone();
        // Streaming comes first in the list, and is the last to be given up.
        let named = sent.iter().rfind(|e| !accepted.contains(e) && e.is_named_in(refusal))?;
        self.give_up(named);
        Some(named)
    }

    pub fn give_up(&self, extra: &Extra) {
        let goes_with_it = |e: &Extra| (extra, e) == (&Extra::Streaming, &Extra::UsageInStream);
        self.state().in_use.retain(|other| other != extra && !goes_with_it(other));
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
