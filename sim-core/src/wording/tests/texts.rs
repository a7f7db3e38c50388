//! Every predicate, rule and step of the suite, every page of the handbook, and the glossary.

use a320_aircraft::catalog::{Failure, Group};
use a320_aircraft::ecam::handbook;
use a320_aircraft::sim::{HarnessVariable, Sim, StartState};
use a320_scoring::scenario::{Definition, Op, Predicate, Subject};

use super::super::actions::{positions, terms, ways};
use super::super::readings::{Reading, Tense, all_hold, failed, fell_short, was};
use super::super::{glossary, lasting_harm, prose, search};
use super::assert_plain;
use crate::suite;

fn predicate(var: &str, op: Op, value: f64) -> Predicate {
    Predicate { var: var.to_owned(), op, value: Some(value), min: None, max: None }
}

/// Each drill with every value that it can draw.
fn definitions() -> impl Iterator<Item = Definition> {
    suite().flat_map(|scenario| {
        let draws = scenario.variations_to_check().into_iter();
        draws.map(|drawn| scenario.resolve_with(&drawn).unwrap().definition)
    })
}

fn shown_predicates(definition: &Definition) -> Vec<Predicate> {
    let truth = &definition.ground_truth;
    let lists = (truth.steps().map(|step| &step.conditions))
        .chain(truth.forbidden_actions.iter().map(|action| &action.conditions))
        .chain(truth.limits.iter().map(|limit| &limit.conditions))
        .chain(truth.cues.values())
        .chain([&definition.success.final_state]);
    lists.flatten().cloned().chain(truth.limits.iter().map(|limit| limit.predicate())).collect()
}

fn shown_prose(definition: &Definition) -> Vec<&String> {
    let truth = &definition.ground_truth;
    let source = &truth.source;
    let texts = [&definition.briefing, &truth.debrief, &source.notes, &source.event]
        .into_iter()
        .chain(truth.steps().map(|step| &step.rationale))
        .chain(truth.forbidden_actions.iter().map(|action| &action.rationale))
        .chain(truth.limits.iter().map(|limit| &limit.rationale))
        .chain(truth.emergencies.iter().map(|emergency| &emergency.rationale))
        .chain(truth.warrants.iter().map(|warrants| &warrants.rationale));
    let answers = truth.diagnosis.iter().flat_map(|it| it.faults().flatten().chain(&it.rejected));
    texts.flatten().chain(answers).chain([&definition.title]).collect()
}

#[test]
fn everything_in_every_drill_has_a_pilots_words() {
    let (mut predicates, mut texts) = (Vec::new(), std::collections::BTreeSet::new());
    for definition in definitions() {
        let truth = &definition.ground_truth;
        texts.extend(shown_prose(&definition).into_iter().cloned());
        let steps = truth.steps().flat_map(|step| [Some(ways(step)), terms(truth, step)]).flatten();
        for text in steps.chain(truth.forbidden_actions.iter().map(|it| positions(it.target()))) {
            assert_plain(&text, &definition.id);
        }
        for predicate in shown_predicates(&definition) {
            if !predicates.contains(&predicate) {
                predicates.push(predicate);
            }
        }
    }
    assert!(predicates.len() > 200 && texts.len() > 1000);
    texts.iter().for_each(|text| assert_plain(&prose(text), "prose"));
    for predicate in predicates {
        let vars = match predicate.subject() {
            Subject::Difference(from, less) => vec![from, less],
            _ => vec![predicate.var.as_str()],
        };
        for var in vars {
            assert!(Reading::worded(var).is_some(), "give {var} a line in wording/readings.txt");
        }
        let held = all_hold(std::slice::from_ref(&predicate), Tense::Past);
        assert_ne!(held, failed(&predicate));
        for text in [held, failed(&predicate), fell_short(&predicate, 1234.56789 / 7.0)] {
            assert_plain(&text, &predicate.to_string());
        }
    }
}

#[test]
fn any_variable_that_a_scenario_may_name_has_words_of_its_own() {
    let mut seen = std::collections::BTreeMap::new();
    for name in HarnessVariable::all().map(HarnessVariable::name).chain(["NO_SUCH:1", "A - B - C"])
    {
        let text = fell_short(&predicate(name, Op::Ge, 1.0), 0.0);
        assert_plain(&text, name);
        assert_plain(&was(&predicate(name, Op::Ge, 1.0), f64::NAN), name);
        seen.entry(text).or_insert_with(Vec::new).push(name);
    }
    seen.retain(|_, names| names.len() > 1);
    assert!(seen.is_empty(), "{seen:#?}");
}

