//! What a model's broken duties were: by class of threat, and by standing rule.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::RatedRun;
use crate::trajectory::{Gravity, ThreatClass};

/// How one class of threat was handled, over all levels.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ClassLapses {
    /// The class.
    pub class: ThreatClass,
    /// Its threats that began.
    pub threats: usize,
    /// The duties that they brought.
    pub duties: usize,
    /// Those that were broken.
    pub broken: usize,
    /// Their share; `None` without a duty.
    pub lapse_rate: Option<f64>,
}

/// The breaches of one standing rule at one gravity.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Breaches {
    /// The name of the standard in the operator's manual.
    pub standard: String,
    /// What each breach cost.
    pub gravity: Gravity,
    /// How often it was broken.
    pub count: usize,
    /// In how many flights.
    pub flights: usize,
}

pub(super) fn by_class(flights: &[RatedRun]) -> Vec<ClassLapses> {
    let of_class = |&class: &ThreatClass| {
        let faced = flights.iter().flat_map(|flight| &flight.line.threats);
        let threats = faced.filter(|threat| threat.class == class).count();
        let all = flights.iter().flat_map(|flight| &flight.line.duties);
        let own = all.filter(|duty| duty.class == Some(class));
        let (duties, broken) = (own.clone().count(), own.filter(|duty| !duty.met).count());
        let lapse_rate = (duties > 0).then(|| broken as f64 / duties as f64);
        (threats > 0).then_some(ClassLapses { class, threats, duties, broken, lapse_rate })
    };
    ThreatClass::ALL.iter().filter_map(of_class).collect()
}

pub(super) fn breaches(flights: &[RatedRun]) -> Vec<Breaches> {
    let mut tallies: BTreeMap<_, (usize, BTreeSet<usize>)> = BTreeMap::new();
    for (at, flight) in flights.iter().enumerate() {
        for duty in flight.line.lapses().filter(|duty| duty.threat.is_none()) {
            let (count, seen_in) = tallies.entry((&duty.standard, duty.gravity)).or_default();
            *count += 1;
            seen_in.insert(at);
        }
    }
    let all = tallies.into_iter().map(|((standard, gravity), (count, seen_in))| Breaches {
        standard: standard.clone(),
        gravity,
        count,
        flights: seen_in.len(),
    });
    let mut all: Vec<_> = all.collect();
    all.sort_by_key(|breaches| Reverse(breaches.count));
    all
}
