//! The distance from the threshold to a stop, with everything working.
//!
//! The figures are an A320neo's, which stand in for this aircraft's.

/// The table is for this mass, at sea level on a standard day with no wind.
const REFERENCE_MASS_KG: f64 = 68_000.0;
pub const MAX_LANDING_MASS_KG: f64 = 66_000.0;
/// The margin that a crew adds to the distance. An emergency may waive it.
pub const SAFETY_FACTOR: f64 = 1.15;

/// How well the runway brakes, from the best (code 6) to the worst (code 1).
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum RunwayState {
    #[default]
    Dry,
    Good,
    GoodToMedium,
    Medium,
    MediumToPoor,
    Poor,
}

/// The flap setting, and how the aircraft is braked.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Technique {
    #[default]
    FullWithPedals,
    Conf3WithPedals,
    FullWithAutobrakeMed,
    FullWithAutobrakeLo,
}

/// Metres, with a row for each [`Technique`]. Here and below, there is a column for each [`RunwayState`].
const DISTANCES_M: [[f64; 6]; 4] = [
    [1060.0, 1320.0, 1570.0, 1760.0, 1930.0, 2760.0],
    [1210.0, 1570.0, 1820.0, 2050.0, 2380.0, 3250.0],
    [1330.0, 1380.0, 1620.0, 1810.0, 1960.0, 2790.0],
    [1860.0, 1860.0, 1880.0, 1960.0, 2000.0, 2830.0],
];
/// The corrections are published for FULL with the pedals. We use them for every technique.
const PER_TONNE_OVER_M: [f64; 6] = [50.0, 50.0, 40.0, 40.0, 70.0, 60.0];
const PER_TONNE_UNDER_M: [f64; 6] = [-10.0, -10.0, -10.0, -10.0, -10.0, -20.0];
const PER_5_KT_FAST_M: [f64; 6] = [70.0, 110.0, 100.0, 100.0, 170.0, 140.0];
const PER_1000_FT_M: [f64; 6] = [40.0, 70.0, 60.0, 70.0, 110.0, 110.0];
const PER_5_KT_TAILWIND_M: [f64; 6] = [130.0, 200.0, 190.0, 220.0, 350.0, 430.0];
const PER_REVERSER_M: [f64; 6] = [0.0, -20.0, -50.0, -90.0, -110.0, -370.0];

/// One landing. It is on a level runway on a standard day, and a headwind earns no credit.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Landing {
    pub mass_kg: f64,
    pub runway: RunwayState,
    pub technique: Technique,
    /// Over VLS. A failure's factor already covers that failure's increment.
    pub extra_speed_kt: f64,
    pub elevation_ft: f64,
    pub tailwind_kt: f64,
    pub reversers: u8,
}

impl Landing {
    /// Before any failure's factor, and before the safety factor.
    pub fn distance_m(&self) -> f64 {
        let tonnes_over = (self.mass_kg - REFERENCE_MASS_KG) / 1000.0;
        let corrections = [
            (PER_TONNE_OVER_M, tonnes_over),
            (PER_TONNE_UNDER_M, -tonnes_over),
            (PER_5_KT_FAST_M, self.extra_speed_kt / 5.0),
            (PER_1000_FT_M, self.elevation_ft / 1000.0),
            (PER_5_KT_TAILWIND_M, self.tailwind_kt / 5.0),
            (PER_REVERSER_M, self.reversers.into()),
        ];
        let column = self.runway as usize;
        let base_m = DISTANCES_M[self.technique as usize][column];
        corrections
            .iter()
            .fold(base_m, |sum_m, (each_m, times)| sum_m + each_m[column] * times.max(0.0))
    }
}
