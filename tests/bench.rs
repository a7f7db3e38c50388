//! `a320-bench` with built-in agents: list, validate, run, score, compare and verify.

use serde_json::json;

use crate::support::{SCENARIO, SCENARIO_ID, Sandbox, column};

/// A sandbox with one run of the reference in `good/`, and one of the idle agent in `bad/`.
fn with_runs() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.bench("run --scenario gate.yaml --model builtin/reference --out good").exits(0);
    sandbox.bench("run --scenario gate.yaml --model builtin/idle --out bad").exits(0);
    sandbox
}

fn good_run(sandbox: &Sandbox) -> String {
    sandbox.read(&sandbox.trajectory_files("good")[0])
}

#[test]
fn the_reference_scores_one_and_the_idle_agent_nothing() {
    let sandbox = with_runs();
    let report = sandbox.score("good bad");
    assert_eq!(column(&report["scorecards"], "score"), [0.0, 1.0]);
    assert_eq!(column(&report["models"], "model"), ["builtin/reference", "builtin/idle"]);
    let card = &report["scorecards"][1];
    assert_eq!(
        card["file"],
        format!("good/{SCENARIO_ID}/{}.jsonl", card["run_id"].as_str().unwrap())
    );
    for format in ["table", "csv", "markdown"] {
        sandbox.bench(&format!("score good --format {format}")).exits(0).says("builtin/reference");
    }
}

#[test]
fn one_bad_file_never_stops_the_rest() {
    let sandbox = with_runs();
    let run = good_run(&sandbox);
    sandbox.write("mixed/deep/er/whole.JSONL", &run);
    sandbox.write("mixed/cut.jsonl", &run[..run.len() - 20]);
    sandbox.write("mixed/broken.jsonl", run.replacen("\n{", "\n}", 1));
    sandbox.write("mixed/empty.jsonl", "");
    sandbox.write("mixed/notes.txt", "not a candidate");
    sandbox.write("mixed/.cache/hidden.jsonl", "not looked at");
    sandbox.write("nothing/notes.txt", "");
    let report = sandbox.bench("score mixed nothing nowhere --format json").exits(1).json();
    assert_eq!(column(&report["scorecards"], "reason"), ["incomplete", "agent_done"]);
    let unreadable = ["mixed/broken.jsonl", "mixed/empty.jsonl", "nothing", "nowhere"];
    assert_eq!(column(&report["errors"], "file"), unreadable);
    assert_eq!(report["errors"][0]["line"], 2);
}

#[test]
fn compare_gives_the_paired_difference() {
    let sandbox = with_runs();
    let comparison = sandbox.bench("compare good bad --format json").exits(0).json();
    assert_eq!(comparison["comparisons"][0]["score"]["mean"], 1.0);
    sandbox.bench("compare good nowhere").exits(1).says("nowhere");
}

#[test]
fn verify_names_the_first_line_that_differs() {
    let sandbox = with_runs();
    sandbox.bench("verify good bad").exits(0).says("2 verified");
    let run = good_run(&sandbox);
    let line = 1 + run.lines().position(|line| line.contains("apu_gen <- 0")).unwrap();
    sandbox.write("forged.jsonl", run.replace("apu_gen <- 0", "apu_gen <- 1"));
    sandbox.bench("verify forged.jsonl").exits(1).says(&format!("differs at line {line}"));
    sandbox.write("older.jsonl", run.replace(sim_core::ENVIRONMENT_VERSION, "0-older"));
    sandbox.bench("verify older.jsonl").exits(0).says("not replayable");
    assert_eq!(sandbox.score("older.jsonl")["scorecards"][0]["score"], 1.0);
}

#[test]
fn validate_audits_each_file_and_places_each_mistake() {
    let sandbox = Sandbox::new();
    sandbox.bench("validate gate.yaml --seeds 1").exits(0).says("1 of 1");
    sandbox.write("mine/sound.yml", SCENARIO);
    sandbox.write("mine/typo.yaml", SCENARIO.replace("control: ext_pwr,", "control: ext_power,"));
    sandbox.write("mine/not-yaml.yaml", "a: [");
    sandbox.write("mine/tight.yaml", SCENARIO.replace("max_tool_calls: 40", "max_tool_calls: 9"));
    let line = 1 + SCENARIO.lines().position(|line| line.contains("control: ext_pwr,")).unwrap();
    let finished = sandbox.bench("validate mine --seeds 1").exits(1).says("1 of 4");
    finished
        .says(&format!("typo.yaml:{line}"))
        .says("ext_pwr")
        .says("not-yaml.yaml")
        .says("max_tool_calls");
}

