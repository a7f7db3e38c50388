//! Honest and forged trajectories, flown again.

use a320_scoring::trajectory::{Record, RunError, ToolCall};
use serde_json::json;

use crate::testing::{advance, episode, flown, set, trajectory_of};
use crate::{EndReason, Ending, Episode, Replay, Trajectory, Verdict, verify};

fn numbered(episode: &Episode) -> Vec<(usize, Record)> {
    (1..).zip(episode.records().iter().cloned()).collect()
}

fn verify_records(records: Vec<(usize, Record)>) -> Verdict {
    verify(&Trajectory::from_records("run.jsonl", records).unwrap())
}

#[test]
fn every_way_of_ending_verifies() {
    let endings: [fn(&mut Episode); 4] = [
        |episode| episode.end(Ending::Abandoned),
        |episode| episode.end(Ending::ContextLimit),
        |episode| episode.end(Ending::ProviderError("unreachable".to_owned())),
        |episode| episode.end(Ending::HarnessError("disk full".to_owned())),
    ];
    let begun = episode();
    assert_eq!(verify(&trajectory_of(&begun)), Verdict::Incomplete);
    for end in endings {
        let mut episode = begun.clone();
        advance(&mut episode, 1.0);
        end(&mut episode);
        assert_eq!(verify(&trajectory_of(&episode)), Verdict::Verified);
    }
}

