//! What other systems, the warning computers and the panel see of the electrical system.

use super::battery::{Battery, DC_BUS_V};
use super::charge_limiter::ChargeLimiter;
use super::drive::IntegratedDrive;
use super::emergency_generator::EmergencyGenerator;
use super::external_power::ExternalPower;
use super::{Bus, Contactor, Electrical, Generator, PoweredBuses, Source};
use crate::catalog::Control;
use crate::systems::Aircraft;
use crate::systems::parts::Side;

/// From FlyByWire's fit.
const RECTIFIER_NO_LOAD_V: f64 = 30.2;
/// A rectifier's indicated voltage falls by this much for each ampere. From FlyByWire's fit.
const RECTIFIER_OHM: f64 = 0.0135;

impl Electrical {
    pub(crate) fn is_powered(&self, bus: Bus) -> bool {
        self.network.is_live(bus)
    }

    pub(crate) fn buses(&self) -> PoweredBuses {
        self.network.powered()
    }

    /// AC 1 or AC 2 is live.
    pub(crate) fn has_main_ac(&self) -> bool {
        self.network.has_main_ac()
    }

    /// No main AC bus, above 100 kt.
    pub(crate) fn is_emergency_configuration(&self) -> bool {
        self.is_emergency_configuration
    }

    pub(crate) fn commands_rat_extension(&self) -> bool {
        self.emergency_generator.is_commanded()
    }

    /// Whether the generator has output, even if its line contactor is open.
    pub(crate) fn is_generator_excited(&self, side: Side) -> bool {
        self.generators[side].is_ready()
    }

    pub(crate) fn is_closed(&self, contactor: Contactor) -> bool {
        self.network.is_closed(contactor)
    }

    pub(crate) fn generator(&self, side: Side) -> &Generator {
        &self.generators[side]
    }

    pub(crate) fn drive(&self, side: Side) -> &IntegratedDrive {
        &self.drives[side]
    }

    pub(crate) fn apu_generator(&self) -> &Generator {
        &self.apu_generator
    }

    pub(crate) fn external_power(&self) -> &ExternalPower {
        &self.external_power
    }

    pub(crate) fn emergency_generator(&self) -> &EmergencyGenerator {
        &self.emergency_generator
    }

    pub(crate) fn battery(&self, side: Side) -> &Battery {
        &self.batteries[side]
    }

    pub(crate) fn charge_limiter(&self, side: Side) -> &ChargeLimiter {
        &self.charge_limiters[side]
    }

    /// Whether a rectifier or the inverter gives output.
    pub(crate) fn has_output(&self, converter: Source) -> bool {
        self.network.output_of(converter).is_some()
    }

    /// Whether a rectifier or the inverter should be giving output, and is not.
    pub(crate) fn is_converter_faulty(&self, converter: Source) -> bool {
        let is_called_on = match converter {
            // A fault in rectifier 2 opens the contactor that feeds it, so its bus is tested in place of its input.
            Source::Rectifier2 => self.is_powered(Bus::Ac2),
            _ => self.network.input_of(converter).is_some(),
        };
        is_called_on && !self.has_output(converter)
    }

    pub(crate) fn rectifier_current_a(&self, rectifier: Source) -> f64 {
        self.loads.on(rectifier) / DC_BUS_V
    }

    pub(crate) fn rectifier_potential_v(&self, rectifier: Source) -> f64 {
        let loaded_v = RECTIFIER_NO_LOAD_V - RECTIFIER_OHM * self.rectifier_current_a(rectifier);
        if self.has_output(rectifier) { loaded_v } else { 0.0 }
    }

    pub(crate) fn dc_bat_potential_v(&self) -> f64 {
        let battery_v = |side| self.batteries[side].potential_v();
        match self.network.feed(Bus::DcBat) {
            None => 0.0,
            Some(Source::Battery1) => battery_v(Side::Left),
            Some(Source::Battery2) => battery_v(Side::Right),
            Some(Source::BothBatteries) => battery_v(Side::Left).max(battery_v(Side::Right)),
            Some(_) => DC_BUS_V,
        }
    }

    pub(crate) fn is_galley_shed(&self) -> bool {
        self.loads.is_main_galley_shed
    }

    pub(crate) fn is_any_generator_overloaded(&self) -> bool {
        self.generators.0.iter().chain([&self.apu_generator]).any(Generator::is_overloaded)
    }
}

/// The FAULT legends that depend on more than the network.
impl Aircraft {
    /// The light is also on while the engine is stopped.
    pub(crate) fn is_generator_fault_lit(&self, side: Side) -> bool {
        self.controls.is_on(side.pick(Control::GEN_1, Control::GEN_2))
            && !self.electrical.is_closed(Contactor::generator_line(side))
    }

    /// The light stays off while ground power or both engine generators make the APU generator unnecessary.
    pub(crate) fn is_apu_generator_fault_lit(&self) -> bool {
        let is_closed = |contactor| self.electrical.is_closed(contactor);
        let is_needless = is_closed(Contactor::ExternalPowerLine)
            || (is_closed(Contactor::GeneratorLine1) && is_closed(Contactor::GeneratorLine2));
        self.apu.is_available()
            && self.controls.is_on(Control::APU_GEN)
            && !is_closed(Contactor::ApuGeneratorLine)
            && !is_needless
    }

    pub(crate) fn is_emergency_generator_fault_lit(&self) -> bool {
        self.electrical.is_emergency_configuration()
            && self.flight.is_airborne()
            && !self.electrical.is_closed(Contactor::EmergencyGeneratorLine)
    }
}
