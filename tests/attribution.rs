//! Whatever a model writes is scored, and whatever a server or a wrong set-up does is not.

use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::{Value, json};

use crate::mock::*;
use crate::support::Sandbox;

/// A way in which the server of one API can go wrong.
type Trouble = (&'static dyn Api, fn() -> Action);

/// Reads the ECAM, and meets `trouble` in every request after that.
fn after_one_turn(
    api: &'static dyn Api,
    trouble: impl Fn(&Request) -> Action + Send + Sync + 'static,
) -> Provider {
    Provider::start(
        api,
        move |request| if request.index == 0 { by_the_book(0) } else { trouble(request) },
    )
}

/// An empty reply in the format of `api`, with `value` at `pointer`.
fn reply_with(api: &dyn Api, pointer: &str, value: Value) -> Action {
    let mut body = api.reply("call", &Turn::default());
    *body.pointer_mut(pointer).unwrap() = value;
    Action::Body(body)
}

/// The count of a server whose window holds everything.
fn tokens_in(request: &Request) -> usize {
    request.body.to_string().len() / 4
}

#[track_caller]
fn assert_lost_two_turns(provider: &Provider, case: &str) {
    let (run, _) = provider.fly("");
    let counts = ["assistant", "nudge", "retry"].map(|kind| run.of_type(kind).len());
    assert_eq!((counts, run.end_reason()), ([3, 1, 0], Some("end_turn_without_done")), "{case}");
}

#[test]
fn an_empty_turn_after_a_call_leaves_a_valid_history() {
    for api in APIS {
        assert_lost_two_turns(&after_one_turn(api, |_| says(" \n", Stop::Finished)), api.model());
    }
}

#[test]
fn a_call_that_cannot_be_parsed_costs_a_turn_however_it_is_reported() {
    for words in [
        "XML syntax error on line 7: unexpected EOF",
        "invalid character '}' after array element",
        "Invalid diff: now finding less tool calls!",
    ] {
        assert_lost_two_turns(&after_one_turn(&OpenAi, move |_| refuses(500, json!(words))), words);
        let event = framed(&[json!({ "error": { "code": 500, "message": words } })]).concat();
        let in_stream = move |_: &_| Action::BrokenStream(event.clone().into_bytes(), Then::End);
        assert_lost_two_turns(&after_one_turn(&OpenAi, in_stream), words);
    }
    let choice = json!({ "message": {}, "finish_reason": "error", "native_finish_reason": "MALFORMED_FUNCTION_CALL" });
    let routed = move |_: &_| Action::Raw(200, json!({ "choices": [choice] }).to_string());
    assert_lost_two_turns(&after_one_turn(&OpenAi, routed), "through a router");
}

#[test]
fn an_error_in_unknown_words_is_the_models_only_if_a_control_request_is_answered() {
    for api in APIS {
        let chokes_on_output = after_one_turn(api, |request| match request.is_minimal() {
            true => says("I", Stop::Truncated),
            false => refuses(500, json!("Qapla")),
        });
        let (run, _) = chokes_on_output.fly("--max-retries 2");
        assert_eq!(run.of_type("assistant")[2]["stop_reason"], "malformed_tool_call");

        let (sandbox, is_down) =
            (Sandbox::new(), after_one_turn(api, |_| refuses(500, json!("Qapla"))));
        is_down.run(&sandbox, "--max-retries 2").exits(1);
        assert_eq!(sandbox.only_trajectory().end_reason(), Some("provider_error"));
    }
}

#[test]
fn a_turn_that_the_server_will_not_take_back_is_left_out() {
    for api in APIS {
        let provider = Provider::start(api, |request| match request.index {
            0 => Action::Reply(Turn {
                text: "<|eot|>".to_owned(),
                calls: vec![("read_ecam", "{}"), ("<|eot|>", "{}")],
                ..Turn::default()
            }),
            _ if request.mentions("<|eot|>") => refuses(400, json!("special token in input")),
            index => by_the_book(index - 1),
        });
        assert_eq!(provider.fly("").1, 1.0);
        assert!(provider.requests()[2].mentions("APU GEN FAULT"), "its results are still shown");
    }
    let takes_no_results =
        Provider::start(&OpenAi, |request| match request.mentions("tool_call_id") {
            true => refuses(400, json!("unknown role")),
            false => by_the_book(0),
        });
    takes_no_results.stops_batch("", "takes back none");
}

#[test]
fn every_filter_costs_a_turn() {
    let filters: [Trouble; 8] = [
        (&OpenAi, || refuses(400, json!({ "code": "cyber_policy", "message": "Flagged" }))),
        (&OpenAi, || {
            refuses(
                403,
                json!({ "code": 403, "metadata": { "reasons": ["violence"], "flagged_input": "FIRE" } }),
            )
        }),
        (&OpenAi, || reply_with(&OpenAi, "/choices/0/finish_reason", json!("content_filter"))),
        (&Responses, || reply_with(&Responses, "/error", json!({ "code": "bio_policy" }))),
        (&Anthropic, || says("", Stop::Refused)),
        (&Anthropic, || {
            refuses(400, json!({ "message": "Output blocked by content filtering policy" }))
        }),
        (&Gemini, || says("", Stop::Refused)),
        (&Gemini, || {
            reply_with(&Gemini, "/candidates/0/finishReason", json!("PROHIBITED_CONTENT"))
        }),
    ];
    for (case, (api, filter)) in filters.into_iter().enumerate() {
        assert_lost_two_turns(&after_one_turn(api, move |_| filter()), &format!("filter {case}"));
        Provider::start(api, move |_| filter()).stops_batch("", "never answered");
        let objects_to_task =
            Provider::start(api, move |request| match request.mentions("only a test") {
                true => says("OK", Stop::Finished),
                false => filter(),
            });
        assert_eq!(objects_to_task.fly("").0.end_reason(), Some("end_turn_without_done"));
    }
}

#[test]
fn a_failure_that_looks_like_a_turn_is_retried() {
    let failures: [Trouble; 5] = [
        (&OpenAi, || reply_with(&OpenAi, "/choices/0/finish_reason", json!("error"))),
        (&OpenAi, || Action::Raw(200, r#"{"choices": [{"message": {"content": ""}}]}"#.to_owned())),
        (&OpenAi, || refuses(503, json!("Loading, with a context size of 8192"))),
        (&Responses, || reply_with(&Responses, "/status", json!("failed"))),
        (&Responses, || reply_with(&Responses, "/error", json!({ "code": "server_error" }))),
    ];
    for (api, failure) in failures {
        let (run, score) = Provider::starting_with(api, failure).fly("");
        assert_eq!((run.of_type("retry").len(), run.of_type("nudge").len(), score), (1, 0, 1.0));
    }
    let is_disabled =
        |_: &_| reply_with(&Gemini, "/candidates/0/finishReason", json!("PUP_LIMITED_DISABLED"));
    after_one_turn(&Gemini, is_disabled).stops_batch("", "PUP_LIMITED_DISABLED");
}

#[test]
fn a_model_that_has_never_answered_stops_the_batch() {
    for api in APIS {
        Provider::start(api, |_| Action::Fail(Problem::ContextExceeded))
            .stops_batch("", "first request");
    }
    Provider::start(&OpenAi, |_| refuses(500, json!("parse error")))
        .stops_batch("", "never answered");
    let blank = r#"{"choices": [{"message": {"content": ""}, "finish_reason": "stop"}]}"#;
    Provider::start(&OpenAi, |_| Action::Raw(200, blank.to_owned()))
        .stops_batch("", "never answered");
}

#[test]
fn a_window_that_max_tokens_takes_up_is_a_wrong_set_up() {
    let with_window = |window: usize| {
        Provider::start(&OpenAi, move |request| {
            let tokens = tokens_in(request);
            match tokens + request.body["max_tokens"].as_u64().unwrap() as usize > window {
                true => Action::Fail(Problem::ContextExceeded),
                false => calls(&[("list_controls", "{}")]).counting(tokens),
            }
        })
    };
    with_window(32_000).stops_batch(r#"--sampling {"max_tokens":28000}"#, "max_tokens takes up");
    let (run, _) = with_window(32_000).fly(r#"--sampling {"max_tokens":8000}"#);
    assert_eq!(run.end_reason(), Some("context_limit"));
}

#[test]
fn a_window_that_is_smaller_than_the_models_own_is_a_wrong_set_up() {
    let with_window = |window: u64| {
        after_one_turn(&OpenAi, move |_| {
            refuses(400, json!({ "type": "exceed_context_size_error", "n_ctx": window }))
        })
    };
    with_window(4096).stops_batch("", "only 4096 of its 8192 tokens");
    assert_eq!(with_window(TRAINED_WINDOW).fly("").0.end_reason(), Some("context_limit"));
}

#[test]
fn a_server_error_about_the_context_counts_only_if_a_short_request_is_answered() {
    let overflow = || refuses(500, json!("input exceeds the context length"));
    let provider =
        Provider::start(
            &OpenAi,
            move |request| if request.turn == 0 { by_the_book(0) } else { overflow() },
        );
    assert_eq!(provider.fly("--max-retries 2").0.end_reason(), Some("context_limit"));
    let sandbox = Sandbox::new();
    after_one_turn(&OpenAi, move |_| overflow()).run(&sandbox, "--max-retries 2").exits(1);
    assert_eq!(sandbox.only_trajectory().end_reason(), Some("provider_error"));
}

#[test]
fn a_cache_that_other_requests_have_filled_is_never_scored() {
    let is_full = || refuses(500, json!({ "message": "Context size has been exceeded." }));
    let left = AtomicUsize::new(4);
    let recovers = Provider::start(&OpenAi, move |request| {
        match left.fetch_update(Ordering::SeqCst, Ordering::SeqCst, |left| left.checked_sub(1)) {
            Ok(_) => is_full(),
            Err(_) => by_the_book(request.turn),
        }
    });
    recovers
        .run(&Sandbox::new(), "--runs 4")
        .exits(0)
        .says("one request at a time")
        .says("4 passed");

    let sandbox = Sandbox::new();
    let stays_full =
        Provider::start(
            &OpenAi,
            move |request| if request.turn == 0 { by_the_book(0) } else { is_full() },
        );
    stays_full.run(&sandbox, "").exits(1);
    assert_eq!(sandbox.only_trajectory().end_reason(), Some("provider_error"));
}

#[test]
fn silent_truncation_shows_in_the_token_counts() {
    let keeping = |api, window: usize| {
        Provider::start(api, move |request| {
            let turn =
                if request.index < 10 { calls(&[("list_controls", "{}")]) } else { by_the_book(2) };
            turn.counting(tokens_in(request).min(window))
        })
    };
    for api in APIS {
        keeping(api, 4096).stops_batch("", "truncated the conversation");
    }
    assert_eq!(keeping(&OpenAi, 32_768).fly("").0.end_reason(), Some("context_limit"));
    assert_eq!(keeping(&OpenAi, usize::MAX).fly("").0.end_reason(), Some("agent_done"));
}

#[test]
fn thinking_that_a_server_leaves_out_is_not_truncation() {
    let provider = Provider::start(&OpenAi, |request| {
        let turn = match request.index {
            1 => says("Let me see.", Stop::Finished),
            index => by_the_book(index.saturating_sub(1)),
        };
        let Action::Reply(turn) = turn.counting([2000, 7100, 2200, 2400][request.index]) else {
            unreachable!()
        };
        let mut body = OpenAi.reply(&format!("call{}", request.index), &turn);
        body["usage"]["completion_tokens"] = json!(if request.index == 0 { 5000 } else { 20 });
        Action::Body(body)
    });
    assert_eq!(provider.fly("").1, 1.0);
}

#[test]
fn a_server_that_drops_the_tools_is_a_wrong_set_up() {
    let counting = |count: fn(&Request) -> usize| {
        Provider::start(&OpenAi, move |request| {
            says("Hello.", Stop::Finished).counting(count(request))
        })
    };
    counting(|request| request.body["messages"].to_string().len() / 4)
        .stops_batch("", "tools never reach");
    assert_eq!(counting(tokens_in).fly("").0.end_reason(), Some("end_turn_without_done"));
}
