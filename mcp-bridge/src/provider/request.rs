//! One request: our own fields, the user's settings on top of them, and the conversation.

use reqwest::Url;
use reqwest::header::HeaderMap;
use serde_json::{Map, Value, json};

use super::conversation::Conversation;
use super::extras::Extra;
use super::headers::public_value;
use super::sampling::merge;
use super::secrets::REDACTED;
use super::target::Target;

/// How much the model may write.
#[derive(Clone, Copy, PartialEq)]
pub enum Length {
    AsSet,
    /// As little as the API allows, to learn whether the server takes the conversation at all.
    Minimal,
}

pub struct Request {
    pub url: Url,
    pub headers: HeaderMap,
    pub body: Value,
    pub extras: Vec<Extra>,
}

impl Request {
    /// The request before any conversation is put into it.
    pub fn empty(target: &Target, extras: Vec<Extra>) -> Self {
        let is_streamed = extras.contains(&Extra::Streaming);
        let mut body = target.wire.fixed_fields(&target.model, is_streamed);
        for extra in &extras {
            match extra {
                Extra::UsageInStream => body["stream_options"] = json!({ "include_usage": true }),
                Extra::ReasoningSummary(fields) => merge(&mut body, fields.clone()),
                Extra::Streaming | Extra::CacheMark(_) => {}
            }
        }
        merge(&mut body, target.settings.clone());
        let url = target.address.join(&target.wire.endpoint(&target.model, is_streamed));
        Self { url, headers: target.headers.clone(), body, extras }
    }

    pub fn new(target: &Target, extras: Vec<Extra>, said: &Conversation, length: Length) -> Self {
        let mut request = Self::empty(target, extras);
        let cache_mark = request.extras.iter().find_map(|extra| match extra {
            Extra::CacheMark(mark) => Some(*mark),
            _ => None,
        });
        merge(&mut request.body, target.wire.conversation_fields(said, cache_mark));
        if length == Length::Minimal {
            merge(&mut request.body, target.wire.minimal_length(&target.settings));
        }
        if let Some(fields) = request.body.as_object_mut().filter(|_| said.tools.is_empty()) {
            fields.retain(|name, _| !name.contains("tool"));
        }
        request
    }

    /// All of it that is fit to show or record.
    pub fn describe(&self, target: &Target) -> Value {
        let header = |(name, value): (&_, _)| {
            (ToString::to_string(name), public_value(name, value).unwrap_or(REDACTED).into())
        };
        json!({
            "api": target.wire.name(),
            "endpoint": target.wire.endpoint(&target.model, self.extras.contains(&Extra::Streaming)),
            "headers": self.headers.iter().map(header).collect::<Map<_, _>>(),
            "asks_for": self.extras.iter().map(Extra::name).collect::<Vec<_>>(),
            "body": self.body,
        })
    }
}
