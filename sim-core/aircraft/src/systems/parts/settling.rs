//! Skips the update of a part that has come to rest.

use std::fmt;
use std::ops::{Deref, DerefMut};

use super::Tick;

/// Looking for rest costs a copy of the part, so it is done only once in this many steady ticks.
const LOOKS_EVERY: u8 = 4;

/// A part that can come to rest. Its inputs should seldom change: give it `is_fast`, and not the speed.
///
/// `update` must depend only on the part, its inputs and the tick, and `PartialEq` must compare every field.
/// Otherwise a skipped update could change a result.
pub(crate) trait Settles: Clone + PartialEq {
    type Inputs: Copy + PartialEq;

    fn update(&mut self, tick: &Tick, inputs: &Self::Inputs);
}

/// Once an update leaves a part as it was, the next would too. So it is not updated again until its inputs, the
/// controls or the failures change.
#[derive(Clone)]
pub(crate) struct Settling<P: Settles> {
    part: P,
    /// What it was last given.
    inputs: Option<P::Inputs>,
    steady_ticks: u8,
    is_at_rest: bool,
}

impl<P: Settles> Settling<P> {
    pub(crate) fn new(part: P) -> Self {
        Self { part, inputs: None, steady_ticks: 0, is_at_rest: false }
    }

    /// Call this on every tick.
    #[inline]
    pub(crate) fn update(&mut self, tick: &Tick, inputs: &P::Inputs) {
        let is_steady = tick.is_like_the_last && self.inputs.as_ref() == Some(inputs);
        if !(is_steady && self.is_at_rest) {
            self.step(tick, inputs, is_steady);
        }
    }

    /// This is kept out of line, so that the code that a steady tick runs lies close together.
    #[inline(never)]
    fn step(&mut self, tick: &Tick, inputs: &P::Inputs, is_steady: bool) {
        self.steady_ticks = if is_steady { (self.steady_ticks + 1) % LOOKS_EVERY } else { 0 };
        let before = (self.steady_ticks == 1).then(|| self.part.clone());
        self.part.update(tick, inputs);
        self.is_at_rest = before.as_ref() == Some(&self.part);
        self.inputs = Some(*inputs);
    }
}

impl<P: Settles + Default> Default for Settling<P> {
    fn default() -> Self {
        Self::new(P::default())
    }
}

impl<P: Settles> Deref for Settling<P> {
    type Target = P;

    fn deref(&self) -> &P {
        &self.part
    }
}

/// A part that is changed from outside is no longer at rest.
impl<P: Settles> DerefMut for Settling<P> {
    fn deref_mut(&mut self) -> &mut P {
        self.is_at_rest = false;
        &mut self.part
    }
}

/// It prints as the part alone, since resting makes no difference to the aircraft.
impl<P: Settles + fmt::Debug> fmt::Debug for Settling<P> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.part.fmt(formatter)
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;
    use crate::catalog::FailureSet;
    use crate::sim::TICK;
    use crate::systems::Controls;

    thread_local!(static UPDATES: Cell<u32> = const { Cell::new(0) });

    /// It moves one step a tick towards its input.
    #[derive(Clone, Default, PartialEq)]
    struct Stepper(i32);

    impl Settles for Stepper {
        type Inputs = i32;

        fn update(&mut self, _: &Tick, target: &i32) {
            self.0 += (target - self.0).signum();
            UPDATES.set(UPDATES.get() + 1);
        }
    }

    /// Runs 50 ticks, and returns where the part stands and how often it was updated.
    fn run(part: &mut Settling<Stepper>, target: i32, is_like_the_last: bool) -> (i32, u32) {
        let (controls, failures) = (Controls::parked(), FailureSet::default());
        for _ in 0..50 {
            part.update(&Tick::new(TICK, &controls, &failures, is_like_the_last), &target);
        }
        (part.0, UPDATES.take())
    }

    #[test]
    fn a_part_rests_once_it_has_arrived_and_any_change_wakes_it() {
        let mut part = Settling::default();
        assert!(matches!(run(&mut part, 10, true), (10, 11..=15)));
        assert_eq!(run(&mut part, 10, true), (10, 0));
        assert!(matches!(run(&mut part, 7, true), (7, 4..=8)));
        part.0 = 0;
        assert!(matches!(run(&mut part, 7, true), (7, 8..=12)));
        assert_eq!(run(&mut part, 7, false), (7, 50));
    }
}
