//! The last resort, for an error whose status and code leave its cause open: its wording.

use super::fault::FaultKind::{self, *};

pub type Phrases = &'static [(FaultKind, &'static [&'static str])];

const OUT_OF_QUOTA: &[&str] =
    &["insufficient_quota", "credit balance", "perday", "budget has been exceeded", "usage limits"];

const WRONG_KEY_OR_MODEL: &[&str] = &[
    "api key not valid",
    "invalid_api_key",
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
    "input is too long",
    "input too long",
    "exceeds the maximum number of tokens",
    "input tokens exceed",
    "maximum model length",
    "maximum prompt length",
    "maximum input length",
    "reduce the length of the messages",
    "`inputs` tokens + `max_new_tokens`",
];

const MALFORMED_CALL: &[&str] = &[
    "tool_use_failed",
    "failed to parse tool call",
    "error parsing tool call",
    "tool call parsing failed",
    "failed to parse input at pos",
    "model produced invalid",
    "invalid diff",
];

const FILTERED: &[&str] = &[
    "content_filter",
    "content filter",
    "content_policy",
    "contentpolicyviolation",
    "content management policy",
    "usage policy",
    "safety system",
    "requires moderation",
];

/// What the JSON and XML parsers of Go and C++ say.
const PARSER_ERROR: &[&str] = &[
    "failed to parse",
    "error parsing",
    "parse error",
    "parse_error",
    "syntax error",
    "unexpected end of json",
    "invalid character",
    "expected element",
    "cannot unmarshal",
    "does not match the expected",
];

/// These come before a parser's words when what failed to parse was not the model's.
const SERVER_TROUBLE: &[&str] = &[
    "upstream",
    "gateway",
    "connection",
    "timeout",
    "timed out",
    "overloaded",
    "unavailable",
    "memory",
    "cuda",
    "runner",
    "loading model",
    "load model",
    "running the model",
    "prediction response",
    "template",
    "failed to parse messages",
    "failed to parse tools",
    "failed to parse grammar",
    "failed to parse upstream",
    "failed to parse request",
    "error parsing request",
];

/// For status 429.
pub const THROTTLED: Phrases = &[(Fatal, OUT_OF_QUOTA)];

/// For status 403.
pub const FORBIDDEN: Phrases = &[(Filtered, FILTERED)];

/// For status 400 and its like.
pub const REFUSED: Phrases = &[
    (Fatal, OUT_OF_QUOTA),
    (Fatal, WRONG_KEY_OR_MODEL),
    (ContextLimit, CONTEXT_EXCEEDED),
    (MalformedCall, MALFORMED_CALL),
    (Filtered, FILTERED),
];

/// For status 500.
pub const SERVER_ERROR: Phrases = &[
    // llama.cpp says this to every request that it is working on, however short.
    (CacheFull, &["context size has been exceeded"]),
    (SuspectedContextLimit, CONTEXT_EXCEEDED),
    (MalformedCall, MALFORMED_CALL),
    (ParserError, PARSER_ERROR),
    (Filtered, &["contentpolicyviolation", "blocked by content filter"]),
    (Transient, SERVER_TROUBLE),
];

/// The phrase that starts first decides, and of two such the longer. An error may go on to quote
/// the model, which must not be able to choose how it is judged.
pub fn first_in(text: &str, phrases: Phrases) -> Option<FaultKind> {
    let text = text.to_lowercase();
    let all = phrases.iter().flat_map(|(kind, list)| list.iter().map(move |phrase| (kind, phrase)));
    let found = all.filter_map(|(kind, phrase)| Some((text.find(phrase)?, phrase.len(), *kind)));
    found.min_by_key(|&(at, length, _)| (at, std::cmp::Reverse(length))).map(|(.., kind)| kind)
}
