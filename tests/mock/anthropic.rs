//! Anthropic's Messages API, with extended thinking on.

use serde_json::{Value, json};

use super::rules::*;
use super::{Api, INPUT_TOKENS, OUTPUT_TOKENS, Problem, Request, Stop, Turn, streams};

pub struct Anthropic;

const MAX_CACHE_MARKS: usize = 4;

impl Api for Anthropic {
    fn model(&self) -> &'static str {
        "anthropic/pilot"
    }

    fn key_variable(&self) -> &'static str {
        "ANTHROPIC_API_KEY"
    }

    fn check(&self, request: &Request) -> Result<usize, String> {
        let body = &request.body;
        require(request.path == "/v1/messages", "no such path")?;
        let mut headers = ["x-api-key", "anthropic-version"].into_iter();
        require(headers.all(|name| request.header(name).is_some()), "a header is missing")?;
        let fields = "model messages system tools stream max_tokens temperature top_p top_k \
                      stop_sequences thinking output_config";
        only_fields(body, fields)?;
        require(body["max_tokens"].is_u64(), "max_tokens is required")?;
        check_tools(items(&body["tools"]), "input_schema")?;
        let cache_marks = body.to_string().matches("cache_control").count();
        require(cache_marks <= MAX_CACHE_MARKS, "too many cache_control blocks")?;

        let messages = items(&body["messages"]);
        let mut unanswered = Vec::new();
        for message in messages {
            let blocks = items(&message["content"]);
            let is_blank = |b: &Value| b["type"] == "text" && text(&b["text"]).trim().is_empty();
            require(!blocks.is_empty() && !blocks.iter().any(is_blank), "content is empty")?;
            let answered = fields_of(blocks, "tool_result", "tool_use_id");
            require(answered == unanswered, "each tool_use needs a tool_result in the next turn")?;
            unanswered = fields_of(blocks, "tool_use", "id");
            if message["role"] == "assistant" {
                check_turn(blocks, unanswered.first().copied())?;
            }
        }
        check_roles_alternate(messages)?;
        require(messages.last().is_some_and(|last| last["role"] == "user"), "no user turn")?;
        Ok(messages.iter().filter(|message| message["role"] == "assistant").count())
    }

    fn reply(&self, id: &str, turn: &Turn) -> Value {
        let mut content = thinking(&format!("{id}_0")).to_vec();
        content.push(json!({ "type": "text", "text": turn.text }));
        content.extend(turn.calls.iter().enumerate().map(|(index, (name, arguments))| {
            let id = format!("{id}_{index}");
            json!({ "type": "tool_use", "id": id, "name": name, "input": parsed(arguments) })
        }));
        let stop_reason = match turn.stop {
            Stop::Refused => "refusal",
            Stop::Truncated => "max_tokens",
            Stop::Finished if turn.calls.is_empty() => "end_turn",
            Stop::Finished => "tool_use",
        };
        let usage = json!({
            "input_tokens": turn.input_tokens.unwrap_or(INPUT_TOKENS) - 70,
            "cache_read_input_tokens": 50,
            "cache_creation_input_tokens": 20,
            "output_tokens": OUTPUT_TOKENS,
        });
        json!({ "role": "assistant", "content": content, "stop_reason": stop_reason, "usage": usage })
    }

    fn events(&self, reply: &Value, _request: &Value) -> Vec<Value> {
        streams::anthropic(reply)
    }

    fn error(&self, problem: Problem) -> (u16, Value) {
        let invalid = "invalid_request_error";
        let (status, kind, message) = match problem {
            Problem::Throttled => (429, "rate_limit_error", "Rate limit exceeded"),
            Problem::Overloaded => (529, "overloaded_error", "Overloaded"),
            Problem::WrongKey => (401, "authentication_error", "invalid x-api-key"),
            Problem::UnknownModel => (404, "not_found_error", "model: pilot"),
            Problem::OutOfQuota => (400, invalid, "Your credit balance is too low"),
            Problem::ContextExceeded => (400, invalid, "prompt is too long: 200001 tokens"),
        };
        (status, json!({ "type": "error", "error": { "type": kind, "message": message } }))
    }
}

fn thinking(first_call_id: &str) -> [Value; 2] {
    [
        json!({ "type": "thinking", "thinking": " Thinking.\n", "signature": signature(first_call_id) }),
        json!({ "type": "redacted_thinking", "data": "opaque" }),
    ]
}

fn check_turn(blocks: &[Value], first_call_id: Option<&str>) -> Checked {
    let ends_in_thought = blocks.last().is_some_and(|b| text(&b["type"]).ends_with("thinking"));
    require(!ends_in_thought, "the final block of a turn cannot be thinking")?;
    let mut calls = blocks.iter().filter(|block| block["type"] == "tool_use");
    calls.clone().try_for_each(|call| check_name(&call["name"]))?;
    require(calls.all(|call| call["input"].is_object()), "input must be an object")?;
    let is_intact = first_call_id.is_none_or(|id| blocks.starts_with(&thinking(id)));
    require(is_intact, "thinking blocks cannot be modified")
}

fn fields_of<'a>(blocks: &'a [Value], kind: &str, field: &str) -> Vec<&'a str> {
    blocks.iter().filter(|block| block["type"] == kind).map(|block| text(&block[field])).collect()
}
