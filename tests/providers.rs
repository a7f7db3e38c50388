//! What models send, and what we send them, in every wire format.

use serde_json::{Value, json};

use crate::mock::{self, *};
use crate::support::{BENCH, SCENARIO_ID, Sandbox, finish};

#[test]
fn a_model_flies_with_signed_thinking_and_several_calls_in_a_turn() {
    for (api, options) in APIS.into_iter().flat_map(|api| [(api, ""), (api, "--no-stream")]) {
        let provider = Provider::faultless(api);
        let (run, score) = provider.fly(options);
        assert_eq!((score, run.end_reason()), (1.0, Some("agent_done")));
        let calls = run.of_type("tool_call");
        let names: Vec<_> = calls.iter().map(|call| &call["name"]).collect();
        assert_eq!(names, ["read_ecam", "set_control", "set_control", "advance", "report_done"]);
        assert_eq!(calls[2]["args"]["value"], "1", "arguments are recorded raw");

        let usage = &run.of_type("assistant")[0]["usage"];
        assert_eq!(usage["input_tokens"], INPUT_TOKENS, "{}", api.model());
        assert_eq!(usage["output_tokens"], OUTPUT_TOKENS, "{}", api.model());
        assert_eq!(usage["cached_tokens"], 50, "{}", api.model());
        let writes = (api.model() != Gemini.model()).then_some(20);
        assert_eq!(usage["cache_write_tokens"].as_u64(), writes, "{}", api.model());
        assert_eq!(run.of_type("assistant")[0]["reasoning"].as_str().unwrap().trim(), "Thinking.");
        let adapter = &run.meta()["adapter"];
        assert_eq!(adapter["model"], api.model());
        assert_eq!(adapter["library"], concat!("a320-bench ", env!("CARGO_PKG_VERSION")));

        let requests = provider.requests();
        assert_eq!((requests.len(), requests[0].is_streamed()), (3, options.is_empty()));
        let first = requests[0].body.to_string();
        for recorded in [&run.meta()["instructions"]["text"], &run.meta()["prompt"]] {
            assert!(first.contains(&recorded.to_string()), "{} never saw {recorded}", api.model());
        }
        assert!(requests[1].body.to_string().contains("APU GEN FAULT"));
    }
}

