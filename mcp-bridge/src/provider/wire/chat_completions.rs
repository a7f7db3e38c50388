//! OpenAI's chat completions, which OpenRouter, Ollama, llama.cpp, vLLM and LiteLLM also speak.

use serde_json::{Map, Value, json};

use super::{
    Answer, Call, Finish, Reply, StreamState, Tokens, Wire, cache_control, chat_stream, count,
    items, joined, string,
};
use crate::provider::Conversation;
use crate::provider::extras::CacheMark;
use crate::provider::sampling::Setting;

pub struct ChatCompletions;

const SETTINGS: &[Setting] = &[
    Setting::same("temperature"),
    Setting::same("top_p"),
    Setting::same("top_k"),
    Setting::same("min_p"),
    Setting::same("seed"),
    Setting::same("stop"),
    Setting::same("max_tokens"),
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

/// Ollama passes over every other setting in silence.
pub const OLLAMA_SETTINGS: &[Setting] = &[
    Setting::same("temperature"),
    Setting::same("top_p"),
    Setting::same("seed"),
    Setting::same("stop"),
    Setting::same("max_tokens"),
    Setting::same("frequency_penalty"),
    Setting::same("presence_penalty"),
    Setting::same("reasoning_effort"),
    Setting::same("reasoning"),
];

impl Wire for ChatCompletions {
    fn name(&self) -> &'static str {
        "chat_completions"
    }

    fn settings(&self) -> &'static [Setting] {
        SETTINGS
    }

    fn endpoint(&self, _model: &str, _is_streamed: bool) -> String {
        "chat/completions".to_owned()
    }

    fn fixed_fields(&self, model: &str, is_streamed: bool) -> Value {
        json!({ "model": model, "stream": is_streamed })
    }

    /// The servers that show reasoning on this API do so unasked.
    fn summary_fields(&self, _model: &str, _settings: &Value) -> Option<Value> {
        None
    }

    fn conversation_fields(&self, conversation: &Conversation, mark: Option<CacheMark>) -> Value {
        let mut messages = vec![json!({ "role": "system", "content": conversation.system })];
        messages.extend_from_slice(&conversation.history);
        match (mark, messages.last_mut()) {
            (Some(CacheMark::OnLastMessage), Some(last)) => last["cache_control"] = cache_control(),
            (Some(CacheMark::OnLastBlock), Some(last)) => {
                let text = last["content"].take();
                last["content"] =
                    json!([{ "type": "text", "text": text, "cache_control": cache_control() }]);
            }
            _ => {}
        }
        let tools = conversation.tools.iter().map(|tool| {
            let function = json!({
                "name": tool.name,
                "description": tool.description,
                "parameters": tool.input_schema,
            });
            json!({ "type": "function", "function": function })
        });
        json!({ "tools": Value::from_iter(tools), "messages": messages })
    }

    fn minimal_length(&self, settings: &Value) -> Value {
        let names = ["max_completion_tokens", "max_tokens"];
        let name = names.into_iter().find(|name| settings.get(name).is_some());
        json!({ name.unwrap_or("max_tokens"): 1 })
    }

    fn add_event(&self, reply: &mut Value, event: Value) -> StreamState {
        chat_stream::add_chunk(reply, event)
    }

    fn read(&self, body: &Value, turn: usize) -> Option<Reply> {
        let choice = &body["choices"][0];
        let message = &choice["message"];
        let fields = message.as_object()?;
        let calls = read_calls(&message["tool_calls"], turn);
        let (mut stop_reason, mut finish) = read_finish(choice);
        let text = match (&message["refusal"], &message["content"]) {
            (Value::String(why), _) if !why.is_empty() => {
                // These are the model's own words, and not a filter's.
                (stop_reason, finish) = ("refusal".to_owned(), Finish::Normal);
                why.clone()
            }
            (_, Value::Array(parts)) => joined(parts, "text"),
            (_, content) => string(content),
        };
        let is_empty = calls.is_empty() && text.trim().is_empty();
        let history = (!is_empty).then(|| message_to_send_back(fields, &text, &calls));
        Some(Reply {
            text,
            reasoning: read_reasoning(message),
            calls,
            stop_reason,
            finish,
            tokens: read_tokens(&body["usage"]),
            history: history.into_iter().collect(),
            raw: body.clone(),
        })
    }

    fn answers(&self, answers: &[Answer]) -> Vec<Value> {
        let message =
            |a: &Answer| json!({ "role": "tool", "tool_call_id": a.call.id, "content": a.text });
        answers.iter().map(message).collect()
    }
}

