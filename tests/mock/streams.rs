//! Cuts a whole reply into the events in which each provider streams it.

use serde_json::{Value, json};

use super::rules::{items, text};

/// As a server sends them, each with the blank line that ends it.
pub fn framed(events: &[Value]) -> Vec<String> {
    let frame = |event: &Value| match (event.as_str(), event["type"].as_str()) {
        (Some(word), _) => format!("data: {word}\n\n"),
        (None, Some(kind)) => format!("event: {kind}\ndata: {event}\n\n"),
        (None, None) => format!(": keep-alive\r\n\r\ndata: {event}\r\n\r\n"),
    };
    events.iter().map(frame).collect()
}

fn halves(text: &str) -> [&str; 2] {
    text.split_at(text.floor_char_boundary(text.len() / 2)).into()
}

pub fn chat_completions(reply: &Value, request: &Value) -> Vec<Value> {
    let choice = &reply["choices"][0];
    let mut deltas = vec![json!({ "role": "assistant" })];
    for name in ["reasoning_content", "content", "refusal"] {
        let pieces = choice["message"][name].as_str().into_iter().flat_map(halves);
        deltas.extend(pieces.map(|piece| json!({ name: piece })));
    }
    for (index, call) in items(&choice["message"]["tool_calls"]).iter().enumerate() {
        let [start, rest] = halves(text(&call["function"]["arguments"]));
        let mut opening = call.clone();
        (opening["index"], opening["function"]["arguments"]) = (json!(index), json!(start));
        let pieces = [opening, json!({ "index": index, "function": { "arguments": rest } })];
        deltas.extend(pieces.map(|piece| json!({ "tool_calls": [piece] })));
    }
    let chunk = |delta, reason: &Value| json!({ "choices": [{ "index": 0, "delta": delta, "finish_reason": reason }], "usage": null });
    let mut events: Vec<_> = deltas.into_iter().map(|delta| chunk(delta, &Value::Null)).collect();
    events.push(chunk(json!({}), &choice["finish_reason"]));
    if request["stream_options"]["include_usage"] == true {
        events.push(json!({ "choices": [], "usage": reply["usage"] }));
    }
    events.push(json!("[DONE]"));
    events
}

pub fn responses(reply: &Value) -> Vec<Value> {
    let response = json!({ "status": "in_progress", "output": [], "error": null });
    let mut events = vec![json!({ "type": "response.created", "response": response })];
    for item in items(&reply["output"]) {
        events.push(
            json!({ "type": "response.output_item.added", "item": { "type": item["type"] } }),
        );
        events.push(json!({ "type": "response.output_item.done", "item": item }));
    }
    events
        .push(json!({ "type": format!("response.{}", text(&reply["status"])), "response": reply }));
    events
}

pub fn anthropic(reply: &Value) -> Vec<Value> {
    let mut usage = reply["usage"].clone();
    usage["output_tokens"] = json!(1);
    let message =
        json!({ "role": "assistant", "content": [], "stop_reason": null, "usage": usage });
    let mut events =
        vec![json!({ "type": "message_start", "message": message }), json!({ "type": "ping" })];
    for (index, block) in items(&reply["content"]).iter().enumerate() {
        let (mut start, mut deltas) = (block.clone(), Vec::new());
        for name in
            ["text", "thinking", "signature"].into_iter().filter(|name| block[name].is_string())
        {
            start[name] = json!("");
            let whole = text(&block[name]);
            let pieces = if name == "signature" { vec![whole] } else { halves(whole).into() };
            deltas.extend(
                pieces.iter().map(|piece| json!({ "type": format!("{name}_delta"), name: piece })),
            );
        }
        if let Some(input) = block.get("input") {
            start["input"] = json!({});
            let written = input.as_str().map_or_else(|| input.to_string(), str::to_owned);
            deltas.extend(
                halves(&written)
                    .map(|piece| json!({ "type": "input_json_delta", "partial_json": piece })),
            );
        }
        events
            .push(json!({ "type": "content_block_start", "index": index, "content_block": start }));
        events.extend(
            deltas.iter().map(
                |delta| json!({ "type": "content_block_delta", "index": index, "delta": delta }),
            ),
        );
        events.push(json!({ "type": "content_block_stop", "index": index }));
    }
    let usage = json!({ "output_tokens": reply["usage"]["output_tokens"], "input_tokens": null });
    let delta = json!({ "stop_reason": reply["stop_reason"] });
    events.push(json!({ "type": "message_delta", "delta": delta, "usage": usage }));
    events.push(json!({ "type": "message_stop" }));
    events
}

pub fn gemini(reply: &Value) -> Vec<Value> {
    let pieces = |part: &Value| match part["text"].as_str() {
        Some(whole) => {
            halves(whole).map(|piece| json!({ "text": piece, "thought": part["thought"] })).into()
        }
        None => vec![part.clone()],
    };
    let chunk =
        |part| json!({ "candidates": [{ "content": { "role": "model", "parts": [part] } }] });
    let parts = items(&reply["candidates"][0]["content"]["parts"]);
    let mut events: Vec<_> = parts.iter().flat_map(pieces).map(chunk).collect();
    let mut last = reply.clone();
    if let Some(parts) = last.pointer_mut("/candidates/0/content/parts") {
        *parts = json!([{ "text": "" }]);
    }
    events.push(last);
    events
}
