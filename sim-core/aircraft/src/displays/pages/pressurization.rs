//! The PRESS page. It shows what the controller in command measures, right or wrong.

use crate::catalog::Control;
use crate::catalog::Position::Man;
use crate::catalog::markings::{CABIN_ADVISORY_FPM, CABIN_ADVISORY_FT, CABIN_EXCESS_FT};
use crate::displays::entries::{Entries, named, when};
use crate::displays::{Limits, Message, Reading, Scale};
use crate::ecam::Colour;
use crate::systems::Aircraft;
use crate::systems::parts::Side;

const DIFFERENTIAL: Scale = Scale::new(0.1, "PSI").amber_unless(Limits::between(-0.4, 8.5));
const RATE: Scale = Scale::new(50.0, "FT/MIN")
    .pulsing_unless(Limits::between(-CABIN_ADVISORY_FPM, CABIN_ADVISORY_FPM));
const FEET: Scale = Scale::new(50.0, "FT");
const ALTITUDE: Scale = FEET
    .pulsing_unless(Limits::at_most(CABIN_ADVISORY_FT))
    .red_unless(Limits::at_most(CABIN_EXCESS_FT));
const OPENING: Scale = Scale::new(1.0, "% open");
/// In flight the outflow valve is amber beyond this.
const WIDE_OPEN_PERCENT: f64 = 95.0;

#[derive(Debug, Clone, PartialEq)]
pub struct PressurizationPage {
    pub cabin: Cabin,
    /// SYS 1 and SYS 2: green for the one in command, amber for one that is lost, and else absent.
    pub controllers: [Option<Message>; 2],
    pub is_manual: bool,
    pub outflow_valve: Reading,
    pub safety_valve: Reading,
    pub ventilation_inlet: Reading,
    pub ventilation_outlet: Reading,
    pub is_pack_running: [bool; 2],
}

/// The figures that the CRUISE page has too.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Cabin {
    pub altitude: Reading,
    pub rate: Reading,
    pub differential: Reading,
    /// Shown while a controller is in command.
    pub landing_elevation: Option<Reading>,
}

pub(super) fn sense(aircraft: &Aircraft) -> PressurizationPage {
    let (system, ventilation) = (&aircraft.pressurization, &aircraft.smoke.ventilation);
    let controller = |side: Side| {
        let is_working = system.controllers.is_working(side);
        Message::when(
            !is_working || system.controllers.in_command() == Some(side),
            side.pick("SYS 1", "SYS 2"),
            if is_working { Colour::Green } else { Colour::Amber },
        )
    };
    let outflow = system.controllers.shown().outflow_valve_percent;
    let safety = 100.0 * system.cabin.safety_valve_opening();
    PressurizationPage {
        cabin: Cabin::sense(aircraft),
        controllers: Side::BOTH.map(controller),
        is_manual: aircraft.controls.is_at(Control::CABIN_PRESS_MODE, Man),
        outflow_valve: OPENING
            .read(outflow)
            .amber_if(outflow >= WIDE_OPEN_PERCENT && aircraft.flight.is_airborne()),
        safety_valve: OPENING.read(safety).amber_if(safety > 0.0),
        ventilation_inlet: OPENING.read(100.0 * f64::from(ventilation.is_inlet_open())),
        ventilation_outlet: OPENING.read(100.0 * ventilation.extract_valve_opening()),
        is_pack_running: Side::BOTH.map(|side| aircraft.bleed.packs[side].is_running()),
    }
}

impl Cabin {
    pub(super) fn sense(aircraft: &Aircraft) -> Self {
        let controllers = &aircraft.pressurization.controllers;
        let shown = controllers.shown();
        Self {
            altitude: ALTITUDE.read(shown.altitude_ft),
            rate: RATE.read(shown.vertical_speed_fpm),
            differential: DIFFERENTIAL.read(shown.differential_psi),
            landing_elevation: controllers
                .in_command()
                .map(|_| FEET.read(aircraft.flight.field_elevation_ft())),
        }
    }

    pub(super) fn read_out(&self, entries: &mut Entries) {
        entries.put("Cabin altitude", self.altitude);
        entries.put("Cabin rate", self.rate);
        entries.put("Differential pressure", self.differential);
        entries.put("Landing elevation", named("", self.landing_elevation));
    }
}

impl PressurizationPage {
    pub(super) fn read_out(&self, entries: &mut Entries) {
        self.cabin.read_out(entries);
        let controllers = self.controllers.into_iter().flatten().map(|Message { text, colour }| {
            format!(
                "{text} {}",
                if colour == Colour::Green { "in command" } else { "lost (amber)" }
            )
        });
        entries.list("Control", controllers.chain([when(self.is_manual, "MAN")]));
        entries.put("Outflow valve", self.outflow_valve);
        entries.put("Safety valve", self.safety_valve);
        let (inlet, outlet) = (self.ventilation_inlet, self.ventilation_outlet);
        entries.put("Avionics ventilation", format_args!("inlet {inlet}, outlet {outlet}"));
        for (number, is_running) in (1..).zip(self.is_pack_running) {
            entries
                .put(format_args!("Pack {number}"), if is_running { "on" } else { "off (amber)" });
        }
    }
}
