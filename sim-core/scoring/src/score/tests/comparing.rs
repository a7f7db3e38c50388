//! Which pairs a comparison shows, and what it concludes.

use super::statistics::{report, run};
use super::*;

/// Each entry is a model, and after a colon any sampling, flown under one ECAM mode.
fn side(entries: &str, mode: &str) -> Report {
    let card = |entry: &str| {
        let (model, sampling) = entry.split_once(':').map_or((entry, None), |(a, b)| (a, Some(b)));
        let mut card = run(model, "a", 0, Some(1.0));
        card.conditions.ecam_mode = Some(mode.into());
        card.conditions.sampling = sampling.map(Into::into);
        card
    };
    report(entries.split(' ').map(card).collect())
}

#[test]
fn each_model_meets_itself_and_the_rest_meet_each_other() {
    let shown = |a, b| {
        let comparison = compare(&side(a, "actions"), &side(b, "titles")).unwrap();
        let name =
            |it: &Side| format!("{}{}", it.model, it.conditions.sampling.as_deref().unwrap_or(""));
        let pairs = comparison.by_model.iter().map(|it| format!("{}-{}", name(&it.a), name(&it.b)));
        pairs.collect::<Vec<_>>().join(" ")
    };
    assert_eq!(shown("x y z", "x y z"), "x-x y-y z-z");
    assert_eq!(shown("x y", "z"), "x-z y-z");
    assert_eq!(shown("x y", "x z"), "x-x y-z");
    assert_eq!(shown("x:1 x:2", "x:1 x:2"), "x1-x1 x2-x2");
    assert_eq!(shown("x:1 x:2", "x:1"), "x1-x1 x2-x1");
    let text =
        compare(&side("x y", "actions"), &side("x", "titles")).unwrap().render(Format::Table);
    assert!(
        text.contains("A has ecam=actions, and B has ecam=titles.")
            && text.contains("Only in A: y."),
        "{text}"
    );
}

#[test]
fn the_sentence_agrees_with_the_figures_as_they_are_printed() {
    let ends = [-0.3, -0.000_04, -1e-12, 0.0, 1e-12, 0.000_04, 0.3];
    let intervals = ends.iter().flat_map(|&low| ends.map(|high| Interval { low, high }));
    let estimates = intervals.filter(|it| it.low <= it.high).map(|it| Estimate {
        mean: (it.low + it.high) / 2.0,
        standard_error: None,
        interval: Some(it),
    });
    let estimates: Vec<_> = estimates.collect();
    for (&score, &rate) in estimates.iter().flat_map(|a| estimates.iter().map(move |b| (a, b))) {
        let Conclusion { sentence, score_figures, pass_rate_figures, .. } =
            Conclusion::new(score, rate);
        for (measure, figures) in [("score", score_figures), ("pass rate", pass_rate_figures)] {
            let printed: Vec<f64> = figures.split([' ', '(', ')']).flat_map(str::parse).collect();
            let claims = |side| {
                [measure, "both"]
                    .iter()
                    .any(|on| sentence.contains(&format!("{side} is ahead on {on}")))
            };
            let shown = (printed[1] > 0.0, printed[2] < 0.0);
            assert_eq!((claims("A"), claims("B")), shown, "{sentence} {measure}: {figures}");
        }
    }
}

#[test]
fn a_comparison_lists_the_runs_that_failed_verification() {
    let forged = ScoreCard { verdict: Some("differs".into()), ..run("x", "a", 1, Some(1.0)) };
    let a = report(vec![run("x", "a", 0, Some(0.0)), forged.clone()]);
    for b in [report(vec![run("x", "a", 0, Some(0.0))]), side("x y", "titles")] {
        let comparison = compare(&a, &b).unwrap();
        assert_eq!((comparison.by_model[0].a.unverified, comparison.by_model[0].a.score), (1, 0.0));
        assert!(comparison.render(Format::Markdown).contains("| **!! 1** |"));
        for &format in Format::ALL {
            assert!(comparison.render(format).contains(&forged.file), "{format}");
        }
    }
}
