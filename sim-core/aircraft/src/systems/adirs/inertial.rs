//! One inertial reference: alignment, navigation, and the attitude-only mode that is left without it.

use super::{Adiru, Inputs};
use crate::catalog::Failure;
use crate::catalog::Position::{Att, Nav, Off};
use crate::systems::parts::{Settles, Tick, Timer, Trip};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct InertialReference {
    adiru: Adiru,
    upset: Trip,
    aligning: Timer,
    levelling: Timer,
    is_aligned: bool,
    has_fault: bool,
    is_switched_off: bool,
    is_valid: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct InertialConditions {
    is_powered: bool,
    is_still: bool,
}

/// Alignment takes this long at the equator, and longer towards the poles. From FlightGear.
const ALIGNMENT_S: f64 = 300.0;
/// From FlightGear.
const LEVELLING_S: f64 = 25.0;
/// Our estimate.
const STATIONARY_BELOW_KT: f64 = 1.0;

impl InertialConditions {
    pub(super) fn of(inputs: &Inputs, is_powered: bool) -> Self {
        Self {
            is_powered,
            is_still: !inputs.is_airborne && inputs.ground_speed_kt < STATIONARY_BELOW_KT,
        }
    }
}

impl Settles for InertialReference {
    type Inputs = InertialConditions;

    fn update(
        &mut self,
        tick: &Tick,
        &InertialConditions { is_powered, is_still }: &InertialConditions,
    ) {
        let adiru = self.adiru;
        let has = |one, two, three| tick.has_failed(adiru.pick(one, two, three));
        let is_mode = |mode| tick.is_at(adiru.mode_selector(), mode);
        let is_fault_present =
            has(Failure::IR_1_ALIGNMENT, Failure::IR_2_ALIGNMENT, Failure::IR_3_ALIGNMENT);
        let is_broken = self.upset.update(is_fault_present, !is_mode(Nav))
            || has(Failure::IR_1, Failure::IR_2, Failure::IR_3);
        let is_working = is_powered && !is_broken;

        let navigates = is_working && is_mode(Nav);
        self.aligning.update(tick, navigates && is_still && !self.is_aligned);
        self.is_aligned = navigates && (self.is_aligned || self.aligning.has_reached(ALIGNMENT_S));
        self.levelling.update(tick, is_working && is_mode(Att));

        // Only a stationary unit can align, so one that is moving without alignment has lost it.
        self.has_fault = is_powered && (is_broken || (navigates && !self.is_aligned && !is_still));
        self.is_switched_off = is_mode(Off) || !tick.is_on(adiru.inertial_button());
        let has_attitude = self.is_aligned
            || self.aligning.has_reached(LEVELLING_S)
            || self.levelling.has_reached(LEVELLING_S);
        self.is_valid = has_attitude && !self.is_switched_off;
    }
}

impl InertialReference {
    pub(super) fn new(adiru: Adiru) -> Self {
        Self {
            adiru,
            upset: Trip::default(),
            aligning: Timer::default(),
            levelling: Timer::default(),
            is_aligned: false,
            has_fault: false,
            is_switched_off: false,
            is_valid: false,
        }
    }

    /// Whether it sends attitude data.
    pub(crate) fn is_valid(&self) -> bool {
        self.is_valid
    }

    pub(crate) fn is_aligned(&self) -> bool {
        self.is_aligned
    }

    pub(crate) fn has_fault(&self) -> bool {
        self.has_fault
    }

    pub(crate) fn is_switched_off(&self) -> bool {
        self.is_switched_off
    }

    /// ATT has been selected, and attitude is not yet back.
    pub(crate) fn is_levelling(&self) -> bool {
        self.levelling.seconds() > 0.0 && !self.levelling.has_reached(LEVELLING_S)
    }

    /// Zero unless it is aligning.
    pub(crate) fn alignment_left_s(&self) -> f64 {
        let elapsed_s = self.aligning.seconds();
        if elapsed_s > 0.0 { (ALIGNMENT_S - elapsed_s).max(0.0) } else { 0.0 }
    }
}
