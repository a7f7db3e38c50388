//! What holds whatever is moved, broken or waited for.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::test_bed::TestBed;
use super::{HarnessVariable, Sim, StartState, TICK};
use crate::catalog::{Control, Failure};
use crate::systems::parts::Micros;

#[derive(Debug, Clone)]
enum Event {
    Set(Control, f64),
    Fail(Failure, bool),
    Run { ticks: u32, tick: Micros },
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(320),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn starts() -> impl Strategy<Value = StartState> {
    select(StartState::ALL)
}

fn changes() -> impl Strategy<Value = Event> {
    let set = (select(Control::all().collect::<Vec<_>>()), 0.0..1.0).prop_map(
        |(control, along): (Control, f64)| {
            let spec = control.spec();
            let value = match spec.travel {
                // A fifth of the draws land on an end.
                Some(travel) => {
                    travel.min + (along * 1.25 - 0.125).clamp(0.0, 1.0) * (travel.max - travel.min)
                }
                None => spec.positions[(along * spec.positions.len() as f64) as usize].0,
            };
            Event::Set(control, value)
        },
    );
    let fail = (select(Failure::all().collect::<Vec<_>>()), proptest::bool::weighted(0.85));
    prop_oneof![2 => set, 1 => fail.prop_map(|(failure, has_failed)| Event::Fail(failure, has_failed))]
}

fn events() -> impl Strategy<Value = Vec<Event>> {
    let tick =
        prop_oneof![3 => Just(TICK), 1 => Just(Micros(1)), 2 => (1..=TICK.0).prop_map(Micros)];
    let run = (1..200_u32, tick).prop_map(|(ticks, tick)| Event::Run { ticks, tick });
    proptest::collection::vec(prop_oneof![2 => changes(), 1 => run], 1..120)
}

fn apply(sim: &mut Sim, event: &Event) {
    match *event {
        Event::Set(control, value) => sim.set(control, value).unwrap(),
        Event::Fail(failure, has_failed) => sim.set_failed(failure, has_failed),
        Event::Run { ticks, tick } => (0..ticks).for_each(|_| sim.tick(tick)),
    }
}

fn check_invariants(bed: &TestBed, at_start: &TestBed) -> Result<(), TestCaseError> {
    for variable in HarnessVariable::all() {
        let value = bed.sim.truth(variable);
        prop_assert!(value.is_finite() && value.abs() < 1e9, "{} is {value}", variable.name());
    }
    prop_assert_eq!(bed.read("TRUE_ELEC_BUSES_LIVE_WITHOUT_SOURCE"), 0.0);

    let fuel_kg: f64 = ["ON_BOARD", "BURNT", "LEAKED"]
        .map(|part| bed.read(&format!("TRUE_FUEL_{part}_KG")))
        .iter()
        .sum();
    prop_assert!((fuel_kg - bed.read("TRUE_FUEL_LOADED_KG")).abs() < 1e-6, "fuel is not conserved");
    for circuit in ["GREEN", "BLUE", "YELLOW"] {
        let fluid_gal = |bed: &TestBed| {
            bed.read(&format!("TRUE_HYD_{circuit}_FLUID_GAL"))
                + bed.read(&format!("TRUE_HYD_{circuit}_FLUID_LOST_GAL"))
        };
        prop_assert!(
            (fluid_gal(bed) - fluid_gal(at_start)).abs() < 1e-6,
            "{circuit} fluid is not conserved"
        );
    }
    Ok(())
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn no_value_runs_wild_nothing_is_created_or_lost_and_no_bus_lives_without_a_source(start in starts(), events in events()) {
        let at_start = TestBed::at(start);
        let mut bed = at_start.clone();
        for event in &events {
            apply(&mut bed.sim, event);
            if matches!(event, Event::Run { .. }) {
                check_invariants(&bed, &at_start)?;
                // The displays must be able to draw any state.
                bed.sim.display();
            }
        }
    }
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn letting_parts_rest_changes_nothing(start in starts(), events in events()) {
        let mut sim = TestBed::at(start).sim;
        for event in &events {
            match *event {
                Event::Run { ticks, tick } => sim.advance_and_check_resting(f64::from(ticks) * tick.seconds()),
                _ => apply(&mut sim, event),
            }
        }
    }

    #[test]
    fn two_advances_of_whole_ticks_equal_one(
        start in starts(),
        changes in proptest::collection::vec(changes(), 1..8),
        (first, second) in (1..300_u32, 1..300_u32),
    ) {
        let mut once = TestBed::at(start);
        changes.iter().for_each(|change| apply(&mut once.sim, change));
        let mut twice = once.clone();
        once.run(f64::from(first + second) / 5.0);
        twice.run(f64::from(first) / 5.0).run(f64::from(second) / 5.0);
        prop_assert_eq!(once.sim.state_hash(), twice.sim.state_hash());
    }

    #[test]
    fn the_ecam_settles_the_same_at_5_hz_and_at_50_hz(start in starts(), changes in proptest::collection::vec(changes(), 1..6)) {
        let mut slow = TestBed::at(start);
        changes.iter().for_each(|change| apply(&mut slow.sim, change));
        let mut fast = slow.clone();
        // An alert may be just coming or going, so compare only once the slow one has stood still for a while.
        let mut history = Vec::new();
        while history.len() < 12 || (history.len() < 60 && history[history.len() - 3..].windows(2).any(|pair: &[_]| pair[0] != pair[1])) {
            history.push(slow.run(10.0).alerts());
        }
        let settled = history.len() - 1;
        apply(&mut fast.sim, &Event::Run { ticks: settled as u32 * 500, tick: Micros(20_000) });
        prop_assert_eq!(&fast.alerts(), &history[settled - 1]);
    }
}

#[test]
fn the_seed_decides_everything() {
    let hash = |seed| Sim::new(StartState::EnginesRunning, seed).unwrap().state_hash();
    assert_eq!(hash(1), hash(1));
    assert_ne!(hash(1), hash(2));
}
