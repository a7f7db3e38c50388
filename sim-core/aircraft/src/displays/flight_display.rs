//! A pilot's primary flight display (PFD). It shows what that pilot's ADR and IR say, right or wrong.

use a320_names::named_enum;

use super::entries::{Entries, named};
use super::modes::target_altitude_ft;
use super::{BackupSpeed, Cockpit, Message, Modes, Reading, Scale, SpeedMarks};
use crate::catalog::Control;
use crate::ecam::Colour;
use crate::systems::Aircraft;
use crate::systems::electrical::Bus;
use crate::systems::flight::TerrainAlert;
use crate::systems::flight_controls::Law;
use crate::systems::parts::Side;

pub(super) const SPEED: Scale = Scale::new(1.0, "KT");
pub(super) const ALTITUDE: Scale = Scale::new(20.0, "FT");
const FEET: Scale = Scale::new(1.0, "FT");
const MACH: Scale = Scale::new(0.01, "");
const VERTICAL_SPEED: Scale = Scale::new(100.0, "FT/MIN");
const RADIO_HEIGHT: Scale = Scale::new(10.0, "FT");
const MACH_SHOWN_FROM: f64 = 0.5;
const RADIO_HEIGHT_SHOWN_BELOW_FT: f64 = 2500.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pilot {
    Captain,
    FirstOfficer,
}

