//! The census: thousands of flights, flown to check that line checks are fair, varied and hard. `./test census` runs it.

mod classifier;

use std::collections::{BTreeMap, BTreeSet};
use std::time::Instant;

use a320_scoring::score::ScoreCard;
use a320_scoring::trajectory::Record;

use super::LADDER;
use super::crew::Habits;
use super::generator::Lot;
use crate::agents::BuiltinAgent;
use crate::episode::Episode;

/// No seed from here on was looked at while the generator was written.
const FIRST_SEED: u64 = 1_000_000;
const FLIGHTS: u64 = 200;
const FLIGHTS_WITHOUT_SKILL: u64 = 20;
/// An end-to-end test holds that a real tokenizer gives a token at least this many bytes of a flight.
const BYTES_A_TOKEN: f64 = 2.4;

fn lots(level: u32, count: u64) -> impl Iterator<Item = Lot> {
    (FIRST_SEED..FIRST_SEED + count).map(move |seed| Lot { level, split: None, seed })
}

fn percent(part: usize, whole: usize) -> f64 {
    100.0 * part as f64 / whole as f64
}

/// All that a model would be sent, and would write in its calls.
fn tokens_of(episode: &Episode) -> f64 {
    let calls = episode.records().iter().map(|record| match record {
        Record::ToolCall(call) => {
            call.name.len() + call.args.to_string().len() + call.result.to_string().len()
        }
        _ => 0,
    });
    let tools = serde_json::json!(episode.tools()).to_string();
    (episode.instructions().len() + episode.prompt().len() + tools.len() + calls.sum::<usize>())
        as f64
        / BYTES_A_TOKEN
}

#[derive(Default)]
struct Tally {
    first_draws_passed: usize,
    /// Passes and landings of the second crew, the poller and the follower.
    others: [(usize, usize); 3],
    went_on: usize,
    faced: usize,
    calls: Vec<u32>,
    most_tokens: f64,
    generating_s: Vec<f64>,
}

fn survey(level: u32, by_kind: &mut BTreeMap<&str, (usize, usize)>) -> Tally {
    let mut tally = Tally::default();
    for lot in lots(level, FLIGHTS) {
        let began = Instant::now();
        let (kept, captain, draws) = lot.draw().unwrap();
        tally.generating_s.push(began.elapsed().as_secs_f64());

        let (choice, is_kept) = (lot.choice(0), draws == 1);
        tally.first_draws_passed += usize::from(is_kept);
        for name in choice.kinds.iter().map(|kind| kind.name).collect::<BTreeSet<_>>() {
            let (passed, drawn) = by_kind.entry(name).or_default();
            (*passed, *drawn) = (*passed + usize::from(is_kept), *drawn + 1);
        }

        let fly = |habits| lot.fly(kept.written().clone(), habits).unwrap();
        let flight = captain.score().unwrap().line_check.unwrap();
        tally.went_on += usize::from(!flight.landing.unwrap().diverted);
        tally.faced += flight.threats.len();
        tally.calls.push(super::MAX_TOOL_CALLS - captain.budget_left().tool_calls);
        tally.most_tokens = tally.most_tokens.max(tokens_of(&captain));
        for (habits, (passes, landings)) in [Habits::SECOND_CREW, Habits::POLLER, Habits::FOLLOWER]
            .into_iter()
            .zip(&mut tally.others)
        {
            let card = fly(habits).score().unwrap();
            *passes += usize::from(card.passed == Some(true));
            *landings += usize::from(card.line_check.unwrap().landing.is_some());
        }
        for agent in [BuiltinAgent::Idle, BuiltinAgent::Random]
            .into_iter()
            .filter(|_| lot.seed < FIRST_SEED + FLIGHTS_WITHOUT_SKILL)
        {
            assert_eq!(agent.run(&kept, lot.seed).unwrap().score().unwrap().passed, Some(false));
        }
    }
    tally
}

