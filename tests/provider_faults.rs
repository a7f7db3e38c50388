//! Providers that fail: what is retried, and what stops the batch.

use serde_json::json;

use crate::mock::*;
use crate::support::Sandbox;

#[test]
fn passing_faults_are_retried_in_view() {
    for api in APIS {
        let provider = Provider::start(api, |request| match request.index {
            0 => Action::RetryAfter("0.05"),
            1 => Action::Fail(Problem::Overloaded),
            2 => Action::Disconnect,
            3 => Action::CutShort,
            4 => Action::Raw(200, "<html>Gateway</html>".to_owned()),
            5 => Action::Raw(200, r#"{"error": {"code": 502, "message": "upstream"}}"#.to_owned()),
            _ => by_the_book(request.turn),
        });
        let sandbox = Sandbox::new();
        provider.run(&sandbox, "").exits(0).says("HTTP 429").says("retry 6");
        let run = sandbox.only_trajectory();
        let retries = run.of_type("retry");
        assert_eq!((retries.len(), run.end_reason()), (6, Some("agent_done")), "{}", api.model());
        let wait_ms = |index: usize| retries[index]["wait_ms"].as_u64().unwrap();
        assert!(wait_ms(0) >= 50, "Retry-After is honoured");
        assert!(wait_ms(5) > wait_ms(2), "waits grow");
        sandbox.bench("verify runs").exits(0);
    }
}

#[test]
fn retries_are_bounded_and_only_the_errored_run_is_flown_again() {
    let provider = Provider::start(&OpenAi, |request| match request.index {
        3..=5 => Action::Fail(Problem::Overloaded),
        _ => by_the_book(request.turn),
    });
    let (sandbox, options) = (Sandbox::new(), "--runs 3 --concurrency 1 --max-retries 2");
    provider.run(&sandbox, options).exits(1).says("overloaded");
    assert_eq!(provider.requests().len(), 9);
    let errored = &sandbox.trajectories()[1];
    assert_eq!(errored.end_reason(), Some("provider_error"));
    assert_eq!(errored.of_type("provider_error").len(), 1);

    provider.run(&sandbox, options).exits(0);
    assert_eq!(provider.requests().len(), 12);
    let aggregate = &sandbox.score("runs")["aggregates"][0];
    assert_eq!((&aggregate["runs"], &aggregate["excluded"]), (&json!(3), &json!(1)));
}

#[test]
fn a_stalled_request_times_out() {
    let (sandbox, provider) = (Sandbox::new(), Provider::start(&Anthropic, |_| Action::Stall));
    provider.run(&sandbox, "--timeout 0.2 --max-retries 1").exits(1).says("0.2 s time-out");
    assert_eq!(sandbox.only_trajectory().of_type("retry").len(), 1);
}

#[test]
fn a_wrong_key_or_model_or_an_empty_quota_stops_the_batch_at_once() {
    for api in APIS {
        for problem in [Problem::WrongKey, Problem::UnknownModel, Problem::OutOfQuota] {
            let provider = Provider::start(api, move |request| match request.turn {
                0 => by_the_book(0),
                _ => Action::Fail(problem),
            });
            let cause = api.error(problem).1["error"]["message"].as_str().unwrap().to_owned();
            provider.run(&Sandbox::new(), "--runs 9 --concurrency 1").exits(1).says(&cause);
            assert_eq!(provider.requests().len(), 2, "{} {problem:?}", api.model());
        }
    }
}

#[test]
fn a_fatal_fault_does_not_wait_for_other_requests() {
    let provider = Provider::start(&OpenAi, |request| match request.index {
        0 => Action::Stall,
        1 => Action::RetryAfter("600"),
        _ => Action::Fail(Problem::OutOfQuota),
    });
    provider.run(&Sandbox::new(), "--runs 9 --concurrency 3").exits(1).says("quota");
    assert_eq!(provider.requests().len(), 3);
}

#[test]
fn a_provider_that_keeps_failing_stops_the_batch() {
    let refuses: fn(&Request) -> Action = |_| Action::Raw(400, "Unsupported parameter".to_owned());
    let is_down: fn(&Request) -> Action = |_| Action::Fail(Problem::Overloaded);
    let goes_down: fn(&Request) -> Action = |request| match request.index {
        0 => by_the_book(0),
        _ => Action::Fail(Problem::Overloaded),
    };
    let closes_for_the_day: fn(&Request) -> Action = |_| Action::RetryAfter("86400");
    for (script, requests) in [(refuses, 1), (is_down, 1), (goes_down, 6), (closes_for_the_day, 1)]
    {
        let provider = Provider::start(&OpenAi, script);
        let options = "--runs 20 --concurrency 1 --max-retries 0";
        provider.run(&Sandbox::new(), options).exits(1).says("stopped");
        assert_eq!(provider.requests().len(), requests);
    }
}

#[test]
fn a_missing_key_is_reported_before_anything_runs_and_a_dry_run_still_estimates() {
    let (sandbox, provider) = (Sandbox::new(), Provider::faultless(&OpenAi));
    for (setting, complaint) in [
        ("api_key_env = 'MY_KEY'", "no API key: set MY_KEY"),
        ("headers = { api-key = '${MY_KEY}' }", "api-key names a variable that is not set"),
    ] {
        sandbox.write("m.toml", format!("[[model]]\nname = '{}'\n{setting}\n", OpenAi.model()));
        let options = "--models-file m.toml --model builtin/idle";
        provider.run(&sandbox, options).exits(2).says(complaint);
        let plan = provider.run(&sandbox, &format!("{options} --dry-run")).exits(2);
        assert!(plan.stdout.contains("estimate for") && plan.stderr.contains(complaint));
    }
    assert!(provider.requests().is_empty() && !sandbox.path("runs").exists());
}

#[test]
fn a_dry_run_names_each_providers_missing_key() {
    // These have their real addresses, so they must never be tried without `--dry-run`.
    for (provider, variable) in [
        ("openai", "OPENAI_API_KEY"),
        ("anthropic", "ANTHROPIC_API_KEY"),
        ("gemini", "GEMINI_API_KEY"),
        ("openrouter", "OPENROUTER_API_KEY"),
    ] {
        let run = format!("run --scenario gate.yaml --model builtin/idle {provider}/m --dry-run");
        let error = format!("{provider}/m: no API key: set {variable}");
        Sandbox::new().bench(&run).exits(2).says("From a rehearsal").says(&error);
    }
}

#[test]
fn a_server_that_says_whether_to_retry_is_obeyed() {
    let provider = Provider::start(&Anthropic, |_| {
        Action::FailWithHeader(Problem::Overloaded, "x-should-retry", "false")
    });
    provider.stops_batch("", "Overloaded");
    assert_eq!(provider.request_count(), 1);
}
