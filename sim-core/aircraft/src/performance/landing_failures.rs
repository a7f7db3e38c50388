//! What each failure does to the landing: the flap setting, the speed and the distance.

use super::speeds::vref_kt;

/// A position of the flaps lever for landing, from the lowest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum LandingFlaps {
    One,
    Two,
    Three,
    Full,
}

impl LandingFlaps {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::One => "1",
            Self::Two => "2",
            Self::Three => "3",
            Self::Full => "FULL",
        }
    }
}

/// One row of the table.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct LandingFailure {
    pub name: &'static str,
    /// `None` leaves the normal choice.
    pub flaps: Option<LandingFlaps>,
    pub over_vref_kt: f64,
    /// The approach is never slower than this.
    pub least_kt: f64,
    /// The factor on the distance with flaps FULL.
    pub factor: f64,
    /// A starred factor comes from the higher speed alone, so that two of them do not multiply.
    pub is_starred: bool,
}

const fn row(name: &'static str, factor: f64) -> LandingFailure {
    LandingFailure {
        name,
        flaps: None,
        over_vref_kt: 0.0,
        least_kt: 0.0,
        factor,
        is_starred: false,
    }
}

impl LandingFailure {
    const fn flown(self, flaps: LandingFlaps, over_vref_kt: f64) -> Self {
        Self { flaps: Some(flaps), over_vref_kt, ..self }
    }

    const fn at_least(self, least_kt: f64) -> Self {
        Self { least_kt, ..self }
    }

    const fn starred(self) -> Self {
        Self { is_starred: true, ..self }
    }
}

/// Declares each row as a constant, and lists them all in `TABLE`.
macro_rules! table {
    ($($name:ident = $row:expr;)+) => {
        $(pub(crate) const $name: LandingFailure = $row;)+
        pub(crate) const TABLE: &[LandingFailure] = &[$($name),+];
    };
}

use LandingFlaps::{Full, One, Three, Two};

table! {
    GREEN_OR_YELLOW = row("Green or yellow lost", 1.1);
    GREEN_AND_BLUE = row("Green and blue lost", 1.6).flown(Three, 25.0);
    GREEN_AND_YELLOW = row("Green and yellow lost", 2.6).flown(Three, 25.0);
    BLUE_AND_YELLOW = row("Blue and yellow lost", 1.5);
    ANTI_SKID = row("No anti-skid", 1.5);
    ALTERNATE_LAW = row("Alternate or direct law", 1.2).flown(Three, 10.0).starred();
    TWO_ADRS_OR_IRS = row("Two ADRs or two IRs lost", 1.2).flown(Three, 10.0);
    ALL_SECS = row("All SECs lost", 1.6).flown(Three, 10.0);
    DC_BUS_2 = row("DC BUS 2 lost", 1.35);
    EMERGENCY_ELECTRICAL = row("Emergency electrical configuration", 2.5).flown(Three, 10.0).at_least(140.0);
    // No source gives this factor. It is that of green and yellow, which leave the same brakes.
    NO_ENGINE = row("No engine running", 2.6).flown(Two, 0.0).at_least(150.0);
    REVERSER_UNLOCKED = row("Reverser unlocked, with buffet", 1.2).flown(Three, 10.0);
    REVERSER_DEPLOYED = row("Reverser fully deployed, with buffet", 1.75).flown(One, 55.0).starred();
    NO_SLATS_OR_FLAPS = row("No slats and no flaps", 1.8).flown(One, 60.0).starred();
    FLAPS_0_SLATS_IN = row("Flaps under 1, slats under 1", 1.8).flown(Three, 45.0);
    FLAPS_0_SLATS_OUT = row("Flaps under 1, slats out", 1.3).flown(Three, 25.0).starred();
    FLAPS_1_SLATS_IN = row("Flaps 1 to under 2, slats under 1", 1.4).flown(Three, 30.0);
    FLAPS_1_SLATS_OUT = row("Flaps 1 to under 2, slats out", 1.2).flown(Three, 15.0);
    FLAPS_2_SLATS_IN = row("Flaps 2 to 3, slats under 1", 1.35).flown(Three, 25.0);
    FLAPS_2_SLATS_OUT = row("Flaps 2 to 3, slats out", 1.15).flown(Three, 10.0).starred();
    // No source gives this row. It repeats that for flaps 2 to 3.
    FLAPS_FULL_SLATS_IN = row("Flaps beyond 3, slats under 1", 1.35).flown(Full, 25.0);
    FLAPS_FULL_SLATS_OUT = row("Flaps beyond 3, slats out", 1.15).flown(Full, 10.0);
    FLAPS_FULL_SLATS_FULL = row("Flaps beyond 3, slats full", 1.1).flown(Full, 5.0);
}

/// The row for a landing with the slats or the flaps jammed. `None` is a drive that still follows the lever.
pub(crate) fn jammed(slats_deg: Option<f64>, flaps_deg: Option<f64>) -> Option<LandingFailure> {
    slats_deg.or(flaps_deg)?;
    // Flaps that still move are flown at 3, and slats that still move count as fully out.
    let flaps_deg = flaps_deg.unwrap_or(20.0);
    let slats_deg = slats_deg.unwrap_or(27.0);
    let by_slats = |slats_in, slats_out| if slats_deg < 17.5 { slats_in } else { slats_out };
    Some(match flaps_deg {
        ..0.5 if slats_deg < 0.5 => NO_SLATS_OR_FLAPS,
        ..9.5 => by_slats(FLAPS_0_SLATS_IN, FLAPS_0_SLATS_OUT),
        ..14.5 => by_slats(FLAPS_1_SLATS_IN, FLAPS_1_SLATS_OUT),
        ..20.5 => by_slats(FLAPS_2_SLATS_IN, FLAPS_2_SLATS_OUT),
        _ if slats_deg > 22.5 => FLAPS_FULL_SLATS_FULL,
        _ => by_slats(FLAPS_FULL_SLATS_IN, FLAPS_FULL_SLATS_OUT),
    })
}

/// How to land with some failures.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct LandingPlan {
    pub flaps: Option<LandingFlaps>,
    pub over_vref_kt: f64,
    pub least_kt: f64,
    pub factor: f64,
}

impl LandingPlan {
    /// Takes the lowest flap setting and the largest increment, and multiplies the factors. If all are starred, only
    /// the largest factor counts.
    pub(crate) fn with(failures: &[LandingFailure]) -> Self {
        let largest = |of: fn(&LandingFailure) -> f64| failures.iter().map(of).fold(0.0, f64::max);
        Self {
            flaps: failures.iter().filter_map(|failure| failure.flaps).min(),
            over_vref_kt: largest(|failure| failure.over_vref_kt),
            least_kt: largest(|failure| failure.least_kt),
            factor: if failures.iter().all(|failure| failure.is_starred) {
                largest(|failure| failure.factor).max(1.0)
            } else {
                failures.iter().map(|failure| failure.factor).product()
            },
        }
    }

    /// The approach speed (VAPP) in still air. With no increment for a failure it is VREF plus the usual 5 kt.
    pub(crate) fn approach_speed_kt(&self, mass_kg: f64) -> f64 {
        (vref_kt(mass_kg) + self.over_vref_kt.max(5.0)).max(self.least_kt)
    }
}
