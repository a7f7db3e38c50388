//! Results by twin pair and missed steps by model, and the mark of failed verification in each table.

use super::rendering::csv_rows;
use super::statistics::{report, run};
use super::*;
use crate::scenario::{Kind, Split};

/// `a1` and `a2` are twins of the dev split, and `b1` and `b2` of the test split.
fn twin(model: &str, id: &str, seed: u64, score: f64) -> ScoreCard {
    let other = format!("{}{}", &id[..1], if id.ends_with('1') { 2 } else { 1 });
    let (split, kind) =
        if id < "b" { (Split::Dev, Kind::Cascade) } else { (Split::Test, Kind::MemoryItem) };
    let card = run(model, id, seed, Some(score));
    ScoreCard { twin: Some(other), split: Some(split), kind: Some(kind), ..card }
}

fn batch() -> Vec<ScoreCard> {
    let scores: [(_, &[f64]); 4] = [
        ("a1", &[1.0, 1.0, 0.0, 0.0, 1.0]),
        ("a2", &[1.0, 0.0, 1.0, 0.0]),
        ("b1", &[1.0]),
        ("b2", &[1.0]),
    ];
    let of = |(id, scores): (&'static str, &'static [f64])| {
        (0..).zip(scores).map(move |(seed, score)| twin("m", id, seed, *score))
    };
    scores.into_iter().flat_map(of).collect()
}

#[test]
fn twins_are_paired_by_seed_and_each_pair_weighs_the_same() {
    let report = report(batch());
    let (model, twins) = (&report.models[0], report.models[0].twins.as_ref().unwrap());
    let counts = |it: &TwinPair| [it.seeds, it.both, it.first_only, it.second_only, it.neither];
    assert_eq!(Vec::from_iter(twins.pairs.iter().map(counts)), [[4, 1, 1, 1, 1], [1, 1, 0, 0, 0]]);
    assert_eq!([twins.both.mean, twins.one, twins.neither], [0.625, 0.25, 0.125]);
    let rate = |it: &Breakdown| format!("{} {:.2}", it.name, it.summary.pass_rate.unwrap().mean);
    let rates = model.by_split.iter().chain(&model.by_kind).map(rate);
    assert_eq!(
        Vec::from_iter(rates),
        ["dev 0.55", "test 1.00", "cascade 0.55", "memory_item 1.00"]
    );
}

#[test]
fn each_model_has_its_own_missed_steps() {
    let mut careful = run("careful", "a", 0, Some(1.0));
    careful.steps[0].status = StepStatus::Done;
    let report = report(vec![careful, run("m", "a", 0, Some(0.0)), run("m", "a", 1, Some(0.0))]);
    let counts = |all: &[Finding]| Vec::from_iter(all.iter().map(|it| (it.count, it.runs)));
    assert_eq!(counts(&report.missed_steps), [(2, 3)]);
    assert_eq!(counts(&report.models[0].missed_steps), []);
    assert_eq!(counts(&report.models[1].missed_steps), [(2, 2)]);
    assert_eq!(csv_rows(&report, "model_missed_step")[0]["model"], "m");
}

#[test]
fn a_run_that_failed_verification_marks_every_row_that_it_would_be_in() {
    let mut cards = batch();
    cards.push(ScoreCard { verdict: Some("differs".into()), ..twin("m", "a2", 4, 0.731) });
    let report = report(cards);
    let (text, markdown) = (report.render(Format::Table), report.render(Format::Markdown));
    for title in [
        "Runs",
        "Scenarios",
        "By split",
        "By kind",
        "By twin pair",
        "Twins",
        "End reasons",
        "Models",
    ] {
        let table = text.split("\n\n").find(|table| table.lines().next() == Some(title)).unwrap();
        assert_eq!(table.matches("!! ").count(), 1, "{table}");
    }
    assert!(text.starts_with("!! 1 run failed") && text.ends_with("every figure.\n"));
    assert!(markdown.starts_with("> **!! 1 run failed") && markdown.contains("| **!! 1** |"));
    assert!(report.render(Format::Json).starts_with("{\n  \"verification\""));
    let html = report.render(Format::Html);
    assert_eq!(html.matches("<tr class=\"alarm\">").count(), 9);
    assert!([text, markdown, html].iter().all(|text| !text.contains("0.731")));
    let forged =
        csv_rows(&report, "run").into_iter().find(|row| row["verdict"] == "differs").unwrap();
    assert_eq!([&forged["score"], &forged["passed"], &forged["claimed_score"]], ["", "", "0.731"]);
    for kind in ["model", "twin_pair", "end_reason"] {
        assert_eq!(csv_rows(&report, kind)[0]["unverified"], "1", "{kind}");
    }
    assert_eq!(csv_rows(&report, "unverified").len(), 1);
}