named_enum! {
    /// A red word that takes the place of what is lost.
    pub enum Flag as "flag" {
        Speed = "SPD",
        SpeedLimits = "SPD LIM",
        Attitude = "ATT",
        Altitude = "ALT",
        VerticalSpeed = "V/S",
        RadioHeight = "RA",
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct FlightDisplay {
    pub modes: Modes,
    pub speed: Reading,
    pub selected_speed: Reading,
    pub mach: Option<Reading>,
    /// `None` without air data, or with both FACs lost.
    pub speed_marks: Option<SpeedMarks>,
    /// It takes the place of the speed once all three ADRs are switched off. The altitude then comes from GPS.
    pub backup_speed: Option<BackupSpeed>,
    /// On the aircraft it is only on the navigation display, which a drill leaves empty.
    pub ground_speed: Reading,
    pub altitude: Reading,
    pub selected_altitude: Reading,
    /// The lowest altitude that clears the terrain. It stands in for the crew's charts.
    pub safe_altitude: Reading,
    pub vertical_speed: Reading,
    /// Shown near the ground only.
    pub radio_height: Option<Reading>,
    pub has_attitude: bool,
    pub flags: Vec<Flag>,
    /// What shows that the flight controls are not in normal law.
    pub law: Option<Message>,
    /// STALL, PULL UP or TERRAIN.
    pub warning: Option<Message>,
}

impl Cockpit<'_> {
    pub fn flight_display(self, pilot: Pilot) -> Option<FlightDisplay> {
        let (side, bus) = match pilot {
            Pilot::Captain => (Side::Left, Bus::AcEss),
            Pilot::FirstOfficer => (Side::Right, Bus::Ac2),
        };
        self.has(bus).then(|| FlightDisplay::sense(self.aircraft, side))
    }
}

impl FlightDisplay {
    fn sense(aircraft: &Aircraft, side: Side) -> Self {
        let Aircraft { adirs, flight, controls, .. } = aircraft;
        let air_data = adirs.displayed_air_data(side);
        let (has_air_data, has_attitude) = (air_data.is_valid(), adirs.has_attitude(side));
        // A pitot that reads low gives a Mach number that is low by the same share.
        let mach = flight.mach() * air_data.airspeed_kt() / flight.airspeed_kt().max(1.0);
        let speed_marks = SpeedMarks::sense(aircraft).filter(|_| has_air_data);
        let is_low = flight.radio_height_ft() < RADIO_HEIGHT_SHOWN_BELOW_FT;
        let has_radio_height = adirs.has_radio_altimeter();
        let is_radio_height_missed =
            !has_radio_height && aircraft.flight_controls.slats_deg() > 0.0;
        let has_vertical_speed = has_air_data || has_attitude;
        let backup_speed = aircraft.backup_speed();
        let altitude_ft = match backup_speed {
            Some(_) => Some(flight.altitude_ft()),
            None => has_air_data.then(|| air_data.altitude_ft()),
        };
        let flags = [
            (!has_air_data && backup_speed.is_none(), Flag::Speed),
            (has_air_data && speed_marks.is_none(), Flag::SpeedLimits),
            (!has_attitude, Flag::Attitude),
            (altitude_ft.is_none(), Flag::Altitude),
            (!has_vertical_speed, Flag::VerticalSpeed),
            (is_radio_height_missed, Flag::RadioHeight),
        ];
        Self {
            modes: Modes::sense(aircraft),
            speed: SPEED.read_if(has_air_data, air_data.airspeed_kt()),
            selected_speed: SPEED.read(controls.value(Control::FCU_SPEED)),
            mach: (mach >= MACH_SHOWN_FROM).then(|| MACH.read(mach)),
            speed_marks: speed_marks.filter(|_| flight.is_airborne()),
            backup_speed,
            ground_speed: SPEED.read_if(adirs.has_ground_speed(side), flight.ground_speed_kt()),
            altitude: ALTITUDE.read_if(altitude_ft.is_some(), altitude_ft.unwrap_or_default()),
            selected_altitude: FEET.read(target_altitude_ft(aircraft)),
            safe_altitude: FEET.read(controls.value(Control::MINIMUM_SAFE_ALTITUDE)),
            vertical_speed: VERTICAL_SPEED.read_if(has_vertical_speed, flight.vertical_speed_fpm()),
            radio_height: (has_radio_height && is_low)
                .then(|| RADIO_HEIGHT.read(flight.radio_height_ft())),
            has_attitude,
            flags: flags.into_iter().filter(|flag| flag.0).map(|flag| flag.1).collect(),
            law: law(aircraft),
            warning: warning(aircraft),
        }
    }

    pub(super) fn read_out(&self, entries: &mut Entries) {
        let Modes { thrust, vertical, is_autopilot_engaged, is_autothrust_engaged } = self.modes;
        let state = |is_engaged| if is_engaged { "on" } else { "off" };
        entries.put("Warning", named("", self.warning));
        entries.list("Red flags", &self.flags);
        entries.put("Flight controls", named("", self.law));
        entries.list("Speed", [self.speed.to_string(), named("Mach", self.mach)]);
        entries.put("Back-up speed scale", named("", self.backup_speed.map(BackupSpeed::describe)));
        if let Some(marks) = self.speed_marks {
            marks.read_out(entries);
        }
        entries.put("Ground speed", self.ground_speed);
        entries.put("Altitude", self.altitude);
        entries.put("Vertical speed", self.vertical_speed);
        entries.put("Radio height", named("", self.radio_height));
        entries.put("Safe altitude", self.safe_altitude);
        entries.put("Attitude", if self.has_attitude { "shown" } else { "XX" });
        entries.list("Selected", [self.selected_speed, self.selected_altitude]);
        entries.list("Modes", [thrust, vertical].into_iter().flatten());
        entries.put("AP", state(is_autopilot_engaged));
        entries.put("A/THR", state(is_autothrust_engaged));
    }
}

fn warning(aircraft: &Aircraft) -> Option<Message> {
    let terrain = aircraft.terrain_alert();
    Message::when(aircraft.has_stall_warning(), "STALL", Colour::Red)
        .or(Message::when(terrain == Some(TerrainAlert::PullUp), "PULL UP", Colour::Red))
        .or(Message::when(terrain.is_some(), "TERRAIN", Colour::Amber))
}

fn law(aircraft: &Aircraft) -> Option<Message> {
    let (text, colour) = match aircraft.flight_controls.law() {
        Law::Normal => return None,
        Law::Alternate | Law::AlternateWithoutProtections => ("ALTN LAW", Colour::Amber),
        Law::Direct => ("USE MAN PITCH TRIM", Colour::Amber),
        Law::MechanicalBackup => ("MAN PITCH TRIM ONLY", Colour::Red),
    };
    Message::when(aircraft.flight.is_airborne(), text, colour)
}
