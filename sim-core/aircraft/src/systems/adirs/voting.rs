//! How the three ADRs are compared. Any two that agree are believed, even when both are wrong.

use super::{AirDataReference, Inputs};
use crate::systems::parts::{Curve, Hysteresis};

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Voting {
    disagrees: bool,
    /// The error in the speed of two ADRs that agree, as a ratio.
    pub agreed_error_ratio: Option<f64>,
    stall_protection: Hysteresis,
}

/// Our estimate.
const SPEED_TOLERANCE_KT: f64 = 16.0;
/// Our estimate.
const ANGLE_TOLERANCE_DEG: f64 = 2.0;
/// The angle at which normal law lowers the nose. It falls as the Mach number rises. Our estimate.
const PROTECTION_DEG: Curve =
    Curve(&[(0.3, 13.0), (0.5, 9.5), (0.7, 6.0), (0.78, 4.5), (0.82, 4.2)]);
/// Our estimate.
const RELEASE_MARGIN_DEG: f64 = 3.0;

impl Voting {
    pub(super) fn update(&mut self, inputs: &Inputs, [one, two, three]: [&AirDataReference; 3]) {
        let mut has_pair = false;
        let mut agreed_deg = None;
        self.agreed_error_ratio = None;
        for (a, b) in [(one, two), (one, three), (two, three)] {
            if a.is_valid() && b.is_valid() {
                has_pair = true;
                let (a_deg, b_deg) = (a.angle_of_attack_deg(), b.angle_of_attack_deg());
                if speeds_agree(a, b) && (a_deg - b_deg).abs() < ANGLE_TOLERANCE_DEG {
                    agreed_deg = Some(a_deg.min(b_deg));
                    self.agreed_error_ratio = Some(a.error_ratio().max(b.error_ratio()));
                }
            }
        }
        self.disagrees = inputs.is_airborne && has_pair && agreed_deg.is_none();

        let excess_deg = match agreed_deg {
            Some(angle_deg) if inputs.is_airborne => angle_deg - PROTECTION_DEG.at(inputs.mach),
            _ => f64::NEG_INFINITY,
        };
        self.stall_protection.update(excess_deg, -RELEASE_MARGIN_DEG, 0.0);
    }

    pub(super) fn disagrees(self) -> bool {
        self.disagrees
    }

    pub(super) fn is_stall_protection_triggered(self) -> bool {
        self.stall_protection.is_closed()
    }
}

pub(super) fn speeds_agree(a: &AirDataReference, b: &AirDataReference) -> bool {
    (a.airspeed_kt() - b.airspeed_kt()).abs() < SPEED_TOLERANCE_KT
}
