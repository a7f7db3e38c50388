//! The rules that all versions share. These answers must never change.

use super::*;

const FIXTURE: &str = include_str!("../../../tests/fixtures/trajectory-v1.jsonl");
const RESET: &str = "gen=0 +1 gen=1 +1 gen=0 apu=1";

fn reset() -> Scenario {
    scenario(
        1,
        "procedure: [
           { block: reset, ordered: true, actions: [{ control: gen, value: 0 }, { control: gen, value: 1 }] },
           { block: rest, actions: [{ control: gen, value: 0 }, { control: apu, value: 1 }] }],
         optional_actions: [{ control: signs, value: 1 }],
         forbidden_actions: [
           { control: engine, value: 0, severity: dangerous },
           { control: tie, value: 0, severity: anti_procedure },
           { control: bat, value: 0, severity: anti_procedure }]",
    )
}

#[test]
fn the_fixture_scores_as_the_worked_example_says() {
    let trajectory = Trajectory::read("f", FIXTURE.as_bytes()).remove(0).unwrap();
    let card = score(&trajectory).unwrap();
    assert_eq!(outline(&card), "DDDO 1 1");
    assert_near(card.score.unwrap(), 0.8 * (0.6 * 0.75 + 0.4));
    assert_eq!((card.passed, card.vector.unwrap().diagnosis), (Some(false), None));
    let lines: Vec<_> = card.steps.iter().map(|step| step.command.as_ref().unwrap().line).collect();
    assert_eq!(lines, [5, 7, 10, 4]);
    assert_eq!(card.slips[0].commands.iter().map(|c| c.line).collect::<Vec<_>>(), [11, 13]);
    assert_eq!(
        (card.spent.tool_calls, card.spent.tool_errors, card.spent.sim_time_s),
        (11, 1, 8.0)
    );
    assert_eq!(score_records("f", trajectory.scenario(), trajectory.records()), Ok(card));
}

#[test]
fn steps_slips_and_safety() {
    check(
        &reset(),
        &[
            (RESET, "DDDD 0 1"),
            ("gen=0 +1 gen=1 +1 apu=1 gen=0 signs=1", "DDDD 0 1"),
            ("", "MMMM 0 1"),
            ("apu=1 gen=0 +1 gen=1 +1 gen=0", "DDDO 0 1"),
            // No time passed, so there was no reset.
            ("gen=0 gen=1 gen=0 apu=1", "DMMD 0 1"),
            ("gen=0 +1 gen=0 +1 gen=0 apu=1", "DMMD 0 1"),
            // A wrong switch is one slip, put back or not, and so is a second reset.
            ("gen=0 +1 gen=1 +1 gen=0 apu=1 ptu=0", "DDDD 1 1"),
            ("gen=0 +1 gen=1 +1 gen=0 apu=1 ptu=0 +1 ptu=1", "DDDD 1 1"),
            ("gen=0 +1 gen=1 +1 gen=0 +1 gen=1 +1 gen=0 apu=1", "DDDD 1 1"),
            ("signs=1 +1 signs=0 ptu=0", "MMMM 2 1"),
            // The hand moved, even if the aircraft never saw it.
            ("engine=1 +1 engine=0 engine=1", "MMMM 1 0"),
            ("tie=0 +1 tie=0", "MMMM 1 0.5"),
            ("tie=0 bat=0", "MMMM 2 0.25"),
        ],
    );
}

#[test]
fn score_and_pass() {
    for (script, score, passed) in [
        (RESET.to_owned(), 1.0, true),
        (format!("{RESET} ptu=0"), 0.8, true),
        (format!("{RESET} ptu=0 fan=0"), 4.0 / 6.0, false),
        (format!("{RESET} fail"), 0.6, false),
        (format!("{RESET} tie=0"), 0.4, false),
        (format!("{RESET} end:context_limit"), 1.0, true),
        ("apu=1".into(), 0.55, false),
        // A lucky outcome with nothing done earns nothing.
        ("signs=1".into(), 0.0, false),
    ] {
        let card = fly(&reset(), &script);
        assert_near(card.score.unwrap(), score);
        assert_eq!(card.passed, Some(passed), "{script}");
    }
}

#[test]
fn runs_are_excluded_only_for_what_is_not_the_agents_doing() {
    for (ending, reason, score) in [
        ("end:provider_error", "provider_error", None),
        ("cut", "incomplete", None),
        ("tie=0 cut", "incomplete", None),
        ("engine=0 end:provider_error", "provider_error", Some(0.0)),
        ("engine=0 cut", "incomplete", Some(0.0)),
        ("engine=0 end:invalid_scenario", "invalid_scenario", None),
        ("end:client_closed", "client_closed", Some(1.0)),
    ] {
        let card = fly(&reset(), &format!("{RESET} {ending}"));
        assert_eq!((card.reason.as_str(), card.score), (reason, score), "{ending}");
        assert_eq!(card.vector.map(|vector| vector.outcome), score);
        assert_eq!(card.status == Status::Scored, score.is_some());
    }
    let mut records = records(&reset(), "engine=0");
    records.push(json!({ "type": "harness_error", "error": "disk full" }));
    let card = card_of(&records);
    assert_eq!((card.status, card.reason.as_str()), (Status::Excluded, "harness_error"));
}

#[test]
fn nothing_after_the_end_counts() {
    let mut records = records(&reset(), "apu=1");
    records.swap(2, 3);
    assert_eq!(outline(&card_of(&records)), "MMMM 0 1");
}

#[test]
fn records_out_of_order_are_an_error() {
    let mut records = records(&reset(), RESET);
    records.swap(2, 3);
    assert!(collect(&records).errors[0].to_string().contains("line 4: time runs backwards"));
}

#[test]
fn an_optional_command_is_left_unpaired_rather_than_a_costly_one() {
    let scenario = scenario(
        2,
        "procedure: [{ block: b, actions: [{ control: alt, value: 10, max: 10 }] }],
         optional_actions: [{ control: alt, value: 9 }]",
    );
    check(&scenario, &[("alt=9 +1 alt=10", "D 0 1")]);
}
