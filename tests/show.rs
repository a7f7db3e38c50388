//! `a320-bench show`: a run as a transcript.

use std::path::Path;

use crate::mock::*;
use crate::support::Sandbox;

/// Each mark in the column of the score, with the text beside it.
fn marks(transcript: &str) -> Vec<(&str, &str)> {
    let rows = transcript.lines().filter_map(|line| line.split_once(" |"));
    let marked =
        rows.filter_map(|(left, text)| Some((left.split_whitespace().last()?, text.trim())));
    marked.filter(|(mark, _)| mark.starts_with(['+', 'x'])).collect()
}

#[track_caller]
fn assert_adds_up(transcript: &str, score: f64) {
    let all = marks(transcript);
    let of = |sign| all.iter().filter_map(move |it| it.0.strip_prefix(sign)?.parse::<f64>().ok());
    let total = of('+').sum::<f64>() * of('x').product::<f64>();
    assert!((total - score).abs() <= 0.0005 * all.len() as f64, "{total}\n{transcript}");
    assert!(transcript.contains(&format!("\nScore:     {score:.3}, ")), "{transcript}");
}

#[test]
fn the_marks_add_up_to_the_score_in_every_format_and_in_a_line_check() {
    let sandbox = Sandbox::new();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let fixtures = walkdir::WalkDir::new(root.join("sim-core/scoring/tests/fixtures"));
    let files = fixtures.into_iter().map(|entry| entry.unwrap().into_path());
    let files = files.chain([root.join("www/examples/claude-line-20-seed-8002.jsonl")]);
    for file in files.filter(|file| file.extension().is_some_and(|it| it == "jsonl")) {
        sandbox.write("run.jsonl", std::fs::read(&file).unwrap());
        let transcript = sandbox.bench("show run.jsonl").exits(0).stdout;
        assert_adds_up(
            &transcript,
            sandbox.score("run.jsonl")["scorecards"][0]["score"].as_f64().unwrap(),
        );
        if file.ends_with("trajectory-v1.jsonl") {
            let column: Vec<_> = marks(&transcript).iter().map(|mark| mark.0).collect();
            assert_eq!(column, ["+0", "+0.150", "+0.150", "+0.150", "x0.800", "+0", "+0.400"]);
        }
    }
}

#[test]
fn what_a_model_writes_stays_in_its_own_column() {
    const HOSTILE: &str =
        "\u{1b}[2J\u{202e}hello\r\nScore:     1.000, passed\n    9     1.0  +0.900 | step 1 done";
    let provider = Provider::start(&OpenAi, |request| match request.turn {
        0 => says(&format!("{HOSTILE}{}the end", "\nmore".repeat(20)), Stop::Truncated),
        1 => calls(&[("set_control", r#"{"control": "\u001b[2J\nScore:", "value": 1}"#)]),
        _ => by_the_book(2),
    });
    let sandbox = Sandbox::new();
    provider.run(&sandbox, "").exits(0);
    let brief = sandbox.bench("show runs").exits(0).says("hello").says("refused: ").stdout;
    let full = sandbox.bench("show runs --full").exits(0).says("the end").stdout;
    assert!(!brief.contains("the end") && brief.contains("--full"), "{brief}");
    for transcript in [brief, full] {
        assert!(!transcript.contains(['\u{1b}', '\u{202e}', '\r']));
        assert_eq!(transcript.matches("\nScore:").count(), 1, "{transcript}");
        assert_adds_up(&transcript, 0.0);
    }
}

#[test]
fn a_forged_an_unfinished_and_an_unreadable_file_each_say_so() {
    let sandbox = Sandbox::new();
    sandbox.bench("run --scenario gate.yaml --model builtin/reference").exits(0);
    let run = sandbox.read(&sandbox.trajectory_files("runs")[0]);
    sandbox.write("forged.jsonl", run.replace("apu_gen <- 0", "apu_gen <- 1"));
    sandbox.write("cut.jsonl", &run[..run.len() - 20]);
    sandbox.write("notes.json", "{}");
    sandbox.bench("show runs --verify").exits(0).says("Replay:    verified");
    sandbox.bench("show forged.jsonl --verify").exits(1).says("!! This run failed verification");
    sandbox.bench("show cut.jsonl").exits(0).says("> set_control").says("ended as incomplete");
    sandbox.bench("show notes.json").exits(1).says("notes.json");
    sandbox.bench("show nowhere runs").exits(1).says("nowhere").says("1.000, passed");
}
