//! A test bed that writes a trajectory from a ground truth and a few words of script.

mod breakdowns;
mod comparing;
mod counting;
mod diagnosis;
mod intervals;
mod line_checks;
mod optimality;
mod ranking;
mod rating;
mod rendering;
mod spending;
mod statistics;
mod version_1;
mod version_2;

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::*;
use crate::scenario::{Scenario, Subject};

/// Not a whole second, so that differences of times are inexact as floats.
const HANDOVER_S: f64 = 100.1;

/// `truth` is the fields of `ground_truth`, in YAML's flow style.
fn scenario(version: u32, truth: &str) -> Scenario {
    let text = format!(
        "{{ schema_version: {version}, id: bed, title: Bed, system: ELEC, task_prompt: Fly,
           initial_state: {{ start: cruise }}, failures: [{{ id: elec.gen.1, at: {{ after_setup_s: 1 }} }}],
           expected_ecam: {{ must_appear: [AC ESS BUS FAULT] }},
           success: {{ final_state: [{{ var: POWER, op: eq, value: 1 }}] }},
           budget: {{ max_tool_calls: 99, max_sim_time_s: 999 }},
           ground_truth: {{ source: {{ document: d, revision: r, accessed: 2026-01-01 }}, {truth} }} }}"
    );
    Scenario::from_yaml("bed.yaml", &text).unwrap_or_else(|error| panic!("{error}"))
}

/// Writes the records that a runner would. The words of the script are:
///
/// | `a=1` | a command; `push*` controls spring back, and every control starts at 0 |
/// | `+3` | three seconds pass |
/// | `FIRE=1` | a variable changes |
/// | `cue:NAME`, `breach:INDEX` | that record |
/// | `run_out:30`, `fail`, `end:REASON`, `cut` | how it ends; otherwise `agent_done`, with success |
fn records(scenario: &Scenario, script: &str) -> Vec<Value> {
    let mut records = vec![
        json!({ "type": "meta", "run_id": script, "scenario": scenario.written(), "adapter": { "model": "m" } }),
        json!({ "type": "setup", "sim_time": HANDOVER_S }),
    ];
    let mut state: BTreeMap<&str, f64> = BTreeMap::new();
    let (mut now, mut stopped_at, mut reason, mut success) =
        (HANDOVER_S, None, Some("agent_done"), true);
    for word in script.split_whitespace() {
        match (word.split_once('='), word.split_once(':')) {
            (Some((name, value)), _) => {
                let value = value.parse().unwrap();
                if name.starts_with(char::is_lowercase) {
                    records.push(command(scenario, name, value, now, &state));
                }
                state.insert(name, value);
            }
            (_, Some(("cue", name))) => {
                records.push(json!({ "type": "cue", "name": name, "sim_time": now }))
            }
            (_, Some(("breach", index))) => {
                let index: usize = index.parse().unwrap();
                records.push(json!({ "type": "limit_breach", "index": index, "sim_time": now }));
            }
            (_, Some(("run_out", seconds))) => {
                (stopped_at, now) = (Some(now), now + seconds.parse::<f64>().unwrap())
            }
            (_, Some(("end", why))) => reason = Some(why),
            _ if word == "cut" => reason = None,
            _ if word == "fail" => success = false,
            _ => now += word.parse::<f64>().unwrap(),
        }
    }
    let check =
        json!({ "var": "POWER", "op": "eq", "value": u8::from(success), "passed": success });
    records.extend(reason.map(|reason| {
        json!({ "type": "final", "reason": reason, "sim_time": now, "stopped_at": stopped_at,
                "success_eval": { "final_state": [check], "all_passed": success } })
    }));
    records
}

fn command(
    scenario: &Scenario,
    control: &str,
    value: f64,
    now: f64,
    state: &BTreeMap<&str, f64>,
) -> Value {
    let mut call = json!({ "type": "tool_call", "name": "set_control", "is_error": false,
        "args": { "control": control, "value": value }, "sim_time_before": now, "sim_time_after": now });
    let read = |var: &str| {
        let (Subject::Control(name) | Subject::Variable(name) | Subject::Alert(name)) =
            Subject::of(var)
        else {
            panic!("the test bed has no differences")
        };
        state.get(name).copied().unwrap_or(0.0)
    };
    let definition = scenario.nominal();
    if definition.schema_version > 1 {
        let vars = definition.ground_truth.observed_for(control).into_iter();
        let observed: Value = vars.map(|var| (var, read(var))).collect();
        call["command"] = json!({ "control": control, "value": value, "previous": read(control),
            "momentary": control.starts_with("push"), "observed": observed });
    }
    call
}

fn collect(records: &[Value]) -> Scored {
    let text: String = records.iter().map(|record| format!("{record}\n")).collect();
    let mut collector = Collector::default();
    collector.add_file("bed.jsonl", text.as_bytes());
    collector.take()
}

fn card_of(records: &[Value]) -> ScoreCard {
    let mut scored = collect(records);
    let card = scored.scorecards.pop().unwrap_or_else(|| panic!("{:?}", scored.errors));
    assert_ledger_adds_up(&card);
    card
}

/// Every run that any test flies is held to this.
fn assert_ledger_adds_up(card: &ScoreCard) {
    let ledger = card.ledger();
    let (sum, product) =
        ledger.iter().fold((0.0, 1.0), |(sum, product), entry| match entry.worth {
            Worth::Earns(amount) => (sum + amount, product),
            Worth::Multiplies(factor) => (sum, product * factor),
            Worth::Forgoes(_) | Worth::Nothing => (sum, product),
        });
    assert_near(sum * product, card.score.unwrap_or(0.0));
    assert_eq!(ledger.is_empty(), card.score.is_none());
}

fn fly(scenario: &Scenario, script: &str) -> ScoreCard {
    card_of(&records(scenario, script))
}

/// One letter a step (`D`one, `O`ut of order, `M`issed), then the slips, then the safety.
fn outline(card: &ScoreCard) -> String {
    let letters = card.steps.iter().map(|step| step.status.name()[..1].to_uppercase());
    format!("{} {} {}", letters.collect::<String>(), card.slip_count(), card.vector.unwrap().safety)
}

fn check(scenario: &Scenario, cases: &[(&str, &str)]) {
    for (script, expected) in cases {
        assert_eq!(outline(&fly(scenario, script)), *expected, "{script}");
    }
}

#[track_caller]
fn assert_near(actual: f64, expected: f64) {
    assert!((actual - expected).abs() < 1e-6, "{actual} is not {expected}");
}
