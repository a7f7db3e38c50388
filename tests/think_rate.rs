//! `--think-rate`: a model's output tokens cost simulated time.

use crate::mock::*;
use crate::support::{Sandbox, Trajectory, column};

fn waits_s(run: &Trajectory) -> Vec<f64> {
    let time = |clock: &serde_json::Value, name: &str| clock[name].as_f64().unwrap();
    let clocks = run.of_type("clock").into_iter();
    clocks
        .map(|clock| (time(clock, "sim_time_after") - time(clock, "sim_time_before")).round())
        .collect()
}

#[test]
fn each_turn_waits_for_its_tokens_before_its_calls_and_replays() {
    let (run, _) = Provider::faultless(&OpenAi).fly("--think-rate 5");
    assert_eq!(waits_s(&run), [OUTPUT_TOKENS as f64 / 5.0; 3]);
    let kinds: Vec<_> = run.0[2..5].iter().map(|record| &record["type"]).collect();
    assert_eq!(kinds, ["assistant", "clock", "tool_call"]);
    assert!(waits_s(&Provider::faultless(&OpenAi).fly("").0).is_empty());
}

#[test]
fn free_reading_stays_free() {
    let provider = Provider::start(&OpenAi, |request| match request.turn {
        0 => calls(&[("read_briefing", "{}")]),
        1 => calls(&[("wait", r#"{"seconds": 1}"#)]),
        _ => by_the_book(2),
    });
    let (run, _) = provider.fly("--think-rate 2 --profile cockpit");
    assert_eq!(waits_s(&run), [OUTPUT_TOKENS as f64 / 2.0]);
}

#[test]
fn runs_at_different_rates_are_neither_pooled_nor_taken_for_each_other() {
    let (provider, sandbox) = (Provider::faultless(&OpenAi), Sandbox::new());
    for options in ["", "--think-rate 5", "--think-rate 50"] {
        provider.run(&sandbox, options).exits(0).says("0 finished before");
    }
    provider.run(&sandbox, "--think-rate 5").exits(0).says("1 finished before");
    let report = sandbox.score("runs");
    let labels = column(&report["models"], "label");
    assert_eq!(labels.len(), 3);
    assert!(labels.iter().any(|label| label.as_str().unwrap().ends_with("(think_rate=50)")));
}

#[test]
fn a_rate_that_cannot_apply_is_refused() {
    let run = |rate| {
        Sandbox::new()
            .bench(&format!("run --scenario gate.yaml --model builtin/idle --think-rate {rate}"))
    };
    run(5).exits(2).says("no effect on built-in agents");
    run(0).exits(2).says("--think-rate");
}
