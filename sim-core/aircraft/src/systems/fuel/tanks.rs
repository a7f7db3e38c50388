//! The five tanks, and the valves that let the outer ones drain into the inner.

use super::{Inputs, LEAK_KG_PER_S, VALVE_DISAGREE_S};
use crate::catalog::markings::{FUEL_IMBALANCE_ADVISORY_KG, INNER_TANK_LOW_KG};
use crate::catalog::{Control, Failure};
use crate::systems::parts::{Hysteresis, Lag, Pair, Side, Tick, Timer, Valve};

/// FlyByWire's density: 0.803 kg a litre.
pub const KG_PER_US_GALLON: f64 = 3.039;
pub(super) const INNER_CAPACITY_KG: f64 = 1816.0 * KG_PER_US_GALLON;
const CENTRE_LOW_KG: f64 = 130.0;
/// The feed is out of sequence when the centre tank holds more than the first figure and a wing less than the second.
const OUT_OF_SEQUENCE_KG: (f64, f64) = (250.0, 5000.0);
/// The advisory goes below the first figure, and comes at the second.
const IMBALANCE_KG: (f64, f64) = (1450.0, FUEL_IMBALANCE_ADVISORY_KG);
/// From FlightGear.
const TRANSFER_VALVE_TRAVEL_S: f64 = 3.0;
/// From FlightGear.
const TRANSFER_KG_PER_S: f64 = 4.0;
/// The time constant with which an inner tank follows the skin's temperature. A modelling choice.
static INNER_TEMPERATURE_LAG: Lag = Lag::of_seconds(10_800.0);
/// The thin outer tank follows the skin's temperature faster. A modelling choice.
static OUTER_TEMPERATURE_LAG: Lag = Lag::of_seconds(5400.0);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tank {
    Outer(Side),
    Inner(Side),
    Centre,
}

#[derive(Debug, Clone)]
pub(crate) struct Tanks {
    kg: [f64; Tank::ALL.len()],
    /// Latched by either inner tank's low level, until refuelling.
    pub is_transfer_commanded: bool,
    pub transfer_valves: Pair<Valve>,
    transfer_disagrees: Pair<Timer>,
    imbalance: Hysteresis,
    pub inner_temperature_c: f64,
    pub outer_temperature_c: f64,
}

impl Tank {
    pub(crate) const ALL: [Self; 5] = [
        Self::Outer(Side::Left),
        Self::Outer(Side::Right),
        Self::Inner(Side::Left),
        Self::Inner(Side::Right),
        Self::Centre,
    ];

    fn index(self) -> usize {
        match self {
            Self::Outer(side) => side as usize,
            Self::Inner(side) => 2 + side as usize,
            Self::Centre => 4,
        }
    }

    /// The world control that fills it.
    fn control(self) -> Control {
        match self {
            Self::Outer(side) => {
                side.pick(Control::FUEL_TANK_LEFT_AUX, Control::FUEL_TANK_RIGHT_AUX)
            }
            Self::Inner(side) => {
                side.pick(Control::FUEL_TANK_LEFT_MAIN, Control::FUEL_TANK_RIGHT_MAIN)
            }
            Self::Centre => Control::FUEL_TANK_CENTER,
        }
    }
}

impl Tanks {
    pub(super) fn parked() -> Self {
        Self {
            kg: Tank::ALL.map(|tank| tank.control().spec().parked * KG_PER_US_GALLON),
            is_transfer_commanded: false,
            transfer_valves: Pair([Valve::shut(TRANSFER_VALVE_TRAVEL_S); 2]),
            transfer_disagrees: Pair::default(),
            imbalance: Hysteresis::default(),
            inner_temperature_c: 15.0,
            outer_temperature_c: 15.0,
        }
    }

    pub(crate) fn kg(&self, tank: Tank) -> f64 {
        self.kg[tank.index()]
    }

    pub(crate) fn wing_kg(&self, side: Side) -> f64 {
        self.kg(Tank::Inner(side)) + self.kg(Tank::Outer(side))
    }

    pub(super) fn total_kg(&self) -> f64 {
        self.kg.iter().sum()
    }

    pub(crate) fn imbalance_kg(&self) -> f64 {
        (self.wing_kg(Side::Left) - self.wing_kg(Side::Right)).abs()
    }

    pub(crate) fn is_imbalanced(&self) -> bool {
        self.imbalance.is_closed()
    }

    pub(crate) fn is_inner_low(&self, side: Side) -> bool {
        self.kg(Tank::Inner(side)) < INNER_TANK_LOW_KG
    }

