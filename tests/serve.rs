//! `a320-bench serve` with clients that finish, hang up, signal or kill.

use serde_json::{Value, json};

use crate::support::{
    self, BENCH, Finished, SCENARIO, SCENARIO_ID, Sandbox, Session, column, request_meta,
};

const SERVE: &str = "serve --scenario gate.yaml --result out/result.json";

fn restore_power(session: &mut Session) {
    session.call("set_control", json!({ "control": "apu_gen", "value": "0" }));
    session.call("set_control", json!({ "control": "ext_pwr", "value": 1 }));
    session.call("advance", json!({ "seconds": "5" }));
}

fn result(sandbox: &Sandbox) -> Value {
    sandbox.read("out/result.json").parse().unwrap()
}

#[test]
fn the_verdict_is_on_disk_when_report_done_returns() {
    let sandbox = Sandbox::new();
    let mut session =
        Session::open(sandbox.command(BENCH, &format!("{SERVE} --model me --seed 5")));
    assert_eq!(session.try_call("clear_failure", json!({}))["error"]["code"], -32602);
    restore_power(&mut session);
    session.call("report_done", json!({ "diagnosis": "APU generator", "actions_summary": "-" }));

    let (run, result) = (sandbox.only_trajectory(), result(&sandbox));
    assert_eq!((run.end_reason(), run.of_type("tool_call").len()), (Some("agent_done"), 5));
    assert_eq!(run.of_type("tool_call")[1]["args"]["value"], "0");
    let meta = run.meta();
    assert_eq!(
        json!([meta["frontend"], meta["seed"], meta["adapter"]["model"]]),
        json!(["serve", 5, "me"])
    );
    assert_eq!(json!([result["scenario"], result["score"]]), json!([SCENARIO_ID, 1.0]));
    assert_eq!(result["success_eval"]["all_passed"], true);

    assert_eq!(session.try_call("advance", json!({ "seconds": 1 }))["result"]["isError"], true);
    session.hang_up().exits(0);
    assert_eq!(sandbox.only_trajectory().0, run.0, "nothing changes after the end");
    sandbox.bench("verify runs out").exits(0).says("1 verified");
}

#[test]
fn the_task_reaches_the_client_with_or_without_a_handshake() {
    let sandbox = Sandbox::new();
    let mut session = Session::start(sandbox.command(BENCH, SERVE));
    let meta = request_meta("2026-07-28");
    let discovered = session.ask("server/discover", json!({ "_meta": meta }))["result"].clone();
    let ecam = session.ask("tools/call", json!({ "name": "read_ecam", "_meta": meta }));
    assert!(ecam.to_string().contains("APU GEN FAULT"));
    for server in [discovered, session.initialize("2024-11-05")] {
        let instructions = server["instructions"].as_str().unwrap();
        assert!(instructions.contains("The cabin lights went out") && instructions.contains("40"));
        assert!(!server.to_string().contains(SCENARIO_ID), "the client stays blind");
    }
}

#[test]
fn a_client_that_hangs_up_is_scored_and_a_restart_is_a_new_file() {
    let sandbox = Sandbox::new();
    let mut session = Session::open(sandbox.command(BENCH, &format!("{SERVE} --seed 1")));
    restore_power(&mut session);
    session.hang_up().exits(0);
    assert_eq!(result(&sandbox)["reason"], "client_closed");
    let first = sandbox.trajectory_files("runs").remove(0);
    let written = sandbox.read(&first);

    sandbox.bench(&format!("{SERVE} --seed 1")).exits(0);
    assert_eq!((sandbox.trajectory_files("runs").len(), sandbox.read(first)), (2, written));
}

#[cfg(unix)]
#[test]
fn a_signal_ends_the_run_as_client_closed() {
    for signal in ["INT", "TERM", "HUP"] {
        let sandbox = Sandbox::new();
        let mut session = Session::open(sandbox.command(BENCH, SERVE));
        restore_power(&mut session);
        let _kept_open = session.child.stdin.take();
        support::signal(&session.child, signal);
        Finished::of(session.child).exits(0);
        assert_eq!(sandbox.only_trajectory().end_reason(), Some("client_closed"));
        assert_eq!(result(&sandbox)["score"], 1.0);
    }
}

