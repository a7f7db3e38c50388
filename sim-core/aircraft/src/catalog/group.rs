//! The systems by which the catalog is divided.

use super::{AlertSpec, ControlSpec, FailureSpec, UnknownName};

/// A system of the aircraft.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Group {
    Electrical,
    Apu,
    Engine,
    Fire,
    Fuel,
    Hydraulic,
    Bleed,
    Pressurization,
    Smoke,
    FlightControls,
    Navigation,
    Gear,
    /// The flight path, and the crew's calls and decision.
    Flight,
}

/// What one system's file declares.
pub(super) struct Entries {
    pub controls: &'static [ControlSpec],
    pub failures: &'static [FailureSpec],
    pub alerts: &'static [AlertSpec],
}

impl Group {
    pub const COUNT: usize = 13;
    pub const ALL: [Self; Self::COUNT] = [
        Self::Electrical,
        Self::Apu,
        Self::Engine,
        Self::Fire,
        Self::Fuel,
        Self::Hydraulic,
        Self::Bleed,
        Self::Pressurization,
        Self::Smoke,
        Self::FlightControls,
        Self::Navigation,
        Self::Gear,
        Self::Flight,
    ];

    /// The name in tool results.
    pub fn name(self) -> &'static str {
        self.row().0
    }

    /// Finds a group by name, in either case.
    pub fn named(name: &str) -> Result<Self, UnknownName> {
        let found = Self::ALL.into_iter().find(|group| group.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| UnknownName::new("group", name, Self::ALL.map(Self::name)))
    }

    pub(super) fn entries(self) -> &'static Entries {
        self.row().1
    }

    fn row(self) -> (&'static str, &'static Entries) {
        match self {
            Self::Electrical => ("ELEC", &super::electrical::ENTRIES),
            Self::Apu => ("APU", &super::apu::ENTRIES),
            Self::Engine => ("ENG", &super::engine::ENTRIES),
            Self::Fire => ("FIRE", &super::fire::ENTRIES),
            Self::Fuel => ("FUEL", &super::fuel::ENTRIES),
            Self::Hydraulic => ("HYD", &super::hydraulic::ENTRIES),
            Self::Bleed => ("BLEED", &super::bleed::ENTRIES),
            Self::Pressurization => ("PRESS", &super::pressurization::ENTRIES),
            Self::Smoke => ("SMOKE", &super::smoke::ENTRIES),
            Self::FlightControls => ("FCTL", &super::flight_controls::ENTRIES),
            Self::Navigation => ("NAV", &super::navigation::ENTRIES),
            Self::Gear => ("GEAR", &super::gear::ENTRIES),
            Self::Flight => ("FLIGHT", &super::flight::ENTRIES),
        }
    }
}
