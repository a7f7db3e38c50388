//! Duct leaks, and the sensing loops that detect their heat.

use super::Ducts;
use super::latch::Latch;
use crate::catalog::{Control, Failure};
use crate::systems::parts::{Lag, Settles, Side, Tick};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct LeakDetection {
    loops: [DetectionLoop; LeakZone::ALL.len()],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum LeakZone {
    Wing(Side),
    Pylon(Side),
    Apu,
}

#[derive(Debug, Clone, Copy, PartialEq)]
struct DetectionLoop {
    temperature_c: f64,
    is_in_hot_air: bool,
    detection: Latch,
}

/// Published for the A330, and assumed here.
const TRIP_C: f64 = 124.0;
/// Published for the A330, and assumed here.
const PYLON_TRIP_C: f64 = 204.0;

/// Our estimate.
const BAY_C: f64 = 40.0;
/// Our estimate.
const JET_ABOVE_TRIP_C: f64 = 60.0;
/// Our estimate.
static HEATING: Lag = Lag::of_seconds(6.0);
/// Our estimate.
static COOLING: Lag = Lag::of_seconds(60.0);
/// Our estimate.
const MIN_LEAKING_PSI: f64 = 4.0;

impl LeakZone {
    pub(crate) const ALL: [Self; 5] = [
        Self::Wing(Side::Left),
        Self::Wing(Side::Right),
        Self::Pylon(Side::Left),
        Self::Pylon(Side::Right),
        Self::Apu,
    ];

    fn index(self) -> usize {
        match self {
            Self::Wing(side) => side.pick(0, 1),
            Self::Pylon(side) => side.pick(2, 3),
            Self::Apu => 4,
        }
    }

    fn failure(self) -> Failure {
        match self {
            Self::Wing(side) => {
                side.pick(Failure::LEFT_WING_DUCT_LEAK, Failure::RIGHT_WING_DUCT_LEAK)
            }
            Self::Pylon(side) => side.pick(Failure::PYLON_1_DUCT_LEAK, Failure::PYLON_2_DUCT_LEAK),
            Self::Apu => Failure::APU_DUCT_LEAK,
        }
    }

    fn pushbutton(self) -> Control {
        match self {
            Self::Wing(side) | Self::Pylon(side) => {
                side.pick(Control::ENG_1_BLEED, Control::ENG_2_BLEED)
            }
            Self::Apu => Control::APU_BLEED,
        }
    }

    /// The pylon duct lies downstream of the bleed valve, where the other side's air reaches too.
    fn is_pressurized(self, ducts: &Ducts) -> bool {
        match self {
            Self::Wing(side) | Self::Pylon(side) => ducts.pressure_psi(side) > MIN_LEAKING_PSI,
            Self::Apu => !ducts.apu_valve().is_shut(),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct LeakConditions {
    is_monitored: bool,
    is_pressurized: [bool; LeakZone::ALL.len()],
}

impl LeakConditions {
    pub(super) fn of(ducts: &Ducts, is_monitored: bool) -> Self {
        Self { is_monitored, is_pressurized: LeakZone::ALL.map(|zone| zone.is_pressurized(ducts)) }
    }
}

impl Settles for LeakDetection {
    type Inputs = LeakConditions;

    fn update(&mut self, tick: &Tick, conditions: &LeakConditions) {
        for (zone, sensor) in LeakZone::ALL.into_iter().zip(&mut self.loops) {
            let trip_c = if matches!(zone, LeakZone::Pylon(_)) { PYLON_TRIP_C } else { TRIP_C };
            sensor.is_in_hot_air =
                tick.has_failed(zone.failure()) && conditions.is_pressurized[zone.index()];
            sensor.temperature_c = if sensor.is_in_hot_air {
                tick.lag(sensor.temperature_c, trip_c + JET_ABOVE_TRIP_C, &HEATING)
            } else {
                tick.lag(sensor.temperature_c, BAY_C, &COOLING)
            };
            let is_hot = sensor.temperature_c >= trip_c;
            sensor.detection.update(
                conditions.is_monitored && is_hot,
                tick.is_on(zone.pushbutton()),
                !is_hot,
            );
        }
    }
}

impl LeakDetection {
    pub(super) fn new() -> Self {
        let cold = DetectionLoop {
            temperature_c: BAY_C,
            is_in_hot_air: false,
            detection: Latch::default(),
        };
        Self { loops: [cold; LeakZone::ALL.len()] }
    }

    pub(crate) fn is_detected(&self, zone: LeakZone) -> bool {
        self.loops[zone.index()].detection.is_set()
    }

    pub(super) fn is_on_side(&self, side: Side) -> bool {
        self.is_detected(LeakZone::Wing(side)) || self.is_detected(LeakZone::Pylon(side))
    }

    /// Whether hot air is really escaping. No instrument shows this.
    pub(crate) fn is_hot_air_escaping(&self) -> bool {
        self.loops.iter().any(|sensor| sensor.is_in_hot_air)
    }
}
