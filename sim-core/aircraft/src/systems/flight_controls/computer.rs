//! The seven flight control computers: their supplies, their self-test, and faults that a reset may cure.

use super::Inputs;
use super::resettable_fault::{FaultCauses, ResettableFault};
use crate::catalog::{Control, Failure};
use crate::systems::electrical::Bus;
use crate::systems::hydraulic::Circuit;
use crate::systems::parts::{Micros, Seed, Side, Tick, Trip};

/// Elevator and aileron, spoiler and elevator, and flight augmentation computers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Computer {
    Elac1,
    Elac2,
    Sec1,
    Sec2,
    Sec3,
    Fac1,
    Fac2,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Computers {
    units: [ComputerState; 7],
    /// How much longer each battery stands in for a lost bus.
    battery_1_left: Micros,
    battery_2_left: Micros,
    /// FAC 1 drops out when the emergency configuration begins, and needs a reset.
    emergency_trip: Trip,
    has_lamp_power: bool,
    /// Worked out here, where it can rest, since the ECAM and the brakes ask on every tick.
    are_working: [bool; 7],
}

#[derive(Debug, Clone, PartialEq)]
struct ComputerState {
    fault: ResettableFault,
    power_left: Micros,
    self_test_left: Micros,
    is_on: bool,
    has_failed: bool,
}

/// How long a battery stands in for a computer's lost bus. From FlightGear.
const BATTERY_BACKUP: Micros = Micros::from_seconds(30.0);
/// Any of these lights the FAULT lamps.
const LAMP_SUPPLIES: [Bus; 4] = [Bus::Ac1, Bus::Ac2, Bus::AcEss, Bus::DcEss];
pub(super) const ELAC_2_KEEPS_BATTERY_KT: f64 = 100.0;
/// The self-test runs only at power-up on the ground. From FlyByWire.
const SELF_TEST: Micros = Micros::from_seconds(8.0);
/// A computer survives a loss of power for this long, which covers a change of generator.
const RIDE_THROUGH: Micros = Micros::from_seconds(0.7);

impl Computer {
    pub(crate) const ALL: [Self; 7] =
        [Self::Elac1, Self::Elac2, Self::Sec1, Self::Sec2, Self::Sec3, Self::Fac1, Self::Fac2];

    pub(crate) fn fac(side: Side) -> Self {
        side.pick(Self::Fac1, Self::Fac2)
    }

    pub(crate) fn pushbutton(self) -> Control {
        match self {
            Self::Elac1 => Control::ELAC_1,
            Self::Elac2 => Control::ELAC_2,
            Self::Sec1 => Control::SEC_1,
            Self::Sec2 => Control::SEC_2,
            Self::Sec3 => Control::SEC_3,
            Self::Fac1 => Control::FAC_1,
            Self::Fac2 => Control::FAC_2,
        }
    }

    /// As in `ELAC 1`.
    pub(crate) fn name(self) -> &'static str {
        let pushbutton = self.pushbutton().spec();
        pushbutton.caption
    }

    fn causes(self) -> FaultCauses {
        use Failure as F;
        let (lasting, passing, recurring) = match self {
            Self::Elac1 => {
                (F::FCTL_ELAC_1, F::FCTL_ELAC_TRANSIENT_1, Some(F::FCTL_ELAC_RECURRING_1))
            }
            Self::Elac2 => {
                (F::FCTL_ELAC_2, F::FCTL_ELAC_TRANSIENT_2, Some(F::FCTL_ELAC_RECURRING_2))
            }
            Self::Sec1 => (F::FCTL_SEC_1, F::FCTL_SEC_TRANSIENT_1, None),
            Self::Sec2 => (F::FCTL_SEC_2, F::FCTL_SEC_TRANSIENT_2, None),
            Self::Sec3 => (F::FCTL_SEC_3, F::FCTL_SEC_TRANSIENT_3, None),
            Self::Fac1 => (F::FCTL_FAC_1, F::FCTL_FAC_TRANSIENT_1, None),
            Self::Fac2 => (F::FCTL_FAC_2, F::FCTL_FAC_TRANSIENT_2, None),
        };
        FaultCauses { lasting, passing, recurring }
    }
}

