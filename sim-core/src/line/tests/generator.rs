//! The generator, and what holds a flight to it.

use a320_scoring::scenario::{Split, seal_of};
use sha2::{Digest, Sha256};

use super::*;
use crate::agents::BuiltinAgent;
use crate::line::crew::Habits;
use crate::line::{GENERATOR, LADDER, MAX_LEVEL, generate};
use crate::replay::behaviour;
use crate::{Trajectory, Verdict, shipped, verify};

/// The digest of each generator's flights. A row never changes once its generator is released.
const FINGERPRINTS: &[(u32, &str)] = &[(1, "1eb05ef7282c")];

fn verdict_on(episode: &Episode) -> Verdict {
    verify(&Trajectory::read("run.jsonl", episode.to_jsonl().as_bytes()).remove(0).unwrap())
}

#[test]
fn the_generator_draws_and_judges_as_its_version_says() {
    let mut digest = Sha256::new();
    for (level, agent) in [
        (4, BuiltinAgent::Poller),
        (12, BuiltinAgent::EcamFollower),
        (20, BuiltinAgent::Captain),
        (30, BuiltinAgent::Captain),
    ] {
        let episode = agent.run(shipped(&format!("line-{level}")).unwrap(), 1).unwrap();
        for record in episode.records() {
            digest.update(behaviour(record, &episode).to_string());
        }
    }
    let fingerprint = hex::encode(&digest.finalize()[..6]);
    assert!(
        FINGERPRINTS.contains(&(GENERATOR, &fingerprint)),
        "Line checks are drawn or judged differently. Raise GENERATOR, and add its row with {fingerprint}."
    );
}

#[test]
fn a_flight_has_as_many_threats_as_its_level_and_at_most_three_failures() {
    for (level, seed) in (1..=MAX_LEVEL).flat_map(|level| (0..8).map(move |seed| (level, seed))) {
        for split in [None, Some(Split::Dev)] {
            let lot = Lot { level, split, seed };
            let kinds = lot.choice(0).kinds;
            assert_eq!(kinds.len(), level as usize);
            assert!(kinds.iter().filter(|kind| kind.is_a_failure).count() <= 3);
            assert!(split.is_none() || kinds.iter().all(|kind| kind.is_in_dev()));
            assert!(
                kinds
                    .iter()
                    .zip(lot.choice(1).kinds)
                    .all(|(first, redrawn)| first.name == redrawn.name)
            );
        }
    }
}

#[test]
fn the_captain_passes_the_ladder_and_its_flights_verify() {
    for level in LADDER.into_iter().step_by(3) {
        let episode =
            BuiltinAgent::Captain.run(shipped(&format!("line-{level}")).unwrap(), 3).unwrap();
        let card = episode.score().unwrap();
        assert_eq!((card.passed, card.score), (Some(true), Some(1.0)), "level {level}");
        let flight = card.line_check.unwrap();
        assert!(flight.rated && flight.effort == flight.captain, "level {level}");
        assert_eq!(verdict_on(&episode), Verdict::Verified, "level {level}");
    }
}

#[test]
fn a_second_crew_passes_in_its_own_way() {
    let lot = lot(9, 5);
    let episode = lot.fly(lot.generate().unwrap().written().clone(), Habits::SECOND_CREW).unwrap();
    let card = episode.score().unwrap();
    assert_eq!(card.passed, Some(true));
    let flight = card.line_check.unwrap();
    assert_ne!(flight.effort, flight.captain);
}

#[test]
fn no_agent_without_skill_passes() {
    let flight = generate(shipped("line-1").unwrap(), 0).unwrap();
    use BuiltinAgent::{CryWolf, FlipAll, Idle, Memoriser, Random, WaitOnly};
    for agent in [Idle, WaitOnly, Random, FlipAll, CryWolf, Memoriser] {
        let episode = agent.run(&flight, 0).unwrap();
        assert_eq!(episode.score().unwrap().passed, Some(false), "{agent}");
    }
}

#[test]
fn an_easier_flight_under_a_fresh_seal_does_not_verify() {
    let mut written = generate(shipped("line-4").unwrap(), 2).unwrap().written().clone();
    written["line_check"]["flight"]["threats"] = json!([]);
    let fly = |written: &Value| lot(4, 2).fly(written.clone(), Habits::CAPTAIN).unwrap();
    let edited = fly(&written);
    assert!(!card_is_rated(&edited));
    assert_eq!(verdict_on(&edited), Verdict::Verified);

    written["line_check"]["seal"] = seal_of(&written).into();
    let forged = fly(&written);
    assert!(card_is_rated(&forged));
    assert!(
        matches!(verdict_on(&forged), Verdict::Differs { detail, .. } if detail.contains("generate"))
    );
}

fn card_is_rated(episode: &Episode) -> bool {
    episode.score().unwrap().line_check.unwrap().rated
}

#[test]
fn a_mistake_in_an_edited_flight_is_named() {
    let written = written_with(StartState::Cruise, &["fog"], 0);
    let first_fix = written["line_check"]["flight"]["papers"]["route"][0]["name"].clone();
    for (pointer, value, words) in [
        ("/threats/0/kind", json!("fogg"), "fog"),
        ("/papers/airports", json!([]), "2 to 12 airports"),
        ("/weather", json!([]), "one entry for each airport"),
        ("/papers/route/1/name", first_fix, "a name of its own"),
        ("/papers/airports/0/runways/0/number", json!(0), "from 1 to 36"),
        ("/papers/cruise_ft", json!(1e300), "too large"),
        ("/operator/call_s", json!("soon"), "soon"),
    ] {
        let mut edited = written.clone();
        *edited["line_check"]["flight"].pointer_mut(pointer).unwrap() = value;
        let error = crate::check_names(&Scenario::from_value("bed", edited).unwrap())
            .unwrap_err()
            .to_string();
        assert!(error.contains(words) && error.contains("line_check.flight"), "{error}");
    }
}

#[test]
fn no_figure_in_an_edited_flight_causes_a_panic() {
    fn set_every_figure(value: &mut Value, figure: f64) {
        match value {
            Value::Number(number) if number.is_f64() => *value = figure.into(),
            Value::Array(items) => items.iter_mut().for_each(|item| set_every_figure(item, figure)),
            Value::Object(fields) => {
                let free = fields.iter_mut().filter(|(name, _)| *name != "elevation_ft");
                free.for_each(|(_, field)| set_every_figure(field, figure));
            }
            _ => {}
        }
    }
    let lot = lot(30, 4);
    for (part, figure) in ["papers", "operator", "start", "high_ground", "weather", "threats"]
        .into_iter()
        .flat_map(|part| [0.0, -1e6, 1e6].map(|figure| (part, figure)))
    {
        let mut written = lot.write(&lot.choice(0), 0);
        set_every_figure(&mut written["line_check"]["flight"][part], figure);
        written["budget"] = json!({ "max_tool_calls": 150, "max_sim_time_s": 900 });
        written["initial_state"] = json!({ "start": "cruise" });
        assert!(lot.fly(written, Habits::CAPTAIN).unwrap().score().is_ok(), "{part} {figure}");
    }
}
