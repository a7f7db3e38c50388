//! Trajectory files as people and tools hand them over.

use std::io::{Cursor, Write};

use flate2::write::GzEncoder;
use serde_json::Value;
use zip::write::SimpleFileOptions;

use super::limits::{MAX_ERRORS_PER_FILE, MAX_RECORD_BYTES};
use super::*;

const VERSION_1: &str = include_str!("../../tests/fixtures/trajectory-v1.jsonl");
const RECORDS: usize = 15;

/// What the file gives, one entry a thing found. It must not depend on how much is read.
fn outline(file: &str, bytes: impl AsRef<[u8]>) -> Vec<String> {
    let [skimmed, full] = [Detail::Scoring, Detail::Full].map(|detail| {
        let mut outline = Vec::new();
        Reader::default().read((file, bytes.as_ref()), detail, &|_| true, &mut |found| {
            outline.push(match found {
                Found::Run(run) => format!("{}: {} records", run.file(), run.records().len()),
                Found::Manifest(manifest) => format!("{} planned", manifest.runs.len()),
                Found::PassedOver(_) => "skipped".into(),
                Found::Error(error) => error.to_string(),
            });
        });
        outline
    });
    assert_eq!(skimmed, full);
    full
}

fn check(bytes: impl AsRef<[u8]>, expected: &[&str]) {
    let found = outline("f", bytes);
    let agrees =
        found.len() == expected.len() && found.iter().zip(expected).all(|(f, e)| f.contains(e));
    assert!(agrees, "expected {expected:?}, found {found:?}");
}

fn only_run(bytes: impl AsRef<[u8]>) -> Trajectory {
    let mut runs = Trajectory::read("f", bytes.as_ref());
    assert_eq!(runs.len(), 1);
    runs.remove(0).unwrap()
}

fn values() -> Vec<Value> {
    VERSION_1.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn pretty() -> String {
    values().iter().map(|value| format!("{value:#}\n")).collect()
}

fn with_line(number: usize, text: &str) -> String {
    let mut lines: Vec<_> = VERSION_1.lines().collect();
    lines[number - 1] = text;
    lines.join("\n")
}

fn gzip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes.as_ref()).unwrap();
    encoder.finish().unwrap()
}

