//! The battery charge limiter (BCL), which decides when its battery is joined to DC BAT.

use super::Inputs;
use super::battery::Battery;
use crate::catalog::Position::Auto;
use crate::catalog::{Control, Failure};
use crate::systems::parts::{Side, Tick, Timer};

/// FlyByWire and FlightGear agree on this figure.
const START_UP_S: f64 = 1.0;
/// FlyByWire and FlightGear agree on this figure.
const NEEDS_CHARGE_BELOW_V: f64 = 26.5;
/// FlyByWire and FlightGear agree on this figure.
const NEEDS_CHARGE_FOR_S: f64 = 0.225;
/// FlyByWire and FlightGear agree on this figure.
const CHARGED_BELOW_A: f64 = 4.0;
/// FlyByWire and FlightGear agree on this figure.
const SHORT_TOP_UP_S: f64 = 10.0;
/// FlyByWire and FlightGear agree on this figure.
const LONG_TOP_UP_S: f64 = 1800.0;
/// FlyByWire and FlightGear agree on this figure.
const DEEP_DISCHARGE_V: f64 = 23.0;
/// FlyByWire and FlightGear agree on this figure.
const DEEP_DISCHARGE_S: f64 = 15.0;
/// A charge current above this opens the contactor. A modelling choice.
const RUNAWAY_A: f64 = 100.0;
/// The batteries are kept for the essential buses until the emergency generator has had its chance. FlyByWire and
/// FlightGear agree on this figure.
const APU_START_INHIBIT_S: f64 = 45.0;
/// FlyByWire and FlightGear agree on this figure.
const EMERGENCY_APU_START_S: f64 = 180.0;
/// FlyByWire and FlightGear agree on this figure.
const ARROW_FROM_A: f64 = 1.0;
/// FlyByWire and FlightGear agree on this figure.
const ARROW_AFTER_S: f64 = 15.0;

#[derive(Debug, Clone)]
pub(crate) struct ChargeLimiter {
    side: Side,
    is_closed: bool,
    has_failed: bool,
    has_seen_runaway: bool,
    has_seen_deep_discharge: bool,
    has_fed_apu_start: bool,
    in_auto: Timer,
    needing_charge: Timer,
    charged: Timer,
    deeply_discharged: Timer,
    in_emergency: Timer,
    emergency_apu_start: Timer,
    current_flowing: Timer,
}

/// What the limiter sees of the network, before the batteries are connected.
pub(super) struct NetworkState {
    pub has_main_ac: bool,
    pub has_emergency_generator: bool,
    pub is_rectifier_on_dc_bat: bool,
}

impl ChargeLimiter {
    pub(super) fn new(side: Side) -> Self {
        Self {
            side,
            is_closed: false,
            has_failed: false,
            has_seen_runaway: false,
            has_seen_deep_discharge: false,
            has_fed_apu_start: false,
            in_auto: Timer::default(),
            needing_charge: Timer::default(),
            charged: Timer::default(),
            deeply_discharged: Timer::default(),
            in_emergency: Timer::default(),
            emergency_apu_start: Timer::default(),
            current_flowing: Timer::default(),
        }
    }

    /// Returns whether the contactor is closed.
    pub(super) fn update(
        &mut self,
        tick: &Tick,
        inputs: &Inputs,
        network: &NetworkState,
        battery: &Battery,
    ) -> bool {
        let is_auto = tick.is_at(self.side.pick(Control::BAT_1, Control::BAT_2), Auto);
        let was_awake = self.in_auto.has_reached(START_UP_S);
        let is_awake = self.in_auto.update(tick, is_auto).has_reached(START_UP_S);
        let is_safe = self.protect(tick, inputs, network, battery, is_auto);

        let is_emergency = !network.has_main_ac && inputs.is_above_100_kt();
        self.in_emergency.update(tick, is_emergency);
        let is_wanted = if is_emergency {
            self.allows_emergency_apu_start(tick, inputs, network)
        } else {
            self.emergency_apu_start = Timer::default();
            // The contactor closes when the limiter powers up, which lets the crew check the charge current.
            self.is_wanted_normally(tick, inputs, network, battery) || !was_awake
        };
        self.is_closed = is_awake && is_safe && is_wanted;
        self.current_flowing
            .update(tick, self.is_closed && battery.current_a().abs() > ARROW_FROM_A);
        self.is_closed
    }

    /// Latches what must keep the contactor open until the pushbutton is cycled.
    fn protect(
        &mut self,
        tick: &Tick,
        inputs: &Inputs,
        network: &NetworkState,
        battery: &Battery,
        is_auto: bool,
    ) -> bool {
        let is_draining = self.is_closed
            && !inputs.is_airborne
            && !network.is_rectifier_on_dc_bat
            && battery.resting_v() < DEEP_DISCHARGE_V;
        let is_drained =
            self.deeply_discharged.update(tick, is_draining).has_reached(DEEP_DISCHARGE_S);
        self.has_seen_deep_discharge = is_auto && (self.has_seen_deep_discharge || is_drained);
        self.has_seen_runaway =
            is_auto && (self.has_seen_runaway || battery.current_a() > RUNAWAY_A);
        self.has_failed =
            tick.has_failed(self.side.pick(Failure::CHARGE_LIMITER_1, Failure::CHARGE_LIMITER_2));
        !self.has_seen_deep_discharge && !self.has_seen_runaway && !self.has_failed
    }

    fn is_wanted_normally(
        &mut self,
        tick: &Tick,
        inputs: &Inputs,
        network: &NetworkState,
        battery: &Battery,
    ) -> bool {
        let is_apu_starting = tick.is_on(Control::APU_MASTER) && !inputs.is_apu_available;
        let is_only_source = !inputs.is_airborne && !network.has_main_ac;
        let is_low = network.is_rectifier_on_dc_bat && battery.resting_v() < NEEDS_CHARGE_BELOW_V;
        let needs_charge = self.needing_charge.update(tick, is_low).has_reached(NEEDS_CHARGE_FOR_S);

        self.has_fed_apu_start =
            self.is_closed && (self.has_fed_apu_start || inputs.apu_starter_w > 0.0);
        let top_up_s = if self.has_fed_apu_start || inputs.is_above_100_kt() {
            LONG_TOP_UP_S
        } else {
            SHORT_TOP_UP_S
        };
        let is_charged = self.is_closed && battery.current_a() < CHARGED_BELOW_A;
        let is_topped_up = self.charged.update(tick, is_charged).has_reached(top_up_s);
        // With no rectifier to charge from, staying closed would only drain it.
        let is_topping_up = self.is_closed && network.is_rectifier_on_dc_bat && !is_topped_up;
        is_apu_starting || is_only_source || needs_charge || is_topping_up
    }

    fn allows_emergency_apu_start(
        &mut self,
        tick: &Tick,
        inputs: &Inputs,
        network: &NetworkState,
    ) -> bool {
        let is_past_inhibit =
            network.has_emergency_generator || self.in_emergency.has_reached(APU_START_INHIBIT_S);
        let is_asked = inputs.is_airborne && is_past_inhibit && tick.is_on(Control::APU_MASTER);
        let is_spent =
            self.emergency_apu_start.update(tick, is_asked).has_reached(EMERGENCY_APU_START_S);
        is_asked && !is_spent
    }

    pub(crate) fn has_seen_runaway(&self) -> bool {
        self.has_seen_runaway
    }

    /// Its built-in test has found it faulty.
    pub(crate) fn has_failed(&self) -> bool {
        self.has_failed
    }

    pub(crate) fn shows_arrow(&self) -> bool {
        self.current_flowing.has_reached(ARROW_AFTER_S)
    }
}
