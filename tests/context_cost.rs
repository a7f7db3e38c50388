//! What the tools cost a model's context, in `o200k_base` tokens. `--nocapture` shows the figures.

use serde_json::{Value, json};

use crate::support::{MCP, Sandbox, Session};

const MAX_TOKENS_FOR_INSTRUCTIONS_AND_SCHEMAS: usize = 3000;

fn tokens(text: &str) -> usize {
    tiktoken_rs::o200k_base_singleton().encode_ordinary(text).len()
}

/// The part of a tool that a model is shown.
fn as_sent(tool: &Value) -> Value {
    let (name, description) = (&tool["name"], &tool["description"]);
    json!({ "name": name, "description": description, "parameters": tool["inputSchema"] })
}

fn instructions_and_schemas(profile: &str) -> usize {
    let sandbox = Sandbox::new();
    // `actions` has the longer description of `read_ecam`.
    let options = format!("--profile {profile} --ecam actions");
    let mut session = Session::start(sandbox.command(MCP, &options));
    let instructions = tokens(session.initialize("2025-11-25")["instructions"].as_str().unwrap());
    let tools: Value = session.tools().as_array().unwrap().iter().map(as_sent).collect();
    let schemas = tokens(&tools.to_string());
    println!("{profile}: instructions {instructions} + schemas {schemas}");
    instructions + schemas
}

#[test]
fn a_scored_run_starts_with_under_three_thousand_tokens() {
    for profile in ["benchmark", "open-book", "cockpit"] {
        let total = instructions_and_schemas(profile);
        assert!(total < MAX_TOKENS_FOR_INSTRUCTIONS_AND_SCHEMAS, "{profile}: {total} tokens");
    }
    // Only measured, for the docs: two of its schemas list every failure id, which puts it over.
    instructions_and_schemas("interactive");
}

#[test]
fn a_group_filter_cuts_the_cost_of_discovery() {
    let sandbox = Sandbox::new();
    let mut session = Session::open(sandbox.command(MCP, "--profile open-book"));
    let mut cost = |tool: &str, arguments: Value| {
        let count = tokens(&session.call(tool, arguments.clone()).to_string());
        println!("{tool} {arguments}: {count}");
        count
    };
    cost("read_handbook", json!({}));
    for tool in ["list_controls", "list_failures"] {
        assert!(3 * cost(tool, json!({ "group": "ELEC" })) < cost(tool, json!({})), "{tool}");
    }
}

#[test]
fn in_a_healthy_cruise_every_look_is_under_250_tokens() {
    let sandbox = Sandbox::new();
    let mut session = Session::open(sandbox.command(MCP, "--profile cockpit --start cruise"));
    let tools = session.tools();
    for display in tools[1]["inputSchema"]["properties"]["display"]["enum"].as_array().unwrap() {
        let count = tokens(&session.call("look", json!({ "display": display })).to_string());
        println!("look {display}: {count}");
        assert!(count < 250, "{display}: {count} tokens");
    }
}

/// The census counts bytes, and takes a token to be 2.4 of them. This holds that figure to a real tokenizer.
#[test]
fn the_captain_flies_the_top_of_the_ladder_in_under_a_hundred_thousand_tokens() {
    let sandbox = Sandbox::new();
    sandbox.bench("run --scenario line-20 --model builtin/captain").exits(0);
    let run = sandbox.only_trajectory();
    let meta = run.meta();
    let calls = run
        .of_type("tool_call")
        .into_iter()
        .flat_map(|call| [&call["name"], &call["args"], &call["result"]]);
    let parts =
        [&meta["instructions"]["text"], &meta["prompt"], &meta["tools"]].into_iter().chain(calls);
    let texts: Vec<String> = parts.map(Value::to_string).collect();
    let (bytes, count) =
        (texts.concat().len(), texts.iter().map(|text| tokens(text)).sum::<usize>());
    println!("line-20: {count} tokens in {bytes} bytes");
    assert!(
        count < 100_000 && bytes as f64 >= 2.4 * count as f64,
        "{count} tokens in {bytes} bytes"
    );
}
