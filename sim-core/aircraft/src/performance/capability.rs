//! The approach categories, and the best one that is left after each loss.

/// From the worst to the best.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ApproachCategory {
    Cat1,
    Cat2,
    Cat3Single,
    Cat3Dual,
}

impl ApproachCategory {
    pub const BEST_FIRST: [Self; 4] = [Self::Cat3Dual, Self::Cat3Single, Self::Cat2, Self::Cat1];

    pub fn name(self) -> &'static str {
        match self {
            Self::Cat1 => "CAT 1",
            Self::Cat2 => "CAT 2",
            Self::Cat3Single => "CAT 3 SINGLE",
            Self::Cat3Dual => "CAT 3 DUAL",
        }
    }

    /// The lowest decision height in feet, where 0 is none, and the lowest runway visual range in metres.
    pub fn minima(self) -> (u16, u16) {
        match self {
            Self::Cat1 => (200, 550),
            Self::Cat2 => (100, 300),
            Self::Cat3Single => (50, 200),
            Self::Cat3Dual => (0, 75),
        }
    }

    /// The best category that all of these losses leave.
    pub(crate) fn after(losses: impl IntoIterator<Item = CapabilityLoss>) -> Self {
        losses.into_iter().map(|loss| loss.row().1).min().unwrap_or(Self::Cat3Dual)
    }
}

/// Something that an automatic landing needs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum CapabilityLoss {
    Engine,
    GeneratorOrRectifier,
    FlightComputer,
    YawDamper,
    AirDataOrInertial,
    HydraulicCircuit,
    Steering,
    RadioAltimeter,
    Autothrust,
    AcBus2OrEssential,
    BothRadioAltimeters,
    Autopilot,
}

impl CapabilityLoss {
    pub(crate) const ALL: [Self; 12] = [
        Self::Engine,
        Self::GeneratorOrRectifier,
        Self::FlightComputer,
        Self::YawDamper,
        Self::AirDataOrInertial,
        Self::HydraulicCircuit,
        Self::Steering,
        Self::RadioAltimeter,
        Self::Autothrust,
        Self::AcBus2OrEssential,
        Self::BothRadioAltimeters,
        Self::Autopilot,
    ];

    /// What is lost, in words, and the best category without it.
    pub(crate) fn row(self) -> (&'static str, ApproachCategory) {
        use ApproachCategory::{Cat1, Cat2, Cat3Single};
        match self {
            Self::Engine => ("an engine", Cat3Single),
            Self::GeneratorOrRectifier => ("an engine generator or a main TR", Cat3Single),
            Self::FlightComputer => ("an ELAC or a FAC", Cat3Single),
            Self::YawDamper => ("a yaw damper", Cat3Single),
            Self::AirDataOrInertial => ("an ADR or an IR", Cat3Single),
            Self::HydraulicCircuit => ("a hydraulic circuit", Cat3Single),
            Self::Steering => ("nose wheel steering", Cat3Single),
            Self::RadioAltimeter => ("a radio altimeter", Cat2),
            Self::Autothrust => ("the autothrust, as with DC ESS", Cat2),
            Self::AcBus2OrEssential => ("AC BUS 2 or AC ESS", Cat1),
            Self::BothRadioAltimeters => ("both radio altimeters", Cat1),
            Self::Autopilot => (
                "the autopilot or normal law, as with both yaw dampers or two hydraulic circuits",
                Cat1,
            ),
        }
    }
}
