//! The F/CTL page: each surface with its hydraulic supplies, and the computers that drive them.
//!
//! The aircraft models whether a surface works, and not how it is flown.

use crate::displays::entries::{Entries, joined};
use crate::displays::{Reading, Scale};
use crate::systems::Aircraft;
use crate::systems::flight_controls::Computer::{Elac1, Elac2, Sec1, Sec2, Sec3};
use crate::systems::hydraulic::Circuit;
use crate::systems::parts::Side;

const RUDDER_TRAVEL: Scale = Scale::new(1.0, "DEG");
/// A panel counts as raised beyond this share of its travel.
const RAISED_FROM: f64 = 0.05;

/// Each flag is true while its part works.
#[derive(Debug, Clone, PartialEq)]
pub struct FlightControlsPage {
    pub supplies: Supplies,
    pub spoilers: [Spoiler; 5],
    pub ailerons: [bool; 2],
    pub elevators: [bool; 2],
    pub pitch_trim: bool,
    pub rudder: bool,
    /// Amber once both limiters are lost.
    pub rudder_travel: Reading,
    pub elacs: [bool; 2],
    pub secs: [bool; 3],
}

/// Which hydraulic circuits have pressure.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Supplies {
    pub green: bool,
    pub blue: bool,
    pub yellow: bool,
}

/// One pair of panels.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Spoiler {
    pub is_available: bool,
    pub is_raised: bool,
}

pub(super) fn sense(aircraft: &Aircraft) -> FlightControlsPage {
    let system = &aircraft.flight_controls;
    let (available, deflections) = (system.spoilers.available(), system.spoilers.deflections());
    let has_pressure = |circuit| aircraft.hydraulic.is_pressurized(circuit);
    let has_limiter = Side::BOTH.into_iter().any(|side| system.rudder.limiters[side]);
    FlightControlsPage {
        supplies: Supplies {
            green: has_pressure(Circuit::Green),
            blue: has_pressure(Circuit::Blue),
            yellow: has_pressure(Circuit::Yellow),
        },
        spoilers: std::array::from_fn(|pair| Spoiler {
            is_available: available[pair],
            is_raised: deflections[pair] > RAISED_FROM,
        }),
        ailerons: system.surfaces.ailerons.0,
        elevators: system.surfaces.elevators.0,
        pitch_trim: system.surfaces.stabilizer,
        rudder: system.rudder.is_available,
        rudder_travel: RUDDER_TRAVEL.read(aircraft.rudder_travel.limit_deg).amber_if(!has_limiter),
        elacs: [Elac1, Elac2].map(|computer| system.computers.is_working(computer)),
        secs: [Sec1, Sec2, Sec3].map(|computer| system.computers.is_working(computer)),
    }
}

fn state(is_working: bool) -> &'static str {
    if is_working { "ok" } else { "lost (amber)" }
}

fn each(names: &[&str], are_working: &[bool]) -> String {
    joined(
        names.iter().zip(are_working).map(|(name, works)| format!("{name} {}", state(*works))),
        ", ",
    )
}

/// The WHEEL page has them too.
pub(super) fn read_out_spoilers(spoilers: &[Spoiler; 5], entries: &mut Entries) {
    let words = (1..).zip(spoilers).map(|(number, spoiler)| match spoiler {
        Spoiler { is_available: true, is_raised: true } => format!("{number} raised"),
        Spoiler { is_available: true, .. } => format!("{number} down"),
        Spoiler { is_raised: true, .. } => format!("{number} raised and lost (amber)"),
        _ => format!("{number} lost (amber)"),
    });
    entries.list("Spoilers", words);
}

impl FlightControlsPage {
    pub(super) fn read_out(&self, entries: &mut Entries) {
        let Supplies { green, blue, yellow } = self.supplies;
        entries.put("Hydraulics", each(&["green", "blue", "yellow"], &[green, blue, yellow]));
        entries.put("ELAC", each(&["1", "2"], &self.elacs));
        entries.put("SEC", each(&["1", "2", "3"], &self.secs));
        entries.put("Ailerons", each(&["left", "right"], &self.ailerons));
        entries.put("Elevators", each(&["left", "right"], &self.elevators));
        entries.put("Pitch trim", state(self.pitch_trim));
        entries.put(
            "Rudder",
            format_args!("{}, travel limit {}", state(self.rudder), self.rudder_travel),
        );
        read_out_spoilers(&self.spoilers, entries);
    }
}