#[test]
fn a_limit_is_told_from_the_side_on_which_it_was_broken() {
    for (var, op, bound, words) in [
        ("TRUE_RUNWAY_LEFT_M", Op::Ge, 0.0, "the aircraft was beyond the end of the runway"),
        ("AIRSPEED_KT - SPEEDS_VLS", Op::Ge, -15.0, "the airspeed was more than 15 kt below VLS"),
        ("TRUE_CABIN_ALTITUDE_FT", Op::Lt, 14000.0, "the cabin altitude was at least 14,000 ft"),
        ("TRUE_ENGINE_DAMAGE:2", Op::Le, 0.25, "engine 2 was more than 25 % damaged"),
        ("ENGINE_STATE:1", Op::Eq, 1.0, "engine 1 was not running"),
        ("ELEC_AC_ESS_BUS_IS_POWERED", Op::Eq, 1.0, "the AC ESS bus was dead"),
        ("CONTROL:hyd_epump_yellow", Op::Eq, 0.0, "YELLOW ELEC PUMP was at OFF"),
    ] {
        assert_eq!(failed(&predicate(var, op, bound)), words);
    }
    let ceiling = predicate("ALTITUDE_FT", Op::Le, 10000.0);
    assert_eq!(was(&ceiling, 10000.0312), "the altitude was more than 10,000 ft");
    assert_eq!(
        fell_short(&ceiling, 31999.9731),
        "the altitude was 32,000 ft, and should have been no more than 10,000 ft"
    );
}

#[test]
fn the_handbook_is_read_by_the_captions_on_the_panels() {
    for entry in handbook::entries() {
        assert_plain(&prose(&entry.text), entry.title);
    }
    for (written, shown) in [
        ("- GEN 1: OFF (gen_1 OFF)", "- GEN 1: OFF"),
        ("- GEN 1: OFF THEN ON (gen_1 OFF, then ON)", "- GEN 1: OFF THEN ON"),
        ("- ATC: NOTIFY (atc_call PAN)", "- ATC: NOTIFY (ATC … PAN)"),
        ("(fcu_altitude 10000), or", "(FCU ALTITUDE … 10,000 ft), or"),
        ("Switch anti_skid to 0, now", "Switch A/SKID NWS to OFF, now"),
        ("eng_master_N OFF, adr_N OFF.", "ENG MASTER 1(2) … OFF, ADR 1(2)(3) … OFF."),
        ("the autobrake (autobrake MED). Ça… va", "the autobrake (AUTO BRK … MED). Ça… va"),
    ] {
        assert_eq!(prose(written), shown);
    }
}

#[test]
fn the_glossary_is_in_order_and_marks_each_term_once() {
    let words: Vec<_> = glossary::terms().map(|term| term.word).collect();
    assert_eq!(words.len(), include_str!("../glossary.txt").lines().count());
    assert!(words.is_sorted_by(|a, b| a < b));

    let text = "The PTU and ADRs at FL100: PTU, ACCU, IGN/START, X BLEED, é ECAM";
    let pieces = glossary::pieces(text);
    let marked: Vec<_> = pieces.iter().filter_map(|(_, term)| Some(term.as_ref()?.word)).collect();
    assert_eq!(marked, ["PTU", "ADR", "FL", "IGN/START", "X BLEED", "ECAM"]);
    assert_eq!(pieces.iter().map(|(piece, _)| *piece).collect::<String>(), text);
}

#[test]
fn a_search_finds_a_system_by_its_name_and_a_part_by_its_abbreviation() {
    for group in Group::ALL.iter().copied() {
        let found = search::failures(search::system_name(group));
        assert!(Failure::all().filter(|it| it.group() == group).all(|it| found.contains(&it)));
    }
    for (query, id) in [
        ("hydraulic leaks", "hyd.reservoir_leak.green"),
        ("Generator 2", "elec.gen.2"),
        ("power transfer unit", "hyd.ptu"),
        ("pressurisation", "press.cpc_frozen.2"),
    ] {
        assert!(search::failures(query).iter().any(|it| it.id() == id), "{query}");
    }
    assert!(search::failures("espresso").is_empty());
    let names = |query| search::variables(query).iter().map(|it| it.name()).collect::<Vec<_>>();
    assert!(names("hydraulic pressure").contains(&"HYD_GREEN_SYSTEM_1_SECTION_PRESSURE"));
    assert_eq!(names("").len(), a320_aircraft::sim::Variable::all().count());
}

#[test]
fn harm_outlasts_its_failure_and_a_sound_aircraft_has_none() {
    for start in StartState::ALL {
        assert_eq!(lasting_harm(&crate::testing::sim_at(*start)), [""; 0], "{start}");
    }
    let mut sim: Sim = crate::testing::sim_at(StartState::Cruise);
    sim.inject_failure("hyd.reservoir_leak.green").unwrap();
    sim.advance(20.0).unwrap();
    sim.clear_failure("hyd.reservoir_leak.green").unwrap();
    let harm = lasting_harm(&sim).join(" ");
    assert!(harm.starts_with("The fluid lost from the green hydraulic circuit is "), "{harm}");
}
