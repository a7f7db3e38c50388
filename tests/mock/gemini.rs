//! Gemini's `generateContent`, with thought signatures.

use serde_json::{Value, json};

use super::rules::*;
use super::{Api, INPUT_TOKENS, OUTPUT_TOKENS, Problem, Request, Stop, Turn, streams};

pub struct Gemini;

impl Api for Gemini {
    fn model(&self) -> &'static str {
        "gemini/pilot-high"
    }

    fn key_variable(&self) -> &'static str {
        "GEMINI_API_KEY"
    }

    fn check(&self, request: &Request) -> Result<usize, String> {
        let body = &request.body;
        let method = request.path.strip_prefix("/v1beta/models/pilot-high:").unwrap_or_default();
        require(
            matches!(method, "generateContent" | "streamGenerateContent?alt=sse"),
            "no such model",
        )?;
        require(request.header("x-goog-api-key").is_some(), "no key")?;
        only_fields(body, "contents systemInstruction tools generationConfig continuationToken")?;
        let settings = "temperature topP topK seed stopSequences maxOutputTokens thinkingConfig";
        only_fields(&body["generationConfig"], settings)?;
        check_tools(items(&body["tools"][0]["functionDeclarations"]), "parametersJsonSchema")?;

        let contents = items(&body["contents"]);
        let mut unanswered = Vec::new();
        for content in contents {
            let parts = items(&content["parts"]);
            let has_empty_text = parts.iter().any(|part| *part == json!({ "text": "" }));
            require(!parts.is_empty() && !has_empty_text, "parts must not be empty")?;
            let answered = names(parts, "functionResponse", "response")?;
            require(answered == unanswered, "each function call needs one response")?;
            unanswered = names(parts, "functionCall", "args")?;
            if let Some(first_call) = parts.iter().find(|part| part["functionCall"].is_object()) {
                let is_signed = text(&first_call["thoughtSignature"]).starts_with(&signature(""));
                require(is_signed, "a function call is missing a thought_signature")?;
            }
        }
        check_roles_alternate(contents)?;
        require(contents.last().is_some_and(|last| last["role"] == "user"), "no user turn")?;
        Ok(contents.iter().filter(|content| content["role"] == "model").count())
    }

    fn reply(&self, id: &str, turn: &Turn) -> Value {
        let mut parts =
            vec![json!({ "text": "Thinking.", "thought": true }), json!({ "text": turn.text })];
        for (index, (name, arguments)) in turn.calls.iter().enumerate() {
            let mut part = json!({ "functionCall": { "name": name, "args": parsed(arguments) } });
            if index == 0 {
                part["thoughtSignature"] = json!(signature(id));
            }
            parts.push(part);
        }
        let usage = json!({
            "promptTokenCount": turn.input_tokens.unwrap_or(INPUT_TOKENS),
            "candidatesTokenCount": OUTPUT_TOKENS - 4,
            "thoughtsTokenCount": 4,
            "cachedContentTokenCount": 50,
        });
        if turn.stop == Stop::Refused {
            return json!({ "promptFeedback": { "blockReason": "SAFETY" }, "usageMetadata": usage });
        }
        let reason = if turn.stop == Stop::Truncated { "MAX_TOKENS" } else { "STOP" };
        let candidate =
            json!({ "content": { "role": "model", "parts": parts }, "finishReason": reason });
        json!({ "candidates": [candidate], "usageMetadata": usage })
    }

    fn events(&self, reply: &Value, _request: &Value) -> Vec<Value> {
        streams::gemini(reply)
    }

    fn error(&self, problem: Problem) -> (u16, Value) {
        let quota = "You exceeded your current quota";
        let (status, message, detail) = match problem {
            Problem::Throttled => (429, quota, "GenerateRequestsPerMinutePerProjectPerModel"),
            Problem::Overloaded => (503, "The model is overloaded", ""),
            Problem::WrongKey => (400, "API key not valid", "API_KEY_INVALID"),
            Problem::UnknownModel => (404, "models/pilot-high is not found", ""),
            Problem::OutOfQuota => (429, quota, "GenerateRequestsPerDayPerProjectPerModel"),
            Problem::ContextExceeded => {
                (400, "The input token count exceeds the maximum number of tokens allowed", "")
            }
        };
        let details = json!([{ "reason": detail }]);
        (status, json!({ "error": { "code": status, "message": message, "details": details } }))
    }
}

/// The name in each part of this `kind`, whose `payload` must be an object.
fn names<'a>(parts: &'a [Value], kind: &str, payload: &str) -> Result<Vec<&'a str>, String> {
    let name = |found: &'a Value| {
        require(found[payload].is_object(), &format!("{payload} must be an object"))?;
        check_name(&found["name"])?;
        Ok(text(&found["name"]))
    };
    parts.iter().filter_map(|part| part.get(kind)).map(name).collect()
}
