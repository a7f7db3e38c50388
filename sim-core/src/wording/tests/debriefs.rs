//! Flights of every drill, good and bad, and what their debriefs say.

use a320_scoring::score::{ScoreCard, StepStatus, score};
use a320_scoring::trajectory::Trajectory;
use serde_json::json;

use super::super::{
    Finding, Flown, Summary, Tone, ideal_handling, open_questions, sections, share, story,
    why_not_counted,
};
use super::assert_plain;
use crate::agents::BuiltinAgent;
use crate::{Episode, EpisodeOptions, Input, shipped, suite};

fn begin(id: &str, seed: u64) -> Episode {
    Episode::new(shipped(id).unwrap(), EpisodeOptions::new("test", seed)).unwrap()
}

fn set(episode: &mut Episode, control: &str, value: f64) {
    let input = Input::call("set_control", json!({ "control": control, "value": value }));
    episode.apply(&input.costing(Input::TICK)).reply.unwrap();
}

fn finish(episode: &mut Episode) {
    let report = json!({ "diagnosis": "a gremlin", "actions_summary": "" });
    // An accident may have ended it already.
    episode.call("report_done", &report).ok();
}

/// All that is said of this flight, as against the ideal one.
fn findings(card: &ScoreCard, flown: &Flown) -> Vec<Finding> {
    let sections = sections(card, Some(flown)).into_iter();
    let judged = sections.flat_map(|section| match section.is_quoted {
        true => section.findings.into_iter().map(|it| Finding { what: "-".into(), ..it }).collect(),
        false => section.findings,
    });
    story(card, flown).into_iter().chain(judged).collect()
}

fn lines(findings: &[Finding]) -> Vec<String> {
    findings.iter().map(|it| format!("{}: {} {}", it.status, it.what, it.notes.join(" "))).collect()
}

/// The required steps, last first and with no wait, which makes the scorer refuse many of them.
fn fly_backwards(episode: &mut Episode) {
    let steps = episode.definition().ground_truth.steps();
    let steps: Vec<_> = steps.map(|step| (step.control.clone(), step.value)).collect();
    steps.iter().rev().for_each(|(control, value)| set(episode, control, *value));
    finish(episode);
}

#[test]
fn every_debrief_is_plain_and_agrees_with_its_score() {
    let mut statuses = std::collections::BTreeSet::new();
    for (index, scenario) in suite().enumerate() {
        let handover = begin(scenario.id(), 1);
        let others = [BuiltinAgent::CryWolf, BuiltinAgent::FlipAll, BuiltinAgent::Idle];
        let (mut hasty, mut other) = (handover.clone(), handover);
        fly_backwards(&mut hasty);
        others[index % others.len()].fly(&mut other);
        for episode in [hasty, other] {
            let (card, flown) = (episode.score().unwrap(), Flown::episode(&episode));
            let found = findings(&card, &flown);
            for text in lines(&found).iter().chain(&ideal_handling(&flown)) {
                assert_plain(text, scenario.id());
            }
            statuses.extend(found.iter().map(|finding| finding.status));

            let count = |status| found.iter().filter(|it| it.status == status).count();
            assert_eq!(count("Not met"), card.failed_checks.len(), "{}", scenario.id());
            let is_faulted = found.iter().any(|finding| finding.tone == Tone::Bad);
            assert!(!(is_faulted && card.passed == Some(true)), "{}", scenario.id());
            for part in Summary::of(&card).parts {
                assert_caption_fits(part.value, &part.caption);
            }
        }
    }
    for status in ["Missed", "Out of order", "Dangerous", "Not warranted", "Slip", "Did not count"]
    {
        assert!(statuses.contains(status), "no flight was {status}");
    }
}

#[track_caller]
fn assert_caption_fits(value: f64, caption: &str) {
    let words: Vec<_> = caption.split(' ').collect();
    match (words[0].parse::<f64>(), words[1], words[2].parse::<f64>()) {
        (Ok(done), "of", Ok(all)) => assert_eq!(value, done / all, "{caption}"),
        _ => {
            let is_praise = caption.starts_with("no") || caption.ends_with("as it should");
            assert_eq!(is_praise, value == 1.0, "{caption}");
        }
    }
}

