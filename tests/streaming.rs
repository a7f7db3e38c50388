//! Streams that break, stall, never end, or come in parts.

use serde_json::json;

use crate::mock::*;

#[test]
fn a_stream_that_breaks_off_is_retried_and_none_of_it_is_used() {
    let error = br#"data: {"error": {"type": "overloaded_error", "message": "Busy"}}"#;
    for api in APIS {
        let provider = Provider::start(api, |request| match request.index {
            0 => Action::BrokenStream(b"data: {".to_vec(), Then::Disconnect),
            1 => Action::BrokenStream(b": bye\n\n".to_vec(), Then::End),
            2 => Action::BrokenStream(b"data: <html>\n\n".to_vec(), Then::End),
            3 => Action::BrokenStream(error.to_vec(), Then::End),
            4 => Action::BrokenStream(b"event: error\ndata: Busy\n\n".to_vec(), Then::Stall),
            _ => by_the_book(request.turn),
        });
        let (run, score) = provider.fly("");
        let counts = ["retry", "assistant", "nudge"].map(|kind| run.of_type(kind).len());
        assert_eq!((counts, score), ([5, 3, 0], 1.0), "{}", api.model());
    }
}

#[test]
fn silence_in_a_stream_times_out_and_keep_alives_do_not_hold_it_for_ever() {
    for then in [Then::Stall, Then::Repeat] {
        let provider = Provider::start(&Anthropic, move |_| {
            Action::BrokenStream(b": ping\n\n".to_vec(), then)
        });
        provider.stops_batch("--timeout 0.1 --max-retries 0", "time-out");
    }
}

#[test]
fn a_stream_may_be_cut_anywhere_and_need_not_close() {
    let provider = Provider::starting_with(&OpenAi, || {
        let turn = Turn { text: "Grüße ✈".to_owned(), ..Turn::default() };
        let events = framed(&OpenAi.events(&OpenAi.reply("call", &turn), &json!({}))).concat();
        Action::Stream(events.bytes().map(|byte| vec![byte]).collect(), Then::Stall)
    });
    assert_eq!(provider.fly("").0.of_type("assistant")[0]["text"], "Grüße ✈");
}

#[test]
fn bytes_that_are_not_text_earn_the_model_no_retry() {
    let provider = Provider::starting_with(&OpenAi, || {
        let start =
            br#"data: {"choices": [{"finish_reason": "length", "delta": {"content": "\ud83d"#;
        Action::Stream(vec![[&start[..], b"\xf0\x9f\"}}]}\n\n"].concat()], Then::End)
    });
    let (run, _) = provider.fly("");
    assert_eq!(run.of_type("assistant")[0]["text"], "\u{fffd}\u{fffd}");
    assert!(run.of_type("retry").is_empty());
}

#[test]
fn a_model_that_never_stops_writing_loses_its_turn() {
    let provider = Provider::starting_with(&Responses, || {
        let event =
            json!({ "type": "response.output_text.delta", "delta": "and ".repeat(100_000) });
        Action::BrokenStream(framed(&[event]).concat().into_bytes(), Then::Repeat)
    });
    let (run, _) = provider.fly("");
    assert_eq!(run.of_type("assistant")[0]["stop_reason"], "endless_reply");
    assert_eq!((run.of_type("retry").len(), run.of_type("nudge").len()), (0, 1));
}

#[test]
fn a_turn_that_gemini_hands_over_in_parts_is_one_turn() {
    for options in ["", "--no-stream"] {
        let provider = Provider::starting_with(&Gemini, || {
            let mut body =
                Gemini.reply("call", &Turn { text: "First, ".to_owned(), ..Turn::default() });
            body["candidates"][0]["finishReason"] = json!("CONTINUATION");
            body["candidates"][0]["continuationToken"] = json!("go-on");
            Action::Body(body)
        });
        let ((run, score), requests) = (provider.fly(options), provider.requests());
        assert_eq!(requests[1].body["continuationToken"], "go-on");
        assert_eq!(requests[1].body["contents"], requests[0].body["contents"]);
        assert!(!requests[2].mentions("go-on"));
        let turn = run.of_type("assistant")[0];
        assert_eq!([&turn["text"], &turn["stop_reason"]], ["First, ", "STOP"]);
        assert_eq!(turn["usage"]["output_tokens"], 2 * OUTPUT_TOKENS);
        assert_eq!((run.of_type("nudge").len(), score), (0, 1.0));
    }
}
