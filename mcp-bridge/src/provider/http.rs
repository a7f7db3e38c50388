//! Sends a request and reads its reply, whether that comes as a stream of events or in one piece.

use std::pin::pin;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use reqwest::Url;
use reqwest::header::HeaderMap;
use serde_json::{Value, json};
use sse_stream::{Sse, SseByteStream};
use tokio::time::{Instant, timeout, timeout_at};

use super::address::Address;
use super::body::{Body, timed_out, with_causes};
use super::json;
use super::request::Request;
use super::wire::{StreamState, Wire};

/// How many connections each model keeps open between requests.
pub const MAX_IDLE_CONNECTIONS: usize = 8;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(20);

/// Keep-alives alone hold a request open for this many time-outs, as a model may think in silence.
const MAX_TIMEOUTS_KEPT_ALIVE: u32 = 6;

/// How long a finished turn waits for its token counts.
const WAIT_FOR_COUNTS: Duration = Duration::from_secs(30);

/// Reading to the end of a response lets its connection be used again.
const WAIT_FOR_END: Duration = Duration::from_millis(200);

pub struct Client {
    client: reqwest::Client,
    /// How long the server may be silent.
    timeout: Duration,
}

pub enum SendError {
    Unreachable(String),
    Status {
        status: u16,
        headers: HeaderMap,
        text: String,
    },
    /// The server took the request, but no whole reply came.
    Broken(String),
    /// The stream was closed in good order, but in the middle of this reply.
    Unfinished(Value),
    /// The model was still writing at the limit on a reply's size.
    Endless,
}

impl Client {
    pub fn new(address: &Address, timeout: Duration) -> Result<Self, String> {
        let mut builder = reqwest::Client::builder()
            .user_agent(concat!("a320-bench/", env!("CARGO_PKG_VERSION")))
            .connect_timeout(CONNECT_TIMEOUT)
            .pool_max_idle_per_host(MAX_IDLE_CONNECTIONS)
            // A redirect would carry the key to wherever it points.
            .redirect(reqwest::redirect::Policy::none());
        if address.is_on_this_machine() {
            builder = builder.no_proxy();
        }
        if address.url.scheme() == "http" {
            // Plain HTTP then works on a machine that has no certificates.
            builder = builder.tls_certs_only([]);
            // llama.cpp closes a connection after a stream, unannounced, and a new one costs little.
            builder = builder.pool_max_idle_per_host(0);
        }
        Ok(Self { client: builder.build().map_err(with_causes)?, timeout })
    }

    /// Gives the reply in the shape that it has when it is not streamed.
    pub async fn send(&self, request: &Request, wire: &dyn Wire) -> Result<Value, SendError> {
        let post = self.client.post(request.url.clone()).headers(request.headers.clone());
        let response = match timeout(self.timeout, post.body(request.body.to_string()).send()).await
        {
            Ok(Ok(response)) => response,
            Ok(Err(error)) if error.is_connect() => {
                return Err(SendError::Unreachable(with_causes(error)));
            }
            Ok(Err(error)) => return Err(SendError::Broken(with_causes(error))),
            Err(_) => return Err(SendError::Broken(timed_out(self.timeout))),
        };
        let (status, headers) = (response.status(), response.headers().clone());
        let mut body = Body::new(response, self.timeout);
        if !status.is_success() {
            let text = body.read_to_end().await;
            return Err(SendError::Status { status: status.as_u16(), headers, text });
        }
        // The content type is not trusted: JSON simply holds no events.
        match self.read_events(&mut body, wire).await? {
            Some(reply) => Ok(reply),
            None => read_whole(body, wire),
        }
    }

    /// `None` if it fails in any way.
    pub async fn get(&self, url: Url, headers: HeaderMap) -> Option<Value> {
        let response = timeout(self.timeout, self.client.get(url).headers(headers).send()).await;
        json::parse(&Body::new(response.ok()?.ok()?, self.timeout).read_to_end().await)
    }

    /// `None` if the body held no event.
    async fn read_events(
        &self,
        body: &mut Body,
        wire: &dyn Wire,
    ) -> Result<Option<Value>, SendError> {
        let (mut reply, mut state, mut is_stalled) = (json!({}), None, false);
        {
            let pieces = stream::unfold(&mut *body, async |body| {
                let piece = body.next_piece().await?;
                Some((Ok::<_, std::io::Error>(std::io::Cursor::new(piece)), body))
            });
            let mut events = pin!(SseByteStream::new(pieces));
            let mut deadline = Instant::now() + self.timeout * MAX_TIMEOUTS_KEPT_ALIVE;
            loop {
                let next = timeout_at(deadline, events.next()).await;
                is_stalled |= next.is_err();
                let Ok(Some(Ok(event))) = next else { break };
                if is_keep_alive(&event) || state == Some(StreamState::Ended) {
                    continue;
                }
                state = state.max(Some(add_event(&mut reply, &event, wire)?));
                deadline = Instant::now()
                    + match state {
                        Some(StreamState::Ended) => WAIT_FOR_END,
                        Some(StreamState::TurnFinished) => WAIT_FOR_COUNTS,
                        _ => self.timeout * MAX_TIMEOUTS_KEPT_ALIVE,
                    };
            }
        }
        match state {
            Some(StreamState::TurnFinished | StreamState::Ended) => Ok(Some(reply)),
            _ if is_stalled => Err(SendError::Broken(format!(
                "nothing but keep-alives for {MAX_TIMEOUTS_KEPT_ALIVE} times the time-out"
            ))),
            None => Ok(None),
            Some(StreamState::Writing) if body.is_too_long() => Err(SendError::Endless),
            Some(StreamState::Writing) => {
                Err(body.problem.take().map_or(SendError::Unfinished(reply), SendError::Broken))
            }
        }
    }
}

fn is_keep_alive(event: &Sse) -> bool {
    matches!(event.event.as_deref(), Some("ping" | "keepalive"))
        || event.data.as_deref().is_none_or(|data| data.trim().is_empty())
}

fn add_event(reply: &mut Value, event: &Sse, wire: &dyn Wire) -> Result<StreamState, SendError> {
    let data = event.data.as_deref().unwrap_or_default();
    if data.trim() == "[DONE]" {
        return Ok(StreamState::Ended);
    }
    let value = json::parse(data).filter(Value::is_object);
    if event.event.as_deref() == Some("error")
        && value.as_ref().is_none_or(|v| v["error"].is_null())
    {
        reply["error"] = value.unwrap_or(data.into());
        return Ok(StreamState::Ended);
    }
    let value = value.ok_or_else(|| SendError::Broken(format!("an event is not JSON: {data}")))?;
    Ok(add_json_event(reply, value, wire))
}

fn add_json_event(reply: &mut Value, mut event: Value, wire: &dyn Wire) -> StreamState {
    match event.get_mut("error").filter(|error| !error.is_null()) {
        Some(error) => {
            reply["error"] = error.take();
            StreamState::Ended
        }
        None => wire.add_event(reply, event),
    }
}

fn read_whole(body: Body, wire: &dyn Wire) -> Result<Value, SendError> {
    let not_json = || format!("the reply is not JSON: {}", body.text.trim_end());
    match json::parse(&body.text) {
        // Behind a proxy that drops the query, Gemini sends its events as one list.
        Some(Value::Array(events)) => {
            let mut reply = json!({});
            for event in events.into_iter().filter(Value::is_object) {
                add_json_event(&mut reply, event, wire);
            }
            Ok(reply)
        }
        Some(reply @ Value::Object(_)) => Ok(reply),
        _ => Err(SendError::Broken(body.problem.clone().unwrap_or_else(not_json))),
    }
}
