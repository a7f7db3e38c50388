//! From choosing scenarios to a paper's tables and figures.

use crate::support::{SCENARIO, SCENARIO_ID, Sandbox, column};

#[test]
fn patterns_and_kinds_choose_scenarios() {
    let sandbox = Sandbox::new();
    let list = |what: &str| sandbox.bench(&format!("list {what} --format json")).exits(0).json();
    assert_eq!(
        column(&list("fire-engine-? fire-engine-[ab]"), "id"),
        ["fire-engine-a", "fire-engine-b"]
    );
    assert_eq!(column(&list("line-[24]"), "level"), [2, 4]);
    let all = list("all");
    assert_eq!(list("*"), all);
    let mut wanted = all.as_array().unwrap().clone();
    wanted.retain(|it| {
        it["split"] == "test" && (it["kind"] == "cascade" || it["kind"] == "memory_item")
    });
    assert_eq!(list("--kind cascade,memory_item --split test"), serde_json::json!(wanted));
    let plan = "run --kind cascade --kind memory_item --split test --model builtin/idle --dry-run";
    sandbox.bench(plan).exits(0).says(&format!(" {} to fly", wanted.len()));

    sandbox.write("mine/a.yaml", SCENARIO);
    sandbox.write("mine/a.txt", "");
    sandbox.write("odd[1].yaml", SCENARIO);
    for pattern in ["mine/a*", "g*.yaml", "odd[1].yaml"] {
        assert_eq!(column(&list(pattern), "id"), [SCENARIO_ID]);
    }
    for (command, hint) in [
        ("list fire-* fyre-*", "fyre-* matches no id"),
        ("list mine/z*", "matches no file"),
        ("list fire-[", "no valid pattern"),
        ("list line --kind cascade", "a line check has none"),
        ("list --kind cascades", "cascade"),
        ("run --model builtin/idle", "--scenario"),
        ("serve --scenario fire-engine-?", "stands for 2"),
    ] {
        sandbox.bench(command).exits(2).says(hint);
    }
}

#[test]
fn two_conditions_give_one_row_a_model_and_a_report_with_its_charts() {
    let sandbox = Sandbox::new();
    let run = "run --scenario elec-generator-[ab] hyd-*-a --model builtin/reference builtin/idle builtin/ecam-follower";
    sandbox
        .bench(&format!("{run} --out titles"))
        .exits(0)
        .says("By twin pair")
        .says("Missed steps by model");
    sandbox.bench(&format!("{run} --out actions --ecam actions")).exits(0);
    let table = sandbox.bench("compare actions titles").exits(0).says("A has ecam=actions").stdout;
    assert_eq!(table.matches("no clear difference").count(), 3, "{table}");
    assert!(table.lines().count() <= 10, "{table}");
    let every = sandbox.bench("compare actions titles --all-pairs").exits(0).stdout;
    assert_eq!(every.matches("Paired difference").count(), 9);
    let json = sandbox.bench("compare actions titles --format json").json();
    assert_eq!(["by_model", "comparisons"].map(|it| json[it].as_array().unwrap().len()), [3, 9]);

    sandbox.bench("run --scenario line-1 --model builtin/idle --out titles").exits(0);
    let html = sandbox.bench("score titles --format html --charts figures").exits(0).stdout;
    for name in ["ranking", "levels", "by-system", "twins"] {
        let svg = sandbox.read(format!("figures/{name}.svg"));
        let link = html.split_once(&format!("download=\"{name}.svg\" href=\"")).unwrap().1;
        let data = link.split('"').next().unwrap().split_once(',').unwrap().1;
        assert_eq!(percent_encoding::percent_decode_str(data).decode_utf8().unwrap(), svg);
        assert!(html.contains(&svg));
    }
    assert!(["<script", "<link", " src=", "href=\"http"].iter().all(|it| !html.contains(it)));
    sandbox.bench("score titles --charts gate.yaml").exits(1).says("cannot write gate.yaml");
}
