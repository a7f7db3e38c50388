//! OpenAI's Responses API.

use serde_json::{Value, json};

use super::rules::*;
use super::{Api, INPUT_TOKENS, OUTPUT_TOKENS, OpenAi, Problem, Request, Stop, Turn, streams};

pub struct Responses;

impl Api for Responses {
    fn model(&self) -> &'static str {
        "openai/responses/pilot"
    }

    fn key_variable(&self) -> &'static str {
        OpenAi.key_variable()
    }

    fn check(&self, request: &Request) -> Result<usize, String> {
        let body = &request.body;
        require(request.path == "/v1/responses" && body["model"] == "pilot", "no such model")?;
        require(request.header("authorization").is_some(), "no key")?;
        let fields = "model input instructions tools stream store include temperature top_p \
                      max_output_tokens reasoning";
        only_fields(body, fields)?;
        check_tools(items(&body["tools"]), "parameters")?;
        let is_lenient = items(&body["tools"]).iter().all(|tool| tool["strict"] == false);
        require(is_lenient, "a tool is strict unless it says otherwise")?;

        let input = items(&body["input"]);
        let mut unanswered = Vec::new();
        let mut reasoning = "";
        for (index, item) in input.iter().enumerate() {
            let id = text(&item["call_id"]);
            match text(&item["type"]) {
                "reasoning" => {
                    let leads_on = input.get(index + 1).is_some_and(|next| next["role"] != "user");
                    require(leads_on, "a reasoning item needs its following item")?;
                    reasoning = text(&item["encrypted_content"]);
                }
                "function_call" => {
                    check_name(&item["name"])?;
                    check_arguments(&item["arguments"])?;
                    let is_signed = !unanswered.is_empty() || reasoning == signature(id);
                    require(is_signed, "a function call needs its reasoning item")?;
                    unanswered.insert(0, id);
                }
                "function_call_output" => require(unanswered.pop() == Some(id), "no such call")?,
                _ => require(unanswered.is_empty(), "no output for a function call")?,
            }
        }
        require(unanswered.is_empty(), "no output for a function call")?;
        Ok(input.iter().filter(|item| item["type"] == "reasoning").count())
    }

    fn reply(&self, id: &str, turn: &Turn) -> Value {
        let encrypted = signature(&format!("{id}_0"));
        let summary = json!([{ "type": "summary_text", "text": "Thinking." }]);
        let mut output = vec![
            json!({ "type": "reasoning", "summary": summary, "encrypted_content": encrypted }),
        ];
        if !turn.text.is_empty() {
            let part = match turn.stop {
                Stop::Refused => json!({ "type": "refusal", "refusal": turn.text }),
                _ => json!({ "type": "output_text", "text": turn.text }),
            };
            output.push(json!({ "type": "message", "role": "assistant", "content": [part] }));
        }
        output.extend(turn.calls.iter().enumerate().map(|(index, (name, arguments))| {
            let id = format!("{id}_{index}");
            json!({ "type": "function_call", "call_id": id, "name": name, "arguments": arguments })
        }));
        let is_cut = turn.stop == Stop::Truncated;
        json!({
            "id": id,
            "model": "pilot",
            "status": if is_cut { "incomplete" } else { "completed" },
            "incomplete_details": is_cut.then(|| json!({ "reason": "max_output_tokens" })),
            "error": null,
            "output": output,
            "usage": { "input_tokens": turn.input_tokens.unwrap_or(INPUT_TOKENS), "output_tokens": OUTPUT_TOKENS, "input_tokens_details": { "cached_tokens": 50, "cache_write_tokens": 20 } },
        })
    }

    fn events(&self, reply: &Value, _request: &Value) -> Vec<Value> {
        streams::responses(reply)
    }

    fn error(&self, problem: Problem) -> (u16, Value) {
        OpenAi.error(problem)
    }
}
