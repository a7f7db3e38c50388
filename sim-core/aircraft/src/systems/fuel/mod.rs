//! The fuel system: five tanks, six pumps, and two feed lines that a crossfeed valve can join.

mod apu_feed;
mod centre_control;
mod feed_line;
mod gravity;
mod ledger;
mod pump;
mod tanks;
#[cfg(test)]
mod tests;

use apu_feed::ApuFeed;
use centre_control::CentreControl;
use feed_line::FeedLine;
use gravity::Aeration;
use ledger::Ledger;
use pump::{PumpConditions, Pumps};
pub(crate) use pump::{PumpId, TankPump};
pub use tanks::KG_PER_US_GALLON;
pub(crate) use tanks::{Tank, Tanks};

use super::Aircraft;
use super::apu::Shutdown;
use super::electrical::{Bus, PoweredBuses};
use super::parts::{Pair, Settling, Side, Tick, Timer, Valve};
use crate::catalog::{Control, Failure};

const CROSSFEED_TRAVEL_S: f64 = 2.0;
/// A valve that is not where it was sent after this long is reported.
const VALVE_DISAGREE_S: f64 = 6.0;
/// The share of the other engine's fuel that gets past a worn crossfeed seal: a modelling choice.
const SEEP_SHARE: f64 = 0.5;
const SECONDS_PER_HOUR: f64 = 3600.0;
/// Every leak runs at this rate, so that its size does not tell where it is: a modelling choice.
const LEAK_KG_PER_S: f64 = 1.0;

#[derive(Debug, Clone)]
pub(crate) struct Fuel {
    pub tanks: Tanks,
    pumps: Settling<Pumps>,
    centre_control: CentreControl,
    pub crossfeed: Valve,
    crossfeed_disagrees: Timer,
    pub lines: Pair<FeedLine>,
    pub apu_feed: ApuFeed,
    pub aeration: Aeration,
    pub ledger: Ledger,
    pub is_contaminated: bool,
}

pub(crate) struct Inputs {
    buses: PoweredBuses,
    is_generator_1_excited: bool,
    is_airborne: bool,
    altitude_ft: f64,
    field_elevation_ft: f64,
    /// The outside air, as the speed heats it.
    skin_c: f64,
    are_slats_out: bool,
    is_engine_running: Pair<bool>,
    engine_flow_kg_h: Pair<f64>,
    is_apu_turning: bool,
    is_apu_stopped_for_fire: bool,
    apu_flow_kg_h: f64,
}

/// Where a feed line's fuel comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum FuelSource {
    Pumped(Tank),
    BothWings,
    /// No pump gives pressure, so the engine sucks from its own inner tank.
    Gravity,
}

impl Inputs {
    pub(crate) fn sense(aircraft: &Aircraft) -> Self {
        let (flight, engines) = (&aircraft.flight, &aircraft.engines);
        Self {
            buses: aircraft.electrical.buses(),
            is_generator_1_excited: aircraft.electrical.is_generator_excited(Side::Left),
            is_airborne: flight.is_airborne(),
            altitude_ft: flight.altitude_ft(),
            field_elevation_ft: flight.field_elevation_ft(),
            skin_c: flight.total_temperature_c(),
            are_slats_out: aircraft.flight_controls.slats_deg() > 0.0,
            is_engine_running: engines.running(),
            engine_flow_kg_h: Pair::from_fn(|side| engines[side].core.fuel_flow_kg_h),
            is_apu_turning: aircraft.apu.n_percent() > 0.0,
            is_apu_stopped_for_fire: aircraft.apu.shutdown() == Some(Shutdown::Emergency),
            apu_flow_kg_h: aircraft.apu.fuel_flow_kg_h(),
        }
    }

    /// The crossfeed and transfer valves each have two motors, on different buses.
    fn has_valve_power(&self) -> bool {
        self.buses.has(Bus::DcEssShed) || self.buses.has(Bus::Dc2)
    }
}

impl Fuel {
    pub(crate) fn new() -> Self {
        let (tanks, lines) = (Tanks::parked(), Pair::from_fn(FeedLine::full));
        let in_lines_kg = lines[Side::Left].held_kg + lines[Side::Right].held_kg;
        Self {
            ledger: Ledger::opening_with(tanks.total_kg(), in_lines_kg),
            tanks,
            pumps: Settling::new(Pumps(PumpId::ALL.map(TankPump::new))),
            centre_control: CentreControl::default(),
            crossfeed: Valve::shut(CROSSFEED_TRAVEL_S),
            crossfeed_disagrees: Timer::default(),
            lines,
            apu_feed: ApuFeed::new(),
            aeration: Aeration::default(),
            is_contaminated: false,
        }
    }

