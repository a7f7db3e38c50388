//! A 90 kVA generator with its control unit, on an engine or on the APU.

use std::ops::RangeInclusive;

use crate::catalog::{Control, Failure};
use crate::systems::parts::{Tick, Timer, Trip};

pub(crate) const NOMINAL_AC_V: f64 = 115.0;
pub(crate) const NOMINAL_HZ: f64 = 400.0;
pub(crate) const NORMAL_AC_V: RangeInclusive<f64> = 110.0..=120.0;
pub(crate) const NORMAL_HZ: RangeInclusive<f64> = 390.0..=410.0;
/// 90 kVA at a power factor of 0.8.
const FULL_LOAD_W: f64 = 90_000.0 * 0.8;
/// Below this frequency the field does not build up, so there is no output.
const EXCITATION_HZ: f64 = 336.0;
const STABILISATION_S: f64 = 0.5;
/// Our choice, after the usual five-minute overload rating of such a generator.
const OVERLOAD_TRIP_S: f64 = 300.0;

#[derive(Debug, Clone)]
pub(crate) struct Generator {
    pushbutton: Control,
    lasting_failure: Failure,
    passing_failure: Failure,
    passing_fault: Trip,
    /// The control unit has opened the field, until the pushbutton goes OFF.
    is_protection_latched: bool,
    /// Whether it had stopped giving output by the time it was switched off.
    was_faulty_when_on: bool,
    frequency_hz: f64,
    in_range: Timer,
    load_percent: f64,
    overloaded: Timer,
}

impl Generator {
    pub(super) fn new(
        pushbutton: Control,
        lasting_failure: Failure,
        passing_failure: Failure,
    ) -> Self {
        Self {
            pushbutton,
            lasting_failure,
            passing_failure,
            passing_fault: Trip::default(),
            is_protection_latched: false,
            was_faulty_when_on: false,
            frequency_hz: 0.0,
            in_range: Timer::default(),
            load_percent: 0.0,
            overloaded: Timer::default(),
        }
    }

    /// `shaft_hz` is the frequency that its drive would give.
    pub(super) fn update(&mut self, tick: &Tick, shaft_hz: f64) {
        let is_on = tick.is_on(self.pushbutton);
        let has_tripped = self.passing_fault.update(tick.has_failed(self.passing_failure), !is_on);
        self.is_protection_latched &= is_on;
        let is_sound =
            !has_tripped && !self.is_protection_latched && !tick.has_failed(self.lasting_failure);
        let has_output = is_sound && shaft_hz >= EXCITATION_HZ;
        if is_on {
            self.was_faulty_when_on = !is_sound;
        }
        self.frequency_hz = if is_on && has_output { shaft_hz } else { 0.0 };
        self.in_range.update(tick, NORMAL_HZ.contains(&self.frequency_hz));
    }

    /// It trips at once on a short circuit, and in time on an overload.
    pub(super) fn carry(&mut self, tick: &Tick, load_w: f64, is_shorted: bool) {
        self.load_percent = 100.0 * load_w / FULL_LOAD_W;
        let is_worn_down =
            self.overloaded.update(tick, self.is_overloaded()).has_reached(OVERLOAD_TRIP_S);
        self.is_protection_latched |= is_shorted || is_worn_down;
    }

    pub(super) fn is_ready(&self) -> bool {
        self.in_range.has_reached(STABILISATION_S)
    }

    pub(crate) fn was_faulty_when_on(&self) -> bool {
        self.was_faulty_when_on
    }

    pub(crate) fn potential_v(&self) -> f64 {
        if self.frequency_hz > 0.0 { NOMINAL_AC_V } else { 0.0 }
    }

    pub(crate) fn frequency_hz(&self) -> f64 {
        self.frequency_hz
    }

    pub(crate) fn load_percent(&self) -> f64 {
        self.load_percent
    }

    pub(crate) fn is_overloaded(&self) -> bool {
        self.load_percent > 100.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::Position::{Off, On};
    use crate::systems::parts::Rig;

    fn generator_1() -> Generator {
        Generator::new(Control::GEN_1, Failure::GEN_1, Failure::GEN_1_TRIP)
    }

    #[test]
    fn it_is_ready_only_after_half_a_second_at_the_right_frequency() {
        let is_ready_after = |seconds, shaft_hz| {
            let mut generator = generator_1();
            Rig::new().run(seconds, |tick| generator.update(tick, shaft_hz));
            generator.is_ready()
        };
        assert!(is_ready_after(0.6, NOMINAL_HZ));
        assert!(!is_ready_after(0.4, NOMINAL_HZ));
        assert!(!is_ready_after(10.0, 380.0));
    }

    #[test]
    fn a_reset_cures_a_trip_but_not_a_lasting_fault() {
        for (failure, recovers) in [(Failure::GEN_1_TRIP, true), (Failure::GEN_1, false)] {
            let (mut rig, mut generator) = (Rig::new(), generator_1());
            rig.fail(failure).run(1.0, |tick| generator.update(tick, NOMINAL_HZ));
            assert!(!generator.is_ready());
            for position in [Off, On] {
                rig.set(Control::GEN_1, position)
                    .run(1.0, |tick| generator.update(tick, NOMINAL_HZ));
            }
            assert_eq!(generator.is_ready(), recovers, "{failure:?}");
        }
    }
}
