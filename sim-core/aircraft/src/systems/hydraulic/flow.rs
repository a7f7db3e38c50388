//! The balance of flows that gives a circuit its pressure.
//!
//! A pump's delivery collapses over the last 100 psi, far faster than a tick. So each tick takes a
//! backward Euler step, which is stable at any length. Every curve is linear between the same few
//! pressures, so the step is solved exactly, with no iteration.

/// The greatest flow of each thing that feeds or drains one circuit, in gallons a second.
#[derive(Debug, Clone, Copy)]
pub(super) struct Flows {
    pub engine_pump: f64,
    pub electric_pump: f64,
    pub ram_air_turbine: f64,
    pub power_transfer: f64,
    /// The gear, slats and flaps, which are behind the priority valve, and the PTU while this circuit drives it.
    pub heavy_users: f64,
}

const POINTS: usize = 8;

/// A quantity at each of the pressures in `PRESSURE_PSI`.
pub(super) struct Characteristic([f64; POINTS]);

pub(super) const PRESSURE_PSI: Characteristic =
    Characteristic([0.0, 1842.0, 2300.0, 2600.0, 2850.0, 2910.0, 3025.0, 3080.0]);
/// The PTU does not pull the circuit that drives it below the pressure with this index in `PRESSURE_PSI`.
const WORKING_POINT: usize = 3;

/// Shares of full delivery, after FlyByWire's pump maps.
const ENGINE_PUMP: Characteristic = Characteristic([1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0]);
/// Shares of full delivery, after FlyByWire's pump maps.
const ELECTRIC_PUMP: Characteristic = Characteristic([1.0, 1.0, 0.96, 0.85, 0.76, 0.56, 0.18, 0.0]);
/// Regulates at about 2,500 psi.
const RAM_AIR_TURBINE: Characteristic = Characteristic([1.0, 1.0, 0.7, 0.0, 0.0, 0.0, 0.0, 0.0]);
/// Stalls about 90 psi short of the circuit that drives it.
pub(super) const POWER_TRANSFER: Characteristic =
    Characteristic([1.0, 1.0, 1.0, 1.0, 0.2, 0.0, 0.0, 0.0]);
pub(super) const PRIORITY_VALVE: Characteristic =
    Characteristic([0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]);

/// The servo valves pass 0.03 gal/s at 3,000 psi, after FlyByWire.
const INTERNAL_LEAKAGE_GAL_S_PER_PSI: f64 = 0.03 / 3000.0;
/// From FlyByWire.
const ACCUMULATOR_GAL: f64 = 0.264;
/// From FlyByWire.
const ACCUMULATOR_PRECHARGE_PSI: f64 = 1885.0;
/// An estimate of how the lines swell, which gives a pressure below the precharge.
const LINES_GAL_PER_PSI: f64 = 1e-5;
/// Less fluid than this counts as none, so that a falling pressure does reach zero.
const NEGLIGIBLE_GAL: f64 = 1e-9;

/// The fluid held under pressure. The accumulator's gas follows Boyle's law.
pub(super) const STORED_GAL: Characteristic = {
    let mut stored = [0.0; POINTS];
    let mut index = 1;
    while index < POINTS {
        let psi = PRESSURE_PSI.0[index];
        let filled = (1.0 - ACCUMULATOR_PRECHARGE_PSI / psi).max(0.0);
        stored[index] = LINES_GAL_PER_PSI * psi + ACCUMULATOR_GAL * filled;
        index += 1;
    }
    Characteristic(stored)
};

/// A pressure, given as a fraction of the way from one entry of `PRESSURE_PSI` to the next.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct OperatingPoint {
    index: usize,
    fraction: f64,
}

impl Characteristic {
    pub(super) fn at(&self, point: OperatingPoint) -> f64 {
        let below = self.0[point.index];
        below + (self.0[point.index + 1] - below) * point.fraction
    }
}

impl Flows {
    /// Where a circuit that holds `stored_gal` stands after `dt_s`.
    pub(super) fn balance(&self, stored_gal: f64, dt_s: f64) -> OperatingPoint {
        let excess_gal =
            |index: usize| STORED_GAL.0[index] - stored_gal - dt_s * self.net_gal_s(index);
        let mut above = excess_gal(POINTS - 1);
        for index in (0..POINTS - 1).rev() {
            let below = excess_gal(index);
            if below <= -NEGLIGIBLE_GAL {
                return OperatingPoint { index, fraction: (below / (below - above)).min(1.0) };
            }
            above = below;
        }
        OperatingPoint::default()
    }

    /// What the pumps could give the PTU and still hold a working pressure.
    pub(super) fn spare_gal_s(&self) -> f64 {
        self.net_gal_s(WORKING_POINT).max(0.0)
    }

    /// What passes through the users, and so down the return line.
    pub(super) fn used_gal_s(&self, point: OperatingPoint) -> f64 {
        INTERNAL_LEAKAGE_GAL_S_PER_PSI * PRESSURE_PSI.at(point)
            + self.heavy_users * PRIORITY_VALVE.at(point)
    }

    fn net_gal_s(&self, index: usize) -> f64 {
        self.engine_pump * ENGINE_PUMP.0[index]
            + self.electric_pump * ELECTRIC_PUMP.0[index]
            + self.ram_air_turbine * RAM_AIR_TURBINE.0[index]
            + self.power_transfer * POWER_TRANSFER.0[index]
            - self.heavy_users * PRIORITY_VALVE.0[index]
            - INTERNAL_LEAKAGE_GAL_S_PER_PSI * PRESSURE_PSI.0[index]
    }
}
