//! The pairing, against a search of every possible one.

use std::cmp::Reverse;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{from_value, json};

use crate::scenario::{Block, Step};
use crate::score::pairing::{Move, pair};

const CONTROLS: [&str; 3] = ["a", "b", "c"];
const MAX_STEPS: usize = 7;

/// A control and a position.
type Action = (usize, u8);
/// A step's alternatives, and a mask of the commands that its conditions let through.
type StepShape = (Vec<Action>, u16);

struct Case {
    procedure: Vec<Block>,
    /// The block and chain of each step.
    places: Vec<(usize, usize)>,
    eligible: Vec<Vec<usize>>,
    moves: Vec<Move<'static>>,
}

fn action() -> impl Strategy<Value = Action> {
    (0..CONTROLS.len(), 0..2_u8)
}

fn case(blocks: &[Vec<Vec<StepShape>>], commands: &[(Action, bool)]) -> Case {
    let moves =
        commands.iter().map(|&((c, _), may_be_slip)| Move { control: CONTROLS[c], may_be_slip });
    let mut case =
        Case { procedure: vec![], places: vec![], eligible: vec![], moves: moves.collect() };
    for (b, block) in blocks.iter().enumerate() {
        let mut chains: Vec<Vec<Step>> = vec![Vec::new(); block.len()];
        for (c, chain) in block.iter().enumerate() {
            for (actions, mask) in chain.iter().take(MAX_STEPS - case.places.len()) {
                let mut targets =
                    actions.iter().map(|(c, v)| json!({ "control": CONTROLS[*c], "value": v }));
                let mut step = targets.next().unwrap();
                step["or"] = targets.collect();
                chains[c].push(from_value(step).unwrap());
                let fits = |at: &usize| actions.contains(&commands[*at].0) && mask >> at & 1 == 1;
                case.eligible.push((0..commands.len()).filter(fits).collect());
                case.places.push((b, c));
            }
        }
        case.procedure.push(Block { block: "b".into(), ordered: false, actions: vec![], chains });
    }
    case
}

impl Case {
    fn every_pairing(&self) -> Vec<Vec<Option<usize>>> {
        self.eligible.iter().fold(vec![vec![]], |partial, commands| {
            let extend = |start: &Vec<Option<usize>>| {
                let unused = commands.iter().map(|&c| Some(c)).filter(|c| !start.contains(c));
                unused
                    .chain([None])
                    .map(|next| [start.clone(), vec![next]].concat())
                    .collect::<Vec<_>>()
            };
            partial.iter().flat_map(extend).collect()
        })
    }

    fn keeps_order(&self, pairing: &[Option<usize>]) -> bool {
        (0..pairing.len()).all(|later| {
            (0..later).all(|earlier| {
                let (first, second) = (self.places[earlier], self.places[later]);
                let is_free = first.0 == second.0 && first.1 != second.1;
                is_free || pairing[earlier].zip(pairing[later]).is_none_or(|(a, b)| a < b)
            })
        })
    }

    fn slips(&self, pairing: &[Option<usize>]) -> usize {
        let on = |control: &str| {
            let costly = self
                .moves
                .iter()
                .enumerate()
                .filter(|(_, m)| m.may_be_slip && m.control == control);
            costly.filter(|(at, _)| !pairing.contains(&Some(*at))).count().div_ceil(2)
        };
        CONTROLS.map(on).iter().sum()
    }
}

fn size(pairing: &[Option<usize>]) -> usize {
    pairing.iter().flatten().count()
}

proptest! {
    #![proptest_config(Config { cases: 1000, rng_seed: RngSeed::Fixed(320), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_pairing_is_better(
        blocks in vec(vec(vec((vec(action(), 1..3), prop_oneof![Just(u16::MAX), any::<u16>()]), 1..3), 1..4), 1..4),
        commands in vec((action(), prop::bool::weighted(0.7)), 0..10),
    ) {
        let case = case(&blocks, &commands);
        let eligible: Vec<_> = case.eligible.iter().map(Vec::as_slice).collect();
        let found = pair(&case.procedure, &eligible, &case.moves);
        let all = case.every_pairing();

        prop_assert!(all.contains(&found.in_order) && case.keeps_order(&found.in_order));
        let most_in_order = all.iter().filter(|p| case.keeps_order(p)).map(|p| size(p)).max();
        prop_assert_eq!(Some(size(&found.in_order)), most_in_order);

        let merit = |pairing: &Vec<Option<usize>>| (size(pairing), Reverse(case.slips(pairing)));
        prop_assert!(all.contains(&found.any_order));
        prop_assert_eq!(Some(merit(&found.any_order)), all.iter().map(merit).max());
        prop_assert!(found.in_order.iter().zip(&found.any_order).all(|(a, b)| a.is_none() || b.is_some()));
    }
}
