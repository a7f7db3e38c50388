//! Sets of catalog entries, as one word of bits per system.

use super::{Alert, Failure, Group};

macro_rules! bit_set {
    ($set:ident, $entry:ident) => {
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
        pub(crate) struct $set([u64; Group::COUNT]);

        impl $set {
            pub fn has(&self, entry: $entry) -> bool {
                self.0[entry.group() as usize] & (1 << entry.row()) != 0
            }

            pub fn set(&mut self, entry: $entry, member: bool) {
                let word = &mut self.0[entry.group() as usize];
                *word = *word & !(1 << entry.row()) | u64::from(member) << entry.row();
            }
        }
    };
}

bit_set!(FailureSet, Failure);
bit_set!(AlertSet, Alert);

impl AlertSet {
    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|word| *word == 0)
    }

    pub fn add(&mut self, alert: Alert) {
        self.0[alert.group() as usize] |= 1 << alert.row();
    }

    pub fn add_all(&mut self, others: &Self) {
        self.0.iter_mut().zip(others.0).for_each(|(word, other)| *word |= other);
    }

    pub fn members(self) -> impl Iterator<Item = Alert> {
        Group::ALL.into_iter().flat_map(move |group| {
            let mut left = self.0[group as usize];
            std::iter::from_fn(move || {
                let row = (left != 0).then_some(left.trailing_zeros())?;
                left &= left - 1;
                Some(Alert::at(group, row as usize))
            })
        })
    }
}
