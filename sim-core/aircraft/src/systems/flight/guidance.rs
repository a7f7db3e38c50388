//! The pilot flying, or the autopilot: shares the energy at hand between speed and height.
//!
//! It asks for the thrust that both need. When the engines cannot give that much, speed comes first.

use super::envelope::STALL_RECOVERY_MARGIN;
use super::{FlightPath, GRAVITY_M_S2, Inputs};
use crate::catalog::Control;
use crate::systems::parts::{Feet, Knots, Metres, MetresPerSecond, Tick};

const SPEED_RESPONSE_S: f64 = 8.0;
const MAX_ACCELERATION_M_S2: f64 = 0.9;
/// A speed that reads below this share of the real one is chased gently, which leaves a crew about two minutes before
/// an overspeed in the cruise. Our own choice.
const MISLEADING_RATIO: f64 = 0.98;
const MISLED_ACCELERATION_M_S2: f64 = 0.1;
/// The descent of a stalled aircraft, about 6000 ft/min. Our estimate.
const STALLED_M_S: f64 = -30.0;
const BELOW_MAXIMUM_KT: f64 = 5.0;
/// The high-speed protection raises the nose this far above the maximum speed.
const ABOVE_MAXIMUM_KT: f64 = 15.0;
/// While both must change, speed gets this share of the energy.
const SPEED_SHARE: f64 = 0.65;
const MAX_CLIMB_M_S: f64 = 25.0;
const MAX_DESCENT_M_S: f64 = 36.0;
/// The descent, of about 4000 ft/min, that the stall protection forces when its probes mislead it.
const FORCED_DESCENT_M_S: f64 = -20.0;
const LEVEL_OFF_M_S2: f64 = 0.5;
const HEIGHT_RESPONSE_S: f64 = 2.0;
const GLIDE_PATH_FROM_FT: f64 = 3000.0;
/// The gradient of a three-degree glide path.
const GLIDE_PATH_GRADIENT: f64 = 0.0524;
const PATH_RESPONSE_S: f64 = 12.0;
const TOUCHDOWN_SINK_M_S: f64 = 0.8;
const FLARE_RESPONSE_S: f64 = 4.0;
/// A floor on the speed, which avoids a division by zero for an aircraft that was placed in the air with no speed.
pub(super) const MIN_FLYING_M_S: f64 = 30.0;

pub(super) struct Orders {
    pub vertical_m_s: f64,
    pub thrust_demand: f64,
    /// The acceleration while too low a selected speed holds the wing in the stall. Its drag is then so great that it
    /// gathers no speed as it falls.
    pub held_in_stall_m_s2: Option<f64>,
}

