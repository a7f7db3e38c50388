//! The fourteen buses, and what feeds each.

use crate::catalog::Failure;
use crate::systems::parts::{Side, Tick};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Bus {
    Ac1,
    Ac2,
    AcEss,
    AcEssShed,
    AcStatInv,
    AcGndFltSvc,
    Dc1,
    Dc2,
    DcEss,
    DcEssShed,
    DcBat,
    DcHot1,
    DcHot2,
    DcGndFltSvc,
}

/// Each bus with its name in variables and the failure that kills it, in the order of the enum.
const BUSES: [(Bus, &str, Failure); Bus::COUNT] = [
    (Bus::Ac1, "AC_1", Failure::BUS_AC_1),
    (Bus::Ac2, "AC_2", Failure::BUS_AC_2),
    (Bus::AcEss, "AC_ESS", Failure::BUS_AC_ESS),
    (Bus::AcEssShed, "AC_ESS_SHED", Failure::BUS_AC_ESS_SHED),
    (Bus::AcStatInv, "AC_STAT_INV", Failure::BUS_AC_STAT_INV),
    (Bus::AcGndFltSvc, "AC_GND_FLT_SVC", Failure::BUS_AC_GND_FLT_SVC),
    (Bus::Dc1, "DC_1", Failure::BUS_DC_1),
    (Bus::Dc2, "DC_2", Failure::BUS_DC_2),
    (Bus::DcEss, "DC_ESS", Failure::BUS_DC_ESS),
    (Bus::DcEssShed, "DC_ESS_SHED", Failure::BUS_DC_ESS_SHED),
    (Bus::DcBat, "DC_BAT", Failure::BUS_DC_BAT),
    (Bus::DcHot1, "DC_HOT_1", Failure::BUS_DC_HOT_1),
    (Bus::DcHot2, "DC_HOT_2", Failure::BUS_DC_HOT_2),
    (Bus::DcGndFltSvc, "DC_GND_FLT_SVC", Failure::BUS_DC_GND_FLT_SVC),
];

impl Bus {
    pub(crate) const COUNT: usize = 14;

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        BUSES.iter().map(|row| row.0)
    }

    pub(crate) fn name(self) -> &'static str {
        BUSES[self as usize].1
    }

    pub(crate) fn main_ac(side: Side) -> Self {
        side.pick(Self::Ac1, Self::Ac2)
    }

    pub(crate) fn hot(side: Side) -> Self {
        side.pick(Self::DcHot1, Self::DcHot2)
    }

    pub(super) fn is_broken(self, tick: &Tick) -> bool {
        tick.has_failed(BUSES[self as usize].2)
    }
}

/// Which buses are live: small enough to copy into any system's inputs.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct PoweredBuses(u16);

impl PoweredBuses {
    pub(crate) fn has(self, bus: Bus) -> bool {
        self.0 & (1 << bus as u16) != 0
    }

    /// Whether AC 1 or AC 2 is live.
    pub(crate) fn has_main_ac(self) -> bool {
        self.has(Bus::Ac1) || self.has(Bus::Ac2)
    }

    pub(super) fn add(&mut self, bus: Bus) {
        self.0 |= 1 << bus as u16;
    }
}

/// The nearest source or converter upstream of a bus.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Source {
    Generator1,
    Generator2,
    ApuGenerator,
    ExternalPower,
    EmergencyGenerator,
    StaticInverter,
    Rectifier1,
    Rectifier2,
    EssentialRectifier,
    Battery1,
    Battery2,
    /// In parallel, through DC BAT.
    BothBatteries,
}

impl Source {
    pub(super) const COUNT: usize = 12;

    pub(crate) fn generator(side: Side) -> Self {
        side.pick(Self::Generator1, Self::Generator2)
    }

    pub(crate) fn rectifier(side: Side) -> Self {
        side.pick(Self::Rectifier1, Self::Rectifier2)
    }

    pub(super) fn battery(side: Side) -> Self {
        side.pick(Self::Battery1, Self::Battery2)
    }

    pub(super) fn is_battery(self) -> bool {
        matches!(self, Self::Battery1 | Self::Battery2 | Self::BothBatteries)
    }
}
