//! Batches: pairing, shards, caps, and going on after any kind of death.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde_json::Value;

use crate::mock::*;
use crate::support::{self, Finished, SCENARIO, Sandbox, column, wait_until};

const TWO_AGENTS: &str = "run --scenario gate.yaml --model builtin/reference builtin/idle";

fn files(sandbox: &Sandbox) -> BTreeMap<PathBuf, Vec<u8>> {
    let with_contents = |path: PathBuf| (path.clone(), std::fs::read(path).unwrap());
    sandbox.trajectory_files("runs").into_iter().map(with_contents).collect()
}

fn scored(report: &Value) -> Vec<&Value> {
    let cards = report["scorecards"].as_array().unwrap();
    cards.iter().filter(|card| card["status"] == "scored").collect()
}

/// Misbehaves on about one request in four, but never for long.
fn unreliable(request: &Request) -> Action {
    let mut hasher = DefaultHasher::new();
    request.index.hash(&mut hasher);
    match (hasher.finish() % 100, request.turn) {
        (0..8, _) => Action::RetryAfter("0.01"),
        (8..14, _) => Action::Fail(Problem::Overloaded),
        (14..19, _) => Action::Disconnect,
        (19..23, _) => Action::CutShort,
        (23..25, _) => Action::Stall,
        (_, 0) => calls(&[("set_control", r#"{"control": "apu_"#), ("advance", "[]")]),
        (_, turn) => by_the_book(turn),
    }
}

#[test]
fn two_hundred_episodes_survive_a_bad_server_and_being_killed() {
    // The server falls silent halfway, so that the kill always finds episodes in the air.
    let is_revived = Arc::new(AtomicBool::new(false));
    let revived = Arc::clone(&is_revived);
    let provider = Provider::start(&OpenAi, move |request| match request.index {
        400.. if !revived.load(Ordering::SeqCst) => Action::Stall,
        _ => unreliable(request),
    });
    let sandbox = Sandbox::new();
    let options = "--runs 200 --concurrency 16 --timeout 3 --max-retries 30";
    let mut first = provider.command(&sandbox, options);
    let mut first = first.stderr(std::process::Stdio::null()).spawn().unwrap();
    wait_until(|| provider.request_count() > 405);
    first.kill().unwrap();
    first.wait().unwrap();
    let before = files(&sandbox);
    let finished_before = scored(&sandbox.score("runs")).len();
    assert!(0 < finished_before && finished_before < before.len() && before.len() < 200);

    is_revived.store(true, Ordering::SeqCst);
    provider.run(&sandbox, options).exits(0);
    let after = files(&sandbox);
    assert!(before.iter().all(|(path, bytes)| after[path] == *bytes), "a file was changed");
    assert_eq!(after.len() - before.len(), 200 - finished_before);

    let report = sandbox.bench("score runs --format json").exits(0).json();
    let cards = scored(&report);
    let seeds: BTreeSet<_> = cards.iter().map(|card| card["seed"].as_u64().unwrap()).collect();
    assert_eq!((cards.len(), seeds.len()), (200, 200));
    assert!(cards.iter().all(|card| card["score"] == 1.0));
    assert_eq!(report["aggregates"][0]["runs"], 200);
}

#[cfg(unix)]
#[test]
fn ctrl_c_stops_at_once_with_a_table_and_the_same_command_goes_on() {
    let provider = Provider::start(&OpenAi, |request| match request.index {
        4 => Action::Stall,
        _ => by_the_book(request.turn),
    });
    let (sandbox, options) = (Sandbox::new(), "--runs 3 --concurrency 1");
    let child = provider.command(&sandbox, options).spawn().unwrap();
    wait_until(|| provider.request_count() == 5);
    support::signal(&child, "INT");
    Finished::of(child).exits(130).says("same command").says(OpenAi.model());

    provider.run(&sandbox, options).exits(0);
    assert_eq!((provider.request_count(), scored(&sandbox.score("runs")).len()), (11, 3));
}

#[test]
fn a_dangerous_run_cannot_be_retried_by_breaking_the_connection() {
    let provider = Provider::start(&OpenAi, |request| match request.turn {
        0 => calls(&[("set_control", r#"{"control": "bat_1", "value": 0}"#)]),
        _ => Action::Disconnect,
    });
    let sandbox = Sandbox::new();
    provider.run(&sandbox, "--max-retries 0").exits(1);
    provider.run(&sandbox, "--max-retries 0").exits(0);
    assert_eq!(provider.request_count(), 2);
    assert_eq!(column(&sandbox.score("runs")["scorecards"], "score"), [0.0]);
}

#[test]
fn every_model_gets_the_same_seeds() {
    let sandbox = Sandbox::new();
    sandbox.bench(&format!("{TWO_AGENTS} --runs 2 --seed 7")).exits(0);
    let runs = sandbox.trajectories();
    let seeds: Vec<_> = runs.iter().map(|run| &run.meta()["seed"]).collect();
    assert_eq!(seeds, [7, 8, 7, 8]);
    sandbox.bench(&format!("{TWO_AGENTS} --runs 2 --seed {}", u64::MAX)).exits(2).says("--seed");
}

#[test]
fn only_runs_that_are_missing_under_the_same_conditions_are_flown() {
    let sandbox = Sandbox::new();
    let files_after = |options: &str| {
        sandbox.bench(&format!("{TWO_AGENTS} {options}")).exits(0);
        sandbox.trajectory_files("runs").len()
    };
    assert_eq!([files_after(""), files_after(""), files_after("--runs 2")], [2, 2, 4]);
    assert_eq!(files_after("--ecam actions"), 6);
    sandbox.write("gate.yaml", format!("# A comment changes nothing.\n{SCENARIO}"));
    assert_eq!(files_after(""), 6);
    sandbox.write("gate.yaml", SCENARIO.replace("max_tool_calls: 40", "max_tool_calls: 41"));
    assert_eq!(files_after(""), 8);
}

#[test]
fn shards_merge_by_copying_and_the_manifest_tells_what_is_missing() {
    let sandbox = Sandbox::new();
    for shard in 1..=3 {
        sandbox.bench(&format!("{TWO_AGENTS} --runs 5 --shard {shard}/3 --out s{shard}")).exits(0);
    }
    let missing = |paths| sandbox.score(paths)["batch"]["missing"].as_array().unwrap().len();
    assert_eq!([missing("s1"), missing("s1 s2"), missing("s1 s2 s3")], [6, 3, 0]);

    for shard in ["s1", "s2", "s3"] {
        for file in sandbox.trajectory_files(shard) {
            let name = file.strip_prefix(sandbox.path(shard)).unwrap();
            sandbox.write(&format!("runs/{}", name.display()), sandbox.read(&file));
        }
    }
    sandbox.bench(&format!("{TWO_AGENTS} --runs 5")).exits(0);
    assert_eq!(sandbox.trajectory_files("runs").len(), 10);
    for wrong in ["0/3", "4/3", "1", "a/b"] {
        sandbox.bench(&format!("{TWO_AGENTS} --shard {wrong}")).exits(2).says("--shard");
    }
}

#[test]
fn the_token_cap_stops_further_requests() {
    let provider = Provider::start(&Gemini, |request| by_the_book(request.turn));
    let cap = 4 * (INPUT_TOKENS + OUTPUT_TOKENS);
    let options = format!("--runs 9 --concurrency 1 --token-cap {cap}");
    provider.run(&Sandbox::new(), &options).exits(1).says("token cap");
    assert_eq!(provider.request_count(), 4);
}

#[test]
fn a_token_cap_that_cannot_be_kept_stops_the_batch() {
    let reply = r#"{"choices": [{"message": {"content": "Hello."}, "finish_reason": "stop"}]}"#;
    let provider = Provider::start(&OpenAi, |_| Action::Raw(200, reply.to_owned()));
    let options = "--runs 9 --concurrency 1 --token-cap 1000";
    provider.run(&Sandbox::new(), options).exits(1).says("reports no token counts");
    assert_eq!(provider.request_count(), 1);
}

#[test]
fn one_model_at_two_addresses_is_refused() {
    let sandbox = Sandbox::new();
    let entry =
        |path| format!("[[model]]\nname = 'ollama/m'\nbase_url = 'http://127.0.0.1:1/{path}'\n");
    sandbox.write("m.toml", entry("a") + &entry("b"));
    let run = "run --scenario gate.yaml --models-file m.toml --dry-run";
    sandbox.bench(run).exits(2).says("two URLs");
}

#[test]
fn a_dry_run_sends_and_writes_nothing() {
    let (sandbox, provider) = (Sandbox::new(), Provider::start(&OpenAi, |_| Action::Disconnect));
    provider.run(&sandbox, "--runs 3 --dry-run").exits(0).says("3 to fly").says(&provider.url);
    assert!(provider.requests().is_empty() && !sandbox.path("runs").exists());
}

#[cfg(unix)]
#[test]
fn a_full_disk_is_a_clear_error_and_leaves_nothing_that_passes_for_complete() {
    let sandbox = Sandbox::new();
    // A limit on file size fails writes as a full disk does, and needs no privileges.
    let limited = format!("trap '' XFSZ; ulimit -f 4; exec \"$0\" {TWO_AGENTS}");
    let mut command = sandbox.command("/bin/sh", "-c");
    support::finish(command.args([&limited, support::BENCH]), "").exits(1).says("cannot write");
    assert!(sandbox.trajectory_files("runs").is_empty());
    sandbox.bench(TWO_AGENTS).exits(0);
}

#[test]
fn a_request_whose_reply_is_lost_counts_against_the_token_cap() {
    let provider =
        Provider::start(&Anthropic, |_| Action::BrokenStream(b":\n".to_vec(), Then::Disconnect));
    provider.run(&Sandbox::new(), "--token-cap 100").exits(1).says("token cap");
    assert_eq!(provider.request_count(), 1);
}

#[test]
fn a_second_process_refuses_the_same_runs_but_may_fly_others() {
    let provider = Provider::start(&OpenAi, |request| match request.index {
        0 => Action::Stall,
        _ => by_the_book(request.turn),
    });
    let sandbox = Sandbox::new();
    let mut first =
        provider.command(&sandbox, "--runs 4 --shard 1/2 --concurrency 1").spawn().unwrap();
    wait_until(|| provider.request_count() == 1);
    let overlapping = provider.run(&sandbox, "--seed 2");
    let other_shard = provider.run(&sandbox, "--runs 4 --shard 2/2");
    first.kill().unwrap();
    first.wait().unwrap();
    overlapping.exits(1).says("another process");
    other_shard.exits(0);
    assert_eq!(provider.request_count(), 7);

    provider.run(&sandbox, "--runs 4").exits(0).says("2 finished before, 2 to fly");
    assert_eq!(std::fs::read_dir(sandbox.path("runs/.claims")).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn the_limit_on_open_files_is_raised_or_else_kept_to() {
    for (limit, is_kept_to) in [("-Sn", false), ("-n", true)] {
        let (sandbox, provider) = (Sandbox::new(), Provider::faultless(&OpenAi));
        let run = "run --scenario gate.yaml --model openai/m --runs 40 --concurrency 40";
        let limited = format!("ulimit {limit} 50; exec \"$0\" {run} --base-url {}", provider.url);
        let mut command = sandbox.command("/bin/sh", "-c");
        let finished = support::finish(command.args([&limited, support::BENCH]), "").exits(0);
        assert_eq!(finished.stderr.contains("limit on open files"), is_kept_to);
        assert_eq!(provider.requests().len(), 3 * 40);
    }
}
