//! Language models behind HTTP APIs. Nothing here knows about episodes or files.
//!
//! A [`Model`] builds a request from a [`Conversation`], sends it, and gives back a [`Reply`] or a
//! [`Fault`]. The conversation is kept in the provider's own JSON, so that a broken tool call or an
//! unknown signature is never lost in translation.

mod address;
mod body;
mod classify;
mod conversation;
mod extras;
mod fault;
mod headers;
mod health;
mod http;
mod json;
mod key;
mod model;
mod model_names;
mod phrases;
mod providers;
mod request;
mod retry;
mod sampling;
mod secrets;
mod settings;
mod spelling;
mod target;
mod truncation;
mod wire;

pub use conversation::Conversation;
pub use fault::{Fault, FaultKind};
pub use http::MAX_IDLE_CONNECTIONS;
pub use model::Model;
pub use request::Length;
pub use retry::RetryPolicy;
pub use sampling::Sampling;
pub use settings::ModelSettings;
pub use truncation::{BYTES_PER_TOKEN, MIN_CONTEXT_TOKENS};
pub use wire::{Answer, Finish, Reply};

/// What sends the requests. Every trajectory records it.
pub const LIBRARY: &str = concat!("a320-bench ", env!("CARGO_PKG_VERSION"));
