//! The rating: its fit, how often its interval holds the truth, and how reports show it.

use super::line_checks::{flown, generated};
use super::rendering::csv_rows;
use super::*;
use crate::scenario::LADDER;
use crate::score::report::{Random, Tally, rate};

/// Each entry is a level, its passes and its flights.
fn rating(levels: &[(u32, usize, usize)]) -> Rating {
    let tallies = levels.iter().map(|&(level, passes, flights)| Tally { level, passes, flights });
    rate(&Vec::from_iter(tallies)).unwrap()
}

#[test]
fn many_flights_give_the_level_at_which_half_pass() {
    let passes = |level: u32| 2000 * 49 / (49 + level * level) as usize;
    let rating = rating(&LADDER.map(|level| (level, passes(level), 2000)));
    assert!((rating.estimate.level - 7.0).abs() < 0.02, "{rating}");
    assert!(rating.low.level > 6.7 && rating.high.level < 7.3, "{rating}");
}

#[test]
fn nothing_is_claimed_outside_the_levels_flown() {
    for (levels, expected) in [
        (&LADDER.map(|level| (level, 20, 20))[..], "above 20 (above 20 to above 20)"),
        (&LADDER.map(|level| (level, 0, 20)), "below 1 (below 1 to below 1)"),
        (&[(6, 18, 20)], "above 6 (above 6 to above 6)"),
        (&[(6, 12, 20)], "above 6 (below 6 to above 6)"),
        (&[(6, 10, 20)], "6.0 (below 6 to above 6)"),
        (&[(6, 0, 1)], "below 6 (below 6 to above 6)"),
        (&[(1, 0, 0), (6, 0, 20), (30, 0, 0)], "below 6 (below 6 to below 6)"),
        (&[(1, 9999, 9999), (30, 9999, 9999)], "above 30 (above 30 to above 30)"),
    ] {
        let rating = rating(levels);
        assert_eq!((rating.to_string().as_str(), rating.is_flat), (expected, false));
    }
    assert_eq!(rate(&[]), None);
}

#[test]
fn flights_that_all_agree_still_leave_doubt() {
    let rating = rating(&[(2, 8, 8), (9, 0, 8), (20, 0, 8)]);
    assert!(rating.low.level < 3.5 && rating.high.level > 5.0, "{rating}");
    assert!((3.5..5.0).contains(&rating.estimate.level), "{rating}");
}

#[test]
fn the_fitted_curve_is_one_half_at_the_rating() {
    let rating = rating(&[(2, 7, 8), (9, 3, 8), (20, 1, 8)]);
    assert_near(rating.pass_rate_at(rating.estimate.level), 0.5);
    assert!(rating.pass_rate_at(2.0) > 0.8 && rating.pass_rate_at(20.0) < 0.2, "{rating:?}");
}

#[test]
fn a_rising_pass_rate_is_flagged_and_rated_by_most_of_its_flights() {
    let (good, bad) = (rating(&[(2, 12, 20), (20, 20, 20)]), rating(&[(2, 0, 20), (20, 8, 20)]));
    assert_eq!((good.estimate.bound, good.is_flat), (Bound::Above, true));
    assert_eq!((bad.estimate.bound, bad.is_flat), (Bound::Below, true));
}

/// The share of simulated batches whose interval holds the true rating. Some crews lapse at each
/// threat independently, which the logistic curve only approximates, and the others follow that curve.
fn coverage(levels: &[u32], flights: usize, batches: usize) -> f64 {
    let mut random = Random(1);
    let covers = |batch: &usize| {
        let truth = 2.5 * libm::pow(6.0, random.unit());
        let chance = |level: u32| match (batch % 3, f64::from(level) / truth) {
            (0, ratio) => libm::pow(0.5, ratio),
            (1, ratio) => 1.0 / (1.0 + libm::pow(ratio, 1.5)),
            (_, ratio) => 1.0 / (1.0 + libm::pow(ratio, 4.0)),
        };
        let fly = |&level: &u32| {
            (level, (0..flights).filter(|_| random.unit() < chance(level)).count(), flights)
        };
        let rating = rating(&Vec::from_iter(levels.iter().map(fly)));
        (rating.low.level..=rating.high.level).contains(&truth)
    };
    (0..batches).filter(covers).count() as f64 / batches as f64
}

#[test]
fn the_interval_holds_the_true_rating_about_as_often_as_it_says() {
    for (levels, flights) in [(&LADDER[..], 20), (&LADDER, 5), (&LADDER, 1), (&[2, 9, 20], 8)] {
        let coverage = coverage(levels, flights, 300);
        println!("{levels:?}, {flights} flights each: {coverage:.3}");
        assert!(coverage >= 0.92, "{levels:?}, {flights} flights each: {coverage}");
        assert!(flights < 20 || coverage <= 0.98, "needlessly wide: {coverage}");
    }
}

fn flight(model: &str, level: u32, seed: u64, script: &str) -> ScoreCard {
    let card = card_of(&flown(&generated(level, seed, None), seed, model, script));
    ScoreCard { file: card.run_id.clone(), ..card }
}

/// Four flights at each of levels 2 and 9. `strong` fails one, and `weak` passes two and is cut off in one.
fn batch(model: &str) -> Vec<ScoreCard> {
    let script = |level, seed| match (model, level, seed) {
        ("strong", 9, 0) | ("weak", 2, 0..2) => "trend +minor people -major land",
        ("weak", 9, 0) => "trend end:context_limit",
        ("weak", 9, _) => "trend -major !major !major land",
        _ => "trend +minor people +major land",
    };
    let at = |level| (0..4).map(move |seed| flight(model, level, seed, script(level, seed)));
    at(2).chain(at(9)).collect()
}

