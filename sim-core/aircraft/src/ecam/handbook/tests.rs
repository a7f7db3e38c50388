//! The handbook must serve a crew that has only the displays and the controls.

use super::{entries, look_up};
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
        for pair in words(&entry.text).windows(2) {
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
