//! The most steps that can be paired while keeping the order of blocks and chains.
//!
//! For each number of steps it is enough to know the pairing that ends earliest, since that one
//! leaves the most commands to whatever follows.

use super::Pairing;
use crate::scenario::{Block, groups_sharing_controls};

/// Pairs of (command, step), in the order of the commands.
type Pairs = Vec<(usize, usize)>;
/// At index `k`, the pairing of `k` steps that ends earliest.
type Earliest = Vec<Pairs>;
/// The numbers of a chain's steps.
type Chain = std::ops::Range<usize>;

pub(super) fn best(procedure: &[Block], eligible: &[&[usize]]) -> Pairing {
    let mut earliest: Earliest = vec![Vec::new()];
    let mut next_step = 0;
    for block in procedure {
        let groups = independent_groups(block, &mut next_step);
        let mut extended = earliest.clone();
        for before in &earliest {
            let options: Vec<_> = groups
                .iter()
                .map(|chains| of_group(chains, eligible, next_command(before)))
                .collect();
            for added in combine(&options) {
                keep_if_earlier(&mut extended, before, &added);
            }
        }
        earliest = extended;
    }
    let mut pairing = vec![None; eligible.len()];
    for (command, step) in earliest.pop().unwrap_or_default() {
        pairing[step] = Some(command);
    }
    pairing
}

/// The block's chains, grouped so that no two groups can want the same command.
fn independent_groups(block: &Block, next_step: &mut usize) -> Vec<Vec<Chain>> {
    let chains = block.as_chains();
    let numbered: Vec<Chain> = chains
        .iter()
        .map(|chain| {
            *next_step += chain.len();
            *next_step - chain.len()..*next_step
        })
        .collect();
    let groups = groups_sharing_controls(&chains).into_iter();
    groups.map(|group| group.into_iter().map(|index| numbered[index].clone()).collect()).collect()
}

fn next_command(pairs: &[(usize, usize)]) -> usize {
    pairs.last().map_or(0, |(command, _)| command + 1)
}

/// Stores the pairing `start` + `end` if it ends earlier than the stored one of its length. Callers must
/// give shorter pairings first. On a tie, the pairing with earlier steps wins, so that a single OFF
/// command counts for the first step that asks for OFF.
fn keep_if_earlier(earliest: &mut Earliest, start: &[(usize, usize)], end: &[(usize, usize)]) {
    let lateness = |start: &[(usize, usize)], end: &[(usize, usize)]| {
        let steps: usize = start.iter().chain(end).map(|(_, step)| step).sum();
        (next_command(start).max(next_command(end)), steps)
    };
    match earliest.get_mut(start.len() + end.len()) {
        Some(known) if lateness(known, &[]) <= lateness(start, end) => {}
        Some(known) => *known = [start, end].concat(),
        None => earliest.push([start, end].concat()),
    }
}

/// Searches every way to be part-way through each chain. A state is those positions as the digits
/// of one number, so that every move leads to a higher state.
fn of_group(chains: &[Chain], eligible: &[&[usize]], first_command: usize) -> Earliest {
    let state_count = chains.iter().map(|chain| chain.len() + 1).product();
    let mut states: Vec<Earliest> = vec![Vec::new(); state_count];
    states[0].push(Vec::new());
    for state in 0..state_count - 1 {
        let here = std::mem::take(&mut states[state]);
        let mut digit = 1;
        for chain in chains {
            let step = chain.start + state / digit % (chain.len() + 1);
            for pairs in here.iter().filter(|_| step < chain.end) {
                keep_if_earlier(&mut states[state + digit], pairs, &[]);
                let from = next_command(pairs).max(first_command);
                let commands = eligible[step];
                if let Some(&command) = commands.get(commands.partition_point(|&c| c < from)) {
                    keep_if_earlier(&mut states[state + digit], pairs, &[(command, step)]);
                }
            }
            digit *= chain.len() + 1;
        }
    }
    states.pop().unwrap_or_default()
}

/// The earliest pairings of one step, two steps and so on, over independent groups: each further
/// step comes from the group that can add one soonest.
fn combine(groups: &[Earliest]) -> impl Iterator<Item = Pairs> {
    let mut taken = vec![0; groups.len()];
    std::iter::from_fn(move || {
        let offers = groups.iter().zip(&taken).enumerate();
        let offers =
            offers.filter_map(|(i, (group, taken))| Some((next_command(group.get(taken + 1)?), i)));
        let (_, soonest) = offers.min()?;
        taken[soonest] += 1;
        let mut pairs: Pairs =
            groups.iter().zip(&taken).flat_map(|(g, &n)| &g[n]).copied().collect();
        pairs.sort_unstable();
        Some(pairs)
    })
}
