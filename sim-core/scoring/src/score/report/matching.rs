//! Which pairs a comparison leads with: each model against itself on the other side.

use std::collections::BTreeSet;

use crate::score::Conditions;

/// A model, and the conditions that it flew under.
pub(super) type Entry<'a> = (&'a str, &'a Conditions);

/// Of `pairs`, those that set a model against itself. A model that has several sets of conditions meets the set most
/// like its own. The models that are on one side only then meet those that are only on the other.
pub(super) fn by_model<T: Clone>(pairs: &[T], sides: fn(&T) -> [Entry; 2]) -> Vec<T> {
    let distance = |[a, b]: [Entry; 2]| (a.0 == b.0).then(|| a.1.count_differences(b.1));
    let all: Vec<_> = pairs.iter().map(sides).collect();
    let is_match = |pair: [Entry; 2]| {
        let is_nearest = |side: usize| {
            let rivals = all.iter().filter(|other| other[side] == pair[side]);
            rivals.filter_map(|other| distance(*other)).min() == distance(pair)
        };
        distance(pair).is_some() && (is_nearest(0) || is_nearest(1))
    };
    let on_both: BTreeSet<_> = all.iter().filter(|[a, b]| a.0 == b.0).map(|[a, _]| a.0).collect();
    let is_left_over = |pair: [Entry; 2]| pair.iter().all(|side| !on_both.contains(side.0));
    pairs.iter().filter(|it| is_match(sides(it)) || is_left_over(sides(it))).cloned().collect()
}
