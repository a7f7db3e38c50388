//! Seeded mutation fuzzing of all that takes outside input: the two readers and the tools.
//!
//! Each test tries a fixed set of cases. `FUZZ_SECONDS=120` goes on to new ones for that long,
//! and `FUZZ_FROM=N` starts at case N, which is how to repeat a failure.

mod mutate;

use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use a320_scoring::score::{Collector, Format, Report, ShippedHashes, Status};
use mutate::Random;
use serde_json::{Value, json};
use sim_core::agents::BuiltinAgent;
use sim_core::{
    EcamMode, Episode, EpisodeOptions, Profile, Scenario, Sim, StartState, ToolSpec, Toolbox,
    Trajectory, score,
};
use sim_core::{Verdict, verify};

const SCENARIOS: [&str; 3] = [
    include_str!("../../scoring/tests/fixtures/scenario-v1.yaml"),
    include_str!("../../scoring/tests/fixtures/scenario-v2.yaml"),
    include_str!("../../scoring/tests/fixtures/scenario-v3.yaml"),
];
const TRAJECTORY_V1: &str = include_str!("../../scoring/tests/fixtures/trajectory-v1.jsonl");

fn fuzz(cases: u64, mut check: impl FnMut(&mut Random)) {
    let setting = |name| std::env::var(name).map_or(0, |text| text.parse().expect(name));
    let (first, seconds, started) = (setting("FUZZ_FROM"), setting("FUZZ_SECONDS"), Instant::now());
    let mut case = first;
    while case < first + cases || started.elapsed().as_secs() < seconds {
        let outcome = catch_unwind(AssertUnwindSafe(|| check(&mut Random(case))));
        assert!(outcome.is_ok(), "repeat it with FUZZ_FROM={case}");
        case += 1;
    }
    println!("{} cases", case - first);
}

fn scenario(index: usize) -> Scenario {
    Scenario::from_yaml("fixture", SCENARIOS[index]).unwrap()
}

#[test]
fn any_scenario_is_refused_or_can_be_flown_and_scored() {
    let written = [0, 1].map(|index| scenario(index).written().clone());
    fuzz(200, |random| {
        let bytes = if random.below(2) == 0 {
            let text = random.pick(&SCENARIOS);
            random.damage_bytes(text.as_bytes())
        } else {
            let mut value = random.pick(&written).clone();
            (0..=random.below(2)).for_each(|_| random.damage_value(&mut value));
            format!("{value:#}").into_bytes()
        };
        let Ok(scenario) = Scenario::from_bytes("fuzzed", &bytes) else { return };
        let embedded = Scenario::from_value("embedded", scenario.written().clone());
        assert_eq!(embedded.as_ref(), Ok(&scenario));
        if random.below(4) == 0
            && let Ok(episode) = BuiltinAgent::Reference.run(&scenario, 1)
        {
            episode.score().unwrap();
        }
    });
}

#[test]
fn any_trajectory_gives_the_same_cards_and_errors_read_lightly_or_in_full() {
    let version_2 = BuiltinAgent::Reference.run(&scenario(1), 1).unwrap().to_jsonl();
    let texts = [TRAJECTORY_V1.to_owned(), version_2];
    let parse =
        |text: &String| Value::from_iter(text.lines().map(|line| line.parse::<Value>().unwrap()));
    let (records, packed) = (texts.each_ref().map(parse), packed(TRAJECTORY_V1));
    let mut collector = Collector::default();
    fuzz(200, |random| {
        let bytes = match random.below(5) {
            0 => {
                let archive = random.pick(&packed);
                random.damage_bytes(archive)
            }
            1 => {
                let text = random.pick(&texts).repeat(2);
                random.damage_bytes(text.as_bytes())
            }
            _ => {
                let mut value = random.pick(&records).clone();
                (0..=random.below(3)).for_each(|_| random.damage_value(&mut value));
                value.to_string().into_bytes()
            }
        };
        collector.add_file("f", &bytes);
        let light = collector.take();
        let runs = Trajectory::read("f", &bytes);
        let full = runs.iter().map(|run| score(run.as_ref().map_err(Clone::clone)?));
        assert_eq!(light.scorecards, full.clone().flatten().collect::<Vec<_>>());
        assert_eq!(light.errors, full.filter_map(Result::err).collect::<Vec<_>>());
        assert!(!runs.is_empty(), "the file vanished");
        check_report(&Report::new(light, &ShippedHashes::new()));
        if random.below(32) == 0 {
            runs.into_iter().flatten().for_each(|run| drop(verify(&run)));
        }
    });
}

fn packed(text: &str) -> [Vec<u8>; 2] {
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzip.write_all(text.as_bytes()).unwrap();
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for name in ["a.jsonl", "b.jsonl"] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(&text.as_bytes()[..100]).unwrap();
    }
    [gzip.finish().unwrap(), zip.finish().unwrap().into_inner()]
}

