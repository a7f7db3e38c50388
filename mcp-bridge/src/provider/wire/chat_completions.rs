//! OpenAI's chat completions, which OpenRouter, Ollama, llama.cpp, vLLM and LiteLLM also speak.

use genai::adapter::AdapterKind;
use serde_json::{Map, Value, json};

use super::{Answer, Call, Reply, Tokens, Wire, count, items, joined, string};
use crate::provider::sampling::Setting;

pub struct ChatCompletions;

const SETTINGS: &[Setting] = &[
    Setting::same("temperature"),
    Setting::same("top_p"),
    Setting::same("top_k"),
    Setting::same("min_p"),
    Setting::same("seed"),
    Setting::same("stop"),
    Setting::through_genai("max_tokens"),
    Setting::same("max_completion_tokens"),
    Setting::same("frequency_penalty"),
    Setting::same("presence_penalty"),
    Setting::same("repetition_penalty"),
    Setting::same("repeat_penalty"),
    Setting::same("logit_bias"),
    Setting::same("reasoning_effort"),
    Setting::same("reasoning"),
    Setting::same("verbosity"),
    Setting::same("tool_choice"),
    Setting::same("parallel_tool_calls"),
    Setting::same("chat_template_kwargs"),
];

impl Wire for ChatCompletions {
    fn adapter(&self) -> AdapterKind {
        AdapterKind::OpenAI
    }

    fn settings(&self) -> &'static [Setting] {
        SETTINGS
    }

    fn body(&self, model: &str, system: &str, history: &[Value]) -> Value {
        let system = json!({ "role": "system", "content": system });
        let messages: Vec<_> = std::iter::once(&system).chain(history).collect();
        json!({ "model": model, "messages": messages })
    }

    fn read(&self, body: &Value) -> Option<Reply> {
        let choice = &body["choices"][0];
        let message = &choice["message"];
        let fields = message.as_object()?;
        let calls = read_calls(body, &message["tool_calls"]);
        let (text, stop_reason) = match (&message["refusal"], &message["content"]) {
            (Value::String(why), _) if !why.is_empty() => (why.clone(), "refusal".to_owned()),
            (_, Value::Array(parts)) => (joined(parts, "text"), string(&choice["finish_reason"])),
            (_, content) => (string(content), string(&choice["finish_reason"])),
        };
        let usage = &body["usage"];
        let tokens = Tokens {
            input: count(usage, &["/prompt_tokens"]),
            output: count(usage, &["/completion_tokens"]),
            cached: count(usage, &["/prompt_tokens_details/cached_tokens"]),
            reasoning: count(usage, &["/completion_tokens_details/reasoning_tokens"]),
        };
        let history = vec![message_to_send_back(fields, &calls)];
        Some(Reply { text, calls, stop_reason, tokens, history, ..Reply::default() })
    }

    fn answers(&self, answers: &[Answer]) -> Vec<Value> {
        let message =
            |a: &Answer| json!({ "role": "tool", "tool_call_id": a.call.id, "content": a.text });
        answers.iter().map(message).collect()
    }
}

/// Some local servers leave ids out or repeat them, and then demand that the answers have them.
fn read_calls(body: &Value, raw_calls: &Value) -> Vec<Call> {
    let mut calls: Vec<Call> = Vec::new();
    for (index, raw) in items(raw_calls).iter().enumerate() {
        let function = &raw["function"];
        let mut call = Call::new(&raw["id"], &function["name"], &function["arguments"]);
        if call.id.is_empty() || calls.iter().any(|earlier| earlier.id == call.id) {
            call.id = format!("call_{}_{index}", count(body, &["/usage/prompt_tokens"]));
        }
        calls.push(call);
    }
    calls
}

/// The message as it came, reasoning and signatures included, less what a server would refuse.
fn message_to_send_back(received: &Map<String, Value>, calls: &[Call]) -> Value {
    let mut message = received.clone();
    message.retain(|_, value| !value.is_null() && value.as_array().is_none_or(|a| !a.is_empty()));
    message.insert("role".to_owned(), json!("assistant"));
    message.entry("content").or_insert(if calls.is_empty() { json!("") } else { Value::Null });
    if let Some(Value::Array(raw_calls)) = message.get_mut("tool_calls") {
        for (raw, call) in raw_calls.iter_mut().zip(calls) {
            let arguments = match &raw["function"]["arguments"] {
                Value::String(text) if call.arguments.is_object() && !text.trim().is_empty() => {
                    text.clone()
                }
                _ => call.arguments_to_send_back().to_string(),
            };
            let mut fields = raw.as_object().cloned().unwrap_or_default();
            fields.insert("id".to_owned(), json!(call.id));
            fields.insert("type".to_owned(), json!("function"));
            let function = json!({ "name": call.name_to_send_back(), "arguments": arguments });
            fields.insert("function".to_owned(), function);
            *raw = Value::Object(fields);
        }
    }
    Value::Object(message)
}
