//! The standard atmosphere, shifted by a temperature deviation and a sea-level pressure.

use crate::systems::parts::{Knots, MetresPerSecond};

pub(crate) const SEA_LEVEL_PSI: f64 = 14.696;
pub(super) const SEA_LEVEL_KG_M3: f64 = 1.225;
pub(super) const FREEZING_K: f64 = 273.15;
const SEA_LEVEL_HPA: f64 = 1013.25;
const SEA_LEVEL_K: f64 = 288.15;
const SEA_LEVEL_SOUND_M_S: f64 = 340.294;
const LAPSE_K_PER_FT: f64 = 0.001_981_2;
const TROPOPAUSE_FT: f64 = 36_089.0;
const TROPOSPHERE_EXPONENT: f64 = 5.255_88;
const STRATOSPHERE_SCALE_FT: f64 = 20_806.0;

/// The air around the aircraft.
#[derive(Debug, Clone, Copy)]
pub(super) struct Air {
    pub conditions: AirConditions,
    pub temperature_k: f64,
    pub pressure_ratio: f64,
    pub density_ratio: f64,
    pub sound_m_s: f64,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct AirConditions {
    pub altitude_ft: f64,
    pub isa_deviation_c: f64,
    pub qnh_hpa: f64,
}

impl AirConditions {
    pub(super) const STANDARD_SEA_LEVEL: Self =
        Self { altitude_ft: 0.0, isa_deviation_c: 0.0, qnh_hpa: SEA_LEVEL_HPA };
}

pub(crate) fn standard_temperature_c(altitude_ft: f64) -> f64 {
    SEA_LEVEL_K - LAPSE_K_PER_FT * altitude_ft.min(TROPOPAUSE_FT) - FREEZING_K
}

impl Air {
    pub(super) fn at(conditions: AirConditions) -> Self {
        let standard_k = standard_temperature_c(conditions.altitude_ft) + FREEZING_K;
        let stratosphere_ft = (conditions.altitude_ft - TROPOPAUSE_FT).max(0.0);
        let log_ratio = TROPOSPHERE_EXPONENT * libm::log(standard_k / SEA_LEVEL_K)
            - stratosphere_ft / STRATOSPHERE_SCALE_FT;
        let pressure_ratio = libm::exp(log_ratio) * conditions.qnh_hpa / SEA_LEVEL_HPA;
        let temperature_k = standard_k + conditions.isa_deviation_c;
        Self {
            conditions,
            temperature_k,
            pressure_ratio,
            density_ratio: pressure_ratio * SEA_LEVEL_K / temperature_k,
            sound_m_s: SEA_LEVEL_SOUND_M_S * (temperature_k / SEA_LEVEL_K).sqrt(),
        }
    }

    /// Calibrated over true airspeed. The usual series for compressibility is good to a knot up to Mach 0.85.
    pub(super) fn calibrated_per_true(&self, mach: f64) -> f64 {
        let (delta, mach_2) = (self.pressure_ratio, mach * mach);
        let second_order =
            3.0 / 640.0 * (1.0 - 10.0 * delta + 9.0 * delta * delta) * mach_2 * mach_2;
        self.density_ratio.sqrt() * (1.0 + (1.0 - delta) * mach_2 / 8.0 + second_order)
    }

    pub(super) fn calibrated_airspeed(&self, mach: f64) -> Knots {
        MetresPerSecond(mach * self.sound_m_s * self.calibrated_per_true(mach)).to_knots()
    }

    pub(super) fn true_airspeed(&self, calibrated: Knots) -> MetresPerSecond {
        let MetresPerSecond(calibrated_m_s) = calibrated.to_metres_per_second();
        // The ratio depends on the true airspeed itself, so this iterates. Each pass gains about one correct digit.
        MetresPerSecond((0..5).fold(0.0, |true_m_s, _| {
            calibrated_m_s / self.calibrated_per_true(true_m_s / self.sound_m_s)
        }))
    }
}
