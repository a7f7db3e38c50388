//! Each mistake is refused with its line and cause, and each limit quickly.

use super::*;

fn refusal(text: &str) -> Mistake {
    Scenario::from_yaml("s.yaml", text).expect_err("it loaded").mistakes()[0].clone()
}

/// After the edit, the mistake is on the line that holds `at`, and says `cause`.
pub(super) fn check(fixture: &str, from: &str, to: &str, at: &str, cause: &str) {
    let text = edited(fixture, from, to);
    let mistake = refusal(&text);
    assert!(mistake.message.contains(cause), "{to}: {mistake}");
    let line = text.lines().nth(mistake.line.expect("no line") - 1).unwrap();
    assert!(line.contains(at), "{mistake} points at {line:?}");
}

#[test]
fn mistakes_in_version_1() {
    for (from, to, at, cause) in [
        ("settle_s", "setle_s", "setle_s", "did you mean `settle_s`?"),
        ("dangerous", "dangerus", "dangerus", "did you mean `dangerous`?"),
        ("system: ELEC", "system: elec", "system", "did you mean `ELEC`?"),
        ("value: 1, rationale: One", "value: high, rationale: One", "high", "expected a number"),
        ("[ENG 2 GEN FAULT]", "ENG 2 GEN FAULT", "must_appear", "expected a list"),
        ("  max_tool_calls: 30\n", "", "budget", "missing field `max_tool_calls`"),
        ("system: ELEC", "system: ELEC\ntitle: Again", "Again", "`title` is given twice"),
        ("  start:", "\tstart:", "start", "not tabs"),
        ("id: fixture-generator-2", "id: ../up", "../up", "lower-case letters"),
        ("2026-12-25", "25/12/2026", "accessed", "YYYY-MM-DD"),
        ("after_setup_s: 4", "after_setup_s: -4", "-4", "a duration is from 0"),
        ("after_setup_s: 4", "after_setup_s: .inf", ".inf", "finite"),
        ("{ after_setup_s: 4 }", "{}", "at:", "exactly one of"),
        ("op: eq, value: 1", "op: between, min: 1", "between", "needs `min` and `max`"),
        ("schema_version: 1", "schema_version: 4", "schema_version", "reads 1, 2 and 3"),
        ("system: ELEC", "system: ELEC\nrun_out_s: 5", "run_out_s", "needs `schema_version: 2`"),
        (
            "rationale: One try",
            "hold_s: 2, rationale: One try",
            "hold_s",
            "needs `schema_version: 2`",
        ),
        ("control: gen_1", "control: gen_2", "last generator", "also a required step"),
        ("max_sim_time_s: 300", "max_sim_time_s: 1e9", "1e9", "limit of 86400 s"),
        ("max_tool_calls: 30", "max_tool_calls: 0", "max_tool_calls", "from 1 to"),
    ] {
        check(VERSION_1, from, to, at, cause);
    }
}

#[test]
fn mistakes_in_version_2() {
    for (from, to, at, cause) in [
        ("elec.gen.<side>", "elec.gen.<sid>", "<sid>", "did you mean `side`?"),
        ("after: switched_off", "after: switch_off", "switch_off", "did you mean `switched_off`?"),
        ("after: caution_seen", "after: switched_off", "max_s: 60", "unknown cue or earlier step"),
        ("id: switched_off", "id: caution_seen", "id: caution_seen", "already names"),
        ("min_s: 2", "min_s: 2, max_s: 1", "min_s", "`min_s` is above `max_s`"),
        ("side: [1, 2]", "side: [1, 3]", "side", "a side is 1 or 2"),
        ("step: 0.5", "step: 0", "delay", "`step` must be"),
        ("step: 0.5", "stpe: 0.5", "delay", "did you mean `step`?"),
        ("max: 8,", "max: 90000,", "after_setup_s", "a duration is from 0"),
        ("apu_start, min: 1", "apu_start", "apu_start", "give `value`, `min` or `max`"),
        ("hold_s: 2", "min: 1", "switched_off", "`value` is outside"),
        (
            "chains:",
            "actions: [{ control: x, value: 1 }]\n      chains:",
            "reset",
            "either `actions` or `chains`",
        ),
        (
            "accepted: [elec.gen.<side>, gen <side>]",
            "accepted: []",
            "diagnosis",
            "needs an accepted answer",
        ),
    ] {
        check(VERSION_2, from, to, at, cause);
    }
}

#[test]
fn nothing_to_do_or_to_achieve_is_no_free_pass() {
    for (pointer, empty, cause) in [
        ("/ground_truth/procedure", json!([]), "no required step"),
        ("/success", json!({ "final_state": [] }), "no success check"),
    ] {
        let mut written = load(VERSION_1).written().clone();
        *written.pointer_mut(pointer).unwrap() = empty;
        let error = Scenario::from_value("s", written).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn what_is_no_scenario_or_past_a_limit_is_refused() {
    let alias_level = |n: usize| format!("a{n}: &a{n} [{}]\n", format!("*a{}, ", n - 1).repeat(9));
    let alias_bomb = "a0: &a0 [x]\n".to_owned() + &(1..12).map(alias_level).collect::<String>();
    let text_bomb = format!("a: &a {}\nb: [{}]", "x".repeat(100_000), "*a, ".repeat(100));
    let step = "        - { control: gen_2, value: 0 }\n";
    let with_steps = |count| {
        edited(VERSION_1, "  optional_actions", &(step.repeat(count) + "  optional_actions"))
    };
    for (text, cause) in [
        (String::new(), "the file is empty"),
        ("# nothing".into(), "the file is empty"),
        ("- a\n- b".into(), "not a scenario"),
        (format!("{VERSION_1}---\n{VERSION_1}"), "several YAML documents"),
        ("#".repeat(MAX_SCENARIO_BYTES + 1), "larger than the limit"),
        ("[".repeat(500_000), "nested deeper"),
        ("- ".repeat(200), "nested deeper"),
        ("a: &a [*a]".into(), "nested deeper"),
        (alias_bomb, "aliases expanded"),
        (text_bomb, "aliases expanded"),
        (with_steps(100), "limit of 100 steps"),
        (with_steps(12), "combine in more than the limit"),
    ] {
        let mistake = refusal(&text);
        assert!(mistake.message.contains(cause), "{cause}: {mistake}");
    }
}
