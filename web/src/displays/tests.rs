use std::collections::BTreeMap;

use gloo::timers::future::TimeoutFuture;
use sim_core::unstable::catalog::Failure;
use sim_core::unstable::displays::{Pilot, ScreenContent};
use sim_core::unstable::ecam::SdPage;
use sim_core::{Sim, StartState};
use wasm_bindgen_test::wasm_bindgen_test;

use super::flight_screen::flight_picture;
use super::picture::{Anchor, Emphasis, Ink, Picture, Text};
use super::{alert_area, ecam_picture};

const SCREEN_SIZE: i32 = 600;

fn flown(start: StartState, failures: &[&str], seconds: f64) -> Sim {
    let mut sim = Sim::new(start, 1).unwrap();
    failures.iter().for_each(|failure| sim.inject_failure(failure).unwrap());
    sim.advance(seconds).unwrap();
    sim
}

fn every_picture(sim: &Sim) -> Vec<(&'static str, Picture)> {
    let pages = SdPage::ALL.iter().map(|one| (one.name(), page(sim, *one)));
    let pilots =
        [("CAPT", Some(Pilot::Captain)), ("F/O", Some(Pilot::FirstOfficer)), ("STBY", None)];
    let flight = pilots.map(|(name, pilot)| (name, flight_picture(sim.cockpit(), pilot)));
    pages.chain([("E/WD", warning_display(sim))]).chain(flight).collect()
}

fn page(sim: &Sim, page: SdPage) -> Picture {
    ecam_picture(sim.cockpit(), ScreenContent::System(page))
}

fn warning_display(sim: &Sim) -> Picture {
    ecam_picture(sim.cockpit(), ScreenContent::Warnings)
}

fn find<'a>(picture: &'a Picture, words: &str) -> Option<&'a Text> {
    picture.texts.iter().find(|text| text.words == words)
}

/// Left, top, right and bottom of the capitals, less the blank at either end of a character.
fn extent(text: &Text) -> [i32; 4] {
    let ((x, y), width) = (text.at, text.width());
    let left = match text.anchor {
        Anchor::Start => x,
        Anchor::Middle => x - width / 2,
        Anchor::End => x - width,
    };
    [left + 1, y - text.size * 3 / 4, left + width - 1, y]
}

fn overlap(a: &Text, b: &Text) -> bool {
    let (a, b) = (extent(a), extent(b));
    a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3]
}

/// What is cut off, overprinted or misdrawn.
fn flaws(sim: &Sim) -> Vec<String> {
    let mut flaws = Vec::new();
    for (name, picture) in every_picture(sim) {
        for (index, text) in picture.texts.iter().enumerate() {
            if !extent(text).iter().all(|edge| (0..=SCREEN_SIZE).contains(edge)) {
                flaws.push(format!("{name}: {:?} leaves the screen", text.words));
            }
            let under = picture.texts[..index].iter().filter(|other| overlap(text, other));
            flaws.extend(
                under.map(|other| format!("{name}: {:?} is over {:?}", text.words, other.words)),
            );
        }
        let broken = picture.strokes.iter().filter(|stroke| stroke.path.contains("NaN"));
        flaws.extend(broken.map(|stroke| format!("{name}: {}", stroke.path)));
    }
    flaws
}

async fn check_legible(situations: impl Iterator<Item = (&str, Sim)>) {
    let mut first_seen_in = BTreeMap::new();
    for (situation, sim) in situations {
        for flaw in flaws(&sim) {
            first_seen_in.entry(flaw).or_insert(situation);
        }
        // The test driver gives up on a page that stays busy.
        TimeoutFuture::new(0).await;
    }
    assert!(first_seen_in.is_empty(), "{first_seen_in:#?}");
}

#[wasm_bindgen_test]
async fn every_page_is_legible_in_every_start_state() {
    check_legible(StartState::ALL.iter().map(|start| (start.name(), flown(*start, &[], 1.0))))
        .await;
}

