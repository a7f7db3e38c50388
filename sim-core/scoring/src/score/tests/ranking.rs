//! Who is ranked, and on which scenarios.

use super::statistics::{report, run};
use super::*;

/// One character a scenario: a digit is a score in tenths, `x` an excluded run, and `.` no run.
fn cards(model: &str, results: &str) -> Vec<ScoreCard> {
    let flown = results.chars().zip('a'..).filter(|(result, _)| *result != '.');
    let score = |result: char| result.to_digit(10).map(|tenths| f64::from(tenths) / 10.0);
    flown.map(|(result, id)| run(model, &id.to_string(), 0, score(result))).collect()
}

fn ranked(models: &[(&str, &str)]) -> Report {
    report(models.iter().flat_map(|(model, results)| cards(model, results)).collect())
}

#[track_caller]
fn assert_ranking(report: &Report, shared: usize, expected: &[&str]) {
    let outline = report.models.iter().map(|entry| match (entry.rank, &entry.why_unranked) {
        (Some(rank), None) => format!("{rank} {}", entry.model),
        (None, Some(why)) => format!("{}: {why}", entry.model),
        other => panic!("{other:?}"),
    });
    assert_eq!(Vec::from_iter(outline), expected);
    assert_eq!(report.shared_scenarios, shared);
}

#[test]
fn a_model_with_few_scenarios_is_listed_apart_and_cuts_nothing() {
    let report = ranked(&[
        ("good", "199"),
        ("poor", "811"),
        ("tied", "181"),
        ("picky", "9.."),
        ("most", "55."),
        ("down", "xxx"),
    ]);
    let expected = [
        "1 good",
        "2 poor",
        "2 tied",
        "most: flew 2 of 3 scenarios",
        "picky: flew 1 of 3 scenarios",
        "down: no scored run",
    ];
    assert_ranking(&report, 3, &expected);
    assert_eq!(report.models[4].missing_scenarios, ["b", "c"]);
    for &format in Format::ALL {
        assert!(report.render(format).contains("flew 1 of 3 scenarios"), "{format}");
    }
    let table = report.render(Format::Table);
    assert!(
        table.rfind("good") < table.find("not ranked")
            && table.find("not ranked") < table.rfind("picky")
    );
}

#[test]
fn models_that_each_lost_a_different_run_are_ranked_on_the_rest() {
    let report = ranked(&[("a", "x9555"), ("b", "0x666"), ("c", "99x44"), ("flaky", "999xx")]);
    assert_ranking(
        &report,
        2,
        &["1 b", "2 a", "3 c", "flaky: lost 2 of 5 scenarios to excluded runs"],
    );
}

#[test]
fn a_scenario_that_nobody_has_a_score_for_is_not_required() {
    assert_ranking(&ranked(&[("a", "5x"), ("b", "6.")]), 1, &["1 b", "2 a"]);
}

#[test]
fn without_full_coverage_or_a_shared_scenario_nobody_is_ranked() {
    assert_ranking(
        &ranked(&[("a", "55."), ("b", ".44")]),
        0,
        &["a: flew 2 of 3 scenarios", "b: flew 2 of 3 scenarios"],
    );
    let report = ranked(&[("a", "x55"), ("b", "5x5"), ("c", "55x")]);
    assert!(report.models.iter().all(|entry| entry.rank.is_none() && entry.why_unranked.is_some()));
}

#[test]
fn one_models_edited_scenario_unranks_nobody_else() {
    let mut all = [cards("a", "55"), cards("editor", "449")].concat();
    all[4].scenario_hash = "edited".into();
    let shipped = [("c".into(), all[0].scenario_hash.clone())].into();
    assert_ranking(&Report::new(all.into(), &shipped), 2, &["1 a", "2 editor"]);
}

#[test]
fn runs_of_an_older_suite_are_ranked_only_among_themselves() {
    let mut older = [cards("x", "9."), cards("y", "8.")].concat();
    let shipped = [("a".into(), older[0].scenario_hash.clone())].into();
    older.iter_mut().for_each(|card| card.scenario_hash = "older".into());
    assert_ranking(&Report::new(older.clone().into(), &shipped), 1, &["1 x", "2 y"]);
    let report = Report::new([older, cards("new", "55")].concat().into(), &shipped);
    assert_ranking(&report, 2, &["1 new", "x: flew 0 of 2 scenarios", "y: flew 0 of 2 scenarios"]);
}

#[test]
fn beside_a_released_suite_no_scenario_of_the_other_suite_is_missing() {
    let (mut older, new) = (cards("x", "9."), cards("new", "55"));
    let shipped = [("a".into(), new[0].scenario_hash.clone())].into();
    older[0].scenario_hash = "older".into();
    let report = Report::with_earlier_suites([older, new].concat().into(), &shipped, |card| {
        (card.scenario_hash == "older").then_some("1")
    });
    let outline =
        |model: &ModelSummary| (model.why_unranked.clone(), model.missing_scenarios.len());
    assert_eq!(
        Vec::from_iter(report.models.iter().map(outline)),
        [(None, 0), (Some("flew suite 1, which is an earlier one".into()), 0)]
    );
}

#[test]
fn every_format_says_what_the_follower_sees() {
    let report = ranked(&[("builtin/ecam-follower", "5"), ("m", "5")]);
    let comparison = compare(&report, &report).unwrap();
    for &format in Format::ALL {
        for text in [report.render(format), comparison.render(format)] {
            assert!(
                text.contains("builtin/ecam-follower sees the ECAM's action lines"),
                "{format}"
            );
        }
    }
    assert_eq!(report.models[1].note, None);
}
