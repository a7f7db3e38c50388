//! Three hydraulic circuits, the pumps that feed them, and the unit that lets green and yellow drive each other.

mod brake_accumulator;
mod circuit;
mod flow;
mod power_transfer_unit;
mod pump;
mod ram_air_turbine;
mod reservoir;
#[cfg(test)]
mod tests;

use brake_accumulator::BrakeAccumulator;
pub(crate) use circuit::Circuit;
use circuit::Pipework;
use flow::Flows;
pub(crate) use power_transfer_unit::PowerTransferUnit;
pub(crate) use pump::Pump;
use pump::{Drive, ELECTRIC_PUMP_GAL_S, engine_pump_gal_s};
pub(crate) use ram_air_turbine::RamAirTurbine;
pub(crate) use reservoir::Reservoir;

use super::Aircraft;
use super::brakes::BrakeDraw;
use super::electrical::{Bus, PoweredBuses};
use super::parts::{Pair, Seed, Side, Tick, Valve};
use crate::catalog::Position::Auto;
use crate::catalog::{Control, Failure};

/// From FlightGear.
const FIRE_VALVE_TRAVEL_S: f64 = 4.0;
/// From FlyByWire.
const BLUE_PUMP_STARTS_AT_N2_PERCENT: f64 = 55.0;
/// From FlyByWire.
const LEAK_MEASUREMENT_VALVES_FORCED_OPEN_KT: f64 = 100.0;
/// From FlyByWire.
const HELD_BY_RETRACTED_GEAR_GAL: f64 = 1.3;
/// Our estimate, sized so that an engine pump at idle meets the demand and an electric pump struggles to.
const GEAR_DEMAND_GAL_S: f64 = 0.2;
/// Our estimate, sized so that an engine pump at idle meets the demand and an electric pump struggles to.
const SLAT_OR_FLAP_MOTOR_GAL_S: f64 = 0.04;
/// What a running electric pump draws with no flow.
const ELECTRIC_PUMP_IDLE_W: f64 = 2000.0;
/// What each gallon a second adds to that at 3,000 psi.
const ELECTRIC_PUMP_W_PER_GAL_S: f64 = 80_000.0;
/// 45 A on three phases, from FlyByWire, at a power factor of 0.7.
const MAX_ELECTRIC_PUMP_W: f64 = 11_000.0;

#[derive(Debug, Clone)]
pub(crate) struct Hydraulic {
    circuits: [Pipework; 3],
    engine_pumps: Pair<Pump>,
    fire_valves: Pair<Valve>,
    blue_pump: Pump,
    yellow_pump: Pump,
    pub ptu: PowerTransferUnit,
    pub rat: RamAirTurbine,
    brake_accumulator: BrakeAccumulator,
}

pub(crate) struct Inputs {
    buses: PoweredBuses,
    is_airborne: bool,
    airspeed_kt: f64,
    ambient_psi: f64,
    bleed_psi: f64,
    n2_percent: Pair<f64>,
    is_oil_pressure_low: Pair<bool>,
    commands_rat_extension: bool,
    gear_extension_fraction: f64,
    is_gear_driven: bool,
    slat_and_flap_motors: [u8; 3],
    brakes: BrakeDraw,
}

impl Inputs {
    pub(crate) fn sense(aircraft: &Aircraft) -> Self {
        let Aircraft { flight, engines, bleed, .. } = aircraft;
        // The reservoirs tap engine 1 ahead of its bleed valve, or else the crossbleed duct.
        let duct_psi = bleed.duct_pressure_psi(Side::Left);
        Self {
            buses: aircraft.electrical.buses(),
            is_airborne: flight.is_airborne(),
            airspeed_kt: flight.airspeed_kt(),
            ambient_psi: flight.ambient_pressure_psi(),
            bleed_psi: engines.bleed_port_pressure_psi(Side::Left).max(duct_psi),
            n2_percent: Pair::from_fn(|side| engines.n2_percent(side)),
            is_oil_pressure_low: Pair::from_fn(|side| engines.is_oil_pressure_low(side)),
            commands_rat_extension: aircraft.electrical.commands_rat_extension(),
            gear_extension_fraction: aircraft.gear.extension_fraction(),
            is_gear_driven: aircraft.gear.is_driven(),
            slat_and_flap_motors: Circuit::ALL
                .map(|circuit| aircraft.flight_controls.motors_running_on(circuit)),
            brakes: aircraft.brakes.draw(),
        }
    }
}

