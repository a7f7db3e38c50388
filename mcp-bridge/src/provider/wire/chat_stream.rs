//! Puts a chat completion together from its chunks, in the dialects of the servers that send them.

use serde_json::{Value, json};

use super::{StreamState, append, field, items, list, string, update};

/// These arrive in pieces. Any other field arrives whole, and may be repeated in every chunk.
const TEXT_FIELDS: &[&str] = &[
    "content",
    "refusal",
    "arguments",
    "reasoning",
    "reasoning_content",
    "reasoning_text",
    "thinking",
    "summary",
    "text",
];

pub fn add_chunk(reply: &mut Value, mut chunk: Value) -> StreamState {
    let choices = chunk["choices"].take();
    update(reply, chunk);
    let Some(Value::Object(mut news)) = choices.get(0).cloned() else {
        return StreamState::Writing;
    };
    let choices = list(field(reply, "choices"));
    choices.resize(1, json!({ "message": {} }));
    let choice = &mut choices[0];
    if let Some(delta) = news.shift_remove("delta") {
        // A server that adds the whole message to its last chunk has already sent all of it.
        news.shift_remove("message");
        add_delta(field(choice, "message"), delta);
    }
    news.retain(|_, value| value != "");
    update(choice, Value::Object(news));
    if choice["finish_reason"].is_null() { StreamState::Writing } else { StreamState::TurnFinished }
}

fn add_delta(object: &mut Value, delta: Value) {
    let Value::Object(delta) = delta else { return };
    for (name, new) in delta {
        let old = field(object, &name);
        match new {
            Value::Null => {}
            Value::Array(calls) if name == "tool_calls" => {
                calls.into_iter().for_each(|call| add_to_calls(list(old), call));
            }
            // Mistral changes between text and a list of parts within one message.
            Value::Array(parts) => {
                if let Some(text) = old.as_str().filter(|text| !text.is_empty()) {
                    *old = json!([{ "type": "text", "text": text }]);
                }
                parts.into_iter().for_each(|part| add_to_parts(list(old), part));
            }
            Value::String(text) if text.is_empty() && !old.is_null() => {}
            Value::String(text) if old.is_array() => {
                add_to_parts(list(old), json!({ "type": "text", "text": text }));
            }
            Value::String(text) if TEXT_FIELDS.contains(&name.as_str()) => append(old, &text),
            Value::String(text) if name == "name" && *old != text => append(old, &text),
            Value::Object(_) if old.is_object() => add_delta(old, new),
            _ => *old = new,
        }
    }
}

fn add_to_calls(calls: &mut Vec<Value>, mut piece: Value) {
    let has_index = |call: &&mut Value| piece["index"].is_null() || call["index"] == piece["index"];
    match calls.iter_mut().rfind(has_index) {
        Some(call) if !starts_another_call(call, &piece) => {
            // Some servers make up a new id for every piece.
            if !string(&call["id"]).is_empty() {
                *field(&mut piece, "id") = Value::Null;
            }
            add_delta(call, piece);
        }
        _ => calls.push(piece),
    }
}

/// Some servers give every call the index 0, or none, and send each one whole.
fn starts_another_call(call: &Value, piece: &Value) -> bool {
    let has = |value: &Value| !value.is_null() && value != "";
    let (old, new) = (&call["function"], &piece["function"]);
    let is_whole = || {
        let arguments = &old["arguments"];
        arguments.is_object() || string(arguments).parse::<Value>().is_ok()
    };
    has(&old["name"])
        && has(&new["name"])
        && (has(&piece["id"]) && piece["id"] != call["id"] || has(&new["arguments"]) && is_whole())
}

/// A piece of text or reasoning goes on with the last part, until a signature closes that part.
fn add_to_parts(parts: &mut Vec<Value>, piece: Value) {
    let is_text = |part: &Value| {
        TEXT_FIELDS.iter().any(|name| part[name].is_string() || !items(&part[name]).is_empty())
    };
    let goes_on = |last: &&mut Value| {
        (&last["type"], &last["index"]) == (&piece["type"], &piece["index"])
            && is_text(last)
            && string(&last["signature"]).is_empty()
    };
    match parts.last_mut().filter(goes_on) {
        Some(last) => add_delta(last, piece),
        None => parts.push(piece),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn message_of(deltas: impl IntoIterator<Item = Value>) -> Value {
        let mut reply = json!({});
        for delta in deltas {
            let chunk = json!({ "choices": [{ "delta": delta, "finish_reason": "" }] });
            assert_eq!(add_chunk(&mut reply, chunk), StreamState::Writing);
        }
        reply["choices"][0]["message"].take()
    }

    #[test]
    fn calls_are_told_apart_in_every_dialect() {
        let piece = |index: Option<u8>, id: &str, name: &str, arguments: &str| {
            let function = json!({ "name": name, "arguments": arguments });
            json!({ "tool_calls": [{ "index": index, "id": id, "function": function }] })
        };
        let (first, second) = (Some(0), Some(1));
        for pieces in [
            vec![
                piece(first, "x", "a", "{"),
                piece(second, "y", "b", "{}"),
                piece(first, "", "", "}"),
            ],
            vec![
                piece(first, "x", "a", "{"),
                piece(first, "x", "a", "}"),
                piece(second, "y", "b", "{}"),
            ],
            vec![
                piece(first, "x", "a", "{"),
                piece(first, "z", "", "}"),
                piece(first, "y", "b", "{}"),
            ],
            vec![piece(None, "", "a", "{}"), piece(None, "", "b", "{"), piece(None, "", "", "}")],
        ] {
            let message = message_of(pieces);
            let calls = items(&message["tool_calls"]).iter().map(|call| call["function"].clone());
            let expected = ["a", "b"].map(|name| json!({ "name": name, "arguments": "{}" }));
            assert_eq!(calls.collect::<Vec<_>>(), expected);
        }
    }

    #[test]
    fn signed_reasoning_is_put_together_as_it_was_signed() {
        let message = message_of(
            [
                json!({ "type": "reasoning.text", "index": 0, "text": "One", "format": "f" }),
                json!({ "type": "reasoning.text", "index": 0, "text": " two", "format": "f" }),
                json!({ "type": "reasoning.text", "index": 0, "signature": "s" }),
                json!({ "type": "reasoning.encrypted", "index": 0, "data": "a" }),
                json!({ "type": "reasoning.encrypted", "index": 0, "data": "b" }),
            ]
            .map(|detail| json!({ "role": "assistant", "reasoning_details": [detail] })),
        );
        let details = items(&message["reasoning_details"]);
        assert_eq!((details.len(), &message["role"]), (3, &json!("assistant")));
        assert_eq!(
            ["text", "format", "signature"].map(|name| &details[0][name]),
            ["One two", "f", "s"]
        );
    }

    #[test]
    fn content_may_change_between_parts_and_text() {
        let thought =
            |text| json!([{ "type": "thinking", "thinking": [{ "type": "text", "text": text }] }]);
        let pieces = [json!(""), thought("H"), thought("m"), json!("O"), json!("K")];
        let message = message_of(pieces.map(|content| json!({ "content": content })));
        assert_eq!(message["content"], json!([thought("Hm")[0], { "type": "text", "text": "OK" }]));
    }
}
