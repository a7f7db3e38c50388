//! The published figures that the displays and the panels mark, and that the systems act on.

use std::ops::RangeInclusive;

/// The published angle of the thrust levers' CL detent.
pub(crate) const CLIMB_DETENT_DEG: f64 = 25.0;
/// The published angle of the thrust levers' MCT detent.
pub(crate) const MCT_DETENT_DEG: f64 = 35.0;

/// A published limit of the CFM56-5B.
pub(crate) const N1_LIMIT_PERCENT: f64 = 104.0;
/// A published limit of the CFM56-5B.
pub(crate) const N2_LIMIT_PERCENT: f64 = 105.0;
/// A published limit of the CFM56-5B.
pub(crate) const TAKEOFF_EGT_LIMIT_C: f64 = 950.0;
/// A published limit of the CFM56-5B.
pub(crate) const OIL_LOW_PSI: f64 = 13.0;
/// The caution comes after 15 minutes with the oil above this temperature. A published limit of the CFM56-5B.
pub(crate) const OIL_ADVISORY_C: f64 = 140.0;
/// The caution comes at once with the oil above this temperature. A published limit of the CFM56-5B.
pub(crate) const OIL_HOT_C: f64 = 155.0;
/// The advisory comes below this quantity. A modelling choice.
pub(crate) const OIL_LOW_QT: f64 = 3.0;
/// The level of the advisory, in the ECAM's own units.
pub(crate) const HIGH_N1_VIBRATION: f64 = 6.0;
/// The level of the advisory, in the ECAM's own units.
pub(crate) const HIGH_N2_VIBRATION: f64 = 4.3;

/// The A320ceo's limit, from FlightGear.
pub(crate) const BLEED_OVERPRESSURE_PSI: f64 = 57.0;

/// The angles at which the slats stop, on an aircraft with CFM56 engines.
pub(crate) const SLAT_NOTCHES_DEG: [f64; 3] = [18.0, 22.0, 27.0];
/// The angles at which the flaps stop, on an aircraft with CFM56 engines.
pub(crate) const FLAP_NOTCHES_DEG: [f64; 4] = [10.0, 15.0, 20.0, 35.0];

/// The APU shuts itself down at this speed. A published figure.
pub(crate) const APU_OVERSPEED_PERCENT: f64 = 107.0;
/// How far below the red line the APU's EGT gauge turns amber.
pub(crate) const APU_EGT_AMBER_MARGIN_C: f64 = 33.0;

/// The ELEC page shows amber outside this range.
pub(crate) const NORMAL_DC_V: RangeInclusive<f64> = 25.0..=31.0;
/// The ELEC page shows amber outside this range.
pub(crate) const NORMAL_LOAD_PERCENT: RangeInclusive<f64> = 0.0..=100.0;
/// The ELEC page shows amber outside this range.
pub(crate) const NORMAL_RECTIFIER_A: RangeInclusive<f64> = 5.0..=f64::MAX;
/// The ELEC page shows amber outside this range.
pub(crate) const NORMAL_BATTERY_A: RangeInclusive<f64> = -5.0..=f64::MAX;

/// A generator drive's oil raises an advisory from this temperature. A published figure.
pub(crate) const IDG_ADVISORY_C: f64 = 147.0;
/// A generator drive's oil raises a caution above this temperature. A published figure.
pub(crate) const IDG_OVERHEAT_C: f64 = 180.0;

/// The advisory comes at this value. A published figure.
pub(crate) const CABIN_ADVISORY_FPM: f64 = 1750.0;
/// The advisory comes at this value. A published figure.
pub(crate) const CABIN_ADVISORY_FT: f64 = 8800.0;
/// The warning comes at this cabin altitude. A published figure.
pub(crate) const CABIN_EXCESS_FT: f64 = 9550.0;

/// An inner tank's low level, which also opens the transfer valves. A published figure.
pub(crate) const INNER_TANK_LOW_KG: f64 = 750.0;
/// The advisory comes at this value. A published figure.
pub(crate) const FUEL_IMBALANCE_ADVISORY_KG: f64 = 1500.0;

/// A brake counts as hot from this temperature. From FlyByWire.
pub(crate) const BRAKE_HOT_C: f64 = 300.0;