#[test]
fn a_run_that_misses_its_gate_is_excluded_and_fails_the_command() {
    let sandbox = Sandbox::new();
    sandbox.write("gate.yaml", SCENARIO.replace("must_appear: [APU GEN", "must_appear: [APU"));
    sandbox.bench("run --scenario gate.yaml --model builtin/idle").exits(1).says("APU FAULT");
    let card = &sandbox.score("runs")["scorecards"][0];
    assert_eq!(json!([card["status"], card["reason"]]), json!(["excluded", "invalid_scenario"]));
}

#[test]
fn mistakes_on_the_command_line_are_named_before_anything_runs() {
    let sandbox = Sandbox::new();
    sandbox.write("other.yaml", SCENARIO.replace("at the gate", "on the stand"));
    for (options, status, hint) in [
        ("gate.yaml --model builtin/idel", 2, "idle"),
        ("gate.yaml --model antropic/m", 2, "did you mean anthropic"),
        ("gate.yaml --model gpt-4o", 2, "PROVIDER/MODEL"),
        ("gate.yaml --model openai/m --base-url 127.0.0.1:1", 2, "http://"),
        ("gate.yaml --model builtin/idle --runs 0", 2, "--runs"),
        ("gate.yaml --model builtin/idle --runs 99999999999", 2, "--runs"),
        ("gate.yaml --model builtin/idle --timeout NaN", 2, "--timeout"),
        ("gate.yaml --model builtin/idle --profile interactive", 2, "open-book"),
        ("gate.yaml --model builtin/idle --split test", 2, "--split"),
        ("gate.yaml --model builtin/idle --sampling {}", 2, "--sampling"),
        ("gate.yaml other.yaml --model builtin/idle", 2, "share the id"),
        ("no-such-id --model builtin/idle", 2, "unknown scenario"),
        ("missing.yaml --model builtin/idle", 1, "missing.yaml"),
    ] {
        sandbox.bench(&format!("run --dry-run --scenario {options}")).exits(status).says(hint);
    }
}

#[test]
fn the_shipped_suite_is_listed_split_and_flown_outside_the_checkout() {
    let sandbox = Sandbox::new();
    let list =
        |options: &str| sandbox.bench(&format!("list --format json {options}")).exits(0).json();
    let (all, dev, test) = (list(""), list("--split dev"), list("--split test"));
    let count = |list| column(list, "id").len();
    assert_eq!((count(&all), count(&dev) + count(&test)), (sim_core::suite().count(), count(&all)));
    for field in ["id", "title", "system", "family", "difficulty", "start", "twin"] {
        assert!(all[0].get(field).is_some(), "{field}");
    }
    let id = dev[0]["id"].as_str().unwrap();
    sandbox.bench("list").exits(0).says(id);
    let plan = "run --scenario all --split dev --model builtin/idle --dry-run";
    sandbox.bench(plan).exits(0).says(&format!(" {} to fly", count(&dev)));
    sandbox.bench(&format!("run --scenario {id} --model builtin/reference")).exits(0);
    let card = &sandbox.score("runs")["scorecards"][0];
    assert_eq!(json!([card["score"], card["scenario_edited"]]), json!([1.0, false]));
}

#[test]
fn a_scenario_that_differs_from_the_shipped_one_is_flagged() {
    let sandbox = Sandbox::new();
    let shipped_id = sim_core::suite().next().unwrap().id();
    sandbox.write("gate.yaml", SCENARIO.replace(SCENARIO_ID, shipped_id));
    sandbox.bench("run --scenario gate.yaml --model builtin/reference").exits(0).says("edited");
    assert_eq!(sandbox.score("runs")["scorecards"][0]["scenario_edited"], true);
    sandbox.bench("verify runs").exits(0).says("differs from the shipped one");
}

#[test]
fn validate_does_not_pass_what_it_has_not_checked() {
    let sandbox = Sandbox::new();
    sandbox.bench("validate gate.yaml --split test").exits(2).says("--split");
    let with_twin = SCENARIO.replace("schema_version: 1", "schema_version: 2\ntwin: nowhere");
    sandbox.write("gate.yaml", with_twin);
    sandbox.bench("validate gate.yaml --seeds 1").exits(1).says("twin nowhere was not found");
}

#[cfg(unix)]
#[test]
fn a_link_to_nowhere_is_an_error_only_where_its_file_would_be_read() {
    let sandbox = with_runs();
    let link = |name| std::os::unix::fs::symlink("nowhere", sandbox.path(name)).unwrap();
    ["good/.#lock.jsonl", "good/latest"].into_iter().for_each(link);
    sandbox.bench("score good").exits(0);
    link("good/gone.jsonl");
    sandbox.bench("score good").exits(1).says("gone.jsonl");
}
