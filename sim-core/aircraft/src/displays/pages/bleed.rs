//! The BLEED page: from each engine's ports, through its pack, to the cabin.

use crate::catalog::Control;
use crate::catalog::Position::{Open, Shut};
use crate::catalog::markings::BLEED_OVERPRESSURE_PSI;
use crate::displays::entries::{Entries, named};
use crate::displays::{Limits, Reading, Scale, Valve};
use crate::systems::Aircraft;
use crate::systems::parts::Side;

const CELSIUS: Scale = Scale::new(5.0, "°C");
const COMPRESSOR: Scale = CELSIUS.amber_unless(Limits::at_most(230.0));
const OUTLET: Scale = CELSIUS.amber_unless(Limits::at_most(90.0));
const PRESSURE: Scale =
    Scale::new(2.0, "PSI").amber_unless(Limits::between(4.0, BLEED_OVERPRESSURE_PSI));
const FLOW: Scale = Scale::new(5.0, "%");

#[derive(Debug, Clone, PartialEq)]
pub struct BleedPage {
    pub sides: [BleedSide; 2],
    pub crossbleed: Valve,
    /// Shown while the APU's master switch is on, or the valve is open.
    pub apu_valve: Option<Valve>,
    pub ram_air: Valve,
    pub is_cabin_supplied: bool,
    pub is_on_ground: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct BleedSide {
    pub is_engine_running: bool,
    pub bleed_valve: Valve,
    pub high_stage_valve: Valve,
    pub pressure: Reading,
    pub temperature: Reading,
    pub is_duct_supplied: bool,
    pub pack_valve: Valve,
    pub pack_flow: Reading,
    pub compressor: Reading,
    pub outlet: Reading,
    /// Shown while it is open or selected.
    pub wing_anti_ice: Option<Valve>,
}

pub(super) fn sense(aircraft: &Aircraft) -> BleedPage {
    let Aircraft { bleed, controls, .. } = aircraft;
    let sides = Side::BOTH.map(|side| one_side(aircraft, side));
    let crossbleed = bleed.ducts.crossbleed();
    let crossbleed = Valve::between(crossbleed.is_open(), crossbleed.is_shut());
    let is_ram_open = aircraft.pressurization.is_ram_air_inlet_open();
    BleedPage {
        sides,
        crossbleed: match controls.position(Control::XBLEED) {
            Some(position @ (Open | Shut)) => crossbleed.expected_open(position == Open),
            _ => crossbleed,
        },
        apu_valve: (controls.is_on(Control::APU_MASTER) || bleed.is_apu_valve_open())
            .then(|| Valve::open_if(bleed.is_apu_valve_open())),
        ram_air: Valve::open_if(is_ram_open).expected_open(controls.is_on(Control::RAM_AIR)),
        is_cabin_supplied: is_ram_open || sides.iter().any(|side| side.pack_valve.is_open()),
        is_on_ground: !aircraft.flight.is_airborne(),
    }
}

fn one_side(aircraft: &Aircraft, side: Side) -> BleedSide {
    let bleed = &aircraft.bleed;
    let (engine, pack) = (&bleed.engines[side], &bleed.packs[side]);
    // Either monitoring computer reports both sides.
    let has_data = Side::BOTH.into_iter().any(|side| bleed.is_monitor_working(side));
    let is_engine_running = aircraft.engines.is_running(side);
    let is_open = bleed.is_engine_supplying(side);
    let psi = bleed.duct_pressure_psi(side);
    let is_heated = bleed.anti_ice.wings[side].is_open();
    let is_heat_selected = aircraft.controls.is_on(Control::WING_ANTI_ICE);
    BleedSide {
        is_engine_running,
        // With APU bleed the engine's valve is meant to be shut.
        bleed_valve: Valve::open_if(is_open)
            .amber_if(!is_open && is_engine_running && !bleed.is_apu_valve_open()),
        high_stage_valve: Valve::open_if(engine.is_on_high_stage()),
        pressure: PRESSURE.read_if(has_data, psi),
        temperature: CELSIUS
            .read_if(has_data, engine.temperature_c())
            .amber_if(engine.has_overheated() || engine.is_too_cold()),
        is_duct_supplied: has_data && psi >= PRESSURE.amber.low,
        pack_valve: Valve::open_if(pack.is_running()).expected_open(true),
        pack_flow: FLOW.read(100.0 * pack.flow_ratio()).amber_if(!pack.is_running()),
        compressor: COMPRESSOR.read(pack.compressor_c()),
        outlet: OUTLET.read(pack.outlet_c()),
        wing_anti_ice: (is_heated || is_heat_selected)
            .then(|| Valve::open_if(is_heated).expected_open(is_heat_selected)),
    }
}

impl BleedPage {
    pub(super) fn read_out(&self, entries: &mut Entries) {
        for (number, side) in (1..).zip(&self.sides) {
            let BleedSide { bleed_valve, high_stage_valve, pressure, temperature, .. } = side;
            entries.put(
                format_args!("ENG {number} bleed"),
                format_args!("valve {bleed_valve}, HP valve {high_stage_valve}, duct {pressure}, {temperature}"),
            );
            let BleedSide { pack_valve, pack_flow, compressor, outlet, .. } = side;
            entries.put(
                format_args!("Pack {number}"),
                format_args!(
                    "valve {pack_valve}, flow {pack_flow}, compressor {compressor}, outlet {outlet}"
                ),
            );
        }
        for (wing, side) in ["Left", "Right"].into_iter().zip(&self.sides) {
            entries.put(format_args!("{wing} wing anti-ice"), named("valve", side.wing_anti_ice));
        }
        entries.put("Crossbleed valve", self.crossbleed);
        entries.put("APU bleed valve", named("", self.apu_valve));
        entries.put("Ram air valve", self.ram_air);
    }
}
