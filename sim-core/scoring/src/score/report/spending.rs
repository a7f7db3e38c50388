//! The tokens that each model used, and what they cost at the prices that its runs carry.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::score::run::add_tokens;
use crate::score::{Conditions, Counted, ScoreCard};
use crate::trajectory::Usage;

/// What one model used on drills, or on line checks, under one set of conditions.
///
/// Excluded runs and repeats are in it, since they were paid for.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Spending {
    /// The name of the model.
    pub model: String,
    /// The model's name, with whichever conditions tell this entry from its others.
    pub label: String,
    /// The conditions that it flew under.
    pub conditions: Conditions,
    /// Whether these runs are line checks, and not drills.
    pub is_line_check: bool,
    /// The runs whose provider counted tokens.
    pub runs: usize,
    /// The runs that have no count, and so add nothing.
    pub runs_without_tokens: usize,
    /// The runs that failed verification, and so add nothing.
    pub unverified: usize,
    /// The sum over `runs`.
    pub tokens: Usage,
    /// Those of `runs` that carry prices.
    pub priced_runs: usize,
    /// What the priced runs cost together; `None` without any.
    pub cost_usd: Option<f64>,
    /// That cost over the number of priced runs.
    pub cost_per_run_usd: Option<f64>,
    /// That cost over the number of priced runs that passed; `None` if none did.
    pub cost_per_pass_usd: Option<f64>,
}

/// Drills come first. An agent that has no token count at all has no entry.
pub(super) fn by_model(cards: &[ScoreCard]) -> Vec<Spending> {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for card in cards.iter().filter(|card| card.counted != Counted::Duplicate) {
        groups.entry((!card.is_drill(), &card.model, &card.conditions)).or_default().push(card);
    }
    let entries = groups.iter().map(|(&(is_line_check, model, conditions), own)| {
        let alike = groups.keys().filter(|key| (key.0, key.1) == (is_line_check, model));
        spending(own, conditions.label(model, &Vec::from_iter(alike.map(|key| key.2))))
    });
    entries.filter(|entry| entry.runs > 0).collect()
}

/// `own` is never empty.
fn spending(own: &[&ScoreCard], label: String) -> Spending {
    let genuine = || own.iter().filter(|card| card.is_genuine() && !card.is_no_attempt());
    let counts = || genuine().filter_map(|card| card.spent.tokens);
    let mut tokens = Usage::default();
    counts().for_each(|used| add_tokens(&mut tokens, used));
    let mut costs: Vec<_> = genuine().filter_map(|card| card.spent.cost_usd).collect();
    // Sums of floats depend on their order, so sorting keeps file names from changing the total.
    costs.sort_unstable_by(f64::total_cmp);
    let cost_usd = (!costs.is_empty()).then(|| costs.iter().sum::<f64>());
    let passes = genuine().filter(|c| c.spent.cost_usd.is_some() && c.passed == Some(true)).count();
    let per = |runs: usize| cost_usd.filter(|_| runs > 0).map(|cost| cost / runs as f64);
    Spending {
        model: own[0].model.clone(),
        label,
        conditions: own[0].conditions.clone(),
        is_line_check: !own[0].is_drill(),
        runs: counts().count(),
        runs_without_tokens: genuine().count() - counts().count(),
        unverified: own.iter().filter(|card| card.is_unverified()).count(),
        tokens,
        priced_runs: costs.len(),
        cost_usd,
        cost_per_run_usd: per(costs.len()),
        cost_per_pass_usd: per(passes),
    }
}

/// A sum of US dollars for people: `$12.34`, or to three significant figures under a dollar.
pub fn dollars(usd: f64) -> String {
    const MAX_DECIMALS: f64 = 8.0;
    let is_small = usd > 0.0 && usd < 1.0;
    let decimals =
        if is_small { (2.0 - libm::floor(libm::log10(usd))).min(MAX_DECIMALS) } else { 2.0 };
    format!("${usd:.*}", decimals as usize)
}
