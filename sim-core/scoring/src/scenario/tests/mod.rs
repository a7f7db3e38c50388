//! Scenario files as people write them, well and badly.

mod mistakes;
mod schema;
mod typos;
mod version_3;

use std::collections::BTreeSet;

use serde_json::json;

use super::*;

const VERSION_1: &str = include_str!("../../../tests/fixtures/scenario-v1.yaml");
const VERSION_2: &str = include_str!("../../../tests/fixtures/scenario-v2.yaml");

fn load(text: &str) -> Scenario {
    Scenario::from_yaml("s.yaml", text).unwrap_or_else(|error| panic!("{error}"))
}

fn edited(text: &str, from: &str, to: &str) -> String {
    assert!(text.contains(from), "{from:?} is not in the fixture");
    text.replacen(from, to, 1)
}

#[test]
fn hashes_never_change() {
    assert_eq!(
        load(VERSION_1).hash(),
        "b700addd69e0118a82118a15cd1899a35429dd93270031b0992e7643a47ad9d5"
    );
    assert_eq!(
        load(VERSION_2).hash(),
        "fce2c8c81353143f4eee8dd08b4b43bb0a4b3c682bc90f938ada7129f3d9938a"
    );
}

#[test]
fn other_spellings_are_the_same_scenario() {
    for (from, to) in [
        ("value: 0,", "value: \"0\","),
        ("value: 0,", "value: 0.0,"),
        ("value: 0,", "value: off,"),
        ("value: 0,", "value: false,"),
        ("value: 1,", "value: ON,"),
        ("ext_pwr_avail: 0", "ext_pwr_avail: 'no'"),
        ("ordered: true", "ordered: yes"),
        ("schema_version: 1", "schema_version: '1'"),
        ("max_tool_calls: 30", "max_tool_calls: 30.0"),
        ("revision: \"1\"", "revision: 1"),
        ("\"2026-12-25\"", "2026-12-25\n    notes:"),
        ("task_prompt: >", "task_prompt: >-"),
        ("title: Electrical c", "title:\u{a0}Electrical\u{a0}c"),
        ("# A version", "```yaml\n# A version"),
        ("schema_version", "---\nschema_version"),
        ("  max_tool_calls: 30", "  <<: { max_tool_calls: 30, max_sim_time_s: 1 }"),
        ("max_sim_time_s: 300\n", "max_sim_time_s: 3e2\n---\n"),
    ] {
        assert_eq!(load(&edited(VERSION_1, from, to)).hash(), load(VERSION_1).hash(), "{to}");
    }
}

#[test]
fn other_encodings_are_the_same_scenario() {
    let windows = format!("\u{feff}{}", VERSION_2.replace('\n', "\r\n"));
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    for bytes in [
        windows.clone().into_bytes(),
        utf16(&windows, u16::to_le_bytes),
        utf16(&windows, u16::to_be_bytes),
        utf16(VERSION_2, u16::to_le_bytes),
        load(VERSION_2).written().to_string().into_bytes(),
    ] {
        assert_eq!(Scenario::from_bytes("s.yaml", &bytes), Ok(load(VERSION_2)));
    }
}

#[test]
fn a_change_of_meaning_changes_the_hash() {
    assert_ne!(load(&edited(VERSION_1, "dangerous", "anti_procedure")), load(VERSION_1));
}

#[test]
fn placeholders_are_filled_in_keys_text_and_numbers() {
    let drawn = Drawn::from([("side".into(), json!(2)), ("delay".into(), json!(3.5))]);
    let definition = load(VERSION_2).resolve_with(&drawn).unwrap().definition;
    assert_eq!(definition.failures[0].id, "elec.gen.2");
    assert_eq!(definition.failures[0].at, Trigger::AfterSetup { seconds: 3.5 });
    assert_eq!(
        definition.initial_state.set_controls,
        [("gen_1".into(), 1.0), ("bus_tie".into(), 1.0)]
    );
    assert!(definition.briefing.unwrap().ends_with("on the right side."));
}

#[test]
fn seeds_reach_every_value_and_twins_draw_alike() {
    let scenario = load(VERSION_2);
    let twin = load(&edited(VERSION_2, "id: fixture-generator-a", "id: fixture-generator-c"));
    let draws: BTreeSet<_> = (0..500).map(|seed| json!(scenario.draw(seed)).to_string()).collect();
    assert_eq!(draws.len(), 2 * 13);
    assert!((0..50).all(|seed| scenario.draw(seed) == twin.draw(seed)));
}

#[test]
fn a_value_that_no_seed_draws_is_refused() {
    for (side, delay) in [(3, 2.0), (1, 2.2), (1, 8.5), (1, 1.5)] {
        let drawn = Drawn::from([("side".into(), json!(side)), ("delay".into(), json!(delay))]);
        let error = load(VERSION_2).resolve_with(&drawn).unwrap_err();
        assert!(error.to_string().contains("cannot draw"), "{error}");
    }
}

#[test]
fn the_variations_to_check_hold_every_listed_value_and_range_end() {
    let draws = load(VERSION_2).variations_to_check();
    let pairs: Vec<_> = draws.iter().map(|drawn| [&drawn["side"], &drawn["delay"]]).collect();
    assert_eq!(json!(pairs), json!([[1, 2], [1, 8], [2, 2], [2, 8]]));
}

#[test]
fn every_name_leads_back_to_a_line_that_holds_it() {
    let scenario = load(VERSION_1);
    let names = scenario.nominal().names();
    assert_eq!(names.len(), 14);
    for NameUse { path, name } in names {
        let (Name::Start(text)
        | Name::Failure(text)
        | Name::Variable(text)
        | Name::Alert(text)
        | Name::Control { name: text, .. }) = name
        else {
            continue;
        };
        let line = scenario.mistake(&path, "").line.unwrap();
        assert!(VERSION_1.lines().nth(line - 1).unwrap().contains(&text), "{path}: line {line}");
    }
}

#[test]
fn predicates_include_their_bounds_and_never_hold_of_nan() {
    for (op, expected) in [
        (Op::Eq, [false, true, false]),
        (Op::Ne, [true, false, true]),
        (Op::Gt, [false, false, true]),
        (Op::Ge, [false, true, true]),
        (Op::Lt, [true, false, false]),
        (Op::Le, [true, true, false]),
        (Op::Between, [true, true, false]),
    ] {
        let predicate =
            Predicate { var: "X".into(), op, value: Some(0.3), min: Some(0.2), max: Some(0.3) };
        assert_eq!([0.2, 0.1 + 0.2, 0.4].map(|value| predicate.holds(value)), expected, "{op:?}");
        assert!(!predicate.holds(f64::NAN));
    }
}
