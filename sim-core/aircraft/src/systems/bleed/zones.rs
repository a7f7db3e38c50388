//! The three temperature zones, and the hot air that trims each one's supply.

use super::latch::Latch;
use super::{Inputs, Pack};
use crate::catalog::{Control, Failure};
use crate::systems::parts::{Lag, Pair, Settling, Tick, Timer, Trip, Valve};

#[derive(Debug, Clone)]
pub(crate) struct Zones {
    hot_air_valve: Valve,
    hot_air_disagrees: Timer,
    zones: [ZoneState; 3],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Zone {
    Cockpit,
    Forward,
    Aft,
}

#[derive(Debug, Clone, Copy)]
struct ZoneState {
    trim_opening: f64,
    duct_c: f64,
    air_c: f64,
    passing_runaway: Trip,
    overheat: Latch,
}

/// From FlyByWire.
const SELECTED_C: f64 = 24.0;
/// From FlyByWire.
const OVERHEAT_C: f64 = 88.0;
/// From FlyByWire.
const COOLED_C: f64 = 70.0;

/// Our estimate.
const VALVE_TRAVEL_S: f64 = 2.0;
/// Our estimate.
const DISAGREEMENT_S: f64 = 8.0;
/// Our estimate.
const MIXER_C: f64 = 12.0;
/// Our estimate.
const FULL_TRIM_RISE_C: f64 = 100.0;
/// How much people and equipment warm the air in a zone. Our estimate.
const OCCUPIED_RISE_C: f64 = 7.0;
const NORMAL_TRIM: f64 = (SELECTED_C - OCCUPIED_RISE_C - MIXER_C) / FULL_TRIM_RISE_C;
/// Our estimate.
const UNVENTILATED_IN_FLIGHT_C: f64 = 30.0;
/// Our estimate.
static DUCT_WARMING: Lag = Lag::of_seconds(8.0);
/// Our estimate.
static DUCT_COOLING: Lag = Lag::of_seconds(60.0);
/// Our estimate.
static ZONE_LAG: Lag = Lag::of_seconds(600.0);

impl Zone {
    pub(crate) const ALL: [Self; 3] = [Self::Cockpit, Self::Forward, Self::Aft];

    /// The two failures that run its trim valve open: one lasts, and a reset cures the other.
    fn failures(self) -> (Failure, Failure) {
        match self {
            Self::Cockpit => (Failure::COCKPIT_TRIM_VALVE, Failure::COCKPIT_TRIM_VALVE_TRANSIENT),
            Self::Forward => (Failure::FORWARD_TRIM_VALVE, Failure::FORWARD_TRIM_VALVE_TRANSIENT),
            Self::Aft => (Failure::AFT_TRIM_VALVE, Failure::AFT_TRIM_VALVE_TRANSIENT),
        }
    }
}

impl Zones {
    pub(super) fn new() -> Self {
        let zone = ZoneState {
            trim_opening: 0.0,
            duct_c: SELECTED_C,
            air_c: SELECTED_C,
            passing_runaway: Trip::default(),
            overheat: Latch::default(),
        };
        Self {
            hot_air_valve: Valve::shut(VALVE_TRAVEL_S),
            hot_air_disagrees: Timer::default(),
            zones: [zone; 3],
        }
    }

    pub(super) fn update(&mut self, tick: &Tick, inputs: &Inputs, packs: &Pair<Settling<Pack>>) {
        let is_on = tick.is_on(Control::HOT_AIR);
        let has_air = packs.0.iter().any(|pack| pack.is_running());
        let is_regulated = packs.0.iter().any(|pack| pack.is_regulated());
        let is_due_open = is_on && has_air && is_regulated && !self.has_any_overheat();
        if !tick.has_failed(Failure::HOT_AIR_VALVE) {
            self.hot_air_valve.drive(tick, is_due_open);
        }
        let disagrees = self.hot_air_valve.position() != f64::from(is_due_open);
        self.hot_air_disagrees.update(tick, has_air && is_regulated && disagrees);

        let stale_c = if inputs.is_airborne {
            UNVENTILATED_IN_FLIGHT_C
        } else {
            inputs.ambient_temperature_c
        };
        for (zone, state) in Zone::ALL.into_iter().zip(&mut self.zones) {
            let (lasting, passing) = zone.failures();
            let runs_away = state.passing_runaway.update(tick.has_failed(passing), !is_on)
                || tick.has_failed(lasting);
            state.trim_opening = if runs_away { 1.0 } else { NORMAL_TRIM * f64::from(is_due_open) };
            let rise_c = FULL_TRIM_RISE_C * state.trim_opening * self.hot_air_valve.position();
            state.warm(tick, has_air.then_some(MIXER_C + rise_c), stale_c);
            state.overheat.update(state.duct_c > OVERHEAT_C, is_on, state.duct_c < COOLED_C);
        }
    }

    pub(crate) fn hot_air_valve(&self) -> Valve {
        self.hot_air_valve
    }

    pub(crate) fn has_hot_air_fault(&self) -> bool {
        self.hot_air_disagrees.has_reached(DISAGREEMENT_S)
    }

    pub(crate) fn air_c(&self, zone: Zone) -> f64 {
        self.zones[zone as usize].air_c
    }

    pub(crate) fn duct_c(&self, zone: Zone) -> f64 {
        self.zones[zone as usize].duct_c
    }

    pub(crate) fn trim_opening(&self, zone: Zone) -> f64 {
        self.zones[zone as usize].trim_opening
    }

    pub(crate) fn has_overheated(&self, zone: Zone) -> bool {
        self.zones[zone as usize].overheat.is_set()
    }

    pub(crate) fn has_overheated_again(&self, zone: Zone) -> bool {
        self.zones[zone as usize].overheat.times_set() > 1
    }

    pub(crate) fn has_cooled(&self, zone: Zone) -> bool {
        self.duct_c(zone) < COOLED_C
    }

    pub(crate) fn has_any_overheat(&self) -> bool {
        self.zones.iter().any(|state| state.overheat.is_set())
    }

    /// The light needs both OFF and a cool duct to go out.
    pub(crate) fn is_fault_lit(&self) -> bool {
        self.zones.iter().any(|state| {
            state.overheat.is_awaiting_switch_off()
                || (state.overheat.is_set() && state.duct_c >= COOLED_C)
        })
    }
}

impl ZoneState {
    /// With no supply, the zone drifts to `stale_c`.
    fn warm(&mut self, tick: &Tick, supply_c: Option<f64>, stale_c: f64) {
        let duct_c = supply_c.unwrap_or(stale_c);
        let lag = if duct_c > self.duct_c { &DUCT_WARMING } else { &DUCT_COOLING };
        self.duct_c = tick.lag(self.duct_c, duct_c, lag);
        let air_c = supply_c.map_or(stale_c, |supply_c| supply_c + OCCUPIED_RISE_C);
        self.air_c = tick.lag(self.air_c, air_c, &ZONE_LAG);
    }
}
