//! Lines of input as JSON-RPC requests, or as the errors that answer them.

use std::io::{self, BufRead, Read};

use rmcp::model::{CallToolRequest, ClientJsonRpcMessage, ClientRequest, ErrorData, RequestId};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::call_arguments::object_or_as_sent;

/// Far above any real request; it only bounds the memory that one line can take.
const MAX_LINE_BYTES: u64 = 4 << 20;

/// What one JSON-RPC message asks of the server.
pub enum Incoming {
    Request(Box<ClientJsonRpcMessage>),
    /// It is broken, and this is the reply.
    Refused(Value),
    /// Notifications and stray responses. Every request is answered before the next line is read,
    /// so a cancellation always comes too late.
    Ignored,
}

/// The JSON of the next line that is not blank, or the reply that refuses it. `None` at the end.
pub fn read_json(input: &mut impl BufRead) -> io::Result<Option<Result<Value, Value>>> {
    let mut line = Vec::new();
    loop {
        line.clear();
        let length = input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
        if length == 0 {
            return Ok(None);
        }
        if length as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            let problem = format!("the line is longer than {MAX_LINE_BYTES} bytes");
            return Ok(Some(Err(parse_error(problem))));
        }
        let text = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
        if !text.is_empty() {
            let parsed = serde_json::from_slice(text);
            return Ok(Some(parsed.map_err(|e| parse_error(format!("the line is not JSON: {e}")))));
        }
    }
}

pub fn classify(mut message: Value) -> Incoming {
    let id = message.get("id").map(RequestId::deserialize);
    let Some(method) = message["method"].as_str() else {
        let is_response = message.get("result").or(message.get("error")).is_some();
        let problem = "a request is an object with a `method`";
        return if is_response { Incoming::Ignored } else { invalid_request(&message, problem) };
    };
    let id = match id {
        None => return Incoming::Ignored,
        Some(Ok(id)) => id,
        Some(Err(_)) => {
            return invalid_request(&Value::Null, "`id` must be a string or an integer");
        }
    };
    if message["jsonrpc"] != "2.0" {
        return invalid_request(&message, "`jsonrpc` must be \"2.0\"");
    }
    // Naming the type spares rmcp from trying every kind of request in turn.
    let request = if method == "tools/call" {
        unwrap_arguments(&mut message);
        CallToolRequest::deserialize(&message).map(ClientRequest::CallToolRequest)
    } else {
        ClientRequest::deserialize(&message)
    };
    match request {
        Ok(request) => Incoming::Request(Box::new(ClientJsonRpcMessage::request(request, id))),
        Err(error) => {
            let error = ErrorData::invalid_params(format!("invalid `params`: {error}"), None);
            Incoming::Refused(error_reply(&message["id"], error))
        }
    }
}

/// rmcp takes only an object, and some clients send one inside a string.
fn unwrap_arguments(call: &mut Value) {
    if let Some(arguments) = call.pointer_mut("/params/arguments").filter(|raw| !raw.is_object()) {
        *arguments = object_or_as_sent(arguments);
    }
}

fn invalid_request(message: &Value, problem: &'static str) -> Incoming {
    Incoming::Refused(error_reply(&message["id"], ErrorData::invalid_request(problem, None)))
}

fn parse_error(problem: String) -> Value {
    error_reply(&Value::Null, ErrorData::parse_error(problem, None))
}

fn error_reply(id: &Value, error: ErrorData) -> Value {
    json!({ "jsonrpc": "2.0", "id": id, "error": error })
}
