//! A reservoir: its fluid, the air that pushes it to the pumps, and its temperature.

use super::{Circuit, Inputs};
use crate::catalog::Failure;
use crate::systems::parts::{Curve, Hysteresis, Lag, Micros, Tick};

#[derive(Debug, Clone)]
pub(crate) struct Reservoir {
    circuit: Circuit,
    level_gal: f64,
    lost_gal: f64,
    /// The air's pressure above ambient.
    air_psi: f64,
    temperature_c: f64,
    cavitation_factor: f64,
    cavitating_for: Micros,
    covers_outlet: Hysteresis,
    level_switch: Hysteresis,
    air_switch: Hysteresis,
    overheat_switch: Hysteresis,
}

const LITRES_PER_GAL: f64 = 3.785;
/// From FlyByWire.
const LEAK_GAL_S: f64 = 0.1;
/// From FlyByWire.
const LEVEL_SWITCH_RESET_GAL: f64 = 0.1;
/// From FlyByWire.
const AIR_SWITCH_PSI: (f64, f64) = (22.0, 25.0);
/// The pumps lose their prime at the first level, and regain it at the second. The gap is more than an accumulator
/// returns, so that alone cannot restart them.
const PRIME_GAL: (f64, f64) = (0.2, 0.5);
const REGULATED_AIR_PSI: f64 = 50.0;
const AIR_FILL_PSI_S: f64 = 1.0;
const AIR_LEAK_PSI_S: f64 = 2.0;

const OVERHEAT_SWITCH_C: (f64, f64) = (88.0, 93.0);
/// No source gives this. It is our estimate, chosen to match the times to overheat.
const WORKING_C: f64 = 50.0;
/// No source gives this. It is our estimate, chosen to match the times to overheat.
static COOLING: Lag = Lag::of_seconds(600.0);
/// No source gives this. It is our estimate, chosen to match the times to overheat.
const HARMS_PUMPS_C: f64 = 110.0;
/// No source gives this. It is our estimate, chosen to match the times to overheat.
const MAX_TEMPERATURE_C: f64 = 150.0;

/// The share of their flow that pumps keep, by absolute air pressure. After FlyByWire, but with a
/// floor, since on the aircraft the pressure fluctuates and is not lost.
const CAVITATION: Curve = Curve(&[(5.0, 0.45), (10.0, 0.6), (15.0, 0.8), (20.0, 0.9), (30.0, 1.0)]);
/// Below this share the pumps also gulp air, for the first part of every period.
const GULPS_BELOW: f64 = 0.55;
const GULP: Micros = Micros::from_seconds(1.6);
const GULP_PERIOD: Micros = Micros::from_seconds(7.0);

impl Reservoir {
    pub(super) fn filled(circuit: Circuit) -> Self {
        let mut closed = Hysteresis::default();
        closed.update(1.0, 0.0, 1.0);
        Self {
            circuit,
            // FlyByWire's fills. Yellow's is what the charged brake accumulator leaves.
            level_gal: circuit.pick(3.6, 1.56, 3.15),
            lost_gal: 0.0,
            air_psi: REGULATED_AIR_PSI,
            temperature_c: WORKING_C,
            cavitation_factor: 1.0,
            cavitating_for: Micros::ZERO,
            covers_outlet: closed,
            level_switch: closed,
            air_switch: closed,
            overheat_switch: Hysteresis::default(),
        }
    }

    pub(super) fn update(&mut self, tick: &Tick, inputs: &Inputs, heating_c_s: f64) {
        self.update_level(tick);
        self.update_air(tick, inputs);
        let settles_at_c = WORKING_C + heating_c_s * COOLING.seconds();
        self.temperature_c =
            tick.lag(self.temperature_c, settles_at_c, &COOLING).min(MAX_TEMPERATURE_C);
        self.overheat_switch.update(self.temperature_c, OVERHEAT_SWITCH_C.0, OVERHEAT_SWITCH_C.1);
    }

