//! The sets of flight phases in which the alerts of several systems are held back.

use super::phase::FlightPhase::{
    self, ClimbOut, FastLandingRoll, FastTakeoffRoll, Parked, ShortFinal, ShutDown,
    SlowTakeoffRoll, TaxiIn, TaxiOut,
};

/// Above 80 kt on the runway, in either direction.
pub(super) const FAST_ON_THE_RUNWAY: &[FlightPhase] = &[FastTakeoffRoll, FastLandingRoll];

/// From 80 kt on take-off up to 1,500 ft.
pub(super) const AROUND_LIFT_OFF: &[FlightPhase] = &[FastTakeoffRoll, ClimbOut];

/// Take-off and landing, above 80 kt.
pub(super) const NEAR_THE_RUNWAY: &[FlightPhase] =
    &[FastTakeoffRoll, ClimbOut, ShortFinal, FastLandingRoll];

/// From take-off power up to 1,500 ft.
pub(super) const TAKEOFF: &[FlightPhase] = &[SlowTakeoffRoll, FastTakeoffRoll, ClimbOut];

/// The phases in which most cautions wait.
pub(super) const TAKEOFF_AND_LANDING: &[FlightPhase] =
    &[SlowTakeoffRoll, FastTakeoffRoll, ClimbOut, ShortFinal, FastLandingRoll];

/// Take-off and landing, and the phases with both engines stopped.
pub(super) const TAKEOFF_LANDING_AND_ENGINES_OFF: &[FlightPhase] =
    &[Parked, SlowTakeoffRoll, FastTakeoffRoll, ClimbOut, ShortFinal, FastLandingRoll, ShutDown];

/// For reminders, which are of use only before the take-off and in flight.
pub(super) const ALL_BUT_TAXI_OUT_AND_EN_ROUTE: &[FlightPhase] = &[
    Parked,
    SlowTakeoffRoll,
    FastTakeoffRoll,
    ClimbOut,
    ShortFinal,
    FastLandingRoll,
    TaxiIn,
    ShutDown,
];

/// Everything on or near the ground.
pub(super) const ALL_BUT_EN_ROUTE: &[FlightPhase] = &[
    Parked,
    TaxiOut,
    SlowTakeoffRoll,
    FastTakeoffRoll,
    ClimbOut,
    ShortFinal,
    FastLandingRoll,
    TaxiIn,
    ShutDown,
];
