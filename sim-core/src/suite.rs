//! The shipped scenarios.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{LazyLock, OnceLock};

use a320_scenarios::{FILES, SUITE_1_HASHES, ScenarioFile};

use a320_scoring::scenario::Scenario;
use a320_scoring::score::{Report, ScoreCard, Scored, shipped_hashes};

/// The version of the shipped suite.
pub const SUITE_VERSION: &str = a320_scenarios::VERSION;

/// Every shipped scenario, by system and then by id.
pub fn suite() -> impl Iterator<Item = &'static Scenario> {
    (0..FILES.len()).filter_map(load)
}

/// The shipped scenario with this id. Only that one is parsed.
pub fn shipped(id: &str) -> Option<&'static Scenario> {
    static PLACES: LazyLock<BTreeMap<&str, usize>> = LazyLock::new(|| {
        FILES.iter().zip(0..).filter_map(|(file, at)| Some((id_of(file)?, at))).collect()
    });
    load(*PLACES.get(id)?)
}

/// Sums runs up, and flags those whose scenario [is edited](is_edited).
pub fn summarize(scored: Scored) -> Report {
    let ids: BTreeSet<&str> = scored.scorecards.iter().map(|card| card.scenario.as_str()).collect();
    let hashes = shipped_hashes(ids.into_iter().filter_map(shipped));
    Report::with_earlier_suites(scored, &hashes, earlier_suite)
}

/// Whether a run's scenario has the id of a shipped one, and differs from it in this and in every earlier suite.
pub fn is_edited(card: &ScoreCard) -> bool {
    shipped(&card.scenario).is_some_and(|original| original.hash() != card.scenario_hash)
        && earlier_suite(card).is_none()
}

fn earlier_suite(card: &ScoreCard) -> Option<&'static str> {
    static HASHES: LazyLock<BTreeMap<&str, &str>> =
        LazyLock::new(|| SUITE_1_HASHES.lines().filter_map(|line| line.split_once(' ')).collect());
    (HASHES.get(card.scenario.as_str()) == Some(&card.scenario_hash.as_str())).then_some("1")
}

/// A test holds each file's name to its id.
fn id_of(file: &ScenarioFile) -> Option<&str> {
    file.path.rsplit('/').next()?.strip_suffix(".yaml")
}

/// A test holds that every file loads.
fn load(index: usize) -> Option<&'static Scenario> {
    static LOADED: [OnceLock<Option<Scenario>>; FILES.len()] =
        [const { OnceLock::new() }; FILES.len()];
    let file = FILES.get(index)?;
    LOADED
        .get(index)?
        .get_or_init(|| {
            Scenario::from_tested_yaml(&format!("scenarios/{}", file.path), file.yaml).ok()
        })
        .as_ref()
}
