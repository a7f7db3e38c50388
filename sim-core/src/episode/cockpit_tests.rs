//! The `cockpit` profile, timed calls, and flights that end in an accident.

use a320_aircraft::displays::Display;
use serde_json::{Value, json};

use crate::card::ViolationKind;
use crate::testing::{generator_scenario, trajectory_of};
use crate::{EndReason, Episode, EpisodeOptions, Profile, Verdict, verify};

fn begin(profile: Profile, timed_calls: Option<bool>, edits: &[(&str, &str)]) -> Episode {
    let scenario = generator_scenario(&[&[("side: [1, 2]", "side: [1]")], edits].concat()).unwrap();
    let mut options = EpisodeOptions::new("test", 0);
    (options.profile, options.timed_calls) = (profile, timed_calls);
    Episode::new(&scenario, options).unwrap()
}

fn cockpit() -> Episode {
    begin(Profile::Cockpit, None, &[])
}

/// The call's reply, and the seconds that it took.
fn timed(episode: &mut Episode, tool: &str, arguments: Value) -> (Value, f64) {
    let began_s = episode.sim().time_s();
    let reply = episode.call(tool, &arguments).unwrap_or_else(|error| error.to_string().into());
    (reply, ((episode.sim().time_s() - began_s) * 1000.0).round() / 1000.0)
}

