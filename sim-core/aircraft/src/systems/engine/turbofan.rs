//! One engine: its parts, and the order in which they act on each other.

use super::Inputs;
use super::cockpit_controls::CockpitControls;
use super::compressor::Compressor;
use super::fadec::Fadec;
use super::gas_generator::{CoreSupplies, GasGenerator, Health};
use super::ignition::Ignition;
use super::oil::OilSystem;
use super::reverser::Reverser;
use super::start_sequence::StartSequence;
use super::wear::Wear;
use crate::catalog::Failure;
use crate::systems::electrical::Bus;
use crate::systems::parts::{Seed, Side, Tick, Timer, Valve};

const START_VALVE_TRAVEL_S: f64 = 1.0;
const HP_VALVE_TRAVEL_S: f64 = 0.4;
/// A valve that is not where it was sent after this long is reported.
const VALVE_DISAGREE_S: f64 = 5.0;
/// FlyByWire's figure for air at the starter.
const STARTER_PRESSURIZED_PSI: f64 = 10.0;
/// A core this close to windmilling speed has finished running down.
const RUN_DOWN_MARGIN_PERCENT: f64 = 5.0;

#[derive(Debug, Clone)]
pub(crate) struct Turbofan {
    side: Side,
    pub fadec: Fadec,
    pub sequence: StartSequence,
    pub ignition: Ignition,
    pub start_valve: Valve,
    hp_fuel_valve: Valve,
    pub core: GasGenerator,
    pub compressor: Compressor,
    pub oil: OilSystem,
    pub reverser: Reverser,
    pub wear: Wear,
    pub thrust: Thrust,
    pub is_running: bool,
    is_running_down: bool,
    pub is_starter_pressurized: bool,
    pub is_fuel_filter_clogged: bool,
    pub bleed_port_pressure_psi: f64,
    start_valve_disagrees: Timer,
    hp_fuel_valve_disagrees: Timer,
}

/// What an engine is doing, as the displays show it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum EngineState {
    Off,
    Running,
    Starting,
    ShuttingDown,
}

/// The thrust now, and what it would settle to if the flight path asked for the least or for the most.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Thrust {
    pub now_n: f64,
    pub min_n: f64,
    pub max_n: f64,
}

impl Turbofan {
    pub(super) fn new(side: Side, seed: Seed) -> Self {
        Self {
            side,
            fadec: Fadec::new(side),
            sequence: StartSequence::default(),
            ignition: Ignition::new(side),
            start_valve: Valve::shut(START_VALVE_TRAVEL_S),
            hp_fuel_valve: Valve::shut(HP_VALVE_TRAVEL_S),
            core: GasGenerator::new(side, seed),
            compressor: Compressor::new(side),
            oil: OilSystem::new(side, seed),
            reverser: Reverser::new(side),
            wear: Wear::new(side),
            thrust: Thrust::default(),
            is_running: false,
            is_running_down: false,
            is_starter_pressurized: false,
            is_fuel_filter_clogged: false,
            bleed_port_pressure_psi: 0.0,
            start_valve_disagrees: Timer::default(),
            hp_fuel_valve_disagrees: Timer::default(),
        }
    }

