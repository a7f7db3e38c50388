//! Lift, drag and the speed limits, by configuration.

use super::GRAVITY_M_S2;
use super::atmosphere::{Air, SEA_LEVEL_KG_M3};
use crate::performance::speeds::{
    self, GEAR_LIMIT_KT, GEAR_LIMIT_MACH, MMO, SLAT_LIMIT_KT, VMO_KT,
};
use crate::systems::parts::Curve;

const WING_AREA_M2: f64 = 122.6;
/// Our own fit to a clean lift-to-drag ratio of 17, and a glide of 2 NM per 1000 ft at relight speed.
const CLEAN_DRAG: f64 = 0.0215;
/// Our own fit to a clean lift-to-drag ratio of 17, and a glide of 2 NM per 1000 ft at relight speed.
const INDUCED_DRAG: f64 = 0.04;
/// Added to the drag coefficient. Our own fit.
const SLAT_DRAG_PER_DEG: f64 = 0.0003;
/// Added to the drag coefficient. Our own fit.
const FLAP_DRAG: Curve = Curve(&[(0.0, 0.0), (10.0, 0.008), (20.0, 0.024), (35.0, 0.063)]);
/// Added to the drag coefficient. Our own fit to the fuel penalty.
const GEAR_DRAG: f64 = 0.029;
/// Added to the drag coefficient. Our own fit to the fuel penalty.
const FLOATING_AILERON_DRAG: f64 = 0.0022;
/// Added to the drag coefficient by the rudder that holds one engine. Our own fit to the one-engine ceiling.
const ASYMMETRY_DRAG: f64 = 0.0034;
/// Added to the drag coefficient. Our own fit.
const SPEED_BRAKE_DRAG: f64 = 0.022;
/// Added to the drag coefficient. Our own fit.
const DEAD_ENGINE_DRAG: f64 = 0.003;
/// Added to the drag coefficient. Our own fit.
const WAVE_DRAG_BY_MACH: Curve = Curve(&[(0.74, 0.0), (0.8, 0.001), (0.82, 0.003), (0.9, 0.03)]);

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Airframe {
    pub mass_kg: f64,
    pub slats_deg: f64,
    pub flaps_deg: f64,
    pub gear_fraction: f64,
    pub spoiler_fraction: f64,
    pub dead_engines: u8,
    pub has_floating_aileron: bool,
}

impl Airframe {
    pub(super) fn drag_n(&self, air: &Air, true_m_s: f64, is_airborne: bool) -> f64 {
        let force_per_coefficient_n =
            0.5 * SEA_LEVEL_KG_M3 * air.density_ratio * true_m_s * true_m_s * WING_AREA_M2;
        let lift = if is_airborne {
            (self.mass_kg * GRAVITY_M_S2 / force_per_coefficient_n.max(1.0)).min(self.max_lift())
        } else {
            0.0
        };
        let drag = CLEAN_DRAG
            + INDUCED_DRAG * lift * lift
            + SLAT_DRAG_PER_DEG * self.slats_deg
            + FLAP_DRAG.at(self.flaps_deg)
            + GEAR_DRAG * self.gear_fraction
            + SPEED_BRAKE_DRAG * self.spoiler_fraction
            + DEAD_ENGINE_DRAG * f64::from(self.dead_engines)
            + ASYMMETRY_DRAG * f64::from(self.dead_engines == 1)
            + FLOATING_AILERON_DRAG * f64::from(self.has_floating_aileron)
            + WAVE_DRAG_BY_MACH.at(true_m_s / air.sound_m_s);
        drag * force_per_coefficient_n
    }

    pub(super) fn stall_speed_kt(&self) -> f64 {
        speeds::stall_kt(self.mass_kg, self.slats_deg, self.flaps_deg)
    }

    pub(super) fn lowest_selectable_kt(&self) -> f64 {
        speeds::lowest_selectable_kt(self.mass_kg, self.slats_deg, self.flaps_deg)
    }

    /// The lowest of VMO, MMO and the limits of whatever is extended.
    pub(super) fn maximum_speed_kt(&self, air: &Air) -> f64 {
        let (limit_kt, mach) =
            if self.gear_fraction > 0.0 { (GEAR_LIMIT_KT, GEAR_LIMIT_MACH) } else { (VMO_KT, MMO) };
        let slat_limit_kt = if self.is_clean() { VMO_KT } else { SLAT_LIMIT_KT };
        limit_kt
            .min(air.calibrated_airspeed(mach).0)
            .min(speeds::flap_limit_kt(self.flaps_deg).unwrap_or(slat_limit_kt))
    }

    pub(super) fn is_clean(&self) -> bool {
        self.slats_deg < 0.5 && self.flaps_deg < 0.5
    }

    fn max_lift(&self) -> f64 {
        speeds::max_lift(self.slats_deg, self.flaps_deg)
    }
}
