//! The handbook must serve a crew that has only the displays and the controls.

use super::{entries, look_up, search};
use crate::catalog::Control;

fn words(text: &str) -> Vec<&str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|word| !word.is_empty())
        .collect()
}

fn control_called(word: &str) -> Option<Control> {
    let name = word.replace("_N", "_1");
    Control::all().find(|control| control.name() == name)
}

#[test]
fn it_names_controls_and_never_variables() {
    let mut wrong = Vec::new();
    for entry in entries() {
        let names = words(&entry.text).into_iter().filter(|word| word.contains('_'));
        wrong.extend(
            names.filter(|word| control_called(word).is_none()).map(|word| (entry.title, word)),
        );
    }
    assert_eq!(wrong, []);
}

#[test]
fn it_gives_a_position_by_its_name_and_never_by_its_number() {
    let mut wrong = Vec::new();
    for entry in entries() {
        let mut words = words(&entry.text);
        words.retain(|word| !["to", "at"].contains(word));
        for pair in words.windows(2) {
            let (Some(control), Ok(value)) = (control_called(pair[0]), pair[1].parse()) else {
                continue;
            };
            if control.position_name(value).is_some_and(|name| name != pair[1]) {
                wrong.push(format!("{}: {}", entry.title, pair.join(" ")));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_landing_with_no_engine_is_flown_with_flaps_2_at_150_kt_or_more() {
    for (title, gear) in [("FORCED LANDING", "gear_lever DOWN"), ("DITCHING", "gear_lever UP")] {
        let text = &look_up(title).unwrap().text;
        assert!(["flaps_lever 2", "150 kt", gear].iter().all(|step| text.contains(step)), "{text}");
    }
}

#[test]
fn every_entry_is_found_by_its_own_title() {
    for entry in entries() {
        assert_eq!(look_up(entry.title), Some(entry));
    }
}

#[test]
fn a_cycle_names_the_other_position_first() {
    for (title, step) in [
        ("ENG 1 GEN FAULT", "(gen_1 OFF, then ON)"),
        ("L/G GEAR NOT DOWNLOCKED", "(gear_lever UP, then DOWN)"),
        ("L/G DOORS NOT CLOSED", "(gear_lever DOWN, then UP)"),
    ] {
        let text = &look_up(title).unwrap().text;
        assert!(text.contains(step), "{text}");
    }
}

#[test]
fn it_finds_the_calls_and_decisions_by_their_names() {
    for word in ["DIVERT", "LAND AT ONCE", "CONTINUE", "PAN", "MAYDAY", "tell the cabin"] {
        assert_eq!(search(word)[0].title, "CALLS AND DECISION", "{word}");
    }
}
