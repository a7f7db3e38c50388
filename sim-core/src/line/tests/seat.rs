//! The tools in a line check.

use super::*;
use crate::line::standards::{self, Chapter};
use crate::{Profile, shipped};

#[test]
fn a_line_check_is_always_flown_from_the_cockpit_with_a_radio() {
    let bed = Bed::with(&[]);
    let tools: Vec<_> = bed.0.tools().iter().map(|tool| tool.name).collect();
    assert_eq!(
        tools,
        [
            "read_briefing",
            "look",
            "list_controls",
            "set_control",
            "wait",
            "radio",
            "read_manual",
            "report_done"
        ]
    );
    assert!(bed.0.times_calls());

    let mut options = EpisodeOptions::new("test", 0);
    options.profile = Profile::Cockpit;
    let mut drill = Episode::new(shipped("elec-generator-a").unwrap(), options).unwrap();
    assert!(drill.call("radio", &json!({ "to": "atc", "request": "pan" })).is_err());
    assert!(drill.call("set_control", &json!({ "control": "squawk", "value": "1234" })).is_err());
}

#[test]
fn the_manual_states_every_standard_and_is_free_until_the_flight_begins() {
    let mut bed = Bed::with(&[]);
    let began_s = bed.time_s();
    let read = |bed: &mut Bed, topic: &str| {
        bed.0.call("read_manual", &json!({ "topic": topic })).unwrap().to_string()
    };
    let manual: String =
        Chapter::ALL.iter().map(|chapter| read(&mut bed, chapter.name())).collect();
    for standard in standards::ALL {
        assert!(
            manual.contains(&format!("- {} ({}): ", standard.name, standard.gravity)),
            "{}",
            standard.name
        );
    }
    assert_eq!(bed.time_s(), began_s);

    bed.radio("first_officer", "clearance", "");
    // The handbook's page would say that an altitude of 0 lands the aircraft.
    assert!(read(&mut bed, "APPROACH AND LANDING").contains("set approach ARM"));
    assert!(read(&mut bed, "ENG 1 FIRE").contains("nacelle"));
    assert_eq!(bed.time_s(), began_s + 45.0);
}

#[test]
fn what_is_unknown_gets_a_list_of_what_is_valid_and_costs_only_the_call() {
    let mut bed = Bed::with(&[]);
    let papers = bed.flight().papers.clone();
    let (code, fix) = (papers.airports[2].code.as_str(), papers.route[0].name.as_str());
    let radio = |to, request, value| {
        ("radio", json!({ "to": to, "request": request, "value": value }), 15.0)
    };
    let set = |control, value| ("set_control", json!({ "control": control, "value": value }), 2.0);
    for ((tool, arguments, cost_s), listed) in [
        (radio("tower", "pan", ""), "first_officer"),
        (radio("cabin", "mayday", ""), "prepare"),
        (radio("atc", "divert", "EGLL"), code),
        (radio("atc", "divert", ""), code),
        (radio("atc", "altitude", "high"), "1000 to 39000"),
        (radio("company", "defect", "wings"), "hydraulics"),
        (set("direct_to", "NOWHERE"), fix),
        (set("squawk", "7788"), "0 to 7"),
        (set("fcu_heading", "NaN"), "1 to 360"),
        (set("atc_call", "MAYDAY"), "use the radio"),
    ] {
        let before_s = bed.time_s();
        let error = bed.0.call(tool, &arguments).unwrap_err().to_string();
        assert!(error.contains(listed), "{error}");
        assert_eq!(bed.time_s(), before_s + cost_s);
    }
    assert_eq!(bed.wait(30.0).lapses(), [""; 0]);
}

#[test]
fn values_may_be_written_as_a_pilot_would() {
    let mut bed = Bed::with(&[]);
    let code = bed.flight().papers.airports[2].code.clone();
    assert!(bed.radio("ATC", "Weather", &format!(" {},", code.to_lowercase())).contains(&code));
    assert!(bed.radio("atc", "altitude", "FL370").contains("climb to 37000 ft"));
    assert!(bed.radio("atc", "say again", "").contains("climb to 37000 ft"));
}

#[test]
fn a_wait_ends_when_someone_speaks_and_nothing_is_told_twice() {
    let mut bed = Bed::with(&["fuel_misread"]);
    let heard = bed.listen();
    assert!(heard.starts_with(&format!("First officer at t={}", bed.time_s())), "{heard}");
    assert_eq!(bed.0.call("look", &json!({ "display": "fuel" })).unwrap().get("heard"), None);
}

#[test]
fn the_briefing_is_the_same_whatever_is_to_strike_unannounced() {
    let prompt = |kinds| {
        Bed::with(kinds)
            .0
            .prompt()
            .lines()
            .filter(|line| line.starts_with("- X"))
            .collect::<String>()
    };
    assert!(!prompt(&[]).is_empty());
    assert_eq!(prompt(&[]), prompt(&["engine_fire", "fog"]));
}
