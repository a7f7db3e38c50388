//! The APU page: its speed and exhaust temperature, its generator and its bleed.

use super::power_source::PowerSource;
use crate::catalog::Control;
use crate::catalog::markings::{APU_EGT_AMBER_MARGIN_C, APU_OVERSPEED_PERCENT};
use crate::displays::entries::{Entries, when};
use crate::displays::{Limits, Reading, Scale, Valve};
use crate::systems::Aircraft;
use crate::systems::apu::Shutdown;
use crate::systems::electrical::Contactor;
use crate::systems::parts::Side;

const SPEED: Scale = Scale::new(1.0, "%")
    .amber_unless(Limits::at_most(102.0))
    .red_unless(Limits::at_most(APU_OVERSPEED_PERCENT));
const PRESSURE: Scale = Scale::new(1.0, "PSI");

#[derive(Debug, Clone, PartialEq)]
pub struct ApuPage {
    pub is_available: bool,
    pub speed: Reading,
    pub egt: Reading,
    pub generator: PowerSource,
    pub is_generator_on_line: bool,
    pub bleed_valve: Valve,
    pub bleed_pressure: Reading,
    pub has_low_fuel_pressure: bool,
    pub is_flap_open: bool,
    pub has_low_oil_level: bool,
}

pub(super) fn sense(aircraft: &Aircraft) -> ApuPage {
    let apu = &aircraft.apu;
    let egt = Scale::new(5.0, "°C")
        .amber_unless(Limits::at_most(apu.egt_limit_c() - APU_EGT_AMBER_MARGIN_C))
        .red_unless(Limits::at_most(apu.egt_limit_c()));
    let is_open = aircraft.bleed.is_apu_valve_open();
    let is_wanted = aircraft.controls.is_on(Control::APU_BLEED) && apu.is_available();
    // The APU blows into the left duct, whose sensor is the only one modelled.
    let psi = if is_open { aircraft.bleed.duct_pressure_psi(Side::Left) } else { 0.0 };
    ApuPage {
        is_available: apu.is_available(),
        speed: SPEED.read_if(apu.is_awake(), apu.n_percent()),
        egt: egt.read_if(apu.is_awake(), apu.egt_c()),
        generator: PowerSource::apu_generator(aircraft),
        is_generator_on_line: aircraft.electrical.is_closed(Contactor::ApuGeneratorLine),
        bleed_valve: Valve::open_if(is_open).amber_if(is_wanted && !is_open),
        bleed_pressure: PRESSURE.read_if(apu.is_awake(), psi),
        has_low_fuel_pressure: apu.shutdown() == Some(Shutdown::LowFuelPressure),
        is_flap_open: apu.flap_open_fraction() >= 1.0,
        has_low_oil_level: apu.is_awake() && apu.has_low_oil_level(),
    }
}

impl ApuPage {
    pub(super) fn read_out(&self, entries: &mut Entries) {
        entries.put("APU", if self.is_available { "AVAIL" } else { "not available" });
        entries.put("N", self.speed);
        entries.put("EGT", self.egt);
        let on_line = when(self.is_generator_on_line, "on line");
        entries.list(self.generator.name, [self.generator.to_string(), on_line]);
        entries.put("Bleed", format_args!("valve {}, {}", self.bleed_valve, self.bleed_pressure));
        let messages = [
            when(self.has_low_fuel_pressure, "FUEL LO PR (amber)"),
            when(self.is_flap_open, "FLAP OPEN"),
            when(self.has_low_oil_level, "LOW OIL LEVEL (pulsing)"),
        ];
        entries.list("Messages", messages);
    }
}