    pub(crate) fn is_centre_low(&self) -> bool {
        self.kg(Tank::Centre) < CENTRE_LOW_KG
    }

    /// The wings are being used while the centre tank still holds fuel.
    pub(crate) fn is_feed_out_of_sequence(&self) -> bool {
        self.kg(Tank::Centre) > OUT_OF_SEQUENCE_KG.0
            && Side::BOTH.into_iter().any(|side| self.wing_kg(side) < OUT_OF_SEQUENCE_KG.1)
    }

    pub(crate) fn has_transfer_valve_fault(&self, side: Side) -> bool {
        self.transfer_disagrees[side].has_reached(VALVE_DISAGREE_S)
    }

    /// Takes up to `wanted_kg`, and returns what there was to take.
    pub(super) fn draw(&mut self, tank: Tank, wanted_kg: f64) -> f64 {
        let drawn_kg = wanted_kg.clamp(0.0, self.kg(tank));
        self.kg[tank.index()] -= drawn_kg;
        drawn_kg
    }

    /// Obeys the world controls that were just set, and returns the fuel that they added.
    pub(super) fn refuel(&mut self, tick: &Tick) -> f64 {
        if tick.is_like_the_last {
            return 0.0;
        }
        let mut added_kg = 0.0;
        for tank in Tank::ALL.into_iter().filter(|tank| tick.controls.was_touched(tank.control())) {
            let kg = tick.value(tank.control()) * KG_PER_US_GALLON;
            added_kg += kg - self.kg(tank);
            self.kg[tank.index()] = kg;
            self.is_transfer_commanded = false;
        }
        added_kg
    }

    pub(super) fn quantities(&self) -> [f64; Tank::ALL.len()] {
        self.kg
    }

    /// Puts back what has been drawn since `quantities`, and returns how much that was.
    pub(super) fn restore(&mut self, quantities: [f64; Tank::ALL.len()]) -> f64 {
        let drawn_kg = quantities.iter().zip(self.kg).map(|(before, now)| before - now).sum();
        self.kg = quantities;
        drawn_kg
    }

    /// Drains the holed tanks, and returns the fuel lost.
    pub(super) fn leak(&mut self, tick: &Tick) -> f64 {
        let holes = [
            (Failure::FUEL_LEAK_LEFT, Tank::Inner(Side::Left)),
            (Failure::FUEL_LEAK_RIGHT, Tank::Inner(Side::Right)),
            (Failure::FUEL_LEAK_CENTER, Tank::Centre),
        ];
        let open = holes.into_iter().filter(|(failure, _)| tick.has_failed(*failure));
        open.map(|(_, tank)| self.draw(tank, LEAK_KG_PER_S * tick.dt_s)).sum()
    }

    pub(super) fn update(&mut self, tick: &Tick, inputs: &Inputs) {
        self.is_transfer_commanded |=
            self.is_inner_low(Side::Left) || self.is_inner_low(Side::Right);
        for side in Side::BOTH {
            self.transfer(side, tick, inputs);
        }
        self.imbalance.update(self.imbalance_kg(), IMBALANCE_KG.0, IMBALANCE_KG.1);

        self.inner_temperature_c =
            tick.lag(self.inner_temperature_c, inputs.skin_c, &INNER_TEMPERATURE_LAG);
        self.outer_temperature_c =
            tick.lag(self.outer_temperature_c, inputs.skin_c, &OUTER_TEMPERATURE_LAG);
    }

    fn transfer(&mut self, side: Side, tick: &Tick, inputs: &Inputs) {
        let has_failed = |left, right| tick.has_failed(side.pick(left, right));
        let is_jammed =
            has_failed(Failure::FUEL_TRANSFER_SHUT_LEFT, Failure::FUEL_TRANSFER_SHUT_RIGHT);
        let runs_open =
            has_failed(Failure::FUEL_TRANSFER_OPEN_LEFT, Failure::FUEL_TRANSFER_OPEN_RIGHT);
        let valve = &mut self.transfer_valves[side];
        if inputs.has_valve_power() {
            valve.drive(tick, (self.is_transfer_commanded || runs_open) && !is_jammed);
        }
        let opening = valve.position();
        let disagrees =
            inputs.has_valve_power() && opening != f64::from(self.is_transfer_commanded);
        self.transfer_disagrees[side].update(tick, disagrees);

        if opening > 0.0 {
            let inner = Tank::Inner(side);
            let room_kg = INNER_CAPACITY_KG - self.kg(inner);
            let flow_kg = (TRANSFER_KG_PER_S * opening * tick.dt_s).min(room_kg);
            self.kg[inner.index()] += self.draw(Tank::Outer(side), flow_kg);
        }
    }
}
