//! The ten flight phases, which decide what is inhibited and which page is shown.

use crate::catalog::Control;
use crate::catalog::markings::{CLIMB_DETENT_DEG, MCT_DETENT_DEG};
use crate::systems::Aircraft;
use crate::systems::parts::{Hysteresis, Micros};

const EIGHTY_KT: (f64, f64) = (77.0, 83.0);
const CLIMB_OUT_FT: f64 = 1500.0;
const SHORT_FINAL_FT: f64 = 800.0;
const ENGINE_STARTED: Micros = Micros::from_seconds(30.0);
const TAKEOFF_POWER_HELD: Micros = Micros::from_seconds(60.0);
const MAX_CLIMB_OUT: Micros = Micros::from_seconds(120.0);
const MAX_FINAL: Micros = Micros::from_seconds(180.0);
const AFTER_SHUTDOWN: Micros = Micros::from_seconds(300.0);

/// A flight phase of the warning system, with the number that the manuals give it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum FlightPhase {
    /// No engine has been running for 30 s yet.
    Parked = 1,
    /// From 30 s after the first engine start until take-off power is set.
    TaxiOut = 2,
    /// Take-off power is set, below 80 kt.
    SlowTakeoffRoll = 3,
    /// From 80 kt to lift-off.
    FastTakeoffRoll = 4,
    /// From lift-off to 1,500 ft, for two minutes at most.
    ClimbOut = 5,
    /// The rest of the flight.
    EnRoute = 6,
    /// From 800 ft to touchdown, for three minutes at most.
    ShortFinal = 7,
    /// From touchdown to 80 kt.
    FastLandingRoll = 8,
    /// From 80 kt until both engines have stopped.
    TaxiIn = 9,
    /// The five minutes after both engines have stopped.
    ShutDown = 10,
}

/// Works out the flight phase from the sensors.
#[derive(Debug, Clone)]
pub(super) struct PhaseTracker {
    current: FlightPhase,
    in_phase: Micros,
    above_80_kt: Hysteresis,
    engine_running: Micros,
    takeoff_power_left: Micros,
    with_takeoff_power_aloft: Micros,
    on_short_final: Micros,
}

impl PhaseTracker {
    pub(super) fn new() -> Self {
        Self {
            current: FlightPhase::Parked,
            in_phase: Micros::ZERO,
            above_80_kt: Hysteresis::default(),
            engine_running: Micros::ZERO,
            takeoff_power_left: Micros::ZERO,
            with_takeoff_power_aloft: Micros::ZERO,
            on_short_final: Micros::ZERO,
        }
    }

    pub(super) fn current(&self) -> FlightPhase {
        self.current
    }

    pub(super) fn time_in_phase(&self) -> Micros {
        self.in_phase
    }

    pub(super) fn update(&mut self, aircraft: &Aircraft, dt: Micros) {
        let count = |timer: Micros, holds: bool| if holds { timer + dt } else { Micros::ZERO };
        let flight = &aircraft.flight;
        let (is_airborne, height_ft) = (flight.is_airborne(), flight.radio_height_ft());
        let is_fast = self.above_80_kt.update(flight.airspeed_kt(), EIGHTY_KT.0, EIGHTY_KT.1);
        let has_power = self.has_takeoff_power(aircraft, dt);
        let is_running = aircraft.engines.running().either();

        let climbs_out = is_airborne && has_power && height_ft < CLIMB_OUT_FT;
        let is_landing = is_airborne && !has_power && height_ft < SHORT_FINAL_FT;
        self.engine_running = count(self.engine_running, is_running);
        self.with_takeoff_power_aloft = count(self.with_takeoff_power_aloft, climbs_out);
        self.on_short_final = count(self.on_short_final, is_landing);

        let has_rolled =
            (FlightPhase::SlowTakeoffRoll..=FlightPhase::TaxiIn).contains(&self.current);
        let phase = match (is_airborne, is_fast, has_power && is_running) {
            (true, ..) if climbs_out && self.with_takeoff_power_aloft <= MAX_CLIMB_OUT => {
                FlightPhase::ClimbOut
            }
            (true, ..) if is_landing && self.on_short_final <= MAX_FINAL => FlightPhase::ShortFinal,
            (true, ..) => FlightPhase::EnRoute,
            (false, true, true) => FlightPhase::FastTakeoffRoll,
            (false, true, false) => FlightPhase::FastLandingRoll,
            (false, false, true) => FlightPhase::SlowTakeoffRoll,
            _ if has_rolled && is_running => FlightPhase::TaxiIn,
            _ if has_rolled => FlightPhase::ShutDown,
            _ if self.engine_running >= ENGINE_STARTED => FlightPhase::TaxiOut,
            _ if self.current == FlightPhase::ShutDown && self.in_phase < AFTER_SHUTDOWN => {
                FlightPhase::ShutDown
            }
            _ => FlightPhase::Parked,
        };
        self.in_phase = count(self.in_phase, phase == self.current);
        self.current = phase;
    }

    /// Take-off power counts for a minute more while both levers stay at CL or above, close to the ground.
    fn has_takeoff_power(&mut self, aircraft: &Aircraft, dt: Micros) -> bool {
        let levers = [Control::THRUST_LEVER_1, Control::THRUST_LEVER_2]
            .map(|lever| aircraft.controls.value(lever));
        self.takeoff_power_left = if levers[0].max(levers[1]) > MCT_DETENT_DEG {
            TAKEOFF_POWER_HELD
        } else if levers[0].min(levers[1]) >= CLIMB_DETENT_DEG
            && aircraft.flight.radio_height_ft() < CLIMB_OUT_FT
        {
            self.takeoff_power_left - dt
        } else {
            Micros::ZERO
        };
        self.takeoff_power_left > Micros::ZERO
    }
}
