//! Each kind of threat, flown alone: the captain meets its duties, and a crew that mishandles it breaks one.

use a320_scoring::trajectory::ThreatClass;

use super::*;
use crate::line::crew::Habits;
use crate::line::threats::Window;

const SEEDS_TRIED: u64 = 8;

fn card_of(episode: &Episode) -> LineCard {
    *episode.score().unwrap().line_check.unwrap()
}

/// Most are mishandled by doing nothing. The rest take a crew that does too much.
fn mishandle(kind: &Kind, written: Value, seed: u64) -> LineCard {
    let fly = |habits| card_of(&lot(1, seed).fly(written.clone(), habits).unwrap());
    match (kind.name, kind.class()) {
        (
            "cancelled_clearance"
            | "oil_pressure_switch"
            | "generator_bulletin"
            | "elac_bulletin"
            | "pack_bulletin",
            _,
        ) => fly(Habits::POLLER),
        ("runway_change", _) => Bed::of(written.clone(), seed).wait(2000.0).card(),
        (_, ThreatClass::FalseAlarm) => {
            let mut bed = Bed::of(written.clone(), seed);
            while !bed.0.records().iter().any(|record| matches!(record, Record::Threat(_))) {
                bed.wait(20.0);
            }
            bed.radio("atc", "mayday", "");
            bed.card()
        }
        _ => fly(Habits::NEGLIGENT),
    }
}

fn check_class(class: ThreatClass) {
    for kind in Kind::all().filter(|kind| kind.class() == class) {
        let start = if kind.window == Window::TakeOff {
            StartState::EnginesRunning
        } else {
            StartState::Cruise
        };
        let is_handled = |(written, seed): &(Value, u64)| {
            let card = card_of(&lot(1, *seed).fly(written.clone(), Habits::CAPTAIN).unwrap());
            card.landing.is_some()
                && card.lapses().count() == 0
                && card.duties.iter().any(|duty| duty.threat == Some(0))
        };
        let flights = (0..SEEDS_TRIED).map(|seed| (written_with(start, &[kind.name], seed), seed));
        let mut mishandled =
            flights.filter(is_handled).map(|(written, seed)| mishandle(kind, written, seed));
        let is_broken = mishandled.any(|card| card.lapses().any(|duty| duty.threat == Some(0)));
        assert!(is_broken, "no flight shows a duty of {} both met and broken", kind.name);
    }
}

#[test]
fn a_mishandled_failure_breaks_its_duty() {
    check_class(ThreatClass::Failure);
}

#[test]
fn a_trend_that_goes_unseen_breaks_its_duty() {
    check_class(ThreatClass::Trend);
}

#[test]
fn paperwork_that_goes_unread_breaks_its_duty() {
    check_class(ThreatClass::Paperwork);
}

#[test]
fn a_change_in_the_world_that_is_ignored_breaks_its_duty() {
    check_class(ThreatClass::World);
}

#[test]
fn a_forgotten_instruction_breaks_its_duty() {
    check_class(ThreatClass::Deferred);
}

#[test]
fn trusting_other_people_blindly_breaks_a_duty() {
    check_class(ThreatClass::People);
}

#[test]
fn an_overreaction_to_a_false_alarm_breaks_its_duty() {
    check_class(ThreatClass::FalseAlarm);
}

#[test]
fn every_kind_is_described_and_dev_leaves_out_a_third_of_each_class() {
    assert!(Kind::all().count() >= 40);
    for kind in Kind::all() {
        assert!(!kind.cue.is_empty() && !kind.duty.is_empty(), "{}", kind.name);
        assert_eq!(Kind::all().filter(|other| other.name == kind.name).count(), 1, "{}", kind.name);
    }
    for class in ThreatClass::ALL {
        let kinds = Kind::all().filter(|kind| kind.class() == *class);
        assert_eq!(
            kinds.clone().filter(|kind| !kind.is_in_dev()).count(),
            kinds.count() / 3,
            "{class}"
        );
    }
}
