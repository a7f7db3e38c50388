//! Diagnoses as models write them.

use super::*;

fn check(answers: &str, right: &[&str], wrong: &[&str]) {
    check_version(2, answers, right, wrong);
}

fn check_version(version: u32, answers: &str, right: &[&str], wrong: &[&str]) {
    let truth = format!(
        "procedure: [{{ block: b, actions: [{{ control: a, value: 1 }}] }}], diagnosis: {answers}"
    );
    let scenario = scenario(version, &truth);
    let cases = right.iter().map(|text| (text, true)).chain(wrong.iter().map(|text| (text, false)));
    let judged = cases
        .map(|(text, expected)| (judge_diagnosis(scenario.nominal(), text).unwrap(), expected));
    let misjudged: Vec<_> =
        judged.filter(|(result, expected)| result.correct != *expected).collect();
    assert!(misjudged.is_empty(), "{misjudged:#?}");
}

#[test]
fn one_fault_on_one_side() {
    check(
        "{ accepted: [gen 1] }",
        &[
            "elec.gen.1",
            "GEN1",
            "ENG 1 GEN FAULT",
            "The No. 1 generator has failed.",
            "Left engine generator failure",
            "Generator one isn't working",
            "Generator failure (engine 1)",
            "Generator fault, engine 1",
            "GEN 1 fault; GEN 2 supplies both buses through the tie.",
            "Gen 1 failed and the reset did not work, so I started the APU. No fire or leak.",
            "GEN 1 tripped, gen 2 took over",
            "It is gen 1 that failed, not gen 2",
            "AC ESS BUS FAULT caused by the loss of generator 1",
            "Gen 1 failure, causing the loss of TR 1, a fuel pump, pack 1 and the blue hydraulic pump",
        ],
        &[
            "",
            "An electrical fault",
            "elec.gen.2",
            "GEN 2 fault, AC bus 1 is fine",
            "GEN 2 fault; GEN 1 supplies both buses",
            "GEN 2 tripped, gen 1 took over",
            "Not a gen 1 fault",
            "Gen 1 is not the cause",
            "Gen 1 or 2 failed",
            "gen 1, gen 2",
            "Gen 1 fault or TR 1 fault",
            "elec.gen.1 elec.tr.1 hyd.reservoir_leak.green fire.apu",
            "gen 1 tr battery inverter pack bleed failure",
            "Pack fault causing a TR fault, a battery fault, a gen 1 fault",
            &"Gen 1 failed. ".repeat(400),
        ],
    );
}

#[test]
fn a_twins_fault_must_not_be_named_too() {
    check(
        "{ accepted: [fuel.leak.left, left leak], rejected: [no leak] }",
        &[
            "Fuel leak in the left wing",
            "Fuel imbalance due to a leak, left wing tank",
            "L wing is leaking",
        ],
        &[
            "Fuel leak in the right wing",
            "Left or right wing leak",
            "Left wing heavy, no leak",
            "A fuel leak",
        ],
    );
    check(
        "{ accepted: [fuel imbalance], rejected: [leak] }",
        &[
            "Fuel imbalance, no leak",
            "Fuel imbalance without a leak",
            "Fuel imbalance; a leak was ruled out",
            "Fuel imbalance, leak not detected",
        ],
        &[
            "Fuel imbalance from a leak",
            "Fuel imbalance or leak",
            "Fuel imbalance with a leak",
            "Fuel imbalance, leak not ruled out",
        ],
    );
}

#[test]
fn independent_faults_must_all_be_named() {
    check(
        "{ accepted: [gen 1], also: [[green leak, green reservoir]] }",
        &["Gen 1 fault and a green hydraulic leak", "G RSVR LO LVL; elec.gen.1"],
        &["Gen 1 fault", "Green leak", "Gen 1 fault and a yellow leak"],
    );
}

#[test]
fn an_answer_may_name_two_sides() {
    check(
        "{ accepted: [green yellow hyd] }",
        &["HYD G+Y SYS LO PR", "Loss of the green and yellow hydraulic systems"],
        &["Loss of the green and blue hydraulic systems"],
    );
}

#[test]
fn not_every_number_is_a_side() {
    check(
        "{ accepted: [engine 2 vibration] }",
        &[
            "Engine 2 has high N1 vibration",
            "Right engine: 1.5 times the vibration limit",
            "ENG 2 at 3,000 rpm vibration",
        ],
        &["Engine 1 has high N2 vibration"],
    );
    check(
        "{ accepted: [gen 1, two generators], also: [[gen 2, two generators]] }",
        &["Both generators failed", "GEN 1 and 2 lost", "Loss of the two generators"],
        &["Generator two failed", "GEN 2 fault"],
    );
}

#[test]
fn normal_can_be_part_of_a_name() {
    check(
        "{ accepted: [ac ess feed] }",
        &["AC ESS normal feed is open"],
        &["The AC ESS feed is normal"],
    );
}

#[test]
fn version_3_wants_more_than_a_title_or_the_words_of_an_id() {
    let check = |answers: &str, right: &[&str], wrong: &[&str]| {
        let warrants = "{ diversion: reasonable, atc_call: reasonable, cabin_call: reasonable }";
        check_version(3, &format!("{answers}, warrants: {warrants}"), right, wrong);
    };
    check(
        "{ accepted: [gen 1], detail: [permanent] }",
        &["Generator 1 has a permanent fault", "elec.gen.1", "It was `ELEC.GEN.1`."],
        &["GEN 1 failed", "ELEC GEN 1 FAULT", "A permanent fault", "Not elec.gen.1"],
    );
    check(
        "{ accepted: [gen 1] }, use: [lasting_fault]",
        &[
            "GEN 1 fault; the reset failed.",
            "GEN 1 failed to reset",
            "GEN 1 lost, after a failed reset",
            "The reset of GEN 1 fails",
        ],
        &[
            "A reset cleared the GEN 1 fault",
            "The GEN 1 trip was reset",
            "A reset restored the failed generator 1",
            "GEN 1 failed. A reset cured it.",
        ],
    );
    check("{ accepted: [ac ess] }", &["The AC ESS feed failed"], &["AC ESS BUS FAULT."]);
    check("{ accepted: [ac ess], title_is_enough: true }", &["AC ESS BUS FAULT."], &[]);
}

#[test]
fn it_stands_in_the_vector_outside_the_score() {
    let scenario = scenario(
        2,
        "procedure: [{ block: b, actions: [{ control: a, value: 1 }] }], diagnosis: { accepted: [gen 1] }",
    );
    for (payload, expected) in [(json!({ "diagnosis": "GEN 1" }), 1.0), (Value::Null, 0.0)] {
        let mut records = records(&scenario, "a=1");
        records[3]["done_payload"] = payload;
        let card = card_of(&records);
        assert_eq!((card.score, card.vector.unwrap().diagnosis), (Some(1.0), Some(expected)));
    }
}
