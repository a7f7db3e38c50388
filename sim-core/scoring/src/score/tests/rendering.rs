//! The four formats: the same whatever the order of files, and harmless whatever is in them.

use super::statistics::{report, run};
use super::*;

const HOSTILE: &str = "=1+1;@x,\"|\n<img src=x> [a](http://b) \u{1b}[2J\u{9b}\u{202e}";

fn hostile_report() -> Report {
    let mut card = run(HOSTILE, HOSTILE, 0, Some(0.5));
    (card.title, card.source.document, card.steps[0].rationale) =
        (HOSTILE.into(), HOSTILE.into(), Some(HOSTILE.into()));
    let errors = vec![FileError::new(HOSTILE, None, HOSTILE)];
    Report::new(
        Scored { errors, ..vec![card, run("1e5", "a", 0, None)].into() },
        &ShippedHashes::new(),
    )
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
        assert!(!text.contains(['\u{1b}', '\u{9b}', '\u{202e}']), "{format}");
    }
}

#[test]
fn markdown_holds_no_markup_from_a_file() {
    let markdown = hostile_report().render(Format::Markdown);
    assert!(markdown.contains(r#""\| &lt;img src=x&gt; \[a\](http\://b)"#), "{markdown}");
    assert!(!markdown.contains('<') && !markdown.contains("[a]"));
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
fn unrelated_json_is_an_error_only_on_its_own() {
    let mut collector = Collector::default();
    collector.add_file("notes.json", br#"{"notes": 1}"#);
    let mut scored = collector.take();
    assert_eq!(Report::new(scored.clone(), &ShippedHashes::new()).errors.len(), 1);
    scored.merge(vec![run("m", "a", 0, Some(1.0))].into());
    let report = Report::new(scored, &ShippedHashes::new());
    assert_eq!((report.errors.len(), report.skipped.len()), (0, 1));
}
