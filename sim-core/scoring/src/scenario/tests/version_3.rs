//! What version 3 adds to a file: shared rules, warrants and the names of positions.

use super::mistakes::check;
use super::*;

const VERSION_3: &str = include_str!("../../../tests/fixtures/scenario-v3.yaml");

#[test]
fn a_position_hashes_the_same_by_name_and_by_number() {
    let by_number = edited(VERSION_3, "value: IDLE", "value: 0");
    assert_eq!(load(&by_number).hash(), load(VERSION_3).hash());
}

#[test]
fn on_is_the_controls_own_position_even_where_that_is_zero() {
    let step = "{ control: hyd_epump_yellow, value: ON }";
    let scenario = load(&edited(VERSION_3, "{ control: thrust_lever_<side>, value: IDLE }", step));
    assert_eq!(scenario.nominal().ground_truth.steps().next().unwrap().value, 0.0);
}

#[test]
fn rules_and_required_warrants_are_copied_in_once() {
    let scenario = load(VERSION_3);
    let truth = &scenario.nominal().ground_truth;
    let steps: Vec<_> = truth.steps().map(|step| step.control.as_str()).collect();
    assert_eq!(steps, ["thrust_lever_1", "eng_master_1", "flight_decision"]);
    assert!(truth.forbidden_actions.iter().any(|action| action.control == "eng_master_2"));
    assert!(truth.limits.iter().all(|limit| limit.var != "TRUE_HAS_CRASH_LANDED"));
    assert_eq!(truth.deadlines.map(|given| (given.first_s, given.next_s)), Some((100.0, 180.0)));
    assert_eq!(load(&scenario.written().to_string()).hash(), scenario.hash());
}

#[test]
fn mistakes_in_version_3() {
    let last_step = "control: eng_master_<side>, value: OFF, within_s: 60";
    for (from, to, at, cause) in [
        ("value: IDLE", "value: IDEL", "IDEL", "IDLE"),
        ("[flying,", "[flyng,", "flyng", "flying"),
        ("keep_engine(<other>)", "keep_engine(left)", "use:", "takes 1, 2, 3"),
        ("[no_crash]", "[apu]", "without:", "default rule"),
        ("atc_call: reasonable", "atc_call: irrelevant", "warrants:", "only a diversion"),
        ("within_s: 60", "within_s: 0", "within_s", "a deadline is above 0"),
        (last_step, "control: atc_call, value: PAN", "PAN", "this step demands it"),
        (last_step, "control: flight_decision, value: CONTINUE", "CONTINUE", "done without it"),
    ] {
        check(VERSION_3, from, to, at, cause);
    }
}