fn zip(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        writer.start_file(*name, SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

#[test]
fn every_way_of_saving_gives_the_same_records() {
    let windows = format!("\u{feff}{}\u{1a}", VERSION_1.replace('\n', "\r\n\r\n"));
    let (head, tail) = VERSION_1.split_at(1000);
    for bytes in [
        windows.clone().into_bytes(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        pretty().into_bytes(),
        Value::from(values()).to_string().into_bytes(),
        format!("{:#}", Value::from(values())).into_bytes(),
        VERSION_1.replace('\n', "").into_bytes(),
        format!("{VERSION_1}\0\0\0").into_bytes(),
        VERSION_1
            .replacen('\n', "\n{\"type\": \"from_a_newer_writer\", \"name\": {}}\n", 1)
            .into_bytes(),
        VERSION_1.replace("\"step\"", "\"extra\": [NaN, -Infinity], \"step\"").into_bytes(),
        format!("// exported\n```jsonl\n{VERSION_1}```").into_bytes(),
        VERSION_1.replace("\"step\": 1", "\"step\": 1.0").replace("200.0", "\"200\"").into_bytes(),
        VERSION_1
            .replace(": false", ": \"False\"")
            .replace("d\": true}", "d\": \"true\"}")
            .into_bytes(),
        gzip(VERSION_1),
        [gzip(head), gzip(tail)].concat(),
    ] {
        check(&bytes, &["f: 15 records"]);
        assert_eq!(only_run(&bytes).records(), only_run(VERSION_1).records());
    }
}

#[test]
fn written_records_read_back_the_same() {
    let run = only_run(VERSION_1);
    assert_eq!(only_run(to_jsonl(run.records())), run);
}

#[test]
fn a_run_already_flown_is_not_held_to_the_rules_for_authors() {
    check(
        VERSION_1.replace("\"2026-12-25\"", "\"25 Dec\"").replace("fixture-generator", "<B>"),
        &["15 records"],
    );
}

#[test]
fn records_keep_their_lines() {
    let run = only_run(VERSION_1.replace('\n', "\r\n\r\n"));
    assert_eq!([0, 1, RECORDS - 1].map(|index| run.line_of(index)), [1, 3, 2 * RECORDS - 1]);
}

#[test]
fn odd_text_stays_text() {
    let odd = VERSION_1.replace("I will try", "NaN \u{2028}<b>\\ud83d\\ude00\\ud83d\\\"");
    let run = only_run(odd);
    let Record::Assistant(turn) = &run.records()[2] else { panic!("no turn") };
    assert_eq!(turn.text, "NaN \u{2028}<b>\u{1f600}\u{fffd}\" a reset.");
}

#[test]
fn a_file_cut_anywhere_keeps_its_whole_records() {
    let first_line = VERSION_1.find('\n').unwrap();
    let mut reader = Reader::default();
    for end in first_line..VERSION_1.len() {
        let whole = VERSION_1[..=end].matches('\n').count();
        let mut counts = Vec::new();
        reader.read(
            ("f", &VERSION_1.as_bytes()[..end]),
            Detail::Scoring,
            &|_| true,
            &mut |found| {
                counts.push(if let Found::Run(run) = found { run.records().len() } else { 0 });
            },
        );
        assert_eq!(counts, [whole], "cut at {end}");
    }
    check(&VERSION_1[..first_line / 2], &["line 1: broken JSON: the record is cut short"]);
    check(&pretty()[..pretty().len() - 40], &["14 records"]);
}

#[test]
fn one_bad_run_does_not_stop_the_next() {
    let cut = &VERSION_1[..VERSION_1.len() - 50];
    check(format!("{cut}{VERSION_1}"), &["14 records", "15 records"]);
    check(format!("{cut}\n\u{feff}{VERSION_1}"), &["14 records", "15 records"]);
    check(
        with_line(5, "oops") + "\n" + VERSION_1,
        &["line 5: expected a JSON object", "15 records"],
    );
    check(with_line(1, r#"{"type": "meta"}"#) + VERSION_1, &["has no `scenario`", "15 records"]);
    check(format!("{VERSION_1}Done.\n"), &["15 records", "line 16: expected a JSON object"]);
}

#[test]
fn damage_is_reported_at_its_line() {
    let unfinished = r#"{"type": "assistant", "text":"#;
    let wrong_type = VERSION_1.replacen("\"is_error\": false", "\"is_error\": \"no\"", 1);
    let second_setup = with_line(6, VERSION_1.lines().nth(1).unwrap());
    for (text, expected) in [
        (with_line(7, unfinished), "line 7: broken JSON: the line ends in the middle"),
        (with_line(14, unfinished), "line 14: broken JSON: the line ends in the middle"),
        (with_line(15, r#"{"type": final}"#), "line 15: broken JSON: expected ident"),
        (with_line(7, r#"{"step": 1}"#), "line 7: the record has no `type`"),
        (with_line(7, r#"{"type": "tool_call"}"#), "line 7: the `tool_call` record has no `name`"),
        (with_line(15, r#"{"type": "final", "reason": "agent_done"}"#), "has no `success_eval`"),
        (VERSION_1.replace("agent_done", "bored"), "line 15: `reason` of the `final` record"),
        (wrong_type, "line 4: `is_error` of the `tool_call` record"),
        (second_setup, "line 6: a second `setup`"),
        (with_line(1, ""), "line 2: a trajectory starts with a `meta` record"),
        (pretty().replacen("\"ts_utc\"", "ts_utc", 1), "line 4: broken JSON: key must be a string"),
    ] {
        check(text, &[expected]);
    }
}

#[test]
fn other_files_are_told_apart() {
    check("", &["the file is empty"]);
    check("\u{feff} \r\n", &["the file is empty"]);
    check(r#"{"type":"system","subtype":"init"}"#, &["client transcript"]);
    check(r#"{"jsonrpc":"2.0","id":1}"#, &["`a320-bench serve`"]);
    check(r#"{"notes": 1}"#, &["no trajectory"]);
    for other in [r#"{"notes": 1}"#, r#"["meta-llama.jsonl", "b.jsonl"]"#, "[0.5, {}]", "null"] {
        assert_eq!(outline("notes.json", other), ["skipped"], "{other}");
    }
    assert_ne!(outline("runs.json", r#"["{\"type\": \"meta\"}"]"#), ["skipped"]);
    let run =
        PlannedRun { scenario: "s".into(), model: "m".into(), seed: 1, run_id_prefix: "p".into() };
    check(serde_json::to_string_pretty(&Manifest { runs: vec![run] }).unwrap(), &["1 planned"]);
}

#[test]
fn a_zip_gives_each_member_that_is_worth_reading() {
    let archive = zip(&[
        ("runs/a.jsonl", VERSION_1.as_bytes()),
        ("runs/empty.jsonl", b""),
        ("runs/b.jsonl.gz", &gzip(VERSION_1.repeat(2))),
        ("__MACOSX/runs/._a.jsonl", b"\0\x05"),
        ("README.md", b"# Results"),
    ]);
    let second = "f/runs/b.jsonl.gz";
    check(
        &archive,
        &[
            "skipped",
            "skipped",
            "f/runs/a.jsonl: 15",
            "f/runs/empty.jsonl: the file is empty",
            second,
            second,
        ],
    );
    assert_eq!(Trajectory::find("f", &archive, second, 16).map(|run| run.line_of(1)), Some(17));
    check(&archive[..archive.len() / 2], &["cannot unpack"]);
    check(zip(&[("README.md", b"")]), &["skipped", "holds no .jsonl"]);
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let long_line = format!(r#"{{"type": "nudge", "text": "{}"}}"#, "x".repeat(MAX_RECORD_BYTES));
    let deep = VERSION_1.replace("\"0\"", &("[".repeat(10_000) + &"]".repeat(10_000)));
    let bomb = gzip(vec![b' '; 1 << 20]).repeat(300);
    check(with_line(3, &long_line), &["line 3: the record is larger than the limit of 16 MiB"]);
    check(deep, &["line 5: `args` of the `tool_call` record: nested deeper"]);
    check(gzip(gzip(gzip(gzip(VERSION_1)))), &["nested deeper than the limit of 3"]);
    check(&gzip(VERSION_1)[..200], &["cut short"]);
    assert!(Trajectory::read("f", &bomb)[0].as_ref().is_err_and(|e| e.message.contains("256 MiB")));
    assert_eq!(outline("f", "{\"type\":\"meta\"}\n".repeat(1000)).len(), MAX_ERRORS_PER_FILE + 1);
}

#[test]
fn no_two_runs_or_records_are_known_by_the_same_file_and_line() {
    let on_one_line = Value::from([values(), values()].concat()).to_string();
    let runs = Trajectory::read("f", on_one_line.as_bytes()).into_iter().flatten();
    let lines: Vec<_> = runs.flat_map(|run| run.lines).collect();
    assert_eq!(lines, Vec::from_iter(1..=2 * RECORDS));

    let run = VERSION_1.as_bytes();
    check(
        zip(&[("a/b.jsonl", run), ("a\\b.jsonl", run)]),
        &["f/a/b.jsonl: 15 records", "f/a/b.jsonl (2): 15 records"],
    );
}

#[test]
fn a_record_is_read_back_from_its_line() {
    for record in only_run(VERSION_1).records() {
        assert_eq!(Record::from_line(&record.to_line()).as_ref(), Ok(record));
    }
}
