//! A request that brought no turn of the model, and what is known of why.

use std::time::Duration;

#[derive(Debug)]
pub struct Fault {
    pub kind: FaultKind,
    /// Free of secrets.
    pub message: String,
    /// How long the provider asked us to wait.
    pub retry_after: Option<Duration>,
    /// The provider said that sending it again will not help.
    pub is_final: bool,
    /// The context window that the server says it has.
    pub window: Option<u64>,
    /// An estimate of the tokens spent on a reply that never came whole.
    pub tokens: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FaultKind {
    /// Throttling, overload, a time-out or a dropped connection.
    Transient,
    /// Nothing accepts connections at the address.
    Unreachable,
    /// The requests that a server is working on have together filled its cache.
    CacheFull,
    /// A server error that names no cause. It may or may not be the model's doing.
    Unexplained,
    /// The conversation no longer fits in the model's context window.
    ContextLimit,
    /// A server error that speaks of the context window, which proves nothing by itself.
    SuspectedContextLimit,
    /// The server says that it could not make a tool call of what the model wrote.
    MalformedCall,
    /// A server error in a parser's words, which is how local servers report a malformed call.
    ParserError,
    /// A content filter stopped the request.
    Filtered,
    /// The model wrote on and on, until we stopped reading.
    EndlessReply,
    /// The server refused something that we had added to the request, and will now leave out.
    ExtraRefused,
    /// This request was refused, though others may not be.
    Rejected,
    /// A wrong key, an unknown model or an exhausted quota: every request will fail alike.
    Fatal,
}

/// Error pages can be whole web sites.
const MAX_MESSAGE_CHARS: usize = 500;

/// A provider that asks for a longer wait is out of quota, and the user should hear of it now.
const MAX_RETRY_AFTER: Duration = Duration::from_secs(15 * 60);

impl Fault {
    pub fn new(kind: FaultKind, message: &str) -> Self {
        let words = message.split_whitespace().collect::<Vec<_>>().join(" ");
        let message = words.chars().take(MAX_MESSAGE_CHARS).collect();
        Self { kind, message, retry_after: None, is_final: false, window: None, tokens: 0 }
    }

    pub(super) fn with_retry_after(self, retry_after: Option<Duration>) -> Self {
        let is_too_long = retry_after.is_some_and(|wait| wait > MAX_RETRY_AFTER);
        Self { kind: if is_too_long { FaultKind::Fatal } else { self.kind }, retry_after, ..self }
    }

    /// Whether it would have met any request, and so says nothing about this one.
    pub fn is_servers(&self) -> bool {
        use FaultKind::*;
        matches!(self.kind, Transient | Unreachable | CacheFull | Fatal)
    }

    /// The same fault as one that stops the batch, with what the user can do about it.
    pub fn into_fatal(self, advice: &str) -> Self {
        Self { kind: FaultKind::Fatal, message: format!("{advice} ({})", self.message), ..self }
    }
}
