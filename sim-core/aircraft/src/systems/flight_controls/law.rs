//! The control law, and the losses that bring each reversion.

use super::Computer::{Elac1, Elac2};
use super::{FlightControls, Inputs, count};
use crate::systems::hydraulic::Circuit::{Blue, Green, Yellow};

/// From the best to the worst.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Law {
    Normal,
    /// Alternate law with reduced protections.
    Alternate,
    AlternateWithoutProtections,
    Direct,
    /// Trim wheel and rudder only.
    MechanicalBackup,
}

impl Law {
    pub(super) fn in_flight(controls: &FlightControls, inputs: &Inputs) -> Self {
        let with_gear_up = if !controls.surfaces.elevators.either() {
            return Self::MechanicalBackup;
        } else if count(inputs.has_inertial_data) == 0 {
            return Self::Direct;
        } else if loses_all_protections(controls, inputs) {
            Self::AlternateWithoutProtections
        } else if loses_normal_law(controls, inputs) {
            Self::Alternate
        } else {
            Self::Normal
        };
        // Alternate law has no flare mode, and normal law needs a radio height for its own.
        let can_flare = with_gear_up == Self::Normal && inputs.has_radio_altimeter;
        if inputs.is_gear_down && !can_flare { Self::Direct } else { with_gear_up }
    }

    pub(crate) fn is_alternate(self) -> bool {
        matches!(self, Self::Alternate | Self::AlternateWithoutProtections)
    }
}

/// The autopilot stays in alternate law, if it still has its sensors, an ELAC, a yaw damper and all of its pitch
/// control.
pub(super) fn keeps_autopilot(controls: &FlightControls, inputs: &Inputs) -> bool {
    let FlightControls { computers, surfaces, rudder, .. } = controls;
    count(inputs.has_pressure) >= 2
        && match controls.law {
            Law::Normal => true,
            Law::Alternate => {
                (computers.is_working(Elac1) || computers.is_working(Elac2))
                    && count(inputs.has_air_data) >= 2
                    && count(inputs.has_inertial_data) >= 2
                    && surfaces.elevators.both()
                    && surfaces.stabilizer
                    && rudder.yaw_dampers.either()
                    && !inputs.is_emergency_configuration
            }
            _ => false,
        }
}

fn loses_all_protections(controls: &FlightControls, inputs: &Inputs) -> bool {
    count(inputs.has_air_data) == 0
        || inputs.does_air_data_disagree
        || !(inputs.has(Green) || inputs.has(Blue))
        || controls.high_lift.slats.has_fault()
}

fn loses_normal_law(controls: &FlightControls, inputs: &Inputs) -> bool {
    let FlightControls { computers, surfaces, spoilers, rudder, .. } = controls;
    let [green, blue, yellow] = [Green, Blue, Yellow].map(|circuit| inputs.has(circuit));
    // ELAC 2 flies pitch on one circuit only when ELAC 1 has none.
    let has_pitch_elac = (computers.is_working(Elac1) && blue)
        || (computers.is_working(Elac2) && ((green && yellow) || (!blue && (green || yellow))));
    !has_pitch_elac
        || count(inputs.has_air_data) < 2
        || count(inputs.has_inertial_data) < 2
        || !spoilers.available().contains(&true)
        || !surfaces.ailerons.either()
        || surfaces.elevator_faults.either()
        || !surfaces.stabilizer
        || !rudder.yaw_dampers.either()
        || inputs.is_emergency_configuration
}
