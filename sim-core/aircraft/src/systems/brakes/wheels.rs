//! The four main wheels: the heat in their brakes, the fans that cool them, and their tyres.

use super::Inputs;
use crate::catalog::markings::BRAKE_HOT_C;
use crate::catalog::{Control, Failure};
use crate::systems::electrical::Bus;
use crate::systems::parts::{Hysteresis, Lag, Tick, Timer};

#[derive(Debug, Clone)]
pub(crate) struct Wheels {
    temperatures_c: [f64; 4],
    /// How much of a dragging brake's heat has reached its sensor.
    soaked_c: f64,
    hot: Hysteresis,
    are_fans_running: bool,
    locked_for: Timer,
    have_burst_tyres: bool,
}

/// A brake is hot from the second figure until it cools to the first, after FlyByWire.
const HOT_C: (f64, f64) = (290.0, BRAKE_HOT_C);
const PARKED_C: f64 = 15.0;
/// This is rounded, unlike the factor behind `Knots`. Using that one would change every brake temperature.
const M_S_PER_KT: f64 = 0.5144;
/// An estimate: stopping from 135 kt on the brakes alone adds about 240 °C.
const HEATING_C_PER_J_KG: f64 = 0.1;
/// A time constant of a brake's cooling. Our estimate.
static IN_THE_AIRFLOW: Lag = Lag::of_seconds(500.0);
/// A time constant of a brake's cooling. Our estimate.
static WITH_FANS: Lag = Lag::of_seconds(900.0);
/// A time constant of a brake's cooling. Our estimate.
static IN_STILL_AIR: Lag = Lag::of_seconds(4000.0);
const DRAGGING_BRAKE: usize = 2;
const DRAGGING_HEAT_C: f64 = 430.0;
const SOAKING_C_S: f64 = 15.0;
/// Without anti-skid the wheels lock a little above the crew's limit of 1,000 psi, and the tyres soon burst.
const LOCKS_WHEELS_PSI: f64 = 1300.0;
const BURSTS_ABOVE_KT: f64 = 40.0;
const BURSTS_AFTER_S: f64 = 2.0;

impl Wheels {
    pub(super) fn cold() -> Self {
        Self {
            temperatures_c: [PARKED_C; 4],
            soaked_c: 0.0,
            hot: Hysteresis::default(),
            are_fans_running: false,
            locked_for: Timer::default(),
            have_burst_tyres: false,
        }
    }

    /// `unprotected_psi` is the brake pressure that is applied without anti-skid.
    pub(super) fn update(
        &mut self,
        tick: &Tick,
        inputs: &Inputs,
        braking_m_s2: f64,
        unprotected_psi: f64,
    ) {
        let is_on_wheels = !inputs.is_airborne && inputs.is_gear_down;
        let rolling_kt = if is_on_wheels { inputs.ground_speed_kt } else { 0.0 };
        let is_skidding = unprotected_psi > LOCKS_WHEELS_PSI && rolling_kt > BURSTS_ABOVE_KT;
        self.have_burst_tyres |=
            self.locked_for.update(tick, is_skidding).has_reached(BURSTS_AFTER_S);

        self.are_fans_running =
            tick.is_on(Control::BRAKE_FAN) && inputs.is_gear_down && inputs.buses.has(Bus::Ac2);
        let kept = tick.lag(1.0, 0.0, self.cooling(inputs));
        let heat_c = HEATING_C_PER_J_KG * braking_m_s2 * rolling_kt * M_S_PER_KT * tick.dt_s;
        // The bays are warmer than the air at altitude.
        let surroundings_c = inputs.ambient_c.max(0.0);
        for temperature_c in &mut self.temperatures_c {
            *temperature_c = surroundings_c + (*temperature_c - surroundings_c) * kept + heat_c;
        }
        self.soak(tick);
        self.hot.update(self.temperatures_c.into_iter().fold(0.0, f64::max), HOT_C.0, HOT_C.1);
    }

    fn cooling(&self, inputs: &Inputs) -> &'static Lag {
        if inputs.is_airborne && inputs.is_gear_down {
            &IN_THE_AIRFLOW
        } else if self.are_fans_running {
            &WITH_FANS
        } else {
            &IN_STILL_AIR
        }
    }

    fn soak(&mut self, tick: &Tick) {
        if tick.has_failed(Failure::BRAKES_OVERHEAT) {
            let soaked_c = tick.ramp(self.soaked_c, DRAGGING_HEAT_C, SOAKING_C_S);
            self.temperatures_c[DRAGGING_BRAKE] += soaked_c - self.soaked_c;
            self.soaked_c = soaked_c;
        } else {
            self.soaked_c = 0.0;
        }
    }

    pub(crate) fn temperatures_c(&self) -> [f64; 4] {
        self.temperatures_c
    }

    pub(crate) fn are_hot(&self) -> bool {
        self.hot.is_closed()
    }

    pub(crate) fn are_fans_running(&self) -> bool {
        self.are_fans_running
    }

    pub(crate) fn have_burst_tyres(&self) -> bool {
        self.have_burst_tyres
    }
}
