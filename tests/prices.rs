//! Prices in the models file: the cost of a run, and the estimate of a dry run.

use serde_json::Value;

use crate::mock::*;
use crate::support::Sandbox;

const PRICES: &str =
    "prices = { input = 1000, output = 5000, cached_input = 100, cache_write = 2000 }";

fn with_models_file(model: &str, settings: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("m.toml", format!("[[model]]\nname = '{model}'\n{settings}\n"));
    sandbox
}

/// The cells of the estimate's first row.
fn estimate(stdout: &str) -> Vec<&str> {
    let row = stdout.lines().skip_while(|line| !line.starts_with("estimate for")).nth(1).unwrap();
    row.split("  ").map(str::trim).filter(|cell| !cell.is_empty()).collect()
}

#[test]
fn a_run_carries_its_prices_and_improves_the_next_estimate() {
    let provider = Provider::faultless(&Anthropic);
    let sandbox = with_models_file(Anthropic.model(), PRICES);
    let first = provider.run(&sandbox, "--models-file m.toml --dry-run").says("From a rehearsal");
    assert!(estimate(&first.stdout)[3].contains(" to $"), "{}", first.stdout);

    // Each of three turns has 30 plain tokens in, 50 cached, 20 written to the cache, and 10 out.
    provider.run(&sandbox, "--models-file m.toml").exits(0).says("Tokens and cost").says("$0.375");
    let more = provider.run(&sandbox, "--models-file m.toml --runs 5 --dry-run").exits(0);
    assert_eq!(estimate(&more.stdout)[1..], ["1200", "120", "$1.50", "its own runs"]);

    // A new price is no new condition: the first run stays finished, at the cost that it had.
    sandbox.write("m.toml", sandbox.read("m.toml").replace("5000", "15000"));
    provider.run(&sandbox, "--models-file m.toml --runs 2").exits(0).says("1 finished before");
    std::fs::remove_file(sandbox.path("m.toml")).unwrap();
    let report = sandbox.score("runs --verify --charts figures");
    assert_eq!(report["spending"][0]["cost_usd"], 0.375 + 0.675);
    assert_eq!(report["spending"][0]["tokens"]["cached_tokens"], 300);
    assert!(sandbox.read("figures/cost.svg").contains(Anthropic.model()));
    sandbox.bench("show runs").exits(0).says("300 in (150 cached) and 30 out, cost: $0.675");
}

#[test]
fn without_prices_there_are_tokens_and_no_cost() {
    let (provider, sandbox) = (Provider::faultless(&OpenAi), Sandbox::new());
    assert_eq!(estimate(&provider.run(&sandbox, "--dry-run").stdout)[3], "no prices");
    provider.run(&sandbox, "").exits(0);
    let spending = &sandbox.score("runs")["spending"][0];
    assert_eq!(
        (&spending["tokens"]["output_tokens"], &spending["cost_usd"]),
        (&30.into(), &Value::Null)
    );
}

#[test]
fn prices_that_cannot_be_meant_are_refused() {
    for (model, prices, hint) in [
        ("ollama/m", "{ input = 1 }", "missing field `output`"),
        ("ollama/m", "{ input = 1, output = 2, cached = 1 }", "`cached_input`"),
        ("ollama/m", "{ input = -1, output = 2 }", "from 0 to"),
        ("ollama/m", "{ input = nan, output = 2 }", "from 0 to"),
        ("ollama/m", "3", "{ input = 3, output = 15 }"),
        ("builtin/idle", "{ input = 1, output = 2 }", "no effect"),
    ] {
        let sandbox = with_models_file(model, &format!("prices = {prices}"));
        sandbox
            .bench("run --scenario gate.yaml --models-file m.toml --dry-run")
            .exits(2)
            .says(hint);
    }
}

/// The estimate counts bytes. This makes the same requests' sum with a real tokenizer. `--nocapture` shows both.
#[test]
fn a_rehearsal_is_within_a_fifth_of_a_real_tokenizer() {
    let tokens = |value: &Value| {
        let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        tiktoken_rs::o200k_base_singleton().encode_ordinary(&text).len() as f64
    };
    for scenario in ["fire-engine-a", "line-1"] {
        let sandbox = Sandbox::new();
        let plan = sandbox.bench(&format!("run --scenario {scenario} --model ollama/m --dry-run"));
        let estimated: f64 = estimate(&plan.stdout)[1].parse().unwrap();
        sandbox.bench(&format!("run --scenario {scenario} --model builtin/reference")).exits(0);
        let run = sandbox.only_trajectory();
        let tools = run.meta()["tools"].as_array().unwrap().iter();
        let tools =
            tools.flat_map(|tool| ["name", "description", "input_schema"].map(|it| &tool[it]));
        let opening = [&run.meta()["instructions"]["text"], &run.meta()["prompt"]];
        let (mut conversation, mut counted) = (tools.chain(opening).map(tokens).sum::<f64>(), 0.0);
        for call in run.of_type("tool_call") {
            counted += conversation;
            conversation +=
                ["name", "args", "result"].map(|it| tokens(&call[it])).iter().sum::<f64>();
        }
        println!("{scenario}: estimated {estimated}, counted {counted}");
        assert!((0.8..1.2).contains(&(estimated / counted)), "{scenario}: {estimated}, {counted}");
    }
}
