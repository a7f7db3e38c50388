//! OpenAI's Responses API, which keeps a model's reasoning from one tool call to the next.

use serde_json::{Value, json};

use super::{
    Answer, Call, Finish, Reply, StreamState, Tokens, Wire, count, field, items, joined, list,
    string, update,
};
use crate::provider::Conversation;
use crate::provider::extras::CacheMark;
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

/// The API refuses a lower limit.
const MIN_OUTPUT_TOKENS: u64 = 16;

impl Wire for Responses {
    fn name(&self) -> &'static str {
        "responses"
    }

    fn settings(&self) -> &'static [Setting] {
        SETTINGS
    }

    fn endpoint(&self, _model: &str, _is_streamed: bool) -> String {
        "responses".to_owned()
    }

    fn fixed_fields(&self, model: &str, is_streamed: bool) -> Value {
        // Nothing is stored at OpenAI, so reasoning has to travel with the conversation.
        let include = ["reasoning.encrypted_content"];
        json!({ "model": model, "stream": is_streamed, "store": false, "include": include })
    }

    fn summary_fields(&self, _model: &str, _settings: &Value) -> Option<Value> {
        Some(json!({ "reasoning": { "summary": "auto" } }))
    }

    fn conversation_fields(&self, conversation: &Conversation, _: Option<CacheMark>) -> Value {
        let tools = conversation.tools.iter().map(|tool| {
            json!({
                "type": "function",
                "name": tool.name,
                "description": tool.description,
                "parameters": tool.input_schema,
                // A strict tool would force the model to fill in every optional argument.
                "strict": false,
            })
        });
        json!({
            "instructions": conversation.system,
            "tools": Value::from_iter(tools),
            "input": conversation.history,
        })
    }

    fn minimal_length(&self, _settings: &Value) -> Value {
        json!({ "max_output_tokens": MIN_OUTPUT_TOKENS })
    }

    /// Each item arrives whole after its pieces, so the pieces only show that the model is at work.
    fn add_event(&self, reply: &mut Value, mut event: Value) -> StreamState {
        match string(&event["type"]).as_str() {
            "response.output_item.done" => {
                list(field(reply, "output")).push(event["item"].take());
                StreamState::Writing
            }
            "response.completed" | "response.incomplete" | "response.failed" => {
                let streamed = field(reply, "output").take();
                update(reply, event["response"].take());
                if items(&reply["output"]).is_empty() {
                    reply["output"] = items(&streamed).into();
                }
                StreamState::Ended
            }
            "error" => {
                reply["error"] = event;
                StreamState::Ended
            }
            _ => StreamState::Writing,
        }
    }

    fn read(&self, body: &Value, turn: usize) -> Option<Reply> {
        let output = body["output"].as_array()?;
        let parts = |kind: &'static str, list: &'static str| {
            let found = output.iter().filter(move |item| item["type"] == kind);
            found.flat_map(move |item| items(&item[list]))
        };
        let refusal = joined(parts("message", "content"), "refusal");
        let (text, stop_reason, finish) = if refusal.is_empty() {
            let reason = body["incomplete_details"]["reason"].as_str().or(body["status"].as_str());
            let reason = reason.unwrap_or_default();
            (joined(parts("message", "content"), "text"), reason.to_owned(), Finish::of(reason))
        } else {
            (refusal, "refusal".to_owned(), Finish::Normal)
        };
        let reasoning =
            joined(parts("reasoning", "summary").chain(parts("reasoning", "content")), "text");

        let (mut history, mut calls) = (output.clone(), Vec::new());
        for item in history.iter_mut().filter(|item| item["type"] == "function_call") {
            let call = Call::new(&item["call_id"], &item["name"], &item["arguments"]);
            let call = call.with_unique_id(&calls, turn);
            item["call_id"] = json!(call.id);
            item["name"] = json!(call.name_to_send_back());
            item["arguments"] = json!(call.arguments_to_send_back().to_string());
            calls.push(call);
        }
        // Reasoning that leads to nothing, as in a truncated reply, is refused as input.
        while history.pop_if(|item| item["type"] == "reasoning").is_some() {}
        if calls.is_empty() && text.trim().is_empty() {
            history.clear();
        }
        let usage = &body["usage"];
        let tokens = Tokens {
            input: count(usage, &["/input_tokens"]),
            prompt: count(usage, &["/input_tokens"]),
            output: count(usage, &["/output_tokens"]),
            cached: count(usage, &["/input_tokens_details/cached_tokens"]),
            cache_writes: count(usage, &["/input_tokens_details/cache_write_tokens"]),
            reasoning: count(usage, &["/output_tokens_details/reasoning_tokens"]),
        };
        let raw = body.clone();
        Some(Reply { text, reasoning, calls, stop_reason, finish, tokens, history, raw })
    }

    fn answers(&self, answers: &[Answer]) -> Vec<Value> {
        let item = |a: &Answer| json!({ "type": "function_call_output", "call_id": a.call.id, "output": a.text });
        answers.iter().map(item).collect()
    }
}