impl FlightPath {
    pub(super) fn guide(
        &self,
        tick: &Tick,
        inputs: &Inputs,
        selected: Feet,
        drag_n: f64,
    ) -> Orders {
        let mass_kg = inputs.airframe.mass_kg;
        let maximum_kt = self.maximum_speed_kt;
        let is_protected = inputs.is_normal_law || self.autoflight.autothrust.is_engaged();
        let lowest_kt = if is_protected { self.lowest_selectable_kt() } else { 0.0 };
        let selected_kt = tick.value(Control::FCU_SPEED);
        let target_kt = selected_kt.min(maximum_kt - BELOW_MAXIMUM_KT).max(lowest_kt);
        if self.is_stalled {
            let stall_kt = self.airframe.stall_speed_kt();
            let held_in_stall_m_s2 = (target_kt < STALL_RECOVERY_MARGIN * stall_kt)
                .then(|| self.acceleration_towards(Knots(stall_kt)));
            return Orders { vertical_m_s: STALLED_M_S, thrust_demand: 1.0, held_in_stall_m_s2 };
        }

        // Whoever flies by a wrong speed brings that speed to the target, and the real one goes where it must.
        let error_ratio =
            if self.autoflight.is_on_pitch_and_thrust() { 1.0 } else { inputs.speed_error_ratio };
        let towards = |shown_kt: f64| self.acceleration_towards(Knots(shown_kt / error_ratio));
        let most_m_s2 = if error_ratio < MISLEADING_RATIO {
            MISLED_ACCELERATION_M_S2
        } else {
            MAX_ACCELERATION_M_S2
        };
        let wanted_m_s2 = towards(target_kt).clamp(-MAX_ACCELERATION_M_S2, most_m_s2);
        let wanted_m_s = if inputs.is_nose_forced_down {
            FORCED_DESCENT_M_S
        } else {
            self.vertical_speed_towards(selected).0
        };

        // At a constant indicated speed the true speed rises in a climb, which takes extra energy.
        let speed_gain =
            if selected_kt <= target_kt { 0.5 * self.mach() * self.mach() } else { 0.0 };
        let climb_cost_per_s =
            GRAVITY_M_S2 * (1.0 + speed_gain) / self.true_m_s.max(MIN_FLYING_M_S);
        let needed_n = drag_n + mass_kg * (wanted_m_s2 + climb_cost_per_s * wanted_m_s);
        let span_n = (inputs.limit_thrust_n - inputs.idle_thrust_n).max(1.0);

        let excess_m_s2 = (inputs.thrust_n - drag_n) / mass_kg;
        let vertical_with =
            |acceleration_m_s2: f64| (excess_m_s2 - acceleration_m_s2) / climb_cost_per_s;
        // On a glide path the height comes first, and the speed bleeds off as it can.
        let planned_m_s = if inputs.is_nose_forced_down || self.glide_path_ft().is_some() {
            wanted_m_s
        } else if wanted_m_s >= 0.0 {
            vertical_with(wanted_m_s2.min(SPEED_SHARE * excess_m_s2.max(0.0)))
                .clamp(0.0, wanted_m_s)
        } else {
            vertical_with(wanted_m_s2.max(SPEED_SHARE * excess_m_s2.min(0.0)))
                .clamp(wanted_m_s, 0.0)
        };
        let floor_kt = self.speed_floor_kt(target_kt);
        let protected_m_s = planned_m_s
            .max(vertical_with(towards(maximum_kt + ABOVE_MAXIMUM_KT)).min(0.0))
            .min(vertical_with(towards(floor_kt).min(most_m_s2)));
        let Metres(height_m) = Feet(self.radio_height_ft()).to_metres();
        let flare_m_s = -TOUCHDOWN_SINK_M_S - height_m / FLARE_RESPONSE_S;
        Orders {
            vertical_m_s: protected_m_s.max(flare_m_s),
            thrust_demand: ((needed_n - inputs.idle_thrust_n) / span_n).clamp(0.0, 1.0),
            held_in_stall_m_s2: None,
        }
    }

    /// The aircraft descends rather than slow below this speed: green dot in a drift-down, and the selected speed in a
    /// glide.
    fn speed_floor_kt(&self, target_kt: f64) -> f64 {
        let lowest_kt = self.lowest_selectable_kt().min(target_kt);
        if self.airframe.dead_engines == 2 {
            target_kt
        } else if self.airframe.is_clean() {
            (self.green_dot_kt().min(target_kt - BELOW_MAXIMUM_KT))
                .max(lowest_kt - BELOW_MAXIMUM_KT)
        } else {
            lowest_kt - BELOW_MAXIMUM_KT
        }
    }

    fn acceleration_towards(&self, airspeed: Knots) -> f64 {
        (airspeed.to_metres_per_second().0 / self.calibrated_per_true - self.true_m_s)
            / SPEED_RESPONSE_S
    }

    fn vertical_speed_towards(&self, Feet(selected_ft): Feet) -> MetresPerSecond {
        if let Some(path_ft) = self.glide_path_ft() {
            let Metres(gap_m) = Feet(path_ft - self.altitude_ft).to_metres();
            let ground_m_s = Knots(self.ground_speed_kt()).to_metres_per_second().0;
            let wanted_m_s = gap_m / PATH_RESPONSE_S - GLIDE_PATH_GRADIENT * ground_m_s;
            return MetresPerSecond(wanted_m_s.min(0.0));
        }
        let is_landing = self.is_landing;
        let glide_path_m_s = GLIDE_PATH_GRADIENT * self.true_m_s.max(MIN_FLYING_M_S);
        let target_ft = selected_ft.max(f64::from(is_landing) * GLIDE_PATH_FROM_FT);
        let Metres(gap_m) = Feet(target_ft - self.altitude_ft).to_metres();
        let capture_m_s =
            (2.0 * LEVEL_OFF_M_S2 * gap_m.abs()).sqrt().min(gap_m.abs() / HEIGHT_RESPONSE_S);
        let towards_m_s = capture_m_s.copysign(gap_m).clamp(-MAX_DESCENT_M_S, MAX_CLIMB_M_S);
        MetresPerSecond(if is_landing { towards_m_s.min(-glide_path_m_s) } else { towards_m_s })
    }
}
