//! What a request holds: the user's settings as typed, and what we ask for besides.

use serde_json::{Value, json};

use crate::mock::*;
use crate::support::{BENCH, Finished, Sandbox, finish};

/// Nothing listens here, and a dry run sends nothing.
const DRY_RUN: &str = "run --scenario gate.yaml --base-url http://127.0.0.1:1 --dry-run";

fn dry_run(model: &str, sampling: &Value) -> Finished {
    Sandbox::new()
        .bench(&format!("{DRY_RUN} --print-request --model {model} --sampling {sampling}"))
}

#[track_caller]
fn first_body(model: &str, sampling: &Value) -> Value {
    dry_run(model, sampling).exits(0).json()["body"].take()
}

#[test]
fn sampling_reaches_the_request() {
    let sampling = json!({ "temperature": 0.25, "max_tokens": 99 });
    let places = [
        ["/temperature", "/max_tokens"],
        ["/temperature", "/max_output_tokens"],
        ["/temperature", "/max_tokens"],
        ["/generationConfig/temperature", "/generationConfig/maxOutputTokens"],
    ];
    for (api, [temperature, max_tokens]) in APIS.into_iter().zip(places) {
        let provider = Provider::faultless(api);
        let (run, _) = provider.fly(&format!("--sampling {sampling}"));
        assert_eq!(run.meta()["adapter"]["sampling"], sampling);
        for request in provider.requests() {
            assert_eq!(request.body.pointer(temperature), Some(&json!(0.25)));
            assert_eq!(request.body.pointer(max_tokens), Some(&json!(99)));
        }
    }
}