    fn update_level(&mut self, tick: &Tick) {
        let leak = self.circuit.pick(
            Failure::HYD_RESERVOIR_LEAK_GREEN,
            Failure::HYD_RESERVOIR_LEAK_BLUE,
            Failure::HYD_RESERVOIR_LEAK_YELLOW,
        );
        if tick.has_failed(leak) {
            self.spill(LEAK_GAL_S * tick.dt_s);
        }
        let low_gal = self.circuit.pick(3.5, 2.4, 3.5) / LITRES_PER_GAL;
        self.level_switch.update(self.level_gal, low_gal, low_gal + LEVEL_SWITCH_RESET_GAL);
        self.covers_outlet.update(self.level_gal, PRIME_GAL.0, PRIME_GAL.1);
    }

    fn update_air(&mut self, tick: &Tick, inputs: &Inputs) {
        let leak = self.circuit.pick(
            Failure::HYD_RESERVOIR_AIR_LEAK_GREEN,
            Failure::HYD_RESERVOIR_AIR_LEAK_BLUE,
            Failure::HYD_RESERVOIR_AIR_LEAK_YELLOW,
        );
        // A check valve keeps the air in when the bleed supply goes.
        let supplied_psi = inputs.bleed_psi.min(REGULATED_AIR_PSI);
        if tick.has_failed(leak) {
            self.air_psi = tick.ramp(self.air_psi, 0.0, AIR_LEAK_PSI_S);
        } else if supplied_psi > self.air_psi {
            self.air_psi = tick.ramp(self.air_psi, supplied_psi, AIR_FILL_PSI_S);
        }
        self.air_switch.update(self.air_psi, AIR_SWITCH_PSI.0, AIR_SWITCH_PSI.1);
        self.cavitation_factor = CAVITATION.at(self.air_psi + inputs.ambient_psi);
        let gulps = self.cavitation_factor < GULPS_BELOW;
        self.cavitating_for = if gulps { self.cavitating_for + tick.dt } else { Micros::ZERO };
    }

    /// Hands fluid to another part of the circuit, or takes it back if negative. Returns what moved.
    pub(super) fn draw(&mut self, wanted_gal: f64) -> f64 {
        let moved_gal = wanted_gal.min(self.level_gal);
        self.level_gal -= moved_gal;
        moved_gal
    }

    /// Loses fluid overboard.
    pub(super) fn spill(&mut self, gal: f64) {
        self.lost_gal += self.draw(gal);
    }

    /// The share of their flow that the pumps can draw just now.
    pub(super) fn suction(&self) -> f64 {
        let is_gulping = self.cavitating_for > Micros::ZERO
            && Micros(self.cavitating_for.0 % GULP_PERIOD.0) < GULP;
        self.cavitation_factor * f64::from(self.primes_pumps() && !is_gulping)
    }

    pub(super) fn primes_pumps(&self) -> bool {
        self.covers_outlet.is_closed()
    }

    pub(super) fn harms_pumps(&self) -> bool {
        self.temperature_c > HARMS_PUMPS_C
    }

    pub(crate) fn level_gal(&self) -> f64 {
        self.level_gal
    }

    pub(crate) fn lost_gal(&self) -> f64 {
        self.lost_gal
    }

    pub(crate) fn air_psi(&self) -> f64 {
        self.air_psi
    }

    pub(crate) fn temperature_c(&self) -> f64 {
        self.temperature_c
    }

    /// The share of their flow that cavitation leaves the pumps, which is 1 when there is none.
    pub(crate) fn cavitation_factor(&self) -> f64 {
        self.cavitation_factor
    }

    pub(crate) fn is_level_low(&self) -> bool {
        !self.level_switch.is_closed()
    }

    pub(crate) fn is_air_pressure_low(&self) -> bool {
        !self.air_switch.is_closed()
    }

    pub(crate) fn is_overheated(&self) -> bool {
        self.overheat_switch.is_closed()
    }

    pub(crate) fn is_sound(&self) -> bool {
        !self.lights_fault(true)
    }

    /// Whether it lights FAULT on a pushbutton. OFF puts the light out, except for an overheat.
    pub(crate) fn lights_fault(&self, is_selected: bool) -> bool {
        self.is_overheated() || (is_selected && (self.is_level_low() || self.is_air_pressure_low()))
    }
}
