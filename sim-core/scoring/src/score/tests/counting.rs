//! Launches without an attempt, runs that fail verification, and the count of end reasons.

use super::rendering::csv_rows;
use super::statistics::{report, run};
use super::*;
use crate::trajectory::PlannedRun;

fn launch(frontend: &str, script: &str) -> Vec<Value> {
    let procedure = "procedure: [{ block: b, actions: [{ control: a, value: 1 }] }]";
    let mut records = records(&scenario(2, procedure), script);
    (records[0]["frontend"], records[0]["seed"]) = (json!(frontend), json!(7));
    records
}

fn with_verdict(card: ScoreCard, verdict: &str) -> ScoreCard {
    ScoreCard { verdict: Some(verdict.into()), ..card }
}

#[test]
fn only_a_client_of_serve_that_never_called_made_no_attempt() {
    for (frontend, script, reason, status) in [
        ("serve", "end:no_attempt", "no_attempt", Status::Excluded),
        ("serve", "end:client_closed", "no_attempt", Status::Excluded),
        ("serve", "cut", "no_attempt", Status::Excluded),
        ("serve", "end:invalid_scenario", "invalid_scenario", Status::Excluded),
        ("serve", "b=1 end:client_closed", "client_closed", Status::Scored),
        ("serve", "b=1 cut", "incomplete", Status::Excluded),
        ("page", "end:client_closed", "client_closed", Status::Scored),
        ("run", "cut", "incomplete", Status::Excluded),
    ] {
        let card = card_of(&launch(frontend, script));
        assert_eq!((card.reason.as_str(), card.status), (reason, status), "{frontend} {script}");
    }
}

#[test]
fn no_attempt_needs_no_success_check_and_cannot_hide_calls() {
    let mut records = launch("serve", "cut");
    records.push(json!({ "type": "final", "reason": "no_attempt" }));
    assert_eq!(card_of(&records).score, None);
    let errors = collect(&launch("serve", "b=1 end:no_attempt")).errors;
    assert!(
        errors[0].message.contains("but it has tool calls") && errors[0].line == Some(4),
        "{errors:?}"
    );
}

#[test]
fn launches_keep_their_seed_free_and_are_counted_apart() {
    let scripts = ["end:no_attempt", "end:client_closed", "a=1 cut", "a=1", "b=1"];
    let cards = scripts.iter().zip(0..).map(|(script, second)| ScoreCard {
        ts_utc: format!("2026-01-01T00:00:0{second}Z"),
        ..card_of(&launch("serve", script))
    });
    let report = report(cards.collect());
    let model = &report.models[0];
    assert_eq!(
        (model.overall.runs, model.overall.excluded, model.no_attempts, model.repeats),
        (1, 1, 2, 1)
    );
    assert_eq!(model.overall.score.unwrap().mean, 1.0);
    assert_eq!(
        json!(model.end_reasons),
        json!({ "agent_done": 1, "incomplete": 1, "no_attempt": 2 })
    );

    assert_eq!(csv_rows(&report, "model")[0]["no_attempts"], "2");
    let reasons = csv_rows(&report, "end_reason");
    assert_eq!(
        [&reasons[2]["model"], &reasons[2]["reason"], &reasons[2]["runs"]],
        ["m", "no_attempt", "2"]
    );
    let markdown = report.render(Format::Markdown);
    assert!(
        markdown.contains("| runs | excluded | no attempt | flags |")
            && markdown.contains("| 1 | 1 | 2 | repeats: 1 |"),
        "{markdown}"
    );
    assert!(
        markdown.contains("| m | no_attempt | 2 |")
            && !markdown.contains("| bed | m | no_attempt |"),
        "{markdown}"
    );
    assert!(compare(&report, &report).unwrap().render(Format::Table).contains("no attempt: 2"));
}

#[test]
fn a_run_that_fails_verification_changes_no_figure() {
    let original = ScoreCard {
        ts_utc: "2026-02-01T00:00:00Z".into(),
        ..with_verdict(run("m", "a", 0, Some(0.2)), "verified")
    };
    let copy = ScoreCard { file: "0 copy".into(), ..with_verdict(original.clone(), "differs") };
    let earlier = ScoreCard {
        ts_utc: "2026-01-01T00:00:00Z".into(),
        verdict_detail: Some("line 7 is not as recorded".into()),
        ..with_verdict(run("m", "a", 0, Some(1.0)), "differs")
    };
    let other = with_verdict(run("other", "b", 0, Some(1.0)), "too_long");
    let with_plan = |cards: Vec<ScoreCard>| {
        let planned = PlannedRun {
            scenario: "a".into(),
            model: "m".into(),
            seed: 0,
            run_id_prefix: "m-a-0-".into(),
        };
        Report::new(Scored { planned: vec![planned], ..cards.into() }, &ShippedHashes::new())
    };
    let report = with_plan(vec![copy, earlier, original.clone(), other]);
    let counts: Vec<_> = report.models.iter().map(|it| (it.rank, it.overall.unverified)).collect();
    assert_eq!(counts, [(Some(1), 2), (None, 1)]);
    // Apart from those counts, and the rows that hold nothing else, it is the report of the original alone.
    let mut figures = Report { scorecards: Vec::new(), verification: None, ..report.clone() };
    figures.aggregates.retain(|aggregate| aggregate.model == "m");
    figures.models.retain(|entry| entry.model == "m");
    let figures = figures.render(Format::Json).replace(r#""unverified": 2"#, r#""unverified": 0"#);
    let alone = Report { scorecards: Vec::new(), verification: None, ..with_plan(vec![original]) };
    assert_eq!(figures, alone.render(Format::Json));

    let marks: Vec<_> = report.scorecards.iter().map(|card| card.counted.name()).collect();
    assert_eq!(marks, ["unverified", "unverified", "counted", "unverified"]);
    let verdicts = csv_rows(&report, "run").into_iter().map(|row| row["verdict"].clone());
    assert_eq!(Vec::from_iter(verdicts), ["differs", "differs", "verified", "too_long"]);
    for &format in Format::ALL {
        assert!(report.render(format).contains("line 7 is not as recorded"), "{format}");
    }
}

#[test]
fn verdicts_are_reported_only_if_a_run_has_one() {
    let plain = report(vec![run("m", "a", 0, Some(1.0))]);
    assert!(
        !plain.render(Format::Json).contains("verdict")
            && !plain.render(Format::Table).contains("Verification")
    );

    let verdicts = ["verified", "verified", "not_replayable", "differs"].into_iter().zip(0..);
    let mut cards: Vec<_> = verdicts
        .map(|(verdict, seed)| with_verdict(run("m", "a", seed, Some(1.0)), verdict))
        .collect();
    cards.extend([cards[0].clone(), run("m", "a", 9, Some(1.0))]);
    let markdown = report(cards).render(Format::Markdown);
    let expected = "| 2 | verified |\n| 1 | could not be replayed (older environments) |\n| 1 | not checked |\n";
    assert!(markdown.contains(expected), "{markdown}");
}