fn report(cards: Vec<ScoreCard>) -> Report {
    Report::new(cards.into(), &ShippedHashes::from([("line-2".into(), "undrawn".into())]))
}

#[test]
fn a_report_gives_each_model_a_rating_and_its_reasons() {
    let mut cards = [batch("weak"), batch("strong")].concat();
    cards.push(flight("weak", 9, 4, "trend cut"));
    let report = report(cards);
    let [strong, weak] = &report.line_checks[..] else { panic!("{:?}", report.line_checks) };
    assert_eq!(strong.rating, Some(rating(&[(2, 4, 4), (9, 3, 4)])));
    assert_eq!(weak.rating, Some(rating(&[(2, 2, 4), (9, 0, 4)])));
    assert_eq!(weak.rating_within_context, Some(rating(&[(2, 2, 4), (9, 0, 3)])));
    assert_eq!((weak.flights, weak.passes, weak.excluded, weak.lost_to_context), (8, 2, 1, 1));
    assert_eq!((weak.levels[0].score, weak.levels[1].threats_faced), (Some(0.625), Some(1.0)));
    let lapses = weak.lapses.iter().map(|it| (it.class.name(), it.threats, it.duties, it.broken));
    assert_eq!(Vec::from_iter(lapses), [("trend", 8, 7, 3), ("people", 4, 4, 2)]);
    assert_eq!((weak.breaches[0].count, weak.breaches[0].flights), (6, 3));
    assert_eq!((weak.pace.react_s.unwrap().ratio(), weak.pace.notice_s), (Some(2.0), None));
    assert!(report.scorecards.iter().all(|card| !card.scenario_edited));

    let text = report.render(Format::Table);
    println!("{text}");
    assert!(text.contains(&weak.rating.unwrap().to_string()) && text.contains("lost to context"));
    assert!(!text.contains("Models") && !text.contains("Scenarios"), "{text}");
    assert_eq!(csv_rows(&report, "rating")[0]["rating_bound"], "above");
    assert_eq!((csv_rows(&report, "level").len(), csv_rows(&report, "flight").len()), (4, 17));
    assert_eq!(serde_json::from_str::<Report>(&report.render(Format::Json)).unwrap(), report);
}

#[test]
fn line_checks_change_no_figure_of_the_drills() {
    let drills =
        vec![statistics::run("weak", "a", 0, Some(0.5)), statistics::run("x", "a", 0, Some(1.0))];
    let crash = vec![flight("weak", 4, 0, "crash")];
    let (alone, mixed) = (report(drills.clone()), report([drills, batch("weak"), crash].concat()));
    assert_eq!((&mixed.models, &mixed.aggregates), (&alone.models, &alone.aggregates));
    assert_eq!(mixed.forbidden_actions, alone.forbidden_actions);
    assert!(!alone.render(Format::Json).contains("line_check"));
}

#[test]
fn only_like_flights_are_rated_together_and_each_once() {
    let run = |written: &Value, seed| flown(written, seed, "m", "land");
    let mut edited = generated(2, 1, None);
    edited["title"] = "Mine".into();
    let (mut again, mut thinking) =
        (run(&generated(2, 0, None), 0), run(&generated(2, 0, None), 0));
    again[0]["run_id"] = "again".into();
    thinking[0]["adapter"]["think_rate"] = 50.into();
    let dev = run(&generated(2, 0, Some("dev")), 0);
    let runs = [run(&generated(2, 0, None), 0), again, thinking, dev, run(&edited, 1)];
    let report = report(runs.iter().map(|records| card_of(records)).collect());
    let entries = report.line_checks.iter().map(|it| (it.label.as_str(), it.flights, it.repeats));
    assert_eq!(
        Vec::from_iter(entries),
        [("m", 1, 1), ("m (think_rate=50)", 1, 0), ("m [dev]", 1, 0)]
    );
    assert!(report.render(Format::Markdown).contains("edited after it was generated"));
}

#[test]
fn the_order_of_flights_changes_no_byte() {
    let mut cards = [batch("weak"), batch("strong")].concat();
    let forwards = report(cards.clone());
    cards.reverse();
    for &format in Format::ALL {
        assert_eq!(forwards.render(format), report(cards.clone()).render(format));
    }
}

#[test]
fn one_flight_is_explained_duty_by_duty() {
    let text = report(vec![flight("m", 2, 0, "people -minor !major land")]).render(Format::Table);
    println!("{text}");
    for part in [
        "broken, minor",
        "a_people",
        "standing rule",
        "Told to descend. (20 s of 30 s)",
        "XAAB",
        "1 of 2",
    ] {
        assert!(text.contains(part), "{part}: {text}");
    }
}

#[test]
fn a_comparison_pairs_the_flights_that_both_flew() {
    let strong = report([batch("strong"), vec![flight("strong", 20, 0, "crash")]].concat());
    let comparison = compare(&strong, &report(batch("weak"))).unwrap();
    let [pair] = &comparison.line_checks[..] else { panic!("{comparison:?}") };
    assert_eq!((pair.flights, pair.a.flights, pair.pass_rate.unwrap().mean), (8, 9, 0.625));
    assert_eq!((pair.by_level[1].passes_a, pair.by_level[1].passes_b), (3, 0));
    println!("{}", comparison.render(Format::Table));
    assert!(comparison.render(Format::Csv).contains("line_difference"));

    let apart = compare(&strong, &report(vec![flight("m", 2, 99, "land")])).unwrap();
    assert!(apart.render(Format::Table).contains("no flight in common"));
    let dev = card_of(&flown(&generated(2, 0, Some("dev")), 0, "m", "land"));
    assert_eq!(compare(&strong, &report(vec![dev])), Err(NothingShared));
}