    pub(crate) fn update(&mut self, tick: &Tick, inputs: &Inputs) {
        self.is_contaminated = tick.has_failed(Failure::FUEL_CONTAMINATION);
        self.ledger.load(self.tanks.refuel(tick));
        self.centre_control.update(tick, inputs, &self.tanks);
        self.pumps.update(tick, &PumpConditions::of(inputs, &self.tanks, &self.centre_control));
        self.move_crossfeed(tick, inputs);
        self.aeration.update(tick, inputs);

        let before = self.tanks.quantities();
        for side in Side::BOTH {
            self.feed_engine(side, tick, inputs);
        }
        self.feed_apu(tick, inputs);
        self.ledger.leaked_kg += self.tanks.leak(tick);
        if tick.is_on(Control::UNLIMITED_FUEL) {
            self.ledger.load(self.tanks.restore(before));
        }
        self.tanks.update(tick, inputs);
        self.ledger.update(inputs, self.tanks.total_kg());
    }

    /// The fuel in the tanks, as the gauges show it.
    pub(crate) fn on_board_kg(&self) -> f64 {
        self.tanks.total_kg()
    }

    pub(crate) fn is_apu_fed(&self) -> bool {
        self.apu_feed.has_fuel
    }

    pub(crate) fn pump(&self, id: PumpId) -> &TankPump {
        &self.pumps.0[id.index()]
    }

    pub(crate) fn has_crossfeed_fault(&self) -> bool {
        self.crossfeed_disagrees.has_reached(VALVE_DISAGREE_S)
    }

    /// What the gauges and the flow meters between them cannot account for.
    pub(crate) fn missing_kg(&self) -> f64 {
        self.ledger.departure_kg - self.ledger.used_kg() - self.on_board_kg()
    }

    fn move_crossfeed(&mut self, tick: &Tick, inputs: &Inputs) {
        let is_selected = tick.is_on(Control::FUEL_XFEED);
        let has_power = inputs.has_valve_power();
        if has_power && !tick.has_failed(Failure::FUEL_XFEED_VALVE) {
            self.crossfeed.drive(tick, is_selected);
        }
        let disagrees = self.crossfeed.position() != f64::from(is_selected);
        self.crossfeed_disagrees.update(tick, has_power && disagrees);
    }

    fn feed_engine(&mut self, side: Side, tick: &Tick, inputs: &Inputs) {
        let source = self.source(side);
        let line = &mut self.lines[side];
        line.update(tick, inputs, source == FuelSource::Gravity, &self.aeration);
        let spent = line.spend(tick, inputs);
        self.ledger.burn_in_engine(side, spent.burnt_kg);
        self.ledger.leaked_kg += spent.leaked_kg;

        let wanted_kg = line.wanted_kg();
        let seep = side.pick(Failure::FUEL_XFEED_SEEP_RIGHT, Failure::FUEL_XFEED_SEEP_LEFT);
        let seeps = tick.has_failed(seep)
            && source == FuelSource::Pumped(Tank::Inner(side))
            && self.is_wing_pumping(side.other());
        let seeped_kg = if seeps {
            self.tanks.draw(Tank::Inner(side.other()), wanted_kg * SEEP_SHARE)
        } else {
            0.0
        };
        self.lines[side].held_kg += seeped_kg + self.draw(source, side, wanted_kg - seeped_kg);
    }

    fn feed_apu(&mut self, tick: &Tick, inputs: &Inputs) {
        let source = self.source(Side::Left);
        let has_own_tank = self.tanks.kg(Tank::Inner(Side::Left)) > 0.0;
        self.apu_feed.update(tick, inputs, source != FuelSource::Gravity, has_own_tank);
        if self.apu_feed.has_fuel {
            let wanted_kg = inputs.apu_flow_kg_h / SECONDS_PER_HOUR * tick.dt_s;
            let burnt_kg = self.draw(source, Side::Left, wanted_kg);
            self.ledger.burn_in_apu(burnt_kg);
        }
    }

    /// The centre pumps win over the wing pumps by their higher pressure.
    fn source(&self, side: Side) -> FuelSource {
        let is_joined = !self.crossfeed.is_shut();
        let is_centre_pumping = |side| self.pump(PumpId::Centre(side)).is_delivering;
        if is_centre_pumping(side) || (is_joined && is_centre_pumping(side.other())) {
            return FuelSource::Pumped(Tank::Centre);
        }
        match (self.is_wing_pumping(side), is_joined && self.is_wing_pumping(side.other())) {
            (true, true) => FuelSource::BothWings,
            (true, false) => FuelSource::Pumped(Tank::Inner(side)),
            (false, true) => FuelSource::Pumped(Tank::Inner(side.other())),
            (false, false) => FuelSource::Gravity,
        }
    }

    fn is_wing_pumping(&self, side: Side) -> bool {
        PumpId::of_wing(side).into_iter().any(|id| self.pump(id).is_delivering)
    }

    fn draw(&mut self, source: FuelSource, side: Side, wanted_kg: f64) -> f64 {
        match source {
            FuelSource::Pumped(tank) => self.tanks.draw(tank, wanted_kg),
            FuelSource::Gravity => self.tanks.draw(Tank::Inner(side), wanted_kg),
            FuelSource::BothWings => Side::BOTH
                .map(|wing| self.tanks.draw(Tank::Inner(wing), wanted_kg / 2.0))
                .iter()
                .sum(),
        }
    }
}
