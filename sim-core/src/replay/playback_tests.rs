//! The aircraft at each moment of a run, and the places of missed steps.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use a320_aircraft::catalog::Control;
use a320_scoring::trajectory::{Record, Retry, Turn};
use serde_json::json;

use super::moments::{MissedAt, Moment, Moments, missed_steps};
use super::playback::{Frame, Playback};
use crate::testing::{advance, begin, episode, flown, report, set, trajectory_of};
use crate::{Ending, Episode, Input, Trajectory};

fn open(trajectory: Trajectory) -> (Playback, Moments) {
    let moments = Moments::new(trajectory.records());
    (Playback::new(Arc::new(trajectory)).unwrap(), moments)
}

/// It pauses after every record, as a page that is short of time would.
fn frame_at(playback: &mut Playback, moment: Moment) -> Frame {
    std::iter::repeat_with(|| playback.approach(moment, || true)).flatten().next().unwrap()
}

fn line_check() -> Trajectory {
    let example = include_bytes!("../../../www/examples/claude-line-20-seed-8003.jsonl");
    Trajectory::read("example.jsonl", example).remove(0).unwrap()
}

/// Between them and the line check, they have every kind of record.
fn drills() -> Vec<Trajectory> {
    let mut begun = episode();
    begun.record_retry(Retry::new(1, "busy", 10));
    begun.record_turn(Turn::default(), false);
    set(&mut begun, "bus_tie", 0.0);
    begun.apply(&Input::press("CLR").costing(Duration::from_secs(7)));
    let endings: [fn(&mut Episode); 4] = [
        |episode| _ = report(episode),
        |episode| episode.end(Ending::Abandoned),
        |episode| {
            advance(episode, 300.0);
            episode.end(Ending::ProviderError("unreachable".to_owned()));
        },
        |episode| {
            episode.apply(&Input::wait(Duration::from_secs(200)));
            episode.end(Ending::HarnessError("disk full".to_owned()));
        },
    ];
    let ended = |end: fn(&mut Episode)| {
        let mut episode = begun.clone();
        end(&mut episode);
        trajectory_of(&episode)
    };
    endings.map(ended).into()
}

#[test]
fn the_aircraft_is_at_the_time_of_every_kind_of_record() {
    let mut kinds = BTreeSet::new();
    for trajectory in drills().into_iter().chain([line_check()]) {
        let records: Vec<_> = trajectory.records().iter().map(|record| json!(record)).collect();
        let (mut playback, moments) = open(trajectory);
        let backwards = (0..records.len()).rev().step_by(records.len().div_ceil(12));
        for index in (0..records.len()).chain(backwards) {
            let (record, moment) = (&records[index], moments.of_record(index));
            let frame = frame_at(&mut playback, moment);
            let written = record["sim_time"].as_f64().or(record["sim_time_after"].as_f64());
            let clock_s = moments.handover_s() + moment.time_s;
            assert!(frame.is_as_recorded);
            assert!((frame.sim.time_s() - clock_s).abs() < 1e-6, "{record}");
            assert!(written.is_none_or(|time_s| time_s == frame.sim.time_s()), "{record}");
            kinds.insert(record["type"].to_string());
        }
    }
    assert_eq!(kinds.len(), 17, "{kinds:?}");
}

#[test]
fn each_frame_is_the_aircraft_as_it_was_flown() {
    let mut episode = episode();
    advance(&mut episode, 105.0);
    let mut hashes = Vec::new();
    for control in ["gen_1", "bus_tie"] {
        set(&mut episode, control, 0.0);
        hashes.push((episode.line_count() - 1, episode.sim().state_hash()));
    }
    hashes.push((episode.line_count(), episode.sim().state_hash()));
    let mut later = episode.clone();
    advance(&mut later, 4.0);
    report(&mut episode);
    hashes.push((episode.line_count() - 1, episode.sim().state_hash()));

    let (mut playback, moments) = open(trajectory_of(&episode));
    for (index, hash) in hashes.iter().chain(hashes.iter().rev()) {
        assert_eq!(&frame_at(&mut playback, moments.of_record(*index)).sim.state_hash(), hash);
    }
    let between = frame_at(&mut playback, moments.at_time(109.0));
    assert_eq!(between.sim.state_hash(), later.sim().state_hash());
    assert_eq!(moments.at_time(f64::NAN).time_s, 0.0);
    assert_eq!(moments.at_time(1e99), moments.of_record(usize::MAX));
}

#[test]
fn a_duty_that_a_switch_met_shows_the_switch_moved() {
    let trajectory = line_check();
    let records = trajectory.records().to_vec();
    let (mut playback, moments) = open(trajectory);
    let mut checked = 0;
    for (index, pair) in records.windows(2).enumerate() {
        if let [Record::ToolCall(call), Record::Duty(duty)] = pair
            && let Some(command) = call.command.as_ref().filter(|command| !command.momentary)
            && duty.sim_time >= call.sim_time_before
        {
            let sim = frame_at(&mut playback, moments.of_record(index + 1)).sim;
            assert_eq!(sim.position(Control::named(&command.control).unwrap()), command.value);
            checked += 1;
        }
    }
    assert!(checked > 0);
}

#[test]
fn a_forged_record_spoils_no_frame_before_it() {
    let forged = flown().to_jsonl().replace(r#""previous":1.0"#, r#""previous":0.5"#);
    let (mut playback, moments) =
        open(Trajectory::read("run.jsonl", forged.as_bytes()).remove(0).unwrap());
    assert!(!frame_at(&mut playback, moments.of_record(usize::MAX)).is_as_recorded);
    assert!(!frame_at(&mut playback, moments.of_record(5)).is_as_recorded);
    let before = frame_at(&mut playback, moments.at_time(104.0));
    assert!(before.is_as_recorded);
    assert_eq!(before.sim.position(Control::GEN_1), 1.0);
}

#[test]
fn a_missed_step_is_placed_where_it_was_tried_or_passed_over_or_given_up() {
    let step = "- { control: gen_<side>, value: 0, window: { after: caution, max_s: 30 } }";
    let more = ["seat_belts", "apu_master", "apu_bleed"]
        .map(|control| format!("\n        - {{ control: {control}, value: 1 }}"));
    let mut episode = begin(&[(step, &format!("{step}{}", more.concat()))]).unwrap();
    set(&mut episode, "gen_1", 0.0);
    set(&mut episode, "apu_master", 1.0);
    report(&mut episode);
    let missed = missed_steps(&episode.score().unwrap(), &trajectory_of(&episode));
    assert_eq!(
        missed.iter().map(|it| (it.step, it.line, it.place)).collect::<Vec<_>>(),
        [(0, 3, MissedAt::NearMiss), (1, 4, MissedAt::LaterStep), (3, 5, MissedAt::Stop)]
    );
}
