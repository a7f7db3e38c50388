//! The FUEL page: five tanks, their pumps, and the lines to the engines.

use super::CELSIUS;
use crate::catalog::Control;
use crate::catalog::Position::Push;
use crate::catalog::markings::{FUEL_IMBALANCE_ADVISORY_KG, INNER_TANK_LOW_KG};
use crate::displays::entries::{Entries, named};
use crate::displays::warning_display::has_engine_data;
use crate::displays::{Limits, Pump, Reading, Scale, Valve};
use crate::systems::Aircraft;
use crate::systems::fuel::{PumpId, Tank};
use crate::systems::parts::Side;

pub(in crate::displays) const QUANTITY: Scale = Scale::new(20.0, "KG");
pub(super) const USED: Scale = Scale::new(10.0, "KG");
const FLOW: Scale = Scale::new(1.0, "KG/MIN");
const MINUTES: Scale = Scale::new(1.0, "MIN");
const TEMPERATURE: Scale = CELSIUS.pulsing_unless(Limits::between(-40.0, 45.0));

#[derive(Debug, Clone, PartialEq)]
pub struct FuelPage {
    pub sides: [FuelSide; 2],
    pub centre: Reading,
    pub crossfeed: Valve,
    pub apu_valve: Valve,
    pub on_board: Reading,
    /// By both engines.
    pub used: Reading,
    pub flow: Reading,
    pub log: FlightLog,
}

/// What a crew keeps on paper, and needs beside this page for a fuel check or for gravity feeding.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct FlightLog {
    pub departure_fuel: Reading,
    pub used_by_apu: Reading,
    pub time_above_fl300: Reading,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct FuelSide {
    pub inner: Reading,
    pub outer: Reading,
    pub inner_temperature: Reading,
    pub outer_temperature: Reading,
    /// From the outer tank to the inner. Shown unless it is shut.
    pub transfer_valve: Option<Valve>,
    /// Pumps 1 and 2 of the inner tank.
    pub pumps: [Pump; 2],
    pub centre_pump: Pump,
    pub engine_valve: Valve,
    pub is_engine_running: bool,
    pub used: Reading,
}

pub(super) fn sense(aircraft: &Aircraft) -> FuelPage {
    let Aircraft { fuel, controls, engines, .. } = aircraft;
    let metered = Side::BOTH.into_iter().filter(|side| has_engine_data(aircraft, *side));
    let flow_kg_h = metered.map(|side| engines[side].core.fuel_flow_kg_h).reduce(|a, b| a + b);
    FuelPage {
        sides: Side::BOTH.map(|side| one_side(aircraft, side)),
        centre: QUANTITY.read(fuel.tanks.kg(Tank::Centre)),
        crossfeed: Valve::at(fuel.crossfeed.position())
            .expected_open(controls.is_on(Control::FUEL_XFEED)),
        apu_valve: Valve::open_if(!fuel.apu_feed.valve.is_shut())
            .amber_if(controls.is_at(Control::APU_FIRE_PB, Push)),
        on_board: QUANTITY.read(fuel.on_board_kg()),
        used: USED.read(fuel.ledger.used_by_engine_kg.0.iter().sum()),
        flow: FLOW.read_if(flow_kg_h.is_some(), flow_kg_h.unwrap_or_default() / 60.0),
        log: FlightLog {
            departure_fuel: QUANTITY.read(fuel.ledger.departure_kg),
            used_by_apu: USED.read(fuel.ledger.used_by_apu_kg),
            time_above_fl300: MINUTES.read((fuel.aeration.above_fl300.seconds() / 60.0).ceil()),
        },
    }
}

fn one_side(aircraft: &Aircraft, side: Side) -> FuelSide {
    let (fuel, tanks) = (&aircraft.fuel, &aircraft.fuel.tanks);
    let pump = |id: PumpId| match fuel.pump(id) {
        _ if !aircraft.controls.is_on(id.control()) => Pump::Off,
        pump if pump.is_delivering => Pump::Running,
        pump if id.tank() == Tank::Centre && !pump.has_low_pressure => Pump::Resting,
        _ => Pump::LowPressure,
    };
    let fuller_by_kg = tanks.wing_kg(side) - tanks.wing_kg(side.other());
    let transfer = tanks.transfer_valves[side].position();
    FuelSide {
        inner: QUANTITY
            .read(tanks.kg(Tank::Inner(side)))
            .pulsing_if(fuller_by_kg > FUEL_IMBALANCE_ADVISORY_KG)
            .amber_if(tanks.wing_kg(side) < INNER_TANK_LOW_KG),
        outer: QUANTITY.read(tanks.kg(Tank::Outer(side))),
        inner_temperature: TEMPERATURE.read(tanks.inner_temperature_c),
        outer_temperature: TEMPERATURE.read(tanks.outer_temperature_c),
        transfer_valve: (transfer > 0.0).then(|| Valve::at(transfer)),
        pumps: PumpId::of_wing(side).map(pump),
        centre_pump: pump(PumpId::Centre(side)),
        engine_valve: Valve::at(fuel.lines[side].lp_valve.position()).expected_open(true),
        is_engine_running: aircraft.engines.is_running(side),
        used: USED.read(fuel.ledger.used_by_engine_kg[side]),
    }
}

impl FuelPage {
    pub(super) fn read_out(&self, entries: &mut Entries) {
        let [left, right] = &self.sides;
        entries.put("On board", format_args!("{}, flow {}", self.on_board, self.flow));
        let used =
            format!("ENG 1 {}, ENG 2 {}, APU {}", left.used, right.used, self.log.used_by_apu);
        entries.put("Used", used);
        let FlightLog { departure_fuel, time_above_fl300, .. } = self.log;
        let log = format!("departure fuel {departure_fuel}, {time_above_fl300} above FL300");
        entries.put("Flight log", log);
        for (wing, side) in [("Left", left), ("Right", right)] {
            let FuelSide { inner, outer, inner_temperature, outer_temperature, .. } = side;
            let parts = [
                format!(
                    "inner {inner} at {inner_temperature}, outer {outer} at {outer_temperature}"
                ),
                named("transfer valve", side.transfer_valve),
                pumps(side.pumps),
            ];
            entries.list(wing, parts);
        }
        entries.list(
            "Centre",
            [self.centre.to_string(), pumps([left.centre_pump, right.centre_pump])],
        );
        let valves = [
            ("crossfeed", self.crossfeed),
            ("ENG 1", left.engine_valve),
            ("ENG 2", right.engine_valve),
            ("APU", self.apu_valve),
        ];
        entries.list("Valves", valves.map(|(name, valve)| format!("{name} {valve}")));
    }
}

fn pumps([first, second]: [Pump; 2]) -> String {
    if first == second {
        format!("both pumps {first}")
    } else {
        format!("pump 1 {first}, pump 2 {second}")
    }
}
