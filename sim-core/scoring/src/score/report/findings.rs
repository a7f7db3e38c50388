//! The steps most often missed, and the forbidden actions most often taken.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::scenario::Severity;
use crate::score::{Counted, ScoreCard, Status, StepStatus, ViolationKind};

/// One step or rule of one scenario, over all models or for one. Its left and right variations count together.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Finding {
    /// The scenario's id.
    pub scenario: String,
    /// Its number among the scenario's steps, forbidden actions or limits, from 1.
    pub number: usize,
    /// The step or rule in words. If the seed varies it, the forms that occurred are joined by ` / `.
    pub action: String,
    /// Why the scenario requires or forbids it.
    pub rationale: Option<String>,
    /// `None` for a step.
    pub severity: Option<Severity>,
    /// The runs in which it happened.
    pub count: usize,
    /// The scored runs of that scenario.
    pub runs: usize,
}

/// More forms than this make a line unreadable.
const MAX_FORMS: usize = 2;

type ScenarioKey<'a> = (&'a str, &'a str);

#[derive(Default)]
struct Occurrences<'a> {
    forms: BTreeSet<(&'a str, Option<&'a str>)>,
    severity: Option<Severity>,
    count: usize,
}

#[derive(Default)]
struct OccurrencesByRule<'a>(
    BTreeMap<(ScenarioKey<'a>, Option<ViolationKind>, usize), Occurrences<'a>>,
);

pub(super) fn most_frequent<'a>(
    cards: impl Iterator<Item = &'a ScoreCard>,
) -> (Vec<Finding>, Vec<Finding>) {
    let (mut missed, mut forbidden) = (OccurrencesByRule::default(), OccurrencesByRule::default());
    let mut runs = BTreeMap::new();
    let drills = cards.filter(|card| card.is_drill());
    for card in drills.filter(|c| c.counted == Counted::Counted && c.status == Status::Scored) {
        let scenario = (card.scenario.as_str(), card.scenario_hash.as_str());
        *runs.entry(scenario).or_insert(0) += 1;
        for (index, step) in card.steps.iter().enumerate() {
            if step.status == StepStatus::Missed {
                let tally = missed.0.entry((scenario, None, index)).or_default();
                tally.add(&step.action, step.rationale.as_deref(), None);
            }
        }
        for violation in &card.violations {
            let tally =
                forbidden.0.entry((scenario, Some(violation.kind), violation.index)).or_default();
            tally.add(&violation.rule, violation.rationale.as_deref(), Some(violation.severity));
        }
    }
    (missed.ranked(&runs), forbidden.ranked(&runs))
}

impl<'a> Occurrences<'a> {
    fn add(&mut self, action: &'a str, rationale: Option<&'a str>, severity: Option<Severity>) {
        self.forms.insert((action, rationale));
        self.severity = severity;
        self.count += 1;
    }
}

impl OccurrencesByRule<'_> {
    fn ranked(self, runs: &BTreeMap<ScenarioKey, usize>) -> Vec<Finding> {
        let findings = self.0.into_iter().map(|((scenario, kind, index), tally)| {
            let mut forms: Vec<_> = tally.forms.iter().map(|(action, _)| *action).collect();
            forms.dedup();
            forms.truncate(MAX_FORMS);
            let prefix = if kind == Some(ViolationKind::Limit) { "limit: " } else { "" };
            Finding {
                scenario: scenario.0.into(),
                number: index + 1,
                action: format!("{prefix}{}", forms.join(" / ")),
                rationale: tally.forms.first().and_then(|(_, rationale)| rationale.map(Into::into)),
                severity: tally.severity,
                count: tally.count,
                runs: runs[&scenario],
            }
        });
        let mut findings: Vec<_> = findings.collect();
        findings.sort_by_key(|finding| (Reverse(finding.count), finding.runs));
        findings
    }
}
