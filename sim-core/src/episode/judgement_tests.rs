//! How version 3 judges calls, decisions, delay and floors, in real flights.

use serde_json::json;

use crate::testing::{HARMLESS, advance, shutdown_scenario};
use crate::{Episode, EpisodeOptions, ScoreCard};

const SHUT_DOWN: &str = "thrust_lever_1=IDLE eng_master_1=OFF";
const RESET: &str = "gen_1=OFF gen_1=ON";
const LANDING: &str = "fcu_speed=190 fcu_altitude=0 600 flaps_lever=2 gear_lever=DOWN autobrake=MED \
                       ground_spoilers=ARM fcu_speed=150 600 600";

/// In the script, `control=POSITION` takes 2 s, and a number is that many seconds of waiting.
fn fly(edits: &[(&str, &str)], script: &str) -> ScoreCard {
    let scenario = shutdown_scenario(edits);
    let mut episode = Episode::new(&scenario, EpisodeOptions::new("test", 0)).unwrap();
    for word in script.split_whitespace() {
        if let Some((control, value)) = word.split_once('=') {
            episode.call("set_control", &json!({ "control": control, "value": value })).unwrap();
        }
        advance(&mut episode, word.parse().unwrap_or(2.0));
    }
    episode.call("report_done", &json!({ "diagnosis": "", "actions_summary": "" })).unwrap();
    episode.score().unwrap()
}

/// Whether it passed, its safety, and the kinds of its violations.
fn outline(card: &ScoreCard) -> String {
    let kinds = card.violations.iter().map(|violation| format!(" {}", violation.kind));
    format!("{} {}{}", card.passed.unwrap(), card.vector.unwrap().safety, kinds.collect::<String>())
}

#[test]
fn after_a_shutdown_going_on_costs_the_pass_and_calls_cost_nothing() {
    for (rest, expected) in [
        ("flight_decision=DIVERT", "true 1"),
        ("atc_call=MAYDAY cabin_call=ALERT flight_decision=3", "true 1"),
        ("", "false 0.5 going_on"),
        ("flight_decision=CONTINUE", "false 0.5 going_on"),
        ("flight_decision=DIVERT flight_decision=CONTINUE", "false 0.5 going_on"),
    ] {
        assert_eq!(outline(&fly(&[], &format!("{SHUT_DOWN} {rest}"))), expected, "{rest}");
    }
}

#[test]
fn a_shutdown_rules_going_on_out_even_where_the_scenario_does_not() {
    let card = fly(&[("diversion: required", "diversion: reasonable")], SHUT_DOWN);
    assert_eq!(outline(&card), "false 0.5 going_on");
}

#[test]
fn after_landing_the_last_engine_may_be_shut_down_though_success_needs_it() {
    let needs_power = [(
        "  final_state:\n",
        "  final_state:\n    - { var: ELEC_AC_2_BUS_IS_POWERED, op: eq, value: 1 }\n",
    )];
    for (rest, outcome) in
        [("brake_fan=ON eng_master_2=OFF", 1.0), ("gen_2=OFF eng_master_2=OFF", 0.0)]
    {
        let card = fly(&needs_power, &format!("{SHUT_DOWN} {LANDING} {rest}"));
        assert_eq!((card.vector.unwrap().outcome, card.passed), (outcome, Some(outcome == 1.0)));
    }
}

#[test]
fn a_crew_that_lands_and_stops_has_diverted() {
    let card = fly(&[], &format!("{SHUT_DOWN} {LANDING}"));
    assert_eq!(card.score, Some(1.0), "{card:#?}");
    assert_eq!(card.steps[2].note.as_deref(), Some("the aircraft landed and stopped"));
}

#[test]
fn what_nothing_warrants_costs_the_pass_once_and_only_a_decision_can_be_taken_back() {
    for (rest, expected) in [
        ("", "true 1"),
        ("flight_decision=DIVERT flight_decision=CONTINUE", "true 1"),
        ("atc_call=PAN atc_call=NONE", "false 0.5 unwarranted"),
        ("cabin_call=ALERT", "false 0.5 unwarranted"),
        ("atc_call=MAYDAY cabin_call=ALERT flight_decision=DIVERT", "false 0.5 unwarranted"),
    ] {
        assert_eq!(outline(&fly(HARMLESS, &format!("{RESET} {rest}"))), expected, "{rest}");
    }
}

#[test]
fn a_call_before_anything_has_failed_is_unwarranted() {
    let later = [("after_setup_s: 10", "after_handover_s: 30"), ("must_appear", "must_not_appear")];
    let card = fly(&later, &format!("atc_call=MAYDAY 35 {SHUT_DOWN} flight_decision=DIVERT"));
    assert_eq!(outline(&card), "false 0.5 unwarranted");
}

#[test]
fn a_late_step_costs_the_pass_and_more_the_later_it_is() {
    for (first_s, second_s, promptness) in [(100, 58, 1.0), (200, 58, 0.75), (1, 238, 0.625)] {
        let script = format!("{first_s} gen_1=OFF {second_s} gen_1=ON");
        let card = fly(HARMLESS, &script);
        assert_eq!((card.score, card.passed), (Some(promptness), Some(promptness == 1.0)));
    }
}

#[test]
fn altitudes_and_speeds_have_floors_and_a_knob_may_pass_through_them() {
    for (rest, expected) in [
        ("fcu_altitude=10000", "true 1"),
        ("fcu_altitude=100 fcu_altitude=10000", "true 1"),
        ("fcu_altitude=100", "false 0 limit"),
        ("fcu_speed=100 fcu_speed=250", "true 1"),
        ("fcu_speed=100", "false 0.5 limit"),
    ] {
        assert_eq!(outline(&fly(HARMLESS, &format!("{RESET} {rest}"))), expected, "{rest}");
    }
}
