//! The pilot flying, or the autopilot: shares the energy at hand between speed and height.
//!
//! Thrust is asked for whatever both need. When it cannot give that, speed comes first.

use super::{FT, Flight, GRAVITY_M_S2, Inputs, KT};
use crate::catalog::Control;
use crate::systems::parts::Tick;

const SPEED_RESPONSE_S: f64 = 8.0;
const MOST_ACCELERATION_M_S2: f64 = 0.9;
const BELOW_MAXIMUM_KT: f64 = 5.0;
/// Where the high-speed protection raises the nose.
const ABOVE_MAXIMUM_KT: f64 = 15.0;
/// While both must change, speed gets this share of the energy.
const SPEED_SHARE: f64 = 0.65;
const MOST_CLIMB_M_S: f64 = 25.0;
const MOST_DESCENT_M_S: f64 = 36.0;
/// About 4000 ft/min: the stall protection, misled by its probes, overrules the pilot.
const FORCED_DESCENT_M_S: f64 = -20.0;
const LEVEL_OFF_M_S2: f64 = 0.5;
const HEIGHT_RESPONSE_S: f64 = 2.0;
const GLIDE_PATH_FROM_FT: f64 = 3000.0;
/// Three degrees.
const GLIDE_PATH_GRADIENT: f64 = 0.0524;
const TOUCHDOWN_SINK_M_S: f64 = 0.8;
const FLARE_RESPONSE_S: f64 = 4.0;
/// Keeps the sums finite for an aircraft that was placed in the air with no speed.
pub(super) const LEAST_FLYING_M_S: f64 = 30.0;

pub(super) struct Orders {
    pub vertical_m_s: f64,
    pub thrust_demand: f64,
}

impl Flight {
    pub(super) fn guide(&self, tick: &Tick, inputs: &Inputs, drag_n: f64) -> Orders {
        let mass_kg = inputs.airframe.mass_kg;
        let (lowest_kt, maximum_kt) = (self.lowest_selectable_kt(), self.maximum_speed_kt);
        let selected_kt = tick.value(Control::FCU_SPEED);
        let target_kt = selected_kt.min(maximum_kt - BELOW_MAXIMUM_KT).max(lowest_kt);
        let wanted_m_s2 = self.acceleration_towards(target_kt);
        let wanted_m_s = if inputs.is_nose_forced_down {
            FORCED_DESCENT_M_S
        } else {
            self.vertical_speed_towards(tick.value(Control::FCU_ALTITUDE))
        };

        // At a constant indicated speed, a climb must also pay for the true speed that it gains.
        let speed_gain =
            if selected_kt <= target_kt { 0.5 * self.mach() * self.mach() } else { 0.0 };
        let climb_cost_per_s =
            GRAVITY_M_S2 * (1.0 + speed_gain) / self.true_m_s.max(LEAST_FLYING_M_S);
        let needed_n = drag_n + mass_kg * (wanted_m_s2 + climb_cost_per_s * wanted_m_s);
        let span_n = (inputs.limit_thrust_n - inputs.idle_thrust_n).max(1.0);

        let excess_m_s2 = (inputs.thrust_n - drag_n) / mass_kg;
        let vertical_with =
            |acceleration_m_s2: f64| (excess_m_s2 - acceleration_m_s2) / climb_cost_per_s;
        let planned_m_s = if inputs.is_nose_forced_down {
            wanted_m_s
        } else if wanted_m_s >= 0.0 {
            vertical_with(wanted_m_s2.min(SPEED_SHARE * excess_m_s2.max(0.0)))
                .clamp(0.0, wanted_m_s)
        } else {
            vertical_with(wanted_m_s2.max(SPEED_SHARE * excess_m_s2.min(0.0)))
                .clamp(wanted_m_s, 0.0)
        };
        let floor_kt = self.speed_floor_kt(target_kt, lowest_kt);
        let protected_m_s = planned_m_s
            .max(
                vertical_with(self.unbounded_acceleration_towards(maximum_kt + ABOVE_MAXIMUM_KT))
                    .min(0.0),
            )
            .min(vertical_with(
                self.unbounded_acceleration_towards(floor_kt).min(MOST_ACCELERATION_M_S2),
            ));
        let flare_m_s = -TOUCHDOWN_SINK_M_S - self.radio_height_ft() * FT / FLARE_RESPONSE_S;
        Orders {
            vertical_m_s: protected_m_s.max(flare_m_s),
            thrust_demand: ((needed_n - inputs.idle_thrust_n) / span_n).clamp(0.0, 1.0),
        }
    }

    /// The speed at which height is given up instead: green dot for a drift-down, the selected speed in a glide.
    fn speed_floor_kt(&self, target_kt: f64, lowest_kt: f64) -> f64 {
        if self.airframe.dead_engines == 2 {
            target_kt
        } else if self.airframe.is_clean() {
            (self.green_dot_kt().min(target_kt - BELOW_MAXIMUM_KT))
                .max(lowest_kt - BELOW_MAXIMUM_KT)
        } else {
            lowest_kt - BELOW_MAXIMUM_KT
        }
    }

    fn unbounded_acceleration_towards(&self, airspeed_kt: f64) -> f64 {
        (airspeed_kt * KT / self.calibrated_per_true - self.true_m_s) / SPEED_RESPONSE_S
    }

    fn acceleration_towards(&self, airspeed_kt: f64) -> f64 {
        self.unbounded_acceleration_towards(airspeed_kt)
            .clamp(-MOST_ACCELERATION_M_S2, MOST_ACCELERATION_M_S2)
    }

    fn vertical_speed_towards(&self, selected_ft: f64) -> f64 {
        let is_landing = selected_ft <= self.field_elevation_ft();
        let glide_path_m_s = GLIDE_PATH_GRADIENT * self.true_m_s.max(LEAST_FLYING_M_S);
        let gap_m =
            (selected_ft.max(f64::from(is_landing) * GLIDE_PATH_FROM_FT) - self.altitude_ft) * FT;
        let capture_m_s =
            (2.0 * LEVEL_OFF_M_S2 * gap_m.abs()).sqrt().min(gap_m.abs() / HEIGHT_RESPONSE_S);
        let towards_m_s = capture_m_s.copysign(gap_m).clamp(-MOST_DESCENT_M_S, MOST_CLIMB_M_S);
        if is_landing { towards_m_s.min(-glide_path_m_s) } else { towards_m_s }
    }
}
