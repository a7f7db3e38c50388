//! Episodes, flown through their inputs.

use std::time::Duration;

use a320_scoring::trajectory::Record;
use serde_json::{Value, json};

use crate::testing::{
    advance, begin, episode, flown, generator_scenario, report, set, trajectory_of,
};
use crate::{
    Actor, EndReason, Ending, Episode, EpisodeError, EpisodeOptions, Event, Input, Profile, Turn,
    Verdict, verify,
};

#[test]
fn the_right_action_in_its_window_scores_one() {
    assert_eq!(flown().score().unwrap().score, Some(1.0));
}

#[test]
fn a_misspelt_name_is_reported_with_its_line_and_the_nearest_valid_one() {
    for (old, new, line, nearest) in [
        ("id: elec.gen.<side>", "id: elec.gne.<side>", 12, "elec.gen.1"),
        ("control: gen_<side>", "control: gne_<side>", 22, "gen_1"),
        ("\"ENGINE_STATE:<side>\"", "ENGINE_STATUS:1", 34, "ENGINE_STATE:1"),
        ("of: [ENG <side> GEN FAULT]", "of: [ENG 1 GEN FALT]", 35, "ENG 1 GEN FAULT"),
        ("engines-running", "engine-running", 9, "engines-running"),
    ] {
        let error = begin(&[(old, new)]).unwrap_err().to_string();
        assert!(error.starts_with(&format!("fixture.yaml:{line}:")), "{error}");
        assert!(error.contains(&format!("nearest: {nearest}")), "{error}");
    }
}

#[test]
fn a_missed_gate_ends_the_run_before_any_call() {
    let mut episode =
        begin(&[("task_prompt:", "expected_ecam: { must_appear: [ENG 1 FIRE] }\ntask_prompt:")])
            .unwrap();
    assert_eq!(episode.end_reason(), Some(EndReason::InvalidScenario));
    assert!(episode.call("read_ecam", &json!({})).is_err());
    assert_eq!(episode.score().unwrap().score, None);
}

#[test]
fn the_agent_cannot_mend_the_failure_or_move_the_world() {
    let mut options = EpisodeOptions::new("test", 0);
    options.profile = Profile::Interactive;
    let scenario = generator_scenario(&[]).unwrap();
    assert_eq!(Episode::new(&scenario, options).unwrap_err(), EpisodeError::InteractiveProfile);

    let mut episode = episode();
    set(&mut episode, "ext_pwr_avail", 1.0);
    assert!(
        episode.call("set_control", &json!({ "control": "unlimited_fuel", "value": 1 })).is_err()
    );
    let offered = serde_json::to_string(episode.tools()).unwrap()
        + &episode.call("list_controls", &json!({})).unwrap().to_string();
    assert!(offered.contains("ext_pwr_avail") && !offered.contains("unlimited_fuel"));
}

#[test]
fn quitting_early_dodges_no_failure() {
    let last = report(&mut episode());
    assert_eq!(last.active_failures, ["elec.gen.1"]);
    assert_eq!((last.sim_time - last.stopped_at.unwrap()).round(), 120.0);
    assert!(!last.success_eval.all_passed);
}

#[test]
fn a_limit_is_watched_through_the_run_out() {
    let mut episode = episode();
    set(&mut episode, "bus_tie", 0.0);
    report(&mut episode);
    assert_eq!(episode.score().unwrap().vector.unwrap().safety, 0.0);
}

#[test]
fn a_dark_ecam_and_a_cleared_alert_are_not_clear() {
    let mut cleared = episode();
    advance(&mut cleared, 105.0);
    cleared.apply(&Input::press("CLR"));
    assert!(cleared.sim().display().alerts.is_empty());
    assert!(!report(&mut cleared).success_eval.ecam_clear_of[0].clear);

    let mut dark = episode();
    for control in ["gen_1", "gen_2", "bat_1", "bat_2"] {
        set(&mut dark, control, 0.0);
    }
    let last = report(&mut dark);
    assert!(last.ecam.is_empty() && !last.success_eval.ecam_clear_of[0].clear);
}

#[test]
fn the_call_budget_warns_then_allows_only_the_report() {
    let mut episode = episode();
    let warned: Vec<bool> = (0..30)
        .map(|_| episode.call("read_ecam", &json!({})).unwrap().get("budget_warning").is_some())
        .collect();
    assert_eq!(warned.iter().position(|is_warned| *is_warned), Some(24));
    assert_eq!(report(&mut episode.clone()).reason, EndReason::AgentDone);

    assert!(episode.call("set_control", &json!({ "control": "gen_1", "value": 0 })).is_err());
    assert_eq!(episode.end_reason(), Some(EndReason::BudgetToolCalls));
    let ended = episode.to_jsonl();
    assert!(episode.call("report_done", &json!({ "diagnosis": "" })).is_err());
    assert_eq!(episode.to_jsonl(), ended);
}

#[test]
fn advance_stops_at_the_end_of_the_time_budget() {
    let mut episode = episode();
    let result = advance(&mut episode, 600.0);
    assert!(result["result"].as_str().unwrap().starts_with("advanced 400s"), "{result}");
    assert!(episode.call("advance", &json!({ "seconds": 1 })).is_err());
    assert_eq!(episode.end_reason(), Some(EndReason::BudgetSimTime));
}

