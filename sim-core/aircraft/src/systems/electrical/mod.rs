//! The electrical system: its sources, the network that joins them to the buses, and the loads.

mod alternating;
mod battery;
mod bus;
mod charge_limiter;
mod contactor;
mod direct;
mod drive;
mod emergency_generator;
mod external_power;
mod generator;
mod indications;
mod load;
mod network;
mod stages;
#[cfg(test)]
mod tests;
mod wiring;

use alternating::MainSources;
use battery::{Battery, DC_BUS_V};
pub(crate) use bus::{Bus, PoweredBuses, Source};
use charge_limiter::{ChargeLimiter, NetworkState};
pub(crate) use contactor::Contactor;
use drive::{Duty, IntegratedDrive};
use emergency_generator::EmergencyGenerator;
use external_power::ExternalPower;
pub(crate) use generator::{Generator, NOMINAL_AC_V, NOMINAL_HZ, NORMAL_AC_V, NORMAL_HZ};
use load::Loads;
use network::Network;
use stages::{Generated, Generation, MainAc, NetworkSupplies, Whole};

use super::Aircraft;
use super::hydraulic::Circuit;
use super::parts::{Pair, Settling, Side, Tick, Timer};
use crate::catalog::{Control, Failure};

/// How long AC 1 must be dead before AC ESS moves to AC 2 by itself.
const AC_ESS_TRANSFER_S: f64 = 3.0;
const EMERGENCY_ABOVE_KT: f64 = 100.0;
const INVERTER_ON_AC_ESS_FROM_KT: f64 = 50.0;

#[derive(Debug, Clone)]
pub(crate) struct Electrical {
    drives: Pair<IntegratedDrive>,
    generators: Pair<Generator>,
    apu_generator: Generator,
    external_power: ExternalPower,
    emergency_generator: EmergencyGenerator,
    batteries: Pair<Battery>,
    charge_limiters: Pair<ChargeLimiter>,
    without_ac_1: Timer,
    is_emergency_configuration: bool,
    main_ac: Settling<MainAc>,
    generated: Settling<Generated>,
    whole: Settling<Whole>,
    network: Network,
    loads: Loads,
}

#[derive(Default)]
pub(crate) struct Inputs {
    n2_percent: Pair<f64>,
    apu_generator_hz: f64,
    is_apu_available: bool,
    apu_control_w: f64,
    apu_starter_w: f64,
    is_airborne: bool,
    airspeed_kt: f64,
    ambient_c: f64,
    blue_pressure_psi: f64,
    blue_pump_w: f64,
    yellow_pump_w: f64,
}

impl Inputs {
    pub(crate) fn sense(aircraft: &Aircraft) -> Self {
        let Aircraft { apu, engines, flight, hydraulic, .. } = aircraft;
        Self {
            n2_percent: Pair::from_fn(|side| engines.n2_percent(side)),
            apu_generator_hz: NOMINAL_HZ * apu.generator_speed_fraction(),
            is_apu_available: apu.is_available(),
            apu_control_w: apu.control_load_w(),
            apu_starter_w: apu.starter_load_w(),
            is_airborne: flight.is_airborne(),
            airspeed_kt: flight.airspeed_kt(),
            ambient_c: flight.ambient_temperature_c(),
            blue_pressure_psi: hydraulic.pressure_psi(Circuit::Blue),
            blue_pump_w: hydraulic.electric_pump_load_w(Circuit::Blue),
            yellow_pump_w: hydraulic.electric_pump_load_w(Circuit::Yellow),
        }
    }

    fn is_above_100_kt(&self) -> bool {
        self.airspeed_kt > EMERGENCY_ABOVE_KT
    }
}

impl Electrical {
    pub(crate) fn new() -> Self {
        Self {
            drives: Pair::from_fn(IntegratedDrive::new),
            generators: Pair([
                Generator::new(Control::GEN_1, Failure::GEN_1, Failure::GEN_1_TRIP),
                Generator::new(Control::GEN_2, Failure::GEN_2, Failure::GEN_2_TRIP),
            ]),
            apu_generator: Generator::new(
                Control::APU_GEN,
                Failure::APU_GEN,
                Failure::APU_GEN_TRIP,
            ),
            external_power: ExternalPower::default(),
            emergency_generator: EmergencyGenerator::default(),
            batteries: Pair::from_fn(Battery::full),
            charge_limiters: Pair::from_fn(ChargeLimiter::new),
            without_ac_1: Timer::default(),
            is_emergency_configuration: false,
            main_ac: Settling::default(),
            generated: Settling::default(),
            whole: Settling::default(),
            network: Network::parked(),
            loads: Loads::default(),
        }
    }