#[test]
fn a_fire_that_nobody_fought_is_not_said_to_be_out() {
    let mut episode = begin("fire-engine-a", 2);
    finish(&mut episode);
    let (card, flown) = (episode.score().unwrap(), Flown::episode(&episode));
    let told = lines(&story(&card, &flown)).join("\n");
    assert!(told.contains("with no control moved") && told.contains("was on fire"), "{told}");
    assert!(!told.contains("AGENT") && !told.contains("put the fire out"), "{told}");
    assert!(ideal_handling(&flown)[0].contains("put the fire out"));
}

#[test]
fn a_file_is_told_as_its_episode_was() {
    let mut episode = begin("fire-engine-a", 1);
    fly_backwards(&mut episode);
    let trajectory = Trajectory::read("run", episode.to_jsonl().as_bytes()).remove(0).unwrap();
    let from_file = findings(&score(&trajectory).unwrap(), &Flown::trajectory(&trajectory));
    let flown_here = findings(&episode.score().unwrap(), &Flown::episode(&episode));
    assert_eq!(from_file, flown_here);
    let told = lines(&from_file).join("\n");
    assert!(
        told.contains("DISCH did not count: it came too soon. It counts only from 10 s after ENG "),
        "{told}"
    );
}

#[test]
fn a_time_that_missed_its_limit_never_reads_as_the_limit() {
    let episode = BuiltinAgent::Reference.run(shipped("fire-engine-a").unwrap(), 1).unwrap();
    let flown = Flown::episode(&episode);
    for (taken_s, allowed_s, words) in [
        (30.04, 30.0, "30.1 s after it fell due, and may take 30 s."),
        (30.3, 30.0, "30.3 s after it fell due, and may take 30 s."),
        (120.04, 120.0, "2 min 0.1 s after it fell due, and may take 2 min."),
        (200.0, 119.5, "3 min 20 s after it fell due, and may take 119.5 s."),
    ] {
        let mut card = episode.score().unwrap();
        let step = card.steps.iter_mut().find(|step| step.timing.is_some()).unwrap();
        let timing = step.timing.as_mut().unwrap();
        (step.status, timing.taken_s, timing.allowed_s) = (StepStatus::Late, taken_s, allowed_s);
        let told = lines(&findings(&card, &flown)).join("\n");
        assert!(told.contains(words), "{told}");
    }

    let mut steps = episode.definition().ground_truth.steps().enumerate();
    let (index, window) = steps
        .find_map(|(index, step)| {
            Some((index, step.window.as_ref().filter(|window| window.min_s == Some(10.0))?))
        })
        .unwrap();
    let early = why_not_counted(index, &format!("it came 9.96 s after {}", window.after), &flown);
    assert!(early.starts_with("it came 9.9 s after "), "{early}");
}

#[test]
fn a_share_is_never_rounded_to_all_or_nothing() {
    assert_eq!([0.0, 0.004, 0.5, 0.998, 1.0].map(share), ["0.00", "0.01", "0.50", "0.99", "1.00"]);
}

#[test]
fn the_open_questions_are_the_same_whatever_is_warranted() {
    let asked = |episode: &Episode| {
        open_questions(episode).iter().map(|it| it.control.name()).collect::<Vec<_>>()
    };
    let (mut grave, slight) = (begin("fire-engine-a", 0), begin("elec-generator-a", 0));
    assert_eq!(open_questions(&grave), open_questions(&slight));
    for question in open_questions(&grave) {
        let positions = question.control.spec().positions.iter().map(|it| it.0);
        assert!(positions.eq(question.answers.iter().map(|it| it.0)));
    }
    set(&mut grave, "atc_call", 1.0);
    assert_eq!(asked(&grave), ["flight_decision", "cabin_call"]);
    while grave.budget_left().tool_calls > 1 {
        set(&mut grave, "seat_belts", 1.0);
    }
    assert_eq!(asked(&grave), ["flight_decision"]);
    assert_eq!(asked(&begin("fire-apu-ground", 0)), ["atc_call", "cabin_call"]);
}
