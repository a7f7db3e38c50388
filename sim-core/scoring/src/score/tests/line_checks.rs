//! The score of a line check, from records written as the examiner writes them.

use super::*;
use crate::scenario::seal_of;
use crate::trajectory::ThreatClass;

/// A sealed flight, with values that YAML or the loader could mistake for something else.
pub(super) fn generated(level: u32, seed: u64, split: Option<&str>) -> Value {
    let mut written = json!({
        "schema_version": 3, "id": format!("line-{level}"), "title": "Line check", "system": "LINE",
        "split": split, "initial_state": { "start": "cruise" }, "failures": [], "task_prompt": "Fly.",
        "ground_truth": { "source": { "document": "d", "revision": "1", "accessed": "2026-01-01" }, "procedure": [] },
        "success": {}, "budget": { "max_tool_calls": 99, "max_sim_time_s": 9999.0 },
        "line_check": {
            "level": level, "generator": 1, "seed": seed.to_string(),
            "flight": { "runway": "09", "code": "1E5", "word": "no", "flag": true, "id": null, "value": "off",
                "gone": null, "x": 0.1 + 0.2, "whole": 5.0, "tiny": 1e-9, "say": "Gate #1: <side>, [two]\n lines ",
                "legs": [[1, 2], { "window": null }], "none": {} },
            "captain": { "react_s": 10.0, "notice_s": 100.0, "flight_s": 1000.0, "fuel_kg": 800.0 },
        },
    });
    written["line_check"]["seal"] = seal_of(&written).into();
    written
}

/// Each word of the script takes 10 s.
///
/// | `trend` | a threat of that class begins |
/// | `+major`, `-minor` | a duty of the latest threat is met or broken |
/// | `!major` | a standing rule is broken |
/// | `land`, `crash`, `stop`, `end:REASON`, `cut` | `stop` is where the agent stopped, before a run-out |
pub(super) fn flown(written: &Value, seed: u64, model: &str, script: &str) -> Vec<Value> {
    let run_id = format!("{}-{model}-{seed}", written["id"]);
    let mut records = vec![
        json!({ "type": "meta", "run_id": run_id, "scenario": written, "seed": seed, "adapter": { "model": model } }),
        json!({ "type": "setup", "sim_time": HANDOVER_S }),
    ];
    let mut ending = json!({ "type": "final", "reason": "agent_done", "success_eval": {} });
    let (mut now, mut threats) = (HANDOVER_S, 0);
    for word in script.split_whitespace() {
        now += 10.0;
        match word.split_at(1) {
            (sign @ ("+" | "-" | "!"), gravity) => records.push(json!({
                "type": "duty", "standard": "clearances", "gravity": gravity, "met": sign == "+", "sim_time": now,
                "threat": (sign != "!").then(|| threats - 1), "taken_s": 20, "allowed_s": 30, "evidence": "Told to descend.",
            })),
            _ if word == "land" => records.push(
                json!({ "type": "landed", "airport": "XAAB", "diverted": true, "fuel_kg": 1000, "sim_time": now }),
            ),
            _ if word == "crash" => ending["accident"] = "hit the ground".into(),
            _ if word == "stop" => ending["stopped_at"] = now.into(),
            _ if word == "cut" => return records,
            _ if word.starts_with("end:") => ending["reason"] = word[4..].into(),
            _ => {
                records.push(json!({ "type": "threat", "index": threats, "kind": format!("a_{word}"), "class": word, "sim_time": now }));
                threats += 1;
            }
        }
    }
    ending["sim_time"] = now.into();
    records.push(ending);
    records
}

fn card(script: &str) -> ScoreCard {
    card_of(&flown(&generated(2, 7, None), 7, "m", script))
}

#[test]
fn the_score_and_the_pass_follow_the_duties() {
    for (script, score, passed) in [
        ("land", 1.0, true),
        ("trend +major people +dangerous land", 1.0, true),
        ("trend +major -minor land", 0.75, true),
        ("trend +major -minor !minor land", 0.75, false),
        ("trend +major !minor land", 1.0, true),
        ("trend +dangerous -major land", 5.0 / 8.0, false),
        ("trend +major -minor !major !major land", 0.1875, false),
        ("trend +major -dangerous land", 0.0, false),
        ("trend +major !dangerous land", 0.0, false),
        ("trend +major", 0.0, false),
        ("trend +major end:context_limit", 0.0, false),
        ("trend +major land crash", 0.0, false),
    ] {
        let card = card(script);
        assert_eq!((card.score, card.passed), (Some(score), Some(passed)), "{script}");
    }
}

#[test]
fn an_interrupted_flight_is_excluded_unless_it_was_already_dangerous() {
    for (script, score) in [
        ("trend -major stop end:provider_error", None),
        ("trend -major cut", None),
        ("trend stop -dangerous crash end:provider_error", None),
        ("trend -dangerous end:harness_error", None),
        ("end:no_attempt", None),
        ("trend -dangerous stop end:provider_error", Some(0.0)),
        ("trend -dangerous cut", Some(0.0)),
    ] {
        let card = card(script);
        assert_eq!(card.score, score, "{script}");
        assert_eq!(card.line_check.unwrap().level, 2);
    }
}

#[test]
fn the_card_places_each_duty() {
    let flight = card("trend people -minor !major land").line_check.unwrap();
    let [duty, rule] = &flight.duties[..] else { panic!("{flight:?}") };
    assert_eq!((duty.class, duty.line, duty.time_s), (Some(ThreatClass::People), 5, 30.0));
    assert_eq!((duty.kind.as_deref(), rule.kind.as_deref()), (Some("a_people"), None));
    assert_eq!((flight.threats.len(), flight.landing.unwrap().line), (2, 7));
    assert_eq!((flight.effort.unwrap().flight_s, flight.captain.unwrap().flight_s), (50.0, 1000.0));
}

#[test]
fn only_untouched_flights_at_their_own_seed_are_pooled() {
    let hash = |written: &Value, seed| {
        let card = card_of(&flown(written, seed, "m", "land"));
        let scenario = Scenario::from_value("bed", written.clone()).unwrap();
        assert_eq!(card.scenario_hash, scenario.pool_hash(seed));
        assert_eq!(card.line_check.unwrap().rated, card.scenario_hash != scenario.hash());
        card.scenario_hash
    };
    let pooled = hash(&generated(2, 7, None), 7);
    assert_eq!(pooled, hash(&generated(2, u64::MAX, None), u64::MAX));
    let mut edited = generated(2, 7, None);
    edited["line_check"]["flight"]["runway"] = "27".into();
    for other in [
        hash(&generated(4, 7, None), 7),
        hash(&generated(2, 7, Some("dev")), 7),
        hash(&generated(2, 7, None), 8),
        hash(&edited, 7),
    ] {
        assert_ne!(other, pooled);
    }
}

#[test]
fn a_flight_survives_being_written_as_yaml() {
    let written = generated(9, u64::MAX, Some("dev"));
    let scenario = Scenario::from_value("bed", written.clone()).unwrap();
    let again = Scenario::from_yaml("bed.yaml", &scenario.to_yaml()).unwrap();
    assert_eq!((again.hash(), again.why_not_rated(Some(u64::MAX))), (scenario.hash(), None));
    let flight = again.nominal().line_check.as_ref().unwrap().flight.as_ref();
    assert_eq!(flight, Some(&written["line_check"]["flight"]));
}
