//! The shipped scenarios.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{LazyLock, OnceLock};

use a320_scenarios::{FILES, SUITE_1_HASHES, ScenarioFile};

use a320_scoring::one_line;
use a320_scoring::scenario::{LADDER, MAX_LEVEL, Scenario, level_in};
use a320_scoring::score::{Report, ScoreCard, Scored, shipped_hashes};

/// The version of the shipped suite.
pub const SUITE_VERSION: &str = a320_scenarios::VERSION;

/// Every shipped scenario, by system and then by id.
pub fn suite() -> impl Iterator<Item = &'static Scenario> {
    (0..FILES.len()).filter_map(load)
}

/// The shipped drill with this id, or the line check that an id such as `line-6` names. Only that one is parsed.
pub fn shipped(id: &str) -> Option<&'static Scenario> {
    static PLACES: LazyLock<BTreeMap<&str, usize>> = LazyLock::new(|| {
        FILES.iter().zip(0..).filter_map(|(file, at)| Some((id_of(file)?, at))).collect()
    });
    static LEVELS: [OnceLock<Option<Scenario>>; MAX_LEVEL as usize] =
        [const { OnceLock::new() }; MAX_LEVEL as usize];
    match level_in(id) {
        Some(level) => {
            LEVELS[level as usize - 1].get_or_init(|| crate::line::scenario(level, None)).as_ref()
        }
        None => load(*PLACES.get(id)?),
    }
}

/// For an id that begins as a line check's does and names no level, such as `line-0`: an error that says which are valid.
pub fn unknown_level(id: &str) -> Option<String> {
    (id.starts_with("line-") && level_in(id).is_none()).then(|| {
        let ladder = LADDER.map(|level| level.to_string()).join(", ");
        format!(
            "there is no line check {}; they are line-1 to line-{MAX_LEVEL}, and the standard ladder has levels {ladder}",
            one_line(id)
        )
    })
}

/// Sums runs up, and flags those whose scenario [is edited](is_edited).
pub fn summarize(scored: Scored) -> Report {
    let ids: BTreeSet<&str> = scored.scorecards.iter().map(|card| card.scenario.as_str()).collect();
    let hashes = shipped_hashes(ids.into_iter().filter_map(shipped));
    Report::with_earlier_suites(scored, &hashes, earlier_suite)
}

/// Whether a run's scenario has the id of a shipped drill, and differs from it in this and in every earlier suite.
///
/// For a line check, its card says whether it is rated.
pub fn is_edited(card: &ScoreCard) -> bool {
    card.line_check.is_none()
        && shipped(&card.scenario).is_some_and(|original| original.hash() != card.scenario_hash)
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
