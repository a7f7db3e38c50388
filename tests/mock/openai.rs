//! OpenAI's chat completions, with the demands of the servers that copy it.

use serde_json::{Value, json};

use super::rules::*;
use super::{Api, INPUT_TOKENS, OUTPUT_TOKENS, Problem, Request, Stop, Turn, streams};

pub struct OpenAi;

impl Api for OpenAi {
    fn model(&self) -> &'static str {
        "openai/pilot"
    }

    fn key_variable(&self) -> &'static str {
        "OPENAI_API_KEY"
    }

    fn check(&self, request: &Request) -> Result<usize, String> {
        let (path, body) = (request.path.split('?').next().unwrap_or_default(), &request.body);
        require(path.ends_with("/v1/chat/completions"), "no such path")?;
        let keys = request.headers.iter().filter(|(name, _)| name == "authorization");
        require(keys.count() == 1, "one Authorization header is needed")?;
        let fields = "model messages tools stream stream_options temperature top_p top_k seed stop \
                      max_tokens max_completion_tokens user";
        only_fields(body, fields)?;
        require(request.is_streamed() || body["stream_options"].is_null(), "nothing is streamed")?;
        if let Some(tools) = body.get("tools") {
            check_tools(items(tools).iter().map(|tool| &tool["function"]), "parameters")?;
        }

        let messages = items(&body["messages"]);
        let mut unanswered = Vec::new();
        for message in messages {
            if message["role"] == "tool" {
                let answers_next = unanswered.pop() == Some(text(&message["tool_call_id"]));
                require(answers_next, "a tool message must answer the next call")?;
            } else {
                require(unanswered.is_empty(), "every tool call needs an answer")?;
                unanswered = check_calls(message)?;
            }
            let content = &message["content"];
            let has_content =
                !text(content).trim().is_empty() || content.is_array() || !unanswered.is_empty();
            require(has_content, "content is required unless there are tool calls")?;
        }
        let is_user_in_turn =
            |pair: &[Value]| pair[1]["role"] != "user" || pair[0]["role"] == "assistant";
        require(
            messages[1..].windows(2).all(is_user_in_turn),
            "a user can only follow the assistant",
        )?;
        let ends_well = messages.last().is_some_and(|last| last["role"] != "assistant");
        require(ends_well && unanswered.is_empty(), "the last turn needs an answer")?;
        Ok(messages.iter().filter(|message| message["role"] == "assistant").count())
    }

    fn reply(&self, id: &str, turn: &Turn) -> Value {
        let call = |(index, (name, arguments))| {
            let id = format!("{id}_{index}");
            json!({
                "id": id,
                "type": "function",
                "function": { "name": name, "arguments": arguments },
                "extra_content": { "google": { "thought_signature": signature(&id) } },
            })
        };
        let calls: Vec<_> = turn.calls.iter().copied().enumerate().map(call).collect();
        let (field, finish_reason) = match turn.stop {
            Stop::Refused => ("refusal", "stop"),
            Stop::Truncated => ("content", "length"),
            Stop::Finished => ("content", if calls.is_empty() { "stop" } else { "tool_calls" }),
        };
        let mut message = json!({
            "role": "assistant",
            "content": null,
            "reasoning_content": "Thinking.",
            "tool_calls": calls,
        });
        message[field] = json!(Some(&turn.text).filter(|text| !text.is_empty()));
        json!({
            "choices": [{ "index": 0, "message": message, "finish_reason": finish_reason }],
            "usage": { "prompt_tokens": turn.input_tokens.unwrap_or(INPUT_TOKENS), "completion_tokens": OUTPUT_TOKENS, "prompt_tokens_details": { "cached_tokens": 50, "cache_write_tokens": 20 } },
        })
    }

    fn events(&self, reply: &Value, request: &Value) -> Vec<Value> {
        streams::chat_completions(reply, request)
    }

    fn error(&self, problem: Problem) -> (u16, Value) {
        let (status, code, message) = match problem {
            Problem::Throttled => (429, "rate_limit_exceeded", "Rate limit reached"),
            Problem::Overloaded => (503, "server_error", "The engine is overloaded"),
            Problem::WrongKey => (401, "invalid_api_key", "Incorrect API key provided"),
            Problem::UnknownModel => (404, "model_not_found", "The model does not exist"),
            Problem::OutOfQuota => (429, "insufficient_quota", "You exceeded your current quota"),
            Problem::ContextExceeded => (400, "context_length_exceeded", "Too many tokens"),
        };
        (status, json!({ "error": { "message": message, "code": code } }))
    }
}

/// Gives the ids of the message's calls, last first.
fn check_calls(message: &Value) -> Result<Vec<&str>, String> {
    let calls = items(&message["tool_calls"]);
    require(message.get("tool_calls").is_none() || !calls.is_empty(), "tool_calls is empty")?;
    for call in calls {
        check_name(&call["function"]["name"])?;
        check_arguments(&call["function"]["arguments"])?;
        let id = text(&call["id"]);
        require(!id.is_empty() && call["type"] == "function", "a call needs an id and a type")?;
        require(calls.iter().filter(|other| other["id"] == id).count() == 1, "an id is repeated")?;
        let is_signed = call["extra_content"]["google"]["thought_signature"] == signature(id);
        let has_reasoning = message["reasoning_content"] == "Thinking.";
        let is_from_reply = id.starts_with("call");
        require(is_from_reply || id.len() == 9, "an id must have nine letters and digits")?;
        require(!is_from_reply || (is_signed && has_reasoning), "reasoning must be sent back")?;
    }
    Ok(calls.iter().rev().map(|call| text(&call["id"])).collect())
}
