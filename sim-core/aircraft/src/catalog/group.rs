//! The systems by which the catalog is divided.

use a320_names::named_enum;

use super::{AlertSpec, ControlSpec, FailureSpec, UnknownName};

named_enum! {
    /// A system of the aircraft.
    pub enum Group as "group" {
        Electrical = "ELEC",
        Apu = "APU",
        Engine = "ENG",
        Fire = "FIRE",
        Fuel = "FUEL",
        Hydraulic = "HYD",
        Bleed = "BLEED",
        Pressurization = "PRESS",
        Smoke = "SMOKE",
        FlightControls = "FCTL",
        Navigation = "NAV",
        Gear = "GEAR",
        /// The flight path, and the crew's calls and decision.
        Flight = "FLIGHT",
    }
}

/// What one system's file declares.
pub(super) struct Entries {
    pub controls: &'static [ControlSpec],
    pub failures: &'static [FailureSpec],
    pub alerts: &'static [AlertSpec],
}

impl Group {
    /// Finds a group by its name, in upper or lower case.
    pub fn named_in_any_case(name: &str) -> Result<Self, UnknownName> {
        Self::named(&name.to_ascii_uppercase()).or_else(|_| Self::named(name))
    }

    pub(super) const fn entries(self) -> &'static Entries {
        match self {
            Self::Electrical => &super::electrical::ENTRIES,
            Self::Apu => &super::apu::ENTRIES,
            Self::Engine => &super::engine::ENTRIES,
            Self::Fire => &super::fire::ENTRIES,
            Self::Fuel => &super::fuel::ENTRIES,
            Self::Hydraulic => &super::hydraulic::ENTRIES,
            Self::Bleed => &super::bleed::ENTRIES,
            Self::Pressurization => &super::pressurization::ENTRIES,
            Self::Smoke => &super::smoke::ENTRIES,
            Self::FlightControls => &super::flight_controls::ENTRIES,
            Self::Navigation => &super::navigation::ENTRIES,
            Self::Gear => &super::gear::ENTRIES,
            Self::Flight => &super::flight::ENTRIES,
        }
    }

    /// The system of each row of a table, given where each system's rows begin.
    pub(super) const fn of_each_row<const ROWS: usize>(first_rows: &[usize]) -> [Self; ROWS] {
        let mut groups = [Self::ALL[0]; ROWS];
        let (mut row, mut group) = (0, 0);
        while row < ROWS {
            while row >= first_rows[group + 1] {
                group += 1;
            }
            groups[row] = Self::ALL[group];
            row += 1;
        }
        groups
    }
}
