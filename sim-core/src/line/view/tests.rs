//! What a person reads of a line check, and what the radio's menu sends.

use a320_aircraft::catalog::Control;
use a320_scoring::trajectory::Trajectory;

use super::story::Story;
use super::*;
use crate::agents::BuiltinAgent;
use crate::line::threats::Kind;
use crate::wording::LineWording;
use crate::{EpisodeOptions, shipped};

/// The name of a control, a tool or a variable has no place in what a person reads.
fn assert_plain(text: &str) {
    assert!(!text.contains('_') && !text.contains("t=") && !text.contains(" t "), "{text}");
}

#[test]
fn times_are_told_by_the_clock_that_starts_at_hand_over() {
    let wording = LineWording { handover_s: 762.0 };
    let cases = [
        ("at t=1000, squawk 1234", "at time 3:58, squawk 1234"),
        ("report at t=4362.", "report at time 1:00:00."),
        (
            "each time t is a multiple of 300, call us",
            "at times 2:18, 7:18 and so on, every 5:00, call us",
        ),
        ("at t=, nothing", "at t=, nothing"),
        (
            "set commercial OFF on a commercial flight",
            "set COMMERCIAL … OFF on a commercial flight",
        ),
        ("Put gear_lever back. Überall", "Put L/G LEVER back. Überall"),
    ];
    for (told, read) in cases {
        assert_eq!(wording.plain(told), read);
    }
    for control in Control::all().filter(|control| control.name().contains('_')) {
        assert_plain(&wording.plain(&format!("set {} OFF", control.name())));
    }
    for kind in Kind::all() {
        assert_plain(&wording.plain(&format!("{} {}", kind.cue, kind.duty)));
    }
}

#[test]
fn a_watched_flight_is_the_captains_and_is_told_in_plain_words() {
    let mut playback = CaptainFlight::new(shipped("line-12").unwrap(), 3).unwrap();
    while !playback.shown().is_over() {
        playback.step();
        playback.last_movement().inspect(|(_, words)| assert_plain(words));
    }
    assert_eq!(playback.shown().sim().state_hash(), playback.whole().sim().state_hash());

    let view = CrewView::of(playback.whole()).unwrap();
    let transcript = view.transcript();
    assert_eq!(transcript, CrewView::of(playback.shown()).unwrap().transcript());
    assert!(transcript.is_sorted_by(|a, b| a.time_s <= b.time_s));
    transcript.iter().for_each(|said| assert_plain(&said.words));
    view.flight_plan().technical_log.iter().for_each(|entry| assert_plain(entry));
    for chapter in view.manual() {
        chapter.paragraphs.iter().for_each(|text| assert_plain(text));
        chapter.rules.iter().for_each(|rule| assert_plain(&rule.text));
    }
    let rules: usize = view.manual().iter().map(|chapter| chapter.rules.len()).sum();
    assert_eq!(rules, crate::line::standards::ALL.len());

    let story = Story::of_episode(playback.whole()).unwrap();
    let flight = playback.whole().score().unwrap().line_check.unwrap();
    let duties: Vec<_> = story.strands.iter().flat_map(|strand| &strand.duties).collect();
    assert_eq!((story.strands.len(), duties.len()), (flight.threats.len(), flight.duties.len()));
    duties.iter().for_each(|duty| assert_plain(&duty.evidence));
    let journey = story.journey.unwrap();
    let landing = flight.landing.unwrap();
    let airport = journey.airports.iter().find(|spot| spot.name == landing.airport).unwrap().at;
    let end = journey.at(landing.time_s).unwrap().at;
    assert!((end.east_nm - airport.east_nm).abs() + (end.north_nm - airport.north_nm).abs() < 3.0);
}

#[test]
fn every_call_of_the_menu_is_taken_and_answered_in_order() {
    let mut episode =
        Episode::new(shipped("line-1").unwrap(), EpisodeOptions::new("me", 0)).unwrap();
    let airport = CrewView::of(&episode).unwrap().airports().pop().unwrap();
    assert_eq!(airport.report, None);
    for call in calls_by_station().flat_map(|(_, calls)| calls) {
        let value = match call.takes() {
            Takes::Nothing => String::new(),
            Takes::Airports(_) => airport.code.clone(),
            Takes::Runway => airport.runways[1].0.to_string(),
            Takes::OneOf(words) => words[0].to_owned(),
            Takes::Figure(unit) => {
                assert!(CrewView::of(&episode).unwrap().say(call, "99999").is_err());
                if unit == "Degrees" { "90" } else { "9000" }.to_owned()
            }
        };
        let before = CrewView::of(&episode).unwrap().transcript().len();
        let input = CrewView::of(&episode).unwrap().say(call, &value).unwrap();
        episode.apply(&input).reply.unwrap();
        let transcript = CrewView::of(&episode).unwrap().transcript();
        assert!(transcript[before].is_by_crew && !transcript[before + 1].is_by_crew, "{call:?}");
    }
    assert!(CrewView::of(&episode).unwrap().airports().pop().unwrap().report.is_some());
}

#[test]
fn a_run_that_does_not_replay_has_its_duties_and_no_track() {
    let flown = BuiltinAgent::Poller.run(shipped("line-4").unwrap(), 1).unwrap().to_jsonl();
    let edited = flown.replace(crate::ENVIRONMENT_VERSION, "9-000000000000");
    let story =
        |text: &str| Story::of(&Trajectory::read("", text.as_bytes()).remove(0).unwrap()).unwrap();
    let (true_story, edited_story) = (story(&flown), story(&edited));
    assert!(true_story.journey.is_some() && edited_story.journey.is_none());
    assert_eq!(true_story.strands, edited_story.strands);
    assert!(true_story.strands.iter().flat_map(|it| &it.duties).any(|duty| duty.lapse.is_some()));
}