impl Computers {
    pub(super) fn new(seed: Seed) -> Self {
        Self {
            units: Computer::ALL.map(|computer| ComputerState {
                fault: ResettableFault::new(seed, computer.causes()),
                power_left: Micros::ZERO,
                self_test_left: SELF_TEST,
                is_on: true,
                has_failed: false,
            }),
            battery_1_left: Micros::ZERO,
            battery_2_left: Micros::ZERO,
            emergency_trip: Trip::default(),
            has_lamp_power: false,
            are_working: [false; 7],
        }
    }

    pub(super) fn update(&mut self, tick: &Tick, inputs: &Inputs) {
        let supplies = self.supplies(tick, inputs);
        self.has_lamp_power = LAMP_SUPPLIES.into_iter().any(|bus| inputs.buses.has(bus));
        for ((unit, computer), is_supplied) in
            self.units.iter_mut().zip(Computer::ALL).zip(supplies)
        {
            unit.is_on = tick.is_on(computer.pushbutton());
            unit.has_failed = unit.fault.update(tick, !unit.is_on);
            unit.power_left = if is_supplied { RIDE_THROUGH } else { unit.power_left - tick.dt };
            unit.self_test_left = match (inputs.is_airborne, unit.power_left) {
                (true, _) => Micros::ZERO,
                (false, Micros::ZERO) => SELF_TEST,
                (false, _) => unit.self_test_left - tick.dt,
            };
        }
        let fac_1 = &mut self.units[Computer::Fac1 as usize];
        let is_emergency = inputs.is_emergency_configuration && inputs.is_airborne;
        fac_1.has_failed |= self.emergency_trip.update(is_emergency, !fac_1.is_on);
        self.are_working = Computer::ALL.map(|computer| {
            let unit = &self.units[computer as usize];
            unit.is_on && !unit.has_failed && self.is_awake(computer)
        });
    }

    /// In the order of `Computer::ALL`.
    fn supplies(&mut self, tick: &Tick, inputs: &Inputs) -> [bool; 7] {
        let has = |bus: Bus| inputs.buses.has(bus);
        let count_down = |left: Micros, is_renewed: bool| {
            if is_renewed { BATTERY_BACKUP } else { left - tick.dt }
        };
        self.battery_1_left = count_down(self.battery_1_left, inputs.has_pressure.contains(&true));
        self.battery_2_left = count_down(self.battery_2_left, has(Bus::Dc2));
        let is_elac_2_needed = inputs.is_above_elac_2_battery_speed
            && !(inputs.has(Circuit::Blue) && inputs.is_gear_up);

        let side_1 = has(Bus::DcEss) || (has(Bus::DcHot1) && self.battery_1_left > Micros::ZERO);
        let battery_2 =
            has(Bus::DcHot2) && (self.battery_2_left > Micros::ZERO || is_elac_2_needed);
        let side_2 = has(Bus::Dc2);
        let fac_1 = has(Bus::AcEss) && has(Bus::DcEssShed);
        [side_1, side_2 || battery_2, side_1, side_2, side_2, fac_1, side_2 && has(Bus::Ac2)]
    }

    /// It has power and has finished its self-test.
    pub(crate) fn is_awake(&self, computer: Computer) -> bool {
        let unit = &self.units[computer as usize];
        unit.power_left > Micros::ZERO && unit.self_test_left == Micros::ZERO
    }

    pub(crate) fn is_working(&self, computer: Computer) -> bool {
        self.are_working[computer as usize]
    }

    pub(crate) fn is_fault_light_on(&self, computer: Computer) -> bool {
        self.has_lamp_power && self.units[computer as usize].is_on && !self.is_working(computer)
    }
}
