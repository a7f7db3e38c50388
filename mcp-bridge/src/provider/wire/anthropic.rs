//! Anthropic's Messages API.

use serde_json::{Value, json};

use super::{
    Answer, Call, Finish, Reply, StreamState, Tokens, Wire, append, cache_control, count, field,
    joined, list, string, update,
};
use crate::call_arguments::object_or_as_sent;
use crate::provider::extras::CacheMark;
use crate::provider::sampling::Setting;
use crate::provider::{Conversation, model_names};

pub struct Anthropic;

const SETTINGS: &[Setting] = &[
    Setting::same("temperature"),
    Setting::same("top_p"),
    Setting::same("top_k"),
    Setting::at("stop", &["stop_sequences"]),
    Setting::same("max_tokens"),
    Setting::at("reasoning_effort", &["output_config", "effort"]),
    Setting::same("thinking"),
    Setting::same("output_config"),
    Setting::same("tool_choice"),
];

/// Where a call's arguments gather while they are streamed.
const PARTIAL_INPUT: &str = "partial_json";

impl Wire for Anthropic {
    fn name(&self) -> &'static str {
        "messages"
    }

    fn settings(&self) -> &'static [Setting] {
        SETTINGS
    }

    fn endpoint(&self, _model: &str, _is_streamed: bool) -> String {
        "messages".to_owned()
    }

    fn key_header(&self, key: &str) -> (&'static str, String) {
        ("x-api-key", key.to_owned())
    }

    fn version_header(&self) -> Option<(&'static str, String)> {
        Some(("anthropic-version", "2023-06-01".to_owned()))
    }

    fn fixed_fields(&self, model: &str, is_streamed: bool) -> Value {
        let max_tokens = model_names::default_anthropic_max_tokens(model);
        json!({ "model": model, "max_tokens": max_tokens, "stream": is_streamed })
    }

    fn summary_fields(&self, model: &str, settings: &Value) -> Option<Value> {
        let kind = match settings.get("thinking") {
            Some(thinking) => thinking["type"].as_str()?,
            None if model_names::is_claude_that_thinks_by_default(model) => "adaptive",
            None => return None,
        };
        matches!(kind, "adaptive" | "enabled")
            .then(|| json!({ "thinking": { "type": kind, "display": "summarized" } }))
    }

    fn conversation_fields(&self, conversation: &Conversation, mark: Option<CacheMark>) -> Value {
        let mut messages = conversation.history.clone();
        // Each request repeats the last one, so a cache mark at the end saves most of the cost.
        let last_block = messages.last_mut().and_then(|m| m["content"].as_array_mut()?.last_mut());
        if let Some(block) = last_block.filter(|_| mark.is_some()) {
            block["cache_control"] = cache_control();
        }
        let tools = conversation.tools.iter().map(|tool| {
            json!({
                "name": tool.name,
                "description": tool.description,
                "input_schema": tool.input_schema,
            })
        });
        json!({ "system": conversation.system, "tools": Value::from_iter(tools), "messages": messages })
    }

    fn minimal_length(&self, settings: &Value) -> Value {
        // The limit must be above the budget for thinking.
        json!({ "max_tokens": count(settings, &["/thinking/budget_tokens"]).saturating_add(1) })
    }

    fn user_message(&self, text: &str) -> Value {
        json!({ "role": "user", "content": [{ "type": "text", "text": text }] })
    }

    fn model_message(&self, text: &str) -> Value {
        json!({ "role": "assistant", "content": [{ "type": "text", "text": text }] })
    }

    fn add_event(&self, reply: &mut Value, mut event: Value) -> StreamState {
        match string(&event["type"]).as_str() {
            "message_start" => update(reply, event["message"].take()),
            "content_block_start" => {
                list(field(reply, "content")).push(event["content_block"].take())
            }
            "content_block_delta" => {
                let blocks = list(field(reply, "content"));
                let last = blocks.len().saturating_sub(1);
                let index = event["index"].as_u64().map_or(last, |index| last.min(index as usize));
                if let Some(block) = blocks.get_mut(index) {
                    add_delta(block, &event["delta"]);
                }
            }
            "message_delta" => {
                update(reply, event["delta"].take());
                update(field(reply, "usage"), event["usage"].take());
                finish_calls(reply);
                if reply["stop_reason"].is_string() {
                    return StreamState::TurnFinished;
                }
            }
            "message_stop" => {
                finish_calls(reply);
                return StreamState::Ended;
            }
            _ => {}
        }
        StreamState::Writing
    }

    fn read(&self, body: &Value, turn: usize) -> Option<Reply> {
        let mut blocks = body["content"].as_array()?.clone();
        // The API sends blank text blocks and empty turns, but takes neither back.
        blocks.retain(|block| block["type"] != "text" || !string(&block["text"]).trim().is_empty());
        let mut calls = Vec::new();
        for block in blocks.iter_mut().filter(|block| block["type"] == "tool_use") {
            let call = Call::new(&block["id"], &block["name"], &block["input"]);
            let call = call.with_unique_id(&calls, turn);
            block["id"] = json!(call.id);
            block["name"] = json!(call.name_to_send_back());
            block["input"] = call.arguments_to_send_back();
            calls.push(call);
        }
        let usage = &body["usage"];
        let inputs = ["/input_tokens", "/cache_read_input_tokens", "/cache_creation_input_tokens"];
        let tokens = Tokens {
            input: count(usage, &inputs),
            prompt: count(usage, &inputs),
            output: count(usage, &["/output_tokens"]),
            cached: count(usage, &["/cache_read_input_tokens"]),
            cache_writes: count(usage, &["/cache_creation_input_tokens"]),
            reasoning: count(usage, &["/output_tokens_details/thinking_tokens"]),
        };
        let (text, reasoning) = (joined(&blocks, "text"), joined(&blocks, "thinking"));
        // Nor does it take back a turn that ends in thinking, as a truncated one can.
        let is_thinking = |block: &mut Value| string(&block["type"]).ends_with("thinking");
        while blocks.pop_if(is_thinking).is_some() {}
        let turn = (!blocks.is_empty()).then(|| json!({ "role": "assistant", "content": blocks }));
        let (stop_reason, history) = (string(&body["stop_reason"]), turn.into_iter().collect());
        let finish = Finish::of(&stop_reason);
        let raw = body.clone();
        Some(Reply { text, reasoning, calls, stop_reason, finish, tokens, history, raw })
    }

    fn answers(&self, answers: &[Answer]) -> Vec<Value> {
        let block = |answer: &Answer| {
            json!({
                "type": "tool_result",
                "tool_use_id": answer.call.id,
                "content": answer.text,
                "is_error": answer.is_error,
            })
        };
        vec![json!({ "role": "user", "content": answers.iter().map(block).collect::<Vec<_>>() })]
    }
}

fn add_delta(block: &mut Value, delta: &Value) {
    for name in ["text", "thinking", "signature", PARTIAL_INPUT] {
        if let Some(more) = delta[name].as_str() {
            append(field(block, name), more);
        }
    }
}

/// Arguments that are not a JSON object stay text, for the tool to refuse.
fn finish_calls(reply: &mut Value) {
    for block in list(field(reply, "content")).iter_mut().filter_map(Value::as_object_mut) {
        if let Some(text) = block.shift_remove(PARTIAL_INPUT).filter(|text| text != "") {
            block.insert("input".to_owned(), object_or_as_sent(&text));
        }
    }
}
