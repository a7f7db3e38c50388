//! The start states, reached by flying the real sequence.

mod placing;
mod recent;
#[cfg(test)]
mod tests;

pub(super) use recent::recall_or_fly;

use super::{Sim, SimError, StartState, TICK};
use crate::catalog::Position::{self, Auto, IgnStart, Nav, Norm, Off, On, Start};
use crate::catalog::{Control, FailureSet};
use crate::ecam::Ecam;
use crate::systems::Aircraft;
use crate::systems::electrical::{Bus, Contactor};
use crate::systems::hydraulic::Circuit;
use crate::systems::parts::{Micros, Seed, Side};

const FUEL_PUMPS: [Control; 6] = [
    Control::FUEL_PUMP_LEFT_1,
    Control::FUEL_PUMP_LEFT_2,
    Control::FUEL_PUMP_CENTER_1,
    Control::FUEL_PUMP_CENTER_2,
    Control::FUEL_PUMP_RIGHT_1,
    Control::FUEL_PUMP_RIGHT_2,
];
const STARTING_AIR_PSI: f64 = 25.0;
const NORMAL_HYDRAULIC_PSI: std::ops::RangeInclusive<f64> = 2800.0..=3100.0;
/// Lets valves finish their travel and computers their self-tests.
const SETTLING_S: f64 = 10.0;

impl Sim {
    /// Cold and dark, at time zero.
    fn parked(seed: u64) -> Self {
        Self {
            time: Micros::ZERO,
            aircraft: Aircraft::parked(Seed(seed)),
            failures: FailureSet::default(),
            ecam: Ecam::new(),
            last_tick: None,
        }
    }

    /// Flies a parked aircraft to `start`. An airborne state is placed at `altitude_ft`, if given.
    fn reach(&mut self, start: StartState, altitude_ft: Option<f64>) -> Result<(), SimError> {
        if start == StartState::ColdDark {
            return Ok(());
        }
        let mut crew = Crew { sim: self, start };
        crew.start_apu()?;
        if start != StartState::ApuRunning {
            crew.start_engines()?;
            crew.finish_after_start()?;
        }
        if start.is_airborne() {
            crew.place_in_flight(altitude_ft)?;
        }
        Ok(())
    }
}

/// Moves the controls and waits, as a crew would, to reach a start state.
struct Crew<'a> {
    sim: &'a mut Sim,
    start: StartState,
}

impl Crew<'_> {
    fn start_apu(&mut self) -> Result<(), SimError> {
        self.set_all(&[Control::BAT_1, Control::BAT_2], Auto);
        self.wait_until("the batteries did not come on", 10.0, |aircraft| {
            aircraft.electrical.is_powered(Bus::DcBat)
        })?;
        self.set(Control::APU_MASTER, On);
        self.set(Control::APU_START, Start);
        self.wait_until(
            "the APU did not start (it needs fuel in the left inner tank)",
            120.0,
            |aircraft| aircraft.apu.is_available() && aircraft.electrical.has_main_ac(),
        )?;
        self.wait(SETTLING_S);
        Ok(())
    }

    fn start_engines(&mut self) -> Result<(), SimError> {
        self.set_all(&[Control::IR_1_MODE, Control::IR_2_MODE, Control::IR_3_MODE], Nav);
        self.set_all(&FUEL_PUMPS, On);
        self.set_all(&[Control::SEAT_BELTS, Control::APU_BLEED], On);
        self.wait_until("the inertial references did not align", 1200.0, |aircraft| {
            aircraft.adirs.is_aligned()
        })?;
        self.set(Control::ENG_MODE, IgnStart);
        self.wait_until("the APU gave no starting air", 60.0, |aircraft| {
            aircraft.bleed.duct_pressure_psi(Side::Right) >= STARTING_AIR_PSI
        })?;
        // Engine 2 goes first, because its pump holds the parking brake.
        for side in [Side::Right, Side::Left] {
            self.set(side.engine_master(), On);
            let failure =
                format!("engine {} did not start (it needs fuel in its own wing)", side.number());
            self.wait_until(&failure, 180.0, |aircraft| aircraft.engines.is_running(side))?;
            self.wait(SETTLING_S);
        }
        self.set(Control::ENG_MODE, Norm);
        self.check_engines()
    }

    fn finish_after_start(&mut self) -> Result<(), SimError> {
        self.wait_until("the engine generators did not come on line", 30.0, |aircraft| {
            Side::BOTH
                .into_iter()
                .all(|side| aircraft.electrical.is_closed(Contactor::generator_line(side)))
        })?;
        self.set_all(&[Control::APU_BLEED, Control::APU_MASTER], Off);
        self.wait_until("the APU did not stop", 240.0, |aircraft| !aircraft.apu.is_awake())?;
        self.wait_until("the hydraulic circuits did not reach 3000 psi", 60.0, |aircraft| {
            Circuit::ALL.into_iter().all(|circuit| {
                NORMAL_HYDRAULIC_PSI.contains(&aircraft.hydraulic.pressure_psi(circuit))
            })
        })?;
        self.check_engines()
    }

    fn check_engines(&mut self) -> Result<(), SimError> {
        self.wait_until("an engine stopped (it needs more fuel)", 0.0, |aircraft| {
            aircraft.engines.running().both()
        })
    }

    fn set(&mut self, control: Control, position: Position) {
        self.sim.aircraft.controls.set(control, position);
    }

    fn set_all(&mut self, controls: &[Control], position: Position) {
        for control in controls {
            self.set(*control, position);
        }
    }

    fn wait(&mut self, seconds: f64) {
        let end = self.sim.time + Micros::from_seconds(seconds);
        while self.sim.time < end {
            self.sim.tick(TICK);
        }
    }

    /// Checks once a second, so that every start state is handed over on a whole second.
    fn wait_until(
        &mut self,
        failure: &str,
        limit_s: f64,
        is_done: impl Fn(&Aircraft) -> bool,
    ) -> Result<(), SimError> {
        let deadline = self.sim.time + Micros::from_seconds(limit_s);
        while !is_done(&self.sim.aircraft) {
            if self.sim.time >= deadline {
                return Err(SimError::StartNotReached(format!(
                    "cannot reach {}: {failure}",
                    self.start
                )));
            }
            self.wait(1.0);
        }
        Ok(())
    }
}
