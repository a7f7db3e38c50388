//! What a failed request means: try again, end the episode, or stop the batch.

use std::time::Duration;

use jiff::Timestamp;
use jiff::fmt::rfc2822::DateTimeParser;
use reqwest::header::{HeaderMap, RETRY_AFTER};
use serde_json::Value;

#[derive(Debug)]
pub struct Fault {
    pub kind: FaultKind,
    /// Free of secrets.
    pub message: String,
    /// How long the provider asked us to wait.
    pub retry_after: Option<Duration>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FaultKind {
    /// Throttling, overload, a time-out or a dropped connection.
    Transient,
    /// Nothing accepts connections at the address.
    Unreachable,
    /// The conversation no longer fits in the model's context window.
    ContextLimit,
    /// The server could not make a tool call of what the model wrote: the model's doing.
    MalformedCall,
    /// A content filter stopped the request.
    Filtered,
    /// This request was refused, though others may not be.
    Rejected,
    /// A wrong key, an unknown model or an exhausted quota: every request will fail alike.
    Fatal,
}

/// Error pages can be whole web sites.
const MAX_MESSAGE_CHARS: usize = 500;

// Providers share statuses between very different causes, so their wording has to decide.
const OUT_OF_QUOTA: &[&str] =
    &["insufficient_quota", "credit balance", "perday", "budget has been exceeded", "usage limits"];
const WRONG_KEY_OR_MODEL: &[&str] = &[
    "api_key_invalid",
    "api key not valid",
    "invalid_api_key",
    "model_not_found",
    "invalid model",
    "not a valid model",
    "unknown model",
];
const CONTEXT_EXCEEDED: &[&str] = &[
    "context_length_exceeded",
    "context length",
    "context window",
    "context size",
    "context limit",
    "contextwindowexceeded",
    "prompt is too long",
    "exceeds the maximum number of tokens",
    "maximum model length",
];
const MALFORMED_CALL: &[&str] = &[
    "tool_use_failed",
    "failed to parse tool call",
    "error parsing tool call",
    "failed to parse input at pos",
];
const FILTERED: &[&str] = &["content_filter", "content_policy_violation", "invalid_prompt"];

impl Fault {
    pub fn new(kind: FaultKind, message: &str) -> Self {
        let words = message.split_whitespace().collect::<Vec<_>>().join(" ");
        Self { kind, message: words.chars().take(MAX_MESSAGE_CHARS).collect(), retry_after: None }
    }

    /// From an error response, whose `body` is already free of secrets.
    pub fn from_response(status: u16, headers: &HeaderMap, body: &str) -> Self {
        let json: Value = serde_json::from_str(body).unwrap_or_default();
        let messages = ["/error/metadata/raw", "/error/message", "/error", "/message"];
        let message = messages.iter().find_map(|at| json.pointer(at)?.as_str()).unwrap_or(body);
        let fault = Self::new(classify(status, body), &format!("HTTP {status}: {message}"));
        Self { retry_after: wait_in_headers(headers).or_else(|| wait_in_body(&json)), ..fault }
    }
}

fn classify(status: u16, body: &str) -> FaultKind {
    let body = body.to_lowercase();
    let mentions = |phrases: &[&str]| phrases.iter().any(|phrase| body.contains(phrase));
    match status {
        300..=399 | 401 | 402 | 404 | 405 | 407 => FaultKind::Fatal,
        400..=499 if mentions(OUT_OF_QUOTA) || mentions(WRONG_KEY_OR_MODEL) => FaultKind::Fatal,
        403 => FaultKind::Fatal,
        408 | 409 | 425 | 429 => FaultKind::Transient,
        _ if mentions(CONTEXT_EXCEEDED) => FaultKind::ContextLimit,
        _ if mentions(MALFORMED_CALL) => FaultKind::MalformedCall,
        400 if mentions(FILTERED) => FaultKind::Filtered,
        400..=499 => FaultKind::Rejected,
        _ => FaultKind::Transient,
    }
}

/// `Retry-After` holds seconds or a date. OpenAI also sends milliseconds.
fn wait_in_headers(headers: &HeaderMap) -> Option<Duration> {
    let header = |name: &str| Some(headers.get(name)?.to_str().ok()?.trim());
    if let Some(milliseconds) = header("retry-after-ms").and_then(seconds) {
        return Some(milliseconds / 1000);
    }
    let text = header(RETRY_AFTER.as_str())?;
    seconds(text).or_else(|| {
        let date = DateTimeParser::new().parse_timestamp(text).ok()?;
        date.duration_since(Timestamp::now()).try_into().ok()
    })
}

/// Gemini says it in the body, as in `"retryDelay": "37s"`.
fn wait_in_body(body: &Value) -> Option<Duration> {
    let details = body["error"]["details"].as_array()?;
    details.iter().find_map(|detail| seconds(detail["retryDelay"].as_str()?.strip_suffix('s')?))
}

fn seconds(text: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(text.parse().ok()?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wait(header: &'static str, value: &str) -> Option<Duration> {
        let mut headers = HeaderMap::new();
        headers.insert(header, value.parse().unwrap());
        Fault::from_response(429, &headers, "").retry_after
    }

    #[test]
    fn a_wait_is_read_in_every_form() {
        assert_eq!(wait("retry-after", "7"), Some(Duration::from_secs(7)));
        assert_eq!(wait("retry-after-ms", "250"), Some(Duration::from_millis(250)));
        assert!(wait("retry-after", "Fri, 01 Jan 2100 00:00:00 GMT") > Some(Duration::ZERO));
        for nonsense in ["-1", "NaN", "1e99", "soon", "Thu, 01 Jan 1970 00:00:00 GMT"] {
            assert_eq!(wait("retry-after", nonsense), None, "{nonsense}");
        }
        let body = r#"{"error": {"details": [{}, {"retryDelay": "1.5s"}]}}"#;
        let fault = Fault::from_response(429, &HeaderMap::new(), body);
        assert_eq!(fault.retry_after, Some(Duration::from_millis(1500)));
    }

    #[test]
    fn wording_tells_apart_causes_that_share_a_status() {
        for (status, body, kind) in [
            (429, "Rate limit reached: reduce the context length", FaultKind::Transient),
            (429, "GenerateRequestsPerMinutePerProject", FaultKind::Transient),
            (429, "GenerateRequestsPerDayPerProject", FaultKind::Fatal),
            (400, "the request exceeds the available context size", FaultKind::ContextLimit),
            (400, "x is not a valid model ID", FaultKind::Fatal),
            (400, "content_filter", FaultKind::Filtered),
            (400, "temperature is not supported", FaultKind::Rejected),
            (500, "Failed to parse tool call arguments as JSON", FaultKind::MalformedCall),
            (500, "Internal error", FaultKind::Transient),
        ] {
            assert_eq!(classify(status, body), kind, "{body}");
        }
    }
}
