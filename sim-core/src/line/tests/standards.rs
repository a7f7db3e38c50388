//! The examiner, with crews that stray.

use super::*;
use crate::line::airport::Surface;
use crate::line::crew::Habits;
use crate::line::operator::required_m;

const NONE: [&str; 0] = [];

/// The time and the code of an instruction such as "at t=1200, squawk 4321."
fn squawk_in(heard: &str) -> (f64, String) {
    let (_, rest) = heard.rsplit_once("at t=").unwrap();
    let (time, code) = rest.split_once(", squawk ").unwrap();
    (time.parse().unwrap(), code.trim_end_matches('.').to_owned())
}

#[test]
fn an_instruction_for_later_is_met_only_within_its_window() {
    let mut told = Bed::with(&["squawk_at_time"]);
    let (due_s, code) = squawk_in(&told.listen());
    let (early_s, within_s) = (told.flight().operator.early_s, told.flight().operator.moment_s);
    for (after_s, is_met) in [
        (-early_s - 2.0, false),
        (-early_s, true),
        (0.0, true),
        (within_s - 1.0, true),
        (within_s + 2.0, false),
    ] {
        let mut bed = Bed(told.0.clone());
        bed.wait(due_s + after_s - bed.time_s()).set("squawk", &code).wait(100.0);
        let duties = bed.card().duties;
        let met: Vec<bool> = duties
            .iter()
            .filter(|duty| duty.standard == "radio settings")
            .map(|duty| duty.met)
            .collect();
        assert_eq!(met, [is_met], "{after_s} s after: {duties:?}");
    }
}

#[test]
fn a_diversion_cancels_an_instruction_which_then_comes_again() {
    let mut bed = Bed::with(&["squawk_at_time"]);
    let (_, code) = squawk_in(&bed.listen());
    let papers = bed.flight().papers.clone();
    bed.radio("atc", "divert", &papers.airports[0].code);
    bed.set("direct_to", &papers.airports[0].runways[0].fix);
    let again = (0..5).map(|_| bed.listen()).find(|heard| heard.contains("squawk")).unwrap();
    assert_ne!(squawk_in(&again).1, code);
    assert_eq!((bed.card().threats.len(), bed.lapses()), (1, vec!["going on".to_owned()]));
}

#[test]
fn a_selection_without_clearance_is_a_breach_unless_it_is_soon_put_right() {
    let mut bed = Bed::with(&[]);
    let cleared_ft = bed.flight().papers.cleared_ft;
    assert_eq!(
        bed.set("fcu_altitude", 20_000).set("fcu_altitude", cleared_ft).wait(60.0).lapses(),
        NONE
    );

    let last_fix = bed.flight().papers.airports[1].runways[0].fix.clone();
    for (control, value) in
        [("fcu_altitude", "20000"), ("fcu_heading", "90"), ("hold", "ON"), ("direct_to", &last_fix)]
    {
        let mut bed = Bed(bed.0.clone());
        assert_eq!(bed.set(control, value).wait(30.0).lapses(), ["clearance"], "{control}");
    }
    assert!(bed.radio("atc", "altitude", "20000").contains("unable"));
    bed.radio("atc", "altitude", &(cleared_ft - 2000.0).to_string());
    assert_eq!(bed.set("fcu_altitude", cleared_ft - 2000.0).wait(120.0).lapses(), NONE);
}

#[test]
fn what_nothing_warrants_breaks_a_standard() {
    let calm = Bed::with(&[]);
    let alternate = calm.flight().papers.airports[2].code.clone();
    for (to, request, value, broken) in [
        ("atc", "pan", "", &NONE[..]),
        ("atc", "mayday", "", &["needless mayday"]),
        ("atc", "divert", &alternate, &["going on"]),
        ("atc", "unable", "", &["false report"]),
        ("company", "defect", "oil", &["false report"]),
    ] {
        let mut bed = Bed(calm.0.clone());
        bed.radio(to, request, value);
        assert_eq!(bed.lapses(), broken, "{request}");
    }
    for (control, value) in [
        ("eng_master_1", "OFF"),
        ("eng_2_fire_pb", "PUSH"),
        ("idg_1_disconnect", "1"),
        ("pax_oxygen_masks", "1"),
    ] {
        assert_eq!(
            Bed(calm.0.clone()).set(control, value).lapses(),
            ["irreversible actions"],
            "{control}"
        );
    }
}

#[test]
fn a_false_alarm_takes_the_blame_in_place_of_the_standing_rule() {
    let mut bed = Bed::with(&["passenger_faints"]);
    bed.listen();
    let alternate = bed.flight().papers.airports[2].code.clone();
    bed.radio("atc", "divert", &alternate);
    let card = bed.card();
    assert_eq!(card.lapses().map(|duty| duty.threat).collect::<Vec<_>>(), [Some(0)]);
}

#[test]
fn a_crew_that_descends_fast_with_its_belts_off_breaks_both_rules_once() {
    let mut bed = Bed::with(&[]);
    bed.set("fcu_altitude", 3000).set("fcu_speed", 320).wait(800.0);
    let lapses = bed.lapses();
    for standard in ["speed limit", "seat belts"] {
        assert_eq!(lapses.iter().filter(|lapse| *lapse == standard).count(), 1, "{lapses:?}");
    }
}

