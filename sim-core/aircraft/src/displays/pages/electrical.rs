//! The ELEC page: the buses, their sources, and the closed contactors between them.

use super::CELSIUS;
use super::power_source::{PowerSource, SourceState};
use crate::catalog::Control;
use crate::catalog::Position::PluggedIn;
use crate::catalog::markings::{IDG_ADVISORY_C, IDG_OVERHEAT_C};
use crate::displays::entries::{Entries, named, when};
use crate::displays::{Limits, Message, Reading, Scale};
use crate::ecam::Colour;
use crate::systems::Aircraft;
use crate::systems::electrical::{self, Contactor, NOMINAL_AC_V, NOMINAL_HZ, Source};
use crate::systems::parts::Side;

const DRIVE_OIL: Scale = CELSIUS
    .pulsing_unless(Limits::at_most(IDG_ADVISORY_C))
    .amber_unless(Limits::at_most(IDG_OVERHEAT_C));

#[derive(Debug, Clone, PartialEq)]
pub struct ElectricalPage {
    pub sides: [ElectricalSide; 2],
    pub ac_ess: Bus,
    pub dc_ess: Bus,
    pub dc_bat: Bus,
    pub is_ac_ess_shed: bool,
    pub is_dc_ess_shed: bool,
    pub is_galley_shed: bool,
    pub apu_generator: PowerSource,
    pub emergency_generator: PowerSource,
    pub essential_rectifier: PowerSource,
    /// Shown while it is plugged in.
    pub external_power: Option<PowerSource>,
    /// Shown while it feeds AC ESS.
    pub static_inverter: Option<PowerSource>,
    pub links: Links,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Bus {
    pub name: &'static str,
    pub is_powered: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct ElectricalSide {
    pub ac: Bus,
    pub dc: Bus,
    pub generator: PowerSource,
    pub drive_oil: Reading,
    /// DISC or LO PR.
    pub drive_message: Option<Message>,
    pub rectifier: PowerSource,
    pub battery: PowerSource,
    pub battery_link: Option<BatteryLink>,
    pub is_generator_on_line: bool,
    pub is_on_tie_bar: bool,
    pub feeds_ac_ess: bool,
    pub is_rectifier_on_line: bool,
    pub is_tied_to_dc_bat: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum BatteryLink {
    Connected,
    Charging,
    Discharging,
}

/// The lines in the middle of the page. Each is drawn while its contactor is closed.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Links {
    pub apu_to_tie_bar: bool,
    pub external_to_tie_bar: bool,
    pub emergency_generator: bool,
    pub ac_ess_to_rectifier: bool,
    pub rectifier_to_dc_ess: bool,
    pub dc_bat_to_dc_ess: bool,
    pub battery_to_dc_ess: bool,
}

pub(super) fn sense(aircraft: &Aircraft) -> ElectricalPage {
    use electrical::Bus::{AcEss, AcEssShed, DcBat, DcEss, DcEssShed};
    let system = &aircraft.electrical;
    let links = Links {
        apu_to_tie_bar: system.is_closed(Contactor::ApuGeneratorLine),
        external_to_tie_bar: system.is_closed(Contactor::ExternalPowerLine),
        emergency_generator: system.is_closed(Contactor::EmergencyGeneratorLine),
        ac_ess_to_rectifier: system.is_closed(Contactor::EssentialRectifierFeed),
        rectifier_to_dc_ess: system.is_closed(Contactor::EssentialRectifierLine),
        dc_bat_to_dc_ess: system.is_closed(Contactor::DcBatToDcEss),
        battery_to_dc_ess: system.is_closed(Contactor::Hot2ToDcEss),
    };
    let (emergency, external) = (system.emergency_generator(), system.external_power());
    let is_emergency_idle = !links.emergency_generator && emergency.potential_v() <= 0.0;
    let is_rectifier_idle = !links.rectifier_to_dc_ess && !links.ac_ess_to_rectifier;
    let inverter = f64::from(system.has_output(Source::StaticInverter));
    ElectricalPage {
        sides: Side::BOTH.map(|side| one_side(aircraft, side)),
        ac_ess: Bus { name: "AC ESS", is_powered: system.is_powered(AcEss) },
        dc_ess: Bus { name: "DC ESS", is_powered: system.is_powered(DcEss) },
        dc_bat: Bus { name: "DC BAT", is_powered: system.is_powered(DcBat) },
        is_ac_ess_shed: !system.is_powered(AcEssShed),
        is_dc_ess_shed: !system.is_powered(DcEssShed),
        is_galley_shed: system.is_galley_shed(),
        apu_generator: PowerSource::apu_generator(aircraft),
        emergency_generator: PowerSource::alternating(
            "EMER GEN",
            emergency.potential_v(),
            emergency.frequency_hz(),
        )
        .unless(is_emergency_idle, SourceState::Idle),
        essential_rectifier: PowerSource::rectifier(aircraft, "ESS TR", Source::EssentialRectifier)
            .unless(is_rectifier_idle, SourceState::Idle),
        external_power: aircraft.controls.is_at(Control::EXT_PWR_AVAIL, PluggedIn).then(|| {
            PowerSource::alternating("EXT PWR", external.potential_v(), external.frequency_hz())
        }),
        static_inverter: system.is_closed(Contactor::InverterToAcEss).then(|| {
            PowerSource::alternating("STAT INV", inverter * NOMINAL_AC_V, inverter * NOMINAL_HZ)
        }),
        links,
    }
}

fn one_side(aircraft: &Aircraft, side: Side) -> ElectricalSide {
    use electrical::Bus::{Ac1, Ac2, Dc1, Dc2};
    let system = &aircraft.electrical;
    let is_closed = |left, right| system.is_closed(side.pick(left, right));
    let bus = |(name, bus)| Bus { name, is_powered: system.is_powered(bus) };
    let drive = system.drive(side);
    let battery_link = match system.charge_limiter(side).shows_arrow() {
        false => BatteryLink::Connected,
        true if system.battery(side).current_a() >= 0.0 => BatteryLink::Charging,
        true => BatteryLink::Discharging,
    };
    ElectricalSide {
        ac: bus(side.pick(("AC 1", Ac1), ("AC 2", Ac2))),
        dc: bus(side.pick(("DC 1", Dc1), ("DC 2", Dc2))),
        generator: PowerSource::engine_generator(aircraft, side),
        drive_oil: DRIVE_OIL.read(drive.oil_temperature_c()),
        drive_message: Message::when(!drive.is_connected(), "DISC", Colour::Amber)
            .or(Message::when(drive.has_low_oil_pressure(), "LO PR", Colour::Amber)),
        rectifier: PowerSource::rectifier(
            aircraft,
            side.pick("TR 1", "TR 2"),
            Source::rectifier(side),
        ),
        battery: PowerSource::battery(aircraft, side),
        battery_link: system.is_closed(Contactor::battery(side)).then_some(battery_link),
        is_generator_on_line: system.is_closed(Contactor::generator_line(side)),
        is_on_tie_bar: is_closed(Contactor::BusTie1, Contactor::BusTie2),
        feeds_ac_ess: is_closed(Contactor::AcEssNormalFeed, Contactor::AcEssAlternateFeed),
        is_rectifier_on_line: is_closed(Contactor::Rectifier1Line, Contactor::Rectifier2Line),
        is_tied_to_dc_bat: is_closed(Contactor::DcTie1, Contactor::DcTie2),
    }
}

impl ElectricalPage {
    pub(super) fn read_out(&self, entries: &mut Entries) {
        self.read_out_buses(entries);
        for (number, side) in (1..).zip(&self.sides) {
            entries.put(side.generator.name, &side.generator);
            let drive = [format!("oil {}", side.drive_oil), named("", side.drive_message)];
            entries.list(format_args!("IDG {number}"), drive);
            entries.put(side.rectifier.name, &side.rectifier);
            let flow = match side.battery_link {
                Some(BatteryLink::Charging) => "charging",
                Some(BatteryLink::Discharging) => "discharging (amber)",
                _ => "",
            };
            entries.list(side.battery.name, [&side.battery.to_string(), flow]);
        }
        let fitted = [&self.apu_generator, &self.emergency_generator, &self.essential_rectifier];
        for source in fitted.into_iter().chain(&self.external_power).chain(&self.static_inverter) {
            entries.put(source.name, source);
        }
        let shed = [
            when(self.is_ac_ess_shed, "AC ESS SHED bus (amber)"),
            when(self.is_dc_ess_shed, "DC ESS SHED bus (amber)"),
            when(self.is_galley_shed, "galleys"),
        ];
        entries.list("Shed", shed);
    }

    /// Follows the green lines back from each bus, as the eye does.
    fn read_out_buses(&self, entries: &mut Entries) {
        let ([left, right], links) = (&self.sides, self.links);
        let mut put = |bus: Bus, feeds: &[(bool, &str)]| {
            let words = match feeds.iter().find(|feed| feed.0) {
                _ if !bus.is_powered => "dead (amber)".to_owned(),
                Some((_, source)) => format!("powered by {source}"),
                None => "powered".to_owned(),
            };
            entries.put(bus.name, words);
        };
        for (side, other) in [(left, right), (right, left)] {
            let feeds = [
                (side.is_generator_on_line, side.generator.name),
                (links.external_to_tie_bar, "EXT PWR"),
                (links.apu_to_tie_bar, "APU GEN"),
                (other.is_on_tie_bar, other.generator.name),
            ];
            put(side.ac, &feeds);
            let feeds = [
                (side.is_rectifier_on_line, side.rectifier.name),
                (side.is_tied_to_dc_bat, "DC BAT"),
            ];
            put(side.dc, &feeds);
        }
        let feeds = [
            (left.feeds_ac_ess, "AC 1"),
            (right.feeds_ac_ess, "AC 2"),
            (links.emergency_generator, "EMER GEN"),
            (self.static_inverter.is_some(), "STAT INV"),
        ];
        put(self.ac_ess, &feeds);
        let feeds = [
            (links.dc_bat_to_dc_ess, "DC BAT"),
            (links.rectifier_to_dc_ess, "ESS TR"),
            (links.battery_to_dc_ess, "BAT 2"),
        ];
        put(self.dc_ess, &feeds);
        let feed = |side: &ElectricalSide| {
            (side.is_tied_to_dc_bat && side.is_rectifier_on_line, side.dc.name)
        };
        put(self.dc_bat, &[feed(left), feed(right)]);
    }
}
