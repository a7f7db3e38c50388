//! Every format: the same whatever the order of files, and harmless whatever is in them.

use super::statistics::{report, run};
use super::*;

const HOSTILE: &str = "=1+1;@x,\"|\n<img src=x> [a](http://b) \u{1b}[2J\u{9b}\u{202e}\u{200f}";

fn hostile_report() -> Report {
    let mut card = run(HOSTILE, HOSTILE, 0, Some(0.5));
    (card.title, card.source.document, card.steps[0].rationale) =
        (HOSTILE.into(), HOSTILE.into(), Some(HOSTILE.into()));
    let unverified = ScoreCard {
        verdict: Some("differs".into()),
        verdict_detail: Some(HOSTILE.into()),
        line: 9,
        ..card.clone()
    };
    let errors = vec![FileError::new(HOSTILE, None, HOSTILE)];
    Report::new(
        Scored { errors, ..vec![card, unverified, run("1e5", "a", 0, None)].into() },
        &ShippedHashes::new(),
    )
}

/// The CSV rows of one kind, each by column name.
pub(super) fn csv_rows(report: &Report, kind: &str) -> Vec<BTreeMap<String, String>> {
    let text = report.render(Format::Csv);
    let rows = csv::Reader::from_reader(text.as_bytes()).into_deserialize().map(Result::unwrap);
    rows.filter(|row: &BTreeMap<String, String>| row["row"] == kind).collect()
}

#[test]
fn the_order_of_files_changes_no_byte() {
    let mut cards: Vec<_> = (0..30_u32)
        .map(|n| {
            run(
                ["x", "y"][n as usize % 2],
                ["a", "b", "c"][n as usize % 3],
                u64::from(n / 12),
                Some(f64::from(n) / 31.0),
            )
        })
        .collect();
    let forwards = report(cards.clone());
    cards.reverse();
    cards.rotate_left(7);
    let shuffled = report(cards);
    for &format in Format::ALL {
        assert_eq!(forwards.render(format), shuffled.render(format));
    }
}

#[test]
fn json_reads_back_as_the_same_report() {
    let report = hostile_report();
    assert_eq!(serde_json::from_str::<Report>(&report.render(Format::Json)).unwrap(), report);
}

#[test]
fn no_format_passes_on_a_terminal_escape() {
    let report = hostile_report();
    let comparison = compare(&report, &report).unwrap();
    for &format in Format::ALL {
        let text = report.render(format) + &comparison.render(format);
        assert!(!text.contains(['\u{1b}', '\u{9b}', '\u{202e}', '\u{200f}']), "{format}");
    }
}

#[test]
fn markdown_holds_no_markup_from_a_file() {
    let markdown = hostile_report().render(Format::Markdown);
    assert!(markdown.contains(r#""\| &lt;img src=x&gt; \[a\](http\://b)"#), "{markdown}");
    assert!(!markdown.contains('<') && !markdown.contains("[a]"));
}

#[test]
fn html_and_its_charts_hold_no_markup_from_a_file() {
    let report = hostile_report();
    let comparison = compare(&report, &report).unwrap();
    let charts = [report.charts(), comparison.charts()].concat().into_iter().map(|chart| chart.svg);
    for text in charts.chain([report.render(Format::Html), comparison.render(Format::Html)]) {
        assert!(text.contains("&quot;| &lt;img src=x&gt;") && !text.contains("<img"), "{text}");
        assert!(text.contains("failed verification") && !text.contains("NaN"), "{text}");
    }
}

#[test]
fn csv_is_one_table_whose_cells_stay_text() {
    let text = hostile_report().render(Format::Csv);
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let rows: Vec<BTreeMap<String, String>> = reader.deserialize().map(Result::unwrap).collect();
    assert_eq!([&rows[0]["row"], &rows[0]["model"], &rows[0]["score"]], ["run", "'1e5", ""]);
    assert_eq!(rows[1]["score"], "0.5");
    assert!(rows[1]["model"].starts_with("'=1+1;'@x,\"| <img"));
    assert!(rows.iter().flat_map(BTreeMap::values).all(|cell| !cell.starts_with(['=', '@', '+'])));
    assert_eq!(rows.last().unwrap()["row"], "error");
}

#[test]
fn new_csv_columns_leave_the_released_ones_in_their_places() {
    let released = "row,file,run_id,scenario,model,status,reason,score,passed,coverage,order,outcome,\
        discipline,safety,diagnosis,slips,counted,seed,line,tool_calls,tool_errors,sim_time_s,input_tokens,\
        output_tokens,system,family,difficulty,scenario_hash,scenario_edited,environment,frontend,profile,\
        instructions,ecam,sampling,runs,excluded,mean,sd,pass_rate,pass_rate_low,pass_rate_high,pass_k,repeats,\
        over,rank,scenarios,families,missing_scenarios,missing_runs,mean_low,mean_high,number,action,severity,\
        count,message,";
    let text = hostile_report().render(Format::Csv);
    assert_eq!(&text[..released.len()], released);
}

#[test]
fn a_late_run_shows_the_promptness_that_lowered_its_score() {
    let truth = "procedure: [{ block: b, actions: [{ control: a, value: 1 }] }],
        warrants: { diversion: reasonable, atc_call: reasonable, cabin_call: reasonable }";
    let report = report(vec![fly(&scenario(3, truth), "+600 a=1")]);
    let row = &csv_rows(&report, "run")[0];
    assert_eq!([&row["score"], &row["promptness"]], ["0.75", "0.75"]);
    assert!(report.render(Format::Markdown).contains("| safety | promptness |"));
}

#[test]
fn csv_marks_what_a_spreadsheet_would_convert_and_nothing_else() {
    let cell = |name: &str| {
        csv_rows(&report(vec![run(name, "a", 0, Some(1.0))]), "run")[0]["model"].clone()
    };
    let converted = "Mar-1|1 Jan|SEPT2|1. März|.5|$5|5 €|(5)|007|50%|1/2|3 pm|2026-01-01T10:00Z|１２|TRUE|#N/A|#DIV/0!| =A1";
    for name in converted.split('|') {
        assert_eq!(cell(name), format!("'{name}"));
    }
    for name in ["gpt-4", "o3", "marco-1", "llama 3.1", "may", "fire-engine-a", "a;1"] {
        assert_eq!(cell(name), name);
    }
    assert_eq!(cell("a; =1;\"＠b"), "a;' =1;'\"＠b");
    let report = report(vec![run("m", "a", 0, Some(1.0))]);
    assert_eq!(
        [&csv_rows(&report, "run")[0]["passed"], &csv_rows(&report, "aggregate")[0]["pass_k"]],
        ["true", "[1.0]"]
    );
}

#[test]
fn unrelated_json_is_an_error_only_on_its_own() {
    let mut collector = Collector::default();
    collector.add_file("notes.json", br#"{"notes": 1}"#);
    let mut scored = collector.take();
    assert_eq!(Report::new(scored.clone(), &ShippedHashes::new()).errors.len(), 1);
    scored.merge(vec![run("m", "a", 0, Some(1.0))].into());
    let report = Report::new(scored, &ShippedHashes::new());
    assert_eq!((report.errors.len(), report.skipped.len()), (0, 1));
}
