//! How much more fuel a flight takes with something stuck in the airflow.

/// A cause of extra drag.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Drag {
    Slats,
    Flaps,
    SlatsAndFlaps,
    Gear,
    GearWithTwoCircuitsLost,
    Aileron,
}

impl Drag {
    pub(crate) const ALL: [Self; 6] = [
        Self::Slats,
        Self::Flaps,
        Self::SlatsAndFlaps,
        Self::Gear,
        Self::GearWithTwoCircuitsLost,
        Self::Aileron,
    ];

    /// The cause in words, and the factor on the fuel for a given distance. It allows for flying lower and slower.
    pub(crate) fn row(self) -> (&'static str, f64) {
        match self {
            Self::Slats => ("Slats stuck out", 1.6),
            Self::Flaps => ("Flaps stuck out", 1.8),
            Self::SlatsAndFlaps => ("Slats and flaps stuck out", 2.0),
            Self::Gear => ("Gear down", 2.3),
            Self::GearWithTwoCircuitsLost => ("Gear down, with two hydraulic circuits lost", 3.0),
            Self::Aileron => ("An aileron lost", 1.06),
        }
    }
}

/// The factor for several causes together. What each adds to 1 is added up.
pub(crate) fn fuel_factor(drags: impl IntoIterator<Item = Drag>) -> f64 {
    drags.into_iter().fold(1.0, |factor, drag| factor + (drag.row().1 - 1.0))
}
