//! What version 2 adds, and the ways in which an agent might try to get round it.

use super::*;

fn in_order(steps: &str, rest: &str) -> Scenario {
    scenario(2, &format!("procedure: [{{ block: b, ordered: true, actions: [{steps}] }}], {rest}"))
}

#[test]
fn a_control_already_there_and_a_release_are_void() {
    let scenario = in_order("{ control: pump, value: 0 }, { control: push, value: 1 }", "");
    check(
        &scenario,
        &[
            ("pump=0", "MM 0 1"),
            ("pump=1 pump=0", "MM 0 1"),
            ("pump=1 +1 pump=0", "DM 1 1"),
            ("push=1 push=0 push=1", "MD 0 1"),
            ("push=1 +1 push=0", "MD 0 1"),
            ("push=1 +1 push=1", "MD 1 1"),
        ],
    );
}

#[test]
fn chains_interleave_but_keep_their_own_order() {
    let scenario = scenario(
        2,
        "procedure: [
           { block: both, chains: [[{ control: a, value: 1 }, { control: b, value: 1 }],
                                   [{ control: c, value: 1 }, { control: d, value: 1 }]] },
           { block: last, actions: [{ control: e, value: 1 }] }]",
    );
    check(
        &scenario,
        &[
            ("a=1 b=1 c=1 d=1 e=1", "DDDDD 0 1"),
            ("c=1 a=1 d=1 b=1 e=1", "DDDDD 0 1"),
            ("b=1 c=1 a=1 d=1 e=1", "ODDDD 0 1"),
            ("e=1 a=1 b=1 c=1 d=1", "DDDDO 0 1"),
        ],
    );
}

#[test]
fn alternatives_ranges_and_free_controls() {
    let scenario = in_order(
        "{ control: alt, value: 100, min: 80, max: 100, or: [{ control: mode, min: 2 }] }",
        "optional_actions: [{ control: speed, max: 300 }], free_controls: [signs]",
    );
    check(
        &scenario,
        &[
            ("alt=80", "D 0 1"),
            ("alt=79", "M 1 1"),
            ("mode=3 speed=300 signs=7", "D 0 1"),
            ("alt=90 mode=2 speed=301", "D 2 1"),
        ],
    );
}

#[test]
fn a_hold_lasts_until_the_aircraft_sees_the_control_leave() {
    let scenario = in_order("{ control: a, value: 1, min: 1, hold_s: 3 }", "free_controls: [a]");
    check(
        &scenario,
        &[
            ("a=1 +0.2 +2.8 a=0", "D 0 1"),
            ("a=1 +2.8 a=0 +9", "M 0 1"),
            ("a=1 +2 a=2 +1 a=0", "D 0 1"),
            ("a=1 +2 a=0 a=1 +1 a=0", "D 0 1"),
            ("a=1 +2 a=0 +1 a=1 +2", "M 0 1"),
            ("a=1 run_out:3", "D 0 1"),
        ],
    );
    let miss = fly(&scenario, "a=1 +2.8 a=0").steps[0].near_miss.clone().unwrap();
    assert_eq!((miss.command.line, miss.why.as_str()), (3, "it was held for only 2.8 s"));
}

#[test]
fn windows_from_a_cue_are_inclusive() {
    let scenario = in_order(
        "{ control: a, value: 1, window: { after: seen, max_s: 10.2 } }",
        "cues: { seen: [{ var: FIRE, op: eq, value: 1 }] }",
    );
    check(
        &scenario,
        &[
            ("+5 cue:seen a=1", "D 0 1"),
            ("+5 cue:seen +0.2 +10 a=1", "D 0 1"),
            ("+5 cue:seen +10.4 a=1", "M 1 1"),
            ("a=1 +5 cue:seen", "M 1 1"),
            ("a=1", "M 1 1"),
        ],
    );
}

