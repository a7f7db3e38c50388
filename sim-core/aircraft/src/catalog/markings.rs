//! The published figures that the displays and the panels mark, and that the systems act on.

// The thrust levers' detents.
pub const CLIMB_DETENT_DEG: f64 = 25.0;
pub const MCT_DETENT_DEG: f64 = 35.0;

// The CFM56-5B's limits.
pub const N1_LIMIT_PERCENT: f64 = 104.0;
pub const N2_LIMIT_PERCENT: f64 = 105.0;
pub const TAKEOFF_EGT_LIMIT_C: f64 = 950.0;
pub const OIL_LOW_PSI: f64 = 13.0;
/// The caution comes after 15 minutes above this.
pub const OIL_ADVISORY_C: f64 = 140.0;
/// The caution comes at once above this.
pub const OIL_HOT_C: f64 = 155.0;

pub const APU_OVERSPEED_PERCENT: f64 = 107.0;

pub const IDG_ADVISORY_C: f64 = 147.0;
pub const IDG_OVERHEAT_C: f64 = 180.0;

pub const CABIN_ADVISORY_FPM: f64 = 1750.0;
pub const CABIN_ADVISORY_FT: f64 = 8800.0;
pub const CABIN_EXCESS_FT: f64 = 9550.0;

/// An inner tank's low level, which also opens the transfer valves.
pub const INNER_TANK_LOW_KG: f64 = 750.0;
pub const FUEL_IMBALANCE_ADVISORY_KG: f64 = 1500.0;

/// After FlyByWire.
pub const BRAKE_HOT_C: f64 = 300.0;
