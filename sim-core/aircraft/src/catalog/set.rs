//! Sets of catalog entries, with one bit for each entry. Their sizes follow from the catalog.

use std::marker::PhantomData;

use super::{Alert, Control, Failure};

const WORD_BITS: usize = u64::BITS as usize;

pub(crate) type AlertSet = Set<Alert, { Alert::COUNT.div_ceil(WORD_BITS) }>;
pub(crate) type ControlSet = Set<Control, { Control::COUNT.div_ceil(WORD_BITS) }>;
pub(crate) type FailureSet = Set<Failure, { Failure::COUNT.div_ceil(WORD_BITS) }>;

/// A control, a failure or an alert. Each kind is numbered from 0, in the order of its `all()`.
pub(crate) trait Entry: Copy {
    fn index(self) -> usize;
    fn from_index(index: usize) -> Self;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Set<E, const WORDS: usize>([u64; WORDS], PhantomData<E>);

impl<E, const WORDS: usize> Default for Set<E, WORDS> {
    fn default() -> Self {
        Self([0; WORDS], PhantomData)
    }
}

impl<E: Entry, const WORDS: usize> Set<E, WORDS> {
    #[inline]
    pub(crate) fn has(&self, entry: E) -> bool {
        self.0[entry.index() / WORD_BITS] & bit(entry) != 0
    }

    #[inline]
    pub(crate) fn set(&mut self, entry: E, is_member: bool) {
        let word = &mut self.0[entry.index() / WORD_BITS];
        *word = if is_member { *word | bit(entry) } else { *word & !bit(entry) };
    }

    #[inline]
    pub(crate) fn add(&mut self, entry: E) {
        self.set(entry, true);
    }

    pub(crate) fn add_all(&mut self, others: &Self) {
        self.0.iter_mut().zip(others.0).for_each(|(word, other)| *word |= other);
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().all(|word| *word == 0)
    }

    /// The members, in the order of the catalog.
    pub(crate) fn members(self) -> impl Iterator<Item = E> {
        let (mut words, mut word) = (self.0, 0);
        std::iter::from_fn(move || {
            while *words.get(word)? == 0 {
                word += 1;
            }
            let lowest_bit = words[word].trailing_zeros() as usize;
            words[word] &= words[word] - 1;
            Some(E::from_index(word * WORD_BITS + lowest_bit))
        })
    }
}

#[inline]
fn bit(entry: impl Entry) -> u64 {
    1 << (entry.index() % WORD_BITS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_failure_has_a_bit_of_its_own() {
        for failure in Failure::all() {
            let mut set = FailureSet::default();
            set.add(failure);
            assert_eq!(
                Failure::all().filter(|other| set.has(*other)).collect::<Vec<_>>(),
                [failure]
            );
            set.set(failure, false);
            assert!(set.is_empty(), "{failure:?}");
        }
    }

    #[test]
    fn a_union_lists_its_members_in_order_across_full_and_empty_words() {
        let last = Alert::COUNT - 1;
        let set_of = |indexes: [usize; 3]| {
            let mut set = AlertSet::default();
            indexes.into_iter().for_each(|index| set.add(Alert::from_index(index)));
            set
        };
        let mut set = set_of([last, 64, 0]);
        set.add_all(&set_of([65, 63, 64]));
        assert_eq!(set.members().map(Alert::index).collect::<Vec<_>>(), [0, 63, 64, 65, last]);

        Alert::all().for_each(|alert| set.add(alert));
        assert!(set.members().eq(Alert::all()));
    }
}
