//! Signs that a result comes from how an agent was connected, and not from how it flew.

use std::collections::BTreeMap;

use crate::score::card::INCOMPLETE;
use crate::score::{Counted, ScoreCard};
use crate::trajectory::{EndReason, Frontend};

/// One or two such runs may be an agent that gave up.
const MIN_ONE_CALL_RUNS: usize = 3;

pub(super) fn warnings(cards: &[ScoreCard]) -> Vec<String> {
    let left_after_one_call = |card: &&ScoreCard| {
        card.conditions.frontend == Some(Frontend::Serve)
            && card.counted != Counted::Duplicate
            && card.spent.tool_calls == 1
            && [EndReason::ClientClosed.name(), INCOMPLETE].contains(&card.reason.as_str())
    };
    let mut by_model = BTreeMap::<&str, usize>::new();
    for card in cards.iter().filter(left_after_one_call) {
        *by_model.entry(&card.model).or_default() += 1;
    }
    let warning = |(model, runs)| {
        format!(
            "{model} has {runs} runs whose client left after one call. It probably relaunches the server \
             for each call: serve it with --episode FILE."
        )
    };
    by_model.into_iter().filter(|(_, runs)| *runs >= MIN_ONE_CALL_RUNS).map(warning).collect()
}