impl Hydraulic {
    pub(crate) fn new(seed: Seed) -> Self {
        Self {
            circuits: Circuit::ALL.map(Pipework::new),
            engine_pumps: Pair::from_fn(|side| Pump::engine_driven(seed, side)),
            fire_valves: Pair::from_fn(|_| Valve::open(FIRE_VALVE_TRAVEL_S)),
            blue_pump: Pump::blue_electric(seed),
            yellow_pump: Pump::yellow_electric(seed),
            ptu: PowerTransferUnit::new(seed),
            rat: RamAirTurbine::default(),
            brake_accumulator: BrakeAccumulator::charged(),
        }
    }

    pub(crate) fn update(&mut self, tick: &Tick, inputs: &Inputs) {
        for side in Side::BOTH {
            self.drive_engine_pump(tick, inputs, side);
        }
        self.drive_electric_pumps(tick, inputs);
        self.rat.update(tick, inputs);

        let [green_flows, blue_flows, yellow_flows] =
            Circuit::ALL.map(|circuit| self.flows(circuit, inputs));
        let [green, blue, yellow] = &mut self.circuits;
        blue.settle(tick, &blue_flows);
        self.ptu.couple(tick, inputs, (green, green_flows), (yellow, yellow_flows));

        let gear_gal = HELD_BY_RETRACTED_GEAR_GAL * (1.0 - inputs.gear_extension_fraction);
        green.fill_actuators(tick, gear_gal);
        if tick.has_failed(Failure::BRAKES_LEAK_GREEN) {
            green.reservoir.spill(brake_accumulator::leak_gal(tick, inputs.brakes.normal_psi));
        }
        self.brake_accumulator.update(tick, inputs.brakes, yellow);

        for circuit in Circuit::ALL {
            self.finish_circuit(tick, inputs, circuit);
        }
    }

    fn drive_engine_pump(&mut self, tick: &Tick, inputs: &Inputs, side: Side) {
        let is_fire_pushed = tick.is_fire_button_pushed(side);
        let has_essential_dc = inputs.buses.has(Bus::DcEss);
        if has_essential_dc {
            self.fire_valves[side].drive(tick, !is_fire_pushed);
        }
        // A solenoid holds the pump off, so without power it pumps whatever its pushbutton says.
        let has_solenoid = has_essential_dc || (side == Side::Right && inputs.buses.has(Bus::Dc2));
        let is_selected =
            tick.is_at(side.pick(Control::HYD_ENG_1_PUMP, Control::HYD_ENG_2_PUMP), Auto);
        let is_commanded = (is_selected && !is_fire_pushed) || !has_solenoid;
        let offered_gal_s = engine_pump_gal_s(inputs.n2_percent[side]);
        let drive = Drive {
            is_selected,
            is_commanded,
            is_turning: offered_gal_s > 0.0,
            lacks_power: false,
            is_watched: inputs.is_airborne || !inputs.is_oil_pressure_low[side],
            offered_gal_s: offered_gal_s * self.fire_valves[side].position(),
        };
        let reservoir = &self.circuits[Circuit::of_engine(side) as usize].reservoir;
        self.engine_pumps[side].update(tick, drive, reservoir);
    }

    fn drive_electric_pumps(&mut self, tick: &Tick, inputs: &Inputs) {
        let drive = |is_selected: bool, is_wanted: bool, control: Bus, motor: Bus| {
            let is_commanded = is_selected && is_wanted && inputs.buses.has(control);
            let is_turning = is_commanded && inputs.buses.has(motor);
            let offered_gal_s = ELECTRIC_PUMP_GAL_S * f64::from(is_turning);
            let lacks_power = is_selected && is_wanted && !is_turning;
            Drive {
                is_selected,
                is_commanded,
                is_turning,
                lacks_power,
                is_watched: true,
                offered_gal_s,
            }
        };
        let is_blue_wanted = inputs.is_airborne
            || inputs.n2_percent.0.iter().any(|n2| *n2 >= BLUE_PUMP_STARTS_AT_N2_PERCENT)
            || tick.is_on(Control::HYD_EPUMP_BLUE_OVRD);
        let blue =
            drive(tick.is_at(Control::HYD_EPUMP_BLUE, Auto), is_blue_wanted, Bus::DcEss, Bus::Ac1);
        let yellow = drive(tick.is_on(Control::HYD_EPUMP_YELLOW), true, Bus::Dc2, Bus::AcGndFltSvc);
        self.blue_pump.update(tick, blue, &self.circuits[Circuit::Blue as usize].reservoir);
        self.yellow_pump.update(tick, yellow, &self.circuits[Circuit::Yellow as usize].reservoir);
    }