    pub(crate) fn update(&mut self, tick: &Tick, inputs: &Inputs) {
        let main = self.turn_main_sources(tick, inputs);
        self.main_ac.update(tick, &main);
        let generation = self.back_up_main_ac(tick, inputs, main);
        self.generated.update(tick, &generation);
        let supplies = self.bring_in_batteries(tick, inputs, generation);
        self.whole.update(tick, &supplies);
        self.network = self.whole.network;
        self.carry_loads(tick, inputs);
    }

    fn turn_main_sources(&mut self, tick: &Tick, inputs: &Inputs) -> MainSources {
        for side in Side::BOTH {
            let duty = Duty {
                n2_percent: inputs.n2_percent[side],
                load_percent: self.generators[side].load_percent(),
                ambient_c: inputs.ambient_c,
            };
            let shaft_hz = self.drives[side].update(tick, &duty);
            let is_isolated = tick.is_fire_button_pushed(side);
            self.generators[side].update(tick, if is_isolated { 0.0 } else { shaft_hz });
        }
        self.apu_generator.update(tick, inputs.apu_generator_hz);
        let is_parked = !inputs.is_airborne && inputs.airspeed_kt < 1.0;
        self.external_power.update(
            tick,
            is_parked,
            self.network.shorted == Some(Source::ExternalPower),
        );
        MainSources {
            generators: Pair::from_fn(|side| self.generators[side].is_ready()),
            apu_generator: self.apu_generator.is_ready(),
            external_power: self.external_power.is_available(),
        }
    }

    fn back_up_main_ac(&mut self, tick: &Tick, inputs: &Inputs, main: MainSources) -> Generation {
        let network = &self.main_ac.0;
        let without_ac_1 = self.without_ac_1.update(tick, !network.is_live(Bus::Ac1));
        self.is_emergency_configuration = !network.has_main_ac() && inputs.is_above_100_kt();
        let has_solenoid_power = self.is_powered(Bus::DcHot1) || self.is_powered(Bus::DcHot2);
        let generator = &mut self.emergency_generator;
        generator.update(tick, inputs, self.is_emergency_configuration, has_solenoid_power);
        let may_couple = !network.has_main_ac() || generator.is_selected_by_hand();
        Generation {
            main,
            is_ac_ess_transfer_due: without_ac_1.has_reached(AC_ESS_TRANSFER_S),
            is_emergency_generator_offered: generator.has_output() && may_couple,
        }
    }

    fn bring_in_batteries(
        &mut self,
        tick: &Tick,
        inputs: &Inputs,
        generation: Generation,
    ) -> NetworkSupplies {
        let network = &self.generated.0;
        let network_state = NetworkState {
            has_main_ac: network.has_main_ac(),
            has_emergency_generator: network.is_closed(Contactor::EmergencyGeneratorLine),
            is_rectifier_on_dc_bat: network.is_live(Bus::DcBat),
        };
        NetworkSupplies {
            generation,
            has_charge: Pair::from_fn(|side| self.batteries[side].has_charge()),
            is_battery_closed: Pair::from_fn(|side| {
                self.charge_limiters[side].update(
                    tick,
                    inputs,
                    &network_state,
                    &self.batteries[side],
                )
            }),
            is_above_50_kt: inputs.airspeed_kt >= INVERTER_ON_AC_ESS_FROM_KT,
            is_apu_starter_wanted: inputs.apu_starter_w > 0.0,
            is_airborne: inputs.is_airborne,
        }
    }

    fn carry_loads(&mut self, tick: &Tick, inputs: &Inputs) {
        let network = &self.network;
        let charging_a: f64 =
            self.batteries.0.iter().map(|battery| battery.current_a().max(0.0)).sum();
        self.loads = self.whole.standing_loads.with_varying(inputs, network, charging_a * DC_BUS_V);
        for side in Side::BOTH {
            let source = Source::generator(side);
            self.generators[side].carry(
                tick,
                self.loads.on(source),
                network.shorted == Some(source),
            );
            let is_on_charge = network.feed(Bus::hot(side)).is_some_and(|feed| !feed.is_battery())
                && !network.is_closed(Contactor::ApuStarter);
            self.batteries[side].update(tick, is_on_charge, self.loads.on_battery(side));
        }
        let source = Source::ApuGenerator;
        self.apu_generator.carry(tick, self.loads.on(source), network.shorted == Some(source));
    }
}