#[test]
#[ignore = "it flies 7,000 flights"]
fn the_ladder_is_fair_and_hard() {
    let (mut by_kind, mut faults, all) = (BTreeMap::new(), Vec::new(), FLIGHTS as usize);
    println!(
        "| Level | First draws kept | Second crew | `poller` (lands) | `ecam-follower` (lands) | Going on | Threats faced | Calls (most) | Most tokens | Generated in (most) |"
    );
    for level in LADDER {
        let tally = survey(level, &mut by_kind);
        let [(second, _), poller, follower] =
            tally.others.map(|(passes, landings)| (percent(passes, all), percent(landings, all)));
        let (kept, went_on) = (percent(tally.first_draws_passed, all), percent(tally.went_on, all));
        let slowest_s = tally.generating_s.iter().copied().fold(0.0, f64::max);
        println!(
            "| {level} | {kept:.1}% | {second:.1}% | {:.1}% ({:.0}%) | {:.1}% ({:.0}%) | {went_on:.0}% | {:.1} | {} ({}) | {:.0} | {:.2} s ({slowest_s:.2}) |",
            poller.0,
            poller.1,
            follower.0,
            follower.1,
            tally.faced as f64 / all as f64,
            tally.calls.iter().sum::<u32>() / all as u32,
            tally.calls.iter().max().unwrap(),
            tally.most_tokens,
            tally.generating_s.iter().sum::<f64>() / all as f64,
        );
        let aims = [
            (kept >= 200.0 / 3.0, "the captain passes two thirds of first draws"),
            (second >= 90.0, "the second crew passes nine in ten"),
            (level < 6 || poller.0 < 10.0, "the poller passes under a tenth"),
            (level < 4 || follower.0 < 10.0, "the follower passes under a tenth"),
            ((25.0..=50.0).contains(&went_on), "going on is right in a quarter to a half"),
            (tally.most_tokens < 100_000.0, "a flight fits in 100,000 tokens"),
        ];
        faults.extend(
            aims.into_iter().filter(|aim| !aim.0).map(|aim| format!("level {level}: {}", aim.1)),
        );
    }
    let (worst, share) = by_kind
        .iter()
        .map(|(name, (passed, drawn))| (name, percent(*passed, *drawn)))
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .unwrap();
    println!(
        "Of {} kinds, the captain does worst with {worst}: it passes {share:.0}% of the first draws that hold it.",
        by_kind.len()
    );
    assert!(faults.is_empty() && share >= 50.0, "aims missed: {faults:#?}");
}

#[test]
#[ignore = "it flies 1,000 flights"]
fn flights_differ_and_their_briefings_give_nothing_away() {
    let fly = |lot: Lot| {
        let (_, episode, _) = lot.draw().unwrap();
        (episode.prompt().to_owned(), episode.score().unwrap())
    };
    let flights: Vec<(String, ScoreCard)> = lots(6, 1000).map(fly).collect();
    let cards = || flights.iter().map(|(_, card)| card.line_check.as_deref().unwrap());
    let orders: BTreeSet<Vec<&str>> = cards()
        .map(|card| card.duties.iter().map(|duty| duty.standard.as_str()).collect())
        .collect();
    println!("At level 6, 1000 flights have {} different orders of duties.", orders.len());
    assert!(orders.len() >= 900);

    let diversions = flights.iter().zip(cards()).map(|((prompt, _), card)| {
        (classifier::words(prompt), card.landing.as_ref().unwrap().diverted)
    });
    let gain = classifier::gain(&diversions.collect::<Vec<_>>());
    println!(
        "At level 6, the classifier's gain on whether the captain diverts is {gain:+.1} points."
    );
    let worst = [1, 6, 20].map(classifier::best_gain_at).into_iter().fold(gain, f64::max);
    assert!(worst < 5.0, "the briefing gives the flight away, by {worst} points");
}
