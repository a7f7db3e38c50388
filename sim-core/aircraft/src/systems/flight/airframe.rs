//! Lift, drag and the speed limits, by configuration.

use super::GRAVITY_M_S2;
use super::atmosphere::{Air, SEA_LEVEL_KG_M3};
use crate::systems::parts::{Curve, MetresPerSecond};

const WING_AREA_M2: f64 = 122.6;
/// Our own fit to a clean lift-to-drag ratio of 17, and a glide of 2 NM per 1000 ft at relight speed.
const CLEAN_DRAG: f64 = 0.0215;
/// Our own fit to a clean lift-to-drag ratio of 17, and a glide of 2 NM per 1000 ft at relight speed.
const INDUCED_DRAG: f64 = 0.04;
/// Added to the drag coefficient. Our own fit.
const SLAT_DRAG_PER_DEG: f64 = 0.0003;
/// Added to the drag coefficient. Our own fit.
const FLAP_DRAG: Curve = Curve(&[(0.0, 0.0), (10.0, 0.008), (20.0, 0.024), (35.0, 0.063)]);
/// Added to the drag coefficient. Our own fit.
const GEAR_DRAG: f64 = 0.017;
/// Added to the drag coefficient. Our own fit.
const SPEED_BRAKE_DRAG: f64 = 0.022;
/// Added to the drag coefficient. Our own fit.
const DEAD_ENGINE_DRAG: f64 = 0.003;
/// Added to the drag coefficient. Our own fit.
const WAVE_DRAG_BY_MACH: Curve = Curve(&[(0.74, 0.0), (0.8, 0.001), (0.82, 0.003), (0.9, 0.03)]);
/// Part of the greatest lift coefficient. Our own fit to approach speeds near 130 kt at 62 t.
const MAX_LIFT_BY_SLATS: Curve = Curve(&[(0.0, 1.35), (18.0, 1.95), (27.0, 2.03)]);
/// Part of the greatest lift coefficient. Our own fit to approach speeds near 130 kt at 62 t.
const MAX_LIFT_PER_FLAP_DEG: f64 = 0.022;
/// The lowest selectable speed (VLS) over the stall speed.
const VLS_MARGIN: f64 = 1.23;

const VMO_KT: f64 = 350.0;
const MMO: f64 = 0.82;
const GEAR_LIMIT_KT: f64 = 280.0;
const GEAR_LIMIT_MACH: f64 = 0.67;
const SLAT_LIMIT_KT: f64 = 230.0;
/// Each is a flap angle, and the speed limit with the flaps beyond it. The largest angle comes first.
const FLAP_LIMITS_KT: [(f64, f64); 4] = [(20.5, 177.0), (15.5, 185.0), (10.5, 200.0), (0.5, 215.0)];

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Airframe {
    pub mass_kg: f64,
    pub slats_deg: f64,
    pub flaps_deg: f64,
    pub gear_fraction: f64,
    pub spoiler_fraction: f64,
    pub dead_engines: u8,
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
            + WAVE_DRAG_BY_MACH.at(true_m_s / air.sound_m_s);
        drag * force_per_coefficient_n
    }

    pub(super) fn stall_speed_kt(&self) -> f64 {
        let twice_weight_n = 2.0 * self.mass_kg * GRAVITY_M_S2;
        MetresPerSecond(
            (twice_weight_n / (SEA_LEVEL_KG_M3 * WING_AREA_M2 * self.max_lift())).sqrt(),
        )
        .to_knots()
        .0
    }

    pub(super) fn lowest_selectable_kt(&self) -> f64 {
        VLS_MARGIN * self.stall_speed_kt()
    }

    /// Best lift over drag when clean, by the pilots' rule: twice the tonnes plus 85, and a knot per
    /// 1000 ft above FL200.
    pub(super) fn green_dot_kt(&self, altitude_ft: f64) -> f64 {
        2.0 * self.mass_kg / 1000.0 + 85.0 + (altitude_ft - 20_000.0).max(0.0) / 1000.0
    }

    /// The lowest of VMO, MMO and the limits of whatever is extended.
    pub(super) fn maximum_speed_kt(&self, air: &Air) -> f64 {
        let (limit_kt, mach) =
            if self.gear_fraction > 0.0 { (GEAR_LIMIT_KT, GEAR_LIMIT_MACH) } else { (VMO_KT, MMO) };
        let flap_limit = FLAP_LIMITS_KT.iter().find(|(beyond_deg, _)| self.flaps_deg > *beyond_deg);
        let slat_limit_kt = if self.is_clean() { VMO_KT } else { SLAT_LIMIT_KT };
        limit_kt
            .min(air.calibrated_airspeed(mach).0)
            .min(flap_limit.map_or(slat_limit_kt, |limit| limit.1))
    }

    pub(super) fn is_clean(&self) -> bool {
        self.slats_deg < 0.5 && self.flaps_deg < 0.5
    }

    fn max_lift(&self) -> f64 {
        MAX_LIFT_BY_SLATS.at(self.slats_deg) + MAX_LIFT_PER_FLAP_DEG * self.flaps_deg
    }
}
