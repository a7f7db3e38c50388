//! The engine's digital control: its own supplies, and the power it asks of the engine.

use super::Inputs;
use super::cockpit_controls::{CockpitControls, Mode};
use super::gas_generator::GasGenerator;
use super::performance::rotor_speed_at;
use super::reverser::Reverser;
use crate::catalog::Failure;
use crate::catalog::markings::{CLIMB_DETENT_DEG, MCT_DETENT_DEG, TAKEOFF_EGT_LIMIT_C};
use crate::systems::electrical::Bus;
use crate::systems::parts::{Curve, Side, Tick, Timer};

const CLIMB_POWER: f64 = 0.8;
const POWER_BY_LEVER: Curve = Curve(&[
    (-20.0, 0.55),
    (-6.0, 0.0),
    (0.0, 0.0),
    (CLIMB_DETENT_DEG, CLIMB_POWER),
    (MCT_DETENT_DEG, 0.92),
    (45.0, 1.0),
]);
/// The power that the engine reaches when its metering valve has run fully open.
const RUNAWAY_POWER: f64 = 1.25;
/// Above this core speed the FADEC is powered by its own alternator.
const SELF_POWERED_N2_PERCENT: f64 = 12.0;
/// With nothing selected, it stays on aircraft power this long after power-up or shutdown.
const AWAKE_S: f64 = 300.0;

pub(super) const START_EGT_LIMIT_C: f64 = 725.0;
const CONTINUOUS_EGT_LIMIT_C: f64 = 915.0;

#[derive(Debug, Clone)]
pub(crate) struct Fadec {
    side: Side,
    unused: Timer,
    pub is_powered: bool,
    pub has_lost_channel_a: bool,
    pub has_lost_both_channels: bool,
    pub has_lost_thrust_lever: bool,
    /// The last angle read was a take-off setting, and the slats have been out ever since.
    is_taking_off: bool,
    pub(super) min_power: f64,
    pub(super) max_power: f64,
    pub(super) power_target: f64,
    pub egt_limit_c: f64,
    idle_n1_percent: f64,
    takeoff_n1_percent: f64,
    lever_deg: f64,
    commanded_power: f64,
}

impl Fadec {
    pub(super) fn new(side: Side) -> Self {
        Self {
            side,
            unused: Timer::default(),
            is_powered: false,
            has_lost_channel_a: false,
            has_lost_both_channels: false,
            has_lost_thrust_lever: false,
            is_taking_off: false,
            min_power: 0.0,
            max_power: 0.0,
            power_target: 0.0,
            egt_limit_c: START_EGT_LIMIT_C,
            idle_n1_percent: 0.0,
            takeoff_n1_percent: 0.0,
            lever_deg: 0.0,
            commanded_power: 0.0,
        }
    }

    pub(super) fn update(
        &mut self,
        tick: &Tick,
        inputs: &Inputs,
        controls: &CockpitControls,
        core: &GasGenerator,
        reverser: &Reverser,
    ) {
        self.update_supply(tick, inputs, controls, core);
        let (side, is_powered) = (self.side, self.is_powered);
        let has_failed = |left, right| tick.has_failed(side.pick(left, right));
        let detects = |left, right| is_powered && has_failed(left, right);
        self.has_lost_channel_a = detects(Failure::ENG_1_FADEC_A, Failure::ENG_2_FADEC_A);
        self.has_lost_both_channels = detects(Failure::ENG_1_FADEC, Failure::ENG_2_FADEC);
        self.has_lost_thrust_lever = detects(Failure::ENG_1_LEVER, Failure::ENG_2_LEVER);
        self.is_taking_off = inputs.are_slats_out
            && if self.has_lost_thrust_lever {
                self.is_taking_off
            } else {
                controls.lever_deg > MCT_DETENT_DEG
            };

        let limit = self.power_limit(inputs, controls, reverser);
        let demand = inputs.thrust_demand[side].clamp(0.0, 1.0);
        self.commanded_power = limit * demand;
        (self.min_power, self.power_target, self.max_power) =
            if has_failed(Failure::ENG_1_RUNAWAY, Failure::ENG_2_RUNAWAY) {
                (RUNAWAY_POWER, RUNAWAY_POWER, RUNAWAY_POWER)
            } else {
                (0.0, self.commanded_power, limit)
            };

        self.lever_deg = controls.lever_deg;
        self.idle_n1_percent = inputs.performance.idle_n1_percent;
        self.takeoff_n1_percent = inputs.performance.n1_percent(1.0);
        self.egt_limit_c = if !core.is_at_speed && core.is_lit {
            START_EGT_LIMIT_C
        } else if (0.0..=MCT_DETENT_DEG).contains(&controls.lever_deg) {
            CONTINUOUS_EGT_LIMIT_C
        } else {
            TAKEOFF_EGT_LIMIT_C
        };
    }

    pub(super) fn is_in_control(&self) -> bool {
        self.is_powered && !self.has_lost_both_channels
    }

    pub(crate) fn commanded_n1_percent(&self) -> f64 {
        self.n1_percent_at(self.commanded_power)
    }

    /// The rating that the E/WD shows: that of the detent at or ahead of the lever.
    pub(crate) fn limit_n1_percent(&self) -> f64 {
        let detent_deg =
            [CLIMB_DETENT_DEG, MCT_DETENT_DEG].into_iter().find(|detent| self.lever_deg <= *detent);
        self.n1_percent_at(detent_deg.map_or(1.0, |detent| POWER_BY_LEVER.at(detent)))
    }

    fn n1_percent_at(&self, power: f64) -> f64 {
        let span = self.takeoff_n1_percent - self.idle_n1_percent;
        self.idle_n1_percent + span * rotor_speed_at(power)
    }

    fn update_supply(
        &mut self,
        tick: &Tick,
        inputs: &Inputs,
        controls: &CockpitControls,
        core: &GasGenerator,
    ) {
        let has_bus =
            inputs.buses.has(Bus::DcEss) || inputs.buses.has(self.side.pick(Bus::DcBat, Bus::Dc2));
        let is_wanted =
            controls.is_master_on || controls.mode != Mode::Normal || inputs.is_airborne;
        let is_asleep = self.unused.update(tick, has_bus && !is_wanted).has_reached(AWAKE_S);
        self.is_powered = core.n2_percent > SELF_POWERED_N2_PERCENT
            || (has_bus && !is_asleep && !controls.is_fire_button_pushed);
    }

    fn power_limit(&self, inputs: &Inputs, controls: &CockpitControls, reverser: &Reverser) -> f64 {
        let is_reverser_where_asked =
            if controls.lever_deg < 0.0 { reverser.is_deployed() } else { reverser.is_locked() };
        if self.has_lost_both_channels || !is_reverser_where_asked {
            0.0
        } else if self.has_lost_thrust_lever {
            self.power_without_lever(inputs)
        } else {
            POWER_BY_LEVER.at(controls.lever_deg)
        }
    }

    /// With no lever angle, the FADEC guesses from the slats: out, they mean an approach, unless it was taking off.
    fn power_without_lever(&self, inputs: &Inputs) -> f64 {
        match (inputs.is_airborne, inputs.are_slats_out) {
            (true, false) => CLIMB_POWER,
            (true, true) if self.is_taking_off => 1.0,
            _ => 0.0,
        }
    }
}
