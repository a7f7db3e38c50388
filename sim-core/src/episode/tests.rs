//! Episodes, flown through their tools.

use serde_json::{Value, json};

use super::{Episode, EpisodeError, EpisodeOptions, Verdict, verify};
use crate::ecam::EcamKey;
use crate::scenario::Scenario;
use crate::tools::Profile;
use crate::trajectory::{Assistant, EndReason, Final, Record};

const YAML: &str = include_str!("fixtures/generator.yaml");

/// The fixture on side 1, with each `(old, new)` replaced.
fn begin(edits: &[(&str, &str)]) -> Result<Episode, EpisodeError> {
    let yaml = edits.iter().fold(YAML.replace("side: [1, 2]", "side: [1]"), |yaml, (old, new)| {
        assert!(yaml.contains(old), "{old}");
        yaml.replace(old, new)
    });
    Episode::new(&Scenario::from_yaml("fixture.yaml", &yaml)?, EpisodeOptions::new("test", 0))
}

fn episode() -> Episode {
    begin(&[]).unwrap()
}

fn set(episode: &mut Episode, control: &str, value: f64) {
    episode.call("set_control", &json!({ "control": control, "value": value })).unwrap();
}

fn advance(episode: &mut Episode, seconds: f64) -> Value {
    episode.call("advance", &json!({ "seconds": seconds })).unwrap()
}

fn report(episode: &mut Episode) -> Final {
    episode
        .call("report_done", &json!({ "diagnosis": "elec.gen.1", "actions_summary": "" }))
        .unwrap();
    let Some(Record::Final(last)) = episode.records().last() else { panic!("no final record") };
    (**last).clone()
}

fn flown() -> Episode {
    let mut episode = episode();
    advance(&mut episode, 105.0);
    set(&mut episode, "gen_1", 0.0);
    advance(&mut episode, 3.0);
    report(&mut episode);
    episode
}

fn numbered(episode: &Episode) -> Vec<(usize, Record)> {
    (1..).zip(episode.records().iter().cloned()).collect()
}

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
    let scenario = Scenario::from_yaml("fixture.yaml", YAML).unwrap();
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
    cleared.press(EcamKey::Clear);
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
    assert!(episode.record_turn(Assistant::default(), false).is_some());
    episode.record_turn(Assistant::default(), true);
    advance(&mut episode, 1.0);
    assert!(episode.record_turn(Assistant::default(), false).is_some());
    assert!(episode.record_turn(Assistant::default(), false).is_none());
    assert_eq!(episode.end_reason(), Some(EndReason::EndTurnWithoutDone));
    assert_eq!(verify(&numbered(&episode)), Verdict::Verified);
}

#[test]
fn the_pages_clock_is_one_record_spends_no_call_and_flies_the_same() {
    let mut page = episode();
    for _ in 0..105 {
        page.run_clock(5);
    }
    page.press(EcamKey::MasterCaution);
    set(&mut page, "gen_1", 0.0);
    page.run_clock(15);
    let last = report(&mut page);
    assert_eq!(
        page.records().iter().filter(|record| matches!(record, Record::Clock(_))).count(),
        2
    );
    assert_eq!(last.tool_calls_used, 2);
    assert_eq!(page.sim().state_hash(), flown().sim().state_hash());
    assert_eq!(verify(&numbered(&page)), Verdict::Verified);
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
    assert_eq!(verify(&numbered(&episode)), Verdict::Verified);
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
fn every_way_of_ending_verifies() {
    let endings: [fn(&mut Episode); 4] = [
        |episode| episode.end(EndReason::ClientClosed),
        |episode| episode.end(EndReason::ContextLimit),
        |episode| episode.end_by_provider_error("unreachable"),
        |episode| episode.end_by_harness_error("disk full"),
    ];
    let begun = episode();
    assert_eq!(verify(&numbered(&begun)), Verdict::Incomplete);
    for end in endings {
        let mut episode = begun.clone();
        advance(&mut episode, 1.0);
        end(&mut episode);
        assert_eq!(verify(&numbered(&episode)), Verdict::Verified);
    }
}

#[test]
fn verify_names_the_first_line_that_was_tampered_with() {
    let honest = numbered(&flown());
    let line_after = |tamper: &dyn Fn(&mut Record)| {
        let mut records = honest.clone();
        records.iter_mut().for_each(|(_, record)| tamper(record));
        match verify(&records) {
            Verdict::Differs { line, .. } => Some(line),
            _ => None,
        }
    };
    let on_calls = |change: fn(&mut crate::trajectory::ToolCall)| {
        line_after(&|record| {
            if let Record::ToolCall(call) = record {
                change(call)
            }
        })
    };
    assert_eq!(on_calls(|call| call.wall_ms = 9), None);
    assert_eq!(on_calls(|call| call.result = json!({})), Some(3));
    assert_eq!(
        on_calls(|call| call.command.iter_mut().for_each(|command| command.value = 1.0)),
        Some(6)
    );
    assert_eq!(
        line_after(&|record| if let Record::Cue(cue) = record {
            cue.sim_time += 0.2
        }),
        Some(5)
    );
    assert_eq!(
        line_after(&|record| if let Record::Final(last) = record {
            last.success_eval.all_passed = false
        }),
        Some(9)
    );

    let without_the_cue: Vec<_> = honest.iter().filter(|(line, _)| *line != 5).cloned().collect();
    assert!(matches!(verify(&without_the_cue), Verdict::Differs { line: 6, .. }));
}

#[test]
fn a_run_from_another_environment_is_not_replayable() {
    let mut records = numbered(&flown());
    if let Record::Meta(meta) = &mut records[0].1 {
        meta.environment = Some("0-old".to_owned());
    }
    assert!(matches!(verify(&records), Verdict::NotReplayable { .. }));
}
