//! Bleed air and what runs on it. The ducts are quasi-static: pressure follows the valves at once.

mod anti_ice;
mod ducts;
mod engine_bleed;
mod latch;
mod leaks;
mod pack;
#[cfg(test)]
mod tests;
mod zones;

pub(crate) use anti_ice::AntiIce;
pub(crate) use ducts::Ducts;
pub(crate) use engine_bleed::EngineBleed;
pub(crate) use leaks::{LeakDetection, LeakZone};
pub(crate) use pack::Pack;
pub(crate) use zones::{Zone, Zones};

use super::Aircraft;
use super::electrical::{Bus, PoweredBuses};
use super::parts::{Pair, Seed, Settling, Side, Tick};
use crate::catalog::Failure;

#[derive(Debug, Clone)]
pub(crate) struct Bleed {
    pub engines: Pair<Settling<EngineBleed>>,
    pub ducts: Ducts,
    pub leaks: Settling<LeakDetection>,
    pub packs: Pair<Settling<Pack>>,
    pub zones: Zones,
    pub anti_ice: Settling<AntiIce>,
    is_monitor_working: Pair<bool>,
    cabin_inflow_kg_s: f64,
}

pub(crate) struct Inputs {
    buses: PoweredBuses,
    is_airborne: bool,
    altitude_ft: f64,
    ambient_temperature_c: f64,
    cabin_altitude_ft: f64,
    port_pressure_psi: Pair<f64>,
    n2_percent: Pair<f64>,
    is_engine_running: Pair<bool>,
    is_engine_starting: Pair<bool>,
    is_start_valve_open: Pair<bool>,
    is_apu_available: bool,
    apu_pressure_psi: f64,
}

impl Inputs {
    pub(crate) fn sense(aircraft: &Aircraft) -> Self {
        let (engines, flight) = (&aircraft.engines, &aircraft.flight);
        Self {
            buses: aircraft.electrical.buses(),
            is_airborne: flight.is_airborne(),
            altitude_ft: flight.altitude_ft(),
            ambient_temperature_c: flight.ambient_temperature_c(),
            cabin_altitude_ft: aircraft.pressurization.cabin_altitude_ft(),
            port_pressure_psi: Pair::from_fn(|side| engines.bleed_port_pressure_psi(side)),
            n2_percent: Pair::from_fn(|side| engines.n2_percent(side)),
            is_engine_running: engines.running(),
            is_engine_starting: Pair::from_fn(|side| engines.is_starting(side)),
            is_start_valve_open: Pair::from_fn(|side| engines.is_start_valve_open(side)),
            is_apu_available: aircraft.apu.is_available(),
            apu_pressure_psi: aircraft.apu.bleed_pressure_psi(),
        }
    }
}

impl Bleed {
    pub(crate) fn new(seed: Seed) -> Self {
        Self {
            engines: Pair::from_fn(|side| Settling::new(EngineBleed::new(side, seed))),
            ducts: Ducts::new(),
            leaks: Settling::new(LeakDetection::new()),
            packs: Pair::from_fn(|side| Settling::new(Pack::new(side))),
            zones: Zones::new(),
            anti_ice: Settling::new(AntiIce::new()),
            is_monitor_working: Pair::default(),
            cabin_inflow_kg_s: 0.0,
        }
    }

    pub(crate) fn update(&mut self, tick: &Tick, inputs: &Inputs) {
        self.is_monitor_working = Pair([
            inputs.buses.has(Bus::DcEssShed) && !tick.has_failed(Failure::BMC_1),
            inputs.buses.has(Bus::Dc2) && !tick.has_failed(Failure::BMC_2),
        ]);
        // Either monitoring computer alone can watch both sides.
        let is_monitored = self.is_monitor_working.either();

        self.leaks.update(tick, &leaks::LeakConditions::of(&self.ducts, is_monitored));
        self.ducts.drive_valves(tick, inputs, &self.leaks);
        for side in Side::BOTH {
            let conditions = engine_bleed::BleedConditions {
                is_monitored,
                has_leak: self.leaks.is_on_side(side),
                is_on_apu_air: self.ducts.has_apu_air(side),
                load_packs: self.load_packs(side),
                port_psi: inputs.port_pressure_psi[side].min(engine_bleed::AMPLE_PSI),
                needs_high_stage: inputs.n2_percent[side]
                    < engine_bleed::HIGH_STAGE_BELOW_N2_PERCENT,
                is_engine_running: inputs.is_engine_running[side],
                is_start_valve_open: inputs.is_start_valve_open[side],
            };
            self.engines[side].update(tick, &conditions);
        }
        self.ducts.settle(inputs, &self.engines);

        let is_pack_running = Pair::from_fn(|side| self.packs[side].is_running());
        for side in Side::BOTH {
            let has_partner = is_pack_running[side.other()];
            self.packs[side]
                .update(tick, &pack::PackConditions::of(side, inputs, &self.ducts, has_partner));
        }
        let normal_kg_s = pack::NORMAL_FLOW_KG_S.at(inputs.cabin_altitude_ft);
        self.cabin_inflow_kg_s =
            self.packs.0.iter().map(|pack| pack.flow_ratio() * normal_kg_s).sum();
        self.zones.update(tick, inputs, &self.packs);
        self.anti_ice.update(tick, &anti_ice::AntiIceConditions::of(inputs, &self.ducts));
    }

    /// The duct's pressure above ambient.
    pub(crate) fn duct_pressure_psi(&self, side: Side) -> f64 {
        self.ducts.pressure_psi(side)
    }

    pub(crate) fn is_apu_valve_open(&self) -> bool {
        !self.ducts.apu_valve().is_shut()
    }

    pub(crate) fn is_engine_supplying(&self, side: Side) -> bool {
        self.engines[side].is_supplying()
    }

    /// A loop has found hot air somewhere, so the ducts must stay apart.
    pub(crate) fn has_leak(&self) -> bool {
        LeakZone::ALL.into_iter().any(|zone| self.leaks.is_detected(zone))
    }

    pub(crate) fn is_monitor_working(&self, side: Side) -> bool {
        self.is_monitor_working[side]
    }

    /// What both packs blow into the cabin.
    pub(crate) fn cabin_inflow_kg_s(&self) -> f64 {
        self.cabin_inflow_kg_s
    }

    /// What one engine has to supply, counted in packs at normal flow.
    fn load_packs(&self, side: Side) -> f64 {
        let demand = |side| self.packs[side].flow_ratio() + self.anti_ice.load_packs(side);
        let feeds_both =
            !self.ducts.crossbleed().is_shut() && !self.engines[side.other()].is_supplying();
        demand(side) + if feeds_both { demand(side.other()) } else { 0.0 }
    }
}
