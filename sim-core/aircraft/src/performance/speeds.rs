//! The characteristic speeds and the speed limits, in knots of indicated airspeed.

use crate::systems::parts::Curve;

pub(crate) const VMO_KT: f64 = 350.0;
pub(crate) const MMO: f64 = 0.82;
/// The limit with the gear extended (VLE).
pub(crate) const GEAR_LIMIT_KT: f64 = 280.0;
/// The Mach limit with the gear extended.
pub(crate) const GEAR_LIMIT_MACH: f64 = 0.67;
/// The limit with only the slats out.
pub(crate) const SLAT_LIMIT_KT: f64 = 230.0;
/// Each is a flap angle, and the speed limit with the flaps beyond it. The largest angle comes first.
const FLAP_LIMITS_KT: [(f64, f64); 4] = [(20.5, 177.0), (15.5, 185.0), (10.5, 200.0), (0.5, 215.0)];
/// This far over their limit, the slats, the flaps and the gear's doors are being damaged. Our estimate.
pub(crate) const DAMAGING_EXCESS_KT: f64 = 25.0;
/// After this long, that damage is permanent. Our estimate.
pub(crate) const DAMAGED_AFTER_S: f64 = 5.0;

/// The lowest selectable speed (VLS) over the stall speed.
const VLS_MARGIN: f64 = 1.23;
/// The speeds below are for this mass. Each grows with the square root of the mass.
const REFERENCE_MASS_KG: f64 = 60_000.0;
const REFERENCE_VREF_KT: f64 = 130.0;
const REFERENCE_F_KT: f64 = 145.0;
const REFERENCE_S_KT: f64 = 189.0;
/// The two parts of the greatest lift coefficient. Our own fit to the published VLS in configurations 3 and FULL.
const MAX_LIFT_BY_SLATS: Curve = Curve(&[(0.0, 1.35), (18.0, 1.95), (27.0, 2.03)]);
const MAX_LIFT_BY_FLAPS: Curve = Curve(&[(0.0, 0.0), (20.0, 0.47), (35.0, 0.62)]);
const MAX_LIFT_IN_FULL: f64 = 2.65;

/// VLS with the flaps at FULL, to which the increments for failures are added.
pub(crate) fn vref_kt(mass_kg: f64) -> f64 {
    at_mass(REFERENCE_VREF_KT, mass_kg)
}

/// The lowest selectable speed (VLS), with the slats and flaps at these angles.
pub(crate) fn lowest_selectable_kt(mass_kg: f64, slats_deg: f64, flaps_deg: f64) -> f64 {
    vref_kt(mass_kg) * (MAX_LIFT_IN_FULL / max_lift(slats_deg, flaps_deg)).sqrt()
}

/// The speed at which the wing stalls in straight flight.
pub(crate) fn stall_kt(mass_kg: f64, slats_deg: f64, flaps_deg: f64) -> f64 {
    lowest_selectable_kt(mass_kg, slats_deg, flaps_deg) / VLS_MARGIN
}

/// The least speed at which to retract the flaps.
pub(crate) fn f_speed_kt(mass_kg: f64) -> f64 {
    at_mass(REFERENCE_F_KT, mass_kg)
}

/// The least speed at which to retract the slats.
pub(crate) fn s_speed_kt(mass_kg: f64) -> f64 {
    at_mass(REFERENCE_S_KT, mass_kg)
}

/// Best lift over drag when clean, by the pilots' rule: twice the tonnes plus 85, and a knot per 1000 ft above FL200.
pub(crate) fn green_dot_kt(mass_kg: f64, altitude_ft: f64) -> f64 {
    2.0 * mass_kg / 1000.0 + 85.0 + (altitude_ft - 20_000.0).max(0.0) / 1000.0
}

/// The limit of the flaps (VFE) at this angle, if they are out.
pub(crate) fn flap_limit_kt(flaps_deg: f64) -> Option<f64> {
    FLAP_LIMITS_KT.iter().find(|(beyond_deg, _)| flaps_deg > *beyond_deg).map(|limit| limit.1)
}

/// The altitude that one engine holds at MCT and green dot, on a standard day.
pub(crate) fn one_engine_ceiling_ft(mass_kg: f64) -> f64 {
    25_000.0 - 0.4 * (mass_kg - REFERENCE_MASS_KG)
}

pub(crate) fn max_lift(slats_deg: f64, flaps_deg: f64) -> f64 {
    MAX_LIFT_BY_SLATS.at(slats_deg) + MAX_LIFT_BY_FLAPS.at(flaps_deg)
}

fn at_mass(reference_kt: f64, mass_kg: f64) -> f64 {
    reference_kt * (mass_kg / REFERENCE_MASS_KG).sqrt()
}
