//! Gemini's `generateContent` API.

use serde_json::{Value, json};

use super::{
    Answer, Call, Finish, Reply, StreamState, Tokens, Wire, append, count, field, items, list,
    string, update,
};
use crate::provider::Conversation;
use crate::provider::extras::CacheMark;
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

/// Where a turn that took several requests keeps the prompt's count from the first.
const FIRST_PROMPT_COUNT: &str = "initialPromptTokenCount";

impl Wire for Gemini {
    fn name(&self) -> &'static str {
        "generate_content"
    }

    fn settings(&self) -> &'static [Setting] {
        SETTINGS
    }

    fn endpoint(&self, model: &str, is_streamed: bool) -> String {
        let method = if is_streamed { "streamGenerateContent?alt=sse" } else { "generateContent" };
        format!("models/{model}:{method}")
    }

    fn key_header(&self, key: &str) -> (&'static str, String) {
        ("x-goog-api-key", key.to_owned())
    }

    fn fixed_fields(&self, _model: &str, _is_streamed: bool) -> Value {
        json!({})
    }

    fn summary_fields(&self, _model: &str, settings: &Value) -> Option<Value> {
        let may_think = settings["generationConfig"]["thinkingConfig"]["thinkingBudget"] != 0;
        may_think.then(
            || json!({ "generationConfig": { "thinkingConfig": { "includeThoughts": true } } }),
        )
    }

    fn conversation_fields(&self, conversation: &Conversation, _: Option<CacheMark>) -> Value {
        let tools = conversation.tools.iter().map(|tool| {
            json!({
                "name": tool.name,
                "description": tool.description,
                "parametersJsonSchema": tool.input_schema,
            })
        });
        json!({
            "systemInstruction": { "parts": [{ "text": conversation.system }] },
            "tools": [{ "functionDeclarations": Value::from_iter(tools) }],
            "contents": conversation.history,
        })
    }

    fn minimal_length(&self, _settings: &Value) -> Value {
        json!({ "generationConfig": { "maxOutputTokens": 1 } })
    }

    fn user_message(&self, text: &str) -> Value {
        json!({ "role": "user", "parts": [{ "text": text }] })
    }

    fn model_message(&self, text: &str) -> Value {
        json!({ "role": "model", "parts": [{ "text": text }] })
    }

    fn add_event(&self, reply: &mut Value, mut event: Value) -> StreamState {
        let candidates = field(&mut event, "candidates").take();
        update(reply, event);
        if let Some(mut news) = candidates.get(0).cloned() {
            let content = field(&mut news, "content").take();
            let candidates = list(field(reply, "candidates"));
            candidates.resize(1, json!({ "content": { "role": "model" } }));
            update(&mut candidates[0], news);
            let parts = list(field(field(&mut candidates[0], "content"), "parts"));
            items(&content["parts"]).iter().for_each(|part| add_part(parts, part));
        }
        if stop_reason(reply).is_empty() { StreamState::Writing } else { StreamState::TurnFinished }
    }

    fn continuation(&self, reply: &Value) -> Option<Value> {
        let token = reply["candidates"][0]["continuationToken"].as_str()?;
        let goes_on = stop_reason(reply) == "CONTINUATION" && reply["error"].is_null();
        goes_on.then(|| json!({ "continuationToken": token }))
    }

    fn continued(&self, mut earlier: Value, mut next: Value) -> Value {
        if !next["candidates"][0].is_object() {
            return next;
        }
        let (before, usage) = (&earlier["usageMetadata"], field(&mut next, "usageMetadata"));
        for (name, tokens) in before.as_object().into_iter().flatten() {
            if let Some(tokens) = tokens.as_u64() {
                *field(usage, name) =
                    tokens.saturating_add(usage[name].as_u64().unwrap_or(0)).into();
            }
        }
        *field(usage, FIRST_PROMPT_COUNT) = prompt_count(before).into();
        if let Some(candidate) = earlier["candidates"][0].as_object_mut() {
            candidate.retain(|name, _| name == "content");
        }
        self.add_event(&mut earlier, next);
        earlier
    }

    fn read(&self, body: &Value, _turn: usize) -> Option<Reply> {
        let candidate = &body["candidates"][0];
        let is_blocked = body["promptFeedback"]["blockReason"].is_string();
        if !candidate.is_object() && !is_blocked {
            return None;
        }
        let mut parts = items(&candidate["content"]["parts"]).to_vec();
        parts.retain(|part| part["text"] != "" || part.get("thoughtSignature").is_some());
        let mut calls = Vec::new();
        for raw in parts.iter_mut().filter_map(|part| part.get_mut("functionCall")) {
            let call = Call::new(&raw["id"], &raw["name"], &raw["args"]);
            *field(raw, "name") = json!(call.name_to_send_back());
            *field(raw, "args") = call.arguments_to_send_back();
            calls.push(call);
        }
        let usage = &body["usageMetadata"];
        let tokens = Tokens {
            input: count(usage, &["/promptTokenCount"]),
            prompt: prompt_count(usage),
            output: count(usage, &["/candidatesTokenCount", "/thoughtsTokenCount"]),
            cached: count(usage, &["/cachedContentTokenCount"]),
            cache_writes: 0,
            reasoning: count(usage, &["/thoughtsTokenCount"]),
        };
        let text_of = |is_thought| {
            let chosen = parts.iter().filter(|part| (part["thought"] == true) == is_thought);
            chosen.filter_map(|part| part["text"].as_str()).collect::<String>()
        };
        let (text, reasoning, stop_reason) = (text_of(false), text_of(true), stop_reason(body));
        let finish = if is_blocked { Finish::Filtered } else { Finish::of(&stop_reason) };
        let is_empty = calls.is_empty() && text.trim().is_empty();
        let turn = (!is_empty).then(|| json!({ "role": "model", "parts": parts }));
        let history = turn.into_iter().collect();
        let raw = body.clone();
        Some(Reply { text, reasoning, calls, stop_reason, finish, tokens, history, raw })
    }

    fn answers(&self, answers: &[Answer]) -> Vec<Value> {
        let part = |Answer { call, text, is_error }: &Answer| {
            let key = if *is_error { "error" } else { "output" };
            let mut response =
                json!({ "name": call.name_to_send_back(), "response": { key: text } });
            if !call.id.is_empty() {
                response["id"] = json!(call.id);
            }
            json!({ "functionResponse": response })
        };
        vec![json!({ "role": "user", "parts": answers.iter().map(part).collect::<Vec<_>>() })]
    }
}

fn stop_reason(body: &Value) -> String {
    string(
        body["promptFeedback"].get("blockReason").unwrap_or(&body["candidates"][0]["finishReason"]),
    )
}

fn prompt_count(usage: &Value) -> u64 {
    usage.get(FIRST_PROMPT_COUNT).unwrap_or(&usage["promptTokenCount"]).as_u64().unwrap_or(0)
}

/// Pieces of text are joined, but a signed part has to stay as it came.
fn add_part(parts: &mut Vec<Value>, part: &Value) {
    let is_plain = |part: &Value| part["text"].is_string() && part["thoughtSignature"].is_null();
    match parts.last_mut() {
        Some(last) if is_plain(last) && is_plain(part) && last["thought"] == part["thought"] => {
            append(&mut last["text"], &string(&part["text"]));
        }
        _ => parts.push(part.clone()),
    }
}
