//! The two holds, their isolation valves, and the one bottle that they share.

use super::detector::Detector;
use crate::catalog::{Control, Failure};
use crate::systems::electrical::{Bus, PoweredBuses};
use crate::systems::parts::{Lag, Tick};

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Cargo {
    holds: [HoldState; 2],
    is_bottle_discharged: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Hold {
    Forward,
    Aft,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
struct HoldState {
    is_ventilated: bool,
    /// How much extinguishing agent is in the hold: 1 just after the bottle has been emptied into it.
    agent: f64,
    is_burning: bool,
    detector: Detector,
}

/// The air in a sealed hold takes hours to change. Our estimate.
static SEALED_AIR_CHANGE: Lag = Lag::of_seconds(4.0 * 3600.0);
/// Our estimate.
static VENTILATED_AIR_CHANGE: Lag = Lag::of_seconds(60.0);
/// Our estimate.
const MIN_EFFECTIVE_AGENT: f64 = 0.5;

impl Hold {
    pub(crate) const BOTH: [Self; 2] = [Self::Forward, Self::Aft];

    pub(crate) fn pick<T>(self, forward: T, aft: T) -> T {
        match self {
            Self::Forward => forward,
            Self::Aft => aft,
        }
    }

    pub(crate) fn isolation_valve(self) -> Control {
        self.pick(Control::CARGO_FWD_ISOL_VALVE, Control::CARGO_AFT_ISOL_VALVE)
    }

    pub(crate) fn agent_button(self) -> Control {
        self.pick(Control::CARGO_FWD_AGENT, Control::CARGO_AFT_AGENT)
    }
}

impl Cargo {
    pub(super) fn update(&mut self, tick: &Tick, buses: PoweredBuses, is_detection_working: bool) {
        let can_fire = (buses.has(Bus::DcEss) || buses.has(Bus::DcBat))
            && !tick.has_failed(Failure::CARGO_BOTTLE);
        for (hold, state) in Hold::BOTH.into_iter().zip(&mut self.holds) {
            if tick.is_pressed(hold.agent_button()) && can_fire && !self.is_bottle_discharged {
                self.is_bottle_discharged = true;
                state.agent = 1.0;
            }
            // The valves shut by themselves on a warning, and without power.
            state.is_ventilated = tick.is_on(hold.isolation_valve())
                && buses.has(Bus::DcEss)
                && !state.detector.is_alarmed();
            state.update(tick, hold, is_detection_working);
        }
    }

    pub(crate) fn is_smoke_detected(&self, hold: Hold) -> bool {
        self.holds[hold as usize].detector.is_alarmed()
    }

    pub(crate) fn is_ventilated(&self, hold: Hold) -> bool {
        self.holds[hold as usize].is_ventilated
    }

    pub(crate) fn is_bottle_discharged(&self) -> bool {
        self.is_bottle_discharged
    }

    /// Whether the hold is really burning. No instrument shows this.
    pub(crate) fn is_burning(&self, hold: Hold) -> bool {
        self.holds[hold as usize].is_burning
    }
}

impl HoldState {
    /// The agent holds a fire down only while enough of it stays in the hold.
    fn update(&mut self, tick: &Tick, hold: Hold, is_detection_working: bool) {
        let air_change =
            if self.is_ventilated { &VENTILATED_AIR_CHANGE } else { &SEALED_AIR_CHANGE };
        self.agent = tick.lag(self.agent, 0.0, air_change);
        let is_flooded = self.agent > MIN_EFFECTIVE_AGENT;
        let fire = hold.pick(Failure::FORWARD_CARGO_FIRE, Failure::AFT_CARGO_FIRE);
        self.is_burning = tick.has_failed(fire) && !is_flooded;

        let fault = hold.pick(Failure::FORWARD_CARGO_DETECTOR, Failure::AFT_CARGO_DETECTOR);
        let has_source = self.is_burning || is_flooded || tick.has_failed(fault);
        self.detector.update(tick, has_source, air_change, is_detection_working);
    }
}
