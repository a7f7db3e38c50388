//! Anthropic's Messages API.

use genai::adapter::AdapterKind;
use serde_json::{Value, json};

use super::{Answer, Call, Reply, Tokens, Wire, count, joined, string};
use crate::provider::sampling::Setting;

pub struct Anthropic;

const SETTINGS: &[Setting] = &[
    Setting::same("temperature"),
    Setting::same("top_p"),
    Setting::same("top_k"),
    Setting::at("stop", &["stop_sequences"]),
    Setting::through_genai("max_tokens"),
    Setting::through_genai("reasoning_effort"),
    Setting::same("thinking"),
    Setting::same("output_config"),
    Setting::same("tool_choice"),
];

impl Wire for Anthropic {
    fn adapter(&self) -> AdapterKind {
        AdapterKind::Anthropic
    }

    fn settings(&self) -> &'static [Setting] {
        SETTINGS
    }

    fn body(&self, model: &str, _system: &str, history: &[Value]) -> Value {
        let mut messages = history.to_vec();
        // Each request repeats the last one, so a cache mark at the end saves most of the cost.
        let last_block = messages.last_mut().and_then(|m| m["content"].as_array_mut()?.last_mut());
        if let Some(block) = last_block {
            block["cache_control"] = json!({ "type": "ephemeral" });
        }
        json!({ "model": model, "messages": messages })
    }

    fn user_message(&self, text: &str) -> Value {
        json!({ "role": "user", "content": [{ "type": "text", "text": text }] })
    }

    fn read(&self, body: &Value) -> Option<Reply> {
        let mut blocks = body["content"].as_array()?.clone();
        // The API sends blank text blocks and empty turns, but takes neither back.
        blocks.retain(|block| block["type"] != "text" || !string(&block["text"]).trim().is_empty());
        let mut calls = Vec::new();
        for block in blocks.iter_mut().filter(|block| block["type"] == "tool_use") {
            let call = Call::new(&block["id"], &block["name"], &block["input"]);
            block["input"] = call.arguments_to_send_back();
            calls.push(call);
        }
        let usage = &body["usage"];
        let inputs = ["/input_tokens", "/cache_read_input_tokens", "/cache_creation_input_tokens"];
        let tokens = Tokens {
            input: count(usage, &inputs),
            output: count(usage, &["/output_tokens"]),
            cached: count(usage, &["/cache_read_input_tokens"]),
            reasoning: count(usage, &["/output_tokens_details/thinking_tokens"]),
        };
        let text = joined(&blocks, "text");
        // Nor does it take back a turn that ends in thinking, as a truncated one can.
        let is_thinking = |block: &mut Value| string(&block["type"]).ends_with("thinking");
        while blocks.pop_if(is_thinking).is_some() {}
        let turn = (!blocks.is_empty()).then(|| json!({ "role": "assistant", "content": blocks }));
        let (stop_reason, history) = (string(&body["stop_reason"]), turn.into_iter().collect());
        Some(Reply { text, calls, stop_reason, tokens, history, ..Reply::default() })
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