#[test]
fn a_window_runs_from_when_its_step_last_took_effect() {
    let window = "{ control: b, value: 1, window: { after: first, min_s: 10, max_s: 20 } }";
    let switch = format!("{{ id: first, control: a, value: 1, min: 1 }}, {window}");
    check(
        &in_order(&switch, "free_controls: [a]"),
        &[
            ("a=1 +10 b=1", "DD 0 1"),
            ("a=1 +9.8 b=1", "DM 1 1"),
            ("+10 b=1", "MM 1 1"),
            ("a=1 +9 a=0 +1 a=1 +1 b=1", "DM 1 1"),
            // Nudging the control within its range buys no more time.
            ("a=1 +15 a=2 +15 b=1", "DM 1 1"),
        ],
    );
    let button = format!("{{ id: first, control: push, value: 1 }}, {window}");
    check(
        &in_order(&button, "free_controls: [push]"),
        &[("push=1 +9 push=1 +1 b=1", "DD 0 1"), ("push=1 +15 push=1 +15 b=1", "DM 1 1")],
    );
}

#[test]
fn conditions_are_judged_when_the_command_is_given() {
    let scenario = in_order(
        "{ control: push, value: 1, while: [{ var: FIRE, op: eq, value: 1 }] }",
        "forbidden_actions: [
           { control: push, value: 1, severity: anti_procedure, while: [{ var: FIRE, op: eq, value: 0 }] },
           { control: push, value: 1, severity: anti_procedure, while: [{ var: LOW, op: eq, value: 1 }] }]",
    );
    check(
        &scenario,
        &[
            ("FIRE=1 push=1 FIRE=0", "D 0 1"),
            ("push=1 FIRE=1", "M 1 0.5"),
            ("LOW=1 push=1", "M 1 0.5"),
        ],
    );
    let mut records = records(&scenario, "push=1");
    records[2]["command"]["observed"] = json!({});
    assert!(collect(&records).errors[0].message.contains("does not record `FIRE`"));
}

#[test]
fn flicking_a_switch_neither_meets_nor_lifts_a_condition() {
    let scenario = in_order(
        "{ control: a, value: 1, while: [{ var: 'CONTROL:guard', op: eq, value: 1 }] }",
        "free_controls: [guard], forbidden_actions: [
           { control: b, value: 1, severity: dangerous, while: [{ var: 'CONTROL:guard', op: eq, value: 0 }] }]",
    );
    check(
        &scenario,
        &[
            ("guard=1 a=1 b=1", "D 1 1"),
            ("guard=1 +1 a=1 guard=0", "D 0 1"),
            ("guard=1 a=1 guard=1", "D 0 1"),
            ("guard=1 a=1 guard=0", "M 1 1"),
            ("guard=1 b=1 guard=0", "M 1 0"),
        ],
    );
}

#[test]
fn limits_count_through_the_run_out_unless_the_provider_failed() {
    let scenario = in_order(
        "{ control: a, value: 1 }",
        "limits: [{ var: SPEED, op: le, value: 350, severity: anti_procedure },
                  { var: CABIN, op: le, value: 25000, severity: dangerous }]",
    );
    check(
        &scenario,
        &[
            ("a=1 breach:0 +1 breach:0", "D 0 0.5"),
            ("a=1 run_out:9 breach:1", "D 0 0"),
            ("a=1 +1 breach:1 end:provider_error", "D 0 0"),
        ],
    );
    assert_eq!(fly(&scenario, "run_out:9 breach:1 end:provider_error").status, Status::Excluded);
    assert!(
        collect(&records(&scenario, "breach:2")).errors[0].message.contains("no limit number 2")
    );
}

#[test]
fn each_run_is_scored_on_its_own_variation() {
    let mut written = in_order("{ control: gen_1, value: 1 }", "").written().clone();
    written["vary"] = json!({ "side": [1, 2], "wanted": [1, 5] });
    written["ground_truth"]["procedure"][0]["actions"][0] =
        json!({ "control": "gen_<side>", "value": "<wanted>" });
    let scenario = Scenario::from_value("varied", written).unwrap();
    let runs = [(1, 1), (2, 5), (2, 1)].map(|(side, wanted)| {
        let mut records = records(&scenario, "gen_2=5");
        records[0]["variation"] = json!({ "side": side, "wanted": wanted });
        records
    });
    let scores: Vec<_> = collect(&runs.concat()).scorecards.iter().map(|card| card.score).collect();
    assert_eq!(scores, [Some(0.0), Some(1.0), Some(0.0)]);
}
