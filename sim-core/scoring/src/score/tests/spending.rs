//! Tokens and cost, from the prices that a run carries.

use super::statistics::{report, run};
use super::*;

/// A run of two turns, each with a million tokens in, of which 600,000 are read from the cache and 100,000 written to it.
fn priced(prices: Value) -> ScoreCard {
    let procedure = "procedure: [{ block: b, actions: [{ control: a, value: 1 }] }]";
    let mut records = records(&scenario(2, procedure), "a=1");
    records[0]["adapter"]["prices"] = prices;
    let turn = json!({ "type": "assistant", "usage": { "input_tokens": 1_000_000,
        "cached_tokens": 600_000, "cache_write_tokens": 100_000, "output_tokens": 50_000 } });
    records.splice(2..2, [turn.clone(), turn]);
    card_of(&records)
}

#[test]
fn each_sort_of_token_has_its_price() {
    let cost = |prices| priced(prices).spent.cost_usd.unwrap();
    assert_near(cost(json!({ "input": 2, "output": 10 })), 2.0 * (2.0 + 0.5));
    let all = json!({ "input": 2, "output": 10, "cached_input": 0.2, "cache_write": 2.5 });
    assert_near(cost(all), 2.0 * (0.6 + 0.12 + 0.25 + 0.5));
}

#[test]
fn prices_that_make_no_sense_leave_a_run_scored_and_without_a_cost() {
    let odd = json!([null, "cheap", [1, 2], { "input": 1 }, { "input": -1, "output": 1 },
        { "input": 1e308, "output": 1 }, { "input": 1, "output": 1, "cached_input": "half" }]);
    for prices in odd.as_array().unwrap() {
        let card = priced(prices.clone());
        assert_eq!((card.score, card.spent.cost_usd), (Some(1.0), None), "{prices}");
    }
}

#[test]
fn every_run_that_was_paid_for_counts_once() {
    let spent = priced(json!({ "input": 2, "output": 10 })).spent;
    let paid = |seed, score| ScoreCard { spent, ..run("m", "a", seed, score) };
    let report = report(vec![
        paid(0, Some(1.0)),
        paid(0, Some(1.0)),
        ScoreCard { run_id: "repeat".into(), ..paid(0, Some(0.5)) },
        paid(1, None),
        ScoreCard { verdict: Some("differs".into()), ..paid(2, Some(1.0)) },
        ScoreCard { spent: Spent { cost_usd: None, ..spent }, ..paid(3, Some(1.0)) },
        run("m", "a", 4, Some(1.0)),
        run("builtin/idle", "a", 0, Some(0.0)),
    ]);
    let [own] = &report.spending[..] else { panic!("{:?}", report.spending) };
    assert_eq!((own.runs, own.priced_runs, own.runs_without_tokens, own.unverified), (4, 3, 1, 1));
    assert_eq!((own.tokens.input_tokens, own.tokens.cached_tokens), (8_000_000, 4_800_000));
    let costs = [own.cost_usd, own.cost_per_run_usd, own.cost_per_pass_usd];
    assert_eq!(costs, [Some(15.0), Some(5.0), Some(15.0)]);
    assert_eq!([15.0, 0.5, 0.001_234, 0.0].map(dollars), ["$15.00", "$0.500", "$0.00123", "$0.00"]);
}