#[test]
fn a_kill_loses_no_answered_call_and_leaves_no_result() {
    let sandbox = Sandbox::new();
    sandbox.write("out/result.json", r#"{"run_id": "an earlier one", "score": 1}"#);
    let mut session = Session::open(sandbox.command(BENCH, SERVE));
    restore_power(&mut session);
    session.child.kill().unwrap();
    session.hang_up();
    assert_eq!(sandbox.only_trajectory().of_type("tool_call").len(), 3);
    assert_eq!(sandbox.score("runs")["scorecards"][0]["reason"], "incomplete");
    assert!(!sandbox.path("out/result.json").exists());
}

#[test]
fn the_budget_ends_the_run() {
    let sandbox = Sandbox::new();
    sandbox.write("gate.yaml", SCENARIO.replace("max_tool_calls: 40", "max_tool_calls: 2"));
    let mut session = Session::open(sandbox.command(BENCH, SERVE));
    let replies: Vec<_> = (0..4).map(|_| session.try_call("read_ecam", json!({}))).collect();
    assert_eq!(replies[3]["result"]["isError"], true);
    assert_eq!(result(&sandbox)["reason"], "budget_tool_calls");
}

#[test]
fn a_scenario_that_misses_its_gate_is_never_served() {
    let sandbox = Sandbox::new();
    sandbox.write("gate.yaml", SCENARIO.replace("must_appear: [APU GEN", "must_appear: [APU"));
    assert_eq!(sandbox.bench(SERVE).exits(1).says("APU FAULT").stdout, "");
    assert_eq!(sandbox.only_trajectory().end_reason(), Some("invalid_scenario"));
}

#[test]
fn the_task_reaches_a_client_that_shows_only_tools_or_prompts() {
    let sandbox = Sandbox::new();
    let mut session = Session::open(sandbox.command(BENCH, SERVE));
    let tools = session.tools();
    assert_eq!(tools.as_array().unwrap().len(), 8);
    let listed = session.ask("prompts/list", json!({}));
    let prompt =
        session.ask("prompts/get", json!({ "name": listed["result"]["prompts"][0]["name"] }));
    for shown in [tools.to_string(), prompt.to_string()] {
        for words in ["The cabin lights went out", "40 tool calls", "Time passes only in advance"] {
            assert!(shown.contains(words), "{words} is not in {shown}");
        }
    }
    assert_eq!(session.ask("prompts/get", json!({ "name": "answer" }))["error"]["code"], -32602);
    let recorded = sandbox.only_trajectory();
    assert_eq!(column(&recorded.meta()["tools"], "description"), column(&tools, "description"));
}

#[test]
fn a_probe_is_no_attempt_and_takes_nothing_from_the_real_flight() {
    let sandbox = Sandbox::new();
    let launch = || Session::open(sandbox.command(BENCH, &format!("{SERVE} --seed 1")));
    launch().hang_up().exits(0).says("no_attempt, not scored");
    assert_eq!(result(&sandbox)["reason"], "no_attempt");

    let (lingering, mut killed, mut real) = (launch(), launch(), launch());
    killed.child.kill().unwrap();
    killed.hang_up();
    restore_power(&mut real);
    real.hang_up().exits(0);
    lingering.hang_up().exits(0);

    assert_eq!(result(&sandbox)["score"], 1.0);
    let report = sandbox.score("runs");
    assert_eq!(report["aggregates"][0]["mean"], 1.0);
    let mut reasons = column(&report["scorecards"], "reason");
    reasons.sort_by_key(|reason| *reason != "no_attempt");
    assert_eq!(reasons, ["no_attempt", "no_attempt", "no_attempt", "client_closed"]);
}

#[test]
fn a_launch_for_each_call_gets_a_warning_that_names_the_cause() {
    let sandbox = Sandbox::new();
    for launches in 1..=3 {
        let mut session = Session::open(sandbox.command(BENCH, SERVE));
        session.call("read_ecam", json!({}));
        session.hang_up().exits(0).says("--episode");
        assert_eq!(
            sandbox.bench("score runs").stdout.contains("relaunches the server"),
            launches == 3
        );
    }
}
