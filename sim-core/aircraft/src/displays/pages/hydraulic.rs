//! The HYD page: three circuits, each from its reservoir to its pressure, and what backs them up.

use std::fmt;

use crate::catalog::Control;
use crate::catalog::Position::Auto;
use crate::displays::entries::{Entries, named, when};
use crate::displays::{Limits, Pump, Reading, Scale, Valve};
use crate::systems::electrical::Bus;
use crate::systems::{Aircraft, hydraulic};

const PRESSURE: Scale = Scale::new(50.0, "PSI");
const LEVEL: Scale = Scale::new(0.1, "GAL");

#[derive(Debug, Clone, PartialEq)]
pub struct HydraulicPage {
    /// Green, blue and yellow.
    pub circuits: [Circuit; 3],
    pub ptu: Ptu,
    pub ram_air_turbine: StandbyPump,
    pub yellow_electric_pump: StandbyPump,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Circuit {
    pub name: &'static str,
    pub pressure: Reading,
    /// The engine's pump, or blue's electric one.
    pub pump: Pump,
    /// Blue has neither a fire valve nor an engine.
    pub fire_valve: Option<Valve>,
    pub is_engine_running: Option<bool>,
    /// Green has none.
    pub electric_motor: Option<Motor>,
    pub level: Reading,
    /// The green band on the reservoir's gauge, which ends at the gauge's top.
    pub normal_level: Limits,
    /// The top of the amber band.
    pub low_level: f64,
    pub is_air_pressure_low: bool,
    pub is_overheated: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Motor {
    pub has_power: bool,
    pub is_overheated: bool,
}

/// The power transfer unit.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Ptu {
    Off,
    Armed,
    GreenDrivesYellow,
    YellowDrivesGreen,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum StandbyPump {
    AtRest,
    Delivering,
    NotDelivering,
}

pub(super) fn sense(aircraft: &Aircraft) -> HydraulicPage {
    use hydraulic::Circuit::{Blue, Green, Yellow};
    let system = &aircraft.hydraulic;
    let standby = |is_called, is_working| match (is_called, is_working) {
        (false, _) => StandbyPump::AtRest,
        (true, true) => StandbyPump::Delivering,
        (true, false) => StandbyPump::NotDelivering,
    };
    let yellow = system.electric_pump(Yellow);
    HydraulicPage {
        circuits: [Green, Blue, Yellow].map(|circuit| one_circuit(aircraft, circuit)),
        ptu: match system.ptu.driver() {
            Some(Green) => Ptu::GreenDrivesYellow,
            Some(_) => Ptu::YellowDrivesGreen,
            None if system.ptu.is_valve_open() => Ptu::Armed,
            None => Ptu::Off,
        },
        ram_air_turbine: standby(
            system.rat.position() > 0.0,
            system.rat.rpm() > 0.0 && system.is_pressurized(Blue),
        ),
        yellow_electric_pump: standby(
            yellow.is_some_and(hydraulic::Pump::is_commanded),
            !yellow.is_some_and(hydraulic::Pump::has_low_pressure),
        ),
    }
}

fn one_circuit(aircraft: &Aircraft, circuit: hydraulic::Circuit) -> Circuit {
    use hydraulic::Circuit::{Blue, Green, Yellow};
    let system = &aircraft.hydraulic;
    let (button, low_level, normal_level) = match circuit {
        Green => (Control::HYD_ENG_1_PUMP, 0.8, Limits::between(2.1, 3.9)),
        Blue => (Control::HYD_EPUMP_BLUE, 0.53, Limits::between(1.3, 1.75)),
        Yellow => (Control::HYD_ENG_2_PUMP, 0.8, Limits::between(2.6, 3.5)),
    };
    let (engine, electric) = (circuit.engine(), system.electric_pump(circuit));
    let pump = engine.map(|side| system.engine_pump(side)).or(electric);
    let motor_bus = if circuit == Blue { Bus::Ac1 } else { Bus::AcGndFltSvc };
    let reservoir = system.reservoir(circuit);
    Circuit {
        name: circuit.name(),
        pressure: PRESSURE
            .read(system.pressure_psi(circuit))
            .amber_if(!system.is_pressurized(circuit)),
        pump: match pump.is_some_and(hydraulic::Pump::is_outlet_pressurized) {
            _ if !aircraft.controls.is_at(button, Auto) => Pump::Off,
            true => Pump::Running,
            false => Pump::LowPressure,
        },
        fire_valve: engine
            .map(|side| Valve::open_if(system.is_fire_valve_open(side)).expected_open(true)),
        is_engine_running: engine.map(|side| aircraft.engines.is_running(side)),
        electric_motor: electric.map(|pump| Motor {
            has_power: aircraft.electrical.is_powered(motor_bus),
            is_overheated: pump.is_overheated(),
        }),
        level: LEVEL.read(reservoir.level_gal()).amber_if(reservoir.is_level_low()),
        normal_level,
        low_level,
        is_air_pressure_low: reservoir.is_air_pressure_low(),
        is_overheated: reservoir.is_overheated(),
    }
}

impl HydraulicPage {
    pub(super) fn read_out(&self, entries: &mut Entries) {
        for circuit in &self.circuits {
            let motor = circuit.electric_motor;
            let driver = if circuit.is_engine_running.is_some() { "engine" } else { "electric" };
            let parts = [
                format!("{}, {driver} pump {}", circuit.pressure, circuit.pump),
                named("fire valve", circuit.fire_valve),
                when(motor.is_some_and(|motor| motor.is_overheated), "electric pump OVHT (amber)"),
                when(
                    motor.is_some_and(|motor| !motor.has_power),
                    "electric pump unpowered (amber)",
                ),
            ];
            entries.list(circuit.name, parts);
            let Limits { low, high } = circuit.normal_level;
            let reservoir = [
                format!("{} (normal {low} to {high})", circuit.level),
                when(circuit.is_air_pressure_low, "LO AIR PRESS (amber)"),
                when(circuit.is_overheated, "OVHT (amber)"),
            ];
            entries.list(format_args!("{} reservoir", circuit.name), reservoir);
        }
        entries.put("PTU", self.ptu);
        entries.put("RAT", self.ram_air_turbine);
        entries.put("YELLOW electric pump", self.yellow_electric_pump);
    }
}

impl fmt::Display for Ptu {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Off => "off (amber)",
            Self::Armed => "armed",
            Self::GreenDrivesYellow => "green drives yellow",
            Self::YellowDrivesGreen => "yellow drives green",
        })
    }
}

impl fmt::Display for StandbyPump {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::AtRest => "not in use",
            Self::Delivering => "delivering",
            Self::NotDelivering => "called for, not delivering (amber)",
        })
    }
}