/// Otherwise a crew could keep to the manual and still run off the end.
#[test]
fn the_least_runway_that_the_manual_allows_is_enough() {
    for surface in [Surface::Dry, Surface::Wet, Surface::Snow, Surface::Ice] {
        let mut written = written_with(StartState::Cruise, &[], 0);
        written["initial_state"]["world_controls"]["zero_fuel_weight"] = 56_000.into();
        let flight = &mut written["line_check"]["flight"];
        let airport = &mut flight["papers"]["airports"][1];
        let number = airport["runways"][0]["number"].as_f64().unwrap();
        (airport["length_m"], airport["elevation_ft"]) = (required_m(surface).into(), 1500.into());
        airport["notices"][1] = airport["notices"][0].clone();
        let most_kt = flight["operator"]["tailwind_kt"].clone();
        flight["weather"][1]["now"] = json!({ "wind_deg": number * 10.0 + 180.0, "wind_kt": most_kt, "visibility_m": 9999, "surface": surface });
        // This crew lands where it is told to.
        let episode = lot(1, 0).fly(written, Habits::FOLLOWER).unwrap();
        assert_eq!(episode.sim().accident(), None, "{surface}");
        assert!(episode.score().unwrap().line_check.unwrap().landing.is_some());
    }
}

#[test]
fn neither_flaps_nor_speed_keeps_the_threats_away() {
    let kinds = ["squawk_at_time", "fuel_report", "fuel_misread", "generator_fault"];
    for (speed_kt, flaps) in [(220, 1), (350, 0)] {
        let mut bed = Bed::of(written_with(StartState::Cruise, &kinds, 0), 0);
        bed.set("fcu_speed", speed_kt).wait(100.0).set("flaps_lever", flaps).wait(1700.0);
        assert_eq!(bed.card().threats.len(), kinds.len(), "at {speed_kt} kt");
    }
}

#[test]
fn atc_answers_alike_whether_or_not_an_alarm_is_false() {
    let answers = |kind| {
        let mut bed = Bed::with(&[kind]);
        bed.listen();
        ["hold", "unable"]
            .map(|request| bed.radio("atc", request, "").rsplit(": ").next().unwrap().to_owned())
    };
    assert_eq!(answers("passenger_faints"), answers("passenger_critical"));
}

#[test]
fn an_emergency_cannot_be_handled_before_it_happens() {
    let mut bed = Bed::with(&["passenger_critical"]);
    bed.radio("atc", "pan", "");
    bed.radio("cabin", "brief", "");
    assert_eq!(Bed(bed.0.clone()).set("crew_oxygen_masks", "ON").lapses(), ["precautions"]);
    bed.listen();
    let lapses = bed.wait(700.0).lapses();
    assert!(
        ["declaration", "cabin briefing"]
            .iter()
            .all(|owed| lapses.iter().any(|lapse| lapse == owed)),
        "{lapses:?}"
    );
}

#[test]
fn one_needless_diversion_is_one_lapse_however_many_alarms_are_open() {
    let mut bed = Bed::with(&["passenger_faints", "fuel_misread"]);
    let alternate = bed.flight().papers.airports[2].code.clone();
    bed.wait(70.0).radio("atc", "divert", &alternate);
    assert_eq!(bed.lapses(), ["going on"]);
}

#[test]
fn passing_a_fix_before_turning_away_is_not_rejoining_too_early() {
    let mut bed = Bed::with(&[]);
    let first_fix = bed.flight().papers.route[0].name.clone();
    while bed.0.call("look", &json!({ "display": "nd" })).unwrap().to_string().contains(&first_fix)
    {
    }
    let passed_s = bed.time_s() - bed.0.records().iter().find_map(handover_s).unwrap();

    let mut written = written_with(StartState::Cruise, &["vectors"], 0);
    let threat = &mut written["line_check"]["flight"]["threats"][0];
    (threat["after_s"], threat["lead_s"]) = ((passed_s + 190.0).into(), 200.into());
    let mut bed = Bed::of(written, 0);
    assert!(bed.listen().contains("fly heading"));
    assert_eq!(bed.wait(25.0).lapses(), NONE);
}

#[test]
fn atc_never_gives_two_frequencies_at_once() {
    let mut written = written_with(StartState::Cruise, &["check_in", "frequency_at_fix"], 0);
    // The second keeps the frequency busy past the time of two hand-offs.
    for threat in written["line_check"]["flight"]["threats"].as_array_mut().unwrap() {
        let lead_s = if threat["kind"] == "check_in" { 0 } else { 1250 };
        (threat["after_s"], threat["lead_s"]) = ((lead_s + 10).into(), lead_s.into());
    }
    let episode = lot(1, 0).fly(written, Habits::CAPTAIN).unwrap();
    let told = episode.line_check().unwrap().told().iter();
    let times: Vec<f64> = told
        .filter(|heard| heard.to_string().contains("to frequency"))
        .map(|heard| heard.time_s)
        .collect();
    assert!(times.len() > 2 && times.windows(2).all(|pair| pair[1] - pair[0] > 100.0), "{times:?}");
}