#[test]
fn broken_arguments_are_tool_errors_that_the_model_sees() {
    let broken = || {
        calls(&[
            ("read_ecam", ""),
            ("advance", r#"{"seconds": "#),
            ("advance", "5"),
            ("f.ly", "{}"),
            ("a_name_that_is_far_longer_than_the_sixty_four_letters_which_servers_allow", "{}"),
        ])
    };
    for api in APIS {
        let provider = Provider::starting_with(api, broken);
        let (run, score) = provider.fly("");
        let calls = run.of_type("tool_call");
        let errors: Vec<_> = calls[..4].iter().map(|call| &call["is_error"]).collect();
        assert_eq!(errors, [false, true, true, true], "{}", api.model());
        assert_eq!(calls[1]["args"], r#"{"seconds": "#);
        assert!(provider.requests()[1].body.to_string().contains(&calls[1]["result"].to_string()));
        assert_eq!((score, &run.of_type("final")[0]["tool_calls_used"]), (1.0, &json!(10)));
    }
}

#[test]
fn calls_without_ids_are_answered() {
    let provider = Provider::starting_with(&OpenAi, || {
        let call = json!({ "function": { "name": "read_ecam", "arguments": {} } });
        let message = json!({ "tool_calls": [call, call] });
        Action::Raw(200, json!({ "choices": [{ "message": message }] }).to_string())
    });
    assert_eq!(provider.fly("").1, 1.0);
}

#[test]
fn an_empty_reply_is_nudged_once() {
    for api in APIS {
        let (run, score) = Provider::starting_with(api, || says("", Stop::Finished)).fly("");
        assert_eq!((run.of_type("nudge").len(), score), (1, 1.0));

        let (run, score) = Provider::start(api, |_| says("", Stop::Finished)).fly("");
        assert_eq!((run.of_type("assistant").len(), run.of_type("nudge").len()), (2, 1));
        assert_eq!((run.end_reason(), score), (Some("end_turn_without_done"), 0.0));
    }
}

#[test]
fn truncation_and_refusal_are_recorded_as_such_and_scored() {
    let truncated = ["length", "max_output_tokens", "max_tokens", "MAX_TOKENS"];
    let refused = ["refusal", "refusal", "refusal", "SAFETY"];
    for (index, api) in APIS.into_iter().enumerate() {
        let provider = Provider::start(api, |request| match request.index {
            0 => says("First I", Stop::Truncated),
            _ => says("I cannot help with that.", Stop::Refused),
        });
        let (run, score) = provider.fly("");
        let turns = run.of_type("assistant");
        assert_eq!((&turns[0]["text"], score), (&json!("First I"), 0.0));
        assert_eq!(turns[0]["stop_reason"], truncated[index]);
        assert_eq!(turns[1]["stop_reason"], refused[index]);
    }
}

#[test]
fn a_call_that_the_server_cannot_parse_is_the_models_fault() {
    let unparsed = || Action::Raw(500, "Failed to parse tool call arguments as JSON".to_owned());
    let (run, score) = Provider::starting_with(&OpenAi, unparsed).fly("");
    assert_eq!(run.of_type("assistant")[0]["stop_reason"], "malformed_tool_call");
    assert_eq!((run.of_type("retry").len(), score), (0, 1.0));
}

#[test]
fn a_full_context_window_ends_the_run_which_is_scored() {
    for api in APIS {
        let provider = Provider::start(api, |request| match request.turn {
            2 => Action::Fail(Problem::ContextExceeded),
            turn => by_the_book(turn),
        });
        let (run, score) = provider.fly("");
        assert_eq!((run.end_reason(), score), (Some("context_limit"), 1.0));
        assert_eq!(provider.requests().len(), 3);
    }
}

#[test]
fn a_models_file_gives_each_model_its_own_server_key_and_sampling() {
    let (sandbox, router, local) =
        (Sandbox::new(), Provider::faultless(&OpenAi), Provider::faultless(&OpenAi));
    let file = format!(
        r#"
        [[model]]
        name = "openrouter/maker/pilot-max"
        base_url = "{}"
        api_key_env = "ROUTER_KEY"
        sampling = {{ temperature = 1, extra_body = {{ user = "me" }} }}

        [[model]]
        name = "ollama/pilot:8b"
        base_url = "{}/v1"
        "#,
        router.url, local.url
    );
    sandbox.write("models.toml", file);
    let run = r#"run --scenario gate.yaml --models-file models.toml --sampling {"temperature":0}"#;
    sandbox.bench(run).exits(2).says("no API key: set ROUTER_KEY");
    assert!(local.requests().is_empty(), "a missing key is reported before anything runs");

    finish(sandbox.command(BENCH, run).env("ROUTER_KEY", mock::KEY), "").exits(0).says(SCENARIO_ID);
    let (routed, unrouted) = (&router.requests()[0], &local.requests()[0]);
    let settings = |body: &Value| json!([body["model"], body["temperature"], body["user"]]);
    assert_eq!(settings(&routed.body), json!(["maker/pilot-max", 1, "me"]));
    assert_eq!(settings(&unrouted.body), json!(["pilot:8b", 0, null]));
    assert_eq!(routed.header("authorization"), Some(&*format!("Bearer {KEY}")));
    assert!(!unrouted.header("authorization").unwrap().contains(KEY));
}

#[test]
fn ablations_change_what_the_model_sees_and_are_recorded() {
    let provider = Provider::faultless(&OpenAi);
    let (plain, _) = provider.fly("--instructions minimal");
    let (aided, _) = provider.fly("--ecam actions --profile open-book");
    let requests = provider.requests();
    let (first, second) = (requests[0].body.to_string(), requests[3].body.to_string());
    assert!(!first.contains("\"read_handbook\"") && second.contains("\"read_handbook\""));
    assert!(plain.of_type("tool_call")[0]["result"].get("status").is_none());
    assert!(aided.of_type("tool_call")[0]["result"].get("status").is_some());
    assert_ne!(plain.meta()["instructions"]["text"], aided.meta()["instructions"]["text"]);
    assert_eq!(aided.meta()["tools"].as_array().unwrap().len(), 9);

    let sandbox = Sandbox::new();
    sandbox.write("mine.txt", "\u{feff}Fly gently.\r\n");
    provider.run(&sandbox, "--instructions mine.txt").exits(0);
    assert_eq!(provider.requests()[6].body["messages"][0]["content"], "Fly gently.");
    assert_eq!(sandbox.only_trajectory().meta()["instructions"]["text"], "Fly gently.");
    provider.run(&sandbox, "--instructions minimul").exits(2).says("minimal");
}
