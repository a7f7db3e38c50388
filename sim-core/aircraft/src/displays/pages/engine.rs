//! The ENG page: fuel used, oil and vibration for each engine, and the starters during a start.

use super::fuel::USED;
use crate::catalog::Control;
use crate::catalog::Position::Norm;
use crate::catalog::markings::{
    HIGH_N1_VIBRATION, HIGH_N2_VIBRATION, OIL_ADVISORY_C, OIL_HOT_C, OIL_LOW_PSI, OIL_LOW_QT,
};
use crate::displays::entries::{Entries, when};
use crate::displays::{Limits, Reading, Scale, Valve};
use crate::systems::Aircraft;
use crate::systems::parts::Side;

const OIL_QUANTITY: Scale = Scale::new(0.5, "QT").pulsing_unless(Limits::at_least(OIL_LOW_QT));
const OIL_PRESSURE: Scale = Scale::new(2.0, "PSI")
    .pulsing_unless(Limits::between(16.0, 90.0))
    .red_unless(Limits::at_least(OIL_LOW_PSI));
const OIL_TEMPERATURE: Scale = Scale::new(5.0, "°C")
    .pulsing_unless(Limits::at_most(OIL_ADVISORY_C))
    .amber_unless(Limits::at_most(OIL_HOT_C));
const N1_VIBRATION: Scale = Scale::new(0.1, "").pulsing_unless(Limits::at_most(HIGH_N1_VIBRATION));
const N2_VIBRATION: Scale = Scale::new(0.1, "").pulsing_unless(Limits::at_most(HIGH_N2_VIBRATION));
const STARTER_PRESSURE: Scale = Scale::new(1.0, "PSI");
const MIN_STARTER_PSI: f64 = 18.0;

#[derive(Debug, Clone, PartialEq)]
pub struct EnginePage {
    pub engines: [Engine; 2],
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Engine {
    pub fuel_used: Reading,
    pub oil_quantity: Reading,
    pub oil_pressure: Reading,
    pub oil_temperature: Reading,
    /// Of N1 and of N2.
    pub vibration: [Reading; 2],
    pub is_fuel_filter_clogged: bool,
    pub is_oil_filter_clogged: bool,
    /// Shown while the mode selector is away from NORM, or the start valve is open.
    pub starter: Option<Starter>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Starter {
    pub valve: Valve,
    pub pressure: Reading,
    /// The letters of the igniters that are firing.
    pub igniters: &'static str,
}

pub(super) fn sense(aircraft: &Aircraft) -> EnginePage {
    EnginePage { engines: Side::BOTH.map(|side| engine(aircraft, side)) }
}

fn engine(aircraft: &Aircraft, side: Side) -> Engine {
    let engine = &aircraft.engines[side];
    let read = |scale: Scale, sensed| scale.read_if(engine.fadec.is_powered, sensed);
    let is_open = !engine.start_valve.is_shut();
    let psi = aircraft.bleed.duct_pressure_psi(side);
    let starter = Starter {
        valve: Valve::open_if(is_open),
        pressure: STARTER_PRESSURE.read(psi).amber_if(is_open && psi < MIN_STARTER_PSI),
        igniters: match (engine.ignition.a.is_sparking, engine.ignition.b.is_sparking) {
            (true, true) => "AB",
            (true, false) => "A",
            (false, true) => "B",
            (false, false) => "",
        },
    };
    Engine {
        fuel_used: USED.read(aircraft.fuel.ledger.used_by_engine_kg[side]),
        oil_quantity: read(OIL_QUANTITY, engine.oil.quantity_qt),
        oil_pressure: read(OIL_PRESSURE, engine.oil.pressure_psi),
        oil_temperature: read(OIL_TEMPERATURE, engine.oil.temperature_c),
        vibration: [
            read(N1_VIBRATION, engine.wear.n1_vibration),
            read(N2_VIBRATION, engine.wear.n2_vibration),
        ],
        is_fuel_filter_clogged: engine.is_fuel_filter_clogged,
        is_oil_filter_clogged: engine.oil.is_filter_clogged,
        starter: (is_open || !aircraft.controls.is_at(Control::ENG_MODE, Norm)).then_some(starter),
    }
}

impl EnginePage {
    pub(super) fn read_out(&self, entries: &mut Entries) {
        for (number, engine) in (1..).zip(&self.engines) {
            let Engine { oil_quantity, oil_pressure, oil_temperature, .. } = engine;
            entries.list(
                format_args!("ENG {number} oil"),
                [oil_quantity, oil_pressure, oil_temperature],
            );
            let [n1, n2] = engine.vibration;
            entries.put(format_args!("ENG {number} vibration"), format_args!("N1 {n1}, N2 {n2}"));
            entries.put(format_args!("ENG {number} fuel used"), engine.fuel_used);
            let filters = [
                when(engine.is_fuel_filter_clogged, "fuel CLOG (amber)"),
                when(engine.is_oil_filter_clogged, "oil CLOG (amber)"),
            ];
            entries.list(format_args!("ENG {number} filters"), filters);
            if let Some(Starter { valve, pressure, igniters }) = engine.starter {
                let igniters = if igniters.is_empty() { "off" } else { igniters };
                let words = format!("valve {valve}, air {pressure}, igniters {igniters}");
                entries.put(format_args!("ENG {number} starter"), words);
            }
        }
    }
}
