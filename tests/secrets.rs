//! Keys stay secret, whatever a server echoes, and hiding them changes no score.

use serde_json::json;

use crate::mock::*;
use crate::support::{BENCH, Finished, Sandbox, finish};

#[track_caller]
fn assert_keeps_secret(sandbox: &Sandbox, finished: &Finished, secret: &str) {
    let files = walkdir::WalkDir::new(sandbox.path("runs")).into_iter().flatten();
    let written = files.filter_map(|file| std::fs::read_to_string(file.path()).ok());
    for text in written.chain([finished.stdout.clone(), finished.stderr.clone()]) {
        assert!(!text.contains(secret), "{secret} shows in {text}");
    }
}

#[test]
fn a_key_that_the_server_echoes_is_redacted() {
    for api in APIS {
        let provider = Provider::start(api, |request| match request.index {
            0 => says(&format!("Your key is {KEY}"), Stop::Finished),
            1 => Action::Raw(200, format!("<p>{KEY}</p>")),
            2 => Action::Raw(500, json!({ "error": KEY }).to_string().replace('/', "\\u002f")),
            _ => Action::Raw(401, format!("{:?}", request.headers)),
        });
        let sandbox = Sandbox::new();
        let finished = provider.run(&sandbox, "").exits(1).says("[redacted]");
        assert_keeps_secret(&sandbox, &finished, "0123456789");
        assert!(provider.requests()[1].body.to_string().contains(KEY), "the turn goes back whole");
    }
}

#[test]
fn secrets_in_a_url_are_sent_but_never_shown() {
    let provider = Provider::start(&OpenAi, |request| match request.index {
        0 => Action::Disconnect,
        _ => Action::Raw(404, format!("{} {:?} hidden-password", request.path, request.headers)),
    });
    let url = provider.url.replace("//", "//me:hidden-password@");
    let url = format!("{url}/hidden-path-token-42/v1?key=hidden-query");
    let sandbox = Sandbox::new();
    let run =
        format!("run --scenario gate.yaml --model openai/m --retry-wait 0.001 --base-url {url}");
    for (options, status) in [("--dry-run", 0), ("", 1), ("--model gemini/m --dry-run", 2)] {
        let finished = finish(&mut sandbox.command(BENCH, &format!("{run} {options}")), "");
        let finished = finished.exits(status);
        assert_keeps_secret(&sandbox, &finished, "hidden");
        assert_keeps_secret(&sandbox, &finished, "bWU6aGlkZGVuLXBhc3N3b3Jk");
    }
    let request = &provider.requests()[0];
    assert_eq!(request.path, "/hidden-path-token-42/v1/chat/completions?key=hidden-query");
    assert_eq!(request.header("authorization"), Some("Basic bWU6aGlkZGVuLXBhc3N3b3Jk"));
    assert_eq!(sandbox.only_trajectory().meta()["adapter"]["base_url"], provider.url);
}

#[test]
fn a_key_written_into_the_models_file_is_refused_without_being_shown() {
    let sandbox = Sandbox::new();
    for field in ["api_key", "api_key_env"] {
        sandbox.write("m.toml", format!("[[model]]\nname = 'openai/m'\n{field} = '{KEY}'\n"));
        let run = "run --scenario gate.yaml --models-file m.toml --dry-run";
        assert_keeps_secret(&sandbox, &sandbox.bench(run).exits(2).says(field), KEY);
    }
}

#[test]
fn a_key_in_the_wrong_place_is_never_quoted() {
    const CAPITALS: &str = "AKIA7Q2M9XW4ZT5RB8LC";
    let sandbox = Sandbox::new();
    let run =
        "run --scenario gate.yaml --models-file m.toml --base-url http://127.0.0.1:1 --dry-run";
    for line in [
        "api_key_env = '@'",
        "headers = 'api-key: @'",
        "stream = '@'",
        "@ = 1",
        "headers = { a = '${@}' }",
    ] {
        sandbox.write(
            "m.toml",
            format!("[[model]]\nname = 'openai/m'\n{}\n", line.replace('@', CAPITALS)),
        );
        assert_keeps_secret(&sandbox, &sandbox.bench(run).exits(2), CAPITALS);
    }
    let provider = Provider::faultless(&OpenAi);
    for options in [
        format!("--header {KEY}"),
        format!("--sampling {}", json!({ "extra_body": { "user": KEY } })),
    ] {
        assert_keeps_secret(&sandbox, &provider.run(&sandbox, &options).exits(2), KEY);
    }
}

#[test]
fn an_escaped_key_is_hidden_in_calls_and_errors_and_the_run_still_verifies() {
    for api in APIS {
        let provider = Provider::start(api, |request| match request.index {
            0 => Action::Raw(503, format!("<p>{}</p>", KEY.replace('/', "&#47;"))),
            1 => Action::Raw(503, format!("?key={}&team=sw0rdfish-7", KEY.replace('/', "%2f"))),
            _ => calls(&[
                ("advance", r#"{"seconds": "sk-test-0123456789\u002fabcdef"#),
                (
                    "report_done",
                    r#"{"diagnosis": "sk-test-0123456789\/abcdef", "actions_summary": "-"}"#,
                ),
            ]),
        });
        let sandbox = Sandbox::new();
        let finished = provider.run(&sandbox, "--header x-team:sw0rdfish-7").exits(0);
        for part in ["0123456789", "sw0rdfish"] {
            assert_keeps_secret(&sandbox, &finished, part);
        }
        sandbox.bench("verify runs").exits(0);
    }
}

#[test]
fn a_placeholder_key_changes_nothing_that_the_model_says() {
    let provider = Provider::faultless(&OpenAi);
    let (usual, _) = provider.fly("");
    for key in ["apu_gen", "generator", "report_done", "tool_calls", "seconds"] {
        let sandbox = Sandbox::new();
        finish(provider.command(&sandbox, "").env(OpenAi.key_variable(), key), "").exits(0);
        assert_eq!(sandbox.only_trajectory().of_type("final"), usual.of_type("final"), "{key}");
    }
}
