//! The air in the hull: what flows in, and what escapes through valves, seals and holes.

use crate::catalog::Failure;
use crate::systems::flight::SEA_LEVEL_PSI;
use crate::systems::parts::{Curve, Lag, Seed, Tick};

#[derive(Debug, Clone)]
pub(crate) struct Cabin {
    pressure_psi: f64,
    differential_psi: f64,
    altitude_ft: f64,
    rate_psi_s: f64,
    vertical_speed_fpm: f64,
    leakage_m2: f64,
    safety_valve_opening: f64,
}

/// From FlyByWire.
const VOLUME_M3: f64 = 330.0;
/// From FlyByWire.
const OUTFLOW_VALVE_M2: f64 = 0.05;
/// From FlyByWire.
const SAFETY_VALVE_M2: f64 = 0.02;
/// From FlyByWire.
const LEAKAGE_M2: (f64, f64) = (0.00027, 0.00033);
/// The size of each hole. The middle one is FlyByWire's hull breach, and the others are ours.
const HOLES_M2: [(Failure, f64); 3] = [
    (Failure::SLOW_DECOMPRESSION, 0.0105),
    (Failure::RAPID_DECOMPRESSION, 0.02),
    (Failure::EXPLOSIVE_DECOMPRESSION, 0.25),
];
/// The safety valves' opening by differential pressure. They open outwards at the published 8.6 psi, and inwards
/// before -1 psi.
const SAFETY_VALVE: Curve = Curve(&[(-0.9, 1.0), (-0.5, 0.0), (8.6, 0.0), (8.9, 1.0)]);

/// For air at 24 °C.
const GAS_CONSTANT_TIMES_KELVIN: f64 = 287.05 * 297.15;
const PASCALS_PER_PSI: f64 = 6894.757;
const PSI_PER_KG: f64 = GAS_CONSTANT_TIMES_KELVIN / VOLUME_M3 / PASCALS_PER_PSI;
const CRITICAL_PRESSURE_RATIO: f64 = 0.528;
/// For air at 24 °C.
const CHOKED_KG_S_PER_M2_PSI: f64 = 16.16;

/// From the standard troposphere.
const SCALE_HEIGHT_FT: f64 = 145_442.0;
/// From the standard troposphere.
const PRESSURE_EXPONENT: f64 = 5.2559;

/// Keeps the flow's slope finite where the pressures meet.
const MIN_DIFFERENTIAL_PSI: f64 = 1e-4;
/// Below this differential the valve has little effect on the cabin, and a controller that allowed for that would
/// oscillate.
const MIN_CONTROLLED_PSI: f64 = 0.1;
static GAUGE_LAG: Lag = Lag::of_seconds(2.0);

impl Cabin {
    pub(super) fn new(seed: Seed) -> Self {
        Self {
            pressure_psi: SEA_LEVEL_PSI,
            differential_psi: 0.0,
            altitude_ft: 0.0,
            rate_psi_s: 0.0,
            vertical_speed_fpm: 0.0,
            leakage_m2: seed.draw("cabin.leakage", LEAKAGE_M2.0, LEAKAGE_M2.1),
            safety_valve_opening: 0.0,
        }
    }

    pub(super) fn update(&mut self, tick: &Tick, ambient_psi: f64, inflow_kg_s: f64, outflow: f64) {
        let differential_psi = self.pressure_psi - ambient_psi;
        let is_stuck = tick.has_failed(Failure::SAFETY_VALVE_STUCK_OPEN);
        self.safety_valve_opening = if is_stuck { 1.0 } else { SAFETY_VALVE.at(differential_psi) };
        let holes = HOLES_M2.iter().filter(|(failure, _)| tick.has_failed(*failure));
        let area_m2 = holes.fold(self.leakage_m2, |area_m2, (_, hole_m2)| area_m2 + hole_m2)
            + OUTFLOW_VALVE_M2 * outflow
            + SAFETY_VALVE_M2 * self.safety_valve_opening;

        // The outflow is computed from the pressure at the end of the step, so that no hole can take the cabin past
        // the outside pressure.
        let across_psi = differential_psi.abs().max(MIN_DIFFERENTIAL_PSI);
        let upstream_psi = self.pressure_psi.max(ambient_psi);
        let escape_kg_s_psi = area_m2 * flux_kg_s_m2(upstream_psi, across_psi) / across_psi;
        let step = PSI_PER_KG * tick.dt_s;
        self.differential_psi =
            (differential_psi + step * inflow_kg_s) / (1.0 + step * escape_kg_s_psi);
        self.move_to(tick, ambient_psi + self.differential_psi);
    }

    fn move_to(&mut self, tick: &Tick, pressure_psi: f64) {
        let altitude_ft = if pressure_psi == self.pressure_psi {
            self.altitude_ft
        } else {
            altitude_at(pressure_psi)
        };
        if tick.dt_s > 0.0 {
            self.rate_psi_s = (pressure_psi - self.pressure_psi) / tick.dt_s;
            let rate_fpm = (altitude_ft - self.altitude_ft) / tick.dt_s * 60.0;
            self.vertical_speed_fpm = tick.lag(self.vertical_speed_fpm, rate_fpm, &GAUGE_LAG);
        }
        (self.pressure_psi, self.altitude_ft) = (pressure_psi, altitude_ft);
    }

    pub(super) fn place(&mut self, pressure_psi: f64) {
        (self.pressure_psi, self.altitude_ft) = (pressure_psi, altitude_at(pressure_psi));
        (self.rate_psi_s, self.vertical_speed_fpm) = (0.0, 0.0);
    }

    /// How much faster the pressure would fall with the outflow valve fully open than shut.
    pub(super) fn valve_authority_psi_s(&self) -> f64 {
        let across_psi = self.differential_psi.max(MIN_CONTROLLED_PSI);
        PSI_PER_KG * OUTFLOW_VALVE_M2 * flux_kg_s_m2(self.pressure_psi, across_psi)
    }

    pub(super) fn rate_psi_s(&self) -> f64 {
        self.rate_psi_s
    }

    pub(super) fn pressure_psi(&self) -> f64 {
        self.pressure_psi
    }

    pub(crate) fn differential_psi(&self) -> f64 {
        self.differential_psi
    }

    pub(crate) fn altitude_ft(&self) -> f64 {
        self.altitude_ft
    }

    pub(crate) fn vertical_speed_fpm(&self) -> f64 {
        self.vertical_speed_fpm
    }

    pub(crate) fn safety_valve_opening(&self) -> f64 {
        self.safety_valve_opening
    }
}

/// Flow through an orifice. A quarter ellipse stands in for the subsonic part of the nozzle law.
fn flux_kg_s_m2(upstream_psi: f64, across_psi: f64) -> f64 {
    let unchoked = (1.0 - across_psi / upstream_psi / (1.0 - CRITICAL_PRESSURE_RATIO)).max(0.0);
    CHOKED_KG_S_PER_M2_PSI * upstream_psi * (1.0 - unchoked * unchoked).sqrt()
}

fn altitude_at(pressure_psi: f64) -> f64 {
    SCALE_HEIGHT_FT * (1.0 - libm::pow(pressure_psi / SEA_LEVEL_PSI, 1.0 / PRESSURE_EXPONENT))
}

pub(super) fn pressure_at(altitude_ft: f64) -> f64 {
    SEA_LEVEL_PSI * libm::pow((1.0 - altitude_ft / SCALE_HEIGHT_FT).max(0.0), PRESSURE_EXPONENT)
}