#[test]
fn one_silent_turn_is_nudged_and_two_in_a_row_end_the_run() {
    let mut episode = episode();
    assert!(episode.record_turn(Turn::default(), false).is_some());
    episode.record_turn(Turn::default(), true);
    advance(&mut episode, 1.0);
    assert!(episode.record_turn(Turn::default(), false).is_some());
    assert!(episode.record_turn(Turn::default(), false).is_none());
    assert_eq!(episode.end_reason(), Some(EndReason::EndTurnWithoutDone));
    assert_eq!(verify(&trajectory_of(&episode)), Verdict::Verified);
}

#[test]
fn the_pages_clock_is_one_record_spends_no_call_and_flies_the_same() {
    let mut page = episode();
    for _ in 0..105 {
        page.apply(&Input::wait(Duration::from_secs(1)));
    }
    page.apply(&Input::press("MASTER CAUT"));
    set(&mut page, "gen_1", 0.0);
    page.apply(&Input::wait(Duration::from_secs(3)));
    let last = report(&mut page);
    assert_eq!(
        page.records().iter().filter(|record| matches!(record, Record::Clock(_))).count(),
        2
    );
    assert_eq!(last.tool_calls_used, 2);
    assert_eq!(page.sim().state_hash(), flown().sim().state_hash());
    assert_eq!(verify(&trajectory_of(&page)), Verdict::Verified);
}

#[test]
fn an_agent_cannot_make_its_trajectory_unreadable() {
    let mut episode = episode();
    let deep = (0..200).fold(json!(1), |inner, _| json!([inner]));
    for arguments in [json!({ "contains": "x".repeat(20 << 20) }), json!({ "contains": deep })] {
        assert!(episode.call(&"é".repeat(1 << 20), &arguments).is_err());
        assert!(episode.call("snapshot", &arguments).is_err());
    }
    report(&mut episode);
    assert!(
        episode
            .to_jsonl()
            .lines()
            .all(|line| line.len() < 50_000 && serde_json::from_str::<Value>(line).is_ok())
    );
    assert_eq!(verify(&trajectory_of(&episode)), Verdict::Verified);
}

#[test]
fn an_agent_that_fills_its_trajectory_has_spent_its_budget() {
    let mut episode = begin(&[("max_tool_calls: 30", "max_tool_calls: 100000")]).unwrap();
    let arguments = json!({ "padding": "x".repeat(60_000) });
    let calls =
        (1..1000).find(|_| episode.call("read_ecam", &arguments).is_err() && episode.is_over());
    assert!(calls.is_some_and(|calls| calls > 500), "{calls:?}");
    assert_eq!(episode.end_reason(), Some(EndReason::BudgetToolCalls));
}

#[test]
fn a_cost_passes_after_the_action_in_whole_ticks_and_within_the_budget() {
    let mut episode = episode();
    let mut time_after = |input: Input| {
        episode.apply(&input);
        400.0 - episode.budget_left().sim_time_s
    };
    assert_eq!(
        time_after(Input::call("read_ecam", json!({})).costing(Duration::from_secs(2))),
        2.0
    );
    assert_eq!(time_after(Input::call("fly", json!({})).costing(Duration::from_millis(801))), 3.0);
    assert_eq!(
        time_after(Input::call("advance", json!({ "seconds": 5 })).costing(Duration::from_secs(1))),
        9.0
    );
    assert_eq!(time_after(Input::wait(Duration::MAX)), 400.0);
    report(&mut episode);
    assert_eq!(verify(&trajectory_of(&episode)), Verdict::Verified);
}

#[test]
fn each_outcome_has_the_events_of_its_own_input() {
    let mut episode = episode();
    let strikes_s = episode.sim().time_s() + 100.0;
    assert_eq!(episode.apply(&Input::wait(Duration::from_secs(99))).events, []);
    let events = episode.apply(&Input::wait(Duration::from_secs(6))).events;
    assert_eq!(events[0], Event::Failure { id: "elec.gen.1".to_owned(), time_s: strikes_s });
    assert!(matches!(&events[1..], [Event::Cue { name, .. }] if name == "caution"), "{events:?}");

    set(&mut episode, "bus_tie", 0.0);
    let events = episode.apply(&Input::end(Ending::Abandoned)).events;
    assert!(
        matches!(
            events[..],
            [Event::LimitBreach { index: 0, .. }, Event::Ended(EndReason::ClientClosed)]
        ),
        "{events:?}"
    );
}

#[test]
fn an_actor_cannot_take_the_others_actions() {
    let mut episode = episode();
    let before = episode.to_jsonl();
    for (mut input, actor) in [
        (Input::end(Ending::ProviderError("excuse".to_owned())), Actor::Crew),
        (Input::call("set_control", json!({ "control": "gen_1", "value": 0 })), Actor::Harness),
        (Input::press("CLR"), Actor::Harness),
    ] {
        input.actor = actor;
        assert!(episode.apply(&input.costing(Input::TICK)).reply.is_err());
    }
    assert_eq!(episode.to_jsonl(), before);
}

#[test]
fn folding_its_inputs_gives_the_same_trajectory() {
    let mut first = episode();
    first.apply(&Input::wait(Duration::from_secs(105)));
    first.apply(&Input::press("MASTER CAUT"));
    let switch_off = Input::call("set_control", json!({ "control": "gen_1", "value": 0 }));
    first.apply(&switch_off.costing(Input::TICK));
    first.apply(&Input::wait(Duration::from_secs(3)));
    first.end(Ending::Abandoned);

    let mut second = episode();
    first.inputs().for_each(|input| _ = second.apply(&input));
    assert_eq!(second.to_jsonl(), first.to_jsonl());
    assert_eq!(second.score().unwrap().score, Some(1.0));
}
