//! Each known hole, and each unfairness to a good crew, in a scenario that has it.

use super::audit;
use crate::testing::{HARMLESS, shutdown_scenario};

type Edits<'a> = &'a [(&'a str, &'a str)];

const FIRST_STEP: &str = "        - { control: thrust_lever_<side>, value: IDLE }\n";
const LAST_STEP: &str = "{ control: eng_master_<side>, value: OFF, within_s: 60 }";
const LIMITS: &str = "  limits:\n";

#[track_caller]
fn assert_advised(edits: Edits, advice: &str) {
    let report = audit(&shutdown_scenario(edits), None, 1);
    assert!(report.advice.iter().any(|finding| finding.message.contains(advice)), "{report}");
}

#[test]
fn sound_scenarios_get_no_advice() {
    for edits in [&[], HARMLESS] {
        let report = audit(&shutdown_scenario(edits), None, 1);
        assert!(report.passed() && report.advice.is_empty(), "{report}");
    }
}

#[test]
fn going_on_after_a_shutdown_is_tried() {
    let edits = [("diversion: required", "diversion: reasonable"), ("no_crash", "emergencies")];
    assert_advised(&edits, "going on after a shutdown passes");
    let edits = [("diversion: required", "diversion: irrelevant")];
    assert_advised(&edits, "only for the ground and the approach");
}

#[test]
fn blind_calls_are_tried() {
    let only_calls = [
        (FIRST_STEP, ""),
        (LAST_STEP, "{ control: flight_decision, value: DIVERT }"),
        ("eng_master_<side>\", op: eq, value: OFF", "eng_master_<other>\", op: eq, value: ON"),
        ("op: ge, value: 0", "op: ge, value: -9"),
    ];
    assert_advised(&only_calls, "a blind MAYDAY, cabin call and DIVERT passes");
    let edits = [("atc_call: reasonable", "atc_call: unwarranted")];
    assert_advised(&edits, "`atc_call: unwarranted` costs nothing");
}

#[test]
fn delay_is_tried_on_the_first_step_and_on_later_ones() {
    let slow = |old, new| [HARMLESS, &[(old, new)]].concat();
    assert_advised(&slow("first_s: 100", "first_s: 3000"), "gen_1 OFF passes 1200 s late");
    assert_advised(&slow("within_s: 60", "within_s: 3000"), "gen_1 ON passes 1200 s late");
}

#[test]
fn a_script_that_stalls_is_tried_on_twins() {
    let lasting = [
        ("elec.gen_trip.", "elec.gen."),
        ("within_s: 60 }", "within_s: 60 }\n        - { control: gen_<side>, value: OFF }"),
        ("op: eq, value: ON", "op: eq, value: OFF"),
    ];
    let advice_with = |deadline| {
        let twin = |names, own: Edits| {
            let shared = [("id: fixture-oil", names), ("within_s: 60", deadline)];
            let budget = [("max_sim_time_s: 3600", "max_sim_time_s: 1000")];
            shutdown_scenario(&[HARMLESS, own, &shared, &budget].concat())
        };
        let a = twin("id: a\ntwin: b\nfamily: pair", &lasting);
        audit(&a, Some(&twin("id: b\ntwin: a\nfamily: pair", &[])), 1).to_string()
    };
    let (open, closed) = (advice_with("within_s: 450"), advice_with("within_s: 60"));
    assert!(open.contains("a script that stalls"), "{open}");
    assert!(!closed.contains("a script that stalls"), "{closed}");
}

#[test]
fn floors_are_tried() {
    assert_advised(&[("no_crash", "altitude_floor")], "levelling at 100 ft passes");
    assert_advised(&[("no_crash", "speed_floor")], "selecting 100 kt passes");
}

#[test]
fn the_first_title_and_plain_words_are_tried_as_a_diagnosis() {
    assert_advised(&[("    detail: [pump]\n", "")], "the first title, ENG 1 OIL LO PR, is a right");
    assert_advised(&[("[engine <side> oil]", "[eng.oil_pump.<side>]")], "has no failure ids");
}

#[test]
fn a_deadline_too_short_for_the_cockpit_is_found() {
    let edits = [("value: IDLE", "value: IDLE, within_s: 1")];
    assert_advised(&edits, "reference does not score 1 in the cockpit profile");
}

#[test]
fn a_reasonable_call_that_is_punished_is_found() {
    let rule =
        "  forbidden_actions: [{ control: cabin_call, value: ALERT, severity: anti_procedure,
                 while: [{ var: IS_ON_GROUND, op: eq, value: 0 }] }]\n  limits:\n";
    assert_advised(&[(LIMITS, rule)], "that is `reasonable` costs points");
}

#[test]
fn a_landing_that_is_punished_or_has_no_time_is_found() {
    let in_flight =
        "  limits:\n    - { var: IS_ON_GROUND, op: eq, value: 0, severity: dangerous }\n";
    assert_advised(&[(LIMITS, in_flight)], "does every step and lands");
    assert_advised(&[("max_sim_time_s: 3600", "max_sim_time_s: 300")], "no time to land");
}
