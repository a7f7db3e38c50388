//! The most steps that can be paired in any order; among equals, the fewest slips.
//!
//! On one control, it is best to pair first the commands that would otherwise be slips.
//! Slips are rounded per control, so a step that several controls can do is tried with each of them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Move, Pairing};
use crate::scenario::{Block, groups_sharing_controls};

pub(super) fn best(
    procedure: &[Block],
    eligible: &[&[usize]],
    moves: &[Move],
    in_order: &Pairing,
) -> Pairing {
    let mut possible_slips = BTreeMap::new();
    for step in moves.iter().filter(|step| step.may_be_slip) {
        *possible_slips.entry(step.control).or_insert(0) += 1;
    }
    let search = Search { moves, in_order, possible_slips };
    let steps: Vec<_> = procedure.iter().flat_map(Block::steps).map(std::slice::from_ref).collect();
    let mut chosen = Vec::new();
    for group in groups_sharing_controls(&steps) {
        let options: Vec<_> = group
            .iter()
            .map(|&step| search.by_control(step, eligible[step], group.len()))
            .collect();
        chosen.extend(search.best_commands(&options));
    }
    assign(&chosen, eligible, in_order)
}

struct Search<'a> {
    moves: &'a [Move<'a>],
    in_order: &'a Pairing,
    /// For each control, the number of commands that are slips unless they are paired.
    possible_slips: BTreeMap<&'a str, usize>,
}

impl Search<'_> {
    /// A step's commands, one list for each control. Only `competing` steps can take commands from
    /// a list, so it keeps that many possible slips and that many harmless commands.
    fn by_control(&self, step: usize, eligible: &[usize], competing: usize) -> Vec<Vec<usize>> {
        let mut lists: BTreeMap<&str, (Vec<usize>, [usize; 2])> = BTreeMap::new();
        for &command in eligible {
            let Move { control, may_be_slip } = self.moves[command];
            let (list, counts) = lists.entry(control).or_default();
            counts[usize::from(may_be_slip)] += 1;
            if counts[usize::from(may_be_slip)] <= competing || self.in_order[step] == Some(command)
            {
                list.push(command);
            }
        }
        lists.into_values().map(|(list, _)| list).collect()
    }

    /// The commands to pair, over every choice of one control for each step.
    fn best_commands(&self, options: &[Vec<Vec<usize>>]) -> Vec<usize> {
        let options: Vec<_> = options.iter().filter(|lists| !lists.is_empty()).collect();
        let choices = 0..options.iter().map(|lists| lists.len()).product();
        let outcomes = choices.map(|mut choice: usize| {
            let pick = options.iter().map(|lists| {
                let list = lists[choice % lists.len()].as_slice();
                choice /= lists.len();
                list
            });
            self.most_commands(&pick.collect::<Vec<_>>())
        });
        outcomes.min_by_key(|commands| Reverse(self.quality(commands))).unwrap_or_default()
    }

    /// Adds commands from the most to the least wanted, keeping each that still fits a matching.
    fn most_commands(&self, lists: &[&[usize]]) -> Vec<usize> {
        let mut commands = lists.concat();
        commands.sort_unstable_by_key(|&c| (!self.moves[c].may_be_slip, !self.keeps_order(c), c));
        commands.dedup();
        let mut matching = Matching::new(commands.len(), lists.len());
        let fits =
            |command: usize, step: usize| lists[step].binary_search(&commands[command]).is_ok();
        let kept = (0..commands.len()).filter(|&command| matching.add(command, &fits));
        kept.take(lists.len()).map(|command| commands[command]).collect()
    }

    /// Ranks a choice of commands: by the steps paired, then the slips avoided, then the commands
    /// that it shares with the ordered pairing.
    fn quality(&self, commands: &[usize]) -> (usize, usize, usize) {
        let mut paired = BTreeMap::new();
        for step in commands.iter().map(|&c| &self.moves[c]).filter(|step| step.may_be_slip) {
            *paired.entry(step.control).or_insert(0) += 1;
        }
        let spared = paired.iter().map(|(control, paired)| {
            self.possible_slips[control].div_ceil(2)
                - (self.possible_slips[control] - paired).div_ceil(2)
        });
        (commands.len(), spared.sum(), commands.iter().filter(|&&c| self.keeps_order(c)).count())
    }

    fn keeps_order(&self, command: usize) -> bool {
        self.in_order.contains(&Some(command))
    }
}

/// Shares out the chosen commands, first to the steps done in order. The Mendelsohn-Dulmage
/// theorem says that all of those get one.
fn assign(chosen: &[usize], eligible: &[&[usize]], in_order: &Pairing) -> Pairing {
    let mut matching = Matching::new(eligible.len(), chosen.len());
    for (slot, &command) in chosen.iter().enumerate() {
        if let Some(step) = in_order.iter().position(|paired| *paired == Some(command)) {
            matching.join(step, slot);
        }
    }
    let fits = |step: usize, slot: usize| eligible[step].binary_search(&chosen[slot]).is_ok();
    let (done, others): (Vec<_>, Vec<_>) =
        (0..eligible.len()).partition(|&s| in_order[s].is_some());
    for step in done.into_iter().chain(others) {
        if matching.right_of[step].is_none() {
            matching.add(step, &fits);
        }
    }
    matching.right_of.iter().map(|slot| slot.map(|slot| chosen[slot])).collect()
}

/// A bipartite matching grown by augmenting paths, so that whatever is matched stays matched.
struct Matching {
    right_of: Vec<Option<usize>>,
    left_of: Vec<Option<usize>>,
    visited: Vec<bool>,
}

impl Matching {
    fn new(lefts: usize, rights: usize) -> Self {
        Self {
            right_of: vec![None; lefts],
            left_of: vec![None; rights],
            visited: vec![false; rights],
        }
    }

    fn join(&mut self, left: usize, right: usize) {
        (self.right_of[left], self.left_of[right]) = (Some(right), Some(left));
    }

    fn add(&mut self, left: usize, fits: &dyn Fn(usize, usize) -> bool) -> bool {
        let added = self.augment(left, fits);
        // What a failed search visited is a dead end for the next one too.
        if added {
            self.visited.fill(false);
        }
        added
    }

    fn augment(&mut self, left: usize, fits: &dyn Fn(usize, usize) -> bool) -> bool {
        let rights = 0..self.left_of.len();
        let free = rights.clone().find(|&right| self.left_of[right].is_none() && fits(left, right));
        let found = free.or_else(|| {
            rights.into_iter().find(|&right| {
                fits(left, right)
                    && !std::mem::replace(&mut self.visited[right], true)
                    && self.left_of[right].is_some_and(|holder| self.augment(holder, fits))
            })
        });
        found.map(|right| self.join(left, right)).is_some()
    }
}
