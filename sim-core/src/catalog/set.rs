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
