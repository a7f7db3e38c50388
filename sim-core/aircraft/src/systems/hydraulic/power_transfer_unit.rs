//! The power transfer unit: a motor and a pump on one shaft, between green and yellow. No fluid crosses it.

use super::circuit::Pipework;
use super::flow::{Flows, POWER_TRANSFER};
use super::{Circuit, Inputs};
use crate::catalog::Position::Auto;
use crate::catalog::{Control, Failure};
use crate::systems::electrical::Bus;
use crate::systems::parts::{Seed, Tick};

#[derive(Debug, Clone)]
pub(crate) struct PowerTransferUnit {
    is_valve_open: bool,
    /// The circuit that turns it, if it is turning.
    driver: Option<Circuit>,
    drive_gal_s: f64,
    is_racing: bool,
    racing_heating_c_s: f64,
}

/// From FlyByWire.
const STARTS_AT_DIFFERENCE_PSI: f64 = 500.0;
/// From FlyByWire.
const EFFICIENCY: f64 = 0.85;
/// The PTU cannot raise the circuit that it drives above this pressure.
const STALLS_AT_PSI: f64 = 2910.0;
/// Our estimate.
const MAX_DRIVE_GAL_S: f64 = 0.45;
/// Our estimate.
const RPM_PER_GAL_S: f64 = 12_000.0;
/// Our estimate.
const FULL_HEAT_FROM_GAL_S: f64 = 0.2;
/// Overheats the good circuit in 125 to 140 s, as on the JetBlue A320 at Las Vegas in 2012.
const RACING_HEATING_C_S: (f64, f64) = (0.345, 0.38);

impl PowerTransferUnit {
    pub(super) fn new(seed: Seed) -> Self {
        let (least, most) = RACING_HEATING_C_S;
        Self {
            is_valve_open: false,
            driver: None,
            drive_gal_s: 0.0,
            is_racing: false,
            racing_heating_c_s: seed.draw("hyd.ptu.heating", least, most),
        }
    }

    /// Settles green and yellow for one tick, with the stronger driving the weaker.
    pub(super) fn couple(
        &mut self,
        tick: &Tick,
        inputs: &Inputs,
        green: (&mut Pipework, Flows),
        yellow: (&mut Pipework, Flows),
    ) {
        // Its solenoid holds it off, so without power it runs whatever the pushbutton says.
        self.is_valve_open = !inputs.buses.has(Bus::Dc2) || is_enabled(tick, inputs);
        let can_turn = self.is_valve_open && !tick.has_failed(Failure::HYD_PTU);
        self.driver =
            self.next_driver(green.0.pressure_psi(), yellow.0.pressure_psi()).filter(|_| can_turn);

        let ((driving, mut driving_flows), (driven, mut driven_flows)) =
            if self.driver == Some(Circuit::Yellow) { (yellow, green) } else { (green, yellow) };
        let offered_gal_s =
            self.driver.map_or(0.0, |_| driving_flows.spare_gal_s().min(MAX_DRIVE_GAL_S));
        driven_flows.power_transfer = EFFICIENCY * offered_gal_s * driven.reservoir.suction();
        let point = driven.settle(tick, &driven_flows);

        // With nothing to pump it has no load, and takes all the flow that it is offered.
        self.is_racing = offered_gal_s > 0.0 && !driven.reservoir.primes_pumps();
        self.drive_gal_s =
            offered_gal_s * if self.is_racing { 1.0 } else { POWER_TRANSFER.at(point) };
        driving_flows.heavy_users += self.drive_gal_s;
        driving.settle(tick, &driving_flows);
    }

    fn next_driver(&self, green_psi: f64, yellow_psi: f64) -> Option<Circuit> {
        let stronger = if green_psi > yellow_psi { Circuit::Green } else { Circuit::Yellow };
        let difference_psi = (green_psi - yellow_psi).abs();
        let keeps_turning = self.driver == Some(stronger)
            && difference_psi > 0.0
            && green_psi.min(yellow_psi) < STALLS_AT_PSI;
        (keeps_turning || difference_psi >= STARTS_AT_DIFFERENCE_PSI).then_some(stronger)
    }

    pub(super) fn heating_c_s(&self, circuit: Circuit) -> f64 {
        if self.is_racing && self.driver == Some(circuit) {
            self.racing_heating_c_s * (self.drive_gal_s / FULL_HEAT_FROM_GAL_S).min(1.0)
        } else {
            0.0
        }
    }

    pub(crate) fn is_valve_open(&self) -> bool {
        self.is_valve_open
    }

    pub(crate) fn driver(&self) -> Option<Circuit> {
        self.driver
    }

    pub(crate) fn shaft_rpm(&self) -> f64 {
        self.drive_gal_s * RPM_PER_GAL_S
    }
}

/// On the ground it is held off during the first engine start, so it tests itself during the second.
fn is_enabled(tick: &Tick, inputs: &Inputs) -> bool {
    let masters_agree = tick.is_on(Control::ENG_MASTER_1) == tick.is_on(Control::ENG_MASTER_2);
    tick.is_at(Control::HYD_PTU, Auto)
        && (inputs.is_airborne || masters_agree || !tick.is_on(Control::PARK_BRAKE))
}