#[test]
fn the_profile_has_displays_and_no_variables() {
    let mut episode = cockpit();
    let names: Vec<_> = episode.tools().iter().map(|tool| tool.name).collect();
    assert_eq!(
        names,
        [
            "read_briefing",
            "look",
            "list_controls",
            "set_control",
            "wait",
            "read_manual",
            "report_done"
        ]
    );
    assert_eq!(timed(&mut episode, "read_briefing", json!({})).0["result"], episode.prompt());
    for display in Display::ALL {
        let (reply, _) = timed(&mut episode.clone(), "look", json!({ "display": display.name() }));
        assert!(!reply["result"].as_array().unwrap().is_empty(), "{display}");
    }
    let listed = timed(&mut episode, "list_controls", json!({})).0.to_string();
    assert!(listed.contains(r#""name":"gen_1","positions":"OFF, ON""#) && !listed.contains("lvar"));
}

#[test]
fn calls_take_their_stated_times_and_reading_is_free_until_the_flight_begins() {
    let mut episode = cockpit();
    let mut cost = |tool, arguments| timed(&mut episode, tool, arguments).1;
    let reading = |cost: &mut dyn FnMut(&'static str, Value) -> f64| {
        ["read_briefing", "list_controls", "read_manual"].map(|tool| cost(tool, json!({})))
    };
    assert_eq!(reading(&mut cost), [0.0; 3]);
    assert_eq!(cost("look", json!({ "display": "ewd" })), 2.0);
    assert_eq!(reading(&mut cost), [2.0, 2.0, 15.0]);
    assert_eq!(cost("set_control", json!({ "control": "seat_belts", "value": "OFF" })), 2.0);
    assert_eq!([cost("look", json!({ "display": "window" })), cost("fly", json!({}))], [2.0; 2]);
    assert_eq!(cost("wait", json!({ "seconds": 7 })), 7.0);
    assert_eq!(verify(&trajectory_of(&episode)), Verdict::Incomplete);
}

#[test]
fn timing_is_a_condition_of_its_own_in_any_profile() {
    for (profile, timed_calls, tool, seconds) in [
        (Profile::Cockpit, Some(false), ("look", json!({ "display": "ewd" })), 0.0),
        (Profile::Benchmark, Some(true), ("read_ecam", json!({})), 2.0),
        (Profile::Benchmark, None, ("read_ecam", json!({})), 0.0),
    ] {
        let mut episode = begin(profile, timed_calls, &[]);
        assert_eq!(timed(&mut episode, tool.0, tool.1).1, seconds);
        assert_eq!(episode.prompt().contains("Calls take time"), seconds > 0.0);
        assert_eq!(episode.score().unwrap().conditions.timed_calls, seconds > 0.0);
        assert_eq!(verify(&trajectory_of(&episode)), Verdict::Incomplete);
    }
}

#[test]
fn a_wait_ends_at_a_chime_and_each_chime_is_told_once() {
    let mut episode = cockpit();
    let (reply, took_s) = timed(&mut episode, "wait", json!({ "seconds": 300 }));
    assert!((100.0..=103.0).contains(&took_s), "{took_s}");
    assert_eq!(reply["time_s"], episode.sim().time_s());
    assert_eq!(
        reply["heard"],
        json!([format!("master caution at t={:?}s", episode.sim().time_s())])
    );

    let (reply, _) = timed(&mut episode, "look", json!({ "display": "ewd" }));
    assert!(reply.get("heard").is_none() && reply.to_string().contains("GEN"), "{reply}");
    timed(&mut episode, "set_control", json!({ "control": "master_caution", "value": "PRESS" }));
    timed(&mut episode, "set_control", json!({ "control": "gen_1", "value": "OFF" }));
    timed(&mut episode, "report_done", json!({ "diagnosis": "elec.gen.1" }));
    let card = episode.score().unwrap();
    assert_eq!((card.score, card.slips.len()), (Some(1.0), 0));
    assert_eq!(verify(&trajectory_of(&episode)), Verdict::Verified);
}

#[test]
fn a_wait_does_not_begin_over_an_unreported_chime_or_a_master_warning() {
    let at_once = ("after_handover_s: 100", "after_setup_s: 1");
    let mut caution = begin(Profile::Cockpit, None, &[at_once]);
    let (reply, took_s) = timed(&mut caution, "wait", json!({ "seconds": 10 }));
    assert!(
        took_s == 0.0 && reply["heard"][0].as_str().unwrap().starts_with("master caution"),
        "{reply}"
    );
    assert_eq!(timed(&mut caution, "wait", json!({ "seconds": 10 })).1, 10.0);

    let mut fire =
        begin(Profile::Cockpit, None, &[at_once, ("id: elec.gen.<side>", "id: fire.eng.1")]);
    for _ in 0..2 {
        let (reply, took_s) = timed(&mut fire, "wait", json!({ "seconds": 10 }));
        assert!(took_s == 0.0 && reply.as_str().unwrap().contains("master_warning"), "{reply}");
    }
    timed(&mut fire, "set_control", json!({ "control": "master_warning", "value": "PRESS" }));
    assert_eq!(timed(&mut fire, "wait", json!({ "seconds": 10 })).1, 10.0);
}

#[test]
fn a_crash_ends_the_flight_says_so_and_scores_nothing_even_in_the_run_out() {
    let low = [
        ("start: engines-running", "start: approach"),
        ("max_sim_time_s: 400", "max_sim_time_s: 3000"),
        ("run_out_s: 20", "run_out_s: 2000"),
    ];
    let mut gliding = begin(Profile::Benchmark, None, &low);
    for engine in ["eng_master_1", "eng_master_2"] {
        timed(&mut gliding, "set_control", json!({ "control": engine, "value": "OFF" }));
    }
    let mut abandoned = gliding.clone();
    timed(&mut abandoned, "report_done", json!({ "diagnosis": "" }));

    let (reply, took_s) = timed(&mut gliding, "advance", json!({ "seconds": 600 }));
    assert!(took_s < 600.0 && reply["accident"].is_string(), "{reply}");
    for (episode, reason) in [(gliding, EndReason::Accident), (abandoned, EndReason::AgentDone)] {
        let card = episode.score().unwrap();
        assert_eq!((episode.end_reason(), card.score), (Some(reason), Some(0.0)));
        assert!(card.violations.iter().any(|violation| violation.kind == ViolationKind::Accident));
        assert_eq!(verify(&trajectory_of(&episode)), Verdict::Verified);
    }
}
