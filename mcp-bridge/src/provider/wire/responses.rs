//! OpenAI's Responses API, which keeps a model's reasoning from one tool call to the next.

use genai::adapter::AdapterKind;
use serde_json::{Value, json};

use super::{Answer, Call, Reply, Tokens, Wire, count, items, joined, string};
use crate::provider::sampling::Setting;

pub struct Responses;

const SETTINGS: &[Setting] = &[
    Setting::same("temperature"),
    Setting::same("top_p"),
    Setting::at("max_tokens", &["max_output_tokens"]),
    Setting::at("reasoning_effort", &["reasoning", "effort"]),
    Setting::at("verbosity", &["text", "verbosity"]),
    Setting::same("tool_choice"),
    Setting::same("parallel_tool_calls"),
];

impl Wire for Responses {
    fn adapter(&self) -> AdapterKind {
        AdapterKind::OpenAIResp
    }

    fn settings(&self) -> &'static [Setting] {
        SETTINGS
    }

    fn body(&self, model: &str, _system: &str, history: &[Value]) -> Value {
        // Nothing is stored at OpenAI, so reasoning has to travel with the conversation.
        json!({ "model": model, "input": history, "include": ["reasoning.encrypted_content"] })
    }

    fn read(&self, body: &Value) -> Option<Reply> {
        let mut history = body["output"].as_array()?.clone();
        let mut calls = Vec::new();
        for item in history.iter_mut().filter(|item| item["type"] == "function_call") {
            let call = Call::new(&item["call_id"], &item["name"], &item["arguments"]);
            item["name"] = json!(call.name_to_send_back());
            item["arguments"] = json!(call.arguments_to_send_back().to_string());
            calls.push(call);
        }
        // Reasoning that leads to nothing, as in a truncated reply, is refused as input.
        while history.pop_if(|item| item["type"] == "reasoning").is_some() {}

        let parts = || {
            let messages = history.iter().filter(|item| item["type"] == "message");
            messages.flat_map(|message| items(&message["content"]))
        };
        let refusal = joined(parts(), "refusal");
        let (text, stop_reason) = if refusal.is_empty() {
            let cut_short = body["incomplete_details"].get("reason");
            (joined(parts(), "text"), string(cut_short.unwrap_or(&body["status"])))
        } else {
            (refusal, "refusal".to_owned())
        };
        let usage = &body["usage"];
        let tokens = Tokens {
            input: count(usage, &["/input_tokens"]),
            output: count(usage, &["/output_tokens"]),
            cached: count(usage, &["/input_tokens_details/cached_tokens"]),
            reasoning: count(usage, &["/output_tokens_details/reasoning_tokens"]),
        };
        Some(Reply { text, calls, stop_reason, tokens, history, ..Reply::default() })
    }

    fn answers(&self, answers: &[Answer]) -> Vec<Value> {
        let item = |a: &Answer| json!({ "type": "function_call_output", "call_id": a.call.id, "output": a.text });
        answers.iter().map(item).collect()
    }
}