#[wasm_bindgen_test]
async fn every_page_is_legible_after_every_failure() {
    let healthy = flown(StartState::Cruise, &[], 0.0);
    let failed = Failure::all().map(|failure| {
        let mut sim = healthy.clone();
        sim.set_failed(failure, true);
        sim.advance(60.0).unwrap();
        (failure.id(), sim)
    });
    check_legible(failed).await;
}

#[wasm_bindgen_test]
fn a_healthy_aircraft_in_cruise_shows_nothing_abnormal() {
    // The APU is off, so its page has no data.
    for (name, picture) in every_picture(&flown(StartState::Cruise, &[], 60.0)) {
        let is_abnormal =
            |text: &&Text| text.emphasis.is_some() || matches!(text.ink, Ink::Amber | Ink::Red);
        let abnormal = picture
            .texts
            .iter()
            .filter(is_abnormal)
            .find(|text| name != "APU" || text.words != "XX");
        assert!(abnormal.is_none(), "{name}: {abnormal:?}");
    }
}

#[wasm_bindgen_test]
fn the_screens_are_dark_without_power_and_lit_on_batteries() {
    let mut sim = flown(StartState::ColdDark, &[], 1.0);
    assert!(
        every_picture(&sim)
            .iter()
            .all(|(_, picture)| picture.texts.is_empty() && picture.strokes.is_empty())
    );
    sim.set_control("bat_1", 1.0).unwrap();
    sim.set_control("bat_2", 1.0).unwrap();
    sim.advance(3.0).unwrap();
    // The two primary flight displays need an AC bus.
    for (name, picture) in every_picture(&sim) {
        assert_eq!(picture.texts.is_empty(), ["CAPT", "F/O"].contains(&name), "{name}");
    }
    assert_eq!(flaws(&sim), Vec::<String>::new());
}

#[wasm_bindgen_test]
fn a_lost_generator_is_announced_and_marked_by_more_than_colour() {
    let sim = flown(StartState::Cruise, &["elec.gen.1"], 5.0);
    assert_eq!(alert_area::announcements(&sim.display()), ["caution: ENG 1 GEN FAULT."]);
    let electrical = page(&sim, SdPage::Elec);
    assert_eq!(find(&electrical, "GEN 1").unwrap().emphasis, Some(Emphasis::Abnormal));
    assert_eq!(find(&electrical, "GEN 2").unwrap().emphasis, None);
    assert!(electrical.descriptions.contains(&"AC 1: powered".to_owned()));
}

#[wasm_bindgen_test]
fn an_action_line_goes_when_it_is_done() {
    let mut sim = flown(StartState::Cruise, &["fire.eng.1"], 10.0);
    let asks_for_idle = |sim: &Sim| {
        let texts = warning_display(sim).texts;
        texts.iter().any(|text| text.ink == Ink::Cyan && text.words.starts_with("-THR LEVER 1"))
    };
    assert!(asks_for_idle(&sim));
    sim.set_control("thrust_lever_1", 0.0).unwrap();
    sim.advance(1.0).unwrap();
    assert!(!asks_for_idle(&sim));
}

#[wasm_bindgen_test]
fn alerts_that_do_not_fit_are_still_announced() {
    let sim = flown(StartState::Cruise, &["fire.eng.1", "fire.apu", "elec.gen.2"], 15.0);
    let ecam = sim.display();
    assert!(warning_display(&sim).descriptions.contains(&"Alerts: more lines follow".to_owned()));
    assert!(alert_area::announcements(&ecam).contains(&"caution: ENG 2 GEN FAULT.".to_owned()));
}

#[wasm_bindgen_test]
fn with_three_adrs_failed_red_flags_take_the_place_of_speed_and_altitude() {
    let sim = flown(StartState::Cruise, &["nav.adr.1", "nav.adr.2", "nav.adr.3"], 5.0);
    let picture = flight_picture(sim.cockpit(), Some(Pilot::Captain));
    for flag in ["SPD", "ALT"] {
        assert_eq!(find(&picture, flag).unwrap().ink, Ink::Red);
    }
    assert!(picture.descriptions.contains(&"Speed: XX".to_owned()));
    assert!(find(&picture, "AP").is_none());
}
