//! A typo that YAML accepts is an error with its line in a file, and changes nothing in a recorded run.

use super::mistakes::check;
use super::*;

#[test]
fn a_typo_inside_braces_is_never_dropped() {
    for (typed, cause) in [
        ("hold_s:1", "write `hold_s: 1`"),
        ("hold_s:1.5", "write `hold_s: 1.5`"),
        ("hold_s=1", "write `hold_s: 1`"),
        ("hold_s 1", "write `hold_s: 1`"),
        ("hold_s: 1,5", "`5` is cut off by a comma"),
        ("max: 10,000", "`000` is cut off by a comma"),
        ("hold_s", "`hold_s` has no value"),
        ("hold_s: ", "`hold_s` has no value"),
        ("while: ", "`while` has no value"),
        ("hodl_s: null", "`hodl_s` is not a field"),
        ("rationale: Reset it, but only once.", "put text that has a comma in quotes"),
        ("rationale: Check the source, notes", "put text that has a comma in quotes"),
        ("rationale: Reset it hold_s:2", "`hold_s` has become part of this text"),
        ("<<: { hold_s:1 }", "write `hold_s: 1`"),
        ("<<: [{ hold_s: 1 }, 5]", "unknown field `<<`"),
        ("value: 0", "`value` is given twice"),
    ] {
        check(VERSION_2, "or: [{ control: ext_pwr, value: 1 }]", typed, "apu_master", cause);
    }
}

#[test]
fn nothing_else_that_was_typed_is_lost() {
    let rationale = "rationale: It is the last generator";
    for (from, to, at, cause) in [
        ("max_s: 60", "max_s:60", "max_s:60", "write `max_s: 60`"),
        ("hold_s: 2", "hold_s:", "hold_s", "`hold_s` has no value"),
        ("bus_tie: 1", "bus_tie:", "bus_tie", "`bus_tie` has no value"),
        ("  cues:", "  cues:\n    unused:", "unused", "`unused` has no value"),
        ("bus_tie: 1", "gen_1: 0", "gen_1", "`gen_1` is given twice once"),
        (rationale, "rationale: Generator #1 is the last", "#1", "starts a comment"),
        (rationale, "rationale: #1 is the last", "#1", "starts a comment"),
        (
            rationale,
            "rationale: >\n        Last.\n        while: [{ var: X }]",
            ">",
            "`while` has become",
        ),
        (
            "side: [1, 2]",
            "side: [1, 2]\n  feet: [29,000]",
            "feet",
            "`29,000` is read as two values",
        ),
        ("side: [1, 2]", "side: [1, 2]\n  feet: [900, 29,500]", "feet", "`29,500` is read as two"),
        ("side: [1, 2]", "side: [1, 2]\n  wait: [0,5, 1,5]", "wait", "`0,5` is read as two"),
        ("op: between,", "op: between, value: 1,", "between", "and no `value`"),
        ("op: between,", "op: ge, value: 1,", "op: ge", "only `op: between` takes"),
        (
            "after_setup_s: <delay> }",
            "after_handover_s: 1 }\n    settle_s: 9",
            "settle_s",
            "only a failure before",
        ),
        (
            "      chains:",
            "      ordered: true\n      chains:",
            "ordered",
            "`ordered` is for `actions`",
        ),
        ("gen <side>]", "gen <side]", "diagnosis", "half of a placeholder"),
    ] {
        check(VERSION_2, from, to, at, cause);
    }
}

#[test]
fn what_only_looks_like_a_typo_is_the_same_scenario() {
    for (from, to) in [
        ("side: [1, 2]", "side: [1,2]"),
        ("start: engines-running", "start: engines-running #2 of the start states"),
        ("hold_s: 2", "hold_s: 2 #2 is enough\n            max: null\n            min: ~"),
        ("the last generator", "the last generator # 1 or 2"),
        ("  debrief:", "    notes:\n    \"url\" : \n  debrief:"),
        ("# A version", "---\n---\n# A version"),
    ] {
        assert_eq!(load(&edited(VERSION_2, from, to)), load(VERSION_2), "{to}");
    }
}

#[test]
fn text_is_read_as_it_was_typed() {
    for typed in ["1.10", "1e3", "0x10", "+5", "True", "007", "the window: 30 s", "see `hold_s:2`"]
    {
        let quote = if typed.contains(": ") { "'" } else { "" };
        let text =
            edited(VERSION_2, "revision: \"1\"", &format!("revision: {quote}{typed}{quote}"));
        assert_eq!(load(&text).nominal().ground_truth.source.revision, typed);
    }
}

#[test]
fn an_embedded_scenario_is_not_held_to_these_rules() {
    let clean = load(VERSION_2);
    let mut written = clean.written().clone();
    written["budget"]["000"] = Value::Null;
    written["ground_truth"]["limits"][0]["while"] = Value::Null;
    assert_eq!(Scenario::from_value("run", written.clone()), Ok(clean));

    written["success"]["final_state"][0]["value"] = json!(1);
    written["ground_truth"]["procedure"][0]["ordered"] = json!(true);
    written["ground_truth"]["debrief"] = json!("It failed hold_s:2");
    written["initial_state"]["set_controls"]["gen_2"] = json!(0);
    let embedded = Scenario::from_value("run", written).unwrap();
    assert_eq!(
        embedded.nominal().initial_state.set_controls,
        [("gen_2".into(), 0.0), ("bus_tie".into(), 1.0)]
    );
}

/// The path of every value, and the value itself unless it is text.
fn outline(value: &Value, path: &str) -> Vec<String> {
    match value {
        Value::Object(fields) => fields
            .values()
            .zip(0..)
            .flat_map(|(value, at)| outline(value, &format!("{path}.{at}")))
            .collect(),
        Value::Array(items) => items
            .iter()
            .zip(0..)
            .flat_map(|(value, at)| outline(value, &format!("{path}[{at}]")))
            .collect(),
        Value::String(_) => vec![path.into()],
        other => vec![format!("{path} = {other}")],
    }
}

#[test]
fn a_lost_space_or_mark_is_refused_or_changes_only_words() {
    let expected = outline(load(VERSION_1).written(), "");
    for (at, lost) in VERSION_1.match_indices([' ', ':', ',', '-', '{', '}', '[', ']', '"', '\n']) {
        let text = [&VERSION_1[..at], &VERSION_1[at + 1..]].concat();
        if let Ok(scenario) = Scenario::from_yaml("s.yaml", &text) {
            let line = VERSION_1[..at].lines().count();
            assert_eq!(
                outline(scenario.written(), ""),
                expected,
                "without {lost:?} on line {line}"
            );
        }
    }
}