    pub(super) fn update(&mut self, tick: &Tick, inputs: &Inputs) {
        let controls = CockpitControls::of(self.side, tick);
        self.reverser.update(tick, inputs, &controls, self.is_running);
        self.fadec.update(tick, inputs, &controls, &self.core, &self.reverser);
        self.sequence.update(tick, inputs, &controls, &self.core, self.fadec.is_in_control());
        self.ignition.update(tick, inputs, self.sequence.commands.ignition);
        self.move_valves(tick, inputs, &controls);

        let starter_psi = inputs.duct_pressure_psi[self.side] * self.start_valve.position();
        let supplies = CoreSupplies {
            has_fuel: !self.hp_fuel_valve.is_shut() && inputs.has_fuel[self.side],
            has_spark: self.ignition.is_sparking(),
            starter_psi,
            power_target: self.fadec.power_target,
            is_master_off: !controls.is_master_on,
        };
        self.compressor.update(tick, inputs, &self.core);
        let health = Health {
            is_wrecked: self.wear.is_wrecked,
            fan_speed_share: self.compressor.fan_speed_share(),
            extra_egt_c: self.compressor.extra_egt_c(),
        };
        self.core.update(tick, inputs, &supplies, &health);
        self.oil.update(tick, inputs, &self.core, self.wear.is_wrecked);
        self.wear.update(tick, inputs, &self.core, &self.compressor, &self.oil);

        let core = &self.core;
        self.is_running = core.is_at_speed && (core.is_lit || controls.is_master_on);
        self.is_running_down = (self.is_running || self.is_running_down)
            && core.n2_percent > inputs.performance.windmill_n2_percent + RUN_DOWN_MARGIN_PERCENT;
        self.is_starter_pressurized = starter_psi > STARTER_PRESSURIZED_PSI;
        self.is_fuel_filter_clogged = self.is_running
            && self.has_failed(tick, Failure::ENG_1_FUEL_FILTER, Failure::ENG_2_FUEL_FILTER);
        self.bleed_port_pressure_psi = inputs.performance.bleed_port_pressure_psi(core.n2_percent);
        self.thrust = self.thrust_in(inputs);
    }

    pub(crate) fn state(&self) -> EngineState {
        if self.is_running {
            EngineState::Running
        } else if self.is_starting() {
            EngineState::Starting
        } else if self.is_running_down {
            EngineState::ShuttingDown
        } else {
            EngineState::Off
        }
    }

    pub(crate) fn is_starting(&self) -> bool {
        self.sequence.is_starting() || (self.core.is_lit && !self.core.is_at_speed)
    }

    pub(crate) fn has_start_valve_fault(&self) -> bool {
        self.start_valve_disagrees.has_reached(VALVE_DISAGREE_S) && self.fadec.is_powered
    }

    pub(crate) fn has_hp_fuel_valve_fault(&self) -> bool {
        self.hp_fuel_valve_disagrees.has_reached(VALVE_DISAGREE_S) && self.fadec.is_powered
    }

    /// The amber light below the master switch.
    pub(crate) fn has_master_fault(&self) -> bool {
        self.sequence.is_aborted() || self.has_hp_fuel_valve_fault()
    }

    fn move_valves(&mut self, tick: &Tick, inputs: &Inputs, controls: &CockpitControls) {
        let commands = self.sequence.commands;
        if self.has_failed(tick, Failure::ENG_1_START_VALVE_OPEN, Failure::ENG_2_START_VALVE_OPEN) {
            self.start_valve.drive(tick, true);
        } else {
            let is_stuck_shut = self.has_failed(
                tick,
                Failure::ENG_1_START_VALVE_SHUT,
                Failure::ENG_2_START_VALVE_SHUT,
            );
            self.start_valve.drive(tick, commands.starter && !is_stuck_shut);
        }
        // The master switch shuts the valve through a solenoid on DC ESS.
        let is_master_unheard = !controls.is_master_on && !inputs.buses.has(Bus::DcEss);
        if !is_master_unheard
            && !self.has_failed(tick, Failure::ENG_1_HP_VALVE, Failure::ENG_2_HP_VALVE)
        {
            self.hp_fuel_valve.drive(tick, commands.fuel);
        }
        self.start_valve_disagrees.update(tick, commands.starter == self.start_valve.is_shut());
        self.hp_fuel_valve_disagrees.update(tick, commands.fuel == self.hp_fuel_valve.is_shut());
    }

    fn thrust_in(&self, inputs: &Inputs) -> Thrust {
        if !self.core.is_at_speed {
            return Thrust::default();
        }
        let share = self.compressor.thrust_share() * self.reverser.thrust_share();
        let at = |power: f64| inputs.performance.thrust_n(power) * share;
        let now_n = at(self.core.power);
        if !self.core.is_lit {
            return Thrust { now_n, ..Thrust::default() };
        }
        Thrust { now_n, min_n: at(self.fadec.min_power), max_n: at(self.fadec.max_power) }
    }

    fn has_failed(&self, tick: &Tick, left: Failure, right: Failure) -> bool {
        tick.has_failed(self.side.pick(left, right))
    }
}
