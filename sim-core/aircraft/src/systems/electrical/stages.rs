//! The three stages in which a tick works the network out. Each depends only on its inputs, so it rests while they do.
//!
//! Between the stages, the emergency generator and the charge limiters look at the network so far.

use super::alternating::MainSources;
use super::load::Loads;
use super::network::Network;
use super::{Bus, Contactor};
use crate::systems::parts::{Pair, Settles, Tick};

/// The main AC buses.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct MainAc(pub Network);

/// All that the generators and ground power feed.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Generated(pub Network);

/// The whole network, batteries included, and the loads that do not vary.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Whole {
    pub network: Network,
    pub standing_loads: Loads,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Generation {
    pub main: MainSources,
    pub is_ac_ess_transfer_due: bool,
    pub is_emergency_generator_offered: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct NetworkSupplies {
    pub generation: Generation,
    pub has_charge: Pair<bool>,
    pub is_battery_closed: Pair<bool>,
    pub is_above_50_kt: bool,
    pub is_apu_starter_wanted: bool,
    pub is_airborne: bool,
}

impl Settles for MainAc {
    type Inputs = MainSources;

    fn update(&mut self, tick: &Tick, sources: &MainSources) {
        self.0 = main_ac(tick, sources);
    }
}

impl Settles for Generated {
    type Inputs = Generation;

    fn update(&mut self, tick: &Tick, generation: &Generation) {
        self.0 = generated(tick, generation);
    }
}

impl Settles for Whole {
    type Inputs = NetworkSupplies;

    fn update(&mut self, tick: &Tick, supplies: &NetworkSupplies) {
        let mut network = generated(tick, &supplies.generation);
        network.connect_batteries(tick, supplies.has_charge, supplies.is_battery_closed);
        network.connect_battery_backup(tick, supplies.is_above_50_kt);
        let has_both_batteries = supplies.is_battery_closed.both()
            && [Bus::DcBat, Bus::DcHot1, Bus::DcHot2].iter().all(|bus| network.is_live(*bus));
        network.switch(Contactor::ApuStarter, has_both_batteries && supplies.is_apu_starter_wanted);
        *self =
            Self { network, standing_loads: Loads::standing(tick, supplies.is_airborne, &network) };
    }
}

fn main_ac(tick: &Tick, sources: &MainSources) -> Network {
    let mut network = Network::default();
    network.connect_main_ac(tick, sources);
    network
}

fn generated(tick: &Tick, generation: &Generation) -> Network {
    let mut network = main_ac(tick, &generation.main);
    network.connect_ac_ess(tick, generation.is_ac_ess_transfer_due);
    network.connect_emergency_generator(tick, generation.is_emergency_generator_offered);
    let rectifier_2_input = network.connect_service_ac(tick, generation.main.external_power);
    network.connect_main_dc(tick, rectifier_2_input);
    network.connect_dc_ess(tick);
    network
}