fn read_calls(raw_calls: &Value, turn: usize) -> Vec<Call> {
    let mut calls = Vec::new();
    for raw in items(raw_calls) {
        let function = &raw["function"];
        let call = Call::new(&raw["id"], &function["name"], &function["arguments"]);
        calls.push(call.with_unique_id(&calls, turn));
    }
    calls
}

/// Routers map many reasons to `error` or `stop`, so the provider's own counts where it says more.
fn read_finish(choice: &Value) -> (String, Finish) {
    let native =
        [choice, &choice["provider_specific_fields"]].map(|at| &at["native_finish_reason"]);
    let mut reasons = native.into_iter().map(string);
    let telling = reasons.find(|reason| Finish::of(reason) != Finish::Normal);
    let reason = telling.unwrap_or_else(|| string(&choice["finish_reason"]));
    let finish = Finish::of(&reason);
    (reason, finish)
}

fn read_reasoning(message: &Value) -> String {
    let details = items(&message["reasoning_details"]);
    let thoughts = items(&message["content"]).iter().flat_map(|part| items(&part["thinking"]));
    let forms = [
        string(&message["reasoning_content"]),
        string(&message["reasoning"]),
        joined(details, "summary"),
        joined(details.iter().chain(thoughts), "text"),
    ];
    forms.into_iter().find(|text| !text.is_empty()).unwrap_or_default()
}

fn read_tokens(usage: &Value) -> Tokens {
    let either =
        |pointers: [&str; 2]| count(usage, &pointers[..1]).max(count(usage, &pointers[1..]));
    let cached = either(["/prompt_tokens_details/cached_tokens", "/prompt_cache_hit_tokens"]);
    let cache_writes =
        either(["/prompt_tokens_details/cache_write_tokens", "/cache_creation_input_tokens"]);
    // A few proxies leave the cache's share out of the prompt's count.
    let (counted, in_cache) =
        (count(usage, &["/prompt_tokens"]), cached.saturating_add(cache_writes));
    let input = if counted < in_cache { counted.saturating_add(in_cache) } else { counted };
    Tokens {
        input,
        prompt: input,
        output: count(usage, &["/completion_tokens"]),
        cached,
        cache_writes,
        reasoning: count(usage, &["/completion_tokens_details/reasoning_tokens"]),
    }
}

/// The message as it came, reasoning and signatures included, less what a server would refuse.
fn message_to_send_back(received: &Map<String, Value>, text: &str, calls: &[Call]) -> Value {
    let mut message = received.clone();
    message.retain(|_, value| !value.is_null() && value.as_array().is_none_or(|a| !a.is_empty()));
    message.insert("role".to_owned(), json!("assistant"));
    if message.shift_remove("refusal").is_some_and(|why| why != "") {
        message.insert("content".to_owned(), json!(text));
    }
    message.entry("content").or_insert(Value::Null);
    if let Some(Value::Array(raw_calls)) = message.get_mut("tool_calls") {
        for (raw, call) in raw_calls.iter_mut().zip(calls) {
            let arguments = match &raw["function"]["arguments"] {
                Value::String(text) if text.parse().is_ok_and(|json: Value| json.is_object()) => {
                    text.clone()
                }
                _ => call.arguments_to_send_back().to_string(),
            };
            let mut fields = raw.as_object().cloned().unwrap_or_default();
            fields.shift_remove("index");
            fields.insert("id".to_owned(), json!(call.id));
            fields.insert("type".to_owned(), json!("function"));
            let function = json!({ "name": call.name_to_send_back(), "arguments": arguments });
            fields.insert("function".to_owned(), function);
            *raw = Value::Object(fields);
        }
    }
    Value::Object(message)
}
