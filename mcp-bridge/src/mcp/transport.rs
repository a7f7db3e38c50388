//! A stdio transport that hands rmcp one request at a time.
//!
//! rmcp runs each request in its own task, so nothing there orders a pipelined `set_control` and
//! `advance`. Here the next request is read only when the last is answered. With nothing else to
//! do meanwhile, the one thread blocks on stdin itself, and a round trip crosses no other thread.

use std::collections::VecDeque;
use std::future::{Future, pending, ready};
use std::io::{self, Write};
use std::sync::{Arc, OnceLock};

use rmcp::RoleServer;
use rmcp::model::{ClientJsonRpcMessage, ServerJsonRpcMessage};
use rmcp::transport::Transport;
use serde::Serialize;
use serde_json::Value;

use super::lines::{self, Incoming};

#[derive(Default)]
pub struct OrderedStdio {
    reply_is_owed: bool,
    unread: VecDeque<Value>,
    /// The replies so far, while a JSON-RPC batch (protocol 2025-03-26) is being worked through.
    batch_replies: Option<Vec<Value>>,
    failure: Arc<OnceLock<io::Error>>,
}

impl OrderedStdio {
    /// Where the error that ended the connection is left, since rmcp would only log it.
    pub fn failure(&self) -> Arc<OnceLock<io::Error>> {
        Arc::clone(&self.failure)
    }

    fn next_request(&mut self) -> io::Result<Option<ClientJsonRpcMessage>> {
        loop {
            if let Some(message) = self.unread.pop_front() {
                match lines::classify(message) {
                    Incoming::Request(request) => return Ok(Some(*request)),
                    Incoming::Refused(reply) => self.reply(&reply)?,
                    Incoming::Ignored => {}
                }
                continue;
            }
            if let Some(replies) = self.batch_replies.take().filter(|all| !all.is_empty()) {
                self.reply(&replies)?;
            }
            match lines::read_json(&mut io::stdin().lock())? {
                None => return Ok(None),
                Some(Err(reply)) => self.reply(&reply)?,
                Some(Ok(Value::Array(batch))) if !batch.is_empty() => {
                    self.unread.extend(batch);
                    self.batch_replies = Some(Vec::new());
                }
                Some(Ok(message)) => self.unread.push_back(message),
            }
        }
    }

    fn reply(&mut self, message: &impl Serialize) -> io::Result<()> {
        if let Some(replies) = &mut self.batch_replies {
            replies.push(serde_json::to_value(message)?);
            return Ok(());
        }
        let mut line = serde_json::to_vec(message)?;
        line.push(b'\n');
        let mut stdout = io::stdout().lock();
        stdout.write_all(&line)?;
        stdout.flush()
    }

    fn or_hang_up<T>(&self, result: io::Result<T>) -> Option<T> {
        result.map_err(|error| self.failure.get_or_init(|| error)).ok()
    }
}

impl Transport<RoleServer> for OrderedStdio {
    type Error = io::Error;

    fn send(
        &mut self,
        message: ServerJsonRpcMessage,
    ) -> impl Future<Output = io::Result<()>> + Send + 'static {
        self.reply_is_owed = false;
        let written = self.reply(&message);
        self.or_hang_up(written);
        ready(Ok(()))
    }

    async fn receive(&mut self) -> Option<ClientJsonRpcMessage> {
        if self.failure.get().is_some() {
            return None;
        }
        if self.reply_is_owed {
            // rmcp drops this future to send the reply, and then asks again.
            return pending().await;
        }
        self.reply_is_owed = true;
        let request = self.next_request();
        self.or_hang_up(request).flatten()
    }

    async fn close(&mut self) -> io::Result<()> {
        Ok(())
    }
}
