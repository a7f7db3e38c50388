//! The best pairing of steps with commands: once keeping the order, and once in any order.
//!
//! Steps are numbered in the order written, and commands in the order given. Both searches are
//! exact, and after one pass over the commands their work depends on the procedure alone.

mod any_order;
mod in_order;

use crate::scenario::Block;

/// For each step, the command that does it.
pub(super) type Pairing = Vec<Option<usize>>;

/// What pairing needs to know of a command.
pub(super) struct Move<'a> {
    pub control: &'a str,
    /// Whether it counts towards a slip if it is left unpaired.
    pub may_be_slip: bool,
}

pub(super) struct Pairings {
    pub in_order: Pairing,
    /// It pairs every step that `in_order` does, and leaves the fewest slips.
    pub any_order: Pairing,
}

/// `eligible` lists, for each step, the commands that could do it, in ascending order.
pub(super) fn pair(procedure: &[Block], eligible: &[&[usize]], moves: &[Move]) -> Pairings {
    let in_order = in_order::best(procedure, eligible);
    let any_order = any_order::best(procedure, eligible, moves, &in_order);
    Pairings { in_order, any_order }
}
