//! An episode that lives in a file: `a320-bench call`, and `serve --episode`.

use serde_json::{Value, json};

use crate::support::{BENCH, Finished, SCENARIO_ID, Sandbox, Session, column};

const FILE: &str = "runs/flight.jsonl";
const BEGIN: &str = "--scenario gate.yaml --seed 4 --model me";

fn call(sandbox: &Sandbox, arguments: &str) -> Finished {
    sandbox.bench(&format!("call --episode {FILE} {arguments}"))
}

fn restore_power(sandbox: &Sandbox) {
    call(sandbox, &format!(r#"{BEGIN} set_control {{"control":"apu_gen","value":"off"}}"#))
        .exits(0);
    call(sandbox, r#"set_control {"control":"ext_pwr","value":1}"#).exits(0);
    call(sandbox, r#"advance {"seconds":5}"#).exits(0);
}

fn verified_card(sandbox: &Sandbox) -> Value {
    sandbox.bench("verify --strict runs").exits(0);
    sandbox.score(FILE)["scorecards"][0].clone()
}

#[test]
fn an_agent_with_only_a_shell_flies_blind_and_is_scored() {
    let sandbox = Sandbox::new();
    let task =
        call(&sandbox, BEGIN).exits(0).says("The cabin lights went out").says("set_control: ");
    assert!(call(&sandbox, "read_ecam").exits(0).json().to_string().contains("APU GEN FAULT"));
    for (refused, hint) in [("fly", "the tools are"), ("advance {oops", "one JSON object")] {
        assert!(call(&sandbox, refused).exits(1).json()["error"].as_str().unwrap().contains(hint));
    }
    restore_power(&sandbox);
    let last =
        call(&sandbox, r#"--result result.json --out copies report_done {"diagnosis":"gen"}"#)
            .exits(0);
    for said in [task.stdout, task.stderr, last.stdout, last.stderr] {
        assert!(!said.contains(SCENARIO_ID) && !said.contains("score 1"), "{said}");
    }

    let card = verified_card(&sandbox);
    assert_eq!(json!([card["score"], card["seed"], card["model"]]), json!([1.0, 4, "me"]));
    assert_eq!(card["conditions"]["frontend"], "episode_file");
    assert_eq!(card["spent"]["tool_errors"], 2);
    assert_eq!(sandbox.read("result.json").parse::<Value>().unwrap()["score"], 1.0);
    let ended = sandbox.read(FILE);
    assert_eq!(sandbox.read(&sandbox.trajectory_files("copies")[0]), ended);
    call(&sandbox, "read_ecam").exits(1).says("the episode is over");
    assert_eq!(sandbox.read(FILE), ended);
}

#[test]
fn a_server_that_is_relaunched_for_each_call_flies_one_episode() {
    let sandbox = Sandbox::new();
    let launch = || {
        Session::open(
            sandbox.command(BENCH, &format!("serve --scenario gate.yaml --episode {FILE}")),
        )
    };
    launch().hang_up().exits(0);
    for (tool, arguments) in [
        ("set_control", json!({ "control": "apu_gen", "value": 0 })),
        ("set_control", json!({ "control": "ext_pwr", "value": 1 })),
        ("advance", json!({ "seconds": 5 })),
        ("report_done", json!({ "diagnosis": "gen" })),
    ] {
        let mut session = launch();
        session.call(tool, arguments);
        session.child.kill().unwrap();
        session.hang_up();
    }
    assert_eq!(verified_card(&sandbox)["score"], 1.0);
}

#[test]
fn processes_that_run_at_once_share_the_one_episode() {
    let sandbox = Sandbox::new();
    let command = format!(r#"call --episode {FILE} --scenario gate.yaml advance {{"seconds":1}}"#);
    let mut server = Session::open(
        sandbox.command(BENCH, &format!("serve --scenario gate.yaml --episode {FILE}")),
    );
    let racing: Vec<_> =
        (0..6).map(|_| sandbox.command(BENCH, &command).spawn().unwrap()).collect();
    racing.into_iter().for_each(|child| _ = Finished::of(child).exits(0));
    server.call("advance", json!({ "seconds": 1 }));
    call(&sandbox, "--end").exits(0);
    assert_eq!(server.try_call("read_ecam", json!({}))["result"]["isError"], true);

    let card = verified_card(&sandbox);
    assert_eq!(json!([card["spent"]["tool_calls"], card["spent"]["sim_time_s"]]), json!([7, 7.0]));
}

#[test]
fn an_unfinished_episode_is_scored_once_it_is_ended() {
    let sandbox = Sandbox::new();
    restore_power(&sandbox);
    assert_eq!(column(&sandbox.score(FILE)["scorecards"], "reason"), ["incomplete"]);
    call(&sandbox, "--end").exits(0);
    let card = verified_card(&sandbox);
    assert_eq!(json!([card["reason"], card["score"]]), json!(["client_closed", 1.0]));

    sandbox.bench(&format!("call --episode looked.jsonl {BEGIN}")).exits(0);
    assert_eq!(column(&sandbox.score("looked.jsonl")["scorecards"], "reason"), ["no_attempt"]);
}

#[test]
fn a_file_cut_short_by_a_crash_loses_no_answered_call() {
    for cut in [
        |text: &str| text.trim_end().to_owned(),
        |text: &str| format!(r#"{text}{{"type":"tool_ca"#),
    ] {
        let sandbox = Sandbox::new();
        restore_power(&sandbox);
        sandbox.write(FILE, cut(&sandbox.read(FILE)));
        call(&sandbox, "--end").exits(0);
        assert_eq!(verified_card(&sandbox)["score"], 1.0);
    }
}

#[test]
fn any_other_file_or_flight_is_refused_and_left_as_it_was() {
    let sandbox = Sandbox::new();
    call(&sandbox, "read_ecam").exits(2).says("give --scenario");
    assert!(!sandbox.path(FILE).exists());

    restore_power(&sandbox);
    let honest = sandbox.read(FILE);
    for (options, cause) in [
        ("--scenario elec-generator-a --model me", "another --scenario"),
        ("--scenario gate.yaml --model me --seed 5", "another --seed"),
        ("--scenario gate.yaml", "another --model"),
        ("--scenario gate.yaml --model me --ecam actions", "--ecam"),
        ("--ecam actions", "--scenario"),
    ] {
        call(&sandbox, &format!("{options} read_ecam")).exits(2).says(cause);
        assert_eq!(sandbox.read(FILE), honest);
    }
    for (text, status, cause) in [
        ("My notes, with no newline".to_owned(), 2, "not an episode"),
        (honest.replace("episode_file", "serve"), 2, "not an episode"),
        (honest.repeat(2), 2, "not an episode"),
        (honest.replace(r#""seconds":5"#, r#""seconds":6"#), 1, "differs at line"),
    ] {
        sandbox.write(FILE, &text);
        call(&sandbox, &format!("{BEGIN} read_ecam")).exits(status).says(cause);
        assert_eq!(sandbox.read(FILE), text);
    }
}