    fn flows(&self, circuit: Circuit, inputs: &Inputs) -> Flows {
        let suction = self.reservoir(circuit).suction();
        let delivery = |pump: Option<&Pump>| suction * pump.map_or(0.0, Pump::capacity_gal_s);
        let moves_gear = circuit == Circuit::Green && inputs.is_gear_driven;
        Flows {
            engine_pump: delivery(circuit.engine().map(|side| &self.engine_pumps[side])),
            electric_pump: delivery(self.electric_pump(circuit)),
            ram_air_turbine: circuit.pick(0.0, suction * self.rat.capacity_gal_s(), 0.0),
            power_transfer: 0.0,
            heavy_users: GEAR_DEMAND_GAL_S * f64::from(moves_gear)
                + SLAT_OR_FLAP_MOTOR_GAL_S
                    * f64::from(inputs.slat_and_flap_motors[circuit as usize]),
        }
    }

    /// What follows from the circuit's new pressure: its switches, its heat and its leaks.
    fn finish_circuit(&mut self, tick: &Tick, inputs: &Inputs, circuit: Circuit) {
        let pipework = &mut self.circuits[circuit as usize];
        let engine_pump = circuit.engine().map(|side| &mut self.engine_pumps[side]);
        let electric_pump =
            circuit.pick(None, Some(&mut self.blue_pump), Some(&mut self.yellow_pump));
        let mut heating_c_s = self.ptu.heating_c_s(circuit);
        for pump in [engine_pump, electric_pump].into_iter().flatten() {
            pump.sense_outlet(pipework);
            heating_c_s += pump.heating_c_s();
        }
        pipework.update_reservoir(tick, inputs, heating_c_s);
        pipework.is_leak_measurement_valve_open = tick
            .is_at(circuit.leak_measurement_pushbutton(), Auto)
            || inputs.airspeed_kt >= LEAK_MEASUREMENT_VALVES_FORCED_OPEN_KT;
    }

    fn pipework(&self, circuit: Circuit) -> &Pipework {
        &self.circuits[circuit as usize]
    }

    pub(crate) fn pressure_psi(&self, circuit: Circuit) -> f64 {
        self.pipework(circuit).pressure_psi()
    }

    /// Whether the circuit's pressure switch senses pressure.
    pub(crate) fn is_pressurized(&self, circuit: Circuit) -> bool {
        self.pipework(circuit).is_pressurized()
    }

    pub(crate) fn powers_flight_controls(&self, circuit: Circuit) -> bool {
        self.is_pressurized(circuit) && self.pipework(circuit).is_leak_measurement_valve_open
    }

    /// From 0 to 1: the share of their speed that gear, slats and flaps get.
    pub(crate) fn priority_valve_opening(&self, circuit: Circuit) -> f64 {
        self.pipework(circuit).priority_valve_opening()
    }

    pub(crate) fn reservoir(&self, circuit: Circuit) -> &Reservoir {
        &self.pipework(circuit).reservoir
    }

    pub(crate) fn engine_pump(&self, side: Side) -> &Pump {
        &self.engine_pumps[side]
    }

    /// The circuit's electric pump. Green has none.
    pub(crate) fn electric_pump(&self, circuit: Circuit) -> Option<&Pump> {
        circuit.pick(None, Some(&self.blue_pump), Some(&self.yellow_pump))
    }

    pub(crate) fn is_fire_valve_open(&self, side: Side) -> bool {
        !self.fire_valves[side].is_shut()
    }

    pub(crate) fn is_ptu_carrying_a_circuit(&self) -> bool {
        self.ptu.driver().is_some()
            && self.is_pressurized(Circuit::Green)
            && self.is_pressurized(Circuit::Yellow)
    }

    pub(crate) fn is_rat_extended(&self) -> bool {
        self.rat.is_extended()
    }

    pub(crate) fn electric_pump_load_w(&self, circuit: Circuit) -> f64 {
        if !self.electric_pump(circuit).is_some_and(Pump::is_turning) {
            return 0.0;
        }
        let working_w = ELECTRIC_PUMP_W_PER_GAL_S * self.pipework(circuit).used_gal_s();
        (ELECTRIC_PUMP_IDLE_W + working_w).min(MAX_ELECTRIC_PUMP_W)
    }

    pub(crate) fn brake_accumulator_psi(&self) -> f64 {
        self.brake_accumulator.pressure_psi()
    }

    /// All of the circuit's fluid that is still aboard. This plus the reservoir's `lost_gal` never changes.
    pub(crate) fn fluid_gal(&self, circuit: Circuit) -> f64 {
        self.pipework(circuit).fluid_gal()
            + circuit.pick(0.0, 0.0, self.brake_accumulator.fluid_gal())
    }
}