#[test]
fn verify_names_the_first_line_that_was_tampered_with() {
    let honest = numbered(&flown());
    let line_after = |tamper: &dyn Fn(&mut Record)| {
        let mut records = honest.clone();
        records.iter_mut().for_each(|(_, record)| tamper(record));
        match verify_records(records) {
            Verdict::Differs { line, .. } => Some(line),
            _ => None,
        }
    };
    let on_calls = |change: fn(&mut ToolCall)| {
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
    assert!(matches!(verify_records(without_the_cue), Verdict::Differs { line: 6, .. }));
}

#[test]
fn a_run_from_another_environment_is_not_replayable() {
    let mut records = numbered(&flown());
    if let Record::Meta(meta) = &mut records[0].1 {
        meta.environment = Some("0-old".to_owned());
    }
    assert!(matches!(verify_records(records), Verdict::NotReplayable { .. }));
}

#[test]
fn a_fault_slipped_in_to_have_a_run_excluded_does_not_verify() {
    let mut records = numbered(&flown());
    records
        .insert(2, (3, Record::HarnessError(RunError { step: 1, error: "disk full".to_owned() })));
    assert!(matches!(verify_records(records), Verdict::Differs { .. }));
}

#[test]
fn a_replay_stops_at_any_tick_of_a_call_or_of_the_run_out() {
    let (whole, mut stepped) = (flown(), episode());
    let trajectory = trajectory_of(&whole);
    let mut replay = Replay::new(&trajectory).unwrap();
    let hash_at = |replay: &Replay<_>, time_s| replay.sim_at(time_s).unwrap().state_hash();

    assert_eq!(hash_at(&replay, 0.0), stepped.sim().state_hash());
    advance(&mut stepped, 100.4);
    let (time_s, hash) = (stepped.sim().time_s(), stepped.sim().state_hash());
    assert_eq!(hash_at(&replay, time_s), hash);
    assert_eq!(hash_at(&replay, time_s - 0.1), hash);

    let end_s = whole.sim().time_s();
    assert_eq!(replay.sim_at(end_s - 1.0).unwrap().time_s(), end_s - 1.0);
    assert_eq!(hash_at(&replay, f64::INFINITY), whole.sim().state_hash());
    replay.seek(usize::MAX).unwrap();
    assert_eq!(hash_at(&replay, time_s), hash);
}

#[test]
fn wording_may_differ_but_no_fact_may() {
    let mut episode = episode();
    for (tool, arguments) in [("list_controls", json!({ "group": "APU" })), ("fly", json!({}))] {
        _ = episode.call(tool, &arguments);
    }
    advance(&mut episode, 390.0);
    let honest = episode.to_jsonl();
    let verdict_after = |old: &str, new: &str| {
        assert!(honest.contains(old), "{old}");
        let edited = honest.replace(old, new);
        verify(&Trajectory::read("run.jsonl", edited.as_bytes()).remove(0).unwrap())
    };
    for (old, new) in [
        ("Moves one control.", "Works a switch."),
        ("Your budget from now is", "You may use"),
        ("Starts the APU", "Cranks the APU"),
        ("unknown tool", "there is no tool"),
        ("advanced 390s", "Flew on for 390 seconds"),
        ("Budget left:", "Hurry:"),
    ] {
        assert_eq!(verdict_after(old, new), Verdict::Incomplete, "{new}");
    }
    for (old, new) in [
        ("Briefing: Parked", "Briefing: Taxiing"),
        ("is 30 tool calls", "is 300 tool calls"),
        ("0=RELEASED, 1=START", "0=START, 1=RELEASED"),
        ("advanced 390s", "advanced 39s"),
        ("master caution at t=", "master caution at t=1"),
        ("27 tool calls", "28 tool calls"),
    ] {
        assert!(matches!(verdict_after(old, new), Verdict::Differs { .. }), "{new}");
    }
}

#[test]
fn a_run_that_claims_this_environment_and_cannot_be_flown_fails() {
    let honest = flown().to_jsonl();
    for (old, new) in [
        (r#""seed":0"#, r#""seed":null"#),
        (r#""frontend":"run""#, r#""frontend":null"#),
        (r#""profile":"benchmark""#, r#""profile":"benchmark ""#),
        (r#""profile":"benchmark""#, r#""profile":"interactive""#),
        (r#""ecam_mode":"titles""#, r#""ecam_mode":"all""#),
        (r#""environment":""#, r#""environment":" "#),
        (r#""scenario_path""#, r#""scenario":0,"scenario_path""#),
        ("ext_pwr_avail", "no_such_control"),
    ] {
        assert!(honest.contains(old), "{old}");
        let forged = honest.replacen(old, new, 1);
        let verdict = verify(&Trajectory::read("run.jsonl", forged.as_bytes()).remove(0).unwrap());
        assert!(matches!(verdict, Verdict::Differs { line: 1, .. }), "{new}: {verdict}");
    }
}

#[test]
fn a_call_that_did_something_cannot_be_passed_off_as_refused() {
    let mut episode = episode();
    set(&mut episode, "seat_belts", 1.0);
    let mut records = numbered(&episode);
    let Record::ToolCall(call) = &mut records[2].1 else { panic!("no call") };
    (call.is_error, call.result, call.command) = (true, "refused".into(), None);
    assert!(matches!(verify_records(records), Verdict::Differs { line: 3, .. }));
}

#[test]
fn only_a_run_with_nothing_done_is_no_attempt() {
    let (mut untouched, mut begun) = (episode(), episode());
    _ = begun.call("read_ecam", &json!({}));
    untouched.end(Ending::NoAttempt);
    begun.end(Ending::NoAttempt);
    assert_eq!(
        (untouched.end_reason(), untouched.score().unwrap().score),
        (Some(EndReason::NoAttempt), None)
    );
    assert_eq!(
        (begun.end_reason(), begun.score().unwrap().score),
        (Some(EndReason::ClientClosed), Some(0.0))
    );
    assert_eq!(verify(&trajectory_of(&untouched)), Verdict::Verified);

    let mut excused = numbered(&begun);
    excused.truncate(3);
    excused.extend(numbered(&untouched).pop());
    assert!(verify_records(excused).is_failure());
}

#[test]
fn a_run_past_the_limit_on_work_or_on_memory_is_not_flown() {
    let mut slow = numbered(&flown());
    let Record::ToolCall(call) = &mut slow[2].1 else { panic!("no call") };
    (call.args, call.sim_time_after) = (json!({ "seconds": 600, "rate": 200 }), 86_400.0);
    assert!(matches!(verify_records(slow), Verdict::TooLong { .. }));

    let honest = flown().to_jsonl();
    let with_a_turn = |raw: &str| {
        let turn =
            format!("{{\"type\":\"assistant\",\"provider_raw\":{raw}}}\n{{\"type\":\"final\"");
        let text = honest.replace(r#"{"type":"final""#, &turn);
        Trajectory::read("run.jsonl", text.as_bytes()).remove(0).unwrap()
    };
    let zeros = "0,".repeat(500_000);
    let huge = with_a_turn(&format!("[{zeros}0]"));
    assert!(matches!(verify(&huge), Verdict::TooLong { .. }));
    assert_eq!(crate::score(&huge).unwrap().score, Some(1.0));
    assert!(!with_a_turn(&format!(r#""\"{zeros}""#)).is_abridged(), "commas in text are no values");
}
