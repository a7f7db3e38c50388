//! What a healthy engine does, once settled, in the air it is flying through.
//!
//! Power runs from 0 at idle to 1 at take-off, and thrust is linear in it.

use crate::systems::flight::FlightPath;
use crate::systems::parts::Curve;

/// The CFM56-5B4's rating, static at sea level.
const TAKEOFF_THRUST_N: f64 = 120_000.0;
/// Our fit to the points in docs/systems/engine.md.
const THRUST_BY_DENSITY: Curve =
    Curve(&[(0.2, 0.26), (0.31, 0.395), (0.53, 0.61), (0.74, 0.8), (1.0, 1.0)]);
/// Our fit to the points in docs/systems/engine.md.
const THRUST_BY_MACH: Curve = Curve(&[(0.0, 1.0), (0.2, 0.84), (0.45, 0.71), (0.78, 0.633)]);
/// Intake drag cancels idle thrust as speed builds. Our fit to the points in docs/systems/engine.md.
const IDLE_THRUST_N_BY_MACH: Curve = Curve(&[(0.0, 4500.0), (0.4, 0.0)]);

/// How far the rotors are from idle towards take-off speed, by power. They speed up most at low power. Our fit to the
/// points in docs/systems/engine.md.
const SPEED_BY_POWER: Curve = Curve(&[
    (0.0, 0.0),
    (0.05, 0.2),
    (0.15, 0.4),
    (0.3, 0.57),
    (0.5, 0.72),
    (0.8, 0.9),
    (1.0, 1.0),
    (1.25, 1.25),
]);
/// Our fit to the points in docs/systems/engine.md.
const IDLE_N1_BY_DENSITY: Curve = Curve(&[(0.2, 36.0), (1.0, 19.5)]);
/// Our fit to the points in docs/systems/engine.md.
const IDLE_N2_BY_DENSITY: Curve = Curve(&[(0.2, 70.0), (1.0, 59.5)]);
const IDLE_N1_PER_MACH: f64 = 10.0;
const IDLE_N2_PER_MACH: f64 = 4.0;
const TAKEOFF_N1_PERCENT: f64 = 96.0;
const TAKEOFF_N2_PERCENT: f64 = 99.0;

const IDLE_EGT_C: f64 = 400.0;
const TAKEOFF_EGT_C: f64 = 880.0;
const STANDARD_DAY_C: f64 = 15.0;
const EGT_PER_AMBIENT_DEGREE: f64 = 1.5;

/// Our fit to the points in docs/systems/engine.md.
const IDLE_FLOW_KG_H_BY_DENSITY: Curve = Curve(&[(0.2, 170.0), (1.0, 300.0)]);
/// Our fit to the points in docs/systems/engine.md.
const KG_H_PER_NEWTON_BY_MACH: Curve = Curve(&[(0.0, 0.0315), (0.9, 0.0567)]);

/// Our fit to the points in docs/systems/engine.md.
const PORT_PSI_BY_N2: Curve =
    Curve(&[(20.0, 0.0), (50.0, 18.0), (59.5, 34.0), (70.0, 58.0), (100.0, 120.0)]);
/// Our fit to the points in docs/systems/engine.md.
const PORT_PRESSURE_BY_DENSITY: Curve = Curve(&[(0.0, 0.4), (1.0, 1.0)]);

/// The core reaches the 15 % that a relight needs at 260 kt.
const WINDMILL_N2_PER_KT: f64 = 15.0 / 260.0;
const WINDMILL_N1_PER_KT: f64 = 0.075;

#[derive(Debug, Clone, Copy)]
pub(super) struct Performance {
    pub ambient_c: f64,
    pub idle_n2_percent: f64,
    pub idle_n1_percent: f64,
    pub windmill_n1_percent: f64,
    pub windmill_n2_percent: f64,
    pub idle_flow_kg_h: f64,
    idle_thrust_n: f64,
    thrust_span_n: f64,
    kg_h_per_newton: f64,
    port_pressure_share: f64,
}

/// How far the rotors are from idle (0) towards take-off speed (1).
pub(super) fn rotor_speed_at(power: f64) -> f64 {
    SPEED_BY_POWER.at(power)
}

impl Performance {
    pub(super) fn in_air_of(flight: &FlightPath) -> Self {
        let (density, mach) = (flight.density_ratio(), flight.mach());
        let idle_thrust_n = IDLE_THRUST_N_BY_MACH.at(mach) * density;
        let takeoff_thrust_n =
            TAKEOFF_THRUST_N * THRUST_BY_DENSITY.at(density) * THRUST_BY_MACH.at(mach);
        Self {
            ambient_c: flight.ambient_temperature_c(),
            idle_n1_percent: IDLE_N1_BY_DENSITY.at(density) + IDLE_N1_PER_MACH * mach,
            idle_n2_percent: IDLE_N2_BY_DENSITY.at(density) + IDLE_N2_PER_MACH * mach,
            windmill_n1_percent: WINDMILL_N1_PER_KT * flight.airspeed_kt(),
            windmill_n2_percent: WINDMILL_N2_PER_KT * flight.airspeed_kt(),
            idle_flow_kg_h: IDLE_FLOW_KG_H_BY_DENSITY.at(density),
            idle_thrust_n,
            thrust_span_n: takeoff_thrust_n - idle_thrust_n,
            kg_h_per_newton: KG_H_PER_NEWTON_BY_MACH.at(mach),
            port_pressure_share: PORT_PRESSURE_BY_DENSITY.at(density),
        }
    }

    pub(super) fn thrust_n(&self, power: f64) -> f64 {
        self.idle_thrust_n + self.thrust_span_n * power
    }

    pub(super) fn fuel_flow_kg_h(&self, power: f64) -> f64 {
        self.idle_flow_kg_h + self.kg_h_per_newton * self.thrust_span_n * power
    }

    pub(super) fn n1_percent(&self, rotor_speed: f64) -> f64 {
        self.idle_n1_percent + (TAKEOFF_N1_PERCENT - self.idle_n1_percent) * rotor_speed
    }

    pub(super) fn n2_percent(&self, rotor_speed: f64) -> f64 {
        self.idle_n2_percent + (TAKEOFF_N2_PERCENT - self.idle_n2_percent) * rotor_speed
    }

    pub(super) fn egt_c(&self, power: f64, rotor_speed: f64) -> f64 {
        IDLE_EGT_C
            + (TAKEOFF_EGT_C - IDLE_EGT_C) * (power + rotor_speed) / 2.0
            + EGT_PER_AMBIENT_DEGREE * (self.ambient_c - STANDARD_DAY_C)
    }

    pub(super) fn bleed_port_pressure_psi(&self, n2_percent: f64) -> f64 {
        PORT_PSI_BY_N2.at(n2_percent) * self.port_pressure_share
    }
}