#[test]
fn sampling_that_cannot_be_sent_is_refused_by_name() {
    let (sandbox, provider) = (Sandbox::new(), Provider::faultless(&Anthropic));
    for (sampling, complaint) in [
        (r#"{"seed":1}"#, "`seed` cannot be sent"),
        (r#"{"temprature":1}"#, "did you mean temperature"),
        (r#"{"temperature":"hot"}"#, "`temperature` takes a number"),
        (r#"{"max_tokens":99999999999}"#, "`max_tokens` is too large"),
        (r#"{"extra_body":{"messages":[]}}"#, "cannot set `messages`"),
        ("[1]", "--sampling"),
    ] {
        provider.run(&sandbox, &format!("--sampling {sampling}")).exits(2).says(complaint);
    }
    assert!(provider.requests().is_empty() && !sandbox.path("runs").exists());
}

#[test]
fn a_dry_run_prints_the_request_that_is_sent_and_meta_records_its_settings() {
    let conversation =
        ["messages", "input", "contents", "system", "instructions", "systemInstruction", "tools"];
    for api in APIS {
        let (sandbox, provider) = (Sandbox::new(), Provider::faultless(api));
        let printed = provider.run(&sandbox, "--dry-run --print-request").exits(0);
        assert!(provider.requests().is_empty() && !sandbox.path("runs").exists());
        assert!(!printed.stdout.contains(KEY));
        let (printed, (run, _)) = (printed.json(), provider.fly(""));
        let mut sent = provider.requests().remove(0);
        assert_eq!(printed["body"], sent.body);
        assert_eq!(printed["url"], format!("{}{}", provider.url, sent.path));
        sent.body.as_object_mut().unwrap().retain(|name, _| !conversation.contains(&name.as_str()));
        assert_eq!(run.meta()["adapter"]["request"]["body"], sent.body);
    }
}

#[test]
fn effort_is_sent_as_typed_whatever_the_model_is_called() {
    for model in ["claude-opus-4-5", "claude-haiku-4-5", "claude-opus-5-5", "mine-high"] {
        for effort in ["minimal", "xhigh"] {
            let body =
                first_body(&format!("anthropic/{model}"), &json!({ "reasoning_effort": effort }));
            assert_eq!(body["output_config"], json!({ "effort": effort }));
            assert_eq!(body["model"], model);
        }
    }
    let twice = json!({ "reasoning_effort": "low", "output_config": { "effort": "max" } });
    dry_run("anthropic/m", &twice).exits(2).says("contradicts");
    let body = first_body("openai/o3", &json!({ "max_tokens": 9 }));
    assert_eq!((body["max_completion_tokens"].as_u64(), body.get("max_tokens")), (Some(9), None));
}

#[test]
fn summaries_are_asked_for_without_turning_thinking_on() {
    let thinking = |model: &str, sampling| {
        first_body(&format!("anthropic/{model}"), &sampling)["thinking"].take()
    };
    let summarized = json!({ "type": "adaptive", "display": "summarized" });
    assert_eq!(thinking("claude-opus-5-5", json!({})), summarized);
    assert_eq!(thinking("claude-opus-4-7", json!({})), Value::Null);
    assert_eq!(
        thinking("claude-opus-4-7", json!({ "thinking": { "type": "adaptive" } })),
        summarized
    );
    for own in [json!({ "type": "disabled" }), json!({ "type": "adaptive", "display": "omitted" })]
    {
        assert_eq!(thinking("claude-opus-5-5", json!({ "thinking": own })), own);
    }
    let effort = json!({ "reasoning_effort": "low" });
    assert_eq!(
        first_body("openai/responses/m", &effort)["reasoning"],
        json!({ "effort": "low", "summary": "auto" })
    );
    assert_eq!(
        first_body("gemini/m", &effort)["generationConfig"]["thinkingConfig"],
        json!({ "thinkingLevel": "low", "includeThoughts": true })
    );
}

#[test]
fn caching_is_asked_for_where_it_is_not_automatic() {
    for (model, mark) in [
        ("anthropic/m", Some("/messages/0/content/0/cache_control")),
        ("openrouter/anthropic/claude-opus-5", Some("/messages/1/content/0/cache_control")),
        ("openai/bedrock-claude", Some("/messages/1/cache_control")),
        ("openrouter/maker/m", None),
        ("openai/responses/gpt-5.6", None),
    ] {
        let body = first_body(model, &json!({}));
        assert_eq!(
            body.to_string().matches("cache").count(),
            usize::from(mark.is_some()),
            "{model}"
        );
        assert!(mark.is_none_or(|at| body.pointer(at) == Some(&json!({ "type": "ephemeral" }))));
    }
}

#[test]
fn an_extra_that_the_server_refuses_is_left_out_from_then_on() {
    let cases: [(&dyn Api, &str, &str); 4] = [
        (&OpenAi, "include_usage", "Extra inputs are not permitted: stream_options"),
        (&OpenAi, r#""stream":true"#, "Your organization must be verified to stream this model"),
        (&Responses, r#""auto""#, "You must be verified to generate reasoning summaries"),
        (&Gemini, "includeThoughts", "Thinking is not supported by this model"),
    ];
    for (api, extra, complaint) in cases {
        let provider = Provider::start(api, move |request| match request.mentions(extra) {
            true => refuses(400, json!({ "message": complaint })),
            false => by_the_book(request.turn),
        });
        let sandbox = Sandbox::new();
        provider
            .run(&sandbox, "--runs 2 --concurrency 1 --max-retries 0")
            .exits(0)
            .says("going on without");
        assert_eq!(provider.request_count(), 7);
        let records_it = |run: &crate::support::Trajectory| {
            run.meta()["adapter"]["request"].to_string().contains(extra)
        };
        assert_eq!(
            sandbox.trajectories().iter().map(records_it).collect::<Vec<_>>(),
            [true, false]
        );
    }
}

#[test]
fn ollama_gets_no_setting_that_it_ignores_and_no_stream_that_hides_errors() {
    dry_run("ollama/m", &json!({ "top_k": 5 })).exits(2).says("`top_k` cannot be sent");
    assert_eq!(first_body("ollama/m", &json!({}))["stream"], false);

    let unnamed = Provider::start(&OpenAi, |request| {
        let Action::Reply(turn) = by_the_book(request.turn) else { unreachable!() };
        let mut body = OpenAi.reply(&format!("call{}", request.index), &turn);
        body["system_fingerprint"] = json!("fp_ollama");
        Action::Raw(200, body.to_string())
    });
    unnamed.fly("");
    let streamed: Vec<_> = unnamed.requests().iter().map(Request::is_streamed).collect();
    assert_eq!(streamed, [true, false, false]);
    unnamed.stops_batch(r#"--sampling {"top_k":5}"#, "the server is Ollama");

    let chunk = json!({ "system_fingerprint": "fp_ollama", "choices": [{ "delta": {} }] });
    let hides_an_error = Provider::starting_with(&OpenAi, move || {
        Action::Stream(vec![format!("data: {chunk}\n\n").into_bytes()], Then::End)
    });
    hides_an_error.fly("");
    assert!(!hides_an_error.requests()[1].is_streamed());
}

#[test]
fn headers_come_from_the_command_line_and_a_models_file_in_any_encoding() {
    let (sandbox, provider) = (Sandbox::new(), Provider::faultless(&Anthropic));
    let headers = "{ X-Team = 'file', x-api-key = 'own-${TOKEN}' }";
    let file = format!("\u{feff}[[model]]\nname = 'anthropic/pilot'\nheaders = {headers}\n");
    sandbox.write("m.toml", file.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let options = "--models-file m.toml --header x-team:line --header anthropic-beta:long-context";
    provider.run(&sandbox, options).exits(2).says("x-api-key names a variable that is not set");
    finish(provider.command(&sandbox, options).env("TOKEN", "t0ken-42"), "").exits(0);

    let request = &provider.requests()[0];
    let sent = ["x-team", "x-api-key", "anthropic-beta"].map(|name| request.header(name).unwrap());
    assert_eq!(sent, ["file", "own-t0ken-42", "long-context"]);
    let run = sandbox.only_trajectory();
    let recorded = &run.meta()["adapter"]["request"]["headers"];
    assert_eq!(
        [&recorded["x-api-key"], &recorded["anthropic-beta"]],
        ["[redacted]", "long-context"]
    );
    for (header, complaint) in
        [("a", "NAME: VALUE"), ("a/b:c", "name"), ("host:a", "cannot be set")]
    {
        let run = format!("{DRY_RUN} --model openai/m --header {header}");
        finish(&mut sandbox.command(BENCH, &run), "").exits(2).says(complaint);
    }
}
