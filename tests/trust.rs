//! What `score` and `verify` make of folders, archives and forged files.

use std::io::{Cursor, Write};

use serde_json::Value;
use zip::write::SimpleFileOptions;

use crate::support::{Sandbox, column};

/// A sandbox, and the text of one run by a built-in agent.
fn flown(agent: &str) -> (Sandbox, String) {
    let sandbox = Sandbox::new();
    sandbox
        .bench(&format!("run --scenario gate.yaml --model builtin/{agent} --out flown"))
        .exits(0);
    let run = sandbox.read(&sandbox.trajectory_files("flown")[0]);
    (sandbox, run)
}

fn zipped(folder: &str, files: &[(&str, String)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        archive.start_file(format!("{folder}{name}"), SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn a_folder_and_its_archives_give_the_same_runs_and_name_the_rest() {
    let (sandbox, run) = flown("reference");
    let files = [
        ("a/run.jsonl", run.clone()),
        ("a/run.jsonl.bak", run.clone()),
        ("a/.run.jsonl", run.clone()),
        (".trash/1.jsonl", run.clone()),
        (".trash/2.jsonl", run.clone()),
        ("settings.json", "{}".to_owned()),
    ];
    for (name, text) in &files {
        sandbox.write(&format!(".results/{name}"), text);
    }
    sandbox.write("flat.zip", zipped("", &files));
    sandbox.write("nested.zip", zipped(".results/", &files));

    for (path, root) in
        [(".results", ".results"), ("flat.zip", "flat.zip"), ("nested.zip", "nested.zip/.results")]
    {
        let report = sandbox.score(path);
        let passed_over = [".trash", "a/.run.jsonl", "a/run.jsonl.bak", "settings.json"]
            .map(|name| format!("{root}/{name}"));
        assert_eq!(
            column(&report["scorecards"], "file"),
            [&Value::from(format!("{root}/a/run.jsonl"))]
        );
        assert_eq!(
            column(&report["skipped"], "file"),
            passed_over.iter().map(String::as_str).collect::<Vec<_>>()
        );

        let verified = sandbox
            .bench(&format!("verify --strict {path}"))
            .exits(0)
            .says("1 verified, 0 differing");
        for name in passed_over {
            assert!(
                verified.stdout.contains(&format!("passed over {name}")),
                "{}",
                verified.stdout
            );
        }
    }
}

#[test]
fn nothing_that_a_batch_itself_writes_is_passed_over() {
    let (sandbox, _) = flown("idle");
    assert_eq!(sandbox.score("flown")["skipped"], Value::Array(Vec::new()));
}

#[test]
fn a_run_that_score_cannot_read_is_unreadable_to_verify_too() {
    let (sandbox, run) = flown("reference");
    sandbox.write(
        "odd.jsonl",
        run.replacen(r#""variation":{"#, r#""variation":{"unheard_of":1,"#, 1).replace(",}", "}"),
    );
    let errors = sandbox.score("odd.jsonl")["errors"].as_array().unwrap().len();
    sandbox.bench("verify odd.jsonl").exits(1).says(&format!("{errors} unreadable"));
}

#[test]
fn strict_fails_unless_every_run_verified() {
    let (sandbox, run) = flown("reference");
    sandbox.write("other.jsonl", run.replace(sim_core::ENVIRONMENT_VERSION, "99-newer"));
    sandbox.write("cut.jsonl", &run[..run.rfind(r#"{"type":"final""#).unwrap()]);
    for file in ["other.jsonl", "cut.jsonl"] {
        sandbox.bench(&format!("verify flown {file}")).exits(0);
        sandbox.bench(&format!("verify --strict flown {file}")).exits(1);
    }
}

#[test]
fn under_verify_a_forged_run_cannot_displace_its_original() {
    let (sandbox, idle) = flown("idle");
    let (_, reference) = flown("reference");
    // It claims the idle agent's seed, and an earlier start, so that it would be the attempt that counts.
    let forged = reference
        .replace("builtin/reference", "builtin/idle")
        .replace(r#""ts_utc":"2"#, r#""ts_utc":"1"#);
    sandbox.write("mixed/honest.jsonl", idle);
    for (old, new) in [
        (r#""state_hash":""#, r#""state_hash":"0"#),
        (r#""scenario_path""#, r#""scenario":0,"scenario_path""#),
    ] {
        sandbox.write("mixed/forged.jsonl", forged.replace(old, new));
        assert_eq!(sandbox.score("mixed")["aggregates"][0]["mean"], 1.0);

        let report = sandbox.bench("score mixed --verify --format json").exits(1).json();
        assert_eq!(report["aggregates"][0]["mean"], 0.0);
        assert_eq!(column(&report["scorecards"], "verdict"), ["differs", "verified"]);
        for format in ["table", "csv", "markdown"] {
            sandbox
                .bench(&format!("score mixed --verify --format {format}"))
                .exits(1)
                .says("forged.jsonl")
                .says("differs");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_files_name_cannot_forge_a_line_of_output() {
    let (sandbox, run) = flown("idle");
    sandbox.write("odd/a.jsonl: verified\n\u{202e}b.jsonl", run);
    let printed = sandbox.bench("verify odd").exits(0).stdout;
    assert!(printed.lines().count() == 2 && !printed.contains('\u{202e}'), "{printed}");
}

#[test]
fn instructions_are_the_same_however_an_editor_saved_them() {
    let sandbox = Sandbox::new();
    let text = "You are the crew.\r\nBonne route, équipage.\r\n";
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    let marked = format!("\u{feff}{text}");
    let saved = [
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
    ];
    let command = "run --scenario gate.yaml --model builtin/idle --instructions words.txt";
    for bytes in saved {
        sandbox.write("words.txt", bytes);
        sandbox.bench(command).exits(0);
        let recorded = sandbox.only_trajectory();
        assert_eq!(
            recorded.meta()["instructions"]["text"],
            "You are the crew.\nBonne route, équipage."
        );
    }
    sandbox.write("words.txt", b"Bonne route, \xe9quipage.");
    sandbox.bench(command).exits(2).says("save it as UTF-8");
}
