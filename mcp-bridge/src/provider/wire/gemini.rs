//! Gemini's `generateContent` API.

use genai::adapter::AdapterKind;
use serde_json::{Value, json};

use super::{Answer, Call, Reply, Tokens, Wire, count, items, joined, string};
use crate::provider::sampling::Setting;

pub struct Gemini;

const SETTINGS: &[Setting] = &[
    Setting::at("temperature", &["generationConfig", "temperature"]),
    Setting::at("top_p", &["generationConfig", "topP"]),
    Setting::at("top_k", &["generationConfig", "topK"]),
    Setting::at("seed", &["generationConfig", "seed"]),
    Setting::at("stop", &["generationConfig", "stopSequences"]),
    Setting::at("max_tokens", &["generationConfig", "maxOutputTokens"]),
    Setting::at("frequency_penalty", &["generationConfig", "frequencyPenalty"]),
    Setting::at("presence_penalty", &["generationConfig", "presencePenalty"]),
    Setting::at("reasoning_effort", &["generationConfig", "thinkingConfig", "thinkingLevel"]),
    Setting::at("thinking_budget", &["generationConfig", "thinkingConfig", "thinkingBudget"]),
];

impl Wire for Gemini {
    fn adapter(&self) -> AdapterKind {
        AdapterKind::Gemini
    }

    fn settings(&self) -> &'static [Setting] {
        SETTINGS
    }

    fn body(&self, _model: &str, _system: &str, history: &[Value]) -> Value {
        json!({ "contents": history })
    }

    fn user_message(&self, text: &str) -> Value {
        json!({ "role": "user", "parts": [{ "text": text }] })
    }

    fn read(&self, body: &Value) -> Option<Reply> {
        let candidate = &body["candidates"][0];
        let blocked_because = body["promptFeedback"].get("blockReason");
        if !candidate.is_object() && blocked_because.is_none() {
            return None;
        }
        let mut parts = items(&candidate["content"]["parts"]).to_vec();
        parts.retain(|part| part["text"] != "" || part.get("thoughtSignature").is_some());
        let mut calls = Vec::new();
        for raw in parts.iter_mut().filter_map(|part| part.get_mut("functionCall")) {
            let call = Call::new(&raw["id"], &raw["name"], &raw["args"]);
            if let Some(arguments) = raw.get_mut("args") {
                *arguments = call.arguments_to_send_back();
            }
            calls.push(call);
        }
        let usage = &body["usageMetadata"];
        let tokens = Tokens {
            input: count(usage, &["/promptTokenCount"]),
            output: count(usage, &["/candidatesTokenCount", "/thoughtsTokenCount"]),
            cached: count(usage, &["/cachedContentTokenCount"]),
            reasoning: count(usage, &["/thoughtsTokenCount"]),
        };
        let text = joined(parts.iter().filter(|part| part["thought"] != true), "text");
        let stop_reason = string(blocked_because.unwrap_or(&candidate["finishReason"]));
        let turn = (!parts.is_empty()).then(|| json!({ "role": "model", "parts": parts }));
        let history = turn.into_iter().collect();
        Some(Reply { text, calls, stop_reason, tokens, history, ..Reply::default() })
    }

    fn answers(&self, answers: &[Answer]) -> Vec<Value> {
        let part = |Answer { call, text, is_error }: &Answer| {
            let key = if *is_error { "error" } else { "output" };
            let mut response = json!({ "name": call.name, "response": { key: text } });
            if !call.id.is_empty() {
                response["id"] = json!(call.id);
            }
            json!({ "functionResponse": response })
        };
        vec![json!({ "role": "user", "parts": answers.iter().map(part).collect::<Vec<_>>() })]
    }
}