fn check_report(report: &Report) {
    assert!(
        report
            .scorecards
            .iter()
            .filter_map(|card| card.score)
            .all(|score| (0.0..=1.0).contains(&score))
    );
    assert_eq!(&serde_json::from_str::<Report>(&report.render(Format::Json)).unwrap(), report);
    for &format in Format::ALL {
        assert!(!report.render(format).contains(|c: char| c.is_control() && c != '\n'));
    }
}

#[test]
fn no_calls_can_keep_an_episode_from_being_scored_and_verified() {
    let mut options = EpisodeOptions::new("fuzzer", 1);
    (options.profile, options.ecam_mode) = (Profile::OpenBook, EcamMode::Actions);
    let start = Episode::new(&scenario(1), options).unwrap();
    fuzz(10, |random| {
        let mut episode = start.clone();
        while !episode.is_over() {
            let (name, arguments) = call(random, episode.tools());
            let _ = episode.call(&name, &arguments);
        }
        let run = Trajectory::read("f", episode.to_jsonl().as_bytes()).remove(0).unwrap();
        assert_eq!(score(&run).unwrap().status, Status::Scored);
        assert_eq!(verify(&run), Verdict::Verified);
    });
}

#[test]
fn no_calls_can_keep_a_line_check_from_being_scored_and_verified() {
    let start =
        Episode::new(sim_core::shipped("line-20").unwrap(), EpisodeOptions::new("fuzzer", 1))
            .unwrap();
    let is_a_name =
        |word: &&str| word.len() > 3 && word.bytes().all(|letter| letter.is_ascii_uppercase());
    let names = start.prompt().split(|letter: char| !letter.is_alphabetic()).filter(is_a_name);
    let values: Vec<&str> = names
        .chain(["ON", "OFF", "ARM", "0", "9", "27", "360", "7700", "FL100", "39000", "oil"])
        .collect();
    let knobs = [
        "direct_to",
        "fcu_heading",
        "hold",
        "approach",
        "squawk",
        "frequency",
        "fcu_altitude",
        "fcu_speed",
    ];
    let requests = [
        "divert",
        "divert",
        "runway",
        "altitude",
        "heading",
        "hold",
        "resume",
        "landing",
        "weather",
        "say_again",
    ];
    fuzz(3, |random| {
        let mut episode = start.clone();
        for _ in 0..300 {
            let value = *random.pick(&values);
            let (name, arguments) = match random.below(4) {
                0 => (
                    "radio".into(),
                    json!({ "to": "atc", "request": random.pick(&requests), "value": value }),
                ),
                1 => (
                    "set_control".into(),
                    json!({ "control": random.pick(&knobs), "value": value }),
                ),
                _ => call(random, episode.tools()),
            };
            if name != "report_done" {
                let _ = episode.call(&name, &arguments);
            }
        }
        episode.end(sim_core::Ending::Abandoned);
        let run = Trajectory::read("f", episode.to_jsonl().as_bytes()).remove(0).unwrap();
        assert_eq!(score(&run).unwrap().status, Status::Scored);
        assert_eq!(verify(&run), Verdict::Verified);
    });
}

#[test]
fn the_interactive_tools_survive_any_calls() {
    let starts =
        [StartState::ColdDark, StartState::Cruise].map(|start| Sim::new(start, 1).unwrap());
    fuzz(4, |random| {
        let mut toolbox =
            Toolbox::new(random.pick(&starts).clone(), Profile::Interactive, EcamMode::Actions);
        let tools = toolbox.specs();
        for _ in 0..200 {
            let (name, arguments) = call(random, &tools);
            let result = toolbox.call(&name, &arguments).unwrap_or_default();
            // NaN would come out as null.
            assert!(
                result.as_object().into_iter().flatten().all(|(_, value)| !value.is_null()),
                "{result}"
            );
        }
    });
}

/// A call that follows a tool's schema, and half the time is then damaged.
fn call(random: &mut Random, tools: &[ToolSpec]) -> (String, Value) {
    let favourite = *random.pick(&["set_control", "set_control", "advance", "", ""]);
    let tool =
        tools.iter().find(|tool| tool.name == favourite).unwrap_or_else(|| random.pick(tools));
    let schema = json!(tool.input_schema);
    let fields = schema["properties"].as_object().into_iter().flatten();
    let arguments: Value = fields.map(|(name, field)| (name, argument(random, field))).collect();
    let mut call = json!({ "name": tool.name, "arguments": arguments });
    if random.below(2) == 0 {
        random.damage_value(&mut call);
    }
    (call["name"].as_str().unwrap_or_default().into(), call["arguments"].take())
}

fn argument(random: &mut Random, field: &Value) -> Value {
    let text = *random.pick(&[
        "ELEC_AC_1_BUS_IS_POWERED",
        "ENGINE",
        "FUEL",
        "gen 1 fault",
        "ENG 1 GEN FAULT",
    ]);
    match (field["enum"].as_array(), field["type"].as_str()) {
        (Some(choices), _) if !choices.is_empty() => random.pick(choices).clone(),
        (_, Some("number")) => json!(random.pick(&[0, 1, 1, 2, 5, 30])),
        (_, Some("boolean")) => json!(random.below(2) == 0),
        (_, Some("array")) => json!([text]),
        _ => json!(text),
    }
}
